// The rule that stands above a board, with its example.

import * as storage from "../../saved/storage.js";
import { html, spoken } from "../../shared/dom.js";
import { message } from "../../shared/messages.js";
import { capitals } from "../../shared/text.js";
import { markedLetters } from "./band.js";
import { exampleFor, originOf } from "./example.js";
import { variantOf } from "./variants.js";

const LAST_PLAYED = "last-square-rule";

/**
 * The rule is flagged as new if the last board that the player guessed on had another.
 * @param {SquarePuzzle} puzzle
 */
export function ruleCard(puzzle) {
  const { id, name, rule } = variantOf(puzzle.rules);
  const last = storage.read(LAST_PLAYED);
  const isNew = last && last !== id;
  const example = exampleFor(puzzle);
  return html(
    "div",
    { class: "rule" },
    html("p", {}, isNew && [html("strong", {}, message("square-rule-new", { name })), " "], rule),
    example && exampleLine(example),
  );
}

/** @param {SquarePuzzle} puzzle */
export const notePlayed = ({ rules }) => storage.write(LAST_PLAYED, variantOf(rules).id);

/** @param {Group} example */
function exampleLine(example) {
  const { hidden, clues } = example;
  const marked = clues.map((clue) =>
    html("span", {}, markedLetters({ groups: [example] }, 0, clue)),
  );
  return html(
    "p",
    {},
    html(
      "span",
      { class: "example", style: { "--size": clues.length }, "aria-hidden": "true" },
      html("i", {}, message("square-example")),
      `${capitals(hidden)} ${document.dir === "rtl" ? "←" : "→"}`,
      marked,
    ),
    spoken(message("square-example-aloud", { origin: originOf(example) })),
  );
}
