// Placing the letters of given words on a shape, exactly, as letterloom/box/_making/colouring.py does.

import { bitsOf, numbersIn } from "./shape.js";

/** @import { Shape } from "./shape.js" */
/** @typedef {{ left: number }} Effort Counted in steps, so a seed gives the same box anywhere. */

/**
 * For each letter, those that stand next to it in some word.
 * @param {string[]} words
 */
export function neighbours(words) {
  /** @type {Map<string, Set<string>>} */
  const touching = new Map([...words.join("")].map((letter) => [letter, new Set()]));
  for (const letters of words.map((word) => [...word])) {
    for (const [place, letter] of letters.slice(1).entries()) {
      touching.get(letter)?.add(letters[place]);
      touching.get(letters[place])?.add(letter);
    }
  }
  return touching;
}

/**
 * Whether some box of the shape lets the words be traced, or undefined if the effort ran out first.
 * @param {string[]} words @param {Shape} shape @param {boolean} repeats @param {Effort} effort
 */
export function fits(words, shape, repeats, effort) {
  const spare = shape.spots - neighbours(words).size;
  for (let copies = 0; copies <= (repeats ? spare : Math.min(0, spare)); copies++) {
    if (!layouts(words, shape, copies, effort).next().done) return true;
  }
  return effort.left > 0 ? false : undefined;
}

/**
 * The ways to trace the words, with so many `copies` at most, until the effort runs out. Each is a
 * letter for every spot, or "" where it is free. With no copies, none is another renamed.
 * @param {string[]} words @param {Shape} shape @param {number} copies @param {Effort} effort
 * @returns {Generator<string[]>}
 */
export function* layouts(words, { slots, follows, isCube }, copies, effort) {
  const touching = neighbours(words);
  if ([...touching].filter(([letter, others]) => others.has(letter)).length > copies) return;
  const everywhere = 2 ** slots.length - 1;
  const apart = slots.map(([spot]) =>
    bitsOf([...slots.keys()].filter((slot) => (follows[spot] >> slots[slot][0]) & 1)),
  );
  // Where a letter has one home, its neighbours alone decide. Copies take a walk through the words.
  const steps = copies ? words.flatMap((word) => ["", ...word]) : tightestFirst(touching);
  /** @type {Map<string, number>} The slots that have each letter. */
  const homes = new Map();
  /** @type {string[][]} */
  const held = slots.map(() => []);

  /** @param {number} from */
  const after = (from) => numbersIn(from).reduce((open, slot) => open | apart[slot], 0);

  /** @param {string} letter */
  function awayFromNeighbours(letter) {
    let open = everywhere;
    for (const other of touching.get(letter) ?? []) {
      const home = homes.get(other);
      if (home) open &= after(home);
    }
    return open;
  }

  /** Empty sides of a size are alike, and a cube can be turned to put its first letter anywhere. */
  function choices() {
    if (isCube && !homes.size) return [0];
    /** @param {number} slot */
    const isFirstOfItsKind = (slot) =>
      slot === slots.findIndex((one, n) => !held[n].length && one.length === slots[slot].length);
    return [...slots.keys()].filter((slot) =>
      held[slot].length ? held[slot].length < slots[slot].length : isCube || isFirstOfItsKind(slot),
    );
  }

  /** @param {number} step @param {number} open @param {number} spare @returns {Generator<string[]>} */
  function* extend(step, open, spare) {
    const letter = steps[step];
    if (letter === undefined) {
      return yield slots.flatMap((those, slot) => those.map((_, n) => held[slot][n] ?? ""));
    }
    if (!letter) return yield* extend(step + 1, everywhere, spare);
    if (--effort.left <= 0) return;
    if (!copies) open = awayFromNeighbours(letter);
    const own = homes.get(letter) ?? 0;
    if (own & open) yield* extend(step + 1, after(own & open), spare);
    if (own && !spare) return;
    const possible = choices().filter((slot) => ((open & ~own) >> slot) & 1);
    for (const slot of possible) {
      homes.set(letter, own | (1 << slot));
      held[slot].push(letter);
      yield* extend(step + 1, apart[slot], spare - Number(own > 0));
      held[slot].pop();
    }
    if (own) homes.set(letter, own);
    else homes.delete(letter);
  }

  yield* extend(0, everywhere, copies);
}

/**
 * Each next letter is the one that touches most of those before it, so that a dead end shows early.
 * @param {Map<string, Set<string>>} touching
 */
function tightestFirst(touching) {
  const ties = new Map([...touching].map(([letter, others]) => [letter, others.size / 100]));
  const order = [];
  while (ties.size) {
    const [next] = [...ties].reduce((best, one) => (one[1] > best[1] ? one : best));
    order.push(next);
    ties.delete(next);
    for (const [letter, tie] of ties)
      ties.set(letter, tie + Number(touching.get(next)?.has(letter)));
  }
  return order;
}
