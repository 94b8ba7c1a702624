"""A site's files besides its days: the page, the word list, and what makes it an app."""

import base64
import hashlib
import html
import json
import re
from pathlib import Path

from letterloom import browser
from letterloom._base.messages import message
from letterloom.daily._games.play import compact
from letterloom.daily._pages.lists import LIST_FILES, word_file
from letterloom.daily._site.folders import digest, is_hosts_own, update, write_sealed
from letterloom.daily._site.look import theme_css
from letterloom.daily._site.manifest import EMBED, FEED, GAMES, INDEX, WORDS
from letterloom.daily._site.settings import Look, Settings
from letterloom.words._data import notices
from letterloom.words._list import prepared

NOTICES = "notices.txt"

_ON_DEMAND: tuple[str, ...] = ("forms/", "make/", "maker/", "practice/", "solver/")
_ON_DEMAND += ("pages/challenge.js", "pages/stats.js", "saved/practice.js", "saved/transfer.js")
_SITE_ONLY = ("app.js", "main.js", "pages/forms.js", "pages/home.js")
# Some hosts serve /games/ as /games, where every relative address would miss by a folder.
_KEEP_SLASH = (
    r"if (!/\/(index)?$|\.html?$/.test(location.pathname)) "
    "history.replaceState(null, '', location.pathname + '/' + location.search + location.hash)"
)
PREVIEW = "icons/preview.png"

_PAPER = "#f8f2e7"
_ICON_SIZES = (192, 512)


def index_page(
    title: str, assets: str, settings: Settings, app: str = "", notices: str = NOTICES
) -> str:
    """The one page of the site. `assets` is the folder that its scripts and styles are in.

    A published one has the tags that make it an `app`.
    """
    look, games = settings.look, settings.games
    lines = [html.escape(text) for text in (look.byline, look.footer) if text]
    links = {FEED: message("feed-link")} if look.address else {}
    links[notices] = message("page-licences")
    lines.append(
        " · ".join(f'<a href="{to}">{html.escape(text)}</a>' for to, text in links.items())
    )
    return browser.fill_page(
        browser.PAGE,
        command="<code>python -m http.server</code>",
        title=html.escape(title),
        description=html.escape(_description(games)),
        preview=html.escape(message("page-preview") if games == GAMES else _description(games)),
        assets=assets,
        preloads=_preloads(assets, "embed/"),
        keep_slash=_KEEP_SLASH,
        keep_slash_hash=base64.b64encode(hashlib.sha256(_KEEP_SLASH.encode()).digest()).decode(),
        app=app,
        logo=html.escape(look.logo) or f"{assets}/icon.svg",
        theme=f'<link rel="stylesheet" href="{_theme_file(look)}">' if look.colour else "",
        footer=sponsor_line(look) + "".join(f"<p>{line}</p>" for line in lines),
    )


def embed_files(title: str, assets: str, look: Look) -> dict[str, str]:
    """What other sites name, and so must keep its address: a frame's page, and its script."""
    page, script = EMBED
    markup = {"title": html.escape(title), "assets": assets, "footer": sponsor_line(look)}
    markup["preloads"] = _preloads(assets, *_SITE_ONLY)
    return {
        page: browser.fill_page(browser.PAGE.with_name(page), **markup),
        script: browser.PAGE.with_name(script).read_text(encoding="utf-8"),
    }


def _preloads(assets: str, *unused: str) -> str:
    """Named up front, the scripts load side by side and not one import after another."""
    scripts = (name for name in browser.asset_names() if name.endswith(".js"))
    scripts = (name for name in scripts if not name.startswith((*_ON_DEMAND, *unused)))
    return "\n    ".join(f'<link rel="modulepreload" href="{assets}/{name}">' for name in scripts)


def _description(games: tuple[str, ...]) -> str:
    return message("page-description" if games == GAMES else "page-description-one-game")


def sponsor_line(look: Look) -> str:
    line, link = html.escape(look.sponsor), html.escape(look.sponsor_link)
    if link:
        line = f'<a href="{link}" rel="sponsored noopener" target="_blank">{line}</a>'
    return f'<p class="sponsor">{line}</p>' if look.sponsor else ""


