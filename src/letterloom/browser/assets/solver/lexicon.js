// A site's full list, with how familiar each word is and which we would not suggest.

import { Problem, checkHeader } from "../shared/checks.js";
import { normalize } from "../shared/text.js";

const UNKNOWN = 100;
const OWN_WORD = 1; // a word that someone named is familiar to them

/** Letters as bits. Some share one, so this only rules words out. */
function signature(text) {
  let bits = 0;
  for (let n = 0; n < text.length; n++) bits |= 1 << (text.charCodeAt(n) & 31);
  return bits;
}

export class Lexicon {
  /** From the text of words.txt.gz, and the document in levels.json.gz. */
  constructor(text, document) {
    checkHeader(document, "levels", "This site’s word list");
    this.words = normalize(text).split("\n").slice(0, -1);
    if (this.words.length !== document.levels.length) {
      throw new Problem("This site is being updated. Try again in a minute.");
    }
    this.signatures = Int32Array.from(this.words, signature);
    this.levels = document.levels;
    this.language = document.language;
    this.familiar = document.familiar;
    this.blocked = document.blocked.map(normalize);
    this.unsuitable = document.unsuitable.map(normalize);
  }

  /** The words that count on a puzzle and `allow`, with their levels. Not all are playable. */
  wordsFor({ box, dictionary, extraWords }, allow = []) {
    const others = ~signature(box.letters.join(""));
    const listed = new Map();
    const { signatures, words, levels } = this;
    for (let n = 0; n < signatures.length; n++) {
      if (!(signatures[n] & others)) listed.set(words[n], levels[n]);
    }
    const own = dictionary && new Map(dictionary.map((one) => [one, listed.get(one) ?? UNKNOWN]));
    const counting = own ?? listed;
    for (const word of [...extraWords, ...allow]) counting.set(word, OWN_WORD);
    return counting;
  }
}
