// The practice pages: choosing a kind of game, and playing it.

import { GameView } from "../games/game-view.js";
import { GAMES, gamesOf } from "../games/games.js";
import * as storage from "../saved/storage.js";
import { MissingCode, Problem } from "../shared/checks.js";
import { fill, html, spoken } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { Dealer } from "./dealer.js";
import { CHOICES, kindNear } from "./kinds.js";

const SETTLED = 300; // milliseconds that a choice stands before its puzzle is begun

/** @param {Game} game */
const latestKindKey = (game) => `practice-kind/${game.name}`;

/**
 * An address such as "box/4x3/hard" resumes that kind's game, or deals one if it is over. The
 * game's number is then added, so that a reload stays with a result, and the number after it asks
 * for the next game. `reopen` shows the page anew.
 * @param {string[]} address
 * @param {{ site: Site, signal: AbortSignal, reopen: () => void }} visit
 */
export async function practicePage([name, first, second, number], { site, signal, reopen }) {
  const game = GAMES.find((game) => game.name === name);
  if (!game) return menuPage(site, signal);
  const dealer = new Dealer(game, kindNear(game, [first, second]));
  storage.write(latestKindKey(game), dealer.kind.join());
  const { current, status } = dealer;
  const isWantedNext = current && Number(number) === current.number + 1;
  const isDone = isWantedNext
    ? ["over", "replaying"].includes(status)
    : !number && status === "over";
  const deal = current && !isDone ? current : await dealer.deal().catch(asProblem);
  if (signal.aborted) return html("div");
  if (deal instanceof Problem) {
    history.replaceState(null, "", "#practice");
    return menuPage(site, signal, deal.message);
  }
  history.replaceState(history.state, "", `${dealer.address}/${deal.number}`);
  storage.onChange(() => dealer.current?.number === deal.number || reopen(), signal);
  dealer.prepare();
  const occasion = {
    label: message("practice-title"),
    next: `${dealer.address}/${deal.number + 1}`,
  };
  const view = new GameView({ site, game, file: deal.file, day: null, signal, occasion });
  view.saved.markPractice();
  if (!number && status === "replaying") view.enterReplay();
  return game.page(view);
}

/** @param {unknown} error */
function asProblem(error) {
  if (error instanceof Problem && !(error instanceof MissingCode)) return error;
  throw error;
}

/** @param {Site} site @param {AbortSignal} signal @param {string} [problem] */
const menuPage = (site, signal, problem) =>
  html(
    "div",
    { class: "home stack" },
    html("h1", {}, message("practice-title")),
    problem
      ? html("p", { class: "refusal", role: "alert" }, problem)
      : html("p", { class: "quiet" }, message("practice-intro")),
    html(
      "div",
      { class: "cards" },
      gamesOf(site, site.last).map((game) => menu(game, signal)),
    ),
  );

/** @param {Game} game @param {AbortSignal} signal */
function menu(game, signal) {
  const kind = kindNear(game, storage.read(latestKindKey(game))?.split(",") ?? []);
  const start = html("a", { class: "button primary" });
  let timer = 0;

  function update() {
    const dealer = new Dealer(game, [...kind]);
    const { address, status } = dealer;
    clearTimeout(timer);
    if (status === "over")
      timer = window.setTimeout(() => signal.aborted || dealer.prepare(), SETTLED);
    const label = message("practice-start", {
      status: status === "replaying" ? "started" : status,
    });
    fill(start, label, spoken(`: ${game.title()}`)).href = address;
  }

  const choices = CHOICES[game.name].map(({ name, options, label }, place) => {
    /** @param {string} option */
    const chip = (option) => {
      const onchange = () => {
        kind[place] = option;
        update();
      };
      const checked = option === kind[place];
      const radio = html("input", { type: "radio", class: "spoken", name, checked, onchange });
      return html("label", { class: "chip" }, radio, html("b", {}, label(option)));
    };
    const legend = html("legend", {}, message("practice-choice", { choice: name }));
    return html("fieldset", { class: "chips" }, legend, options.map(chip));
  });
  update();
  return html(
    "section",
    { class: "card menu", "aria-label": game.title() },
    html("h2", {}, game.title()),
    choices,
    start,
  );
}
