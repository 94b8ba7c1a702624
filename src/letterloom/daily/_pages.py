"""The files that are the same on a published site and on a served one."""

import gzip
import hashlib
import html
import re
from pathlib import Path
from string import Template

from letterloom import browser
from letterloom._base.documents import header
from letterloom.daily._folders import update
from letterloom.daily._offline import (
    APP_MANIFEST,
    PREVIEW,
    SERVICE_WORKER,
    app_manifest,
    app_tags,
    service_worker,
)
from letterloom.daily._play import compact
from letterloom.daily._settings import Look, Settings
from letterloom.daily._site import INDEX, WORDS
from letterloom.daily._theme import theme_css
from letterloom.words import UNKNOWN, WordList
from letterloom.words.internal import (
    blocked_words,
    familiar_level,
    levels_up_to,
    notices,
    prepared,
    unsuitable_in,
)

NOTICES = "notices.txt"
LEVELS = "levels.json.gz"

_ON_DEMAND = ("bench/", "solver/")
_SEAL = re.compile(r"<!-- letterloom (\w+) -->\n\Z")
_FIRST_RELEASE = "2c51803658"  # the digest of its page, which has no seal, without the title


def asset_names() -> list[str]:
    return sorted(
        path.relative_to(browser.ASSETS).as_posix() for path in browser.ASSETS.rglob("*.*")
    )


def index_page(title: str, assets: str, look: Look, *, has_studio: bool) -> str:
    """The one page of the site. `assets` is the folder that its scripts and styles are in."""
    # Named up front, the scripts load side by side and not one import after another.
    scripts = (name for name in asset_names() if name.endswith(".js"))
    scripts = (name for name in scripts if not name.startswith(_ON_DEMAND))
    preloads = (f'<link rel="modulepreload" href="{assets}/{name}">' for name in scripts)
    lines = [html.escape(text) for text in (look.byline, look.footer) if text]
    lines.append(f'<a href="{NOTICES}">Licences and credits</a>')
    return Template(browser.PAGE.read_text(encoding="utf-8")).substitute(
        title=html.escape(title),
        assets=assets,
        preloads="\n    ".join(preloads),
        app="" if has_studio else app_tags(assets, look.address),
        studio='<a href="studio/">Studio</a>' if has_studio else "",
        logo=html.escape(look.logo) or f"{assets}/icon.svg",
        theme=f'<link rel="stylesheet" href="{_theme_file(look)}">' if look.colour else "",
        footer="".join(f"<p>{line}</p>" for line in lines),
    )


def word_file(words: WordList) -> bytes:
    """The full list, one word a line, which only a shared box and the solver load."""
    return gzip.compress("".join(f"{word}\n" for word in words).encode(), 6, mtime=0)


def level_file(words: WordList, banned: frozenset[str] = frozenset()) -> bytes:
    """What the solver knows besides: the level of each word in turn, and what not to suggest."""
    return prepared(words, _level_file, banned)


def _level_file(words: WordList, banned: frozenset[str]) -> bytes:
    document = header("levels", 1) | {
        "language": words.language,
        "familiar": familiar_level(words),
        "blocked": sorted(blocked_words() | banned),
        "unsuitable": sorted(unsuitable_in(words) - blocked_words()),
        "levels": list(levels_up_to(words, UNKNOWN).values()),
    }
    return gzip.compress(compact(document), 6, mtime=0)


def notices_text() -> str:
    """Those of the built-in list go on every site, as any list may take its levels from it."""
    licence = browser.PAGE.with_name("LICENSE.txt").read_text(encoding="utf-8")
    return f"These pages and puzzles were made with letterloom.\n\n{licence}\n\n{notices()}"


def write_pages(folder: Path, title: str, settings: Settings) -> bool:
    """Each release's scripts get their own folder, so that no browser can mix two releases.

    What the host has edited is left alone. Gives false if that is the page itself.
    """
    files = {name: (browser.ASSETS / name).read_bytes() for name in asset_names()}
    assets, look = f"assets-{_digest(b''.join(files.values()))}", settings.look
    for name, content in files.items():
        if not (folder / assets / name).exists():
            update(folder / assets / name, content)
    others = {
        WORDS: word_file(settings.words),
        LEVELS: level_file(settings.words, settings.banned),
        NOTICES: notices_text().encode(),
        APP_MANIFEST: app_manifest(title, assets),
    }
    if look.colour:
        others[_theme_file(look)] = theme_css(look.colour).encode()
    for name, content in others.items():
        update(folder / name, content)
    if (folder / INDEX).exists() and _is_edited(folder / INDEX):
        return False  # its service worker stays too, as that names the page's own scripts
    page = index_page(title, assets, look, has_studio=False)
    update(folder / INDEX, f"{page}<!-- letterloom {_digest(page.encode())} -->\n".encode())
    kept = [*(f"{assets}/{name}" for name in files if name != PREVIEW), *others, look.logo]
    edition = _digest(page.encode() + b"".join(others.values()))
    update(folder / SERVICE_WORKER, service_worker(edition, assets, filter(None, kept)))
    return True


def _is_edited(index: Path) -> bool:
    page = index.read_text(encoding="utf-8", errors="replace")
    if seal := _SEAL.search(page):
        return seal[1] != _digest(page[: seal.start()].encode())
    untitled = re.sub(r"(?<=<title>)[^<]*|(?<=<span>)[^<]*", "", page)
    return _digest(untitled.encode()) != _FIRST_RELEASE


def _theme_file(look: Look) -> str:
    return f"theme-{_digest(look.colour.encode())}.css"


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]
