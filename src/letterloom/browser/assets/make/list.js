// A teacher's list, as it is pasted: with numbers or bullets, a heading, and entries of all kinds.

import { wordsIn } from "../forms/fields.js";
import { Problem, isWord } from "../shared/checks.js";
import { message } from "../shared/messages.js";
import { capitals, normalize } from "../shared/text.js";

const MOST_WORDS = 60;
const FEWEST_LINES = 3; // two may be one greeting
const MARKS = /^[ \t\d.)*•·▪●○☐□✓–-]+|\s\d+[.)]/gm;
const HEADING = /:$|\p{L} \d/u;
const AROUND_A_WORD = /^["“\s]+|[.!?*"”\s]+$/g;

/**
 * The `words` of a text. In a list, an entry such as DON'T is never respelt or split, as a pupil
 * would learn it so: it has one of the `refusals`.
 * @param {string} text
 */
export function readList(text) {
  const lines = text
    .replace(MARKS, "\n")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const isList = lines.length >= FEWEST_LINES;
  const typed = isList
    ? lines.filter((line) => !HEADING.test(line)).flatMap((line) => line.split(/[,;\t]/))
    : wordsIn(
        lines
          .join(" ")
          .replace(/['’]/g, "")
          .replace(/[&+:]|\b\d+\b/g, " "),
      );
  const bare = typed.map((entry) => normalize(entry.replace(AROUND_A_WORD, "")));
  const entries = [...new Set(bare)].filter(Boolean);
  if (entries.length > MOST_WORDS) {
    throw new Problem(message("make-too-many", { count: entries.length, most: MOST_WORDS }));
  }
  const refusals = entries
    .filter((entry) => !isWord(entry))
    .map((entry) => message("make-not-a-word", { word: capitals(entry) }));
  if (refusals.length && !isList) throw new Problem(refusals[0]);
  return { isList, words: entries.filter(isWord), refusals };
}
