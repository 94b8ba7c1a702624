// Labelled fields, and reading what is in them.

import { Problem } from "../shared/checks.js";
import { html } from "../shared/dom.js";

const MOST_FILE_BYTES = 1.5 * 2 ** 20;
const AS_TYPED = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

const labelled = (label, control) => html("label", {}, html("span", {}, label), control);

export const textField = (label, name, attributes) =>
  labelled(label, html("input", { name, ...AS_TYPED, ...attributes }));

export const textArea = (label, name, attributes) =>
  labelled(label, html("textarea", { name, ...AS_TYPED, ...attributes }));

/** `options` are pairs of a value and its label. */
export function menu(label, name, options, chosen) {
  const items = options.map(([value, text]) =>
    html("option", { value, selected: value === chosen }, text),
  );
  return labelled(label, html("select", { name }, items));
}

export const tick = (label, name) =>
  html("label", { class: "tick" }, html("input", { type: "checkbox", name }), label);

export const row = (...fields) => html("div", { class: "row" }, fields);

export const more = (summary, ...fields) =>
  html("details", {}, html("summary", {}, summary), html("div", { class: "stack" }, fields));

export const action = (label, value, isMain = false) =>
  html("button", { value, class: isMain && "primary" }, label);

/** A control's name as the setter knows it: its label, less any explanation after a colon. */
export function labelOf(control) {
  const label = control.closest("label");
  return (label.querySelector("span") ?? label).textContent.split(":")[0];
}

const controlsOf = (form) => [...form.elements].filter(({ name }) => name);
const propertyOf = (control) => (control.type === "checkbox" ? "checked" : "value");

/** Text by name, and true or false for a tick. */
export const valuesOf = (form) =>
  Object.fromEntries(controlsOf(form).map((one) => [one.name, one[propertyOf(one)]]));

/** A control that changes is brought out of hiding, so that nothing acts unseen. */
export function setValues(form, values) {
  for (const control of controlsOf(form).filter(({ name }) => name in values)) {
    const [property, value] = [propertyOf(control), values[control.name]];
    if (String(control[property]) === String(value)) continue;
    control[property] = value;
    control.closest("details")?.setAttribute("open", "");
  }
}

/** `use` gets the chosen file's name, and a function that resolves to its text. */
export function fileField(label, use) {
  function onchange({ target }) {
    const [file] = target.files;
    if (file) use(file.name, () => textOf(file).finally(() => (target.value = "")));
  }
  return labelled(label, html("input", { type: "file", onchange }));
}

async function textOf(file) {
  if (file.size > MOST_FILE_BYTES) throw new Problem("that file is too large to be a puzzle");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2)];
  return new TextDecoder(encoding).decode(bytes);
}

export const wordsIn = (text) => text.split(/[\s,;=>–—→⇒⟶➔➜➡-]+/).filter(Boolean);

export const difficultyMenu = () =>
  menu("Difficulty", "difficulty", [
    ["", "Any"],
    ["easy", "Easy"],
    ["medium", "Medium"],
    ["hard", "Hard"],
  ]);
