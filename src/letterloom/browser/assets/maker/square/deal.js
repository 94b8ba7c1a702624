// A square to practise on.

import { Problem } from "../../shared/checks.js";
import { message } from "../../shared/messages.js";
import { Random } from "../random.js";
import { isForPractice } from "../supply.js";
import { inFull, loosenings } from "./rules.js";
import { playDocument, search } from "./search.js";
import { Words } from "./words.js";

const DAILY_SIZES = [4, 5];

/**
 * A board that shows the clue rule asked for. Balance and distinct letters, which a player does not
 * need to know, give way where the list has no fresh board with them. So does the difficulty.
 * @param {import("../stock.js").Stock} stock
 * @param {{ rules: SquareRules, seed: number } & Omit<import("./around.js").Order, "word">} order
 */
export function dealSquare(stock, { rules: asked, difficulty, seed, children, avoid }) {
  const [words, random] = [new Words(stock), new Random(seed)];
  const share = DAILY_SIZES.includes(asked.size) ? isForPractice : undefined;
  for (const rules of loosenings(inFull(asked))) {
    const found = search(words, rules, { difficulty, children, avoid, share }, random);
    if (found) return playDocument(words, found, random);
  }
  throw new Problem(message("make-square-none-to-deal"));
}
