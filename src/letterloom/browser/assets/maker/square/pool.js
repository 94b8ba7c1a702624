// The words that a square of one size may use, and which letters each of them can take.

import { neighbours } from "./groups.js";
import { mostAtAnIndex, otherClues } from "./hidden-sets.js";
import { sum } from "./lists.js";
import { changed, kinship, swapsOf } from "./rules.js";

/**
 * @import { Words } from "./words.js"
 * @typedef {object} Entry
 * @property {string} word
 * @property {number} flaw
 * @property {number[]} bits Its letter at each index, as a bit. Past 32, letters share bits.
 * @property {number[]} takes The letters that make another word at each index.
 * @property {number} resized How many words it makes with a letter added or dropped.
 * @property {boolean} swaps Whether it makes a word with two letters exchanged.
 */

const [COMMON, EVERYDAY] = [20, 35];

/** @param {string[]} letters @param {number} index */
const without = (letters, index, gap = "") =>
  letters.reduce((text, letter, at) => text + (at === index ? gap : letter), "");

/** @param {number} bits @returns {number} */
const bitCount = (bits) => (bits ? 1 + bitCount(bits & (bits - 1)) : 0);

/** @param {SquareRules} rules */
const lengthsUnder = ({ size, add_drop }) => (add_drop ? [size - 1, size, size + 1] : [size]);

/** @param {Words} words @param {SquareRules} rules */
export function poolOf(words, rules, children = false, isForName = false) {
  const lengths = lengthsUnder(rules);
  const prepare = () => new Pool(words, words.choosable(lengths, children, isForName), rules);
  return words.stock.prepared(
    `squares/${[lengths, rules.transpose, children, isForName]}`,
    prepare,
  );
}

export class Pool {
  /** @type {Map<string, number>} The letters that fill the gap in a pattern such as `b?le`. */
  #fillings = new Map();
  /** @type {Map<string, number>} */
  #lengthenings = new Map();
  /** @type {Map<string, Entry[]>} */
  #hideable = new Map();

  /**
   * @param {Words} words @param {string[]} chosen Those of this size, and of one letter more or less.
   * @param {SquareRules} rules
   */
  constructor(words, chosen, { size, transpose }) {
    this.words = words;
    this.transpose = Boolean(transpose);
    this.spellings = new Map(chosen.map((word) => [word, [...word]]));
    for (const letters of this.spellings.values()) {
      for (const [index, letter] of letters.length < size ? [] : letters.entries()) {
        const isLonger = letters.length > size;
        const table = isLonger ? this.#lengthenings : this.#fillings;
        const key = without(letters, index, isLonger ? "" : "?");
        table.set(key, (table.get(key) ?? 0) | (isLonger ? 1 << index : this.#bit(letter)));
      }
    }
    this.entries = chosen.filter((word) => [...word].length === size).map((w) => this.entry(w));
  }

  /** @param {string} letter */
  #bit(letter) {
    return 1 << this.words.alphabet.indexOf(letter);
  }

  /**
   * Inflected and rare words make a board dull.
   * @param {string} word
   */
  flaw(word) {
    const level = this.words.level(word);
    return (
      3 * Number(this.words.is(word, "inflected")) +
      Number(level > COMMON) +
      5 * Number(level > EVERYDAY)
    );
  }

  /**
   * Neither the word nor one more `clue` of it need be in the pool.
   * @param {string} word @returns {Entry}
   */
  entry(word, clue = word) {
    const letters = [...word];
    const bits = letters.map((letter) => this.#bit(letter));
    const takes = bits.map(
      (bit, at) => (this.#fillings.get(without(letters, at, "?")) ?? 0) & ~bit,
    );
    const canDrop = letters.some((_, index) => this.spellings.has(without(letters, index)));
    const resized = Math.min(2, bitCount(this.#lengthenings.get(word) ?? 0) + Number(canDrop));
    const swaps = this.transpose && swapsOf(letters).some((other) => this.spellings.has(other));
    const entry = { word, flaw: this.flaw(word), bits, takes, resized, swaps };
    const [index, other] = changed(letters, [...clue]);
    if ([...clue].length !== letters.length) entry.resized++;
    else if (other) entry.swaps ||= swapsOf(letters).includes(clue);
    else if (clue !== word) takes[index] |= this.#bit([...clue][index]);
    return entry;
  }

  /**
   * The words that might have a group.
   * @param {SquareRules} rules
   */
  hideable(rules) {
    const key = JSON.stringify(rules);
    const found = this.#hideable.get(key) ?? this.entries.filter((one) => canHide(one, rules));
    this.#hideable.set(key, found);
    return found;
  }

  /**
   * The words that could be clues of a hidden word.
   * @param {string} hidden @param {SquareRules} rules
   */
  kinOf(hidden, rules) {
    const { spellings, words } = this;
    if (!rules.two_changes) {
      return lengthsUnder(rules)
        .flatMap((size) => [...neighbours(hidden, words.alphabet, { ...rules, size })])
        .filter((word) => spellings.has(word));
    }
    const letters = [...hidden];
    /** @type {string[]} */
    const found = [];
    spellings.forEach((other, word) => kinship(letters, other, rules) && found.push(word));
    return found;
  }
}

/** @param {Entry} entry @param {SquareRules} rules */
export function canHide(entry, rules) {
  const { takes } = entry;
  const singles = sum(takes.map((letters) => Math.min(mostAtAnIndex(rules), bitCount(letters))));
  return singles + otherClues(entry, rules) >= rules.size;
}
