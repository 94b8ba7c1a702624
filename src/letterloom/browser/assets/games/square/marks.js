// Tentative marks, with which a player tries out groups. They are never judged.

import { button, html } from "../../shared/dom.js";
import { message } from "../../shared/messages.js";

/**
 * A word's mark, counted from 0, or -1.
 * @param {SquareProgress} progress @param {string} word
 */
export const markOf = ({ marks }, word) => marks.findIndex((words) => words.includes(word));

/**
 * The marks once the selected words have this one, or have lost it if they all had it.
 * @param {SquareProgress} progress @param {number} mark
 */
export function withMark({ marks, selected }, mark) {
  const isRemoved = selected.every((word) => marks[mark].includes(word));
  const others = marks.map((words) => words.filter((word) => !selected.includes(word)));
  return others.map((words, one) => (one === mark && !isRemoved ? [...words, ...selected] : words));
}

/**
 * The words with each mark on a row of its own, as far as there are unmarked ones to fill the gaps.
 * @param {string[]} words @param {string[][]} marks @param {number} columns
 */
export function gathered(words, marks, columns) {
  const loose = words.filter((word) => !marks.flat().includes(word));
  const rows = marks.flatMap((marked) => {
    const row = words.filter((word) => marked.includes(word));
    return [...row, ...loose.splice(0, (columns - (row.length % columns)) % columns)];
  });
  return [...rows, ...loose];
}

/**
 * A button for each mark, and one to gather.
 * @param {number} size @param {(mark: number) => void} press @param {() => void} gather
 */
export function markButtons(size, press, gather) {
  const marks = Array.from({ length: size }, (_, mark) =>
    button(String(mark + 1), () => press(mark), {
      class: `dye-${mark}`,
      "aria-label": message("square-mark", { mark: mark + 1 }),
      "data-once": true,
    }),
  );
  const attributes = { class: "marks", role: "group", "aria-label": message("square-marks") };
  return html("div", attributes, marks, button(message("square-gather"), gather));
}

/** @param {HTMLElement} tile @param {number} mark */
export function showMark(tile, mark) {
  const word = tile.textContent ?? "";
  const label = mark < 0 ? word : message("square-marked-word", { word, mark: mark + 1 });
  tile.setAttribute("aria-label", label);
  tile.dataset.mark = mark < 0 ? "" : String(mark + 1);
  tile.classList.remove(...[...tile.classList].filter((name) => name.startsWith("dye-")));
  if (mark >= 0) tile.classList.add(`dye-${mark}`);
}
