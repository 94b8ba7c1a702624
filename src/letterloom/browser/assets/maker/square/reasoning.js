// A solver that reasons as a person does, for grades and hints, as in square/_play/reasoning.py.

import { Grouper } from "./groups.js";
import { least, sum, upTo } from "./lists.js";
import { cluesOf, wordsOf } from "./rules.js";
import { UNKNOWN } from "./words.js";

/**
 * @import { Words } from "./words.js"
 * @typedef {[bigint, Omit<Deduction, "group">]} Lead A group, and why it is the right one.
 */

export const DIFFICULTIES = ["easy", "medium", "hard"];
const POINTS = { leftover: 0, tally: 0, pairs: 1, forced: 3, elimination: 4, trial: 4 };
const TECHNIQUES = /** @type {(keyof POINTS)[]} */ (Object.keys(POINTS));
const RARITY = [20, 35, 35, 50, 50]; // a word adds one for each of these levels that it is above

/** Works through a fair board. What it says is true of the clues that are left. */
export class Reasoner {
  #left = 0n;
  /** @type {bigint[]} */
  #possible = [];
  /** @type {Grouper | undefined} */
  #familiar;
  /** @type {bigint[][]} For each clue, those that are one change from it, and two. */
  #apart;

  /** @param {Group[]} groups @param {SquareRules} rules @param {Words} words */
  constructor(groups, rules, words) {
    this.groups = groups;
    this.rules = rules;
    this.words = words;
    this.grouper = new Grouper(cluesOf(groups).sort(), rules);
    this.answers = groups.map(({ clues }) => this.grouper.mask(clues));
    const { clues } = this.grouper;
    this.#apart = clues.map((clue) => {
      const apart = clues.map((other) => distance([...clue], [...other], rules));
      return [1, 2].map((count) => this.grouper.mask(clues.filter((_, at) => apart[at] === count)));
    });
  }

  get isFair() {
    return this.grouper.groupings(2).length === 1;
  }

  /** The difficulty, and the groups in the order that they are easiest to find. */
  grade() {
    const steps = [];
    for (let solved = 0; steps.length < this.groups.length;) {
      const step = this.#easiest(solved);
      steps.push(step);
      solved |= 1 << step.why.group;
    }
    const hardest = Math.max(...steps.map(({ technique }) => POINTS[technique]));
    const isNarrow = 2 * steps[0].openings <= this.groups.length;
    const points =
      hardest + Number(isNarrow) + Number(Boolean(this.rules.two_changes)) + this.#rarityPoints();
    return {
      difficulty: DIFFICULTIES[Math.min(points >> 1, 2)],
      groups: steps.map(({ why }) => this.groups[why.group]),
    };
  }

  /** The next step for each set of solved groups, which is read as the bits of its index. */
  hints() {
    return upTo(2 ** this.groups.length - 1).map((solved) => this.#easiest(solved).why);
  }

  #rarityPoints() {
    const levels = this.#levels(this.groups);
    if (Math.min(...levels) === UNKNOWN) return 0; // a list with no levels
    const rarity = sum(levels.map((level) => RARITY.filter((bar) => level > bar).length));
    return Math.min(3, Math.floor((2 * rarity) / levels.length));
  }

  /** @param {Group[]} groups */
  #levels(groups) {
    return wordsOf(groups).map((word) => this.words.level(word));
  }

  /** @param {number} solved */
  #easiest(solved) {
    this.#left = union(this.answers.filter((_, place) => !((solved >> place) & 1)));
    this.#possible = this.grouper.groups.filter((group) => !(group & ~this.#left));
    for (const technique of TECHNIQUES) {
      const leads = [...this[technique]()];
      if (!leads.length) continue;
      const [best, why] = least(leads, ([mask]) => {
        const group = this.groups[this.answers.indexOf(mask)];
        return [sum(this.#levels([group])), group.hidden];
      });
      const openings = new Set(leads.map(([mask]) => mask)).size;
      return { technique, openings, why: { group: this.answers.indexOf(best), ...why } };
    }
    throw new Error("a trial always has a lead");
  }

  /** @returns {Generator<Lead>} */
  *leftover() {
    if (this.answers.includes(this.#left)) yield [this.#left, { kind: "leftover" }];
  }

  /**
   * A letter seen once for each clue of a group but one. It counts if it leads aright.
   * @returns {Generator<Lead>}
   */
  *tally() {
    const { size, add_drop } = this.rules;
    for (const index of upTo(add_drop ? 0 : size)) {
      /** @type {Map<string, string[]>} */
      const holders = new Map();
      for (const clue of this.#clues) {
        const letter = [...clue][index];
        holders.set(letter, [...(holders.get(letter) ?? []), clue]);
      }
      const short = [...holders].filter(([, clues]) => clues.length === size - 1);
      const kind = short.length === 1 ? "tally" : "tally-of-letter";
      for (const [letter, clues] of short) {
        const [group, other] = this.#holding(clues);
        if (!other && this.answers.includes(group))
          yield [group, { kind, letter, position: index + 1 }];
      }
    }
  }

  /**
   * Clues of one group are two changes apart, and this clue is that close to no others.
   * @returns {Generator<Lead>}
   */
  *pairs() {
    const { any_index, add_drop } = this.rules;
    for (const clue of this.#clues) {
      const [one, two] = this.#apart[this.grouper.clues.indexOf(clue)].map(
        (near) => near & this.#left,
      );
      const group = this.grouper.mask([clue]) | two | (any_index ? one : 0n);
      const strict = one ? "two-apart" : "likest";
      const loose = add_drop ? "within-two-edits" : "within-two";
      if (this.answers.includes(group)) yield [group, { kind: any_index ? loose : strict, clue }];
    }
  }

  /** @returns {Generator<Lead>} */
  *forced() {
    for (const [clue, group] of this.#withOneGroup(this.#possible))
      yield [group, { kind: "only-group", clue }];
  }

  /**
   * Rule out the groups that would leave some clue with none.
   * @returns {Generator<Lead>}
   */
  *elimination() {
    const survivors = this.#possible.filter((group) => !this.#strandedBy(group));
    for (const [clue, group] of this.#withOneGroup(survivors)) {
      const rival = least(this.#familiarRivals(clue, group), (mask) => [mask]);
      const [stranded] = rival ? this.grouper.members(this.#strandedBy(rival)) : [];
      yield rival
        ? [group, { kind: "stranding", clue, rival: this.grouper.members(rival), stranded }]
        : [group, { kind: "only-familiar", clue }];
    }
  }

  /** @returns {Generator<Lead>} */
  *trial() {
    const clue = least(this.#clues, (one) => [this.#holding([one]).length]);
    const [group] = this.#holding([clue], this.answers);
    const kind = this.#familiarRivals(clue, group).length ? "trial" : "only-familiar";
    yield [group, { kind, clue }];
  }

  get #clues() {
    return this.grouper.members(this.#left);
  }

  /** @param {string[]} clues */
  #holding(clues, groups = this.#possible) {
    const mask = this.grouper.mask(clues);
    return groups.filter((group) => (group & mask) === mask);
  }

  /** @param {bigint[]} groups @returns {[string, bigint][]} */
  #withOneGroup(groups) {
    return this.#clues.flatMap((clue) => {
      const own = this.#holding([clue], groups);
      return own.length === 1 ? [[clue, own[0]]] : [];
    });
  }

  /**
   * The other groups that a player would see for a clue, as they hide a word that people know.
   * @param {string} clue @param {bigint} answer
   */
  #familiarRivals(clue, answer) {
    const { words } = this;
    const { fitting } = (this.#familiar ??= new Grouper(this.grouper.clues, this.rules, {
      alphabet: words.alphabet,
      has: (word) => words.isKnown(word),
    }));
    return this.#holding([clue]).filter((group) => group !== answer && fitting.has(group));
  }

  /** @param {bigint} taken */
  #strandedBy(taken) {
    return this.#left & ~taken & ~union(this.#possible.filter((group) => !(group & taken)));
  }
}

/**
 * The fewest changes that turn one word into another: Levenshtein's, if letters come and go.
 * @param {string[]} word @param {string[]} other @param {SquareRules} rules
 */
function distance(word, other, { add_drop }) {
  if (!add_drop) return word.filter((letter, at) => letter !== other[at]).length;
  let row = upTo(other.length + 1);
  for (const letter of word) {
    const next = [row[0] + 1];
    for (const [at, own] of other.entries())
      next.push(Math.min(next[at] + 1, row[at + 1] + 1, row[at] + Number(own !== letter)));
    row = next;
  }
  return row[other.length];
}

/** @param {bigint[]} masks */
const union = (masks) => masks.reduce((all, mask) => all | mask, 0n);
