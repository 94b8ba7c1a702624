// The most pleasing balanced clues for a set of hidden words.
//
// Give each letter at each index a random weight. A clue's drift is the weight that it brings in
// less what it takes out, so a board is balanced when its drifts add up to nothing. Of all the
// choices with one drift, only the cheapest is worth keeping.

import { mostAtAnIndex } from "./hidden-sets.js";
import { least, sortedBy, sum } from "./lists.js";
import { changed, inOrder, kinship } from "./rules.js";

/**
 * @import { Random } from "../random.js"
 * @import { Anchor } from "./hidden-sets.js"
 * @import { Pool } from "./pool.js"
 * @typedef {{ drift: number, cost: number, clues: string[] }} Choice
 */

/** @type {Choice} */
const NOTHING = { drift: 0, cost: 0, clues: [] };
const CHANCE = 3; // how far luck can outweigh a flaw
const BONUS = { single: 0, swap: 6, double: 1, add: 2, drop: 2 }; // so that a variant shows
// A clue that fits a second hidden word makes decoys, but too many make a board unfair.
const DECOY_BONUSES = [-6, 0, 2];
const CROWDING = 2; // for each clue that changes as another of its group does
const ANCHOR = 1000;
const MOST_OF_A_KIND = 8;
const MOST_CHOICES = 3000; // for half of the groups

/**
 * A board, which may yet be unfair or have a word twice, or null if the words have none.
 * @param {Pool} pool @param {SquareRules} rules @param {number[]} balanced Indexes.
 * @param {Anchor | undefined} anchor @param {string[]} hidden @param {Random} random
 */
export function boardFor(pool, rules, balanced, anchor, hidden, random) {
  const { size } = rules;
  const decoyBonus = random.choice(DECOY_BONUSES);
  const spelt = hidden.map((word) => [...word]);
  /** @type {Map<string, number>[]} */
  const weights = balanced.map((at) => new Map(spelt.map((w) => [w[at], random.below(2 ** 30)])));
  /** @param {string[]} letters It has no weight if nobody can lend one of them. */
  const weigh = (letters) => sum(balanced.map((at, nth) => weights[nth].get(letters[at]) ?? NaN));

  /** @param {string[]} own @param {number} place */
  function groupsOf(own, place) {
    const asked = place === 0 && anchor?.clue ? [anchor.clue] : [];
    /** @type {Map<string | number, Choice[]>} */
    const kinds = new Map();
    for (const clue of new Set([...asked, ...pool.kinOf(hidden[place], rules)])) {
      const letters = [...clue];
      const [kind, drift] = [kinship(own, letters, rules), weigh(letters) - weigh(own)];
      if (!kind || Number.isNaN(drift) || hidden.includes(clue)) continue;
      if (place && clue === anchor?.clue) continue;
      const isDecoy = spelt.some((other) => other !== own && kinship(other, letters, rules));
      const gain = asked.includes(clue) ? ANCHOR : BONUS[kind] + (isDecoy ? decoyBonus : 0);
      const cost = pool.flaw(clue) + random.below(CHANCE * 99) / 99 - gain;
      const key = kind === "single" ? changed(own, letters)[0] : kind;
      kinds.set(key, [...(kinds.get(key) ?? []), { drift, cost, clues: [clue] }]);
    }
    const picks = [...kinds].map(([kind, choices]) =>
      someOf(choices, kind === "double" ? 1 : mostAtAnIndex(rules)),
    );
    const whole = combined(picks, size).filter(({ clues }) => clues.length === size);
    return cheapest(whole, Math.ceil(MOST_CHOICES ** (1 / Math.ceil(size / 2))));
  }

  const groups = [];
  for (const [place, own] of spelt.entries()) {
    groups.push(groupsOf(own, place));
    if (!groups[place].length) return null;
  }
  const [first, second] = [groups.slice(0, size >> 1), groups.slice(size >> 1)];
  const opposites = new Map(combined(first).map((choice) => [-choice.drift || 0, choice]));
  const boards = combined(second).flatMap((choice) => {
    const opposite = opposites.get(choice.drift);
    return opposite ? [together(opposite, choice)] : [];
  });
  const best = least(boards, ({ cost }) => [cost]);
  return (
    best && hidden.map((word, at) => inOrder(word, best.clues.slice(at * size, (at + 1) * size)))
  );
}

/** @param {Choice[]} choices @param {number} count */
const cheapest = (choices, count) => sortedBy(choices, ({ cost }) => [cost]).slice(0, count);

/**
 * The ways to take up to `most` clues of one kind.
 * @param {Choice[]} choices @param {number} most
 */
function someOf(choices, most) {
  const takeOrLeave = cheapest(choices, MOST_OF_A_KIND).map((choice) => [NOTHING, choice]);
  return combined(takeOrLeave, most).map((choice) => {
    const count = choice.clues.length;
    return { ...choice, cost: choice.cost + (CROWDING * count * (count - 1)) / 2 };
  });
}

/** @param {Choice} one @param {Choice} other */
const together = (one, other) => ({
  drift: one.drift + other.drift,
  cost: one.cost + other.cost,
  clues: one.clues.concat(other.clues),
});

/**
 * One choice from each list: the cheapest for each drift and number of clues.
 * @param {Choice[][]} lists
 */
function combined(lists, most = Infinity) {
  let found = [NOTHING];
  for (const list of lists) {
    /** @type {Map<number, Choice>} */
    const best = new Map();
    for (const one of found) {
      for (const other of list) {
        const count = one.clues.length + other.clues.length;
        const key = 64 * (one.drift + other.drift) + count;
        const isCheaper = one.cost + other.cost < (best.get(key)?.cost ?? Infinity);
        if (count <= most && isCheaper) best.set(key, together(one, other));
      }
    }
    found = [...best.values()];
  }
  return found;
}
