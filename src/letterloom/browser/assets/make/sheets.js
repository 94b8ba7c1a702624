// Puzzles on paper, in the booklet's words. The answers have a page of their own.

import { picture } from "../games/box/answer.js";
import { readBox } from "../games/box/puzzle.js";
import { variantOf } from "../games/square/variants.js";
import { html } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { capitals, joined } from "../shared/text.js";

/** @typedef {(BoxDocument | SquareDocument) & { set_title?: string }} Made */

const BANK_PUZZLES = 4; // whose answers share a box's word bank
const FEWEST_LINES = 4;

/** @param {Made} document @returns {document is BoxDocument} */
export const isBox = (document) => "board" in document;

/** @param {Made} document */
export const answerOf = (document) =>
  isBox(document) ? (document.solution ?? []) : document.groups.map(({ hidden }) => hidden);

/** @param {Made} document */
export const titleOf = (document) =>
  document.title || message(isBox(document) ? "box-title" : "square-title");

/** @param {Made} document In a set, whose title it has unless it came with one. */
export const ownTitle = ({ title, set_title }) => title !== set_title && title;

/**
 * The levels of help. The word bank of a lone box would be just its answer.
 * @param {Made[]} documents
 */
export const helpFor = (documents) =>
  documents.filter(isBox).length === 1 ? ["none", "letters"] : ["none", "letters", "bank"];

/** @param {Made[]} documents @param {string | undefined} title @param {string} help */
export function sheets(documents, title, help) {
  const [boxes, isSet] = [documents.filter(isBox), documents.length > 1];
  const lengths = [...new Set(boxes.map((one) => one.min_length ?? 3))];
  const rules = [
    boxes.length && message("booklet-box-rules", { length: lengths.length > 1 ? 3 : lengths[0] }),
    boxes.length < documents.length && message("booklet-square-rules"),
  ];
  /** @param {Made} document @param {number} place */
  const heading = (document, place) =>
    isSet && html("h3", {}, joined(". ", String(place + 1), ownTitle(document)));
  /** @param {Made} document @param {number} place */
  const puzzle = (document, place) => {
    const nth = boxes.findIndex((one) => one === document);
    const end = Math.min(nth - (nth % BANK_PUZZLES) + BANK_PUZZLES, boxes.length);
    const bank = boxes.slice(0, end).slice(-BANK_PUZZLES).flatMap(answerOf);
    const parts = isBox(document) ? boxParts(document, help, bank) : squareParts(document, help);
    return html("section", { class: "sheet" }, heading(document, place), parts);
  };
  /** @param {Made} document @param {number} place */
  const answer = (document, place) =>
    html("div", { class: "sheet-answer" }, heading(document, place), answerLines(document));
  return [
    html("p", { class: "owner" }, blank(message("booklet-name")), blank(message("booklet-date"))),
    html("h2", {}, title ?? (isSet ? message("booklet-untitled") : titleOf(documents[0]))),
    html(
      "ul",
      {},
      joined("\n", ...rules)
        .split("\n")
        .map((point) => html("li", {}, point)),
    ),
    documents.map(puzzle),
    html("h2", { class: "overleaf" }, message("booklet-answers")),
    boxes.length && html("p", {}, message("booklet-other-answers")),
    documents.map(answer),
  ];
}

/** @param {string} [start] */
const blank = (start) => html("span", { class: "blank" }, start);

/** @param {string} word */
const outline = (word) => [...capitals(word)].map((letter, n) => (n ? "_" : letter)).join(" ");

/** @param {string[]} words */
const bankOf = (words) =>
  html("p", { class: "bank" }, [...new Set(words)].sort().map(capitals).join(", "));

/** @param {BoxDocument} document @param {string} help @param {string[]} bank */
function boxParts(document, help, bank) {
  const { par = 0, solution = [], repeats, shape, min_length: length = 3 } = document;
  const words = solution.length;
  const task =
    help === "letters" && words
      ? [
          html("p", {}, message("booklet-box-letters", { words })),
          solution.map((word) => html("p", { class: "outline-word" }, outline(word))),
        ]
      : [
          help === "bank" && words
            ? [html("p", {}, message("booklet-box-bank", { words })), bankOf(bank)]
            : html("p", {}, message("booklet-par", { words: par })),
          Array.from({ length: Math.max(FEWEST_LINES, par) }, () => blank()),
        ];
  const notes = [
    repeats && message("booklet-box-repeats"),
    length !== 3 && message("booklet-min-length", { length }),
    shape && document.play.drawing.tags.length && message("sheet-numbered-sides"),
  ];
  return [
    picture(readBox(document), []),
    html("div", {}, html("p", {}, joined(" ", ...notes)), task),
  ];
}

/** @param {SquareDocument} document @param {string} help */
function squareParts(document, help) {
  const { layout, groups, rules } = document;
  const hidden = answerOf(document).sort();
  const tiles = layout.map((word) => html("span", {}, capitals(word)));
  return [
    html("div", { class: "grid", style: { "--size": groups.length } }, tiles),
    html(
      "div",
      {},
      html("p", {}, variantOf(rules).rule),
      help === "bank" &&
        html("p", {}, message("booklet-square-bank", { words: hidden.map(capitals) })),
      hidden.map((word) => blank(help === "letters" ? outline(word) : "")),
    ),
  ];
}

/** @param {Made} document */
function answerLines(document) {
  const lines = isBox(document)
    ? [answerOf(document).map(capitals).join(" – ") || message("booklet-no-answer")]
    : document.groups.map(({ hidden, clues }) => capitals(`${hidden}: ${clues.join(", ")}`));
  return [
    lines.map((line) => html("p", {}, line)),
    document.message && html("p", { class: "greeting" }, document.message),
  ];
}
