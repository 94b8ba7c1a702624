// How hard a box is. This mirrors letterloom/box/_play/rating.py, and is tested against it.

import { numbersIn } from "./shape.js";
import { solutions } from "./solutions.js";

/** @import { Shape } from "./shape.js" */
/** @import { Playable } from "./solutions.js" */

const WEIGHTS = [8.327, -0.423, -0.018, 0.673];
const HARDER_FROM = [4.58, 5.29];
const DIFFICULTIES = ["easy", "medium", "hard"];
const [CLASSIC_SPOTS, CLASSIC_FOLLOWERS] = [12, 9];
const HIGHEST_PAR = 6;
const MOST_COUNTED = 2000;
const AWKWARD_SHARE = 0.08;

/**
 * How many words a short solution has: two on the classic box.
 * @param {Shape} shape
 */
export const usualLength = ({ spots }) => Math.max(2, Math.ceil(spots / 6));

/**
 * The grade of a box that has a familiar solution, from its `familiar` words. It is a guess on a
 * box larger than the classic one, whose short solutions are taken to be plenty. So it is on one
 * that cannot be as hard as `wanted` whatever their number, since counting them takes the time.
 * @param {Playable[]} familiar @param {Shape} shape @param {string} [wanted]
 */
export function rate(familiar, shape, wanted) {
  const { spots, follows } = shape;
  const uses = follows.map(() => 0);
  const tracings = familiar.flatMap((one) => one.tracings);
  for (const { visits } of tracings) for (const spot of numbersIn(visits)) uses[spot]++;
  const few = AWKWARD_SHARE * Math.min(1, CLASSIC_SPOTS / spots) * tracings.length;
  const awkward = uses.filter((count) => count <= few).length;
  const scale = (CLASSIC_FOLLOWERS * spots) / follows.flatMap(numbersIn).length;
  /** @param {number} short */
  function gradeWith(short, isExact = false) {
    const terms = [
      1,
      log(Math.min(familiar.length * scale ** 3, 2000)),
      log(short),
      Math.min((awkward * CLASSIC_SPOTS) / spots, 6),
    ];
    const score = Number(terms.reduce((sum, term, n) => sum + WEIGHTS[n] * term, 0).toFixed(2));
    return {
      score,
      isExact,
      difficulty: DIFFICULTIES[HARDER_FROM.filter((step) => score >= step).length],
      par: Math.round((Math.min(score, HIGHEST_PAR) * spots) / CLASSIC_SPOTS),
    };
  }
  const isOpen = !wanted || [0, MOST_COUNTED].some((n) => gradeWith(n).difficulty === wanted);
  if (spots > CLASSIC_SPOTS || !isOpen) return gradeWith(MOST_COUNTED);
  const lean = { most: MOST_COUNTED, isLean: true };
  const short = solutions(familiar, shape, 1 + usualLength(shape), { left: Infinity }, lean);
  return gradeWith(short.length, true);
}

/** @param {number} number */
const log = (number) => Number(Math.log2(1 + number).toFixed(3));
