// Which words are clues of which under one rule, as in square/_making/supply.py.

import { EDITS, editOf, editsIn } from "../../games/square/edits.js";
import { sum } from "./lists.js";
import { changed } from "./rules.js";

/**
 * @import { Edit } from "../../games/square/edits.js"
 * @import { Stock } from "../stock.js"
 * @import { Pool } from "./pool.js"
 * @typedef {typeof import("../../../../square/_making/policy.json") &
 *   { barred_pairs: string[][] }} Policy
 * @typedef {number | Edit} Way How a clue is made: the index of its one change, or else its edit.
 * @typedef {{ word: string, way: Way, places: bigint, letter?: string }} Clue `places` has a bit
 *   for each of its letters at its index. Only a change has a new `letter`.
 * @typedef {{ plain: Clue[], loose: Clue[], words: Set<string> }} Clues
 */

/** @template T @param {(word: string) => T} work @returns {(word: string) => T} */
export function remembered(work) {
  const known = new Map();
  return (word) => (known.has(word) ? known : known.set(word, work(word))).get(word);
}

export class Supply {
  /** @type {Map<string, bigint>} */
  #bits = new Map();
  /** @type {Map<string, number> | undefined} */
  #hideable;
  /** @type {Map<string, Set<string>> | undefined} */
  #givers;

  /**
   * `flaws` counts what is against each word on any board.
   * @param {Stock} stock @param {SquareRules} rules @param {Pool} pool
   */
  constructor(stock, rules, pool) {
    this.stock = stock;
    this.rules = rules;
    this.pool = pool;
    this.edits = editsIn(rules);
    const { flaws: weights, costs } = stock.squarePolicy;
    this.missingEdit = Math.floor(costs.missing_edit / Math.max(1, this.edits.length - 1));
    this.flawOf = remembered((word) => {
      const { level = 0, marks = new Set() } = stock.entries.get(word) ?? {};
      const rarity = sum(weights.above.map(([bar, more]) => (level > bar ? more : 0)));
      return rarity + (marks.has("inflected") ? weights.inflected : 0);
    });
    this.placesOf = remembered((word) =>
      [...word].reduce((all, letter, index) => all | this.#bit(index + letter), 0n),
    );
    this.cluesOf = remembered((hidden) => this.#cluesOf(hidden));
  }

  /** The words with clues enough for a group, and what is against them and those. */
  get hideable() {
    if (this.#hideable) return this.#hideable;
    const { size } = this.rules;
    const plain = this.edits.filter((edit) => !EDITS[edit].isOnce);
    const needed = size - this.edits.length + plain.length;
    this.#hideable = new Map();
    for (const word of this.pool.ofLength(size).keys()) {
      const byEdit = plain.map((edit) => this.#wordsBy(edit, word));
      const flaws = byEdit.flat().map(this.flawOf);
      const best = sum(flaws.sort((a, b) => a - b).slice(0, needed));
      const missing = this.missingEdit * byEdit.slice(1).filter((some) => !some.length).length;
      if (flaws.length >= needed) this.#hideable.set(word, 2 * this.flawOf(word) + best + missing);
    }
    return this.#hideable;
  }

  /** By letter, the hideable words with a clue whose new letter it is, in order. */
  get givers() {
    if (this.#givers) return this.#givers;
    this.#givers = new Map();
    for (const hidden of this.hideable.keys()) {
      for (const word of this.#wordsBy("changed", hidden)) {
        const letter = [...word][changed(hidden, word)[0]];
        this.#givers.set(letter, (this.#givers.get(letter) ?? new Set()).add(hidden));
      }
    }
    return this.#givers;
  }

  /**
   * BALES is no disguise for BALE, so it is no clue of it unless it is wanted itself.
   * @param {string} hidden @param {string} word @returns {Clue | null}
   */
  clue(hidden, word, isWanted = false) {
    const [shorter, longer] = hidden.length < word.length ? [hidden, word] : [word, hidden];
    const isForm = this.stock.entries.get(longer)?.marks.has("inflected") || longer.endsWith("s");
    if (longer.slice(0, -1) === shorter && isForm && !(isWanted && word === longer)) return null;
    const edit = editOf(hidden, word);
    if (!edit || !this.edits.includes(edit)) return null;
    if (edit !== "changed") return { word, way: edit, places: this.placesOf(word) };
    const [index] = changed(hidden, word);
    return { word, way: index, places: this.placesOf(word), letter: [...word][index] };
  }

  /**
   * The words that it could be a clue of. Only one that is wanted may be a loose clue.
   * @param {string} word @param {boolean} isWanted
   */
  hostsOf(word, isWanted) {
    const growth = [...word].length - this.rules.size;
    const edits = this.edits.filter(
      (edit) => EDITS[edit].growth === growth && (isWanted || !EDITS[edit].isOnce),
    );
    return [...new Set(edits.flatMap((edit) => this.pool.near(edit, word, true)))]
      .filter((one) => (isWanted || this.hideable.has(one)) && this.clue(one, word, isWanted))
      .sort();
  }

  /** @param {string} place */
  #bit(place) {
    if (!this.#bits.has(place)) this.#bits.set(place, 1n << BigInt(this.#bits.size));
    return this.#bits.get(place) ?? 0n;
  }

  /** @param {string} hidden @returns {Clues} */
  #cluesOf(hidden) {
    const [plain, loose] = [false, true].map((isOnce) =>
      this.edits
        .filter((edit) => EDITS[edit].isOnce === isOnce)
        .flatMap((edit) => this.#cluesBy(edit, hidden)),
    );
    return { plain, loose, words: new Set([...plain, ...loose].map(({ word }) => word)) };
  }

  /** @param {Edit} edit @param {string} hidden */
  #cluesBy(edit, hidden) {
    return this.pool
      .near(edit, hidden, false)
      .flatMap((word) => this.clue(hidden, word) ?? [])
      .filter(({ way }) => edit === "changed" || way === edit);
  }

  /** @param {Edit} edit @param {string} hidden */
  #wordsBy(edit, hidden) {
    return edit === "changed" // most are, and these need no checking
      ? this.pool.near(edit, hidden, false).filter((word) => word !== hidden)
      : this.#cluesBy(edit, hidden).map(({ word }) => word);
  }
}
