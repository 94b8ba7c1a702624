// The Make page's boxes: from a setter's words, one for each word of a list, or from a file.

import { Problem, isWord } from "../../shared/checks.js";
import { message } from "../../shared/messages.js";
import { capitals } from "../../shared/text.js";
import { Random } from "../random.js";
import { firstOf } from "./answers.js";
import { Designer } from "./designer.js";
import { obstacle } from "./obstacles.js";
import { fewestCopies } from "./placing.js";
import { finished, shortcutsOf, shuffled } from "./puzzle.js";
import { MOST_SPOTS, Shape } from "./shape.js";

/** @import { Stock } from "../stock.js" */

/**
 * @typedef {object} BoxOrder
 * @property {string[]} words
 * @property {string} shape
 * @property {number} seed
 * @property {boolean} [repeats]
 * @property {string[]} [allow]
 * @property {number} [minLength]
 * @property {boolean} [children]
 * @property {Set<string>} [avoid]
 *
 * @typedef {Pick<BoxOrder, "words" | "shape" | "repeats">} Offer
 * @typedef {{ reason: string, offers: Offer[] }} Refusal
 *
 * @typedef {object} Design
 * @property {BoxDocument} document
 * @property {string[]} added The words that complete the answer.
 * @property {string[][]} partners Others that would.
 * @property {ReturnType<typeof shortcutsOf>} shortcuts
 */

const [FINALISTS, JUDGED] = [8, 4];
const USUAL_MINIMUM = 3; // letters in a word
const DECIDING_EFFORT = 200_000;
const OFFERING_EFFORT = 5_000; // an offer is a courtesy, not worth a long wait
const OTHER_SHAPES = "4x3 3x4 6x2 5x3 4x4 6x3 5x4 6x4 5x5 7x4 3x3 5x2 4x2".split(" ");

/** @param {Stock} stock @param {BoxOrder} given @returns {Promise<Design | Refusal>} */
export async function makeBox(stock, given) {
  const order = cleaned(stock, given);
  const { designer, reason } = start(stock, order, DECIDING_EFFORT);
  const design = designer && (await designed(designer));
  return design ?? { reason, offers: offers(stock, order) };
}

/**
 * A box for each word, on another shape or with repeats where it must be, and the words `left` out.
 * @param {Stock} stock @param {BoxOrder} given
 */
export async function makeBoxes(stock, given) {
  const documents = [];
  const left = [];
  const avoid = new Set();
  for (const [place, word] of given.words.entries()) {
    try {
      const order = { ...given, words: [word], seed: given.seed + place, avoid };
      let made = await makeBox(stock, order);
      if ("offers" in made && made.offers.length) {
        made = await makeBox(stock, { ...order, ...made.offers[0] });
      }
      if ("reason" in made) throw new Problem(made.reason);
      documents.push(made.document);
      for (const partner of made.added) avoid.add(partner);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      left.push({ word, reason: error.message });
    }
  }
  return { documents, left };
}

/**
 * A box as its file has it, with a letter for each spot of the `shape`.
 * @param {Stock} stock @param {{ file: BoxFile, letters: string[], shape: string }} order
 * @returns {Promise<Design>}
 */
export async function openBox(stock, { file, letters, shape }) {
  const { solution = [], extra_words: allow = [], min_length: minLength = 3 } = file;
  const brief = { own: solution, shape: shapeNamed(stock, shape), copies: 0, allow, minLength };
  const designer = new Designer(stock, brief, new Random(0));
  const isJudged = solution.length && !file.dictionary;
  return {
    document: await finished(designer, letters, solution, file),
    added: [],
    partners: [],
    shortcuts: isJudged ? shortcutsOf(designer, letters, solution) : null,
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
function cleaned(stock, { minLength = USUAL_MINIMUM, ...order }) {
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
    ...order,
    minLength: letters,
    words: [...new Set(order.words.map(clean))],
    allow: (order.allow ?? []).map(clean),
  };
}

/**
 * A `designer` if the words fit, and the `reason` to give if there is no box.
 * @param {Stock} stock @param {BoxOrder} order @param {number} effort
 */
function start(stock, { words: own, shape: name, repeats = false, seed, ...rest }, effort) {
  const shape = shapeNamed(stock, name);
  const copies = fewestCopies(own, shape, repeats, { left: effort });
  if (copies === undefined) return { reason: message("no-box-undecided") };
  if (copies === null) return { reason: obstacle(own, shape, repeats) };
  const designer = new Designer(stock, { own, shape, copies, ...rest }, new Random(seed));
  return { designer, reason: message("no-box-answer", { count: own.length }) };
}

/**
 * Of some answers, the one whose best layout has the fewest shortcuts.
 * @param {Designer} designer @returns {Promise<Design | undefined>}
 */
async function designed(designer) {
  const finalists = firstOf(designer.answers(), FINALISTS);
  // Few words make few shortcuts, and the first that has none is as good as any.
  const words = new Map(
    finalists.map((one) => [one, designer.familiarWords([...one.join("")]).length]),
  );
  finalists.sort((a, b) => Number(words.get(a)) - Number(words.get(b)));
  let best;
  for (const chain of finalists.slice(0, JUDGED)) {
    const found = designer.bestLayout(chain);
    if (!best || found.fewest < best.fewest) best = { ...found, chain };
    if (best.fewest <= 1) break;
  }
  if (!best) return;
  const { chain } = best;
  const layout = shuffled(designer, best.layout);
  /** @param {string[]} one */
  const addedTo = (one) => one.filter((word) => !designer.brief.own.includes(word));
  const others = finalists.map(addedTo).filter((one) => String(one) !== String(addedTo(chain)));
  return {
    document: await finished(designer, layout, chain),
    added: addedTo(chain),
    partners: others,
    shortcuts: shortcutsOf(designer, layout, chain),
  };
}

/**
 * Changes that are known to give a box: repeats, another shape, or a word less.
 * @param {Stock} stock @param {BoxOrder} order @returns {Offer[]}
 */
function offers(stock, order) {
  const { words, shape, repeats } = order;
  /** @param {Offer} offer */
  const works = (offer) =>
    start(stock, { ...order, ...offer }, OFFERING_EFFORT)
      .designer?.answers()
      .next().done === false;
  /** @param {boolean | undefined} repeats */
  const onAnother = (repeats) =>
    OTHER_SHAPES.filter((other) => other !== shape)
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
