// The rule that stands above a board, with its example.

import { hasPlayed, readRecord } from "../../saved/records.js";
import * as storage from "../../saved/storage.js";
import { html, spoken } from "../../shared/dom.js";
import { message } from "../../shared/messages.js";
import { capitals } from "../../shared/text.js";
import { markedLetters } from "./band.js";
import { exampleFor, originOf } from "./example.js";
import { variantOf } from "./variants.js";

/** @param {number} size */
const sizeKey = (size) => `met-square-size/${size}`;

/** @param {SquarePuzzle} puzzle */
export function ruleCard(puzzle) {
  const [news, example] = [novelty(puzzle), exampleFor(puzzle)];
  const goal = message("square-groups-to-find", { size: puzzle.size });
  return html(
    "div",
    { class: "rule" },
    html(
      "p",
      {},
      news && [html("strong", {}, news), " "],
      `${goal} ${variantOf(puzzle.rules).rule}`,
      puzzle.secret && ` ${message("square-secret-rule")}`,
    ),
    example && exampleLine(example),
  );
}

/**
 * The rule or size that a player of other squares has never met.
 * @param {SquarePuzzle} puzzle
 */
function novelty({ rules, size }) {
  const { name, taughtKey } = variantOf(rules);
  if (!hasPlayed("square")) return null;
  if (!storage.read(taughtKey)) return message("square-rule-new", { name });
  // Earlier releases noted no sizes, and nor does an import, but their games show them.
  const isMet =
    storage.read(sizeKey(size)) ||
    storage
      .keys()
      .some(
        (key) => key.startsWith("square/") && readRecord(key)?.progress.order?.length === size ** 2,
      );
  return !isMet && message("square-size-new", { size });
}

/** @param {SquarePuzzle} puzzle */
export function noteMet({ rules, size }) {
  for (const key of [variantOf(rules).taughtKey, sizeKey(size)]) storage.write(key, "1");
}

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
