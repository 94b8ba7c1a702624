// A board as the play document that a page, a link or a file holds.

import { upTo } from "./lists.js";
import { Reasoner } from "./reasoning.js";
import { cluesOf, wordsOf } from "./rules.js";

/**
 * @import { Random } from "../random.js"
 * @import { Words } from "./words.js"
 */

/**
 * A fair board as a puzzle: graded, with its easiest group first, and with its hints.
 * @param {Words} words @param {{ groups: Group[], rules: SquareRules }} board @param {Random} random
 * @returns {SquareDocument & { format: string, version: number }}
 */
export function playDocument(words, { groups: given, rules }, random) {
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
    ...(language && { language }),
    ...(unlisted.length && { extra_words: unlisted }),
    play: { hints: new Reasoner(groups, rules, words).hints() },
  };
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
