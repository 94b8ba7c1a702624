"""Pages that carry all their files, and so play from a disk and make no request."""

import base64
import html
import json
from collections.abc import Mapping

from letterloom import browser
from letterloom._base.messages import in_force, message
from letterloom.daily._pages.pages import notices_text, script_hash
from letterloom.daily._site.settings import Settings

_SOLVER, _MAKER = "solver/worker.js", "maker/worker.js"


def puzzle_page_start(settings: Settings, title: str = "") -> str:
    """All but its puzzles and their words, which the Make page can add too."""
    files = {"catalogue": in_force().to_json(*browser.CATALOGUES["catalogue.js"])}
    return _page("puzzles", settings, title, "") + carrying(files | _workers(_SOLVER))


def app_page_start(settings: Settings) -> str:
    """All but the site's own files."""
    parts = [part for parts in browser.CATALOGUES.values() for part in parts]
    files = {"catalogue": in_force().to_json(*parts)} | _workers(_SOLVER, _MAKER)
    labels = {
        "practice": message("practice-title"),
        "make": message("nav-make"),
        "solve": message("nav-solve"),
    }
    links = "".join(f'<a href="#{to}">{html.escape(text)}</a>' for to, text in labels.items())
    masthead = (
        f'<a class="brand" href="#practice"><img src="{_icon()}" alt="">'
        f"<span>{html.escape(settings.title)}</span></a>"
        f'<nav aria-label="{html.escape(message("nav-label"))}">{links}</nav>'
    )
    return _page("app", settings, settings.title, masthead) + carrying(files)


def carrying(files: Mapping[str, str | bytes]) -> str:
    """As shared/files.js reads them. Bytes are for a name that ends in .gz."""
    blocks = []
    for path, content in files.items():
        text = content if isinstance(content, str) else base64.b64encode(content).decode()
        quoted = json.dumps(text, ensure_ascii=False).replace("<", "\\u003c")
        blocks.append(f'<script type="application/json" data-file="{path}">{quoted}</script>\n')
    return "".join(blocks)


def _page(entry: str, settings: Settings, title: str, masthead: str) -> str:
    script = browser.asset(f"single/{entry}.js").decode()
    return browser.fill_page(
        browser.PAGE.with_name("single.html"),
        title=html.escape(title),
        icon=_icon(),
        style=browser.asset("site.css").decode(),
        masthead=masthead,
        notices=html.escape(notices_text(settings).removeprefix("\ufeff")),
        script=script,
        script_hash=script_hash(script),
    )


def _workers(*names: str) -> dict[str, str]:
    return {name: browser.asset(name).decode() for name in names}


def _icon() -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(browser.asset('icon.svg')).decode()}"
