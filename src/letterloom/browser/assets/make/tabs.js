// The Make page: a tab for each way to start a puzzle.

import { askMaker } from "../maker/ask.js";
import { Problem } from "../shared/checks.js";
import { html } from "../shared/dom.js";
import { readLink } from "../shared/links.js";
import { message } from "../shared/messages.js";
import { boxTab } from "./box.js";
import { openTab } from "./open.js";
import { checkTab } from "./square-check.js";
import { squareTab } from "./square.js";

/**
 * `open` fills the form from a puzzle's file.
 * @typedef {FormMemory & { parts: Child, resume(): void, open?(file: Unchecked): void }} Tab
 */

/** @type {Record<string, (server: Server | null) => Tab>} */
const TABS = { box: boxTab, square: squareTab, check: checkTab, open: openTab };
/** @type {Record<string, string>} */
const EDITED_ON = { "letterloom-box": "box", "letterloom-square": "check" };

/**
 * The address names a tab, or is a share link's, whose puzzle is then opened for editing.
 * @param {string[]} address @param {Server | null} server
 */
export async function makeTab([name, version, payload], server) {
  const about = askMaker("about"); // fetches the stock early
  const file = name === "play" ? await readLink(version, payload) : undefined;
  if (name === "play" && !(name = EDITED_ON[file?.format])) {
    throw new Problem(message("problem-link-empty"));
  }
  const chosen = Object.hasOwn(TABS, name) ? name : "box";
  const form = TABS[chosen](server);
  /** @param {string} tab */
  const link = (tab) =>
    html(
      "a",
      { href: `#make/${tab}`, "aria-current": tab === chosen && "page" },
      message("make-tab", { tab }),
    );
  const tabs = html(
    "nav",
    { class: "tabs", "aria-label": message("make-title") },
    Object.keys(TABS).map(link),
  );
  about.then(
    ({ hasChildrensWords }) =>
      hasChildrensWords || document.querySelector("[name=children]")?.parentElement?.remove(),
    () => {}, // the form's own question tries again, and says why
  );

  function resume() {
    if (!file) return form.resume();
    history.replaceState(null, "", `#make/${chosen}`); // or a reload would undo the edits
    form.remember("dedication", { title: file.title, message: file.message });
    form.open?.({ ...file, challenge: undefined });
  }

  return { tabs, form: { parts: form.parts, resume } };
}
