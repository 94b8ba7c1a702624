// How the words of a square relate, and which rules a board keeps, as in square/_model/board.py.

import { EDITS, differences, editUnder } from "../../games/square/edits.js";
import { repeated, sortedBy, upTo } from "./lists.js";

/** @typedef {SquareRules & { unbalanced: number }} FullRules */

export const SIZES = [3, 4, 5, 6];

/** @type {Omit<SquareRules, "size">[]} Strictest first: then each choice of the looser edits. */
export const CLUE_RULES = [
  {},
  { any_index: true },
  ...["transpose", "two_changes", "add_drop"]
    .reduce((sets, rule) => [...sets, ...sets.map((one) => ({ ...one, [rule]: true }))], [{}])
    .slice(1),
];

/**
 * A set of hidden words as text to compare.
 * @param {string[]} hidden
 */
export const keyOf = (hidden) => [...hidden].sort().join(" ");

/** @param {Group[]} groups */
export const cluesOf = (groups) => groups.flatMap(({ clues }) => clues);

/** @param {Group[]} groups */
export const wordsOf = (groups) => groups.flatMap(({ hidden, clues }) => [hidden, ...clues]);

/**
 * Rules with every field set, and with all that their loosenings imply.
 * @param {SquareRules} rules @returns {FullRules}
 */
export function inFull({ size, any_index, two_changes, transpose, add_drop, ...rest }) {
  return {
    size,
    any_index: Boolean(any_index || two_changes || transpose || add_drop),
    two_changes: Boolean(two_changes),
    transpose: Boolean(transpose),
    shared_letters: Boolean(rest.shared_letters || add_drop),
    unbalanced: add_drop ? size : Math.min(rest.unbalanced ?? 0, size),
    ...(add_drop && { add_drop }), // releases without it refuse the key
  };
}

/**
 * The indexes at which a clue differs. For a letter added or dropped, it is that one's.
 * @param {string} hidden @param {string} clue
 */
export const changed = (hidden, clue) => differences(hidden, clue).map(({ index }) => index);

/**
 * The other strings that exchanging two letters gives.
 * @param {string[]} letters
 */
export const swapsOf = (letters) =>
  letters.flatMap((letter, at) =>
    upTo(at)
      .filter((other) => letters[other] !== letter)
      .map((other) =>
        Object.assign([...letters], { [at]: letters[other], [other]: letter }).join(""),
      ),
  );

/**
 * What a clue takes up that a group has only one of: its index, or its one double change.
 * @param {string} hidden @param {string} clue @param {SquareRules} rules
 */
export function seatOf(hidden, clue, rules) {
  const edit = editUnder(rules, hidden, clue);
  if (!rules.any_index) return changed(hidden, clue)[0];
  return edit && EDITS[edit].isOnce ? edit : null;
}

/**
 * The clues that break the clue rule: `strays` each by itself, and `rivals` together.
 * @param {Group} group @param {SquareRules} rules
 */
export function clueFaults({ hidden, clues }, rules) {
  const strays = clues.filter((clue) => !editUnder(rules, hidden, clue));
  const kin = clues.filter((clue) => !strays.includes(clue));
  const seats = kin.map((clue) => seatOf(hidden, clue, rules));
  const crowded = seats.find((seat, place) => seat !== null && seats.indexOf(seat) < place);
  return { strays, rivals: kin.filter((_, place) => seats[place] === crowded) };
}

/** @param {Group[]} groups @param {SquareRules} rules */
export const keepsClueRule = (groups, rules) =>
  groups.every((group) => !Object.values(clueFaults(group, rules)).flat().length);

/** @param {string[]} words @param {number} index */
export const column = (words, index) => words.map((word) => [...word].at(index) ?? "");

/**
 * Whether a board has a giveaway or a run, either of which shows a group with no thought.
 * @param {Group[]} groups
 */
export function givesAway(groups) {
  const [size, all] = [groups.length, cluesOf(groups)];
  return groups.some(({ hidden, clues }) =>
    upTo(size + 1).some((index) => {
      /** @param {string[]} words @param {string} letter */
      const times = (words, letter) => column(words, index).filter((c) => c === letter).length;
      /** @param {string} letter */
      const isTelling = (letter) =>
        letter && [clues, all].every((words) => times(words, letter) === size - 1);
      const level = clues.filter((clue) => [...clue].length === size);
      const run = level.filter((clue) => `${changed(hidden, clue)}` === `${index}`);
      return run.length >= size - 1 || column(clues, index).some(isTelling);
    }),
  );
}

/**
 * The indexes at which two hidden words have the same letter.
 * @param {Group[]} groups
 */
export function sharedIndexes(groups) {
  const hidden = groups.map((group) => group.hidden);
  return upTo(groups.length).filter((index) => repeated(column(hidden, index)).length);
}

/** @param {Group[]} groups */
export function unbalancedIndexes(groups) {
  const hidden = groups.flatMap((group) => group.clues.map(() => group.hidden));
  /** @param {string[]} words @param {number} index */
  const tally = (words, index) => column(words, index).sort().join();
  return upTo(groups.length).filter((at) => tally(hidden, at) !== tally(cluesOf(groups), at));
}

/**
 * The strictest rules that a board keeps, unless no variant allows its clues.
 * @param {Group[]} groups
 */
export function strictestRules(groups) {
  const rest = {
    size: groups.length,
    shared_letters: sharedIndexes(groups).length > 0,
    unbalanced: unbalancedIndexes(groups).length,
  };
  return CLUE_RULES.map((one) => inFull({ ...one, ...rest })).find((one) =>
    keepsClueRule(groups, one),
  );
}

/**
 * A group with its clues in the order of the indexes that they change.
 * @param {string} hidden @param {string[]} clues @returns {Group}
 */
export const inOrder = (hidden, clues) => ({
  hidden,
  clues: sortedBy(clues, (clue) => [changed(hidden, clue).join(""), clue]),
});
