// What the two square pages share.

import { menu, tick } from "../assets/forms/fields.js";
import { band } from "../assets/games/square/band.js";
import { html } from "../assets/shared/dom.js";
import { counted, joined } from "../assets/shared/text.js";
import { outputs } from "./outputs.js";

const LOOSENINGS = {
  any_index: "Any position: a group may change one more than once",
  two_changes: "Double changes: one clue a group may change two letters",
  transpose: "Swaps: a clue may swap two letters",
  shared_letters: "Shared letters: hidden words may match in a position",
};
const UNBALANCED = [
  ["0", "None"],
  ...["1", "2", "3", "4", "5"].map((most) => [most, `Up to ${most}`]),
  ["6", "Any: the plain puzzle"],
];

export const variantFields = () =>
  html(
    "fieldset",
    { class: "stack" },
    html("legend", {}, "Variant (perfect, if nothing is loosened)"),
    Object.entries(LOOSENINGS).map(([name, label]) => tick(label, name)),
    menu("Unbalanced positions: their new letters may be any", "unbalanced", UNBALANCED),
  );

export const rulesIn = (values, size) => ({
  ...Object.fromEntries(Object.keys(LOOSENINGS).map((name) => [name, values[name]])),
  size,
  unbalanced: Math.min(Number(values.unbalanced), size),
});

/** The fields' values for some rules. */
export const valuesFor = ({ size, unbalanced, ...loosenings }) => ({
  ...loosenings,
  unbalanced: unbalanced === size ? "6" : unbalanced,
});

/** A variant in the words of the fields. */
export function variantName({ size, unbalanced, ...loosenings }) {
  const isImplied = (name) =>
    name === "any_index" && (loosenings.two_changes || loosenings.transpose);
  const names = Object.entries(LOOSENINGS)
    .filter(([name]) => loosenings[name] && !isImplied(name))
    .map(([, label]) => label.split(":")[0].toLowerCase());
  const balance = unbalanced === size ? "plain" : counted(unbalanced, "unbalanced position");
  return joined(", ", ...names, unbalanced && balance) || "perfect";
}

export const bands = (groups) =>
  html(
    "div",
    { class: "cloth", style: { "--size": groups[0].clues.length } },
    html(
      "ul",
      { class: "bands" },
      groups.map((_, group) => band({ groups }, group, { showsLenders: true })),
    ),
  );

export const squareOutputs = (formPage, file) =>
  outputs(formPage, "square", file, {
    "Puzzle file": { format: "json" },
    "Connections JSON": { format: "connections" },
    CSV: { format: "csv" },
    Text: { format: "text" },
    PDF: { format: "pdf" },
    SVG: { format: "svg" },
    PNG: { format: "png" },
    "Answer as SVG": { format: "svg", answers: true },
    "Answer as PNG": { format: "png", answers: true },
  });
