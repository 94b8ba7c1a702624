// A box to order, to the standard of the daily ones.

import { Problem } from "../../shared/checks.js";
import { message } from "../../shared/messages.js";
import { Random } from "../random.js";
import { isForPractice } from "../supply.js";
import { firstOf, partnersIn } from "./answers.js";
import { Designer } from "./designer.js";
import { finished, gradeOf, shuffled } from "./puzzle.js";
import { usualLength } from "./rating.js";
import { Shape } from "./shape.js";

/** @import { Stock } from "../stock.js" */
/** @import { Partners } from "./answers.js" */

const DAILY_SHAPE = "4x3";
const TRIES = 150; // at a box, for each kind of partner
const DRAWS = 400; // at an answer, for each try
const RIVALS_FOR_HARD = 8;
const PLACING_EFFORT = 500;

/**
 * `avoid` has answers, each with its words sorted and joined by spaces.
 * @param {Stock} stock
 * @param {{
 *   shape: string, seed: number, difficulty?: string, avoid?: string[], children?: boolean,
 * }} order
 */
export async function dealBox(
  stock,
  { shape: name, seed, difficulty, avoid = [], children = false },
) {
  const [shape, random] = [Shape.named(stock, name), new Random(seed)];
  const designer = new Designer(stock, { own: [], shape, copies: 0, children }, random);
  const stale = new Set(avoid.flatMap((answer) => answer.split(" ")));

  /** @param {Partners} partners */
  function* answers(partners) {
    for (let draws = 0; draws < DRAWS && partners.words.length; draws++) {
      const opening = random.choice(partners.words);
      const chain =
        !stale.has(opening) &&
        partners.complete([opening], usualLength(shape) - 1, shape.spots, random, stale);
      if (chain && (name !== DAILY_SHAPE || isForPractice(new Set(chain.join(""))))) yield chain;
    }
  }

  for (const partners of partnersIn(stock, children)) {
    for (let tries = 0; tries < TRIES; tries++) {
      const rivals = firstOf(answers(partners), difficulty === "hard" ? RIVALS_FOR_HARD : 1);
      const [chain] = rivals.sort((a, b) => partners.rarity(b) - partners.rarity(a));
      if (!chain) break;
      const [layout] = designer.layouts(chain, { left: PLACING_EFFORT });
      if (
        !layout ||
        (difficulty && gradeOf(designer, layout, difficulty).difficulty !== difficulty)
      )
        continue;
      const document = await finished(designer, shuffled(designer, layout), chain);
      if (document.play.shortest?.words !== 1) return document;
    }
  }
  throw new Problem(message("no-box-dealt"));
}
