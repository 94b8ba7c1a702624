// Asking the server.

import { Problem } from "../assets/shared/checks.js";
import { message } from "../assets/shared/messages.js";

/** An error from the API. Its message is the cause, and `remedies` are for a form to word. */
export class Refusal extends Problem {
  constructor(cause, remedies) {
    super(cause);
    this.remedies = remedies;
  }
}

export const ask = async (route, body) => (await post(route, body)).json();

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
