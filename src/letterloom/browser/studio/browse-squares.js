// Fair squares by variant, familiarity and difficulty.

import { action, difficultyMenu, menu, more, row, textField } from "../assets/forms/fields.js";
import { wordsIn } from "../assets/forms/fields.js";
import { FormPage } from "../assets/forms/form-page.js";
import { explain } from "../assets/forms/remedies.js";
import { html } from "../assets/shared/dom.js";
import { message } from "../assets/shared/messages.js";
import { difficultyName, joined } from "../assets/shared/text.js";
import { Refusal, ask } from "./api.js";
import { bands, rulesIn, squareOutputs, variantFields, variantName } from "./squares.js";

/**
 * @import { VariantValues } from "./squares.js"
 * @typedef {Record<"level" | "difficulty" | "size" | "seed" | "around" | "ban", string> &
 *   VariantValues} BrowseValues
 */

const COUNT = 6;
const LEVELS = [20, 35, 50, 70, 100];
const USUAL_LEVEL = 35; // left blank, for the server to choose by its word list
/** @type {[number, string][]} */
const SIZES = [4, 3, 5, 6].map((size) => [size, `${size} × ${size}`]);

export function browseSquares() {
  /** @type {[string | number, string][]} */
  const levels = LEVELS.map((level) => [
    level === USUAL_LEVEL ? "" : level,
    message("browse-level-option", { level }),
  ]);
  /** @type {FormPage<BrowseValues>} */
  const formPage = new FormPage(
    "browse",
    (values) => browse(formPage, values),
    row(menu(message("browse-level"), "level", levels, ""), difficultyMenu()),
    variantFields(),
    more(
      message("form-more"),
      row(
        menu(message("browse-size"), "size", SIZES),
        textField(message("studio-seed"), "seed", {
          placeholder: message("browse-seed-placeholder"),
        }),
      ),
      row(textField(message("browse-around"), "around"), textField(message("browse-ban"), "ban")),
    ),
    html("div", { class: "buttons" }, action(message("browse-find"), "find", true)),
  );
  return formPage;
}

/** @param {FormPage<BrowseValues>} formPage @param {BrowseValues & { freshSeed: number }} values */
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
  const found = message("browse-found", { count: puzzles.length, used_seed: String(seed) });
  return {
    summary: joined(" ", found, shortfall && explain(shortfall, formPage.form)),
    content: puzzles.map((file) => card(formPage, file)),
  };
}

/** @param {FormMemory} formPage @param {Required<SquareFile>} file */
const card = (formPage, file) =>
  html(
    "article",
    { class: "card stack" },
    html(
      "p",
      { class: "quiet" },
      `${difficultyName(file.difficulty)} · ${variantName(file.rules)}`,
    ),
    bands(file.groups),
    more(message("output-heading"), squareOutputs(formPage, file)),
  );
