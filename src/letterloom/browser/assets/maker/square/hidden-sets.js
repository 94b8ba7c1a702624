// A walk among sets of hidden words, towards those that can lend each other enough letters. Each
// step replaces one word with whichever leaves the fewest clues missing.

import { upTo } from "./lists.js";

/**
 * @import { Random } from "../random.js"
 * @import { Entry, Pool } from "./pool.js"
 * @typedef {{ entry: Entry, clue?: string }} Anchor A hidden word to keep, and a clue that it must have.
 */

const STEPS = 24;
const ANY = -1; // every letter, as bits

/**
 * The most clues of a group that may change one index. More would be dull.
 * @param {SquareRules} rules
 */
export const mostAtAnIndex = ({ size, any_index }) => (any_index ? Math.max(2, size - 2) : 1);

/**
 * How many clues a word is likely to have besides those that change one letter.
 * @param {Entry} entry @param {SquareRules} rules
 */
export const otherClues = ({ resized, swaps }, { add_drop, transpose, two_changes }) =>
  (add_drop ? resized : 0) + (transpose && swaps ? 1 : 0) + (two_changes ? 1 : 0);

/**
 * For each step, the set that it reached if that lacks nothing, and otherwise null. Lacking
 * nothing makes a board likely, not certain.
 * @param {Pool} pool @param {Entry[]} order The words to try, the most wanted first.
 * @param {SquareRules} rules @param {number[]} balanced Indexes.
 * @param {Anchor | undefined} anchor @param {(hidden: string[]) => boolean} isWanted
 * @param {Random} random
 */
export function* walk(pool, order, rules, balanced, anchor, isWanted, random) {
  const shortfall = shortfallUnder(pool, rules, balanced, anchor?.clue);
  const set = order.slice(0, rules.size);
  if (anchor) set[0] = anchor.entry;
  for (let step = 0; step < STEPS; step++) {
    const place = anchor ? 1 + random.below(rules.size - 1) : random.below(rules.size);
    const [others, old] = [set.filter((_, at) => at !== place), set[place]];
    const taken = upTo(rules.size).map((at) => others.reduce((all, one) => all | one.bits[at], 0));
    let [best, fewest, found] = [old, Infinity, false];
    for (const entry of order) {
      if (!rules.shared_letters && entry.bits.some((bit, at) => bit & taken[at])) continue;
      if (entry === old || others.includes(entry)) continue;
      set[place] = entry;
      const missing = shortfall(set, fewest || 1);
      if (missing < fewest) [best, fewest] = [entry, missing];
      if (!missing && (found = isWanted(set.map(({ word }) => word)))) break;
    }
    if (!found) set[place] = best;
    yield found ? set.map(({ word }) => word) : null;
  }
}

/**
 * A count of what a set lacks, which stops at `enough`. This is where the time goes.
 * @param {Pool} pool @param {SquareRules} rules @param {number[]} balanced
 * @param {string} [clue] Whose letters the set must have.
 * @returns {(set: Entry[], enough: number) => number}
 */
function shortfallUnder(pool, rules, balanced, clue) {
  const { size, add_drop, shared_letters, transpose } = rules;
  const most = mostAtAnIndex(rules);
  const isFree = upTo(size).map((index) => !balanced.includes(index));
  const needs = clue && !add_drop ? pool.entry(clue).bits : upTo(size).map(() => 0);
  const shares = shared_letters ? 1 : 0;
  // With no balance, only decoys make a board hard, and they need two hidden words to be alike.
  const alike = add_drop ? size - 2 : 0;
  const [lent, borrowed] = [new Int32Array(size), new Int32Array(size)];
  return (set, enough) => {
    let [missing, shared, matches] = [0, 0, 0];
    for (let index = 0; index < size; index++) {
      let [letters, takes] = [0, 0];
      for (let place = 0; place < size; place++) {
        if (letters & set[place].bits[index]) shared++;
        letters |= set[place].bits[index];
        takes |= set[place].takes[index];
      }
      if (set[0].bits[index] === set[1].bits[index]) matches++;
      lent[index] = isFree[index] ? ANY : letters;
      borrowed[index] = isFree[index] ? ANY : takes;
      if (needs[index] & ~lent[index]) missing++;
    }
    missing += Math.max(0, shares - shared) + Math.max(0, alike - matches);
    for (let place = 0; place < size && missing < enough; place++) {
      const { bits, takes, swaps } = set[place];
      let lacking = size - otherClues(set[place], rules);
      if (transpose && !swaps && place >= size / 2) missing++;
      for (let index = 0; index < size; index++) {
        // A word that gives up its letter here must have another word take it.
        let letters = bits[index] & borrowed[index] ? takes[index] & lent[index] : 0;
        for (let used = 0; letters && used < most; used++, lacking--) letters &= letters - 1;
      }
      if (lacking > 0) missing += lacking;
    }
    return missing;
  };
}
