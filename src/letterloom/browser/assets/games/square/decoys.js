// A wrong guess that obeys the rule. `Game.decoy` in Python says the same.

import { message } from "../../shared/messages.js";
import { loadLines } from "../../shared/site.js";
import { editOf, fits } from "./edits.js";

/**
 * What to tell a player whose wrong guess fits a listed word, if it does.
 * @param {SquarePuzzle} puzzle @param {string[]} guess
 */
export async function decoyReply({ rules, groups, hints, decoyWords, size }, guess) {
  /** @param {string[]} words */
  const hasFit = (words) => words.some((w) => editOf(w, guess[0]) && fits(rules, w, guess));
  const hidden = groups.map((group) => group.hidden);
  const isDecoy = hasFit(hidden) || hasFit(decoyWords ?? (await listedWords(size)));
  // Only a board with one grouping comes with reasoning.
  return isDecoy && message("square-decoy", { rest: hints.length ? "stuck" : "unknown" });
}

/**
 * The site's words of one length, for a puzzle that came without its decoys.
 * @param {number} length
 */
async function listedWords(length) {
  const lines = await loadLines().catch(() => "");
  return lines.match(new RegExp(`^.{${length}}$`, "gmu")) ?? [];
}
