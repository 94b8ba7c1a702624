// What the server adds to the solver's page: every shape and size of box, and files and links.

import { more, tick } from "../assets/forms/fields.js";
import { html } from "../assets/shared/dom.js";
import { message } from "../assets/shared/messages.js";
import { ask } from "./api.js";
import { boxOutputs, shapeField } from "./boxes.js";

/** @type {Server} */
export const SERVER = {
  fields: () => [
    shapeField(message("studio-shape-as-written")),
    tick(message("studio-repeats"), "repeats"),
    tick(message("studio-joined"), "joined"),
  ],
  read: async (source) => (await ask("box/read", source)).puzzle,
  advisor: { hints, unlisted, judge, solve },
  sharing,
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
  const { solutions, proven, unreachable } = await ask("box/solve", { ...position, best, top });
  const chains = solutions.map(({ words }) => words);
  const leftOut = message("studio-blocked-left-out");
  return { chains, unreachable: [...unreachable], proven, leftOut };
}

/**
 * A puzzle that came with its setter's answer keeps it. Any other gets the `chain`.
 * @param {FormMemory} formPage @param {BoxPosition} position @param {string[]} chain
 */
function sharing(formPage, { puzzle, allow }, chain) {
  const extra_words = [...new Set([...(puzzle.extra_words ?? []), ...allow])];
  const solution = puzzle.solution ?? chain;
  const whose = message(puzzle.solution ? "output-keeps-answer" : "output-gets-answer");
  return more(
    message("output-heading"),
    solution.length && html("p", { class: "quiet small-print" }, whose),
    boxOutputs(formPage, { ...puzzle, solution, extra_words }, chain),
  );
}
