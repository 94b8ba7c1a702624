// What the two square benches share.

import { html } from "../assets/shared/dom.js";
import { band } from "../assets/games/square/band.js";
import { menu, tick } from "./forms.js";
import { outputs } from "./outputs.js";

const LOOSENINGS = {
  any_index: "Any index: clues may change the same position",
  two_changes: "Two changes: one clue a group may change two",
  transpose: "Transpose: a clue may swap two letters",
  shared_letters: "Shared letters: hidden words may match in a position",
};
const UNBALANCED = [
  ["0", "None"],
  ["1", "Up to 1"],
  ["2", "Up to 2"],
  ["3", "Up to 3"],
  ["6", "Any: the plain puzzle"],
];

export const variantFields = () =>
  html(
    "fieldset",
    { class: "stack" },
    html("legend", {}, "Variant (perfect, if nothing is loosened)"),
    Object.entries(LOOSENINGS).map(([name, label]) => tick(label, name)),
    menu("Unbalanced positions", "unbalanced", UNBALANCED),
  );

export const rulesIn = (values, size) => ({
  ...Object.fromEntries(Object.keys(LOOSENINGS).map((name) => [name, Boolean(values[name])])),
  size,
  unbalanced: Math.min(Number(values.unbalanced), size),
});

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

export const squareOutputs = (file) =>
  outputs("square", file, {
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
