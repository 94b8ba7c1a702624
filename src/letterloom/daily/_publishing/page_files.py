"""Drafting a site's files besides its days and its feed, each before the page that names it."""

from functools import partial

from letterloom import browser
from letterloom._base.messages import wording
from letterloom.daily._pages import pages
from letterloom.daily._pages.lists import LIST_FILES, list_file
from letterloom.daily._pages.single import puzzle_page_start
from letterloom.daily._publishing.own_files import (
    clear_old_assets,
    is_hosts_own,
    write_named_by_content,
    write_sealed,
)
from letterloom.daily._site.colours import theme_css
from letterloom.daily._site.draft import Draft
from letterloom.daily._site.folders import INDEX, LEVELS, PUZZLE_PAGE, WORDS, digest
from letterloom.daily._site.logo import drawing_only
from letterloom.daily._site.remembering import remembered
from letterloom.daily._site.settings import Settings
from letterloom.words._list import prepared

Files = dict[str, bytes]

_NOT_FOUND = "404.html"
_MAY_STAND_BESIDE = (pages.NOTICES, "manifest.json", "service-worker.js")


def write_pages(draft: Draft, settings: Settings, retired: dict[str, str]) -> dict[str, str]:
    """Takes and gives the old folders of assets that are still there, as the record has them.

    What the files should hold may be remembered. What they do hold is read on every run.
    """
    hosts_own = [name for name in (*_MAY_STAND_BESIDE, _NOT_FOUND) if is_hosts_own(draft, name)]
    look_files = settings.look.files(draft)
    lists = {
        name: prepared(settings.words, list_file, name, settings.banned) for name in LIST_FILES
    }
    assets, named_by_content, puzzle_page, texts = remembered(
        "pages",
        partial(_wanted_files, settings, hosts_own, look_files, lists),
        settings.choices(),
        wording(),
        hosts_own,
        browser.asset_names(),
        [*map(digest, (look_files | lists).values())],
    )
    retired = clear_old_assets(draft, assets, retired)
    for logo in draft.public.glob("logo-??????????.svg"):  # 0.2.0 left scripts in them
        draft.write(logo, drawing_only(logo.read_bytes()))
    for name, content in look_files.items():
        draft.write(draft.private / name, content)
    for name, content in named_by_content.items():
        write_named_by_content(draft, name, content)
    for name, content in (lists | {PUZZLE_PAGE: puzzle_page}).items():
        draft.write(draft.public / name, content)
    for name, text in texts.items():
        write_sealed(draft, name, text)
    # Open pages of 0.3.0 may still want its words. Its levels would give a new ban away.
    for name in (LEVELS,) if retired else (LEVELS, WORDS):
        draft.delete(draft.public / name)
    return retired


def _wanted_files(
    settings: Settings, hosts_own: list[str], look_files: Files, lists: Files
) -> tuple[str, Files, bytes, dict[str, str]]:
    """The folder of assets, the files named by their content, the puzzle page and the texts.

    Each release's scripts get their own folder, so that no browser can mix two releases.
    Where the host has a file of its own, ours goes beside it.
    """
    look, contents = settings.look, {name: browser.asset(name) for name in browser.asset_names()}
    assets = f"assets-{digest(b''.join(contents.values()))}"
    named = look_files | {f"{assets}/{name}": content for name, content in contents.items()}
    if look.colour:
        named[pages.theme_file(look)] = theme_css(look.colour).encode()
    puzzle_page = puzzle_page_start(settings).encode()
    notices, manifest, worker = (
        f"letterloom-{name}" if name in hosts_own else name for name in _MAY_STAND_BESIDE
    )
    app = pages.app_tags(assets, look.address, manifest, worker)
    texts = {
        notices: pages.notices_text(settings),
        manifest: pages.app_manifest(assets, settings),
        INDEX: pages.index_page(assets, settings, app, notices),
    }
    offline = named | lists | {PUZZLE_PAGE: puzzle_page}
    offline |= {name: text.encode() for name, text in texts.items()}
    texts |= pages.embed_files(assets, settings) | {worker: pages.service_worker(assets, offline)}
    if _NOT_FOUND not in hosts_own:
        texts[_NOT_FOUND] = pages.not_found_page(settings)
    return assets, named, puzzle_page, texts
