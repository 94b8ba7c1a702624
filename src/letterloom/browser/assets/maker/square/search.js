// The search for one good board under one set of rules, and the play document of a board.

import { boardFor } from "./clues.js";
import { walk } from "./hidden-sets.js";
import { poolOf } from "./pool.js";
import { DIFFICULTIES, Reasoner } from "./reasoning.js";
import { repeated, sortedBy, sum, upTo } from "./lists.js";
import { changed, cluesOf, column, keyOf, kinship, strictestRules, wordsOf } from "./rules.js";

/**
 * @import { Random } from "../random.js"
 * @import { Words } from "./words.js"
 * @import { Anchor } from "./hidden-sets.js"
 * @import { Pool } from "./pool.js"
 *
 * @typedef {object} Wish
 * @property {(pool: Pool) => Anchor[]} [anchors] The board must have one of these.
 * @property {(hidden: string[]) => boolean} [share] The hidden words that may be used together.
 * @property {string[]} [avoid] Hidden sets as `keyOf` gives them, the latest last.
 * @property {string} [difficulty]
 * @property {boolean} [children]
 *
 * @typedef {{ groups: Group[], rules: SquareRules, dullness: number, miss: number }} Find
 */

// Work is counted in steps of the walk and not timed, so that a seed gives one board everywhere.
const WORK = { step: 1, clues: 8, grade: 8 };
const ENOUGH = 150; // once there is a board as hard as was asked
const PATIENCE = 800;
const PATIENCE_IF_SCARCE = 1400;
const NO_DECOY = 0.5; // as dull as so many flaws for each word
const CHANCE = 8; // how far luck can move a word up the order of hidden words, in flaws
const [RESTING, WEAR] = [10, 8]; // a hidden word of so many latest boards has so many more flaws

/**
 * The least dull of the fair boards that turn up, among those nearest the difficulty.
 * @param {Words} words @param {import("./rules.js").FullRules} rules @param {Wish} wish
 * @param {Random} random
 */
export function search(words, rules, wish, random) {
  const isScarce = rules.size > 3 && !rules.any_index && !rules.unbalanced;
  const patience = isScarce ? PATIENCE_IF_SCARCE : PATIENCE;
  const pool = poolOf(words, rules, wish.children, Boolean(wish.anchors));
  const anchors = wish.anchors?.(pool);
  if (anchors?.length === 0) return null;
  const { avoid = [], share = () => true } = wish;
  const [stale, seen] = [new Set(avoid), new Set()];
  const worn = new Set(avoid.slice(-RESTING).join(" ").split(" "));
  /** @param {string} word */
  const wear = (word) => (worn.has(word) ? WEAR : 0);
  /** @type {Find | null} */
  let best = null;
  for (let work = 0; work < (best && !best.miss ? ENOUGH : patience);) {
    const balanced = random.shuffled(upTo(rules.size)).slice(rules.unbalanced).sort();
    const anchor = anchors && random.choice(anchors);
    /** @param {string[]} hidden */
    const isWanted = (hidden) =>
      share(hidden) && !stale.has(keyOf(hidden)) && !seen.has(balanced + keyOf(hidden));
    const order = sortedBy(
      pool
        .hideable(rules)
        .filter(({ word }) => word !== anchor?.entry.word && word !== anchor?.clue),
      ({ word, flaw }) => [flaw + wear(word) + random.below(CHANCE * 99) / 99],
    );
    if (order.length < rules.size) break;
    for (const hidden of walk(pool, order, rules, balanced, anchor, isWanted, random)) {
      work += WORK.step;
      if (!hidden) continue;
      work += WORK.clues;
      seen.add(balanced + keyOf(hidden));
      const groups = boardFor(pool, rules, balanced, anchor, hidden, random);
      const kept = groups && !repeated(wordsOf(groups)).length && strictestRules(groups);
      if (!kept || !showsRule(groups, kept, rules) || isMonotonous(groups)) continue;
      if (anchor?.clue && !groups[0].clues.includes(anchor.clue)) continue;
      const dullness = dullnessOf(groups, pool, wear) + (lacksDecoy(groups, rules) ? NO_DECOY : 0);
      if (best && !best.miss && dullness >= best.dullness) continue;
      work += WORK.grade;
      const reasoner = new Reasoner(groups, kept, words);
      if (!reasoner.isFair) continue;
      const miss = wish.difficulty ? gap(wish.difficulty, reasoner.grade().difficulty) : 0;
      if (!best || (miss - best.miss || dullness - best.dullness) < 0)
        best = { groups, rules: kept, dullness, miss };
    }
  }
  return best;
}

/**
 * Whether the clues do all that the rules tell a player that they may.
 * @param {Group[]} groups @param {SquareRules} kept The strictest. @param {SquareRules} rules
 */
const showsRule = (groups, kept, { any_index, two_changes, transpose, add_drop }) =>
  kept.any_index === any_index &&
  kept.two_changes === two_changes &&
  kept.transpose === transpose &&
  new Set(wordsOf(groups).map((word) => [...word].length)).size === (add_drop ? 3 : 1);

/**
 * Whether three quarters of the clues have one letter in the same place, counted from either end.
 * @param {Group[]} groups
 */
const isMonotonous = (groups) =>
  [...upTo(groups.length), -1].some((index) => {
    const letters = column(cluesOf(groups), index);
    return letters.some((one) => 4 * letters.filter((c) => c === one).length >= 3 * letters.length);
  });

/**
 * Whether no clue fits a second hidden word, though there is no balance to make the board hard.
 * @param {Group[]} groups @param {SquareRules} rules
 */
const lacksDecoy = (groups, rules) =>
  rules.any_index &&
  rules.unbalanced === rules.size &&
  cluesOf(groups).every(
    (clue) => groups.filter(({ hidden }) => kinship([...hidden], [...clue], rules)).length === 1,
  );

/** @param {string} one @param {string} other */
const gap = (one, other) => Math.abs(DIFFICULTIES.indexOf(one) - DIFFICULTIES.indexOf(other));

/**
 * Flaws for each word. A hidden word's count twice, and so does changing one index over and over.
 * @param {Group[]} groups @param {Pool} pool @param {(word: string) => number} wear
 */
function dullnessOf(groups, pool, wear) {
  const all = [...wordsOf(groups), ...groups.map(({ hidden }) => hidden)];
  const sameness = groups.map(({ hidden, clues }) => {
    const changes = clues.map((clue) => changed([...hidden], [...clue]).join() + clue.length);
    return clues.length - new Set(changes).size;
  });
  return (
    (sum(all.map((word) => pool.flaw(word) + wear(word) / 2)) + 2 * sum(sameness)) / all.length
  );
}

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
