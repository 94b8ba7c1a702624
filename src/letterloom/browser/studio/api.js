// Asking the server, and showing that we are waiting or that it refused.

import { Problem } from "../assets/shared/checks.js";
import { fill, html } from "../assets/shared/dom.js";
import { sentence } from "../assets/shared/text.js";

export const ask = async (route, body) => (await post(route, body)).json();

export async function post(route, body) {
  const response = await fetch(`../api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw new Problem(refusal?.error ?? "the server does not answer; is letterloom serve running?");
}

/** The library's messages name the command's options. Here those are fields of a form. */
export const plain = (message) =>
  sentence(message.replace(/--([a-z-]+)/g, (_, name) => `“${name.replaceAll("-", " ")}”`));

/** A place for results. Only the latest piece of work is shown, however the answers arrive. */
export class Outlet {
  #latest = null;

  constructor() {
    this.status = html("p", { class: "status", role: "status" });
    this.body = html("div", { class: "stack" });
    this.element = html("div", { class: "outlet" }, this.status, this.body);
  }

  /** `work` resolves to the `content` to show and a `summary` of it. */
  async show(work) {
    const turn = (this.#latest = {});
    this.#report("Working…", "busy");
    const outcome = await work().catch((error) => {
      if (!(error instanceof Problem)) reportError(error);
      return { summary: plain(error.message), kind: "refusal" };
    });
    if (turn !== this.#latest) return;
    const hadFocus = this.body.contains(document.activeElement);
    this.#report(outcome.summary, outcome.kind);
    fill(this.body, outcome.content);
    if (hadFocus) this.body.querySelector("[data-focus]")?.focus();
    this.status.scrollIntoView({ block: "nearest" });
  }

  #report(text, kind = "") {
    fill(this.status, text).className = `status ${kind}`;
    this.body.ariaBusy = kind === "busy";
  }
}
