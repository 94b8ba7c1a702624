// A box from the setter's words, or to order.

import { action, difficultyMenu, lengthField, more, row } from "../assets/forms/fields.js";
import { textField, tick, wordsIn } from "../assets/forms/fields.js";
import { FormPage } from "../assets/forms/form-page.js";
import { chainItems, picture } from "../assets/games/box/answer.js";
import { readBox } from "../assets/games/box/puzzle.js";
import { Problem } from "../assets/shared/checks.js";
import { html } from "../assets/shared/dom.js";
import { capitals, counted, listed } from "../assets/shared/text.js";
import { ask } from "./api.js";
import { boxOutputs, shapeField } from "./boxes.js";

export function makeBox() {
  const formPage = new FormPage(
    "make",
    (values) => make(formPage, values),
    textField("Your words", "words", { placeholder: "Names are fine" }),
    row(shapeField("4x3"), lengthField()),
    tick("Repeats: a letter may be on several spots", "repeats"),
    more(
      "To order, with no words of yours",
      row(difficultyMenu(), textField("Theme words", "theme")),
      tick("Only one short, familiar solution", "unique"),
    ),
    textField("Seed", "seed", { placeholder: "A new one each time" }),
    html("div", { class: "buttons" }, action("Make a box", "make", true)),
  );
  return formPage;
}

async function make(formPage, values) {
  const words = wordsIn(values.words);
  if (words.length && (values.difficulty || values.theme.trim() || values.unique)) {
    throw new Problem(
      "a box is made from your words or to order, not both; clear one or the other",
    );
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
  return {
    summary: `${design.puzzle.board}${puzzle.par ? `, par ${puzzle.par}` : ""}`,
    content: [
      picture(puzzle, puzzle.solution),
      html("ol", { class: "chain", "aria-label": "Solution" }, chainItems(puzzle.solution)),
      html("p", { class: "quiet centred" }, remarks(design, order.seed)),
      boxOutputs(formPage, design.puzzle, puzzle.solution),
    ],
  };
}

const remarks = ({ puzzle, added_letters, added_words, shortcuts }, seed) =>
  [
    !puzzle.solution && "Your words can all be played, but no solution uses them all.",
    added_letters && `Letters added: ${listed([...capitals(added_letters)])}.`,
    added_words?.length && `Words added: ${listed(added_words.map(capitals))}.`,
    shortcuts && `${counted(shortcuts, "other familiar solution")} as short.`,
    `Seed ${seed}.`,
  ]
    .filter(Boolean)
    .join(" ");
