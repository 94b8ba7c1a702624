// Boxes for the pages: from a setter's words, for each word of a list, to order, or from a file.

import { Problem, isWord } from "../../shared/checks.js";
import { message } from "../../shared/messages.js";
import { capitals } from "../../shared/text.js";
import { isForPractice } from "../supply.js";
import { BoxMaker } from "./maker.js";
import { obstacle } from "./obstacles.js";
import { fits } from "./placing.js";
import { finished, gradeOf, shortcutsOf, shuffled } from "./puzzle.js";
import { MOST_SPOTS, Shape } from "./shape.js";

/** @import { Stock } from "../stock.js" */
/** @import { Draft } from "./answers.js" */

/**
 * @typedef {object} BoxOrder
 * @property {string[]} words
 * @property {string} shape
 * @property {number} seed
 * @property {boolean} [repeats]
 * @property {string[]} [allow]
 * @property {number} [minLength]
 * @property {boolean} [children]
 *
 * @typedef {Pick<BoxOrder, "words" | "shape" | "repeats">} Offer
 * @typedef {{ reason: string, offers: Offer[] }} Refusal
 *
 * @typedef {object} Design
 * @property {BoxDocument} document
 * @property {string[]} added The words that complete the answer.
 * @property {string[][]} partners Others that would.
 * @property {boolean} [isUnchecked] Nothing says that the added words are pleasant.
 * @property {ReturnType<typeof shortcutsOf>} shortcuts
 */

const USUAL_MINIMUM = 3; // letters in a word
const CLASSIC_SPOTS = 12;
const DECIDING_EFFORT = 200_000;
const OFFERING_EFFORT = 5_000; // an offer is a courtesy, not worth a long wait
const OFFERING_SEED = 0;
const ANSWERS_RATED = 450;

/** @param {Stock} stock @param {BoxOrder} given @returns {Promise<Design | Refusal>} */
export async function makeBox(stock, given) {
  const wish = wishOf(stock, given);
  const { include, shape, repeats } = wish;
  const isPossible = fits(include, shape, repeats, { left: DECIDING_EFFORT });
  // An offer was tried with its own seed, and must give a box whichever one it is taken up with.
  for (const seed of isPossible ? [given.seed, OFFERING_SEED] : []) {
    const maker = new BoxMaker(stock, wish, seed);
    const finalists = maker.finalists();
    if (finalists.length) return designed(maker, finalists);
  }
  const reason =
    isPossible === false
      ? obstacle(include, shape, repeats)
      : message(isPossible ? "no-box-answer" : "no-box-undecided", { count: include.length });
  return { reason, offers: offers(stock, { ...given, words: include }) };
}

/**
 * A box for each word and a partner, on another shape where it must be, and the words `left` out.
 * @param {Stock} stock @param {BoxOrder} given
 */
export async function makeBoxes(stock, given) {
  const documents = [];
  const left = [];
  const avoid = new Set(given.words.map((word) => stock.spelt(word)));
  for (const [place, word] of given.words.entries()) {
    try {
      const order = { ...given, words: [word], seed: given.seed + place };
      const { document, added } = await withPartner(stock, order, avoid);
      documents.push(document);
      for (const partner of added) avoid.add(partner);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      left.push({ word, reason: error.message });
    }
  }
  return { documents, left, isUnchecked: !stock.hasPleasantWords };
}

/** @param {Stock} stock @param {BoxOrder} order @param {Set<string>} avoid */
async function withPartner(stock, order, avoid) {
  const own = wishOf(stock, order);
  const repeats = /(.)\1/u.test(own.include[0]);
  for (const wish of wishesForAClass(stock, own)) {
    const maker = new BoxMaker(stock, { ...own, ...wish, repeats, avoid }, order.seed);
    const finalists = maker.finalists();
    const design = finalists.length && (await designed(maker, finalists));
    if (design && design.added.length && design.document.play.shortest?.words !== 1) return design;
  }
  throw new Problem(message("no-box-answer", { count: 1 }));
}

/**
 * Best first: the shape asked for, the pupil's word in the lead, the partner, then the box.
 * A form starts with the classic shape, so that one was not asked for.
 * @param {Stock} stock @param {{ shape: Shape, children?: boolean }} order
 */
export function* wishesForAClass(stock, { shape: asked, children }) {
  const policy = stock.boxPolicy.class_sets[children ? "children" : "others"];
  /** @param {string[]} names */
  const named = (names) => names.map((name) => Shape.named(stock, name));
  const larger = named(stock.boxPolicy.shapes).filter(({ spots }) => spots > CLASSIC_SPOTS);
  for (const shapes of [asked.isClassic ? [] : [asked], named(policy.shapes), larger]) {
    for (const ownMustLead of [true, false]) {
      for (const [partnersFor, longest] of policy.partners) {
        for (const shape of shapes) {
          const more = Math.max(0, Math.floor((3 * (shape.spots - CLASSIC_SPOTS)) / 4));
          yield { shape, ownMustLead, partnersFor, longestPartner: longest + more, mostWords: 2 };
        }
      }
    }
  }
}

