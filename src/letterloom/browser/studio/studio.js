// The studio's pages. Each is built once, so moving between them loses nothing.

import { solveBox } from "../assets/forms/solve-box.js";
import { fill, html, mustFind } from "../assets/shared/dom.js";
import { message, useCatalogue } from "../assets/shared/messages.js";
import { browseSquares } from "./browse-squares.js";
import { checkSquare } from "./check-square.js";
import { makeBox } from "./make-box.js";
import { SERVER } from "./solving.js";

/** @param {Catalogue} catalogue */
export function startStudio(catalogue) {
  useCatalogue(catalogue);
  const tools = [
    tool("solve", message("studio-solve"), solveBox(SERVER)),
    tool("make", message("studio-make"), makeBox()),
    tool("browse", message("studio-browse"), browseSquares()),
    tool("check", message("studio-check"), checkSquare()),
  ];
  const links = tools.map(({ link }) => link);
  const stage = html("div");

  function show() {
    const chosen = tools.find(({ link }) => link.hash === location.hash.split("/")[0]) ?? tools[0];
    for (const link of links)
      link.setAttribute("aria-current", link === chosen.link ? "page" : "false");
    fill(stage, chosen.page);
    document.title = message("studio-page-title", { page: chosen.title });
    chosen.formPage.resume();
  }

  fill(
    mustFind("main"),
    html("nav", { class: "tabs", "aria-label": message("studio-title") }, links),
    stage,
  );
  addEventListener("hashchange", show);
  show();
}

/**
 * @param {string} name @param {string} title
 * @param {{ parts: Child, resume: () => void }} formPage
 */
function tool(name, title, formPage) {
  const page = html(
    "section",
    { class: `form-page ${name}` },
    html("h1", {}, title),
    formPage.parts,
  );
  return { title, formPage, page, link: html("a", { href: `#${name}` }, title) };
}
