// Sending a challenge: a share link whose puzzle has one more key, with a result to beat.

import { writeLink } from "../shared/links.js";
import { message } from "../shared/messages.js";

/** @import { GameView } from "./game-view.js" */

export const VERSION = 1;

/**
 * How a finished game went, in numbers that give nothing away.
 * @param {GameView<Puzzle, Progress, Referee<Progress>>} view @returns {Mark}
 */
export function markOf({ game, referee, state }) {
  const counted = state.result && state.main;
  const progress = counted ?? state.progress;
  const { won, score, hints } = /** @type {Result} */ (referee.resultOf(progress));
  if (!won || (!counted && progress.peeked)) return { won: false };
  return { won, score, letters: game.lettersOf?.(progress), hints };
}

/**
 * Whether a box was solved as well as it can be, so that a friend can only draw.
 * @param {Puzzle} puzzle @param {Mark} mark
 */
export const isPerfect = ({ shortest }, { score, letters, hints }) =>
  shortest?.proven && shortest.words === score && shortest.letters === letters && !hints;

/**
 * The values of a message about a mark.
 * @param {Mark} mark
 */
export const markValues = ({ score = 0, letters = 0, hints = 0 }) => ({
  words: score,
  mistakes: score,
  letters,
  hints,
});

/**
 * The sentence that dares a friend, and the link to go with it.
 * @param {GameView<Puzzle, Progress, Referee<Progress>>} view
 */
export async function challengeOf(view) {
  const mark = markOf(view);
  const kind = isPerfect(view.puzzle, mark) ? "perfect" : view.game.name;
  const dare = mark.won
    ? message(`challenge-dare-${kind}`, markValues(mark))
    : message("challenge-dare-unsolved");
  const challenge = { version: VERSION, day: view.day ?? undefined, ...mark };
  return { dare, link: await linkTo(view, challenge) };
}

/**
 * A day's list of words is the site's own, so the link can do without it.
 * @param {{ file: Unchecked, day: string | null }} view @param {object} [challenge]
 */
export async function linkTo({ file, day }, challenge) {
  const play = day ? { ...file.play, words: undefined } : file.play;
  return new URL(await writeLink({ ...file, play, challenge }), document.baseURI).href;
}
