// The row of blanks that the clues' new letters fill.

import { html, spoken } from "../../shared/dom.js";
import { message } from "../../shared/messages.js";
import { capitals } from "../../shared/text.js";
import { newLetters } from "./edits.js";

/**
 * Whether each letter that has a clue is that clue's new letter, and no clue gives two.
 * @param {Group[]} groups @param {Secret} secret
 */
export function spells(groups, { word, clues }) {
  const [unused, letters] = [newLetters(groups), [...word.replaceAll(" ", "")]];
  /** @param {string | null} clue @param {number} place */
  const gives = (clue, place) =>
    !clue || (unused.get(clue) === letters[place] && unused.delete(clue));
  return letters.length === clues.length && clues.some(Boolean) && clues.every(gives);
}

/**
 * A letter has its group's colour once that is `shown`. Before, the page does not hold it.
 * @param {Grouping & { secret: Secret }} puzzle @param {number[]} shown
 */
export function secretRow({ groups, secret }, shown) {
  const clues = [...secret.clues];
  const words = secret.word.split(" ").map((word) =>
    [...word].map((letter) => {
      const clue = clues.shift();
      const group = groups.findIndex((one) => clue && one.clues.includes(clue));
      const isShown = !clue || shown.includes(group);
      return { text: isShown ? capitals(letter) : "", dye: clue && isShown && `dye-${group}` };
    }),
  );
  const aloud = words.flat().every(({ text }) => text)
    ? capitals(secret.word)
    : words
        .map((word) => word.map(({ text }) => text || message("square-secret-blank")).join(" "))
        .join(", ");
  return html(
    "p",
    { class: "secret", style: { "--cells": secret.word.length } },
    spoken(`${message("square-secret")}: ${aloud}`),
    words.map((word) =>
      html(
        "span",
        { "aria-hidden": "true" },
        word.map(({ text, dye }) => html("b", { class: dye || "" }, text)),
      ),
    ),
  );
}
