// A group that shows a board's rule, picked from the catalogue's words.

import { message } from "../../shared/messages.js";
import { capitals } from "../../shared/text.js";
import { changesEveryIndex, differences, editOf, fits } from "./edits.js";
import { extraEdits, positions } from "./variants.js";

/**
 * One that has none of the board's words, of its size if there is one.
 * @param {Pick<SquarePuzzle, "size" | "rules" | "groups" | "alternatives">} puzzle
 * @returns {Group | undefined}
 */
export function exampleFor({ size, rules, groups, alternatives }) {
  const secret = [groups.flatMap(({ hidden, clues }) => [hidden, ...clues]), alternatives].flat(2);
  const examples = examplesOf(rules).filter(
    ({ hidden, clues }) => ![hidden, ...clues].some((word) => secret.includes(word)),
  );
  return examples.find(({ clues }) => clues.length === size) ?? examples[0];
}

/**
 * A group from each line of words that can show all that the rules allow.
 * @param {SquareRules} rules @returns {Group[]}
 */
export function examplesOf(rules) {
  const lines = message("square-examples").split("\n");
  return lines.flatMap((line) => {
    const [hidden, ...words] = line.split(" ");
    const size = [...hidden].length;
    const extras = extraEdits(rules).map((edit) => words.find((w) => editOf(hidden, w) === edit));
    const changed = words.filter((word) => editOf(hidden, word) === "changed");
    const indexes = changed.map((word) => differences(hidden, word)[0].index);
    const spread = changed.filter((_, place) => indexes.indexOf(indexes[place]) === place);
    const isStrict = changesEveryIndex(rules);
    const plain = (isStrict ? spread : changed).slice(0, Math.max(0, size - extras.length));
    const clues = [...plain, ...extras].map((clue) => clue ?? "");
    const needsRule = isStrict || !fits({ size }, hidden, clues);
    const isGroup = clues.length === size && fits({ ...rules, size }, hidden, clues);
    return hidden && isGroup && needsRule ? [{ hidden, clues }] : [];
  });
}

/** @param {Group} example */
export const originOf = ({ hidden, clues }) =>
  message("square-clues-come-from", { clues: clues.map(capitals), hidden: capitals(hidden) });

/**
 * What to notice in an example, whose last clues have the extra edits.
 * @param {SquareRules} rules @param {Group} example
 */
export function lessonOf(rules, { clues }) {
  const extras = extraEdits(rules);
  const shown = clues.slice(-extras.length).map(capitals);
  const lessons = extras.map((edit, place) =>
    message(`square-edit-${edit}-lesson`, { clue: shown[place] }),
  );
  return lessons.join(" ") || message(`square-${positions(rules)}-lesson`);
}
