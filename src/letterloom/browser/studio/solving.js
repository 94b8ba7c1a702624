// What the server adds to the solver's page: every shape and size of box, and files and links.

import { more, tick } from "../assets/forms/fields.js";
import { html } from "../assets/shared/dom.js";
import { ask } from "./api.js";
import { boxOutputs, shapeField } from "./boxes.js";

export const SERVER = {
  fields: () => [
    shapeField("As written"),
    tick("Repeats: each copy of a letter is a spot", "repeats"),
    tick("Joined: a letter written twice is one spot", "joined"),
  ],
  read: async (source) => (await ask("box/read", source)).puzzle,
  advisor: { hints, unlisted, judge, solve },
  sharing,
};

async function hints(position, { best }) {
  const { hints } = await ask("box/hints", { ...position, best });
  return hints.map(({ text }) => text);
}

async function unlisted(position) {
  const { played, allow } = position;
  const found = [];
  while (found.length < played.length) {
    const question = { ...position, allow: [...allow, ...found], time_limit: 0.01 };
    const { fault } = await ask("box/check", question);
    if (fault?.rule !== "not-a-word") break;
    found.push(played[fault.word]);
  }
  return found;
}

function judge(position) {
  return ask("box/check", position);
}

async function solve(position, { best, top }) {
  const { solutions, proven, unreachable } = await ask("box/solve", { ...position, best, top });
  const chains = solutions.map(({ words }) => words);
  const leftOut = "Slurs and obscenities of the built-in list are left out.";
  return { chains, unreachable: [...unreachable], proven, leftOut };
}

/** A puzzle that came with its setter's answer keeps it. Any other gets the `chain`. */
function sharing(formPage, puzzle, chain) {
  const solution = puzzle.solution ?? chain;
  const whose = puzzle.solution ? "keeps its setter’s answer" : "gets the answer that is drawn";
  return more(
    "Share or download",
    solution.length && html("p", { class: "quiet small-print" }, `The puzzle ${whose}.`),
    boxOutputs(formPage, { ...puzzle, solution }, chain),
  );
}
