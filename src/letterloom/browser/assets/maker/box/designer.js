// A box around given words: first an answer that has them, and then the layout for its letters.

import { firstOf, partnersIn } from "./answers.js";
import { layouts } from "./placing.js";
import { Shape, numbersIn } from "./shape.js";
import { playable, solutions } from "./solutions.js";

/** @import { Random } from "../random.js" */
/** @import { Effort } from "./placing.js" */
/** @import { Stock } from "../stock.js" */

/**
 * @typedef {object} Brief
 * @property {string[]} own The words that the answer must have.
 * @property {Shape} shape
 * @property {number} copies How many spots repeat a letter.
 * @property {string[]} [allow] Further words that count.
 * @property {number} [minLength]
 * @property {boolean} [children]
 * @property {Set<string>} [avoid] Words not to add.
 */

const TRIES = 60; // at an answer, for each number of words and kind of partner
const PLACING_EFFORT = 3_000;
const MOST_LAYOUTS = 2_000; // more than any two words have on the classic box
const MOST_LAYOUTS_WITH_COPIES = 200; // which are dearer to find
const SHORTLIST = 3;
const COUNTING_EFFORT = 400_000;
const LONGEST_COMPARED = 3; // words; longer solutions are too many to count

export class Designer {
  /** @param {Stock} stock @param {Brief} brief @param {Random} random */
  constructor(stock, brief, random) {
    this.stock = stock;
    this.brief = { allow: [], minLength: 3, children: false, avoid: new Set(), ...brief };
    this.random = random;
  }

  /**
   * Different answers that fit, all with as few and as good added words as could be found.
   * @returns {Generator<string[]>}
   */
  *answers() {
    const { own, shape, copies, children, avoid, minLength } = this.brief;
    const tried = new Set();
    for (let extra = 0; extra <= own.length + shape.spots / 3; extra++) {
      for (const partners of partnersIn(this.stock, children, true)) {
        let isFound = false;
        for (let attempt = 0; attempt < TRIES; attempt++) {
          const order = attempt < TRIES / 3 ? own : this.random.shuffled(own);
          const chain = partners.complete(order, extra, shape.spots - copies, this.random, avoid);
          if (!chain || tried.has(String(chain))) continue;
          tried.add(String(chain));
          if (chain.some((word) => [...word].length < minLength)) continue;
          if (this.layouts(chain, { left: PLACING_EFFORT }).next().done) continue;
          isFound = true;
          yield chain;
        }
        if (isFound) return;
      }
    }
  }

  /**
   * The layouts that a chain solves with its last word, and not before.
   * @param {string[]} chain @param {Effort} effort @returns {Generator<string[]>}
   */
  *layouts(chain, effort) {
    const { shape, copies } = this.brief;
    const traversed = chain.map((word, n) => [...word].slice(n && 1).join("")).join("");
    /** @param {string[]} layout */
    const isSolved = (layout) =>
      solutions(playable(layout, shape, chain), shape, chain.length, { left: Infinity }).some(
        (found) => String(found) === String(chain),
      );
    if (!copies && new Set(chain.slice(0, -1).join("")).size === shape.spots) return;
    for (const layout of layouts([traversed], shape, copies, effort, this.random)) {
      if (!copies || (!layout.includes("") && isSolved(layout))) yield layout;
    }
  }

  /**
   * The layout on which a chain has the `fewest` rivals. They are counted on the layouts with the
   * fewest pairs of words that have every letter, and then the fewest words.
   * @param {string[]} chain
   */
  bestLayout(chain) {
    const { shape, copies } = this.brief;
    const most = copies ? MOST_LAYOUTS_WITH_COPIES : MOST_LAYOUTS;
    const possible = firstOf(this.layouts(chain, { left: 20 * most }), most);
    const words = this.familiarWords(possible[0]);
    const judged = plainestFirst(possible, shape, words)
      .slice(0, SHORTLIST)
      .map((layout) => {
        const [own, effort] = [playable(layout, shape, words), { left: COUNTING_EFFORT }];
        const { length } = solutions(own, shape, Math.min(chain.length, LONGEST_COMPARED), effort);
        return { layout, fewest: effort.left > 0 ? length : COUNTING_EFFORT + own.length };
      });
    return judged.sort((a, b) => a.fewest - b.fewest)[0];
  }

  /**
   * The words that a player may think of and that have only these letters.
   * @param {string[]} letters
   */
  familiarWords(letters) {
    const { stock } = this;
    const { own, allow, minLength } = this.brief;
    const lines = stock.prepared("familiar", () =>
      stock.select(({ level }) => level <= stock.familiar).join("\n"),
    );
    const pattern = new RegExp(`^[${letters.join("")}]{${minLength},}$`, "gmu");
    return [
      ...new Set(
        [lines, [...own, ...allow].join("\n")].flatMap((text) => text.match(pattern) ?? []),
      ),
    ];
  }
}

/**
 * A word is out on a layout if two of its letters cannot follow each other there.
 * @param {string[][]} layouts All of the same letters. @param {Shape} shape @param {string[]} words
 */
function plainestFirst(layouts, { follows }, words) {
  const letters = [...new Set(layouts[0])];
  const spelt = words.map((word) => [...word].map((letter) => letters.indexOf(letter)));
  const open = Shape.polygon(letters.map(() => 1));
  const numbers = new Map(words.map((word, number) => [word, number]));
  const pairs = solutions(playable(letters, open, words), open, 2, { left: Infinity }).map(
    (chain) => chain.map((word) => Number(numbers.get(word))),
  );
  const plays = new Uint8Array(words.length);
  const judged = layouts.map((layout) => {
    const onward = letters.map(() => 0);
    const numbered = layout.map((letter) => letters.indexOf(letter));
    numbered.forEach((letter, spot) => {
      for (const next of numbersIn(follows[spot])) onward[letter] |= 1 << numbered[next];
    });
    let [playing, rivals] = [0, 0];
    spelt.forEach((word, number) => {
      let place = 1;
      while (place < word.length && (onward[word[place - 1]] >> word[place]) & 1) place++;
      playing += plays[number] = Number(place === word.length);
    });
    for (const pair of pairs) rivals += plays[pair[0]] & plays[pair[pair.length - 1]];
    return { layout, rivals, playing };
  });
  judged.sort((a, b) => a.rivals - b.rivals || a.playing - b.playing);
  return judged.map(({ layout }) => layout);
}
