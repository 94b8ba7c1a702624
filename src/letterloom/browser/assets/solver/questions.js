// Answers the questions of games/box/ask-solver.js, away from the page's thread.

import { parseOrNull } from "../shared/checks.js";
import { loadPacked, untilLoaded } from "../shared/site.js";
import { Adviser } from "./adviser.js";
import { Lexicon } from "./lexicon.js";

/**
 * @typedef {"unlisted" | "solve" | "hint" | "review"} Task
 * @typedef {{ [T in Task]: ReturnType<Adviser[T]> } & { language: string | null }} Answers
 */

export const loadLexicon = untilLoaded(
  async () => new Lexicon(parseOrNull(await loadPacked("lexicon.json.gz"))),
);

/** @param {keyof Answers} task @param {{ puzzle: SolverPuzzle, question: Question }} order */
export async function answer(task, { puzzle, question }) {
  const lexicon = await loadLexicon();
  if (task === "language") return lexicon.language;
  return new Adviser(lexicon, puzzle, question)[task](question);
}
