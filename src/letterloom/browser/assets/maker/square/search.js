// The search for a board: redraw one group at a time, and keep the change if it costs no more.
// square/_making/search.py is the same search, and gives the same board for the same dice.

import { EDITS } from "../../games/square/edits.js";
import { least, sortedBy, sum, upTo } from "./lists.js";
import { wordsOf } from "./rules.js";
import { remembered } from "./supply.js";

/**
 * @import { Random } from "../random.js"
 * @import { Clue, Supply, Way } from "./supply.js"
 *
 * @typedef {object} Aim
 * @property {string[]} around The words that must be hidden.
 * @property {string[]} require Those that must be on the board.
 * @property {string} secret What the clues' new letters must spell.
 * @property {number[]} traps The least and most clues that also fit another hidden word.
 * @property {boolean} mayCount Whether counting letters may give a group away.
 * @property {boolean} mayRun
 * @property {boolean} mayFallShort Whether letters of the secret may be missing.
 * @property {boolean} isBrief Whether to give up after one walk.
 * @property {Set<string>} resting Words that were hidden too lately.
 *
 * @typedef {Group & {
 *   ways: Way[], letters: string[], cost: number, hasRun: boolean, shown: bigint, exposed: bigint,
 *   fitting: Set<string>,
 * }} Drawn Of the places that its clues have `shown`, all but one clue has the `exposed`.
 */

/** @param {bigint} bits @returns {number} */
const bitCount = (bits) => (bits ? 1 + bitCount(bits & (bits - 1n)) : 0);

/** @template T @param {T[]} items @param {T} item */
const timesIn = (items, item) => items.filter((one) => one === item).length;

export class Search {
  /** @type {Map<string, string[]>} */
  #homes = new Map();
  /** @type {string[]} */
  #hideable = [];

  /** @param {Supply} supply @param {Aim} aim @param {Random} dice */
  constructor(supply, aim, dice) {
    this.supply = supply;
    this.aim = aim;
    this.dice = dice;
    this.policy = supply.stock.squarePolicy;
    this.size = supply.rules.size;
    this.edits = supply.edits.slice(1);
    this.wanted = [...new Set([...aim.around, ...aim.require])];
    const givable = [...aim.secret].filter((letter) => supply.givers.has(letter));
    this.secret = sortedBy(givable, (letter) => [supply.givers.get(letter)?.size ?? 0]);
    this.cluesOf = remembered((hidden) => {
      const { plain, loose, words } = supply.cluesOf(hidden);
      const required = aim.require
        .filter((word) => !plain.some((clue) => clue.word === word))
        .flatMap((word) => supply.clue(hidden, word, true) ?? []);
      const fitting = new Set([...words, ...required.map(({ word }) => word)]);
      return { plain: [...plain, ...required], loose, fitting };
    });
  }

