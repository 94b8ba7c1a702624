// The one maker of boxes: first an answer, then its layout. Python's is box/_making/maker.py.

import { Random } from "../random.js";
import { Answers } from "./answers.js";
import { layouts } from "./placing.js";
import { Shape, numbersIn } from "./shape.js";
import { playable, solutions } from "./solutions.js";

/** @import { Stock } from "../stock.js" */
/** @import { Draft } from "./answers.js" */

/**
 * @typedef {object} Wish
 * @property {Shape} shape
 * @property {string[]} [include] The words that the answer must have.
 * @property {string[]} [allow] Further words that count.
 * @property {boolean} [repeats]
 * @property {number} [minLength]
 * @property {number} [mostWords]
 * @property {number} [longestPartner]
 * @property {string} [partnersFor] An entry of the policy's `partners`.
 * @property {boolean} [ownMustLead]
 * @property {string} [difficulty]
 * @property {boolean} [children]
 * @property {Set<string>} [avoid] Words not to add.
 */

const USUAL_WISH = {
  include: [],
  allow: [],
  repeats: false,
  minLength: 3,
  mostWords: 0,
  longestPartner: Infinity,
  partnersFor: "",
  ownMustLead: false,
  difficulty: "",
  children: false,
  avoid: new Set(),
};
const MOST_LAYOUTS = 2_000; // more than any two words have on the classic box
const PLACING_EFFORT = 20 * MOST_LAYOUTS;
const SHORTLIST = 3;
const COUNTING_EFFORT = 400_000;
const LONGEST_COMPARED = 3; // words; longer solutions are too many to count

export class BoxMaker {
  /** @param {Stock} stock @param {Wish} wish @param {number} seed */
  constructor(stock, wish, seed = 0) {
    this.stock = stock;
    this.wish = { ...USUAL_WISH, ...wish };
    this.random = new Random(seed);
  }

  /** The different answers of the best round that has any that fit. */
  finalists(most = this.stock.boxPolicy.finalists) {
    /** @type {Map<string, Draft>} */
    const found = new Map();
    for (const drafts of this.rounds()) {
      for (const draft of drafts) {
        if (this.layouts(draft, 1).length) found.set(String(draft.answer), draft);
        if (found.size === most) break;
      }
      if (found.size) break;
    }
    return [...found.values()];
  }

  rounds() {
    return new Answers(this.stock, this.wish, this.random).rounds();
  }

  /**
   * Up to so many layouts that an answer solves. The first is the same however many are asked for.
   * @param {Draft} draft @param {number} most
   */
  layouts({ path, standIns }, most) {
    const found = [];
    for (const layout of layouts([path], this.wish.shape, 0, { left: PLACING_EFFORT })) {
      if (found.push(layout.map((one) => standIns.get(one) ?? one)) === most) break;
    }
    return found;
  }

  /**
   * Of some answers, the one whose best layout has the fewest shortcuts.
   * @param {Draft[]} finalists
   */
  best(finalists) {
    // Few words make few shortcuts, and the first that has none is as good as any.
    const plainest = finalists
      .map((draft) => ({ draft, words: this.familiarWords([...draft.answer.join("")]) }))
      .sort((a, b) => a.words.length - b.words.length);
    const judged = [];
    for (const { draft, words } of plainest.slice(0, this.stock.boxPolicy.finalists_laid_out)) {
      judged.push(this.#bestLayout(draft, words));
      if (judged.some(({ fewest }) => fewest <= 1)) break;
    }
    return judged.sort((a, b) => a.fewest - b.fewest)[0];
  }

  /**
   * The layout on which a chain has the `fewest` rivals. They are counted on the layouts with the
   * fewest pairs of words that have every letter, and then the fewest words.
   * @param {Draft} draft @param {string[]} words
   */
  #bestLayout(draft, words) {
    const [{ shape }, { answer: chain }] = [this.wish, draft];
    const possible = this.layouts(draft, shape.spots > 12 ? MOST_LAYOUTS / 10 : MOST_LAYOUTS);
    const judged = plainestFirst(possible, shape, words)
      .slice(0, SHORTLIST)
      .map((layout) => {
        const [own, effort] = [playable(layout, shape, words), { left: COUNTING_EFFORT }];
        const { length } = solutions(own, shape, Math.min(chain.length, LONGEST_COMPARED), effort);
        return { chain, layout, fewest: effort.left > 0 ? length : COUNTING_EFFORT + own.length };
      });
    return judged.sort((a, b) => a.fewest - b.fewest)[0];
  }

  /**
   * The words that a player may think of and that have only these letters.
   * @param {string[]} letters
   */
  familiarWords(letters) {
    const { stock } = this;
    const { include, allow, minLength } = this.wish;
    const lines = stock.prepared("familiar", () =>
      stock.select(({ level }) => level <= stock.familiar).join("\n"),
    );
    const pattern = new RegExp(`^[${letters.join("")}]{${minLength},}$`, "gmu");
    return [
      ...new Set(
        [lines, [...include, ...allow].join("\n")].flatMap((text) => text.match(pattern) ?? []),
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
