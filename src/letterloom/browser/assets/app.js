// Shows the page that the address names after its "#".

import { askSolver } from "./games/box/ask-solver.js";
import { GameView } from "./games/game-view.js";
import { GAMES, gamesOf } from "./games/games.js";
import { archivePage, isOpen } from "./pages/archive.js";
import { homePage } from "./pages/home.js";
import { noPuzzle, problemPage } from "./pages/notices.js";
import { keepOffline } from "./saved/offline.js";
import { onChange } from "./saved/storage.js";
import { MissingCode, Problem } from "./shared/checks.js";
import { ignoreStrayClicks } from "./shared/clicks.js";
import { isDay, onNewDay, onReturn, today } from "./shared/dates.js";
import { fill, mustFind } from "./shared/dom.js";
import { filePlace, isSinglePage } from "./shared/files.js";
import { readLink } from "./shared/links.js";
import { message, useCatalogue } from "./shared/messages.js";
import { loadDay, loadSite } from "./shared/site.js";
import { joined } from "./shared/text.js";

const HEAD_START = 1000; // milliseconds in which the first page has the network to itself

/** @type {AbortController | null} */
let visit = null;
/** @type {Site} */
let site;
let mayBeStored = true; // until the host has been seen to differ

/** @param {Catalogue} catalogue */
export function startSite(catalogue) {
  useCatalogue(catalogue);
  addEventListener("hashchange", show);
  ignoreStrayClicks();
  fill(mustFind("main"));
  show().then(() => setTimeout(restock, HEAD_START));
  onNewDay(restock, new AbortController().signal);
  onReturn(restock, new AbortController().signal);
}

async function show() {
  const isFirst = !visit;
  visit?.abort();
  const { signal } = (visit = new AbortController());
  setLoading(true);
  const address = location.hash.slice(1).split("/");
  const page = await pageAt(address, signal).catch((error) => problemPage(error, show));
  if (signal.aborted) return;
  setLoading(false);
  const heading = mustFind("h1", fill(mustFind("main"), page));
  document.title = joined(" · ", heading.textContent, site?.title);
  if (!isFirst) {
    scrollTo(0, 0);
    heading.tabIndex = -1;
    heading.focus();
  }
  page.dispatchEvent(new Event("shown"));
}

/**
 * The page that is being left stays for a moment, but can no longer be played.
 * @param {boolean} isLoading
 */
function setLoading(isLoading) {
  mustFind(".loading").hidden = !isLoading;
  mustFind("main").inert = isLoading;
}

/** @param {string[]} address @param {AbortSignal} signal @returns {Promise<HTMLElement>} */
async function pageAt([name, ...details], signal) {
  // These load side by side. Whatever fails is reported when it is needed.
  if (name === "solve") askSolver("language").catch(() => {});
  if (["solve", "make", "practice"].includes(name)) later().catch(() => {});
  site ??= await loadSite({ mayBeStored });
  // A page that was left open may have outlived its last day, and the site been extended since.
  if (today() > site.last) site = await loadSite();
  if (name === "solve") return (await later()).solvePage(site);
  if (name === "make") return (await later()).makePage(site, details);
  if (name === "play") return sharedPage(await readLink(details[0], details[1]), signal);
  if (name === "practice" || isSinglePage()) {
    return (await later()).practicePage(details, { site, signal, reopen: show });
  }
  const game = GAMES.find((game) => game.name === name);
  const day = details[0] ?? today();
  // A game that was opened as today's is remembered as such, as the tab may be reloaded tomorrow.
  if (game && !details[0]) history.replaceState({ ...history.state, wasToday: true }, "");
  if (game && !isDay(day)) {
    throw new Problem(message("problem-no-day"));
  }
  if (game && isOpen(site, game, day)) return dailyPage(game, day, signal);
  onNewDay(show, signal);
  onChange(show, signal);
  if (game && gamesOf(site, day).includes(game)) return noPuzzle(site, day);
  if (name === "archive") return archivePage(site, details[0]);
  if (name === "stats") return (await later()).statsPage(site);
  return homePage(site);
}

/** @param {Game} game @param {string} day @param {AbortSignal} signal */
async function dailyPage(game, day, signal) {
  // With the day in the address, a reload after midnight stays with this game.
  history.replaceState(history.state, "", `#${game.name}/${day}`);
  const isFromStore = mayBeStored && filePlace().isStored;
  const file = await loadDay(game.name, day, { mayBeStored });
  const view = new GameView({ site, game, file, day, signal });
  const { puzzle } = view;
  const isLeftOver = () => history.state?.wasToday && day < today() && view.isAtRest;
  const hasToday = async () => (site = await loadSite().catch(() => site)).last >= today();
  if (isLeftOver() && (await hasToday())) return pageAt([game.name], signal);
  const catchUp = async () => {
    if (day >= today() || !(await hasToday()) || signal.aborted) return;
    if (isLeftOver()) await show();
    else view.offerNewDay();
  };
  const followHost = async () => {
    const current = await loadDay(game.name, day).then(game.read, () => puzzle);
    if (current.identity === puzzle.identity || signal.aborted) return;
    mayBeStored = false;
    show();
  };
  onNewDay(catchUp, signal);
  onReturn(followHost, signal);
  if (isFromStore) followHost();
  if (history.state?.wasToday) catchUp();
  return game.page(view);
}

/** @param {Unchecked} file @param {AbortSignal} signal */
async function sharedPage(file, signal) {
  const game = GAMES.find((game) => file?.format === `letterloom-${game.name}`);
  if (!game) throw new Problem(message("problem-link-empty"));
  if (!file.challenge) return game.page(new GameView({ site, game, file, day: null, signal }));
  return (await later()).challengePage({ site, game, file, signal });
}

async function later() {
  const pages = await import("./later.js").catch(() => {
    throw new MissingCode(message("problem-page-loading"));
  });
  useCatalogue(pages.catalogue);
  return pages;
}

async function restock() {
  site = await loadSite().catch(() => site);
  if (site) keepOffline(site, (day) => gamesOf(site, day));
}
