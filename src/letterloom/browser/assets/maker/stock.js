// The words that a site's puzzles are made from: those that are known well enough to be vetted.

import { checkHeader } from "../shared/checks.js";
import { foldBy, foldedTo, normalize, spellIn } from "../shared/text.js";

/**
 * @typedef {"blocked" | "withheld" | "unchosen" | "inflected" | "vivid" | "clumsy" | "children" |
 *   "pleasant" | "concrete"} Mark
 *   A blocked word is withheld too. A withheld one is never shown, and like every unchosen one is
 *   in no box's answer.
 * @typedef {{ level: number, marks: Set<Mark> }} Entry
 *
 * @typedef {object} StockDocument
 * @property {[words: string, level: number, ...marks: Mark[]][]} words
 * @property {string | null} language
 * @property {FoldingRule} folding
 * @property {number} familiar
 * @property {number} fit
 * @property {string[]} blocked
 * @property {string[]} unsuitable
 * @property {import("../make/list.js").ListRule} list_rule
 * @property {Unchecked} box_policy From letterloom/box/_making/policy.json.
 * @property {Pick<BoxPlay, "sides" | "drawing">} cube
 * @property {import("./square/supply.js").Policy} square_policy
 */

export class Stock {
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** @type {Map<string, unknown>} */
  #prepared = new Map();

  /**
   * From stock.json.gz.
   * @param {StockDocument} document
   */
  constructor(document) {
    checkHeader(document, "stock", "list");
    this.language = document.language ?? undefined;
    this.familiar = document.familiar;
    this.fit = document.fit;
    this.listRule = document.list_rule;
    this.boxPolicy = document.box_policy;
    this.cube = document.cube;
    this.squarePolicy = document.square_policy;
    this.offensive = new Set([...document.blocked, ...document.unsuitable]);
    foldBy(document.folding);
    spellIn(this.language);
    for (const [words, level, ...marks] of document.words) {
      const entry = { level, marks: new Set(marks) };
      for (const word of words.replaceAll("ς", "σ").split(" ")) this.entries.set(word, entry);
    }
  }

  /** If not, nothing is known of the words that stand beside a setter's own. */
  get hasPleasantWords() {
    return this.prepared(
      "labelled",
      () => this.select(({ marks }) => marks.has("pleasant")).length > 0,
    );
  }

  get alphabet() {
    return this.prepared("alphabet", () => [...new Set([...this.entries.keys()].join(""))]);
  }

  /**
   * A setter's word in the list's letters: no English word could follow JOSÉ.
   * @param {string} typed
   */
  spelt(typed) {
    return foldedTo(this.alphabet, normalize(typed)).replace(/['’]/g, "");
  }

  /** @param {(entry: Entry, word: string) => unknown} isWanted */
  select(isWanted) {
    /** @type {string[]} */
    const words = [];
    this.entries.forEach((entry, word) => isWanted(entry, word) && words.push(word));
    return words;
  }

  /**
   * What `prepare` gives, worked out once for each name.
   * @template T
   * @param {string} name @param {() => T} prepare
   */
  prepared(name, prepare) {
    if (!this.#prepared.has(name)) this.#prepared.set(name, prepare());
    return /** @type {T} */ (this.#prepared.get(name));
  }
}
