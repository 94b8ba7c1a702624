// The kinds of practice game. A kind is one option of each of its game's choices.

import { variantOf } from "../games/square/variants.js";
import { message } from "../shared/messages.js";
import { difficultyName } from "../shared/text.js";

/** @type {Record<string, string>} */
const SHAPES = {
  "4x3": "classic",
  "3x4": "triangle",
  "5x2": "pentagon",
  "6x2": "hexagon",
  "cube-edges": "cube",
};

/** @type {Record<string, Omit<SquareRules, "size">>} */
const RULES = {
  "every-position": {},
  "any-position": { any_index: true },
  doubles: { any_index: true, two_changes: true },
  swaps: { any_index: true, transpose: true },
  "add-drop": { add_drop: true, any_index: true },
};

/**
 * @typedef {{ name: string, options: string[], usual: string, label(option: string): string }} Menu
 * @type {Record<Game["name"], Menu[]>}
 */
export const CHOICES = {
  box: [
    {
      name: "shape",
      options: Object.keys(SHAPES),
      usual: "4x3",
      label: (shape) => message("practice-shape", { shape: SHAPES[shape] }),
    },
    {
      name: "difficulty",
      options: ["easy", "medium", "hard"],
      usual: "medium",
      label: difficultyName,
    },
  ],
  square: [
    {
      name: "size",
      options: ["3", "4", "5"],
      usual: "4",
      label: (size) => message("practice-size", { size }),
    },
    {
      name: "rule",
      options: Object.keys(RULES),
      usual: "every-position",
      label: (rule) => variantOf({ size: 4, ...RULES[rule] }).name,
    },
  ],
};

/**
 * The kind that an address asks for, with the usual option for any that is not on offer.
 * @param {Game} game @param {string[]} wanted
 */
export const kindNear = (game, wanted) =>
  CHOICES[game.name].map(({ options, usual }, place) =>
    options.includes(wanted[place]) ? wanted[place] : usual,
  );

/** @param {string[]} kind */
export const boxOrder = ([shape, difficulty]) => ({ shape, difficulty });

/** @param {string[]} kind */
export const squareOrder = ([size, rule]) => ({ rules: { size: Number(size), ...RULES[rule] } });
