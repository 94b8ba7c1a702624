// The panel that closes a game. It always tells the result that counts, and shares no other.

import { statusOf } from "../saved/records.js";
import { statistics } from "../saved/statistics.js";
import { fullDate } from "../shared/dates.js";
import { button, fill, html } from "../shared/dom.js";
import { share } from "../shared/sharing.js";
import { counted, joined } from "../shared/text.js";

export class Ending {
  element = html("section", { class: "ending card", "aria-label": "Result" });

  /**
   * `account(progress)` tells a finished game: its `headline`, what happened in one `line`, a
   * `remark` on that, and the `rows` of colours to share.
   */
  constructor(table, account) {
    Object.assign(this, { table, account });
  }

  hide() {
    fill(this.element).hidden = true;
  }

  /** Share comes before the game's own `details`, where a small screen still shows it. */
  show({ buttons = [], details = [] }) {
    const { progress, isReplay, main } = this.table.state;
    const { headline, line, remark } = this.account(progress);
    const standing = this.#standing();
    const shareButton = button("Share", () => this.#share(shareButton), {
      class: "primary",
      "aria-live": "polite",
    });
    const practice = isReplay && main ? "Replay over" : "Practice over";
    fill(
      this.element,
      html("h2", { tabindex: -1 }, standing ? practice : headline),
      html("p", {}, joined(" ", line, standing ?? remark)),
      html("div", { class: "buttons" }, shareButton, buttons),
      details,
      !standing && this.#streak(),
      this.#onward(),
    ).hidden = false;
  }

  focus() {
    this.element.querySelector("h2").focus({ preventScroll: true });
    this.element.querySelector(".buttons").scrollIntoView({ block: "nearest" });
  }

  /** Why the game on the table does not count, or null if it does. */
  #standing() {
    const { result, main, isReplay } = this.table.state;
    if (!result) return "You had seen the answer, so it does not count.";
    if (!isReplay) return null;
    const earlier = main ? this.account(main).line : this.table.game.describe(result);
    return `Your earlier result is the one that counts: ${earlier}`;
  }

  async #share(source) {
    const { site, title, day, state } = this.table;
    const counts = state.result && state.main;
    const { line, goal, rows } = this.account(counts ? state.main : state.progress);
    const caveat = !counts && (state.result ? "(Practice.)" : "(After seeing the answer.)");
    const heading = joined(" · ", site.title, title, day && fullDate(day));
    const text = joined("\n", heading, joined(" ", line, goal, caveat), ...rows, location.href);
    if (await share(text)) fill(source, "Copied");
  }

  #streak() {
    const { game, day, state } = this.table;
    const { streak, streakStart } = statistics(game.name);
    const isInStreak = day && state.result.won && streak > 1 && streakStart <= day;
    return isInStreak && html("p", { class: "streak" }, `Your streak: ${counted(streak, "day")}`);
  }

  #onward() {
    const { game, day } = this.table;
    if (!day) return html("a", { href: "#today" }, "Play today’s puzzles");
    const other = game.name === "box" ? "square" : "box";
    return ["new", "started"].includes(statusOf(other, day))
      ? html("a", { href: `#${other}/${day}` }, `Now play the ${other}`)
      : html("a", { href: "#archive" }, "Play another from the archive");
  }
}

/** Such as ", with 2 hints". */
export const withHints = (hints) => (hints ? `, with ${counted(hints, "hint")}` : "");
