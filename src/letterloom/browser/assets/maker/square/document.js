// A board as the play document that a page, a link or a file holds.

import { newLetters } from "../../games/square/edits.js";
import { least, upTo } from "./lists.js";
import { Reasoner } from "./reasoning.js";
import { cluesOf, wordsOf } from "./rules.js";

/**
 * @import { Random } from "../random.js"
 * @import { Words } from "./words.js"
 */

/**
 * A fair board as a puzzle: graded, with its easiest group first, and with its hints.
 * @param {Words} words @param {{ groups: Group[], rules: SquareRules, secret?: string }} board
 * @param {Random} random
 * @returns {SquareDocument & { format: string, version: number }}
 */
export function playDocument(words, { groups: given, rules, secret }, random) {
  const { groups, difficulty } = new Reasoner(given, rules, words).grade();
  const { language } = words.stock;
  const unlisted = wordsOf(groups).filter((word) => !words.has(word));
  return {
    format: "letterloom-square",
    version: 1,
    difficulty,
    rules,
    groups,
    layout: layoutOf(groups, random),
    ...(secret && { secret: secretOn(groups, secret) }),
    ...(language && { language }),
    ...(unlisted.length && { extra_words: unlisted }),
    play: { hints: new Reasoner(groups, rules, words).hints() },
  };
}

/**
 * Each letter is taken from the group that has given fewest, so that all groups count.
 * @param {Group[]} groups @param {string} word @returns {Secret}
 */
function secretOn(groups, word) {
  const unused = newLetters(groups);
  /** @param {string} clue */
  const given = (clue) =>
    groups.find(({ clues }) => clues.includes(clue))?.clues.filter((one) => taken.has(one)).length;
  const taken = new Set();
  const clues = [...word.replaceAll(" ", "")].map((letter) => {
    const options = [...unused.keys()].filter(
      (clue) => unused.get(clue) === letter && !taken.has(clue),
    );
    const clue = least(options, (one) => [given(one) ?? 0, one]) ?? null;
    taken.add(clue);
    return clue;
  });
  return { word, clues };
}

/**
 * A shuffle in which no row or column has more than half of a group, rounded up.
 * @param {Group[]} groups @param {Random} random
 */
function layoutOf(groups, random) {
  const size = groups.length;
  const indexes = upTo(size);
  for (;;) {
    const layout = random.shuffled(cluesOf(groups));
    const lines = indexes.flatMap((line) => [
      indexes.map((place) => layout[line * size + place]),
      indexes.map((place) => layout[place * size + line]),
    ]);
    /** @param {Group} group */
    const isSpread = ({ clues }) =>
      lines.every((line) => 2 * line.filter((clue) => clues.includes(clue)).length <= size + 1);
    if (groups.every(isSpread)) return layout;
  }
}
