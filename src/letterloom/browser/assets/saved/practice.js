// The record of practice: counts, not games, so it stays small. Each browser adds only to a tally
// of its own, so that records can be merged any number of times and count no game twice.

import { isCount, isObject, parseOrNull, shaped } from "../shared/checks.js";
import * as storage from "./storage.js";

/** @typedef {{ played: number, hinted: number, wins: Record<string, number> }} Tally */

const VERSION = 1;
const OWN_NAME = "practice-browser";

const isTally = shaped({
  version: (version) => version === VERSION,
  played: isCount,
  hinted: isCount,
  wins: (wins) =>
    isObject(wins) &&
    Object.entries(wins).every(([score, count]) => /^\d{1,3}$/.test(score) && isCount(count)),
});

/** @param {string} name Such as "box/k3x9a": the game and the browser. */
const isName = (name) => /^(box|square)\/[0-9a-z]{1,13}$/.test(name);

/** @param {string} name @returns {Tally | null} */
function readTally(name) {
  const tally = parseOrNull(storage.read(`practice/${name}`));
  return isName(name) && isTally(tally) ? tally : null;
}

/** Every tally, by its name. */
export function tallies() {
  const names = storage.keys().map((key) => key.match(/^practice\/(.+)/)?.[1] ?? "");
  return Object.fromEntries(
    names.sort().flatMap((name) => {
      const tally = readTally(name);
      return tally ? [[name, tally]] : [];
    }),
  );
}

/**
 * Count a result, in place of the one that it `replaced` if a box was won again in fewer words.
 * @param {string} game @param {Result} result @param {Result | null} replaced
 */
export function countPractice(game, result, replaced) {
  const browser = storage.read(OWN_NAME) ?? Math.floor(Math.random() * 2 ** 48).toString(36);
  storage.write(OWN_NAME, browser);
  const tally = readTally(`${game}/${browser}`) ?? { played: 0, hinted: 0, wins: {} };
  /** @param {Result} one @param {number} times */
  const add = ({ won, score, hints }, times) => {
    tally.played = Math.max(0, tally.played + times);
    if (won) tally.wins[score] = Math.max(0, (tally.wins[score] ?? 0) + times);
    if (won && hints) tally.hinted = Math.max(0, tally.hinted + times);
  };
  if (replaced) add(replaced, -1);
  add(result, 1);
  storage.write(`practice/${game}/${browser}`, JSON.stringify({ ...tally, version: VERSION }));
}

/**
 * A game's tallies added up. `wins` has each score with how often it won.
 * @param {string} game
 */
export function practiceStatistics(game) {
  const own = Object.entries(tallies()).flatMap(([name, tally]) =>
    name.startsWith(`${game}/`) ? [tally] : [],
  );
  return {
    played: own.reduce((sum, { played }) => sum + played, 0),
    hinted: own.reduce((sum, { hinted }) => sum + hinted, 0),
    wins: own.flatMap(({ wins }) => Object.entries(wins).map((entry) => entry.map(Number))),
  };
}

/**
 * Keep a tally from an export if it is further on than ours. Gives the games that it adds.
 * @param {string} name @param {Unchecked} tally
 * @returns {["practised" | "damaged" | "unsaved", number]}
 */
export function importTally(name, tally) {
  if (!isName(name) || !isTally(tally)) return ["damaged", 1];
  const { version, played, hinted, wins } = tally;
  const gain = played - (readTally(name)?.played ?? 0);
  if (gain <= 0) return ["practised", 0];
  const isKept = storage.store(
    `practice/${name}`,
    JSON.stringify({ version, played, hinted, wins }),
  );
  return [isKept ? "practised" : "unsaved", gain];
}
