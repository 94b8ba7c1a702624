// The pages' palette, made from three colours of a host's page and kept legible whatever they are.

import { isCount, listOf } from "../shared/checks.js";

/** @typedef {number[]} Colour Red, green and blue, from 0 to 255. */

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
const THREADS = [
  [201, 73, 44],
  [29, 127, 123],
  [74, 86, 181],
  [162, 109, 5],
  [154, 63, 143],
];
// Contrasts, as the Web Content Accessibility Guidelines define and ask for them.
const [DRAWING, TEXT, MAIN_TEXT] = [3, 4.5, 7];

/** @param {Unchecked} value */
const isColour = (value) =>
  listOf(isCount)(value) && value.length === 3 && Math.max(...value) <= 255;

/** @param {Unchecked} given */
export function takeColours(given) {
  if (![given?.paper, given?.ink, given?.accent].every(isColour)) return;
  const { style } = document.documentElement;
  style.colorScheme = clearestOn(given.paper) === WHITE ? "dark" : "light";
  for (const [name, colour] of Object.entries(palette(given))) {
    style.setProperty(`--${name}`, `rgb(${colour.join(" ")})`);
  }
}

/**
 * @param {{ paper: Colour, ink: Colour, accent: Colour }} host
 * @returns {Record<string, Colour>}
 */
export function palette({ paper, ink, accent }) {
  const clearest = clearestOn(paper);
  /** A tint of the paper, which on a middling one must lean away from the text. */
  const tint = (/** @type {number} */ share) => {
    const towards = mixed(paper, clearest, share);
    if (contrast(towards, clearest) >= MAIN_TEXT) return towards;
    return mixed(paper, clearest === BLACK ? WHITE : BLACK, 2 * share);
  };
  const grounds = { paper, card: tint(0.03), sunken: tint(0.1) };
  /** The colour, only as much darker or lighter as it takes. */
  const legible = (/** @type {Colour} */ colour, /** @type {number} */ least) =>
    Array.from({ length: 20 }, (_, step) => mixed(colour, clearest, step / 20)).find((shade) =>
      Object.values(grounds).every((ground) => contrast(shade, ground) >= least),
    ) ?? clearest;
  const text = legible(ink, MAIN_TEXT);
  return {
    ...grounds,
    ink: text,
    quiet: legible(mixed(text, paper, 0.35), TEXT),
    wood: legible(mixed(text, paper, 0.6), DRAWING),
    line: mixed(paper, text, 0.22),
    accent: legible(accent, TEXT),
    "on-accent": paper,
    ...Object.fromEntries(THREADS.map((thread, n) => [`thread-${n}`, legible(thread, DRAWING)])),
  };
}

/** @param {Colour} paper */
const clearestOn = (paper) => (contrast(paper, BLACK) > contrast(paper, WHITE) ? BLACK : WHITE);

/** @param {Colour} from @param {Colour} to @param {number} share */
const mixed = (from, to, share) => from.map((part, n) => Math.round(part + (to[n] - part) * share));

/** @param {Colour[]} pair */
function contrast(...pair) {
  const levels = pair.map((colour) => luminance(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** @param {Colour} colour */
function luminance(colour) {
  const [red, green, blue] = colour
    .map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
