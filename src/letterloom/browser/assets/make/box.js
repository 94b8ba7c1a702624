// A box from the setter's words, or to order.

import { action, difficultyMenu, lengthField, more, row } from "../assets/forms/fields.js";
import { textField, tick, wordsIn } from "../assets/forms/fields.js";
import { FormPage } from "../assets/forms/form-page.js";
import { chainItems, picture } from "../assets/games/box/answer.js";
import { readBox } from "../assets/games/box/puzzle.js";
import { Problem } from "../assets/shared/checks.js";
import { html } from "../assets/shared/dom.js";
import { message } from "../assets/shared/messages.js";
import { capitals, joined } from "../assets/shared/text.js";
import { ask } from "./api.js";
import { boxOutputs, shapeField } from "./boxes.js";

/**
 * @import { Design } from "./api.js"
 * @typedef {Record<"words" | "shape" | "min_length" | "difficulty" | "theme" | "seed", string> &
 *   Record<"repeats" | "unique", boolean>} MakeValues
 */

export function makeBox() {
  /** @type {FormPage<MakeValues>} */
  const formPage = new FormPage(
    "make",
    (values) => make(formPage, values),
    textField(message("make-words"), "words", { placeholder: message("make-words-placeholder") }),
    row(shapeField("4x3"), lengthField()),
    tick(message("make-repeats"), "repeats"),
    more(
      message("make-to-order"),
      row(difficultyMenu(), textField(message("make-theme"), "theme")),
      tick(message("make-unique"), "unique"),
    ),
    textField(message("studio-seed"), "seed", { placeholder: message("make-seed-placeholder") }),
    html("div", { class: "buttons" }, action(message("studio-make"), "make", true)),
  );
  return formPage;
}

/** @param {FormMemory} formPage @param {MakeValues & { freshSeed: number }} values */
async function make(formPage, values) {
  const words = wordsIn(values.words);
  if (words.length && (values.difficulty || values.theme.trim() || values.unique)) {
    throw new Problem(message("make-words-and-order"));
  }
  const order = {
    shape: values.shape || "4x3",
    repeats: values.repeats,
    min_length: Number(values.min_length),
    seed: values.seed || values.freshSeed,
  };
  const design = words.length
    ? await ask("box/make", { ...order, words })
    : await ask("box/generate", {
        ...order,
        difficulty: values.difficulty || null,
        unique: values.unique,
        theme: wordsIn(values.theme),
      });
  const puzzle = readBox(design.puzzle);
  const { board } = design.puzzle;
  return {
    summary: puzzle.par ? message("make-board-and-par", { board, par: puzzle.par }) : board,
    content: [
      picture(puzzle, puzzle.solution),
      html(
        "ol",
        { class: "chain", "aria-label": message("make-solution") },
        chainItems(puzzle.solution),
      ),
      html("p", { class: "quiet centred" }, remarks(design, order.seed)),
      boxOutputs(formPage, design.puzzle, puzzle.solution, capitals(words.join())),
    ],
  };
}

/** @param {Design} design @param {string | number} seed */
const remarks = ({ puzzle, added_letters, added_words, shortcuts }, seed) =>
  joined(
    " ",
    !puzzle.solution && message("make-no-solution"),
    added_letters?.length &&
      message("make-added-letters", { added: [...added_letters].map(capitals) }),
    added_words?.length && message("make-added-words", { added: added_words.map(capitals) }),
    shortcuts && message("make-shortcuts", { count: shortcuts }),
    message("make-seed", { used_seed: String(seed) }),
  );
