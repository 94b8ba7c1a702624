// A square around a word or a name, or else what would give one.

import { message } from "../../shared/messages.js";
import { capitals } from "../../shared/text.js";
import { Random } from "../random.js";
import { canHide } from "./pool.js";
import { sortedBy } from "./lists.js";
import { SIZES, inFull, kinship, loosenings } from "./rules.js";
import { playDocument, search } from "./search.js";

/**
 * @import { Pool } from "./pool.js"
 * @import { Find } from "./search.js"
 * @import { Words } from "./words.js"
 *
 * @typedef {object} Order
 * @property {string} word
 * @property {number} seed
 * @property {Omit<SquareRules, "size">} [rule] By default, the strictest that has a good board.
 * @property {number} [size]
 * @property {string} [role] `hidden` or `clue`, if it matters.
 * @property {string} [difficulty]
 * @property {boolean} [children]
 * @property {string[]} [avoid]
 */

const LADDER = [{}, { any_index: true }, { add_drop: true }, { two_changes: true }];
// A board is good with so many flaws for each word. Each board passed over allows the next more.
const [GOOD, LENIENCE] = [0.8, 0.15];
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
  // To repeat a board is better than to deny that there is one.
  const found =
    boardAround(words, order, random) ??
    (order.avoid?.length && boardAround(words, { ...order, avoid: [] }, random));
  if (found) return { word, document: playDocument(words, found, random) };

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

/**
 * The first good board on the ladder of rules, or else the least dull.
 * @param {Words} words @param {Order} order @param {Random} random
 */
function boardAround(words, order, random) {
  /** @type {Find | null} */
  let best = null;
  let good = GOOD;
  for (const rules of ladderFor(order)) {
    const anchors = (/** @type {Pool} */ pool) => anchorsFor(order, rules, pool);
    const found = search(words, rules, { ...order, anchors }, random);
    if (!found) continue;
    if (!best || found.dullness < best.dullness) best = found;
    if (best.dullness <= good) break;
    good += LENIENCE;
  }
  return best;
}

/** @param {Order} order */
function ladderFor({ word, rule, size }) {
  const { length } = [...word];
  const sizes = sortedBy(size ? [size] : SIZES, (one) => [Math.abs(one - 4), -one]);
  return (rule ? [rule] : LADDER)
    .flatMap((one) => sizes.map((size) => inFull({ ...one, size })))
    .filter((rules) => Math.abs(rules.size - length) <= (rules.add_drop ? 1 : 0))
    .flatMap(loosenings);
}

/**
 * The word as a hidden word, and each hidden word that it could be a clue of. The first is the
 * better surprise, so it gets as many chances as all of those.
 * @param {Order} order @param {SquareRules} rules @param {Pool} pool
 */
function anchorsFor({ word, role }, rules, pool) {
  const letters = [...word];
  const asClue = (role === "hidden" ? [] : pool.entries)
    .filter((hidden) => kinship([...hidden.word], letters, rules))
    .map((hidden) => ({ entry: pool.entry(hidden.word, word), clue: word }))
    .filter(({ entry }) => canHide(entry, rules));
  const entry = pool.entry(word);
  if (role === "clue" || letters.length !== rules.size || !canHide(entry, rules)) return asClue;
  return [...asClue, ...Array.from({ length: asClue.length || 1 }, () => ({ entry }))];
}
