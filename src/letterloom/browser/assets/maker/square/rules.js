// How the words of a square relate, and which rules a board keeps, as in square/_model/board.py.

import { repeated, sortedBy, upTo } from "./lists.js";

/**
 * @typedef {"single" | "swap" | "double" | "add" | "drop"} Kinship
 * @typedef {SquareRules & { unbalanced: number }} FullRules
 */

export const SIZES = [3, 4, 5, 6];

/** @type {Omit<SquareRules, "size">[]} Strictest first. */
export const CLUE_RULES = [
  {},
  { any_index: true },
  { transpose: true },
  { two_changes: true },
  { two_changes: true, transpose: true },
  { add_drop: true },
  { add_drop: true, transpose: true },
  { add_drop: true, two_changes: true },
  { add_drop: true, two_changes: true, transpose: true },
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
 * The indexes at which a word differs from another. For a letter added or dropped, it is that one's.
 * @param {string[]} word @param {string[]} other
 */
export function changed(word, other) {
  const indexes = [];
  for (let index = 0; index < Math.max(word.length, other.length); index++)
    if (word[index] !== other[index]) indexes.push(index);
  return word.length === other.length ? indexes : indexes.slice(0, 1);
}

/**
 * How a clue comes from a hidden word, if the rules allow it.
 * @param {string[]} hidden @param {string[]} clue @param {SquareRules} rules
 * @returns {Kinship | Absent}
 */
export function kinship(hidden, clue, rules) {
  if (clue.length > hidden.length) return rules.add_drop && isDropped(clue, hidden) && "add";
  if (clue.length < hidden.length) return rules.add_drop && isDropped(hidden, clue) && "drop";
  let [one, other] = [-1, -1];
  for (let index = 0; index < hidden.length; index++) {
    if (hidden[index] === clue[index]) continue;
    if (other >= 0) return null;
    other = one;
    one = index;
  }
  if (other < 0) return one >= 0 && "single";
  const isSwap = hidden[one] === clue[other] && hidden[other] === clue[one];
  return isSwap && rules.transpose ? "swap" : rules.two_changes && "double";
}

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

/** @param {string[]} longer @param {string[]} shorter */
function isDropped(longer, shorter) {
  let at = 0;
  while (at < shorter.length && shorter[at] === longer[at]) at++;
  while (at < shorter.length && shorter[at] === longer[at + 1]) at++;
  return at === shorter.length && at + 1 === longer.length;
}

/**
 * What a clue takes up that a group has only one of: its index, or its one double change.
 * @param {string[]} hidden @param {string[]} clue @param {SquareRules} rules
 */
export function seatOf(hidden, clue, rules) {
  if (!rules.any_index) return changed(hidden, clue)[0];
  return kinship(hidden, clue, rules) === "double" ? "double" : null;
}

/**
 * The clues that break the clue rule: `strays` each by itself, and `rivals` together.
 * @param {Group} group @param {SquareRules} rules
 */
export function clueFaults({ hidden, clues }, rules) {
  const strays = clues.filter((clue) => !kinship([...hidden], [...clue], rules));
  const kin = clues.filter((clue) => !strays.includes(clue));
  const seats = kin.map((clue) => seatOf([...hidden], [...clue], rules));
  const crowded = seats.find((seat, place) => seat !== null && seats.indexOf(seat) < place);
  return { strays, rivals: kin.filter((_, place) => seats[place] === crowded) };
}

/** @param {Group[]} groups @param {SquareRules} rules */
export const keepsClueRule = (groups, rules) =>
  groups.every((group) => !Object.values(clueFaults(group, rules)).flat().length);

/** @param {string[]} words @param {number} index */
export const column = (words, index) => words.map((word) => [...word].at(index) ?? "");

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
 * These rules, then ever looser ones with the same clue rule, less those that seldom have a board.
 * Past four letters, words are too far apart to balance more than a few indexes. Balance leaves
 * little room for swaps, and makes double changes to three letters unfair.
 * @param {FullRules} rules
 */
export function loosenings(rules) {
  const { size } = rules;
  const isPlain = rules.transpose || (rules.two_changes && size === 3);
  const first = isPlain ? size : Math.max(rules.unbalanced, Math.min(size, 3 * (size - 4)));
  const ladder = upTo(size + 1)
    .slice(first)
    .map((unbalanced) => ({ ...rules, unbalanced }));
  return rules.shared_letters
    ? ladder
    : [...ladder, { ...rules, unbalanced: size, shared_letters: true }];
}

/**
 * A group with its clues in the order of the indexes that they change.
 * @param {string} hidden @param {string[]} clues @returns {Group}
 */
export const inOrder = (hidden, clues) => ({
  hidden,
  clues: sortedBy(clues, (clue) => [changed([...hidden], [...clue]).join(""), clue]),
});
