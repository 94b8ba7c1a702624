// The practice game of one kind: its puzzle, what came before it, and the making of the next.

import { askMaker } from "../maker/ask.js";
import { SavedGame } from "../saved/game.js";
import { movesIn } from "../saved/records.js";
import * as storage from "../saved/storage.js";
import { isCount, isObject, isText, listOf, parseOrNull, shaped } from "../shared/checks.js";
import { boxOrder, squareOrder } from "./kinds.js";

/** @typedef {{ version: number, number: number, file: Unchecked, recent: string[] }} Deal */

const VERSION = 1;
const REMEMBERED = 200;

const isDeal = shaped({
  version: (version) => version === VERSION,
  number: isCount,
  file: isObject,
  recent: listOf(isText, REMEMBERED),
});

/**
 * Deals that are being made ahead, by key, each with the number of the one that it follows.
 * @type {Map<string, { after: number, deal: Promise<Deal> }>}
 */
const ahead = new Map();

/** @param {Unchecked} file @returns {string} */
const answerOf = ({ solution, groups }) =>
  [...(solution ?? groups.map((/** @type {Group} */ { hidden }) => hidden))].sort().join(" ");

/** @param {Unchecked} file @returns {string[]} */
const shownIn = (file) =>
  [
    answerOf(file).split(" "),
    file.layout,
    file.play?.shortest?.chain,
    file.play?.shortest_familiar?.chain,
  ].flatMap((words) => words ?? []);

/** Each kind keeps one game, so storage grows only with those that are sent to a friend. */
export class Dealer {
  /** @param {Game} game @param {string[]} kind */
  constructor(game, kind) {
    this.game = game;
    this.kind = kind;
    this.address = `#practice/${game.name}/${kind.join("/")}`;
    this.key = `deal/${game.name}/${kind.join("-")}`;
  }

  get current() {
    return this.#read(this.key);
  }

  /** @param {string} key @returns {Deal | null} */
  #read(key) {
    const deal = parseOrNull(storage.read(key));
    try {
      return isDeal(deal) && this.game.read(deal.file) ? deal : null;
    } catch {
      return null; // a damaged puzzle is as good as none
    }
  }

  /** How the current game stands. One that is over is "replaying" until its replay is too. */
  get status() {
    if (!this.current) return "over";
    const saved = this.#savedGameOf(this.current);
    const { result, main, replay } = saved.read();
    if (!result) return movesIn(main) ? "started" : "new";
    return this.game.name === "box" && replay && !saved.referee.resultOf(replay)
      ? "replaying"
      : "over";
  }

  /** @param {Deal} deal */
  #savedGameOf({ file }) {
    const puzzle = this.game.read(file);
    return new SavedGame(this.game.name, null, puzzle, this.game.referee(puzzle));
  }

  /** Start on the next puzzle, and keep it, so that even a later visit need not wait for it. */
  prepare() {
    const { number: after = 0, recent = [] } = this.current ?? {};
    const kept = this.#read(`${this.key}/next`);
    const held = ahead.get(this.key);
    if (held?.after === after) return held.deal;
    const deal =
      kept?.number === after + 1 ? this.#vetted(kept, recent) : this.#make(after + 1, recent);
    ahead.set(this.key, { after, deal });
    deal.then(
      (made) => storage.store(`${this.key}/next`, JSON.stringify(made)),
      () => ahead.delete(this.key),
    );
    return deal;
  }

  /** Put a new game in the place of the current one, unless another tab does so first. */
  async deal() {
    const next = await this.prepare();
    const { current } = this;
    ahead.delete(this.key);
    if (current && current.number >= next.number) return current;
    storage.write(this.key, JSON.stringify(next));
    if (current) this.#savedGameOf(current).discard();
    return next;
  }

  /**
   * The site may have banned a word since a deal was made. If it cannot be asked, play goes on.
   * @param {Deal} deal @param {string[]} recent
   */
  async #vetted(deal, recent) {
    const isStale = await askMaker("withholds", shownIn(deal.file)).catch(() => false);
    return isStale ? this.#make(deal.number, recent) : deal;
  }

  /**
   * When the list has nothing fresh, the older half of the `recent` answers may come again.
   * @param {number} number @param {string[]} recent @returns {Promise<Deal>}
   */
  async #make(number, recent) {
    await askMaker("about"); // so that a failure to load is not taken for a lack of puzzles
    const lot = { seed: Math.floor(Math.random() * 2 ** 32), avoid: recent };
    /** @type {Unchecked} */
    let made;
    try {
      made = await (this.game.name === "box"
        ? askMaker("dealBox", { ...boxOrder(this.kind), ...lot })
        : askMaker("dealSquare", { ...squareOrder(this.kind), ...lot }));
    } catch (error) {
      if (!recent.length) throw error;
      return this.#make(number, recent.slice(Math.ceil(recent.length / 2)));
    }
    const file = { ...made, play: { ...made.play, words: undefined } }; // the site's list counts
    const answers = [...recent, answerOf(file)].slice(-REMEMBERED);
    return { version: VERSION, number, file, recent: answers };
  }
}
