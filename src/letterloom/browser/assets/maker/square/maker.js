// The one maker of squares, as in square/_making/maker.py, but for boards that must balance.

import { EDITS, editsIn } from "../../games/square/edits.js";
import { playDocument } from "./document.js";
import { sortedBy, upTo } from "./lists.js";
import { Pool } from "./pool.js";
import { Reasoner } from "./reasoning.js";
import { SIZES, cluesOf, column, inFull, inOrder, keyOf, strictestRules } from "./rules.js";
import { givesAway, wordsOf } from "./rules.js";
import { Search } from "./search.js";
import { Supply } from "./supply.js";
import { UNKNOWN } from "./words.js";

/**
 * @import { Random } from "../random.js"
 * @import { Words } from "./words.js"
 *
 * @typedef {object} Wish
 * @property {Omit<SquareRules, "size">} [rule] By default, the strictest that has a good board.
 * @property {number} [size]
 * @property {string[]} [around] Words that must be hidden.
 * @property {string[]} [require] Words that must be on the board.
 * @property {string} [difficulty]
 * @property {boolean} [children]
 * @property {string[]} [avoid] Hidden sets as `keyOf` gives them, the latest last.
 * @property {(groups: Group[]) => boolean} [mayUse]
 */

const USUAL_SIZE = 4;
const RESTING = 14; // boards before a hidden word comes again

/**
 * A puzzle, if there is one. A board that gives a group away comes only when no rule has another,
 * and one that repeats a hidden word only after that.
 * @param {Words} words @param {Wish} wish @param {Random} dice
 */
export function makeSquare(words, wish, dice) {
  const { familiar, squarePolicy } = words.stock;
  const own = [...(wish.around ?? []), ...(wish.require ?? [])];
  const recent = (wish.avoid ?? []).slice(-RESTING).join(" ").split(" ");
  const resting = new Set(recent.filter((word) => !own.includes(word)));
  const ladder = ladderFor(words, wish, own);
  for (const pass of [0, 1, ...(wish.avoid?.length ? [2] : [])]) {
    for (const rules of ladder) {
      for (const level of familiar === UNKNOWN ? [UNKNOWN] : squarePolicy.levels) {
        const supply = supplyOf(words, rules, level, Boolean(wish.children), own.length > 0);
        const groups = nearest(words, supply, wish, pass > 0, pass < 2 ? resting : new Set(), dice);
        if (!groups) continue;
        const board = groups.map(({ hidden, clues }) => inOrder(hidden, clues));
        const kept = strictestRules(board) ?? rules;
        return playDocument(words, { groups: board, rules: kept }, dice);
      }
    }
  }
  return null;
}

/**
 * The rules that could take the words asked for: strictest first, then the usual size.
 * @param {Words} words @param {Wish} wish @param {string[]} own
 */
function ladderFor({ stock }, { rule, size, around = [] }, own) {
  const nearestFirst = sortedBy(SIZES, (one) => [Math.abs(one - USUAL_SIZE), -one]);
  const sizes = size ? [size] : own.length ? nearestFirst : [USUAL_SIZE];
  const rungs = rule ? [rule] : stock.squarePolicy.ladder.filter((one) => !("unbalanced" in one));
  /** @param {SquareRules} rules @param {string} word */
  const fits = (rules, word) =>
    (around.includes(word) ? [rules.size] : lengthsUnder(rules)).includes([...word].length);
  return rungs
    .flatMap((one) =>
      sizes.map((size) => inFull({ ...one, size, shared_letters: true, unbalanced: size })),
    )
    .filter((rules) => own.every((word) => fits(rules, word)));
}

/** @param {SquareRules} rules */
const lengthsUnder = (rules) => editsIn(rules).map((edit) => rules.size + EDITS[edit].growth);

/**
 * Beside a setter's own words there are only pleasant ones.
 * @param {Words} words @param {SquareRules} rules @param {number} most @param {boolean} children
 * @param {boolean} hasOwn
 */
function supplyOf({ stock }, rules, most, children, hasOwn) {
  const mustPlease = hasOwn && stock.hasPleasantWords;
  const usable = () =>
    stock.select(
      ({ level, marks }, word) =>
        level <= most &&
        !marks.has("withheld") &&
        !marks.has("clumsy") &&
        (!mustPlease || marks.has("pleasant")) &&
        (!children || marks.has("children")) &&
        [...word].length <= Math.max(...SIZES) + 1,
    );
  const name = JSON.stringify([most, children, mustPlease]);
  const pool = stock.prepared(name, () => new Pool(usable().sort()));
  return stock.prepared(name + JSON.stringify(rules), () => new Supply(stock, rules, pool));
}

/**
 * The board that is nearest the wish. The longer that takes, the less near it need be.
 * @param {Words} words @param {Supply} supply @param {Wish} wish
 * @param {boolean} isLenient @param {Set<string>} resting @param {Random} dice
 */
function nearest(words, supply, wish, isLenient, resting, dice) {
  const { around = [], require = [], difficulty, avoid = [], mayUse = () => true } = wish;
  const { traps, tries, most_decoys, barred_pairs } = words.stock.squarePolicy;
  const [own, mayCount] = [[...around, ...require], difficulty === "easy"];
  // A board that gives a group away had better be an easy one.
  const level = /** @type {keyof typeof traps} */ (difficulty || (isLenient ? "easy" : "medium"));
  const aim = { around, require, traps: traps[level], mayCount, mayRun: isLenient, resting };
  /** @param {Group[]} groups */
  const mayDeal = (groups) => {
    const [all, hidden] = [wordsOf(groups), groups.map((group) => group.hidden)];
    /** @param {string[]} pair */
    const isChosen = (pair) =>
      pair.every((word) => all.includes(word)) && !pair.every((word) => own.includes(word));
    const isFresh = !avoid.includes(keyOf(hidden)) && !hidden.some((word) => resting.has(word));
    const isLively = own.length > 1 || !isMonotonous(groups);
    return isFresh && mayUse(groups) && isLively && !barred_pairs.some(isChosen);
  };
  // For a name, an easy board is better than one with a still looser rule.
  const keepsToRule = wish.rule || (supply.rules.any_index && own.length);
  const mayBeEasy = mayCount || (keepsToRule && !difficulty);
  let [best, leastMiss, tried] = [/** @type {Group[] | null} */ (null), Infinity, 0];
  for (const groups of new Search(supply, aim, dice).boards(mayDeal)) {
    tried++;
    const [reasoner, hasFlaw] = [new Reasoner(groups, supply.rules, words), givesAway(groups)];
    const isPlain = reasoner.grouper.groups.length - groups.length <= most_decoys;
    const grade = reasoner.isFair && (isPlain || isLenient) && reasoner.grade().difficulty;
    const mayBeFlawed = isLenient || (grade === "easy" && mayBeEasy);
    if (grade && grade === (difficulty || grade) && (!hasFlaw || mayBeFlawed)) {
      const miss = hasFlaw ? Number(grade !== "easy") + Number(!mayCount) : 0;
      if (miss < leastMiss) [best, leastMiss] = [groups, miss];
    }
    if (leastMiss <= Math.floor(tried / tries)) break;
  }
  return best;
}

/**
 * Whether three quarters of the clues have one letter at one index, or at the end.
 * @param {Group[]} groups
 */
function isMonotonous(groups) {
  const clues = cluesOf(groups);
  const shortest = Math.min(...clues.map((clue) => [...clue].length));
  return [...upTo(shortest), -1].some((index) => {
    const letters = column(clues, index);
    return letters.some((one) => 4 * letters.filter((c) => c === one).length >= 3 * letters.length);
  });
}
