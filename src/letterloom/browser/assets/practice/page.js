// The practice pages: choosing a kind of game, and playing it.

import { GameView } from "../games/game-view.js";
import { GAMES, gamesOf } from "../games/games.js";
import { countPractice } from "../saved/practice.js";
import * as storage from "../saved/storage.js";
import { Problem } from "../shared/checks.js";
import { fill, html, spoken } from "../shared/dom.js";
import { message } from "../shared/messages.js";
import { Dealer } from "./dealer.js";
import { CHOICES, kindNear } from "./kinds.js";

const SETTLED = 300; // milliseconds that a choice stands before its puzzle is begun

/** @param {Game} game */
const latestKindKey = (game) => `practice-kind/${game.name}`;

/**
 * An address such as "box/4x3/hard" resumes that kind's game, or deals one if it is over. The
 * game's number is then added, so that a reload stays with a result. `reopen` shows the page anew.
 * @param {string[]} address
 * @param {{ site: Site, signal: AbortSignal, reopen: () => void }} visit
 */
export async function practicePage([name, first, second, number], { site, signal, reopen }) {
  const game = GAMES.find((game) => game.name === name);
  if (!game) return menuPage(site, signal);
  const dealer = new Dealer(game, kindNear(game, [first, second]));
  storage.write(latestKindKey(game), dealer.kind.join());
  const resumed = (number || dealer.status !== "over") && dealer.current;
  const deal = resumed || (await dealer.deal().catch(asProblem));
  if (signal.aborted) return html("div");
  if (deal instanceof Problem) {
    history.replaceState(null, "", "#practice");
    return menuPage(site, signal, deal.message);
  }
  history.replaceState(history.state, "", `${dealer.address}/${deal.number}`);
  storage.onChange(() => dealer.current?.number === deal.number || reopen(), signal);
  dealer.prepare();
  /** @type {Occasion} */
  const occasion = {
    label: message("practice-title"),
    slot: dealer.slot,
    onResult: (result, replaced) => countPractice(game.name, result, replaced),
  };
  return game.page(new GameView({ site, game, file: deal.file, day: null, signal, occasion }));
}

/** @param {unknown} error */
function asProblem(error) {
  if (error instanceof Problem) return error;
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
    fill(start, message("practice-start", { status }), spoken(`: ${game.title()}`)).href = address;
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
