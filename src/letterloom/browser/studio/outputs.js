// Taking a puzzle away: as a link, or as a file.

import { button, download, fill, html } from "../assets/shared/dom.js";
import { share } from "../assets/shared/sharing.js";
import * as storage from "../assets/saved/storage.js";
import { ask, plain, post } from "./api.js";
import { row, textField } from "./forms.js";

const SITE = "site-to-share-on";

/** `files` has the export route's arguments by label. */
export function outputs(game, puzzle, files) {
  const status = html("p", { class: "status", role: "status" });
  const result = html("div", { class: "stack" });
  const title = textField("Title", "title", { value: puzzle.title, maxlength: 200 });
  const site = textField("Site for the link", "site", {
    value: storage.read(SITE) ?? "",
    placeholder: "This machine only",
  });
  const titled = () => ({ puzzle: { ...puzzle, title: title.control.value } });

  const reporting = (work) => () => {
    fill(status);
    work().catch((error) => (fill(status, plain(error.message)).className = "status refusal"));
  };

  async function makeLink() {
    const address = site.control.value.trim();
    fill(result);
    const { link } = await ask(`${game}/share`, { ...titled(), site: address || null });
    storage.write(SITE, address);
    const copy = button("Copy", async () => (await share(link)) && fill(copy, "Copied"));
    const play = html("a", { class: "button", href: link, target: "_blank" }, "Play it");
    const field = textField("Share link", "link", { value: link, readonly: true });
    fill(result, field, html("div", { class: "buttons" }, copy, play));
    field.control.focus();
    field.control.select();
  }

  async function save(options) {
    const response = await post(`${game}/export`, { ...titled(), ...options });
    const [, name] = response.headers.get("Content-Disposition").match(/"(.+)"/);
    download(name, await response.blob());
  }

  const downloads = Object.entries(files).map(([label, options]) =>
    button(
      label,
      reporting(() => save(options)),
    ),
  );
  return html(
    "div",
    { class: "outputs stack" },
    row(title, site),
    html(
      "div",
      { class: "buttons" },
      button("Make a link", reporting(makeLink), { class: "primary" }),
    ),
    result,
    html("div", { class: "buttons small", role: "group", "aria-label": "Download" }, downloads),
    status,
  );
}
