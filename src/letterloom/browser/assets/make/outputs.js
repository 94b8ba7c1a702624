// What a setter does with finished puzzles: name them, try them, and share, save or print them.

import { editingAddress } from "../forms/address.js";
import { controlIn, menu, textArea, textField, tick } from "../forms/fields.js";
import { explain } from "../forms/remedies.js";
import * as storage from "../saved/storage.js";
import { button, download, fill, html } from "../shared/dom.js";
import { writeLink } from "../shared/links.js";
import { message } from "../shared/messages.js";
import { share } from "../shared/sharing.js";
import { capitals, joined } from "../shared/text.js";
import { pictureOf } from "./picture.js";
import { answerOf, helpFor, isBox, ownTitle, sheets, titleOf } from "./sheets.js";
import { savePage } from "./single-page.js";

/** @import { Made } from "./sheets.js" */

const SITE = "site-to-share-on";
const CHAT_CHARACTERS = 2000;
const THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK = /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|[^.[]+|.*\.local)$/;

/**
 * The title and message stay, in sight, until the setter changes them or starts afresh.
 * @param {FormMemory} formPage @param {Made[]} documents @param {Server | null} server
 * @param {string[]} list The class's list that they were made for.
 */
export function outputs(formPage, documents, server, list = []) {
  const isSet = documents.length > 1;
  /** @param {"title" | "message" | "set_title"} key */
  const common = (key) =>
    documents.every((one) => one[key] === documents[0][key]) ? documents[0][key] : undefined;
  const brought = { title: common("set_title") ?? common("title"), message: common("message") };
  const given = formPage.recall("dedication") ?? brought;
  const title = textField(message("output-title"), "title", { maxlength: 200 });
  const greeting = textArea(message("output-message"), "message", { maxlength: 500, rows: 2 });
  const site = textField(message("link-site"), "site", { placeholder: "https://" });
  const help = menu(
    message("output-help"),
    "help",
    helpFor(documents).map((kind) => [kind, message("output-help-option", { kind })]),
  );
  const listing = tick(message("output-list"), "print-list");
  [controlIn(title).value, controlIn(greeting).value] = [given.title ?? "", given.message ?? ""];
  controlIn(site).value = storage.read(SITE) ?? "";
  const [links, paper] = [html("div", { class: "stack" }), html("div", { class: "sheets" })];
  const status = html("p", { class: "refusal", role: "status" });

  const dedication = () => ({
    title: controlIn(title).value.trim() || undefined,
    message: controlIn(greeting).value.trim() || undefined,
  });
  /** @param {Made} document @param {"title" | "message"} key */
  const ownOrTyped = (document, key) =>
    (document[key] !== brought[key] && document[key]) || dedication()[key];
  /** @returns {Made[]} */
  const current = () =>
    documents.map((document) => ({
      ...document,
      title: ownOrTyped(document, "title"),
      message: ownOrTyped(document, "message"),
      set_title: isSet ? dedication().title : undefined,
    }));

  /** @param {() => Promise<unknown>} work */
  const reporting = (work) => () => {
    fill(status);
    return work().catch((error) => fill(status, explain(error)));
  };

  /** A share sheet opens only straight from a tap, so the links are made ahead. */
  async function refresh() {
    const place = html("div", { class: "stack" });
    const typed = controlIn(site).value.trim();
    const address = (
      reachOf(location.href) && /^https?:\/\/./.test(typed) ? typed : location.href
    ).split("#")[0];
    fill(links, place);
    const wishes = {
      help: controlIn(help).value,
      list,
      isListed: Boolean(listing.querySelector(":checked")),
    };
    fill(paper, sheets(current(), dedication().title, wishes));
    const parts = current().map((document) =>
      isSet ? setItem(document, address) : linkParts(document, address),
    );
    const reach = reachOf(address);
    fill(
      place,
      await Promise.all(parts),
      reach && html("p", { class: "notice" }, message("link-local", { reach })),
    );
  }

  function oninput() {
    formPage.remember("dedication", dedication());
    if (controlIn(site).value !== (storage.read(SITE) ?? ""))
      storage.write(SITE, controlIn(site).value);
    reporting(refresh)();
  }

  /** @param {string} label @param {() => Promise<unknown>} work */
  const act = (label, work) => button(label, reporting(work));
  const buttons = [
    !isSet && act(message("output-picture"), async () => offer(await pictureOf(current()[0]))),
    act(message("output-page"), () => savePage(current(), dedication().title)),
    act(message("output-print"), async () => print()),
    act(message("output-file"), async () => save(current())),
    !isSet &&
      server &&
      exportsOf(documents[0]).map(([label, options]) =>
        act(label, async () => {
          const hints = options.format === "pdf" ? controlIn(help).value : undefined;
          fill(status, await exported(server, current()[0], { ...options, hints }));
        }),
      ),
  ];
  reporting(refresh)();
  const files = [
    html("div", { class: "buttons small" }, buttons),
    status,
    help,
    list.length && listing,
  ];
  return html(
    "div",
    { class: "outputs card stack", oninput },
    title,
    greeting,
    isSet ? [files, links] : [links, files],
    reachOf(location.href) && site,
    paper,
  );
}

