"""The browser's files that are made from the message catalogue."""

import html
import re
from pathlib import Path
from string import Template

from letterloom._base.messages import message
from letterloom._base.messages.catalogue import catalogue_json

CATALOGUE = "catalogue.js"  # its name among the assets


def catalogue_script() -> bytes:
    """A module, so that it is preloaded beside the other scripts and needs no fetch after them."""
    return f"export default {catalogue_json()};\n".encode()


def fill_page(path: Path, **markup: str) -> str:
    """An HTML file with the `markup` for each `$name`, and a message for each `{{id}}`."""
    markup["language"] = message("locale").partition("-")[0]
    template = path.read_text(encoding="utf-8")

    def as_template(found: re.Match[str]) -> str:
        # A message's variables are markup, so they are marked, and go in after it is escaped.
        text = message(found[1], **{name: f"\0{name}\0" for name in markup})
        return re.sub(r"\x00(\w+)\x00", r"${\1}", html.escape(text).replace("$", "$$"))

    return Template(re.sub(r"\{\{([\w-]+)\}\}", as_template, template)).substitute(markup)
