"""All HTML, CSS and JavaScript. Not part of the Python API.

`assets` has the sources and the pictures. A site gets `bundle`, which tools/bundle.js builds from
them. Each folder of `assets` imports only from those below it:

    app.js    shows the page that the address names; main.js starts it
    later.js  the pages that a day's games do without, which load when one is opened
    single/   one puzzle or a set, for single.html, which holds all its files
    embed/    one puzzle, for embed.html, which embed.js frames in other sites
    practice/ the menu of practice games, and their dealing
    pages/    home, the archive, the statistics and a challenge
    make/     the Make page, with its links, pictures and sheets
    forms/    forms with results, the solver's page, and what a server adds to both
    games/    the box, the square, and the view that both are played in
    maker/    making and checking puzzles, in a worker
    solver/   the box solver, in another
    saved/    what the browser keeps of a player's games
    shared/   elements, dialogs, dates, messages, links and the site's files

`icons/` is drawn by tools/build_icons.py.
What the pages say is in _base/messages, which becomes assets/catalogue.js.
The types that modules share are in typedefs.js, which only the type checker reads.
"""

import html
import re
from pathlib import Path
from string import Template

from letterloom._base.messages import in_force, message

PAGE = Path(__file__).with_name("index.html")
ASSETS = PAGE.with_name("assets")
BUNDLE = PAGE.with_name("bundle")
SERVICE_WORKER = PAGE.with_name("service-worker.js")
# Generated assets, and the parts of the catalogue in each. The games load only the first.
CATALOGUES = {
    "catalogue.js": ("site", "box", "square", "practice"),
    "forms/catalogue.js": ("solve", "make", "make-square", "print", "outlets"),
}
_CODE = (".js", ".css")


def asset_names() -> list[str]:
    return sorted([*_asset_files(), *CATALOGUES])


def asset(name: str) -> bytes:
    if name in CATALOGUES:  # a module, so that it is preloaded and needs no fetch after the others
        return f"export default {in_force().to_json(*CATALOGUES[name])};\n".encode()
    return ((BUNDLE if name.endswith(_CODE) else ASSETS) / name).read_bytes()


def _asset_files() -> list[str]:
    built = (path.relative_to(BUNDLE) for path in BUNDLE.rglob("*") if path.suffix in _CODE)
    code = (path for path in built if path.parts[0] != "single")  # those go inside their pages
    pictures = (
        path.relative_to(ASSETS) for path in ASSETS.rglob("*.*") if path.suffix not in _CODE
    )
    return [path.as_posix() for path in (*code, *pictures)]


def fill_page(path: Path, **markup: str) -> str:
    """An HTML file with the `markup` for each `$name`, and a message for each `{{id}}`."""
    markup["language"] = message("locale").partition("-")[0]
    markup["direction"] = in_force().direction
    template = path.read_text(encoding="utf-8")

    def as_template(found: re.Match[str]) -> str:
        # A message's variables are markup, so they are marked, and go in after it is escaped.
        text = message(found[1], **{name: f"\0{name}\0" for name in markup})
        return re.sub(r"\x00(\w+)\x00", r"${\1}", html.escape(text).replace("$", "$$"))

    return Template(re.sub(r"\{\{([\w-]+)\}\}", as_template, template)).substitute(markup)