/**
 * A box to order. `avoid` has answers, each with its words sorted and joined by spaces.
 * @param {Stock} stock
 * @param {{
 *   shape: string, seed: number, difficulty?: string, avoid?: string[], children?: boolean,
 * }} order
 */
export async function dealBox(stock, { shape: name, seed, difficulty, avoid = [], children }) {
  const [shape, stale] = [Shape.named(stock, name), new Set(avoid.join(" ").split(" "))];
  const maker = new BoxMaker(stock, { shape, difficulty, children, avoid: stale }, seed);
  let patience = ANSWERS_RATED;
  for (const drafts of maker.rounds()) {
    for (const draft of drafts) {
      if (shape.isClassic && !isForPractice(new Set(draft.path))) continue;
      if (!patience--) throw new Problem(message("no-box-dealt"));
      const [layout] = maker.layouts(draft, 1);
      if (!layout) continue;
      if (difficulty && gradeOf(maker, layout, difficulty).difficulty !== difficulty) continue;
      const document = await finished(maker, shuffled(maker, layout), draft.answer);
      if (document.play.shortest?.words !== 1) return document;
    }
  }
  throw new Problem(message("no-box-dealt"));
}

/**
 * A box as its file has it, with a letter for each spot of the `shape`.
 * @param {Stock} stock @param {{ file: BoxFile, letters: string[], shape: string }} order
 * @returns {Promise<Design>}
 */
export async function openBox(stock, { file, letters, shape }) {
  const { solution = [], extra_words: allow = [], min_length: minLength = 3 } = file;
  const wish = { include: solution, shape: shapeNamed(stock, shape), allow, minLength };
  const maker = new BoxMaker(stock, wish);
  const isJudged = solution.length && !file.dictionary;
  return {
    document: await finished(maker, letters, solution, file),
    added: [],
    partners: [],
    shortcuts: isJudged ? shortcutsOf(maker, letters, solution) : null,
  };
}

/** @param {Stock} stock @param {string} name */
function shapeNamed(stock, name) {
  const shape = Shape.named(stock, name);
  if (shape.spots <= MOST_SPOTS) return shape;
  throw new Problem(message("make-too-large", { letters: MOST_SPOTS }));
}

/**
 * A name such as JO lets words of two letters count, unless the setter wants longer ones than usual.
 * @param {Stock} stock @param {BoxOrder} order
 */
function wishOf(stock, { minLength = USUAL_MINIMUM, repeats = false, children, ...order }) {
  const hasShort = order.words.some((word) => [...stock.spelt(word)].length < minLength);
  const letters = hasShort && minLength === USUAL_MINIMUM ? 2 : minLength;
  /** @param {string} typed */
  const clean = (typed) => {
    const word = stock.spelt(typed);
    if (!isWord(word)) throw new Problem(message("make-not-a-word", { word: capitals(typed) }));
    if ([...word].length >= letters) return word;
    throw new Problem(message("make-too-short", { word: capitals(word), letters }));
  };
  return {
    shape: shapeNamed(stock, order.shape),
    repeats,
    children,
    minLength: letters,
    include: [...new Set(order.words.map(clean))],
    allow: (order.allow ?? []).map(clean),
  };
}

/** @param {BoxMaker} maker @param {Draft[]} finalists @returns {Promise<Design>} */
async function designed(maker, finalists) {
  const { chain, layout: sorted } = maker.best(finalists);
  const layout = shuffled(maker, sorted);
  /** @param {string[]} one */
  const addedTo = (one) => one.filter((word) => !maker.wish.include.includes(word));
  const added = addedTo(chain);
  return {
    document: await finished(maker, layout, chain),
    added,
    partners: finalists
      .map(({ answer }) => addedTo(answer))
      .filter((one) => `${one}` !== `${added}`),
    isUnchecked: added.length > 0 && !maker.stock.hasPleasantWords,
    shortcuts: shortcutsOf(maker, layout, chain),
  };
}

/**
 * Changes that are known to give a box: repeats, another shape, or a word less.
 * @param {Stock} stock @param {BoxOrder} order @returns {Offer[]}
 */
function offers(stock, order) {
  const { words, shape, repeats } = order;
  /** @param {Offer} offer */
  function works(offer) {
    const wish = wishOf(stock, { ...order, ...offer });
    const isPossible = fits(wish.include, wish.shape, wish.repeats, { left: OFFERING_EFFORT });
    return isPossible && new BoxMaker(stock, wish, OFFERING_SEED).finalists(1).length > 0;
  }
  /** @type {string[]} */
  const shapes = stock.boxPolicy.shapes;
  /** @param {boolean | undefined} repeats */
  const onAnother = (repeats) =>
    shapes
      .filter((other) => other !== shape && other.includes("x"))
      .map((other) => ({ words, shape: other, repeats }))
      .find(works);
  const repeating = repeats ? undefined : [{ words, shape, repeats: true }].find(works);
  const reshaped = onAnother(repeats) ?? (repeats || repeating ? undefined : onAnother(true));
  const fewer = words.map((word) => ({
    words: words.filter((one) => one !== word),
    shape,
    repeats,
  }));
  const shortened = words.length > 1 ? fewer.reverse().find(works) : undefined;
  return [repeating, reshaped, shortened].filter((offer) => offer !== undefined);
}
