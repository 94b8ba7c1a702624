// How a clue comes from a hidden word. `clue_fault` in Python holds the same rule.

import { normalize } from "../../shared/text.js";

/** @typedef {{ kind: "changed" | "added" | "dropped", index: number, letter: string }} Edit */

/**
 * The letters in which a clue differs, or null if its length differs by more than one such letter.
 * A dropped letter has its index in the hidden word, and the others theirs in the clue.
 * @param {string} hidden @param {string} clue @returns {Edit[] | null}
 */
export function edits(hidden, clue) {
  const [from, to] = [hidden, clue].map((word) => [...normalize(word)]);
  if (from.length === to.length) {
    return to.flatMap((letter, index) =>
      letter === from[index] ? [] : [{ kind: "changed", index, letter }],
    );
  }
  const [short, long] = from.length < to.length ? [from, to] : [to, from];
  const index = long.findIndex((letter, place) => letter !== short[place]);
  if (long.filter((_, place) => place !== index).join() !== short.join()) return null;
  return [{ kind: long === to ? "added" : "dropped", index, letter: long[index] }];
}

/**
 * Whether a string could be the hidden word of these clues, be it a word or not.
 * @param {SquareRules} rules @param {string} word @param {string[]} clues
 */
export function fits({ size, any_index, two_changes, transpose, add_drop }, word, clues) {
  /** @param {string} text */
  const sorted = (text) => [...normalize(text)].sort().join();
  const indexes = new Set();
  let doubles = 0;
  for (const clue of clues) {
    const [first, ...others] = edits(word, clue) ?? [];
    if (!first || others.length > 1 || (first.kind !== "changed" && !add_drop)) return false;
    if (others.length && !(transpose && sorted(word) === sorted(clue))) doubles++;
    indexes.add(first.index);
  }
  const mayRepeat = any_index || two_changes || transpose || add_drop;
  return (
    [...word].length === size &&
    doubles <= (two_changes ? 1 : 0) &&
    (mayRepeat || indexes.size === clues.length)
  );
}

/**
 * A clue's edits, each with the groups that could have lent its letter.
 * @param {Grouping} puzzle @param {number} group @param {string} clue
 */
export function changes({ groups }, group, clue) {
  const hidden = groups.map((one) => [...normalize(one.hidden)]);
  // Where words differ in length, nothing is borrowed but by chance.
  const borrows = groups.every((one) => one.clues.every(isAsLongAs(one.hidden)));
  return (edits(groups[group].hidden, clue) ?? []).map((edit) => ({
    ...edit,
    lenders: [...hidden.keys()].filter((one) => borrows && hidden[one][edit.index] === edit.letter),
  }));
}

/** @param {string} word @returns {(other: string) => boolean} */
const isAsLongAs = (word) => (other) => [...word].length === [...other].length;
