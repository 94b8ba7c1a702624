// Asking the server.

import { Problem } from "../assets/shared/checks.js";
import { message } from "../assets/shared/messages.js";

/**
 * @typedef {object} Design
 * @property {BoxDocument} puzzle
 * @property {string | string[]} [added_letters]
 * @property {string[]} [added_words]
 * @property {number} [shortcuts]
 *
 * @typedef {object} SquareReport
 * @property {SquareFile} puzzle
 * @property {boolean} valid
 * @property {boolean} unique
 * @property {boolean} fair
 * @property {string | null} difficulty
 * @property {{ rule: string, holds: boolean, departures: string[] }[]} verdicts
 * @property {Group[][]} groupings
 * @property {Group[]} decoys
 * @property {{ letter: string, index: number }[]} giveaways
 * @property {Record<string, number>[]} tallies
 * @property {string[]} blocked
 * @property {string[]} steps
 *
 * @typedef {{
 *   "box/read": { puzzle: BoxDocument },
 *   "box/hints": { hints: { text: string }[] },
 *   "box/check": { message: string, fault: { rule: string, word: number } | null },
 *   "box/solve": {
 *     solutions: { words: string[] }[],
 *     proven: boolean,
 *     unreachable: string | string[],
 *   },
 *   "box/make": Design,
 *   "box/generate": Design,
 *   "box/share": { link: string },
 *   "square/share": { link: string },
 *   "square/solve": { groupings: Group[][], complete: boolean },
 *   "square/check": SquareReport,
 *   "square/generate": {
 *     puzzles: Required<SquareFile>[],
 *     shortfall_cause: string | null,
 *     shortfall_remedies: Remedy[],
 *   },
 * }} Replies What the studio reads of each route's reply.
 */

/** An error from the API. Its message is the cause, and `remedies` are for a form to word. */
export class Refusal extends Problem {
  /** @param {string} cause @param {Remedy[]} remedies */
  constructor(cause, remedies) {
    super(cause);
    this.remedies = remedies;
  }
}

/**
 * @template {keyof Replies} Route
 * @param {Route} route @param {object} body @returns {Promise<Replies[Route]>}
 */
export const ask = async (route, body) => (await post(route, body)).json();

/** @param {string} route @param {object} body */
export async function post(route, body) {
  const response = await fetch(`../api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  if (refusal?.cause) throw new Refusal(refusal.cause, refusal.remedies);
  throw new Problem(message("studio-no-server"));
}
