// The part of the supply that practice may deal, and the calendar never does: see _base/supply.py.

const PARTS = 5;

/**
 * Give a box's letters, each once, or a square's hidden words, in any order.
 * @param {Iterable<string>} letters
 */
export const isForPractice = (letters) =>
  [...[...letters].join("")].reduce((sum, one) => sum + (one.codePointAt(0) ?? 0), 0) % PARTS === 0;
