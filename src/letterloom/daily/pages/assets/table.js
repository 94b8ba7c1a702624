// What both games are played on: a heading, a line for messages, the saved game and the ending.

import { fullDate, formatDay, onNewDay, today } from "./dates.js";
import { openDialog } from "./dialog.js";
import { button, fill, html, spoken } from "./dom.js";
import { SavedGame, fingerprint, statusOf } from "./saved.js";
import { share } from "./sharing.js";
import { statistics } from "./statistics.js";
import { counted, sentence } from "./text.js";

const UNSAVED =
  "This browser cannot save the game, so a reload will lose it. To keep it, export it from Stats.";

export class Table {
  /** `day` is null for a shared puzzle. `signal` aborts when the player leaves. */
  constructor({ site, game, puzzle, day, signal }) {
    Object.assign(this, { site, game, puzzle, day, signal });
    const identity = fingerprint(puzzle.identity);
    this.saved = new SavedGame(game.name, day ?? `shared-${identity}`, identity);
    this.title = puzzle.title || game.title;
    this.message = html("p", { class: "message", role: "status" });
    this.warning = html("p", { class: "notice", role: "alert", hidden: true });
    this.newDay = html("p", { class: "notice", hidden: true });
    if (day) onNewDay(() => this.#offerNewDay(), signal);
  }

  /** The whole page, around the game's own parts. */
  page(...parts) {
    const when = this.day ? formatDay(this.day) : "A shared puzzle";
    const details = [when, sentence(this.puzzle.difficulty ?? "")].filter(Boolean);
    const heading = html(
      "div",
      { class: "heading" },
      html("div", {}, html("h1", {}, this.title), html("p", {}, details.join(" · "))),
      button("?", () => this.showHelp(), { class: "round", "aria-label": "How to play" }),
    );
    const layout = { class: `game ${this.game.name}-game` };
    return html("div", layout, heading, this.warning, this.newDay, parts);
  }

  showHelp() {
    return openDialog("How to play", this.game.help(this.puzzle), ["Play"]);
  }

  /** Tell the player something. `aloud` adds what only those who cannot see the board need. */
  say(text, { isRefusal = false, aloud = "" } = {}) {
    this.message.classList.toggle("refusal", isRefusal);
    fill(this.message, text && html("span", {}, text), aloud && spoken(` ${aloud}`));
  }

  save(progress, result) {
    const isSaved = this.saved.save(progress, result);
    if (this.warning.hidden !== isSaved) fill(this.warning, UNSAVED).hidden = isSaved;
  }

  /** The panel that closes a game. `summary` is the spoiler-free part of the text to share. */
  ending({ headline, summary, body, buttons = [] }) {
    const streak = this.day ? statistics(this.game.name).streak : 0;
    const shareButton = button("Share", () => this.#share(summary, shareButton), {
      class: "primary",
      "aria-live": "polite",
    });
    return [
      html("h2", { tabindex: -1 }, headline),
      body,
      streak > 1 && html("p", { class: "streak" }, `${counted(streak, "day")} in a row`),
      html("div", { class: "buttons" }, shareButton, buttons),
      this.#onward(),
    ];
  }

  async #share(summary, source) {
    const title = `${this.site.title} · ${this.title}`;
    const lines = [this.day ? `${title} · ${fullDate(this.day)}` : title, summary, location.href];
    if (await share(lines.join("\n"))) source.textContent = "Copied";
  }

  #onward() {
    const other = this.game.name === "box" ? "square" : "box";
    const isOpen = this.day && ["new", "started"].includes(statusOf(other, this.day));
    const [href, label] = isOpen
      ? [`#${other}/${this.day}`, `Now play the ${other}`]
      : this.day
        ? ["#archive", "Play another from the archive"]
        : ["#today", "Play today’s puzzles"];
    return html("a", { href }, label);
  }

  #offerNewDay() {
    const link = html("a", { href: `#${this.game.name}` }, "Play the new puzzle");
    fill(this.newDay, "It is a new day. This game still counts for its own. ", link);
    this.newDay.hidden = today() <= this.day || today() > this.site.last;
  }
}
