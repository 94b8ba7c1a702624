// The end of a game: how the player's answer compares with par and with the best.

import { button, html } from "../dom.js";
import { capitals, counted } from "../text.js";
import { answers, compare, measure } from "./answer.js";

const SWATCHES = ["🟥", "🟩", "🟦", "🟨", "🟪"];

export function boxEnding(table, { chain, hints, gaveUp, peeked }, { peek, restart }) {
  const { puzzle } = table;
  const aid = hints ? `, with ${counted(hints, "hint")}` : "";
  const par = puzzle.par ? ` Par is ${puzzle.par}.` : "";
  const rows = chain.map((word, n) =>
    SWATCHES[n % SWATCHES.length].repeat([...capitals(word)].length),
  );
  const line = gaveUp ? `Not solved${aid}.` : `Solved in ${measure(chain)}${aid}.${par}`;
  const recorded = table.saved.result;
  const isPractice = !gaveUp && recorded && (!recorded.won || recorded.score < chain.length);
  return table.ending({
    headline: gaveUp ? "Not this time" : headline(puzzle, chain),
    summary: [line, ...(gaveUp ? [] : rows)].join("\n"),
    body: [
      !gaveUp && html("p", {}, `${line} ${comparison(puzzle, chain)}`),
      isPractice && html("p", { class: "quiet" }, "Your earlier result is the one that counts."),
      peeked && answers(puzzle),
    ],
    buttons: [button("Play again", restart), !peeked && button("Show the answer", peek)],
  });
}

function headline({ best, par }, chain) {
  if (best && compare(chain, best.words) <= 0) return "Not a stitch wasted";
  if (best && chain.length === best.words.length) return "Masterly";
  if (!par || chain.length > par) return "All tied up";
  return chain.length < par ? "Under par" : "Right on par";
}

function comparison({ best }, chain) {
  if (!best) return "";
  const name = best.proven ? "the best possible" : "the best we know";
  const order = compare(chain, best.words);
  if (order < 0) return `That beats our best of ${measure(best.words)}.`;
  return order ? `Compare ${name}: ${measure(best.words)}.` : `That is ${name}.`;
}
