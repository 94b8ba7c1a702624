// What the printed sheets of both games are made of.

import { html } from "../shared/dom.js";
import { capitals } from "../shared/text.js";

/** @param {string} [start] */
export const blank = (start) => html("span", { class: "blank" }, start);

/** @param {string} word */
export const outline = (word) =>
  [...capitals(word)].map((letter, n) => (n ? "_" : letter)).join(" ");

/** @param {Iterable<string>} words In an order that gives nothing away. */
export const bankOf = (words) => [...new Set(words)].sort().map(capitals).join(", ");

/** @param {string} text A point on each line. */
export const points = (text) =>
  html(
    "ul",
    {},
    text.split("\n").map((point) => html("li", {}, point)),
  );
