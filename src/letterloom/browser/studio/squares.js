// What the two square pages share.

import { menu, tick } from "../assets/forms/fields.js";
import { band } from "../assets/games/square/band.js";
import { html } from "../assets/shared/dom.js";
import { message } from "../assets/shared/messages.js";
import { joined } from "../assets/shared/text.js";
import { outputs } from "./outputs.js";

/**
 * @typedef {(typeof LOOSENINGS)[number]} Loosening
 * @typedef {Record<Loosening, boolean> & { unbalanced: string }} VariantValues
 */

const LOOSENINGS = /** @type {const} */ ([
  "any_index",
  "two_changes",
  "transpose",
  "shared_letters",
]);
export const VARIANT_FIELDS = [...LOOSENINGS, "unbalanced"];
const UNBALANCED = [0, 1, 2, 3, 4, 5, 6];

export const variantFields = () =>
  html(
    "fieldset",
    { class: "stack" },
    html("legend", {}, message("variant-legend")),
    LOOSENINGS.map((rule) => tick(message("variant-field", { rule }), rule)),
    menu(
      message("variant-unbalanced-field"),
      "unbalanced",
      UNBALANCED.map((count) => [count, message("variant-unbalanced-option", { count })]),
    ),
  );

/** @param {VariantValues} values @param {number} size */
export const rulesIn = (values, size) => ({
  ...Object.fromEntries(LOOSENINGS.map((name) => [name, values[name]])),
  size,
  unbalanced: Math.min(Number(values.unbalanced), size),
});

/**
 * The fields' values for some rules.
 * @param {SquareRules} rules
 */
export const valuesFor = ({ size, unbalanced, ...loosenings }) => ({
  ...loosenings,
  unbalanced: unbalanced === size ? "6" : unbalanced,
});

/**
 * A variant in the words of the fields.
 * @param {SquareRules} rules
 */
export function variantName({ size, unbalanced, ...loosenings }) {
  /** @param {string} name */
  const isImplied = (name) =>
    name === "any_index" && (loosenings.two_changes || loosenings.transpose);
  const loosened = LOOSENINGS.filter((rule) => loosenings[rule] && !isImplied(rule));
  const names = loosened.map((rule) => message("variant-loosened", { rule }));
  const balance = message(unbalanced === size ? "variant-plain" : "variant-unbalanced", {
    count: unbalanced ?? 0,
  });
  return joined(", ", ...names, unbalanced && balance) || message("variant-perfect");
}

/** @param {Group[]} groups */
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

/** @param {FormMemory} formPage @param {SquareFile} file */
export const squareOutputs = (formPage, file) =>
  outputs(formPage, "square", file, String(file.groups.map(({ hidden }) => hidden)), {
    [message("download-puzzle")]: { format: "json" },
    [message("download-connections")]: { format: "connections" },
    CSV: { format: "csv" },
    [message("download-text")]: { format: "text" },
    PDF: { format: "pdf" },
    SVG: { format: "svg" },
    PNG: { format: "png" },
    [message("download-answer", { format: "SVG" })]: { format: "svg", answers: true },
    [message("download-answer", { format: "PNG" })]: { format: "png", answers: true },
  });
