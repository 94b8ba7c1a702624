"""The text of a site's pages, its notices, and what makes it an app."""

import base64
import hashlib
import html
import json

from letterloom import browser
from letterloom._base.documents import compact
from letterloom._base.messages import message
from letterloom.daily._games import ALL_GAMES
from letterloom.daily._site.folders import EMBED, FEED, INDEX, digest
from letterloom.daily._site.head import Head
from letterloom.daily._site.look import Look
from letterloom.daily._site.settings import Settings
from letterloom.words._data import notices

NOTICES = "notices.txt"

# Some hosts serve /games/ as /games, where every relative address would miss by a folder.
_KEEP_SLASH = (
    r"if (!/\/(index)?$|\.html?$/.test(location.pathname)) "
    "history.replaceState(null, '', location.pathname + '/' + location.search + location.hash)"
)
PREVIEW = "icons/preview.png"

_PAPER = "#f8f2e7"
_ICON_SIZES = (192, 512)


def index_page(assets: str, settings: Settings, app: str = "", notices: str = NOTICES) -> str:
    """The one page of the site. `assets` is the folder that its scripts and styles are in.

    A published one has the tags that make it an `app`. The host's stylesheet is in its body, so
    that it comes after any of ours that is loaded later.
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
        title=html.escape(settings.title),
        description=html.escape(_description(games)),
        preview=html.escape(message("page-preview") if games == ALL_GAMES else _description(games)),
        assets=assets,
        preloads=_preloads(assets),
        keep_slash=_KEEP_SLASH,
        sources=_sources(look, look.head, _KEEP_SLASH),
        head=look.head,
        stylesheet=_stylesheet(look.stylesheet),
        app=app,
        logo=html.escape(look.logo) or f"{assets}/icon.svg",
        theme=_stylesheet(look.colour and theme_file(look)),
        footer=sponsor_line(look) + "".join(f"<p>{line}</p>" for line in lines),
    )


def embed_files(assets: str, settings: Settings) -> dict[str, str]:
    """What other sites name, and so must keep its address: a frame's page, and its script."""
    (page, script), look = EMBED, settings.look
    markup = {"title": html.escape(settings.title), "assets": assets, "footer": sponsor_line(look)}
    markup |= {"sources": _sources(look), "stylesheet": _stylesheet(look.stylesheet)}
    return {
        page: browser.fill_page(browser.PAGE.with_name(page), **markup),
        script: browser.PAGE.with_name(script).read_text(encoding="utf-8"),
    }


def _sources(look: Look, head: str = "", *scripts: str) -> str:
    """What a page's security policy lets it load: its own files, and what the host adds."""
    allowed = ["'self'", *map(script_hash, (*scripts, *Head(head).scripts))]
    if not (head or look.stylesheet):
        return f"default-src 'self'; script-src {' '.join(allowed)}"
    allowed += ["*"] * bool(head)
    return f"default-src 'self' * data: 'unsafe-inline'; script-src {' '.join(allowed)}"


def script_hash(script: str) -> str:
    """How a security policy names a script that stands in the page."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def _stylesheet(name: str) -> str:
    return name and f'<link rel="stylesheet" href="{html.escape(name)}">'


def _preloads(assets: str) -> str:
    """What main.js imports. Named up front, these load beside it and not after it."""
    scripts = (name for name in browser.asset_names() if name.startswith(("catalogue", "chunk-")))
    return "\n    ".join(f'<link rel="modulepreload" href="{assets}/{name}">' for name in scripts)


def _description(games: tuple[str, ...]) -> str:
    return message("page-description" if games == ALL_GAMES else "page-description-one-game")


def sponsor_line(look: Look) -> str:
    line, link = html.escape(look.sponsor), html.escape(look.sponsor_link)
    if link:
        line = f'<a href="{link}" rel="sponsored noopener" target="_blank">{line}</a>'
    return f'<p class="sponsor">{line}</p>' if look.sponsor else ""


def notices_text(settings: Settings) -> str:
    """Those of the built-in list go on every site, as any list may take its levels from it."""
    licence = browser.PAGE.with_name("LICENSE.txt").read_text(encoding="utf-8")
    credit = f"{message('notices-made-with')} {message('notices-translation')}".strip()
    # Without the mark, a host that names no encoding would garble the accents.
    return "\n\n".join(
        filter(None, (f"\ufeff{credit}", licence, settings.listed.notices, notices()))
    )


def not_found_page(settings: Settings) -> str:
    """Without this page, some hosts answer for a missing file with the home page."""
    markup = {"title": settings.title, "home": settings.look.address or "./"}
    escaped = {name: html.escape(text) for name, text in markup.items()}
    return browser.fill_page(browser.PAGE.with_name("404.html"), **escaped)


def service_worker(assets: str, files: dict[str, bytes]) -> str:
    """A browser takes a new copy of these files whenever the edition's name changes."""
    kept = sorted(name for name in files if name != INDEX and not name.endswith(PREVIEW))
    edition = digest(b"".join(files.values()))
    contents = json.dumps({"name": edition, "assets": assets, "files": kept})
    return f"const EDITION = {contents};\n\n{browser.SERVICE_WORKER.read_text(encoding='utf-8')}"


def theme_file(look: Look) -> str:
    return f"theme-{digest(look.colour.encode())}.css"


def app_manifest(assets: str, settings: Settings) -> str:
    icons = [
        {"src": f"{assets}/icons/{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in _ICON_SIZES
    ]
    about = {"name": settings.title, "description": _description(settings.games)}
    app = about | {"lang": message("locale"), "start_url": "./", "display": "standalone"}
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
