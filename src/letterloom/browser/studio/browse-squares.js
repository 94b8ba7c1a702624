// Fair squares by variant, familiarity and difficulty.

import { html } from "../assets/shared/dom.js";
import { counted, sentence } from "../assets/shared/text.js";
import { Outlet, ask, plain } from "./api.js";
import { action, difficultyMenu, form, freshSeed, menu, more, row, textField } from "./forms.js";
import { wordsIn } from "./forms.js";
import { bands, rulesIn, squareOutputs, variantFields } from "./squares.js";

const COUNT = 6;
const LEVELS = [
  ["", "Everyday"],
  ["20", "Commonest (level 20)"],
  ["50", "Wider (level 50)"],
  ["70", "Rare (level 70)"],
  ["100", "Every word"],
];
const SIZES = [4, 3, 5, 6].map((size) => [size, `${size} × ${size}`]);

export function browseSquares() {
  const outlet = new Outlet();
  const fields = form(
    (values) => outlet.show(() => browse(values)),
    row(menu("Familiarity", "level", LEVELS), difficultyMenu()),
    variantFields(),
    more(
      "More options",
      row(menu("Size", "size", SIZES), textField("Seed", "seed", { placeholder: "A new one" })),
      row(textField("Hidden words to build around", "around"), textField("Words to ban", "ban")),
    ),
    html("div", { class: "buttons" }, action("Find squares", "find", true)),
  );
  return [fields, outlet.element];
}

async function browse(values) {
  const seed = values.seed || freshSeed();
  const { puzzles, shortfall } = await ask("square/generate", {
    rules: rulesIn(values, Number(values.size)),
    level: Number(values.level) || null,
    difficulty: values.difficulty || null,
    around: wordsIn(values.around),
    ban: wordsIn(values.ban),
    count: COUNT,
    seed,
  });
  const note = shortfall ? ` ${plain(shortfall)}.` : "";
  return {
    summary: `${counted(puzzles.length, "fair square")} from seed ${seed}.${note}`,
    content: puzzles.map(card),
  };
}

const card = (file) =>
  html(
    "article",
    { class: "card stack" },
    html("p", { class: "quiet" }, `${sentence(file.difficulty)} · ${file.play.variant}`),
    bands(file.groups),
    more("Share or download", squareOutputs(file)),
  );
