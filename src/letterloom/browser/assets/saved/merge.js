// The one rule for two copies of a game, whether they come from a file, a tab or a link.
// It needs no puzzle, as an import has none.

import { isCount, isText, listOf, optional, shaped } from "../shared/checks.js";

const isWords = optional(listOf(isText));

/** Whether the parts of a game's progress that are merged can be read. */
export const isMergeable = shaped({
  chain: isWords,
  wiped: optional(shaped({ chain: isWords })),
  guesses: optional(listOf(listOf(isText))),
  hints: optional((hints) => isCount(hints) || listOf(isCount)(hints)),
  named: optional(listOf(optional(isText))),
});

/**
 * A finished game stands, unless the other is a shorter win at a box. Whichever copy leads gets
 * the hints, stars and sight of the answer of both. A game that went another way is its replay.
 * @param {GameRecord} ours @param {GameRecord} theirs @returns {GameRecord}
 */
export function merge(ours, theirs) {
  if (!isMergeable(theirs.progress)) return ours;
  if (!isMergeable(ours.progress)) return { ...theirs, result: ours.result ?? theirs.result };
  const [lead, other] = isAhead(theirs, ours) ? [theirs, ours] : [ours, theirs];
  const line = lead.result ? lead.progress : joinLines(lead.progress, other.progress);
  const progress = withKnowledgeOf(other.progress, line);
  const hints = hintsIn(progress) - hintsIn(lead.progress);
  const isSuperseded = other.result && !other.progress.guesses;
  const wentAnotherWay = !isSuperseded && !holds(line, other.progress);
  const theirReplay = [theirs.replay?.progress]
    .filter(isMergeable)
    .find((replay) => !holds(line, replay) || hintsIn(replay) > hintsIn(progress));
  const replays = [ours.replay?.progress, theirReplay, wentAnotherWay && other.progress];
  const [first, ...rest] = replays.filter(isMergeable);
  const replay = first && withKnowledgeOf(progress, rest.reduce(mergeReplays, first));
  return {
    ...ours,
    progress,
    result: lead.result ? { ...lead.result, hints: lead.result.hints + hints } : null,
    replay: replay ? { puzzle: ours.puzzle, progress: replay } : null,
  };
}

/** @param {GameRecord} theirs @param {GameRecord} ours */
function isAhead(theirs, ours) {
  if (!ours.result) return Boolean(theirs.result) || goesFurther(theirs.progress, ours.progress);
  // Only a box can be played again for a better result.
  if (!ours.result.won || !theirs.result?.won || !theirs.progress.chain) return false;
  const [their, our] = [theirs, ours].map(
    ({ progress }) => [...playedIn(progress).join("")].length,
  );
  return (theirs.result.score - ours.result.score || their - our) < 0;
}

/** @param {Unchecked} ours @param {Unchecked} theirs */
function mergeReplays(ours, theirs) {
  const isTheirs = goesFurther(theirs, ours) || (ours.gaveUp && ours.chain && !theirs.gaveUp);
  const [lead, other] = isTheirs ? [theirs, ours] : [ours, theirs];
  return withKnowledgeOf(other, joinLines(lead, other));
}

/**
 * A square's guesses add up. A box's chains cannot, and nor can tentative marks, as a colour
 * means something else in each copy.
 * @param {Unchecked} lead @param {Unchecked} other
 */
function joinLines(lead, other) {
  const more = lead.guesses ? missingGuesses(lead, other) : [];
  const line = markedIn(lead) || !markedIn(other) ? lead : { ...lead, marks: other.marks };
  return more.length ? { ...line, guesses: [...lead.guesses, ...more], selected: [] } : line;
}

/** @param {Unchecked} progress @returns {number} */
const markedIn = ({ marks }) => (Array.isArray(marks) ? marks.flat().length : 0);

/** @param {Unchecked} progress @param {Unchecked} other @returns {string[][]} */
function missingGuesses(progress, other) {
  /** @param {string[]} guess */
  const nameOf = (guess) => String([...guess].sort());
  const made = new Set(progress.guesses?.map(nameOf));
  return (other.guesses ?? []).filter((/** @type {string[]} */ one) => !made.has(nameOf(one)));
}

/**
 * The `progress`, with what the player has learnt or earned in an `other` game on its puzzle.
 * @param {Unchecked} other @param {Unchecked} progress
 */
function withKnowledgeOf(other, progress) {
  const known = { ...progress };
  if (other.peeked === true) known.peeked = true;
  if (Array.isArray(progress.hints) && Array.isArray(other.hints)) {
    known.hints = [...progress.hints, ...without(other.hints, progress.hints)];
  } else if (other.hints > progress.hints) {
    Object.assign(known, { hints: other.hints, hint: other.hint });
  }
  if (other.named) {
    // A word is a star, and outweighs a skip, which outweighs no answer.
    known.named = [...other.named].map(
      (word, group) => progress.named?.[group] || (word ?? progress.named?.[group] ?? null),
    );
  }
  return known;
}

/**
 * Each of those `taken` cancels one equal item.
 * @param {number[]} items @param {number[]} taken
 */
const without = (items, taken) =>
  taken.reduce((left, one) => left.filter((_, place) => place !== left.indexOf(one)), items);

/** @param {Unchecked} progress @returns {number} */
const hintsIn = ({ hints }) => hints?.length ?? hints ?? 0;

/** @param {Unchecked} progress @returns {unknown[]} */
const playedIn = ({ chain, guesses, wiped }) =>
  [chain, guesses, wiped?.chain].find((moves) => moves?.length) ?? [];

/**
 * Whether a game has every word or guess of the `other`.
 * @param {Unchecked} progress @param {Unchecked} other
 */
const holds = (progress, other) =>
  other.guesses
    ? !missingGuesses(progress, other).length
    : playedIn(other).every((word, place) => word === playedIn(progress)[place]);

/** @param {Unchecked} progress @param {Unchecked} other */
function goesFurther(progress, other) {
  const [moves, typed] = [
    playedIn(progress).length - playedIn(other).length,
    ((progress.draft ?? progress.selected)?.length ?? 0) -
      ((other.draft ?? other.selected)?.length ?? 0),
  ];
  return holds(progress, other) && (moves || markedIn(progress) - markedIn(other) || typed) > 0;
}
