// Solving pasted clues, and examining a setter's board.

import { action, fileField, more, textArea } from "../assets/forms/fields.js";
import { FormPage } from "../assets/forms/form-page.js";
import { weave } from "../assets/games/square/weave.js";
import { Problem, isObject, parseOrNull } from "../assets/shared/checks.js";
import { button, html } from "../assets/shared/dom.js";
import { listed, message } from "../assets/shared/messages.js";
import { capitals } from "../assets/shared/text.js";
import { ask } from "./api.js";
import { VARIANT_FIELDS, bands, rulesIn, squareOutputs, valuesFor } from "./squares.js";
import { variantFields, variantName } from "./squares.js";

/** @import { SquareReport } from "./api.js" */
/** @import { VariantValues } from "./squares.js" */
/** @typedef {VariantValues & { text: string }} CheckValues */

const SHOWN = 5;

export function checkSquare() {
  /** @type {FormPage<CheckValues>} */
  const formPage = new FormPage(
    "check",
    (values, wanted) => (wanted === "solve" ? solve(values) : check(formPage, values)),
    textArea(message("check-text"), "text", {
      rows: 6,
      placeholder: message("check-text-placeholder"),
      required: true,
    }),
    fileField(message("check-file"), (_, read) =>
      formPage.runAfter(async () => load(await read()), "check"),
    ),
    variantFields(),
    html(
      "div",
      { class: "buttons" },
      action(message("check-solve"), "solve", true),
      action(message("check-check"), "check"),
    ),
  );
  formPage.puzzleFields = ["text", ...VARIANT_FIELDS];

  /**
   * The fields alone decide the rules, so a file that states its own sets them.
   * @param {string} text
   */
  function load(text) {
    const rules = parseOrNull(text)?.rules;
    formPage.remember("titles", null);
    formPage.set({ text, ...(isObject(rules) && valuesFor(rules)) });
  }

  return formPage;
}

// The server takes the size from the clues, and cuts the unbalanced positions down to it.
/** @param {CheckValues} values */
const rulesFor = (values) => rulesIn(values, 6);

/** @param {CheckValues} values */
async function solve(values) {
  const question = { clues: values.text, rules: rulesFor(values), top: SHOWN };
  const { groupings, complete } = await ask("square/solve", question);
  if (!groupings.length) throw new Problem(message("check-no-grouping"));
  return {
    summary: message(complete ? "check-groupings" : "check-more-groupings", {
      groupings: groupings.length,
    }),
    content: groupings.map((groups) => html("div", { class: "card" }, bands(groups))),
  };
}

/** @param {FormPage<CheckValues>} formPage @param {CheckValues} values */
async function check(formPage, values) {
  const report = await ask("square/check", { puzzle: values.text, rules: rulesFor(values) });
  const { puzzle } = report;
  const isFit = isFitToPublish(report);

  return {
    summary: message(isFit ? "check-fit" : "check-unfit", { variant: variantName(puzzle.rules) }),
    kind: isFit ? "" : "refusal",
    content: [
      !report.valid && (await offerLooserRules(formPage, puzzle)),
      bands(puzzle.groups),
      html("table", { class: "findings" }, findings(report).map(findingRow)),
      weave({ groups: puzzle.groups, size: puzzle.groups.length }),
      report.steps.length &&
        more(
          message("check-steps"),
          html(
            "ol",
            {},
            report.steps.map((step) => html("li", {}, step)),
          ),
        ),
      more(
        message("output-heading"),
        squareOutputs(formPage, { ...puzzle, difficulty: report.difficulty ?? undefined }),
      ),
    ],
  };
}

/** @param {SquareReport} report */
const isFitToPublish = ({ valid, unique, fair }) => valid && unique && fair;

/**
 * Given no rules, the server takes the strictest that a board keeps.
 * @param {FormPage<CheckValues>} formPage @param {Grouping} grouping
 */
async function offerLooserRules(formPage, { groups }) {
  const report = await ask("square/check", { puzzle: JSON.stringify({ groups }) });
  if (!isFitToPublish(report)) return null;
  const { rules } = report.puzzle;
  const adopt = () => formPage.run("check", valuesFor(rules));
  const offer = message("check-looser", { variant: variantName(rules) });
  return html(
    "p",
    { class: "notice minor" },
    offer,
    " ",
    button(message("check-use-looser"), adopt),
  );
}

/** @param {string[]} finding */
const findingRow = ([name, text]) =>
  html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, text));

/** @param {SquareReport} report */
function findings(report) {
  /** @param {{ letter: string, index: number }} giveaway */
  const giveaway = ({ letter, index }) =>
    message("finding-giveaway", { letter: capitals(letter), position: index + 1 });
  /** @param {Record<string, number>} counts */
  const tally = (counts) => Object.entries(counts).map(([letter, n]) => capitals(letter) + n);
  const { decoys, difficulty, giveaways, blocked } = report;
  /** @param {Group} group */
  const decoy = ({ hidden, clues }) =>
    message("finding-decoy-example", {
      count: decoys.length,
      clues: clues.map(capitals),
      hidden: capitals(hidden),
    });
  return [
    ...report.verdicts.map(({ rule, holds, departures }) => [
      message("finding-rule", { rule }),
      departures.length
        ? message(holds ? "finding-allowed" : "finding-broken", {
            departures: departures.join("; "),
          })
        : message("finding-yes"),
    ]),
    ...solutionFindings(report),
    [
      message("form-difficulty"),
      difficulty ? message("difficulty", { difficulty }) : message("finding-not-graded"),
    ],
    [message("finding-decoys"), decoys.length ? decoy(decoys[0]) : message("finding-no-decoys")],
    [
      message("finding-giveaways"),
      listed(giveaways.map(giveaway)) || message("finding-no-giveaways"),
    ],
    ...report.tallies.map((counts, index) => [
      message("finding-tally", { position: index + 1 }),
      tally(counts).join(" "),
    ]),
    ...(blocked.length ? [[message("finding-blocked"), listed(blocked.map(capitals))]] : []),
  ];
}

/**
 * Uniqueness and fairness are both about a second solution, so they need a first.
 * @param {SquareReport} report
 */
function solutionFindings({ groupings, unique, fair }) {
  if (!groupings.length) {
    const why = message(fair ? "finding-unlisted-hidden-word" : "finding-no-grouping");
    return [[message("finding-unique-and-fair"), why]];
  }
  return [
    [
      message("finding-unique"),
      unique
        ? message("finding-yes")
        : message("finding-not-unique", { groupings: groupings.length }),
    ],
    [message("finding-fair"), fair ? message("finding-yes") : message("finding-no")],
  ];
}
