// Solving pasted clues, and examining a setter's board.

import { Problem } from "../assets/shared/checks.js";
import { html } from "../assets/shared/dom.js";
import { weave } from "../assets/games/square/weave.js";
import { capitals, counted, listed } from "../assets/shared/text.js";
import { Outlet, ask } from "./api.js";
import { action, fileField, form, more, textArea, valuesOf } from "./forms.js";
import { bands, rulesIn, squareOutputs, variantFields } from "./squares.js";

const SHOWN = 5;
const RULES = {
  words: "Known, different words",
  changes: "One change per index",
  letters: "Distinct letters",
  balance: "Balance",
};
const EXAMPLE =
  "Shuffled clues in any layout, or each hidden word and its clues:\nbale: pale bile base ball";

export function checkSquare() {
  const outlet = new Outlet();
  const fields = form(
    (values, wanted) => outlet.show(() => (wanted === "solve" ? solve : check)(values)),
    textArea("The square", "text", { rows: 6, placeholder: EXAMPLE, required: true }),
    fileField("Or a puzzle file, Connections JSON or CSV", load),
    variantFields(),
    html("div", { class: "buttons" }, action("Solve", "solve", true), action("Check", "check")),
  );

  function load(read) {
    outlet.show(async () => {
      fields.elements.text.value = await read();
      return check(valuesOf(fields));
    });
  }

  return [fields, outlet.element];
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

async function check(values) {
  const { size, ...loosenings } = rulesFor(values);
  const rules = Object.values(loosenings).some(Boolean) ? { size, ...loosenings } : null;
  const report = await ask("square/check", { puzzle: values.text, rules });
  const { puzzle } = report;
  const isFit = report.valid && report.unique && report.fair;
  return {
    summary: isFit ? `Fit to publish. Variant: ${puzzle.play.variant}.` : "Not fit to publish.",
    kind: isFit ? "" : "refusal",
    content: [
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
      more("Share or download", squareOutputs({ ...puzzle, difficulty: report.difficulty })),
    ],
  };
}

const findingRow = ([name, text]) =>
  html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, text));

function findings(report) {
  const named = (words) => listed(words.map(capitals));
  const group = ({ hidden, clues }) => `${named(clues)} around ${capitals(hidden)}`;
  const giveaway = ({ letter, index }) => `${capitals(letter)} at index ${index + 1}`;
  const tally = (counts) => Object.entries(counts).map(([letter, n]) => capitals(letter) + n);
  const { decoys, groupings, giveaways, blocked } = report;
  return [
    ...report.verdicts.map(({ rule, holds, departures }) => [
      RULES[rule],
      departures.length ? `${holds ? "No, as allowed" : "No"}: ${departures.join("; ")}` : "Yes",
    ]),
    ["Unique", report.unique ? "Yes" : `No: ${counted(groupings.length, "grouping")}`],
    ["Fair", report.fair ? "Yes" : "No"],
    ["Difficulty", report.difficulty ?? "Not graded"],
    ["Decoys", decoys.length ? `${decoys.length}, such as ${group(decoys[0])}` : "None"],
    ["Counting gives away", listed(giveaways.map(giveaway)) || "Nothing"],
    ...report.tallies.map((counts, index) => [
      `Letters at index ${index + 1}`,
      tally(counts).join(" "),
    ]),
    ...(blocked.length ? [["Blocked words", named(blocked)]] : []),
  ];
}
