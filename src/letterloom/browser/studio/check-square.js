// Solving pasted clues, and examining a setter's board.

import { action, fileField, more, textArea } from "../assets/forms/fields.js";
import { FormPage } from "../assets/forms/form-page.js";
import { weave } from "../assets/games/square/weave.js";
import { Problem, isObject, parseOrNull } from "../assets/shared/checks.js";
import { button, html } from "../assets/shared/dom.js";
import { capitals, counted, listed } from "../assets/shared/text.js";
import { ask } from "./api.js";
import { bands, rulesIn, squareOutputs, valuesFor, variantFields, variantName } from "./squares.js";

const SHOWN = 5;
const RULES = {
  words: "Known, different words",
  changes: "One change per position",
  letters: "Distinct letters",
  balance: "Balance",
};
const EXAMPLE =
  "Shuffled clues in any layout, or each hidden word and its clues:\nbale: pale bile base ball";

export function checkSquare() {
  const formPage = new FormPage(
    "check",
    (values, wanted) => (wanted === "solve" ? solve(values) : check(formPage, values)),
    textArea("The square", "text", { rows: 6, placeholder: EXAMPLE, required: true }),
    fileField("Or a puzzle file, Connections JSON or CSV", (_, read) =>
      formPage.runAfter(async () => load(await read()), "check"),
    ),
    variantFields(),
    html("div", { class: "buttons" }, action("Solve", "solve", true), action("Check", "check")),
  );

  /** The fields alone decide the rules, so a file that states its own sets them. */
  function load(text) {
    const rules = parseOrNull(text)?.rules;
    formPage.remember("title", null);
    formPage.set({ text, ...(isObject(rules) && valuesFor(rules)) });
  }

  return formPage;
}

// The server takes the size from the clues, and cuts the unbalanced positions down to it.
const rulesFor = (values) => rulesIn(values, 6);

async function solve(values) {
  const question = { clues: values.text, rules: rulesFor(values), top: SHOWN };
  const { groupings, complete } = await ask("square/solve", question);
  if (!groupings.length) throw new Problem("These clues have no grouping. Try a looser variant.");
  return {
    summary: `${complete ? "" : "More than "}${counted(groupings.length, "grouping")}.`,
    content: groupings.map((groups) => html("div", { class: "card" }, bands(groups))),
  };
}

async function check(formPage, values) {
  const report = await ask("square/check", { puzzle: values.text, rules: rulesFor(values) });
  const { puzzle } = report;
  const isFit = isFitToPublish(report);
  const verdict = isFit ? "Fit to publish" : "Not fit to publish";
  return {
    summary: `${verdict}. Variant: ${variantName(puzzle.rules)}.`,
    kind: isFit ? "" : "refusal",
    content: [
      !report.valid && (await offerLooserRules(formPage, puzzle)),
      bands(puzzle.groups),
      html("table", { class: "findings" }, findings(report).map(findingRow)),
      weave({ groups: puzzle.groups, size: puzzle.groups.length }),
      report.steps.length &&
        more(
          "How to solve it",
          html(
            "ol",
            {},
            report.steps.map((step) => html("li", {}, step)),
          ),
        ),
      more(
        "Share or download",
        squareOutputs(formPage, { ...puzzle, difficulty: report.difficulty }),
      ),
    ],
  };
}

const isFitToPublish = ({ valid, unique, fair }) => valid && unique && fair;

/** Given no rules, the server takes the strictest that a board keeps. */
async function offerLooserRules(formPage, { groups }) {
  const report = await ask("square/check", { puzzle: JSON.stringify({ groups }) });
  if (!isFitToPublish(report)) return null;
  const { rules } = report.puzzle;
  const adopt = () => {
    formPage.set(valuesFor(rules));
    formPage.run("check");
  };
  const offer = `It would be fit as another variant: ${variantName(rules)}. `;
  return html("p", { class: "notice minor" }, offer, button("Use that variant", adopt));
}

const findingRow = ([name, text]) =>
  html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, text));

function findings(report) {
  const named = (words) => listed(words.map(capitals));
  const group = ({ hidden, clues }) => `${named(clues)} around ${capitals(hidden)}`;
  const giveaway = ({ letter, index }) => `${capitals(letter)} at position ${index + 1}`;
  const tally = (counts) => Object.entries(counts).map(([letter, n]) => capitals(letter) + n);
  const { decoys, giveaways, blocked } = report;
  return [
    ...report.verdicts.map(({ rule, holds, departures }) => [
      RULES[rule],
      departures.length ? `${holds ? "No, as allowed" : "No"}: ${departures.join("; ")}` : "Yes",
    ]),
    ...solutionFindings(report),
    ["Difficulty", report.difficulty ?? "Not graded"],
    ["Decoys", decoys.length ? `${decoys.length}, such as ${group(decoys[0])}` : "None"],
    ["Counting gives away", listed(giveaways.map(giveaway)) || "Nothing"],
    ...report.tallies.map((counts, index) => [
      `Letters at position ${index + 1}`,
      tally(counts).join(" "),
    ]),
    ...(blocked.length ? [["Blocked words", named(blocked)]] : []),
  ];
}

/** Uniqueness and fairness are both about a second solution, so they need a first. */
function solutionFindings({ groupings, unique, fair }) {
  if (!groupings.length) {
    const why = fair ? "the word list lacks a hidden word" : "no grouping keeps these rules";
    return [["Unique and fair", `Not judged: ${why}`]];
  }
  return [
    ["Unique", unique ? "Yes" : `No: ${counted(groupings.length, "grouping")}`],
    ["Fair", fair ? "Yes" : "No"],
  ];
}
