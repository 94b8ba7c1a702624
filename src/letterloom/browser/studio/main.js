// The studio's pages. Each is built once, so moving between them loses nothing.

import { solveBox } from "../assets/forms/solve-box.js";
import { fill, html } from "../assets/shared/dom.js";
import { browseSquares } from "./browse-squares.js";
import { checkSquare } from "./check-square.js";
import { makeBox } from "./make-box.js";
import { SERVER } from "./solving.js";

const tools = [
  ["solve", "Solve a box", () => solveBox(SERVER)],
  ["make", "Make a box", makeBox],
  ["browse", "Browse squares", browseSquares],
  ["check", "Check a square", checkSquare],
].map(([name, title, build]) => {
  const formPage = build();
  const page = html(
    "section",
    { class: `form-page ${name}` },
    html("h1", {}, title),
    formPage.parts,
  );
  return { formPage, page, link: html("a", { href: `#${name}` }, title) };
});

function show() {
  const chosen = tools.find(({ link }) => link.hash === location.hash.split("/")[0]) ?? tools[0];
  for (const { link } of tools) link.setAttribute("aria-current", link === chosen.link && "page");
  fill(stage, chosen.page);
  document.title = `${chosen.link.textContent} · Studio`;
  chosen.formPage.resume();
}

const stage = html("div");
const tabs = html(
  "nav",
  { class: "tabs", "aria-label": "Studio" },
  tools.map(({ link }) => link),
);
fill(document.querySelector("main"), tabs, stage);
addEventListener("hashchange", show);
show();
