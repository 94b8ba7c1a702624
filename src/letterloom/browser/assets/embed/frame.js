// One puzzle, in a frame that embed.js has put in another site's page.

import { GameView } from "../games/game-view.js";
import { GAMES, gamesOf } from "../games/games.js";
import { isOpen } from "../pages/archive.js";
import { noPuzzle, problemPage } from "../pages/notices.js";
import { Problem } from "../shared/checks.js";
import { ignoreStrayClicks } from "../shared/clicks.js";
import { isDay, onNewDay, today } from "../shared/dates.js";
import { fill, mustFind } from "../shared/dom.js";
import { readLink } from "../shared/links.js";
import { message, useCatalogue } from "../shared/messages.js";
import { loadDay, loadSite } from "../shared/site.js";
import { takeColours } from "./colours.js";

/** @type {MessagePort | undefined} */
let host;
/** @type {AbortController | undefined} */
let visit;

/** @param {Catalogue} catalogue */
export function startFrame(catalogue) {
  useCatalogue(catalogue);
  ignoreStrayClicks();
  addEventListener("message", meetHost);
  new ResizeObserver(tellHeight).observe(document.body);
  show();
}

/**
 * Any site may embed a puzzle, but only the page that holds this frame is heard or told anything.
 * @param {MessageEvent} event
 */
function meetHost({ source, data, ports: [port] }) {
  if (source !== parent || data !== "letterloom-puzzle" || !port) return;
  host = port;
  host.onmessage = ({ data: colours }) => {
    takeColours(colours);
    tellHeight();
  };
}

function tellHeight() {
  if (!mustFind("main").firstChild) return;
  host?.postMessage({ height: Math.ceil(document.body.getBoundingClientRect().height) });
}

async function show() {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  const address = location.hash.slice(1).split("/");
  const page = await pageAt(address, signal).catch((error) => problemPage(error, show));
  if (signal.aborted) return;
  fill(mustFind("main"), page);
  page.dispatchEvent(new Event("shown"));
  tellHeight(); // a browser observes no sizes in a frame that is hidden
}

/** @param {string[]} address @param {AbortSignal} signal @returns {Promise<HTMLElement>} */
async function pageAt([name, ...details], signal) {
  const site = await loadSite();
  if (name === "play") {
    const file = await readLink(details[0], details[1]);
    const game = GAMES.find((game) => file?.format === `letterloom-${game.name}`);
    if (!game) throw new Problem(message("problem-link-empty"));
    const occasion = embedding(game, null);
    return game.page(new GameView({ site, game, file, day: null, signal, occasion }));
  }
  const day = details[0] || today();
  if (!isDay(day)) throw new Problem(message("problem-no-day"));
  const games = gamesOf(site, day);
  const game = games.find((game) => game.name === name) ?? games[0];
  if (!isOpen(site, game, day)) {
    onNewDay(show, signal);
    return noPuzzle(site, day);
  }
  const file = await loadDay(game.name, day);
  const view = new GameView({ site, game, file, day, signal, occasion: embedding(game, day) });
  if (!details[0]) onNewDay(() => view.isAtRest && show(), signal);
  return game.page(view);
}

/**
 * The host hears of a win in numbers, which give nothing away.
 * @param {Game} game @param {string | null} day @returns {Occasion}
 */
const embedding = (game, day) => ({
  isEmbedded: true,
  onResult({ won, score, hints }) {
    if (won) host?.postMessage({ solved: { game: game.name, day, score, hints } });
  },
});
