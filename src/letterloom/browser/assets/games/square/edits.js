// How a clue comes from a hidden word. `clue_fault` in Python holds the same rule.

import { normalize } from "../../shared/text.js";

/**
 * @typedef {"changed" | "dropped" | "added" | "swapped" | "double"} Edit
 * @typedef {{ kind: "changed" | "added" | "dropped", index: number, letter: string }} Difference
 */

/**
 * The kinds of edit, as Python's `Edit` names them. Each has the `rule` that allows it, if it needs
 * one, the `growth` of the word in letters, and whether a group may have it only once.
 * @type {Record<Edit, {
 *   rule: "add_drop" | "transpose" | "two_changes" | null, growth: number, isOnce: boolean,
 * }>}
 */
export const EDITS = {
  changed: { rule: null, growth: 0, isOnce: false },
  dropped: { rule: "add_drop", growth: -1, isOnce: false },
  added: { rule: "add_drop", growth: 1, isOnce: false },
  swapped: { rule: "transpose", growth: 0, isOnce: false },
  double: { rule: "two_changes", growth: 0, isOnce: true },
};

/**
 * The kinds of edit that some rules allow, in the table's order.
 * @param {Partial<SquareRules>} rules
 */
export const editsIn = (rules) =>
  /** @type {Edit[]} */ (Object.keys(EDITS)).filter((edit) => allows(rules, edit));

/** @param {Partial<SquareRules>} rules @param {Edit} edit */
function allows(rules, edit) {
  const { rule } = EDITS[edit];
  return !rule || Boolean(rules[rule]);
}

/**
 * Whether each clue of a group must change a different index.
 * @param {Partial<SquareRules>} rules
 */
export const changesEveryIndex = (rules) => !rules.any_index && editsIn(rules).length === 1;

/**
 * What turns a hidden word into a clue, or null if no variant allows it.
 * @param {string} hidden @param {string} clue @returns {Edit | null}
 */
export function editOf(hidden, clue) {
  const [first, second, third] = differences(hidden, clue);
  if (!first || third) return null;
  if (!second) return first.kind;
  const letters = [...normalize(hidden)];
  const isSwap = letters[first.index] === second.letter && letters[second.index] === first.letter;
  return isSwap ? "swapped" : "double";
}

/**
 * The same, or null unless these rules allow it. Without swaps, a swap is a double change.
 * @param {Partial<SquareRules>} rules @param {string} hidden @param {string} clue
 */
export function editUnder(rules, hidden, clue) {
  const found = editOf(hidden, clue);
  const edit = found === "swapped" && !allows(rules, found) ? "double" : found;
  return edit && allows(rules, edit) ? edit : null;
}

/**
 * The letters in which a clue differs, or none if its length differs by more than one such letter.
 * A dropped letter has its index in the hidden word, and the others theirs in the clue.
 * @param {string} hidden @param {string} clue @returns {Difference[]}
 */
export function differences(hidden, clue) {
  const [from, to] = [hidden, clue].map((word) => [...normalize(word)]);
  if (from.length === to.length) {
    return to.flatMap((letter, index) =>
      letter === from[index] ? [] : [{ kind: "changed", index, letter }],
    );
  }
  const [short, long] = from.length < to.length ? [from, to] : [to, from];
  const index = long.findIndex((letter, place) => letter !== short[place]);
  if (long.filter((_, place) => place !== index).join() !== short.join()) return [];
  return [{ kind: long === to ? "added" : "dropped", index, letter: long[index] }];
}

/**
 * Whether a string could be the hidden word of these clues, be it a word or not.
 * @param {SquareRules} rules @param {string} word @param {string[]} clues
 */
export function fits(rules, word, clues) {
  const edits = clues.map((clue) => editUnder(rules, word, clue));
  const indexes = new Set(clues.map((clue) => differences(word, clue)[0]?.index));
  return (
    [...word].length === rules.size &&
    edits.every((edit, place) => edit && !(EDITS[edit].isOnce && edits.indexOf(edit) < place)) &&
    (!changesEveryIndex(rules) || indexes.size === clues.length)
  );
}

/**
 * A clue's edits, each with the groups that could have lent its letter.
 * @param {Grouping} puzzle @param {number} group @param {string} clue
 */
export function changes({ groups }, group, clue) {
  const hidden = groups.map((one) => [...normalize(one.hidden)]);
  return differences(groups[group].hidden, clue).map((edit) => ({
    ...edit,
    lenders: [...hidden.keys()].filter(
      (one) => edit.kind === "changed" && hidden[one][edit.index] === edit.letter,
    ),
  }));
}

/**
 * Whether every new letter is another hidden word's. Where only some are, it may be chance.
 * @param {Grouping} puzzle
 */
export const borrows = (puzzle) =>
  puzzle.groups
    .flatMap(({ clues }, group) => clues.flatMap((clue) => changes(puzzle, group, clue)))
    .every(({ lenders }) => lenders.length);

/**
 * The new letter of each clue that has just one changed.
 * @param {Group[]} groups
 */
export function newLetters(groups) {
  /** @type {Map<string, string>} */
  const found = new Map();
  for (const { hidden, clues } of groups)
    for (const clue of clues.filter((one) => editOf(hidden, one) === "changed"))
      found.set(clue, differences(hidden, clue)[0].letter);
  return found;
}
