// The squares that the pages ask for: one to practise on, or one for a word or a name.

import { EDITS, editsIn } from "../../games/square/edits.js";
import { Problem, isWord } from "../../shared/checks.js";
import { message } from "../../shared/messages.js";
import { capitals } from "../../shared/text.js";
import { Random } from "../random.js";
import { isForPractice } from "../supply.js";
import { makeSquare, plainLadder } from "./maker.js";
import { SIZES } from "./rules.js";
import { Words } from "./words.js";

/**
 * @typedef {Pick<import("./maker.js").Wish, "difficulty" | "children" | "avoid"> & {
 *   word: string, seed: number, role?: string, size?: number, rule?: Omit<SquareRules, "size">,
 * }} Order The word's `role` is `hidden`, `clue` or `secret`, if it matters.
 */

const DAILY_SIZES = [4, 5];
const USUAL_SIZE = 4;

/**
 * A board with the word on it, or else one that spells it; or why there is none. `instead` is then
 * a change to the order that is worth trying.
 * @param {Words} words @param {Order} order
 * @returns {{ word: string, document?: SquareDocument, refusal?: string, instead?: Partial<Order> }}
 */
export function squareAround(words, { word: typed, seed, role, size, rule, ...wish }) {
  const word = words.stock.spelt(typed);
  const [dice, { length }] = [new Random(seed), [...word.replaceAll(" ", "")]];
  const facts = { word: capitals(word), length, most: (size || USUAL_SIZE) ** 2 };
  if (!word.split(" ").every(isWord)) return { word, refusal: message("make-not-a-word", facts) };
  if (length > facts.most) return { word, refusal: message("make-square-too-long", facts) };

  const fitsWord = role && SIZES.includes(length);
  const ladder = plainLadder({ ...rule, size: size || (fitsWord ? length : USUAL_SIZE) });
  const growths = role === "hidden" ? [0] : editsIn(ladder[0]).map((edit) => EDITS[edit].growth);
  if (role !== "secret" && !word.includes(" ") && growths.includes(length - ladder[0].size)) {
    /** @param {Group[]} groups */
    const mayUse = (groups) => role !== "clue" || groups.every(({ hidden }) => hidden !== word);
    const own = { [role === "hidden" ? "around" : "require"]: [word], mayUse, isStrict: !role };
    const document = makeSquare(words, { ...wish, ...own, ladder, asked: rule && ladder[0] }, dice);
    if (document) return { word, document };
  }
  if (role && role !== "secret")
    return {
      word,
      refusal: message("make-square-not-on-board", facts),
      instead: { role: "secret" },
    };

  const loose = plainLadder({ ...(rule ?? { any_index: true }), size: size || USUAL_SIZE });
  const document = makeSquare(words, { ...wish, ladder: loose, secret: word }, dice);
  return document
    ? { word, document }
    : { word, refusal: message("make-square-cannot-spell", facts) };
}

/**
 * A board that shows the clue rule asked for, and that no day can have.
 * @param {import("../stock.js").Stock} stock
 * @param {{ rules: SquareRules } & Omit<Order, "word">} order
 */
export function dealSquare(stock, { rules, seed, difficulty, children, avoid }) {
  /** @param {Group[]} groups */
  const mayUse = (groups) =>
    !DAILY_SIZES.includes(rules.size) || isForPractice(groups.map(({ hidden }) => hidden));
  const [asked] = plainLadder(rules);
  const wish = { ladder: [asked], asked, difficulty, children, avoid, mayUse };
  const found = makeSquare(new Words(stock), wish, new Random(seed));
  if (!found) throw new Problem(message("make-square-none-to-deal"));
  return found;
}
