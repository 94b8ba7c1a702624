// What a server adds to the forms: every shape and size of box, and every format of file.

import { html } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { ask, post } from "./api.js";
import { textField, tick } from "./fields.js";

const SHAPES = ["2+3+4", "cube-edges", "cube-faces:2", "tesseract-squares"];

export const SERVER = {
  ask,
  post,
  /** @param {string} label */
  shapeField: (label) => [
    textField(label, "shape", { list: "shapes" }),
    html(
      "datalist",
      { id: "shapes" },
      SHAPES.map((value) => html("option", { value })),
    ),
  ],
  fields: () => [
    SERVER.shapeField(message("server-shape")),
    tick(message("server-repeats"), "repeats"),
    tick(message("server-joined"), "joined"),
  ],
  /** @param {object} source */
  read: async (source) => (await ask("box/read", source)).puzzle,
  /** @type {Advisor} */
  advisor: { hints, unlisted, judge, solve },
};

/** @param {BoxPosition} position @param {SearchOptions} options */
async function hints(position, { best }) {
  const { hints } = await ask("box/hints", { ...position, best });
  return hints.map(({ text }) => text);
}

/** @param {BoxPosition} position */
async function unlisted(position) {
  const { played, allow } = position;
  /** @type {string[]} */
  const found = [];
  while (found.length < played.length) {
    const question = { ...position, allow: [...allow, ...found], time_limit: 0.01 };
    const { fault } = await ask("box/check", question);
    if (fault?.rule !== "not-a-word") break;
    found.push(played[fault.word]);
  }
  return found;
}

/** @param {BoxPosition} position */
function judge(position) {
  return ask("box/check", position);
}

/** @param {BoxPosition} position @param {SearchOptions} options */
async function solve(position, { best, top }) {
  const { solutions, proven, reason } = await ask("box/explain", { ...position, best, top });
  const chains = solutions.map(({ words }) => words);
  const leftOut = message("server-blocked-left-out");
  return { chains, reason, proven, leftOut };
}
