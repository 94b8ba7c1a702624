// Hints that teach the reasoning, from the facts in a play document.

import { message } from "../../shared/messages.js";
import { capitals, joined } from "../../shared/text.js";

// A later release may have other kinds of deduction, which this one has no words for.
const KINDS = /** @type {const} */ ([
  "leftover",
  "tally",
  "tally-of-letter",
  "likest",
  "within-two",
  "within-two-edits",
  "two-apart",
  "only-group",
  "only-familiar",
  "stranding",
  "trial",
]);

/** @param {number[]} solved */
export const bitsOf = (solved) => solved.reduce((bits, group) => bits | (1 << group), 0);

/**
 * The step of reasoning that holds once some groups are solved, if the puzzle came with one.
 * @param {SquarePuzzle} puzzle @param {number} solved As bits.
 */
export function stepAfter({ hints }, solved) {
  const step = hints[solved];
  const kind = KINDS.find((known) => known === step?.kind);
  return kind && !(solved & (1 << step.group)) ? { ...step, kind } : null;
}

/**
 * A group's hints: where to look and why if it is the next to deduce, or else its words.
 * @param {SquarePuzzle} puzzle @param {number} solved As bits. @param {number} group
 */
export function ladder(puzzle, solved, group) {
  const { hidden, clues } = puzzle.groups[group];
  /** @param {number} count */
  const first = (count) => ({
    clues: clues.slice(0, count).map(capitals),
    hidden: capitals(hidden),
  });
  const step = stepAfter(puzzle, solved);
  if (step?.group !== group) {
    return [
      message("square-clues-together", first(2)),
      message("square-clues-come-from", first(2)),
      message("square-clues-come-from", first(3)),
    ];
  }
  const facts = {
    others: puzzle.size - 1,
    position: step.position ?? 0,
    letter: capitals(step.letter ?? ""),
    clue: capitals(step.clue ?? ""),
    stranded: capitals(step.stranded ?? ""),
    rival: (step.rival ?? []).map(capitals),
  };
  const reason = message(`square-reason-${step.kind}`, facts);
  return [
    message(`square-nudge-${step.kind}`, facts),
    joined(" ", reason, message("square-clues-hide", first(puzzle.size))),
  ];
}
