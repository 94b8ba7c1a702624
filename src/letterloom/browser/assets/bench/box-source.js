// The box that a form describes. The fields always decide its letters and rules. A loaded file
// adds its title, answer and words for as long as the letters are its own.

import { readBox } from "../games/box/puzzle.js";
import { follow, isSolved } from "../games/box/rules.js";
import { button, fill } from "../shared/dom.js";
import { counted, listed, capitals, normalize } from "../shared/text.js";
import { ask } from "../../studio/api.js";

const lettersOf = (board) => normalize(board).replace(/[^\p{L}\p{M}]/gu, "");

export class BoxSource {
  /** `note` is kept saying which word list is in use. */
  constructor(bench, note) {
    Object.assign(this, { bench, note });
    bench.form.addEventListener("input", () => this.#describe());
    this.#describe();
  }

  async load(name, text) {
    const { puzzle } = await ask("box/read", { puzzle: text });
    const { board, shape = "", repeats = false, joined = false, min_length = 3 } = puzzle;
    this.bench.remember("file", { name, puzzle });
    this.bench.remember("title", null);
    this.bench.set({ board, shape, repeats, joined, min_length });
  }

  /** The `file` to ask the server about, and `warnings` of what it could not keep. */
  async read({ board, shape, repeats, joined, min_length }) {
    const options = { shape: shape || null, repeats, joined, min_length: Number(min_length) };
    const { puzzle } = await ask("box/read", { board, ...options });
    const { title, par, solution, extra_words, dictionary } = this.#fileFor(board)?.puzzle ?? {};
    const file = { ...puzzle, title, extra_words, dictionary };
    if (!solution || solves(readBox(puzzle).box, solution)) {
      return { file: { ...file, par, solution }, warnings: [] };
    }
    return {
      file,
      warnings: ["The file’s own answer does not fit these options, and is left out."],
    };
  }

  #fileFor(board) {
    const file = this.bench.recall("file");
    return file && lettersOf(file.puzzle.board) === lettersOf(board) ? file : null;
  }

  #describe() {
    const [held, file] = [this.bench.recall("file"), this.#fileFor(this.bench.values.board)];
    const { dictionary, extra_words } = file?.puzzle ?? {};
    const list = dictionary
      ? `the ${counted(dictionary.length, "word")} of ${file.name}`
      : "the full list";
    const extras = extra_words ? `, with ${listed(extra_words.map(capitals))}` : "";
    const aside = held && !file ? ` These are not the letters of ${held.name}.` : "";
    const forget = held && button("Put the file away", () => this.#forget());
    fill(this.note, `Word list: ${list}${extras}.${aside} `, forget);
  }

  #forget() {
    this.bench.remember("file", null);
    this.#describe();
    this.bench.clear();
  }
}

function solves(box, chain) {
  const traced = follow(box, chain.map(normalize));
  return !traced.fault && isSolved(box, traced);
}
