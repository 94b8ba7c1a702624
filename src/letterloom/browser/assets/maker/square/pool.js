// The words that squares may be made from, under any rule, and which of them are near a word.

import { EDITS } from "../../games/square/edits.js";

/** @import { Edit } from "../../games/square/edits.js" */

export class Pool {
  /** @type {Map<string, string[]>[]} By length, each word with its letters. */
  #spelt = [];
  /** @type {Map<string, Map<string, string[]>>} */
  #tables = new Map();

  /** @param {string[]} words In order. */
  constructor(words) {
    for (const word of words) {
      const letters = [...word];
      (this.#spelt[letters.length] ??= new Map()).set(word, letters);
    }
  }

  /** @param {number} length */
  ofLength(length) {
    return this.#spelt[length] ?? new Map();
  }

  /**
   * The hidden words that an edit may turn into this clue, or the clues that it may make of this
   * hidden word. Some of them may not be.
   * @param {Edit} edit @param {string} word @param {boolean} isClue @returns {string[]}
   */
  near(edit, word, isClue) {
    const [{ growth, isOnce }, letters] = [EDITS[edit], [...word]];
    const length = letters.length + (isClue ? -growth : growth);
    if (isOnce) return this.#withinTwoChanges(letters); // a table would take far longer to fill
    const name = `${edit} ${isClue} ${length}`;
    let table = this.#tables.get(name);
    if (!table) {
      this.#tables.set(name, (table = new Map()));
      for (const [other, own] of this.ofLength(length))
        for (const key of keysOf(edit, own, !isClue))
          if (!table.get(key)?.push(other)) table.set(key, [other]);
    }
    const found = keysOf(edit, letters, isClue).flatMap((key) => table.get(key) ?? []);
    return [...new Set(found)].sort();
  }

  /** @param {string[]} letters */
  #withinTwoChanges(letters) {
    const found = [];
    for (const [other, own] of this.ofLength(letters.length)) {
      let changes = 0;
      for (let at = 0; at < own.length && changes < 3; at++) if (own[at] !== letters[at]) changes++;
      if (changes < 3) found.push(other);
    }
    return found;
  }
}

/**
 * A hidden word and such a clue of it have one of these in common.
 * @param {Edit} edit @param {string[]} letters @param {boolean} isClue
 */
function keysOf(edit, letters, isClue) {
  const [{ growth }, word] = [EDITS[edit], letters.join("")];
  if (edit === "swapped") return [[...letters].sort().join("")];
  if (growth && growth > 0 !== isClue) return [word];
  let end = 0;
  return letters.map(
    (letter) => word.slice(0, end) + (growth ? "" : "?") + word.slice((end += letter.length)),
  );
}
