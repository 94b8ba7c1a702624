// Answering a challenge: what there is to beat, and then both results side by side.

import { VERSION, isPerfect, markOf, markValues } from "../games/challenge.js";
import { GameView } from "../games/game-view.js";
import { fingerprint } from "../saved/game.js";
import { readRecord } from "../saved/records.js";
import { isCount, isFlag, isText, optional, shaped } from "../shared/checks.js";
import { daysUnderWay, formatDay, isDay, today } from "../shared/dates.js";
import { html } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { loadDay } from "../shared/site.js";
import { joined } from "../shared/text.js";

const MOST_COUNT = 9999;

/** What decides between two wins, most telling first. The lower number is the better. */
const MEASURES = /** @type {const} */ ({
  box: ["words", "letters", "hints"],
  square: ["mistakes", "hints"],
});

/** @param {Unchecked} value */
const isSmall = (value) => isCount(value) && value <= MOST_COUNT;
const isHeader = shaped({
  version: (version) => version === VERSION,
  day: optional((day) => isText(day) && isDay(day)),
  won: isFlag,
});

/** @param {Game} game @param {Unchecked} challenge */
const isChallenge = (game, challenge) =>
  isHeader(challenge) &&
  (!challenge.won ||
    [challenge.score, challenge.hints, game.lettersOf ? challenge.letters : 0].every(isSmall));

/**
 * A result that cannot be read is no reason to withhold the puzzle.
 * @param {{ site: Site, game: Game, file: Unchecked, signal: AbortSignal }} options
 */
export async function challengePage({ site, game, file, signal }) {
  const { challenge } = file;
  if (!isChallenge(game, challenge)) {
    const occasion = { greeting: message("challenge-unread") };
    return game.page(new GameView({ site, game, file, day: null, signal, occasion }));
  }
  const ofDay = challenge.day && (await fileOfDay(site, game, challenge.day, file));
  const day = ofDay ? challenge.day : null;
  const occasion = rivalry(game, game.read(file), challenge, day);
  return game.page(new GameView({ site, game, file: ofDay || file, day, signal, occasion }));
}

/**
 * A day's puzzle is played as that day's, even one that has begun only where the friend is. Gives
 * null if the day has another puzzle, unless this player began it before that.
 * @param {Site} site @param {Game} game @param {string} day @param {Unchecked} sent
 */
async function fileOfDay(site, game, day, sent) {
  const { identity } = game.read(sent);
  const hasBegun = day <= today() || daysUnderWay().includes(day);
  if (!hasBegun || day < site.first) return null;
  try {
    const file = await loadDay(game.name, day);
    if (game.read(file).identity === identity) return file;
  } catch {
    // offline, or another site's day: the link has the puzzle
  }
  return readRecord(`${game.name}/${day}`)?.puzzle === fingerprint(identity) ? sent : null;
}

/**
 * @param {Game} game @param {Puzzle} puzzle @param {Mark} theirs @param {string | null} day
 * @returns {Occasion}
 */
function rivalry(game, puzzle, theirs, day) {
  const kind = isPerfect(puzzle, theirs) ? "perfect" : game.name;
  const values = markValues(theirs);
  const dare = theirs.won
    ? message(`challenge-greeting-${game.name}`, values)
    : message("challenge-greeting-unsolved");
  return {
    label: theirs.won
      ? message(`challenge-target-${kind}`, values)
      : message("challenge-target-unsolved"),
    greeting: joined(" ", dare, day && message("challenge-day", { date: formatDay(day) })),
    verdict: (view) => sideBySide(MEASURES[game.name], [markOf(view), theirs]),
  };
}

/** @param {(typeof MEASURES)[Game["name"]]} measures @param {Mark[]} marks Ours, then theirs. */
function sideBySide(measures, marks) {
  const [ours, theirs] = marks.map(markValues);
  const winners = marks.filter(({ won }) => won).length;
  const gap = measures.find((measure) => ours[measure] !== theirs[measure]);
  const decider = ["nobody", "solved", gap ?? "nothing"][winners];
  const isOurs = gap && winners === 2 ? ours[gap] < theirs[gap] : marks[0].won;
  const verdict = ["nobody", "nothing"].includes(decider)
    ? message("challenge-drawn", { decider })
    : message(isOurs ? "challenge-won" : "challenge-lost", { decider });
  /** @param {string} measure @param {string[]} cells */
  const row = (measure, cells) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, message("challenge-measure", { measure })),
      cells.map((text, place) => {
        const decides = measure === decider && place === (isOurs ? 0 : 1);
        return html("td", { class: decides && "decisive" }, text);
      }),
    );
  const names = [message("challenge-you"), message("challenge-friend")];
  return html(
    "table",
    { class: "side-by-side" },
    html("caption", {}, verdict),
    html(
      "tr",
      {},
      html("td"),
      names.map((name) => html("th", { scope: "col" }, name)),
    ),
    winners < 2 &&
      row(
        "solved",
        marks.map(({ won }) => message(won ? "challenge-yes" : "challenge-no")),
      ),
    winners &&
      measures.map((measure) =>
        row(
          measure,
          marks.map((mark) => (mark.won ? String(markValues(mark)[measure]) : "–")),
        ),
      ),
  );
}
