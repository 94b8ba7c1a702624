// Wording a refusal for a form: each remedy names its controls, or is dropped if the form lacks one.

import { joined, listed, sentence } from "../assets/shared/text.js";
import { labelOf } from "./forms.js";

const VERBS = { set: "fill in", unset: "clear", raise: "raise", lower: "lower", change: "change" };

export function explain({ message, remedies = [] }, form) {
  const ways = remedies.map((remedy) => worded(remedy, form)).filter(Boolean);
  const text = sentence(joined("; ", message, ways.join(", or ")));
  return /[.?]$/.test(text) ? text : `${text}.`;
}

function worded({ text, action, options }, form) {
  if (action === "do") return text;
  const steps = Object.entries(options).map(([name, value]) => {
    const control = form?.elements.namedItem(name);
    return control && step(control, action, value);
  });
  return steps.every(Boolean) && listed(steps);
}

function step(control, action, value) {
  const label = `“${labelOf(control)}”`;
  if (control.type === "checkbox") return `${value ? "tick" : "untick"} ${label}`;
  if (value === null) return `${VERBS[action]} ${label}`;
  if (!control.options) return `set ${label} to ${value}`;
  const option = [...control.options].find((one) => one.value === String(value));
  return option && `set ${label} to “${option.text}”`;
}
