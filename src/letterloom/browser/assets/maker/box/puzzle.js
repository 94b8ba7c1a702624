// Finishing a box: what a page needs to play it, and what its setter should know.

import { isWithinReach } from "../../games/box/ask-solver.js";
import { readBox } from "../../games/box/puzzle.js";
import { sizeOf } from "../../games/box/rules.js";
import { Adviser } from "../../solver/adviser.js";
import { loadLexicon } from "../../solver/questions.js";
import { rate } from "./rating.js";
import { playable, solutions } from "./solutions.js";

/** @import { BoxMaker } from "./maker.js" */

const SHUFFLES = 20;
const COUNTING_EFFORT = 6_000_000;
const MOST_SHOWN = 20;

/**
 * The grade of a layout. Like Python's, it leaves blocked words out.
 * @param {BoxMaker} maker @param {string[]} layout @param {string} [wanted]
 */
export function gradeOf(maker, layout, wanted) {
  const { stock, wish } = maker;
  const words = maker.familiarWords(layout);
  const unblocked = words.filter((word) => !stock.entries.get(word)?.marks.has("blocked"));
  return rate(playable(layout, wish.shape, unblocked), wish.shape, wanted);
}

/**
 * The play document of a layout with its answer, and with the best answers if they can be proven.
 * @param {BoxMaker} maker @param {string[]} layout @param {string[]} solution
 * @param {Partial<BoxFile>} file What else the puzzle has.
 * @returns {Promise<BoxDocument>}
 */
export async function finished(maker, layout, solution, file = {}) {
  const { stock, wish } = maker;
  const { difficulty, par, isExact } = gradeOf(maker, layout);
  const unlisted = [...wish.include, ...wish.allow].filter((word) => !stock.entries.has(word));
  const { play, ...board } = wish.shape.document(layout);
  const isGraded = isExact && !board.repeats && solution.length && !file.dictionary;
  const document = {
    ...board,
    language: stock.language,
    min_length: wish.minLength === 3 ? undefined : wish.minLength,
    par: Math.max(par, solution.length + 1),
    solution,
    extra_words: unlisted.length ? [...new Set(unlisted)] : undefined,
    ...file,
    play: { ...play, difficulty: isGraded ? difficulty : undefined },
  };
  const puzzle = readBox(document);
  if (!isWithinReach(puzzle.box)) return document;
  const adviser = new Adviser(await loadLexicon(), puzzle, { played: [] });
  const { finishes, rarer, withheld } = adviser.solve({ played: [], best: "words", top: 1 });
  const shortest =
    withheld ?? rarer ?? (finishes[0] && { ...sizeOf(finishes[0]), chain: finishes[0] });
  const { familiar } = adviser.review({ played: [] });
  /** @param {Best | null} best */
  const proven = (best) => (best ? { ...best, proven: true } : undefined);
  const bests = { shortest: proven(shortest), shortest_familiar: proven(familiar) };
  return { ...document, play: { ...document.play, ...bests } };
}

/**
 * The other solutions of as many words or fewer, in familiar words and the setter's own: their
 * `count`, and the shortest that are fit to be `shown`. Null if they are too many to count.
 * @param {BoxMaker} maker @param {string[]} layout @param {string[]} solution
 */
export function shortcutsOf(maker, layout, solution) {
  const { stock, wish } = maker;
  const words = playable(layout, wish.shape, maker.familiarWords(layout));
  const effort = { left: COUNTING_EFFORT };
  const found = solutions(words, wish.shape, solution.length, effort);
  if (effort.left <= 0) return null;
  const others = found.filter((chain) => String(chain) !== String(solution));
  /** @param {string} word */
  const isFit = (word) => {
    const marks = stock.entries.get(word)?.marks;
    const suits = !marks?.has("withheld") && (!wish.children || marks?.has("children"));
    return suits || wish.include.includes(word);
  };
  const shown = others
    .filter((chain) => chain.every(isFit))
    .sort((a, b) => a.length - b.length || a.join("").length - b.join("").length);
  return { count: others.length, shown: shown.slice(0, MOST_SHOWN) };
}

/**
 * The same game, shuffled so that the answer cannot be read off, nor anything rude along a side.
 * @param {BoxMaker} maker @param {string[]} layout
 */
export function shuffled({ stock, wish: { shape }, random }, layout) {
  if (shape.isCube) return layout;
  /** @param {string[]} side */
  const readings = (side) =>
    side.flatMap((_, start) => side.map((_, end) => side.slice(start, end + 1).join("")));
  /** @param {string[]} side */
  const isRude = (side) =>
    [side, [...side].reverse()].flatMap(readings).some((text) => stock.offensive.has(text));
  const sides = shape.sides.map((spots) => {
    let side = spots.map((spot) => layout[spot]);
    for (let n = 0; n < SHUFFLES && (!n || isRude(side)); n++) side = random.shuffled(side);
    return side;
  });
  const mixed = random.shuffled(sides);
  return sides.flatMap(
    ({ length }) =>
      mixed.splice(
        mixed.findIndex((one) => one.length === length),
        1,
      )[0],
  );
}
