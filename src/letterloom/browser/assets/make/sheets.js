// Puzzles on paper, in the booklet's words. The answers have a page of their own.

import { picture } from "../games/box/answer.js";
import { readBox } from "../games/box/puzzle.js";
import { Random } from "../maker/random.js";
import { html } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { capitals, joined, normalize } from "../shared/text.js";
import { bankOf, blank, outline, points } from "./sheet-parts.js";
import { squareKey, squareParts, squareRules } from "./square-sheets.js";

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

/**
 * @param {Made[]} made @param {string | undefined} title
 * @param {{ help: string, list: string[], isListed: boolean }} wishes
 *   The class's `list`, and whether it is to be printed.
 */
export function sheets(made, title, { help, list, isListed }) {
  // In the list's own order, or the other game's, a pupil could copy the answers.
  const documents = list.length ? new Random(Number(isBox(made[0]))).shuffled(made) : made;
  const [boxes, isSet] = [documents.filter(isBox), documents.length > 1];
  const squares = documents.flatMap((one) => (isBox(one) ? [] : [one]));
  const lengths = [...new Set(boxes.map((one) => one.min_length ?? 3))];
  const listed = new Set(list.map((word) => normalize(word)));
  const allHideOne = documents.every((one) => wordsIn(one).some((word) => listed.has(word)));
  /** @param {Made} document @param {number} place */
  const heading = (document, place) =>
    isSet && html("h3", {}, joined(". ", String(place + 1), ownTitle(document)));
  /** @param {Made} document @param {number} place */
  const puzzle = (document, place) => {
    const nth = boxes.findIndex((one) => one === document);
    const end = Math.min(nth - (nth % BANK_PUZZLES) + BANK_PUZZLES, boxes.length);
    const bank = boxes.slice(0, end).slice(-BANK_PUZZLES).flatMap(answerOf);
    const parts = isBox(document)
      ? boxParts(document, help, bank, listed)
      : squareParts(document, help, squares);
    return html("section", { class: "sheet" }, heading(document, place), parts);
  };
  /** @param {Made} document @param {number} place */
  const answer = (document, place) =>
    html("div", { class: "sheet-answer" }, heading(document, place), answerLines(document));
  return [
    html("p", { class: "owner" }, blank(message("booklet-name")), blank(message("booklet-date"))),
    html("h2", {}, title ?? (isSet ? message("booklet-untitled") : titleOf(documents[0]))),
    allHideOne && html("p", {}, message("booklet-listed")),
    isListed && html("p", { class: "bank" }, message("booklet-list", { words: bankOf(listed) })),
    boxes.length && [
      html("h3", {}, message("booklet-boxes")),
      points(message("booklet-box-rules", { length: lengths.length > 1 ? 3 : lengths[0] })),
      html("p", {}, message("booklet-box-short-example")),
    ],
    squares.length && squareRules(squares),
    documents.map(puzzle),
    html("h2", { class: "overleaf" }, message("booklet-answers")),
    boxes.length && html("p", {}, message("booklet-other-answers")),
    documents.map(answer),
  ];
}

/** @param {Made} document Those that it may have been made for. */
const wordsIn = (document) =>
  isBox(document)
    ? answerOf(document)
    : [...answerOf(document), ...document.layout, document.secret?.word ?? ""];

/**
 * @param {BoxDocument} document @param {string} help @param {string[]} bank
 * @param {Set<string>} listed
 */
function boxParts(document, help, bank, listed) {
  const { par = 0, solution = [], repeats, shape, min_length: length = 3 } = document;
  const words = solution.length;
  const [hasLetters, hasBank] = ["letters", "bank"].map((kind) => words && help === kind);
  const place = words === 2 && ["first", "last"].find((_, n) => listed.has(solution[n]));
  const task = joined(
    " ",
    place && message("booklet-box-listed", { place }),
    hasBank && message("booklet-box-bank", { words }),
    hasLetters && !place && message("booklet-box-letters", { words }),
  );
  const room = hasLetters
    ? solution.map((word) => html("p", { class: "outline-word" }, outline(word)))
    : [
        hasBank && html("p", { class: "bank" }, bankOf(bank)),
        Array.from({ length: Math.max(FEWEST_LINES, par) }, () => blank()),
      ];
  const notes = [
    repeats && message("booklet-box-repeats"),
    length !== 3 && message("booklet-min-length", { length }),
    shape && document.play.drawing.tags.length && message("sheet-numbered-sides"),
  ];
  return [
    picture(readBox(document), []),
    html(
      "div",
      {},
      html("p", {}, joined(" ", ...notes, task || message("booklet-par", { words: par }))),
      room,
    ),
  ];
}

/** @param {Made} document */
function answerLines(document) {
  const lines = isBox(document)
    ? [answerOf(document).map(capitals).join(" – ") || message("booklet-no-answer")]
    : squareKey(document);
  return [
    lines.map((line) => html("p", {}, line)),
    document.message && html("p", { class: "greeting" }, document.message),
  ];
}
