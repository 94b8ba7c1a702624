// Naming the hidden word of a group that has been found.

import { IN_CAPITALS, animate, button, fill, html, keepSharpS } from "../../shared/dom.js";
import { message } from "../../shared/messages.js";
import { loadFullList } from "../../shared/site.js";
import { capitals, foldedTo, normalize, withSharpS } from "../../shared/text.js";
import { fits } from "./edits.js";

/**
 * Why a word cannot be a group's hidden word, if it cannot.
 * @param {SquarePuzzle} puzzle @param {number} group @param {string} word
 */
async function objection({ groups, rules, size, alternatives }, group, word) {
  const { hidden, clues } = groups[group];
  if (normalize(hidden) === word) return null;
  if ([...word].length !== size) return message("square-name-length", { size });
  if (!fits(rules, word, clues)) return message("square-name-wrong", { word: capitals(word) });
  // A puzzle that names no alternatives needs the site's list, or else has the benefit of the doubt.
  const isListed = alternatives
    ? alternatives[group].map(normalize).includes(word)
    : await loadFullList().then(
        (has) => has(word),
        () => true,
      );
  return isListed ? null : message("square-name-unlisted", { word: capitals(word) });
}

/**
 * A band that asks for the word. Its clues have no marks, which would spell that out.
 * `answer` gets a word that fits, or "" for a skip.
 * @param {SquarePuzzle} puzzle @param {number} group
 * @param {{ answer: (word: string) => void, refuse: (reason: string) => void }} replies
 */
export function askingBand(puzzle, group, { answer, refuse }) {
  const { hidden, clues } = puzzle.groups[group];
  const letters = [
    ...normalize([hidden, puzzle.layout, puzzle.alternatives?.[group]].flat().join("")),
  ];
  const typed = () => {
    const word = foldedTo(letters, normalize(input.value.trim()));
    return letters.includes("ß") && word.length > puzzle.size ? withSharpS(word) : word;
  };
  // The clues' own order follows the positions that they change.
  const shown = puzzle.layout.filter((clue) => clues.includes(clue)).map(capitals);

  /** A right word counts as soon as it is typed. A wrong one is refused only if `isSubmitted`. */
  async function judge({ isSubmitted = false } = {}) {
    const word = typed();
    const reason = word && (await objection(puzzle, group, word));
    if (!word || word !== typed() || !input.isConnected || (reason && !isSubmitted)) return;
    input.value = "";
    relabel();
    if (!reason) return answer(word);
    animate(input, "shake");
    refuse(reason);
  }

  // One button, so that nothing typed can be skipped by a slip.
  const relabel = () => fill(action, message(typed() ? "square-name-confirm" : "square-name-skip"));
  const action = button(
    message("square-name-skip"),
    () => (typed() ? judge({ isSubmitted: true }) : answer("")),
    { "data-once": true },
  );
  /** @type {HTMLInputElement} */
  const input = html("input", {
    "aria-label": message("square-name-label", { clues: shown }),
    placeholder: message("square-name-placeholder"),
    ...IN_CAPITALS,
    enterkeyhint: "done",
    oninput: () => {
      keepSharpS(input);
      relabel();
      judge();
    },
  });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    judge({ isSubmitted: true });
  };
  return html(
    "li",
    { class: `band asking dye-${group}` },
    html(
      "ul",
      {},
      shown.map((clue) => html("li", {}, clue)),
    ),
    html("form", { onsubmit }, input, action),
  );
}