/** @param {Made} document @param {string} address */
async function linkParts(document, address) {
  const puzzle = await writeLink(document);
  const link = address + puzzle;
  const receipt = html("p", { class: "copied quiet small-print", "aria-live": "polite" });
  async function send() {
    fill(receipt);
    if (await share(link)) fill(receipt, message("copied"));
  }
  const size = { length: link.length, most: CHAT_CHARACTERS };
  return [
    html(
      "div",
      { class: "buttons" },
      html("a", { class: "button", href: puzzle }, message("link-try")),
      button(message("link-share"), send, { class: "primary" }),
    ),
    receipt,
    textField(message("link-field"), "link", { value: link, readonly: true }),
    link.length > CHAT_CHARACTERS && html("p", { class: "notice" }, message("link-long", size)),
    textField(message("embed-field"), "embed", {
      value: embedding(document, link),
      readonly: true,
    }),
  ];
}

/**
 * The HTML that shows a puzzle inside another site's page.
 * @param {Made} document @param {string} link
 */
function embedding(document, link) {
  const { href, origin, pathname } = html("a", { href: link });
  const src = `${origin}${pathname.replace(/\/(index(\.html?)?)?$/, "")}/embed.js`;
  const [to, from, title] = [href, src, titleOf(document)].map((text) =>
    text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  );
  return `<letterloom-puzzle><a href="${to}">${title}</a></letterloom-puzzle> <script src="${from}" async></script>`;
}

/**
 * Editing opens another tab, as it would take the place of the set.
 * @param {Made} document @param {string} address
 */
async function setItem(document, address) {
  const [puzzle, editing] = await Promise.all([writeLink(document), editingAddress(document)]);
  return html(
    "p",
    { class: "set-item" },
    html(
      "span",
      {},
      joined(": ", ownTitle(document), answerOf(document).map(capitals).join(" · ")),
    ),
    html("a", { href: address + puzzle }, message("link-play")),
    html("a", { href: editing, target: "_blank" }, message("link-edit")),
  );
}

/**
 * Where a link works, if that is not everywhere.
 * @param {string} link
 */
function reachOf(link) {
  const { hostname } = html("a", { href: link });
  if (!hostname || THIS_MACHINE.test(hostname)) return "machine";
  return THIS_NETWORK.test(hostname) && "network";
}

/**
 * On a phone a picture goes to the share sheet, and elsewhere it is downloaded.
 * @param {File} file
 */
async function offer(file) {
  const isPhone =
    matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files: [file] });
  const isTaken =
    isPhone &&
    (await navigator.share({ files: [file] }).then(
      () => true,
      ({ name }) => name === "AbortError",
    ));
  if (!isTaken) download(file.name, file);
}

/**
 * A puzzle file; for a set, boxes one a line, or a collection of squares.
 * @param {Made[]} documents
 */
function save(documents) {
  const files = documents.map((document) => ({ ...document, play: undefined }));
  const isLines = files.length > 1 && documents.some(isBox);
  const whole =
    files.length > 1 ? { format: "letterloom-squares", version: 1, puzzles: files } : files[0];
  const text = isLines
    ? files.map((file) => JSON.stringify(file)).join("\n")
    : JSON.stringify(whole, null, 2);
  const name = `${isBox(documents[0]) ? "box" : "square"}.${isLines ? "jsonl" : "json"}`;
  download(name, new Blob([text, "\n"], { type: "application/json" }));
}

/**
 * The files that only a server writes: a label, and the export route's arguments.
 * @param {Made} document @returns {[string, { format: string }][]}
 */
function exportsOf(document) {
  const answer = isBox(document) ? { chain: document.solution } : { answers: true };
  /** @type {[string, { format: string }][]} */
  const forSquares = [
    [message("download-connections"), { format: "connections" }],
    ["CSV", { format: "csv" }],
  ];
  return [
    ["PDF", { format: "pdf" }],
    ["SVG", { format: "svg" }],
    [message("download-answer"), { format: "svg", ...answer }],
    ...(isBox(document) ? [] : forSquares),
  ];
}

/**
 * Download a file from the server, and say if it leaves out some characters.
 * @param {Server} server @param {Made} puzzle @param {object} options
 */
async function exported(server, puzzle, options) {
  const response = await server.post(`${isBox(puzzle) ? "box" : "square"}/export`, {
    puzzle,
    ...options,
  });
  const [, name] = response.headers.get("Content-Disposition")?.match(/"(.+)"/) ?? [];
  download(name, await response.blob());
  return response.headers.has("Letterloom-Note") && message("download-note");
}
