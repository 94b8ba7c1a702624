// Writing puzzles as one page that plays from disk, as daily/_pages/single.py does.

import { readBox } from "../games/box/puzzle.js";
import { parseOrNull } from "../shared/checks.js";
import { download } from "../shared/dom.js";
import { deflated } from "../shared/inflate.js";
import { loadPacked, loadSite } from "../shared/site.js";
import { Lexicon } from "../solver/lexicon.js";
import { isBox, titleOf } from "./sheets.js";

/** @import { Made } from "./sheets.js" */

/** @param {Made[]} puzzles @param {string} title That of the set. */
export async function savePage(puzzles, title = "") {
  const [start, { folding }, list] = await Promise.all([
    loadPacked("puzzle-page.txt"),
    loadSite({ mayBeStored: true }),
    loadPacked("lexicon.json.gz").then(parseOrNull),
  ]);
  const boxes = puzzles.filter(isBox).map((puzzle) => readBox(puzzle).box);
  const set = { format: "letterloom-page", version: 1, title, folding, puzzles };
  const name = title || titleOf(puzzles[0]);
  const escaped = name.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const parts = [
    start.replace("<title></title>", () => `<title>${escaped}</title>`),
    await carrying("lexicon.json.gz", { ...list, ...new Lexicon(list).partsFor(boxes) }),
    await carrying("puzzles.json.gz", set),
  ];
  const stem =
    name
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.slice(0, 6)
      .join("-") ?? "letterloom";
  download(`${stem}.html`, new Blob(parts, { type: "text/html" }));
}

/** @param {string} path @param {object} document */
async function carrying(path, document) {
  const digits = await deflated(document, "gzip");
  return `<script type="application/json" data-file="${path}">"${digits}"</script>\n`;
}
