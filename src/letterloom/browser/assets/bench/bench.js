// A form and the place for its results. Both come back after a reload.

import { Problem } from "../shared/checks.js";
import { fill, html } from "../shared/dom.js";
import { setValues, valuesOf } from "./forms.js";
import { recall, remember } from "./memory.js";
import { explain } from "./remedies.js";

export class Bench {
  #latest = null;
  #status = html("p", { class: "status", role: "status" });
  #results = html("div", { class: "stack" });

  /**
   * `work(values, wanted)` gets the form's values, with a `freshSeed`, and the value of the button
   * that was pressed. It resolves to the `content` to show, a `summary` of it, and its `kind`.
   */
  constructor(name, work, ...fields) {
    Object.assign(this, { name, work });
    const onsubmit = (event) => {
      event.preventDefault();
      this.run(event.submitter?.value);
    };
    const oninput = () => this.remember("values", this.values);
    this.form = html("form", { class: "card stack", onsubmit, oninput }, fields);
    this.parts = [this.form, html("div", { class: "outlet" }, this.#status, this.#results)];
    setValues(this.form, this.recall("values") ?? {});
  }

  get values() {
    return valuesOf(this.form);
  }

  /** Fill in some fields for the setter. */
  set(values) {
    setValues(this.form, values);
    this.form.dispatchEvent(new Event("input"));
  }

  recall(key) {
    return recall(`${this.name}/${key}`);
  }

  remember(key, value) {
    remember(`${this.name}/${key}`, value);
  }

  run(wanted) {
    const values = { ...this.values, freshSeed: Math.floor(Math.random() * 1e6) };
    this.remember("question", { values, wanted });
    return this.#show(() => this.work(values, wanted));
  }

  clear() {
    this.remember("question", null);
    this.#show(async () => ({}));
  }

  /** Show again what was last asked for, unless something is on show. */
  resume() {
    const question = this.recall("question");
    if (question && !this.#latest) this.#show(() => this.work(question.values, question.wanted));
  }

  /** Do `preparation`, such as reading a file, and unless that fails, run. */
  runAfter(preparation, wanted) {
    this.#show(async (isLatest) => {
      await preparation();
      if (isLatest()) await this.run(wanted);
    });
  }

  /** Only the latest piece of work is shown, however the answers arrive. */
  async #show(work) {
    const turn = (this.#latest = {});
    const isLatest = () => turn === this.#latest;
    this.#report("Working…", "busy");
    const outcome = await work(isLatest).catch((error) => {
      if (!(error instanceof Problem)) reportError(error);
      return { summary: explain(error, this.form), kind: "refusal" };
    });
    if (!isLatest()) return;
    const hadFocus = this.#results.contains(document.activeElement);
    this.#report(outcome.summary, outcome.kind);
    fill(this.#results, outcome.content);
    if (hadFocus) this.#results.querySelector("[data-focus]")?.focus();
    this.#status.scrollIntoView({ block: "nearest" });
  }

  #report(text, kind = "") {
    fill(this.#status, text).className = `status ${kind}`;
    this.#results.setAttribute("aria-busy", kind === "busy");
  }
}
