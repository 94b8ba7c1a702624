// Hints that teach the reasoning. The sentences mirror letterloom/square/_play/deductions.py.

import { capitals, listed } from "../../shared/text.js";

const tally = ({ others, letter, position }) =>
  `Just ${others} words have ${letter} in position ${position}, and only one more fits them.`;
const likest = ({ clue }) => `Look for the words that are most like ${clue}.`;
const twoApart = ({ others, clue }) => `Just ${others} words are two changes from ${clue}.`;
const which = ({ clue }) => `Which word could ${clue} hide?`;

const SENTENCES = {
  leftover: [() => "The words that are left form a group.", () => "Only one group is left."],
  tally: [({ position }) => `Count the letters in position ${position}.`, tally],
  "tally-of-letter": [
    ({ letter, position }) => `Count the words that have ${letter} in position ${position}.`,
    tally,
  ],
  likest: [likest, twoApart],
  "within-two": [
    likest,
    ({ others, clue }) => `Just ${others} words are within two changes of ${clue}.`,
  ],
  "two-apart": [
    ({ clue }) => `Look for the words that differ from ${clue} in just two positions.`,
    twoApart,
  ],
  "only-group": [which, ({ clue }) => `${clue} fits only one group.`],
  "only-familiar": [which, ({ clue }) => `No other group with ${clue} hides a familiar word.`],
  stranding: [
    ({ clue }) => `${clue} fits more than one group. See what each would leave behind.`,
    ({ clue, rival, stranded }) =>
      `Every other group that ${clue} fits leaves a word with none: taking ${rival} strands ${stranded}.`,
  ],
  trial: [
    ({ clue }) => `Try each group that ${clue} fits, and follow it through.`,
    ({ clue }) => `Every other group that ${clue} fits leads to a dead end.`,
  ],
};

/** The step of reasoning that holds once these groups are solved, if the puzzle came with one. */
export function stepAfter({ hints }, solved) {
  const step = hints[solved.reduce((bits, group) => bits | (1 << group), 0)];
  return step && Object.hasOwn(SENTENCES, step.kind) && !solved.includes(step.group) ? step : null;
}

/** A group's hints: where to look and why if it is the next to deduce, or else its words. */
export function ladder(puzzle, solved, group) {
  const { hidden, clues } = puzzle.groups[group];
  const together = (count) => listed(clues.slice(0, count).map(capitals));
  const step = stepAfter(puzzle, solved);
  if (step?.group !== group) {
    return [
      `${together(2)} belong together.`,
      `${together(2)} come from ${capitals(hidden)}.`,
      `${together(3)} come from ${capitals(hidden)}.`,
    ];
  }
  const [nudge, reason] = SENTENCES[step.kind].map((sentence) =>
    sentence({
      others: puzzle.size - 1,
      position: step.position,
      letter: capitals(step.letter ?? ""),
      clue: capitals(step.clue ?? ""),
      stranded: capitals(step.stranded ?? ""),
      rival: listed((step.rival ?? []).map(capitals)),
    }),
  );
  return [nudge, `${reason} ${together(puzzle.size)} hide ${capitals(hidden)}.`];
}
