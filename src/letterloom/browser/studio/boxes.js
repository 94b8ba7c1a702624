// What the two box pages share.

import { textField } from "../assets/forms/fields.js";
import { html } from "../assets/shared/dom.js";
import { message } from "../assets/shared/messages.js";
import { outputs } from "./outputs.js";

const SHAPES = [
  "4x3",
  "3x4",
  "5x3",
  "6x3",
  "4x4",
  "2+3+4",
  "cube-edges",
  "cube-faces:2",
  "tesseract-squares",
];

/** @param {string} placeholder */
export const shapeField = (placeholder) => [
  textField(message("studio-shape"), "shape", { list: "shapes", placeholder }),
  html(
    "datalist",
    { id: "shapes" },
    SHAPES.map((value) => html("option", { value })),
  ),
];

/**
 * With a `chain`, there are pictures of its path too.
 * @param {FormMemory} formPage @param {BoxFile} file @param {string[]} chain @param {string} [subject]
 */
export const boxOutputs = (formPage, file, chain, subject) =>
  outputs(formPage, "box", file, subject || file.board, {
    [message("download-puzzle")]: { format: "json" },
    PDF: { format: "pdf" },
    SVG: { format: "svg" },
    PNG: { format: "png" },
    ...(chain.length && {
      [message("download-path", { format: "SVG" })]: { format: "svg", chain },
      [message("download-path", { format: "PNG" })]: { format: "png", chain },
    }),
  });
