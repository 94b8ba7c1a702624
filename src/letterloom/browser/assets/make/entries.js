// What a setter types: a few words for one puzzle, or a list with a puzzle for each entry.

import { wordsIn } from "../forms/fields.js";
import { askMaker } from "../maker/ask.js";
import { isWord } from "../shared/checks.js";
import { button, html } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { capitals, normalize } from "../shared/text.js";
import { readList } from "./list.js";
import { remarks } from "./square-parts.js";

// A greeting has no third line, numbering, columns, label before commas, or two rows of commas.
const LIST = /\S\s*\n\s*\S.*\n\s*\S|^\s*\w[.)]|\t|:.*[,;]|[,;] ?\S.*\n.*[,;]/;
const MOST_NOTED = 6;

/** @param {string} text */
export const looksLikeList = (text) => LIST.test(text.trim());

/** @param {string} text */
export function greetingIn(text) {
  const bare = text.replace(/['’"“”*]/g, "").replace(/[&+:]|\b\d+\b/g, " ");
  return wordsIn(normalize(bare));
}

/**
 * A list's `words`, and what was `understood`, with a button to remove each entry. One such as
 * DON'T is never respelt or split, as a pupil would learn it so: it has one of the `refusals`.
 * @param {string} text @param {(text: string) => unknown} rewrite Puts a new list in its field.
 */
export async function listIn(text, rewrite) {
  const { entries, noted } = readList(text, (await askMaker("about")).listRule);
  /** @param {string} entry @param {number} place */
  function item(entry, place) {
    // With numbers it stays a list however short it gets, and no entry passes for a heading.
    const others = entries.filter((_, n) => n !== place).map((one, n) => `${n + 1}. ${one}`);
    return button(`${capitals(entry)} ×`, () => rewrite(others.join("\n")), {
      "aria-label": message("list-remove", { word: capitals(entry) }),
      "data-focus": "",
    });
  }
  const notes = Object.entries(noted).map(([note, lines]) =>
    message("list-note", { note, lines: lines.slice(0, MOST_NOTED).join(" · ") }),
  );
  const words = entries.map(normalize);
  return {
    words: words.filter(isWord),
    refusals: words
      .filter((word) => !isWord(word))
      .map((word) => message("make-not-a-word", { word: capitals(word) })),
    understood: [html("div", { class: "buttons small" }, entries.map(item)), remarks(notes)],
  };
}
