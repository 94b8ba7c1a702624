// A box from the setter's words, or to order.

import { chainItems } from "../assets/games/box/answer.js";
import { readBox } from "../assets/games/box/puzzle.js";
import { html } from "../assets/shared/dom.js";
import { capitals, counted, listed } from "../assets/shared/text.js";
import { Outlet, ask } from "./api.js";
import { boxOutputs, lengthField, picture, shapeField } from "./boxes.js";
import { action, difficultyMenu, form, freshSeed, more, row, textField, tick } from "./forms.js";
import { wordsIn } from "./forms.js";

export function makeBox() {
  const outlet = new Outlet();
  const fields = form(
    (values) => outlet.show(() => make(values)),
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
  return [fields, outlet.element];
}

async function make(values) {
  const words = wordsIn(values.words);
  const order = {
    shape: values.shape || "4x3",
    repeats: Boolean(values.repeats),
    min_length: Number(values.min_length),
    seed: values.seed || freshSeed(),
  };
  const design = words.length
    ? await ask("box/make", { ...order, words })
    : await ask("box/generate", {
        ...order,
        difficulty: values.difficulty || null,
        unique: Boolean(values.unique),
        theme: wordsIn(values.theme),
      });
  const puzzle = readBox(design.puzzle);
  return {
    summary: `${design.puzzle.board}${puzzle.par ? `, par ${puzzle.par}` : ""}`,
    content: [
      picture(puzzle, puzzle.solution),
      html("ol", { class: "chain", "aria-label": "Solution" }, chainItems(puzzle.solution)),
      html("p", { class: "quiet centred" }, remarks(design, order.seed)),
      boxOutputs(design.puzzle, puzzle.solution),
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
