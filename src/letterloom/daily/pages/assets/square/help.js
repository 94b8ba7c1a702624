import { html } from "../dom.js";
import { band } from "./band.js";
import { MISTAKES } from "./game.js";

const EXAMPLE = { groups: [{ hidden: "cart", clues: ["dart", "curt", "cast", "card"] }] };

export const squareHelp = (puzzle) => [
  html("p", {}, "What do DART, CURT, CAST and CARD share? Each is one letter away from CART."),
  html("ul", { class: "bands", style: { "--size": 4 } }, band(EXAMPLE, 0)),
  html(
    "p",
    {},
    `The board mixes ${puzzle.size} groups like that, and their hidden words are not on it. `,
    `Select ${puzzle.size} words and submit them. The game ends at ${MISTAKES} mistakes.`,
  ),
  html("p", {}, html("strong", {}, `This board: ${puzzle.variant}. `), puzzle.description),
  html(
    "p",
    { class: "quiet keys" },
    "Arrow keys move, Space selects, and Enter submits a full selection.",
  ),
];