def notices_text() -> str:
    """Those of the built-in list go on every site, as any list may take its levels from it."""
    licence = browser.PAGE.with_name("LICENSE.txt").read_text(encoding="utf-8")
    credit = f"{message('notices-made-with')} {message('notices-translation')}".strip()
    # Without the mark, a host that names no encoding would garble the accents.
    return f"\ufeff{credit}\n\n{licence}\n\n{notices()}"


def write_pages(folder: Path, title: str, settings: Settings) -> list[str]:
    """Each release's scripts get their own folder, so that no browser can mix two releases.

    What the host has edited is left alone, and is named. Where the host has a file of its own,
    ours goes beside it.
    """
    files = {name: browser.asset(name) for name in browser.asset_names()}
    assets, look = f"assets-{digest(b''.join(files.values()))}", settings.look
    for name, content in files.items():
        if not (folder / assets / name).exists():
            update(folder / assets / name, content)
    data = {WORDS: word_file(settings.words)}
    for name, make in LIST_FILES.items():
        data[name] = prepared(settings.words, make, settings.banned)
    if look.colour:
        data[_theme_file(look)] = theme_css(look.colour).encode()
    for name, content in data.items():
        update(folder / name, content)
    notices, manifest, worker = (
        f"letterloom-{name}" if is_hosts_own(folder / name) else name
        for name in (NOTICES, "manifest.json", "service-worker.js")
    )
    app = app_tags(assets, look.address, manifest, worker)
    texts = {
        notices: notices_text(),
        manifest: app_manifest(title, assets, settings.games),
        INDEX: index_page(title, assets, settings, app, notices),
        **embed_files(title, assets, look),
    }
    edited = [name for name, text in texts.items() if not write_sealed(folder / name, text)]
    # Without this page, some hosts answer for a missing file with the home page.
    markup = {"title": html.escape(title), "home": html.escape(look.address or "./")}
    write_sealed(
        folder / "404.html", browser.fill_page(browser.PAGE.with_name("404.html"), **markup)
    )
    kept = [*data, notices, manifest, *filter(None, [look.logo])]
    return edited + [worker] * (not write_sealed(folder / worker, _worker_for(folder, kept)))


def _worker_for(folder: Path, others: list[str]) -> str:
    """It keeps the files as they are in the folder, where the host may have edited them."""
    page = (folder / INDEX).read_bytes()
    assets = named[0].decode() if (named := re.search(rb"assets-\w{10}", page)) else "assets-"
    paths = sorted(filter(Path.is_file, (folder / assets).rglob("[!.]*")))
    names = [path.relative_to(folder).as_posix() for path in paths]
    kept = [name for name in (*names, *others) if not name.endswith(PREVIEW)]
    edition = digest(page + b"".join((folder / name).read_bytes() for name in kept))
    # A browser takes a new copy of the files whenever the edition's name changes.
    contents = json.dumps({"name": edition, "assets": assets, "files": sorted(kept)})
    return f"const EDITION = {contents};\n\n{browser.SERVICE_WORKER.read_text(encoding='utf-8')}"


def _theme_file(look: Look) -> str:
    return f"theme-{digest(look.colour.encode())}.css"


def app_manifest(title: str, assets: str, games: tuple[str, ...]) -> str:
    icons = [
        {"src": f"{assets}/icons/{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    about = {"name": title, "description": _description(games), "lang": message("locale")}
    app = about | {"start_url": "./", "display": "standalone"}
    colours = {"background_color": _PAPER, "theme_color": _PAPER}
    return compact(app | colours | {"icons": icons}).decode()


def app_tags(assets: str, address: str, manifest: str, worker: str) -> str:
    """Most chat apps show a picture only if it is named in full, which takes the site's address."""
    return "\n    ".join(
        [
            f'<link rel="manifest" href="{manifest}">',
            f'<meta name="service-worker" content="{worker}">',
            f'<link rel="apple-touch-icon" href="{assets}/icons/192.png">',
            f'<meta property="og:image" content="{html.escape(address)}{assets}/{PREVIEW}">',
            *[f'<link rel="alternate" type="application/atom+xml" href="{FEED}">'] * bool(address),
        ]
    )
