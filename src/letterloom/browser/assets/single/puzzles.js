// One puzzle or a set, in a page that carries all that they need.

import { GameView } from "../games/game-view.js";
import { GAMES } from "../games/games.js";
import { Problem, checkHeader, parseOrNull } from "../shared/checks.js";
import { ignoreStrayClicks } from "../shared/clicks.js";
import { button, fill, html, mustFind } from "../shared/dom.js";
import { message, useCatalogue } from "../shared/messages.js";
import { loadPacked } from "../shared/site.js";
import { foldBy } from "../shared/text.js";

/** @type {AbortController | undefined} */
let visit;

/** @param {Catalogue} catalogue */
export async function startPuzzles(catalogue) {
  useCatalogue(catalogue);
  ignoreStrayClicks();
  try {
    const set = parseOrNull(await loadPacked("puzzles.json.gz"));
    checkHeader(set, "page", "puzzle");
    foldBy(set.folding);
    show(set, history.state?.place ?? 0);
  } catch (error) {
    // A file that was cut off on its way has lost its puzzles, which come last.
    const isOld = !globalThis.DecompressionStream && error instanceof Problem;
    const cause = isOld ? error.message : message("problem-puzzle-damaged");
    fill(mustFind("main"), html("h1", {}, message("problem-title")), html("p", {}, cause));
  }
}

/** @param {{ title: string, puzzles: Unchecked[] }} set @param {number} place */
function show(set, place) {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const { title, puzzles } = set;
  const file = puzzles[place];
  const game = GAMES.find((game) => file.format === `letterloom-${game.name}`);
  if (!game) throw new Problem(message("problem-puzzle-damaged"));

  /** @param {number} other */
  function turnTo(other) {
    history.replaceState({ place: other }, "");
    show(set, other);
    scrollTo(0, 0);
    Object.assign(mustFind("h1"), { tabIndex: -1 }).focus();
  }

  const onward = () =>
    place + 1 < puzzles.length && button(message("single-next"), () => turnTo(place + 1));
  const site = { title: title === file.title ? "" : title, first: "", last: "" };
  const page = game.page(
    new GameView({ site, game, file, day: null, signal, occasion: { onward } }),
  );
  fill(
    mustFind(".masthead"),
    site.title && html("span", { class: "brand" }, html("span", {}, title)),
    puzzles.length > 1 && chooser(puzzles.length, place, turnTo),
  );
  fill(mustFind("main"), page);
  page.dispatchEvent(new Event("shown"));
}

/** @param {number} count @param {number} current @param {(place: number) => void} turnTo */
function chooser(count, current, turnTo) {
  const options = Array.from({ length: count }, (_, place) =>
    html(
      "option",
      { selected: place === current },
      message("single-place", { number: place + 1, count }),
    ),
  );
  const onchange = () => turnTo(menu.selectedIndex);
  /** @type {HTMLSelectElement} */
  const menu = html("select", { "aria-label": message("single-choose"), onchange }, options);
  return menu;
}
