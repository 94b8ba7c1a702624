// The groups among some clues, and the ways to split the clues into them. A set of clues is a
// BigInt with a bit for each, as a board may have 36.

import { editUnder } from "../../games/square/edits.js";
import { Problem } from "../../shared/checks.js";
import { message } from "../../shared/messages.js";
import { seatOf, swapsOf } from "./rules.js";

const MOST_GROUPS = 5000;
const OTHER_LETTER = "?"; // stands for every letter that no clue shows

/**
 * The strings of a board's size that are one edit from a word, with new letters from `alphabet`.
 * @param {string} word @param {string[]} alphabet @param {SquareRules} rules
 */
function neighbours(word, alphabet, { size, transpose }) {
  const letters = [...word];
  const found = new Set(transpose && letters.length === size ? swapsOf(letters) : []);
  for (let index = 0; index < Math.max(size, letters.length); index++) {
    const start = letters.slice(0, index).join("");
    const end = letters.slice(letters.length < size ? index : index + 1).join("");
    for (const letter of letters.length > size ? [""] : alphabet) found.add(start + letter + end);
  }
  found.delete(word);
  return found;
}

export class Grouper {
  /** @type {Map<bigint, string[]>} Each group, with the hidden words that fit it. */
  fitting = new Map();

  /**
   * Any string of letters may be a hidden word, unless there is a `list`.
   * @param {string[]} clues @param {SquareRules} rules
   * @param {{ alphabet: string[], has: (word: string) => boolean }} [list]
   */
  constructor(clues, rules, list) {
    this.clues = clues;
    this.rules = rules;
    this.all = this.mask(clues);
    const alphabet = [...new Set([...clues.join(""), ...(list?.alphabet ?? OTHER_LETTER)])];
    /** @type {Map<string, number>} */
    const near = new Map();
    for (const clue of clues)
      for (const text of neighbours(clue, alphabet, rules))
        near.set(text, (near.get(text) ?? 0) + 1);
    const needed = rules.two_changes ? rules.size - 1 : rules.size;
    for (const [text, count] of near)
      if (count >= needed && (!list || list.has(text))) this.#add(text);
    this.groups = [...this.fitting.keys()];
  }

  /** @param {string} hidden */
  #add(hidden) {
    const { rules, fitting } = this;
    const kin = this.clues
      .filter((clue) => editUnder(rules, hidden, clue))
      .map((clue) => ({ bit: this.mask([clue]), seat: seatOf(hidden, clue, rules) }));
    /** @param {bigint} group @param {number} missing @param {typeof kin} options */
    function complete(group, missing, options) {
      if (!missing) fitting.set(group, [...(fitting.get(group) ?? []), hidden]);
      if (fitting.size > MOST_GROUPS) throw new Problem(message("make-square-too-alike"));
      for (let next = 0; missing && next + missing <= options.length; next++) {
        const { bit, seat } = options[next];
        const rest = options.slice(next + 1).filter((one) => seat === null || one.seat !== seat);
        complete(group | bit, missing - 1, rest);
      }
    }
    complete(0n, rules.size, kin);
  }

  /** @param {string[]} clues */
  mask(clues) {
    return clues.reduce((mask, clue) => mask | (1n << BigInt(this.clues.indexOf(clue))), 0n);
  }

  /** @param {bigint} mask */
  members(mask) {
    return this.clues.filter((_, place) => (mask >> BigInt(place)) & 1n);
  }

  /**
   * Up to `most` ways to split the clues that are `left`.
   * @param {number} most @returns {bigint[][]}
   */
  groupings(most, left = this.all, groups = this.groups) {
    if (!left) return [[]];
    const possible = groups.filter((group) => !(group & ~left));
    let [once, twice] = [0n, 0n];
    for (const group of possible) [once, twice] = [once | group, twice | (once & group)];
    if (left & ~once) return [];
    const tightest = left & ~twice || left;
    /** @type {bigint[][]} */
    const found = [];
    for (const group of possible) {
      if (!(group & tightest & -tightest) || found.length >= most) continue;
      const ways = this.groupings(most - found.length, left & ~group, possible);
      found.push(...ways.map((rest) => [group, ...rest]));
    }
    return found;
  }
}
