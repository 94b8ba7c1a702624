// A square to practise on.

import { Random } from "../random.js";
import { isForPractice } from "../supply.js";
import { inFull, loosenings } from "./rules.js";
import { keyOf, playDocument, search } from "./search.js";
import { Words } from "./words.js";

const DAILY_SIZE = 4;

/**
 * A board that shows the clue rule asked for. Balance and distinct letters, which a player does not
 * need to know, give way where the list has no fresh board with them. So does the difficulty.
 * Null if nothing is left.
 * @param {import("../stock.js").Stock} stock
 * @param {{ rules: SquareRules, seed: number } & Omit<import("./around.js").Order, "word">} order
 */
export function dealSquare(stock, { rules: asked, difficulty, seed, children, avoid = [] }) {
  const [words, random, stale] = [new Words(stock), new Random(seed), new Set(avoid)];
  for (const rules of loosenings(inFull(asked))) {
    /** @type {import("./search.js").Wish} */
    const wish = {
      difficulty,
      children,
      isFresh: (hidden) =>
        (rules.size !== DAILY_SIZE || isForPractice(hidden)) && !stale.has(keyOf(hidden)),
    };
    const found = search(words, rules, wish, random);
    if (found) return playDocument(words, found, random);
  }
  return null;
}
