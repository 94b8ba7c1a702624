// The buttons that share a puzzle as a link, or download it as a file.

import { controlIn, row, textField } from "../assets/forms/fields.js";
import { explain } from "../assets/forms/remedies.js";
import * as storage from "../assets/saved/storage.js";
import { button, download, fill, html } from "../assets/shared/dom.js";
import { message } from "../assets/shared/messages.js";
import { copy } from "../assets/shared/sharing.js";
import { ask, post } from "./api.js";

const SITE = "site-to-share-on";
const CHAT_CHARACTERS = 2000;

const THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const THIS_NETWORK = /^((10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|[^.[]+|.*\.local)$/;

/**
 * `files` has the export route's arguments by label. A title that is typed stays with its `subject`.
 * @param {FormMemory} formPage @param {"box" | "square"} game
 * @param {{ title?: string }} puzzle @param {string} subject @param {Record<string, object>} files
 */
export function outputs(formPage, game, puzzle, subject, files) {
  const status = html("p", { class: "status refusal", role: "status" });
  const linkPanel = html("div", { class: "stack" });
  /** @type {HTMLLabelElement} */
  const title = textField(message("output-title"), "title", {
    value: formPage.recall("titles")?.[`of ${subject}`] ?? puzzle.title,
    maxlength: 200,
    oninput: () =>
      formPage.remember("titles", {
        ...formPage.recall("titles"),
        [`of ${subject}`]: controlIn(title).value,
      }),
  });
  /** @type {HTMLLabelElement} */
  const site = textField(message("link-site"), "site", {
    value: storage.read(SITE) ?? "",
    placeholder: message("link-site-placeholder"),
    oninput: () => storage.write(SITE, controlIn(site).value),
  });
  const titled = () => ({ puzzle: { ...puzzle, title: controlIn(title).value } });
  const linkOrder = () => ({ ...titled(), site: controlIn(site).value.trim() || null });

  /** @param {() => Promise<void>} work */
  const reporting = (work) => () => {
    fill(status);
    work().catch((error) => fill(status, explain(error)));
  };

  async function makeLink() {
    const order = linkOrder();
    fill(linkPanel);
    const { link } = await ask(`${game}/share`, order);
    if (JSON.stringify(order) !== JSON.stringify(linkOrder())) return; // edited meanwhile
    fill(linkPanel, linkParts(link)).querySelector("input")?.select();
  }

  /** @param {object} options */
  async function save(options) {
    const response = await post(`${game}/export`, { ...titled(), ...options });
    const [, name] = response.headers.get("Content-Disposition")?.match(/"(.+)"/) ?? [];
    download(name, await response.blob());
    const note = response.headers.get("Letterloom-Note");
    if (note) fill(status, message("download-note", { note: decodeURIComponent(note) }));
  }

  const downloads = Object.entries(files).map(([label, options]) =>
    button(
      label,
      reporting(() => save(options)),
    ),
  );
  const fields = row(title, site);
  fields.addEventListener("input", () => fill(linkPanel)); // the link holds both
  return html(
    "div",
    { class: "outputs stack" },
    fields,
    html(
      "div",
      { class: "buttons" },
      button(message("link-make"), reporting(makeLink), { class: "primary" }),
    ),
    linkPanel,
    html(
      "div",
      { class: "buttons small", role: "group", "aria-label": message("download-label") },
      downloads,
    ),
    status,
  );
}

/** @param {string} link */
function linkParts(link) {
  const copyButton = button(
    message("link-copy"),
    async () => (await copy(link)) && fill(copyButton, message("copied")),
  );
  const play = html("a", { class: "button", href: link, target: "_blank" }, message("link-play"));
  const reach = reachOf(link);
  const size = { length: link.length, most: CHAT_CHARACTERS };
  return [
    textField(message("link-field"), "link", { value: link, readonly: true }),
    reach && html("p", { class: "notice" }, message("link-local", { reach })),
    link.length > CHAT_CHARACTERS && html("p", { class: "notice" }, message("link-long", size)),
    html("div", { class: "buttons" }, copyButton, play),
  ];
}

/**
 * Where a link works, if that is not everywhere.
 * @param {string} link
 */
function reachOf(link) {
  const { hostname } = html("a", { href: link });
  if (THIS_MACHINE.test(hostname)) return "machine";
  return THIS_NETWORK.test(hostname) && "network";
}
