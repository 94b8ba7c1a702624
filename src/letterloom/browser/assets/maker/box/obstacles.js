// Why words do not fit a shape, in a setter's terms. Python's reasons are in _making/obstacles.py.

import { message } from "../../shared/messages.js";
import { capitals } from "../../shared/text.js";
import { neighbours } from "./placing.js";

/** @import { Shape } from "./shape.js" */

/** @param {string[]} words @param {Shape} shape @param {boolean} repeats */
export function obstacle(words, { spots, sides, isCube }, repeats) {
  const touching = neighbours(words);
  for (const word of repeats ? [] : words) {
    const [, letter] = word.match(/(.)\1/u) ?? [];
    if (letter) return message("no-box-double", { letter: capitals(letter), word: capitals(word) });
  }
  if (touching.size > spots) return message("no-box-letters", { letters: touching.size, spots });
  if (repeats) return message("no-box-copies", { spots });
  const crowd = !isCube && clique(touching, [...touching.keys()].sort(), sides.length + 1);
  if (crowd) return message("no-box-crowd", { letters: crowd.map(capitals), sides: sides.length });
  return message("no-box-touching");
}

/**
 * So many letters that all touch each other, if there are.
 * @param {Map<string, Set<string>>} touching @param {string[]} among @param {number} size
 * @returns {string[] | undefined}
 */
function clique(touching, among, size) {
  if (!size) return [];
  for (const [place, letter] of among.slice(0, Math.max(0, among.length - size + 1)).entries()) {
    const rest = among.slice(place + 1).filter((other) => touching.get(letter)?.has(other));
    const others = clique(touching, rest, size - 1);
    if (others) return [letter, ...others];
  }
}