  /**
   * The cheapest board with no fault and no flaw, of each stretch of a walk that has one. A walk
   * ends with the cheapest that is left, which may have a flaw: a giveaway or a run.
   * @param {(groups: Group[]) => boolean} mayDeal @returns {Generator<Drawn[]>}
   */
  *boards(mayDeal) {
    const [{ size, dice }, { around }, pace] = [this, this.aim, this.policy.search];
    for (const word of [...this.aim.require, ...around]) this.#homes.set(word, this.#homesOf(word));
    if ([...this.#homes.values()].some(({ length }) => !length)) return;
    this.#hideable = [...this.supply.hideable.keys()];
    const isLastChance = this.aim.mayFallShort && this.secret.length;
    const walks = this.aim.isBrief ? 1 : pace[isLastChance ? "walks_to_spell" : "walks"];
    for (let walk = 0; walk < walks && this.#hideable.length; walk++) {
      /** @type {Drawn[][]} */
      let [groups, best] = [[], []];
      for (const place of upTo(size))
        groups.push(this.#drawn(around[place] ?? this.#hidden(groups), groups));
      let [cost, lowest, isFlawed] = [Infinity, Infinity, true];
      for (let step = 0; step < pace.most_steps; step++) {
        if (!isFlawed && step >= pace.first_steps && step % pace.steps === 0) {
          yield best;
          [cost, lowest, best, isFlawed] = [Infinity, Infinity, [], true];
        }
        const place = dice.below(size);
        const others = groups.filter((_, at) => at !== place);
        const keeps = place < around.length || dice.below(10) < pace.keep;
        const drawn = this.#drawn(keeps ? groups[place].hidden : this.#hidden(others), others);
        const tried = groups.map((group, at) => (at === place ? drawn : group));
        const [faults, flaws, rest] = this.#costs(tried);
        if (faults + flaws + rest > cost + dice.below(pace.heat)) continue;
        [groups, cost] = [tried, faults + flaws + rest];
        if (!faults && cost < lowest && mayDeal(tried))
          [best, lowest, isFlawed] = [tried, cost, flaws > 0];
      }
      if (best.length) yield best;
    }
  }

  /**
   * Of its faults, which rule a board out; of its giveaways and runs; and of all else.
   * @param {Drawn[]} groups
   */
  #costs(groups) {
    const [{ size, edits, supply, aim }, { costs }] = [this, this.policy];
    const [words, ways] = [[...new Set(wordsOf(groups))], groups.flatMap((group) => group.ways)];
    /** @param {Drawn} one @param {Drawn} other */
    const takesFrom = (one, other) => other.clues.some((clue) => one.fitting.has(clue));
    let [shared, trades] = [0, 0];
    groups.forEach((group, place) => {
      for (const other of groups.slice(0, place)) {
        shared += bitCount(supply.placesOf(group.hidden) & supply.placesOf(other.hidden));
        trades += Number(takesFrom(group, other) && takesFrom(other, group));
      }
    });
    const traps = groups.map(
      ({ fitting, clues }) => words.filter((word) => fitting.has(word)).length - clues.length,
    );
    const lured = traps.filter((count) => count > 0).length;
    const isCrowded = groups.some((group) => new Set(group.ways).size < size);
    const lacking = this.lacking(groups).length;
    const faults = [
      aim.mayFallShort ? 0 : lacking,
      size + size * size - words.length,
      this.wanted.filter((word) => !words.includes(word)).length,
      edits.filter((edit) => !ways.includes(edit)).length,
      supply.rules.shared_letters ? 0 : shared,
      Number(Boolean(supply.rules.any_index) && !edits.length && !isCrowded),
    ];
    const flaws = [
      aim.mayFallShort ? costs.missing_letter * lacking : 0,
      costs.run * groups.filter(({ hasRun }) => hasRun).length,
      aim.mayCount ? 0 : costs.giveaway * bitCount(giveaways(groups)),
    ];
    const rest = [
      ...groups.map(({ cost }) => cost),
      costs.trade * trades + costs.shared_letter * shared,
      costs.missing_trap * Math.max(0, aim.traps[0] - lured),
      costs.spare_trap * (sum(traps) - Math.min(lured, aim.traps[1])),
    ];
    return [costs.fault * sum(faults), sum(flaws), sum(rest)];
  }

  /**
   * The secret's letters that these groups do not give, scarcest first.
   * @param {Drawn[]} groups
   */
  lacking(groups) {
    const lacking = [...this.secret];
    for (const letter of lacking.length ? groups.flatMap(({ letters }) => letters) : [])
      if (lacking.includes(letter)) lacking.splice(lacking.indexOf(letter), 1);
    return lacking;
  }

  /**
   * The hidden words whose group can have a wanted word, which may be the word itself.
   * @param {string} word
   */
  #homesOf(word) {
    const { around, require } = this.aim;
    const own = [...around, ...require].filter(
      (one) => [...one].length === this.size && (one === word || this.supply.clue(one, word, true)),
    );
    const hosts = around.includes(word) ? [word] : [...own, ...this.supply.hostsOf(word, true)];
    return hosts.filter((hidden) => {
      const { clues, hasRun } = this.#drawn(hidden, []);
      return clues.length === this.size && (this.aim.mayRun || !hasRun);
    });
  }

  /**
   * A word that takes a missing word or letter, or a clue of another group; or else any.
   * @param {Drawn[]} others
   */
  #hidden(others) {
    const [{ dice, supply, aim }, { costs, drawing, search }] = [this, this.policy];
    const present = wordsOf(others);
    const missing = aim.require.filter((word) => !present.includes(word));
    const lacking = this.lacking(others);
    /** @type {string[]} */
    let options = [];
    if (missing.length) {
      options = this.#homes.get(dice.choice(missing)) ?? [];
    } else if (lacking.length && dice.below(10) < search.spell) {
      options = [...(supply.givers.get(dice.choice(lacking)) ?? [])];
    } else if (others.length && dice.below(10) < search.bridge) {
      const { clues } = dice.choice(others);
      if (clues.length) options = supply.hostsOf(dice.choice(clues), false);
    }
    const count = drawing.rivals + drawing.rivals_a_letter * Math.min(lacking.length, this.size);
    const ofLacking = [...new Set(lacking)].map((letter) => supply.givers.get(letter));
    const rivals = upTo(count).map(() => dice.choice(options.length ? options : this.#hideable));
    return least(rivals, (word) => [
      (supply.hideable.get(word) ?? costs.worn_out) +
        costs.fault * (Number(aim.resting.has(word)) + Number(present.includes(word))) -
        drawing.letter * Math.min(ofLacking.filter((some) => some?.has(word)).length, this.size),
    ]);
  }

  /**
   * Required words, the rule's edits, the secret's letters, and then the cheapest with no run.
   * @param {string} hidden @param {Drawn[]} others @returns {Drawn}
   */
  #drawn(hidden, others) {
    const [{ size, dice }, { luck, help, loose_clues }] = [this, this.policy.drawing];
    const [taken, { plain, loose }] = [wordsOf(others), this.cluesOf(hidden)];
    const uncovered = this.aim.mayCount ? 0n : giveaways(others);
    const sample = upTo(loose.length && loose_clues).map(() => dice.choice(loose));
    const ranked = sortedBy(
      [...plain, ...sample].filter(({ word }) => !taken.includes(word)),
      ({ word, places }) => [
        this.#costOf(word) - dice.below(luck) - (uncovered & places ? help : 0),
      ],
    );
    const firsts = [
      ...ranked.filter(({ word }) => this.wanted.includes(word)),
      ...this.edits.flatMap((edit) => ranked.find(({ way }) => way === edit) ?? []),
    ];
    for (const letter of this.lacking(others)) {
      const giver = ranked.find((clue) => clue.letter === letter && !firsts.includes(clue));
      if (giver) firsts.push(giver);
    }
    /** @type {Clue[]} */
    const chosen = [];
    for (const most of this.supply.rules.any_index ? [Math.max(1, size - 2), size] : [1]) {
      for (const clue of [...firsts, ...ranked]) {
        if (chosen.length === size) break;
        const room = typeof clue.way === "string" && EDITS[clue.way].isOnce ? 1 : most;
        const alike = chosen.filter(({ way }) => way === clue.way);
        if (alike.length < room && !alike.some(({ word }) => word === clue.word)) chosen.push(clue);
      }
    }
    return this.#group(hidden, chosen);
  }

  /** @param {string} hidden @param {Clue[]} chosen @returns {Drawn} */
  #group(hidden, chosen) {
    const { costs } = this.policy;
    const [clues, ways] = [chosen.map(({ word }) => word), chosen.map(({ way }) => way)];
    let [shown, inAll, exposed] = [0n, -1n, 0n];
    for (const { places } of chosen) {
      exposed = (exposed & places) | (inAll & ~places);
      [shown, inAll] = [shown | places, inAll & places];
    }
    const cost = sum([
      ...[hidden, hidden, ...clues].map((word) => this.#costOf(word)),
      this.supply.missingEdit * this.edits.filter((edit) => !ways.includes(edit)).length,
      costs.same_index * (ways.length - new Set(ways).size),
      this.aim.resting.has(hidden) ? costs.fault : 0,
    ]);
    const hasRun = upTo(this.size).some((index) => timesIn(ways, index) >= this.size - 1);
    const { fitting } = this.cluesOf(hidden);
    const letters = chosen.flatMap(({ letter }) => letter ?? []);
    return { hidden, clues, ways, letters, cost, hasRun, shown, exposed: exposed & shown, fitting };
  }

  /** @param {string} word */
  #costOf(word) {
    return this.wanted.includes(word) ? 0 : this.supply.flawOf(word);
  }
}

/**
 * The places that are exposed in one group, and shown in no other.
 * @param {Drawn[]} groups
 */
function giveaways(groups) {
  let [once, twice, exposed] = [0n, 0n, 0n];
  for (const group of groups) {
    twice |= once & group.shown;
    [once, exposed] = [once | group.shown, exposed | group.exposed];
  }
  return exposed & ~twice;
}
