// What the setter has typed or loaded, kept for as long as the tab is open.

import { parseOrNull } from "../assets/shared/checks.js";

const PREFIX = `letterloom:${location.pathname}:`;
const held = new Map();

export function recall(key) {
  try {
    return held.has(key) ? held.get(key) : parseOrNull(sessionStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  held.set(key, value);
  try {
    sessionStorage.removeItem(PREFIX + key); // or one that does not fit would leave the one before
    sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // it lasts until a reload
  }
}
