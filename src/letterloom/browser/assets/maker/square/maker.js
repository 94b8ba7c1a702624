// The one maker of squares, as in square/_making/maker.py, but for boards that must balance.

import { playDocument } from "./document.js";
import { upTo } from "./lists.js";
import { Pool } from "./pool.js";
import { Reasoner } from "./reasoning.js";
import {
  SIZES,
  cluesOf,
  column,
  givesAway,
  inFull,
  inOrder,
  keyOf,
  strictestRules,
  wordsOf,
} from "./rules.js";
import { Search } from "./search.js";
import { Supply } from "./supply.js";
import { UNKNOWN } from "./words.js";

/**
 * @import { Random } from "../random.js"
 * @import { Words } from "./words.js"
 *
 * @typedef {object} Wish
 * @property {SquareRules[]} ladder The rules to try in turn.
 * @property {SquareRules} [asked] It is left only if it has not even an easy board.
 * @property {string[]} [around] Words that must be hidden.
 * @property {string[]} [require] Words that must be on the board.
 * @property {string} [secret]
 * @property {boolean} [isStrict] Whether to keep to everyday words and to boards with no flaw.
 * @property {string} [difficulty]
 * @property {boolean} [children]
 * @property {string[]} [avoid] Hidden sets as `keyOf` gives them, the latest last.
 * @property {(groups: Group[]) => boolean} [mayUse]
 */

const RESTING = 14; // boards before a hidden word comes again

/**
 * A puzzle, if there is one. A flawed board comes only when no rule has another, and one that
 * repeats a hidden word only after that.
 * @param {Words} words @param {Wish} wish @param {Random} dice
 */
export function makeSquare(words, wish, dice) {
  const { familiar, squarePolicy } = words.stock;
  const { around = [], require = [], secret, avoid = [], children = false } = wish;
  const own = [...around, ...require];
  const recent = avoid.slice(-RESTING).join(" ").split(" ");
  const resting = new Set(recent.filter((word) => !own.includes(word)));
  const levels = familiar === UNKNOWN ? [UNKNOWN] : squarePolicy.levels;
  for (const resort of upTo(wish.isStrict ? 1 : avoid.length ? 3 : 2)) {
    // The loosest rule and the most words leave out the fewest letters of a secret.
    const first = resort && secret ? -1 : 0;
    for (const rules of wish.ladder.slice(first)) {
      for (const level of levels.slice(first, wish.isStrict ? 1 : undefined)) {
        const supply = supplyOf(words, rules, level, children, Boolean(own.length || secret));
        const used = resort < 2 ? resting : new Set();
        const groups = nearest(words, supply, wish, resort > 0, used, dice);
        if (!groups) continue;
        const board = groups.map(({ hidden, clues }) => inOrder(hidden, clues));
        const kept = strictestRules(board) ?? rules;
        return playDocument(words, { groups: board, rules: kept, secret }, dice);
      }
    }
  }
  return null;
}

/**
 * A rule with no demand for balance, and then the same at any index.
 * @param {SquareRules} rules
 */
export function plainLadder(rules) {
  const plain = inFull({ ...rules, shared_letters: true, unbalanced: rules.size });
  return plain.any_index ? [plain] : [plain, { ...plain, any_index: true }];
}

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
  const {
    around = [],
    require = [],
    secret = "",
    difficulty,
    avoid = [],
    mayUse = () => true,
  } = wish;
  const { isStrict = false } = wish;
  const { traps, tries, miss_of_a_letter, most_decoys, barred_pairs } = words.stock.squarePolicy;
  const [own, mayCount] = [[...around, ...require], difficulty === "easy"];
  // A board that gives a group away had better be an easy one, and so had a child's.
  const usual = isLenient || wish.children ? "easy" : "medium";
  const level = /** @type {keyof typeof traps} */ (difficulty || usual);
  const leeway = { mayCount, mayRun: isLenient, mayFallShort: isLenient };
  const aim = {
    around,
    require,
    secret,
    traps: traps[level],
    resting,
    isBrief: isStrict,
    ...leeway,
  };
  const [search, secretWords] = [new Search(supply, aim, dice), secret.split(" ")];
  if (2 * search.secret.length < [...secretWords.join("")].length) return null;
  /** @param {Group[]} groups */
  const mayDeal = (groups) => {
    const [all, hidden] = [wordsOf(groups), groups.map((group) => group.hidden)];
    const chosen = all.filter((word) => !own.includes(word));
    /** @param {string[]} pair */
    const isBarred = (pair) =>
      pair.every((word) => all.includes(word) || secretWords.includes(word)) &&
      pair.some((word) => chosen.includes(word));
    if (chosen.some((word) => secretWords.includes(word))) return false;
    const isFresh = !avoid.includes(keyOf(hidden)) && !hidden.some((word) => resting.has(word));
    const isLively = own.length > 1 || !isMonotonous(groups);
    return isFresh && mayUse(groups) && isLively && !barred_pairs.some(isBarred);
  };
  // For a name, an easy board is better than one with a still looser rule.
  const isAsked = JSON.stringify(supply.rules) === JSON.stringify(wish.asked);
  const keepsToRule = isAsked || (supply.rules.any_index && (own.length || secret));
  const mayBeEasy = mayCount || (keepsToRule && !difficulty);
  let [best, leastMiss, tried] = [/** @type {Group[] | null} */ (null), Infinity, 0];
  for (const groups of search.boards(mayDeal)) {
    tried++;
    const [reasoner, hasFlaw] = [new Reasoner(groups, supply.rules, words), givesAway(groups)];
    const isPlain = reasoner.grouper.groups.length - groups.length <= most_decoys;
    const grade = reasoner.isFair && (isPlain || isLenient) && reasoner.grade().difficulty;
    const mayBeFlawed = isLenient || (grade === "easy" && mayBeEasy);
    if (grade && grade === (difficulty || grade) && (!hasFlaw || mayBeFlawed)) {
      const isTooHard = wish.children && !difficulty && grade === "hard";
      const miss =
        (hasFlaw ? Number(grade !== "easy") + Number(!mayCount) : 0) +
        (isTooHard ? 1 : 0) +
        miss_of_a_letter * search.lacking(groups).length;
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
