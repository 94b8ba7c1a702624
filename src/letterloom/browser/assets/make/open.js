// Opening a link or a file, of one puzzle or many.

import { editingAddress } from "../forms/address.js";
import { action, fileField, textArea } from "../forms/fields.js";
import { FormPage } from "../forms/form-page.js";
import { puzzlesIn, sidesIn } from "../forms/parse-box.js";
import { isBoxFile, readBox } from "../games/box/puzzle.js";
import { solves } from "../games/box/rules.js";
import { readSquare } from "../games/square/puzzle.js";
import { askMaker } from "../maker/ask.js";
import { CUBE, MOST_SPOTS } from "../maker/box/shape.js";
import { Problem, checkHeader, parseOrNull } from "../shared/checks.js";
import { html } from "../shared/dom.js";
import { readLink } from "../shared/links.js";
import { message } from "../shared/messages.js";
import { outputs } from "./outputs.js";

/** @import { Design } from "../maker/box/make.js" */

const MOST_PUZZLES = 100;
const MOST_PIECES = 1000; // the longest link has fewer lines in an email
const LINK = /(?:#|%23)(?:make\/)?play(?:\/|%2F)(\d+)(?:\/|%2F)([\w.\s-]*)/gi;

/** @param {Server | null} server */
export function openTab(server) {
  /** @type {FormPage<{ text: string }>} */
  const formPage = new FormPage(
    "open",
    respond,
    textArea(message("open-text"), "text", { rows: 3, required: true }),
    html("div", { class: "buttons" }, action(message("open-go"), "open", true)),
    fileField(
      message("open-file"),
      (_, read) => formPage.runAfter(async () => formPage.set({ text: await read() }), "open"),
      true,
    ),
  );
  // Each set that is opened brings its own title.
  formPage.form.addEventListener("input", () => formPage.remember("dedication", null));

  /** @param {{ text: string }} values */
  async function respond({ text }) {
    const files = await filesIn(text);
    if (files.length > MOST_PUZZLES) {
      throw new Problem(message("open-too-many", { count: files.length, most: MOST_PUZZLES }));
    }
    if (files.length === 1) {
      const address = await editingAddress(files[0]);
      formPage.set({ text: "" }); // or coming back would open it again
      location.hash = address;
      return {};
    }
    const documents = await Promise.all(files.map((file) => playable(file, server)));
    return {
      summary: message("open-count", { count: documents.length }),
      content: outputs(formPage, documents, server),
    };
  }

  return formPage;
}

/**
 * The puzzle files in some links, in one of our files or in NYT's; or else in groups of words.
 * @param {string} text @returns {Promise<Unchecked[]>}
 */
async function filesIn(text) {
  const links = text.split(/(?=https?:)/).flatMap((part) => [...part.matchAll(LINK)]);
  if (links.length) return Promise.all(links.map(([, version, rest]) => linked(version, rest)));
  const whole = parseOrNull(text);
  const documents = whole ? [whole] : text.split("\n").flatMap((line) => parseOrNull(line) ?? []);
  const files = documents.flatMap((one) => one?.puzzles ?? one);
  if (files.length && files.every((file) => file?.format)) return files;
  if (/"sides"/.test(text))
    return puzzlesIn(text).map((file) => ({ format: "letterloom-box", version: 1, ...file }));
  return (await askMaker("checkSquares", { text })).map(fairSquare);
}

/**
 * A link may be broken over lines, and words may follow it. It ends where it first can be read.
 * @param {string} version @param {string} rest
 */
async function linked(version, rest) {
  let payload = "";
  for (const piece of rest.split(/\s+/, MOST_PIECES)) {
    const file = await readLink(version, (payload += piece)).catch(() => null);
    if (file) return file;
  }
  return readLink(version, payload); // which says what is wrong
}

/** @param {Unchecked} file @param {Server | null} server */
async function playable(file, server) {
  if (file.format === "letterloom-box") return (await openedBox(file, server)).document;
  checkHeader(file, "square", "file");
  const [report] = await askMaker("checkSquares", { text: JSON.stringify(file) });
  return {
    ...fairSquare(report),
    title: file.title,
    message: file.message,
    secret: file.secret && readSquare(file).secret,
    set_title: file.set_title,
  };
}

/** @param {import("../maker/square/check.js").Report} report */
function fairSquare({ document, faults }) {
  if (document) return document;
  throw new Problem(message("open-unfit-square", { fault: faults[0] }));
}

/**
 * A box's file, ready to play. A shape that is not made here needs its link, or a server.
 * @param {Unchecked} file @param {Server | null} server @returns {Promise<Design>}
 */
export async function openedBox({ play, ...file }, server) {
  checkHeader(file, "box", "file");
  if (!isBoxFile(file)) throw new Problem(message("file-damaged"));
  const sides = sidesIn(file.board);
  const letters = sides.flat();
  const isPlain = !file.shape && !file.joined && sides.length > 1 && letters.length <= MOST_SPOTS;
  if (!isPlain && file.shape !== CUBE) {
    if (!play && !server) throw new Problem(message("open-other-shape"));
    const document = play ? { ...file, play } : await server?.read({ puzzle: file });
    return { document, added: [], partners: [], shortcuts: null };
  }
  const shape = file.shape ?? sides.map(({ length }) => length).join("+");
  const dictionary = file.dictionary ?? play?.words;
  const design = await askMaker("openBox", { file: { ...file, dictionary }, letters, shape });
  const { box, solution } = readBox(design.document);
  if (!solution.length || solves(box, solution)) return design;
  throw new Problem(message("open-wrong-answer"));
}
