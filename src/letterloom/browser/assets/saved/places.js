// Where each game is kept. A puzzle has one record, however the player comes to it: under its day
// if it is a day's, and otherwise under its fingerprint.

import { isObject, isText, shaped } from "../shared/checks.js";
import { isDay } from "../shared/dates.js";
import { merge } from "./merge.js";
import { movesIn, readRecord, writeRecord } from "./records.js";
import * as storage from "./storage.js";

const isStoredGame = shaped({ puzzle: isText, progress: isObject });

/** One puzzle's place in storage. */
export class Place {
  #dayKey;

  /** @param {string} game @param {string | null} day @param {string} puzzle A fingerprint. */
  constructor(game, day, puzzle) {
    this.game = game;
    this.puzzle = puzzle;
    this.ownKey = `${game}/shared-${puzzle}`;
    this.#dayKey = day && `${game}/${day}`;
  }

  /** The record of the puzzle that the day had before this one, if the player met that. */
  get former() {
    const record = this.#dayKey && readRecord(this.#dayKey);
    return record && record.puzzle !== this.puzzle ? record : null;
  }

  /** A day that has its result is not given to another puzzle. */
  get #key() {
    if (!this.#dayKey && !readRecord(this.ownKey)) this.#dayKey = this.#findDay();
    return this.#dayKey && !this.former?.result ? this.#dayKey : this.ownKey;
  }

  #findDay() {
    /** @param {string} key */
    const isOurs = (key) =>
      isDay(key.replace(`${this.game}/`, "")) && readRecord(key)?.puzzle === this.puzzle;
    return storage.keys().sort().findLast(isOurs) ?? null;
  }

  read() {
    const [first, ...others] = [...new Set([this.#key, this.ownKey])]
      .map(readRecord)
      .flatMap((record) => (record?.puzzle === this.puzzle ? [record] : []));
    return first ? others.reduce(merge, first) : null;
  }

  /**
   * Whether the record will outlast this page.
   * @param {GameRecord} record
   */
  write(record, keep = writeRecord) {
    const [key, { former }] = [this.#key, this];
    if (key === this.ownKey) return keep(key, record);
    // The day's earlier puzzle may still be played, in another tab or from a challenge.
    if (former && (movesIn(former.progress) || former.progress.peeked)) {
      const place = new Place(this.game, null, former.puzzle);
      const held = readRecord(place.ownKey);
      keep(place.ownKey, held ? merge(former, held) : former);
    }
    const isKept = keep(key, record);
    if (isKept && readRecord(this.ownKey)) storage.remove(this.ownKey);
    return isKept;
  }

  /**
   * Merge a copy from elsewhere into the game that is here.
   * @param {GameRecord} copy
   */
  take(copy, keep = writeRecord) {
    const held = this.read();
    const record = held ? merge(held, copy) : copy;
    if (held && JSON.stringify(record) === JSON.stringify(merge(held, held))) return "kept";
    if (!this.write(record, keep)) return "unsaved";
    return held ? "advanced" : "added";
  }
}

/**
 * Each game in a record, with its place. Earlier releases kept a day's other puzzles in its record.
 * @param {string} key @param {GameRecord} record @returns {[Place, GameRecord][]}
 */
export function gamesIn(key, { aside, replay, ...record }) {
  const [game, name] = key.split("/");
  const isOwn = isStoredGame(replay) && replay?.puzzle === record.puzzle;
  const others = [aside, !isOwn && replay].flat().filter(isStoredGame);
  /** @param {Unchecked} other @returns {[Place, GameRecord]} */
  const apart = ({ puzzle, progress }) => [new Place(game, null, puzzle), { puzzle, progress }];
  const own = { ...record, replay: isOwn ? replay : null };
  return [[new Place(game, isDay(name) ? name : null, record.puzzle), own], ...others.map(apart)];
}

/** Give a record of its own to each game that an earlier release kept by its kind, or aside. */
export function upgradeRecords() {
  for (const key of storage.keys()) {
    const record = /^(box|square)\//.test(key) && readRecord(key);
    if (!record) continue;
    const [[place, own], ...others] = gamesIn(key, record);
    if (others.map(([place, other]) => place.take(other)).includes("unsaved")) continue;
    if (others.length) writeRecord(key, own);
    if (!key.includes("/practice-")) continue;
    // This copy is the one that was played first, and it may have been sent.
    const first = { ...own, tallied: own.result ?? null, isSent: true };
    const copy = place.read();
    if (place.write(copy ? merge(first, copy) : first)) storage.remove(key);
  }
}
