// The squares that the pages ask for: one to practise on, or one around a word or a name.

import { Problem } from "../../shared/checks.js";
import { message } from "../../shared/messages.js";
import { capitals } from "../../shared/text.js";
import { Random } from "../random.js";
import { isForPractice } from "../supply.js";
import { makeSquare } from "./maker.js";
import { Words } from "./words.js";

/**
 * @typedef {import("./maker.js").Wish & { word: string, seed: number, role?: string }} Order
 *   The word's `role` is `hidden` or `clue`, if it matters.
 */

const DAILY_SIZES = [4, 5];
const [SHORTEST, LONGEST] = [2, 7];
const CHOICES = /** @type {const} */ (["role", "size", "rule", "children"]);

/**
 * The puzzle, or else why there is none. `instead` is then a change to the order that gives one.
 * @param {Words} words @param {Order} given
 * @returns {{ word: string, document?: SquareDocument, refusal?: string, instead?: Partial<Order> }}
 */
export function squareAround(words, given) {
  const word = words.stock.spelt(given.word);
  const [order, letters, random] = [{ ...given, word }, [...word], new Random(given.seed)];
  const document = boardAround(words, order, random);
  if (document) return { word, document };

  const chosen = CHOICES.filter((choice) => order[choice]);
  /** @param {(typeof CHOICES)[number][]} choices */
  const without = (choices) => Object.fromEntries(choices.map((choice) => [choice, undefined]));
  /** @param {Partial<Order>} change */
  const works = (change) => boardAround(words, { ...order, ...change }, random);
  const shown = capitals(word);
  const freed = [...chosen.map((one) => [one]), ...(chosen.length > 1 ? [chosen] : [])];
  const choices = freed.find((some) => works(without(some)));
  if (choices) {
    const choice = choices.length > 1 ? "all" : choices[0];
    const refusal = message("make-square-not-as-chosen", { word: shown, choice });
    return { word, refusal, instead: without(choices) };
  }
  const fits = letters.length >= SHORTEST && letters.length <= LONGEST;
  const cause = fits
    ? message("make-square-too-far", { word: shown })
    : message("make-square-length", { word: shown, length: letters.length });
  const start = [5, 4, 3]
    .map((length) => letters.slice(0, length).join(""))
    .filter(
      (one) =>
        one !== word && !words.is(one, "withheld") && (words.isKnown(one) || !words.has(word)),
    )
    .find((one) => works({ word: one }));
  const remedy = start
    ? message("make-square-shorten", { start: capitals(start) })
    : message("make-square-other-word");
  return { word, refusal: `${cause} ${remedy}`, instead: start ? { word: start } : undefined };
}

/** @param {Words} words @param {Order} order @param {Random} random */
function boardAround(words, { word, role, ...wish }, random) {
  /** @param {Group[]} groups */
  const mayUse = (groups) => role !== "clue" || groups.every(({ hidden }) => hidden !== word);
  const own = role === "hidden" ? { around: [word] } : { require: [word] };
  return makeSquare(words, { ...wish, ...own, mayUse }, random);
}

/**
 * A board that shows the clue rule asked for, and that no day can have.
 * @param {import("../stock.js").Stock} stock
 * @param {{ rules: SquareRules } & Omit<Order, "word">} order
 */
export function dealSquare(stock, { rules: { size, ...rule }, seed, ...wish }) {
  /** @param {Group[]} groups */
  const mayUse = (groups) =>
    !DAILY_SIZES.includes(size) || isForPractice(groups.map(({ hidden }) => hidden));
  const found = makeSquare(new Words(stock), { ...wish, rule, size, mayUse }, new Random(seed));
  if (!found) throw new Problem(message("make-square-none-to-deal"));
  return found;
}
