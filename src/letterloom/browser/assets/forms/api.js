// Asking the server, on a site that `letterloom serve` runs.

import { Problem } from "../shared/checks.js";
import { message } from "../shared/messages.js";

/**
 * @typedef {{
 *   "box/read": { puzzle: BoxDocument },
 *   "box/hints": { hints: { text: string }[] },
 *   "box/check": { message: string, fault: { rule: string, word: number } | null },
 *   "box/explain": {
 *     solutions: { words: string[] }[],
 *     proven: boolean,
 *     reason: string,
 *   },
 *   "box/make": { puzzle: BoxDocument, added_words: string[], shortcuts: number | null },
 *   "box/generate": { puzzle: BoxDocument },
 * }} Replies What the pages read of each route's reply.
 */

/** An error from the API. Its message is the cause, and `remedies` are for a form to word. */
class Refusal extends Problem {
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
  const response = await fetch(`api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  if (refusal?.cause) throw new Refusal(refusal.cause, refusal.remedies);
  throw new Problem(message("server-silent"));
}
