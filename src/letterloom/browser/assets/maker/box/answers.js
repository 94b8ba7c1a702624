// The first step in making a box: its answer. A seed gives the answers that it gives in
// letterloom/box/_making/answers.py, which has the reasons.

import { GAP, Partners, partnersIn } from "./partners.js";
import { usualLength } from "./rating.js";

/** @import { Random } from "../random.js" */
/** @import { Stock } from "../stock.js" */
/** @import { Wish } from "./maker.js" */

/**
 * @typedef {object} Draft
 * @property {string[]} answer
 * @property {string} path A different character for each spot that the answer visits.
 * @property {Map<string, string>} standIns The letters that some of those are copies of.
 */

const FIRST_STAND_IN = 0xe000; // characters for private use

export class Answers {
  #seen = new Set();

  /** @param {Stock} stock @param {Required<Wish>} wish @param {Random} dice */
  constructor(stock, wish, dice) {
    this.stock = stock;
    this.policy = stock.boxPolicy;
    this.wish = wish;
    this.dice = dice;
    this.rivals = wish.difficulty === "hard" ? this.policy.rivals.for_hard : 1;
  }

  /** Best first: fewer words, then the setter's own in the lead, then the kind of partner. */
  *rounds() {
    const { include, shape, children, mostWords, partnersFor, ownMustLead } = this.wish;
    const [own, usual] = [include.length, usualLength(shape)];
    const most = mostWords || (shape.isClassic && !own ? usual : 2 * own + 2 + shape.spots / 3);
    const use = partnersFor || (own ? "beside_own_words" : "alone");
    for (let length = Math.max(own, usual - Number(own > 0)); length <= most; length++) {
      for (const leads of own && !ownMustLead ? [true, false] : [true]) {
        const kinds = partnersIn(this.stock, children, use);
        for (const partners of length > own ? kinds : [new Partners(this.stock, [])]) {
          yield this.#round(length, leads, partners);
        }
      }
    }
  }

  /** @param {number} length @param {boolean} leads @param {Partners} partners */
  *#round(length, leads, partners) {
    const { include, shape, repeats } = this.wish;
    const { around_words: least, from_nothing: most } = this.policy.tries;
    const affordable = Math.max(least, Math.floor(most / Math.max(1, length - 1) ** 3));
    const tries = Math.min(least * (include.length ? 1 : partners.words.length), affordable);
    for (let attempt = 0; attempt < tries; attempt++) {
      const given = include.length
        ? include
        : [this.#pick(partners.words, this.rivals, [], partners)];
      const unneeded = Math.floor((attempt * (this.policy.copies.most_unneeded + 1)) / tries);
      const copies = repeats ? this.#fewestCopies(given) + unneeded : 0;
      const words = given.includes(GAP) ? [] : withGaps(given, length, leads, this.dice);
      if (words.length !== length || !this.#complete(words, shape.spots - copies, partners))
        continue;
      const draft = this.#draft(words, copies);
      if (!draft || this.#seen.has(draft.path)) continue;
      this.#seen.add(draft.path);
      yield draft;
    }
  }

  /** @param {string[]} words @param {number} letters @param {Partners} partners */
  #complete(words, letters, partners) {
    const { rivals, least_choice: leastChoice } = this.policy;
    const forLink = Math.max(this.rivals, rivals.for_each_letter_past_ten * (letters - 10));
    for (let gap; (gap = words.indexOf(GAP)) >= 0;) {
      const fitting = partners.fitting(words, letters);
      if (!this.wish.include.length && this.dice.below(leastChoice) >= fitting.length) return false;
      const isLink = words.lastIndexOf(GAP) > gap;
      words[gap] = this.#pick(fitting, isLink ? forLink : this.rivals, words, partners);
      if (words[gap] === GAP) return false;
    }
    return new Set(words.join("")).size === letters;
  }

  /** @param {string[]} among @param {number} rivals @param {string[]} beside @param {Partners} partners */
  #pick(among, rivals, beside, partners) {
    const had = beside.join("");
    /** @param {string} word */
    const rarity = (word) =>
      partners.rarity([...new Set(word)].filter((one) => !had.includes(one)));
    const drawn = Array.from({ length: among.length && rivals }, () => this.dice.choice(among));
    const free = drawn.filter((word) => !this.wish.avoid.has(word) && !beside.includes(word));
    return free.reduce((best, word) => (rarity(word) > rarity(best) ? word : best), free[0] ?? GAP);
  }

  /** @param {string[]} given */
  #fewestCopies(given) {
    const { spots } = this.wish.shape;
    const { spots_for_each: spotsForEach, most_different_letters: most } = this.policy.copies;
    const doubles = new Set(given.flatMap((word) => word.match(/(.)\1/gu) ?? []));
    const askedFor = this.wish.include.length ? 0 : Math.floor(spots / spotsForEach);
    return Math.max(doubles.size, askedFor, spots - Math.max(most, new Set(given.join("")).size));
  }

  /** @param {string[]} answer @param {number} copies @returns {Draft | undefined} */
  #draft(answer, copies) {
    const { include, shape, minLength, longestPartner } = this.wish;
    const added = answer.filter((word) => !include.includes(word)).map((word) => [...word]);
    if (added.some(({ length }) => length < minLength || length > longestPartner)) return;
    if (added.some((letters) => new Set(letters).size >= shape.spots)) return;
    const letters = answer.map((word, n) => [...word].slice(n && 1).join("")).join("");
    const { path, standIns } = withStandIns(letters, copies, this.dice);
    const beforeLast = path.slice(0, 1 - [...answer[answer.length - 1]].length);
    if (new Set(beforeLast).size < shape.spots && new Set(path).size === shape.spots) {
      return { answer, path: path.join(""), standIns };
    }
  }
}

/** @param {string[]} given @param {number} length @param {boolean} leads @param {Random} dice */
function withGaps(given, length, leads, dice) {
  const left = leads ? [...given] : dice.shuffled(given);
  const words = left.splice(0, 1);
  while (left.length) {
    const end = [...words[words.length - 1]].pop() ?? "";
    const follower = left.findIndex((word) => word.startsWith(end));
    if (follower < 0) words.push(GAP);
    words.push(...left.splice(Math.max(0, follower), 1));
  }
  while (words.length < length) {
    words.splice(words.length - dice.below(words.length + Number(!leads)), 0, GAP);
  }
  return words;
}

/** @param {string} letters @param {number} copies @param {Random} dice */
function withStandIns(letters, copies, dice) {
  const standIns = new Map();
  /** @param {string} letter */
  function standInFor(letter) {
    const standIn = String.fromCodePoint(FIRST_STAND_IN + standIns.size);
    standIns.set(standIn, letter);
    return standIn;
  }
  for (const [letter] of new Set(letters.match(/(.)\1/gu))) {
    letters = letters.replaceAll(letter + letter, letter + standInFor(letter));
  }
  const path = [...letters];
  const again = [...path.keys()].filter((n) => path.indexOf(path[n]) < n && !standIns.has(path[n]));
  while (again.length && standIns.size < copies) {
    const [step] = again.splice(dice.below(again.length), 1);
    path[step] = standInFor(path[step]);
  }
  return { path, standIns };
}
