"""The files that are the same on a published site and on a served one."""

import gzip
import html
from string import Template

from letterloom import browser
from letterloom.words import WordList

INDEX, MANIFEST, WORDS = "index.html", "site.json", "words.txt.gz"


def asset_names() -> list[str]:
    return sorted(
        path.relative_to(browser.ASSETS).as_posix() for path in browser.ASSETS.rglob("*.*")
    )


def index_page(title: str, assets: str, *, has_studio: bool) -> str:
    """The one page of the site. `assets` is the folder that its scripts and styles are in."""
    # Named up front, the scripts load side by side and not one import after another.
    scripts = (name for name in asset_names() if name.endswith(".js"))
    preloads = (f'<link rel="modulepreload" href="{assets}/{name}">' for name in scripts)
    return Template(browser.PAGE.read_text(encoding="utf-8")).substitute(
        title=html.escape(title),
        assets=assets,
        logo=f"{assets}/icon.svg",
        theme="",
        footer="",
        preloads="\n    ".join(preloads),
        studio='<a href="studio/">Studio</a>' if has_studio else "",
    )


def word_file(words: WordList) -> bytes:
    """The full list, one word a line, which only a shared box loads."""
    return gzip.compress("".join(f"{word}\n" for word in words).encode(), 6, mtime=0)
