// Listing the short solutions of a box, whose letters may repeat.

import { numbersIn } from "./shape.js";

/** @import { Effort } from "./placing.js" */
/** @import { Shape } from "./shape.js" */

/**
 * @typedef {{ first: number, last: number, visits: number }} Tracing
 * @typedef {{ word: string, tracings: Tracing[] }} Playable
 * @typedef {{ last: number, visits: number, later: number }} Place `later` leaves out word one.
 */

/**
 * Those of the words that can be played on a layout.
 * @param {string[]} layout @param {Shape} shape @param {string[]} words @returns {Playable[]}
 */
export function playable(layout, { follows }, words) {
  /** @type {Map<string, number[]>} */
  const copies = new Map();
  layout.forEach((letter, spot) => copies.set(letter, [...(copies.get(letter) ?? []), spot]));

  /**
   * Most words fail, which is quicker to tell than the ways of those that do not.
   * @param {string} word
   */
  function isTraceable(word) {
    let open = -1;
    for (const letter of word) {
      let next = 0;
      for (const spot of copies.get(letter) ?? []) if ((open >> spot) & 1) next |= follows[spot];
      if (!(open = next)) return false;
    }
    return true;
  }

  /** @param {string} word */
  function trace([start, ...rest]) {
    let tracings = (copies.get(start) ?? []).map((n) => ({ first: n, last: n, visits: 1 << n }));
    for (const letter of rest) {
      const longer = [];
      for (const { first, last: before, visits } of tracings) {
        for (const last of copies.get(letter) ?? []) {
          if ((follows[before] >> last) & 1)
            longer.push({ first, last, visits: visits | (1 << last) });
        }
      }
      tracings = distinct(longer);
    }
    return tracings;
  }

  return words.filter(isTraceable).map((word) => ({ word, tracings: trace(word) }));
}

/**
 * Copies multiply the ways through a word, but most of them come to the same.
 * @template T
 * @param {T[]} ways
 */
const distinct = (ways) =>
  ways.length < 16 ? ways : [...new Map(ways.map((way) => [JSON.stringify(way), way])).values()];

/**
 * The solutions of up to `length` words, until there are `most` or the effort runs out. With
 * `isLean`, only those that need their first word.
 * @param {Playable[]} words @param {Shape} shape @param {number} length @param {Effort} effort
 */
export function solutions(
  words,
  { all },
  length,
  effort,
  { most = Infinity, isLean = false } = {},
) {
  /** @type {Playable[][]} By spot. All copies of a letter have its words. */
  const starting = numbersIn(all).map(() => []);
  for (const one of words) {
    for (const spot of new Set(one.tracings.map(({ first }) => first))) starting[spot].push(one);
  }
  const reaches = starting.map((those) =>
    Int32Array.from(new Set(those.flatMap(({ tracings }) => tracings.map(({ visits }) => visits)))),
  );
  /** @type {string[][]} */
  const found = [];

  /**
   * Few chains have a last word, and bits alone tell which may.
   * @param {number} spot @param {number} visits
   */
  function mayFinish(spot, visits) {
    const those = reaches[spot];
    effort.left -= those.length >> 4;
    for (let n = 0; n < those.length; n++) if ((those[n] | visits) === all) return true;
    return false;
  }

  /** @param {string[]} chain @param {Place[]} places */
  function extend(chain, places) {
    const spots = [...new Set(places.map(({ last }) => last))];
    const options = spots.length > 1 ? [...new Set(spots.flatMap((spot) => starting[spot]))] : null;
    const left = length - chain.length - 1;
    for (const { word, tracings } of chain.length ? (options ?? starting[spots[0]]) : words) {
      if (found.length >= most || (effort.left -= places.length) <= 0) return;
      let isSolution = false;
      const onward = [];
      for (const place of places) {
        for (const { first, last, visits: own } of tracings) {
          if (chain.length && first !== place.last) continue;
          const [visits, later] = [place.visits | own, chain.length ? place.later | own : 0];
          if (visits === all) isSolution ||= !isLean || later !== all;
          else if (left > 1 || (left && mayFinish(last, visits)))
            onward.push({ last, visits, later });
        }
      }
      if (isSolution) found.push([...chain, word]);
      if (onward.length) extend([...chain, word], distinct(onward));
    }
  }

  extend([], [{ last: -1, visits: 0, later: 0 }]);
  return found.slice(0, most);
}
