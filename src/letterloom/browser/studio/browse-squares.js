// Fair squares by variant, familiarity and difficulty.

import { action, difficultyMenu, menu, more, row, textField } from "../assets/forms/fields.js";
import { wordsIn } from "../assets/forms/fields.js";
import { FormPage } from "../assets/forms/form-page.js";
import { explain } from "../assets/forms/remedies.js";
import { html } from "../assets/shared/dom.js";
import { counted, joined, sentence } from "../assets/shared/text.js";
import { Refusal, ask } from "./api.js";
import { bands, rulesIn, squareOutputs, variantFields, variantName } from "./squares.js";

const COUNT = 6;
const LEVELS = [
  ["20", "20: the commonest"],
  ["", "35: everyday"],
  ["50", "50: wider"],
  ["70", "70: rare"],
  ["100", "100: every word"],
];
const SIZES = [4, 3, 5, 6].map((size) => [size, `${size} × ${size}`]);

export function browseSquares() {
  const formPage = new FormPage(
    "browse",
    (values) => browse(formPage, values),
    row(menu("Word level", "level", LEVELS, ""), difficultyMenu()),
    variantFields(),
    more(
      "More options",
      row(menu("Size", "size", SIZES), textField("Seed", "seed", { placeholder: "A new one" })),
      row(textField("Hidden words to build around", "around"), textField("Words to ban", "ban")),
    ),
    html("div", { class: "buttons" }, action("Find squares", "find", true)),
  );
  return formPage;
}

async function browse(formPage, values) {
  const seed = values.seed || values.freshSeed;
  const { puzzles, shortfall_cause, shortfall_remedies } = await ask("square/generate", {
    rules: rulesIn(values, Number(values.size)),
    level: Number(values.level) || null,
    difficulty: values.difficulty || null,
    around: wordsIn(values.around),
    ban: wordsIn(values.ban),
    count: COUNT,
    seed,
  });
  const shortfall = shortfall_cause && new Refusal(shortfall_cause, shortfall_remedies);
  const found = `${counted(puzzles.length, "fair square")} from seed ${seed}.`;
  return {
    summary: joined(" ", found, shortfall && explain(shortfall, formPage.form)),
    content: puzzles.map((file) => card(formPage, file)),
  };
}

const card = (formPage, file) =>
  html(
    "article",
    { class: "card stack" },
    html("p", { class: "quiet" }, `${sentence(file.difficulty)} · ${variantName(file.rules)}`),
    bands(file.groups),
    more("Share or download", squareOutputs(formPage, file)),
  );
