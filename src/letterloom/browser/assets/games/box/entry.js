// The field that holds the word being spelt.

import { animate, html } from "../../shared/dom.js";
import { capitals, normalize } from "../../shared/text.js";

export class Entry {
  /** `edit` gets the field's text whenever the player changes it. */
  constructor({ edit, submit }) {
    const changed = () => edit(normalize(this.input.value));
    this.input = html("input", {
      "aria-label": "Your word",
      placeholder: "Type, tap or drag",
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "enter",
      // An accent that is still being composed is not yet a letter.
      oninput: (event) => (event.isComposing && !/^\p{L}*$/u.test(this.input.value)) || changed(),
      oncompositionend: changed,
    });
    const onsubmit = (event) => {
      event.preventDefault();
      submit();
    };
    this.element = html("form", { class: "entry", onsubmit }, this.input);
  }

  show(draft, { isFaulty }) {
    // Writing to the field would break into a phone keyboard's composition, so only do it to mend.
    if (normalize(this.input.value) !== draft) this.input.value = capitals(draft);
    this.input.setAttribute("aria-invalid", isFaulty);
  }

  shake() {
    animate(this.input, "shake");
  }

  /** Take the focus, so that a key which is going down lands at the end of the word. */
  catchKey() {
    if (document.activeElement === this.input) return;
    this.input.focus();
    this.input.setSelectionRange(this.input.value.length, this.input.value.length);
  }

  /** On a phone, the focus would bring up a keyboard that nobody asked for. */
  offerFocus() {
    if (matchMedia("(pointer: fine)").matches) this.input.focus();
  }
}
