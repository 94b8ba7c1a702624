// Answers the questions of games/box/ask-solver.js, away from the page's thread.

import { Problem, parseOrNull } from "../shared/checks.js";
import { message, useCatalogue } from "../shared/messages.js";
import { loadPacked, untilLoaded } from "../shared/site.js";
import { Adviser } from "./adviser.js";
import { Lexicon } from "./lexicon.js";

/**
 * @typedef {"unlisted" | "solve" | "hint" | "review"} Task
 * @typedef {{ [T in Task]: ReturnType<Adviser[T]> } & { language: string | null }} Answers
 */

const loadLexicon = untilLoaded(
  async () => new Lexicon(parseOrNull(await loadPacked("lexicon.json.gz"))),
);

/** @param {{ task: keyof Answers, puzzle: SolverPuzzle, question: Question }} request */
async function answer({ task, puzzle, question }) {
  const lexicon = await loadLexicon();
  if (task === "language") return lexicon.language;
  return new Adviser(lexicon, puzzle, question)[task](question);
}

/** @param {MessageEvent} event */
async function reply({ data, ports: [port] }) {
  try {
    port.postMessage({ answer: await answer(data) });
  } catch (error) {
    if (!(error instanceof Problem)) reportError(error);
    port.postMessage({
      problem: error instanceof Problem ? error.message : message("problem-solver-failed"),
    });
  }
}

/** @param {Catalogue} catalogue */
export function answerQuestions(catalogue) {
  useCatalogue(catalogue);
  addEventListener("message", reply);
}
