"""Drafting a site's files besides its days and its feed, each before the page that names it."""

from letterloom import browser
from letterloom.daily._pages import pages
from letterloom.daily._pages.lists import LIST_FILES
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
from letterloom.daily._site.settings import Settings
from letterloom.words._list import prepared

_NOT_FOUND = "404.html"


def write_pages(draft: Draft, settings: Settings, retired: dict[str, str]) -> dict[str, str]:
    """Takes and gives the old folders of assets that are still there, as the record has them.

    Each release's scripts get their own folder, so that no browser can mix two releases.
    """
    look, contents = settings.look, {name: browser.asset(name) for name in browser.asset_names()}
    assets = f"assets-{digest(b''.join(contents.values()))}"
    retired = clear_old_assets(draft, assets, retired)
    for logo in draft.public.glob("logo-??????????.svg"):  # 0.2.0 left scripts in them
        draft.write(logo, drawing_only(logo.read_bytes()))
    files = look.files(draft)
    for name, content in files.items():
        draft.write(draft.private / name, content)
    files |= {f"{assets}/{name}": content for name, content in contents.items()}
    if look.colour:
        files[pages.theme_file(look)] = theme_css(look.colour).encode()
    for name, content in files.items():
        write_named_by_content(draft, name, content)
    fetched = {
        name: prepared(settings.words, make, settings.banned) for name, make in LIST_FILES.items()
    }
    fetched[PUZZLE_PAGE] = puzzle_page_start(settings).encode()
    for name, content in fetched.items():
        draft.write(draft.public / name, content)
    _write_texts(draft, settings, assets, files | fetched)
    # Open pages of 0.3.0 may still want its words. Its levels would give a new ban away.
    for name in (LEVELS,) if retired else (LEVELS, WORDS):
        draft.delete(draft.public / name)
    return retired


def _write_texts(draft: Draft, settings: Settings, assets: str, files: dict[str, bytes]) -> None:
    """Where the host has a file of its own, ours goes beside it."""
    notices, manifest, worker = (
        f"letterloom-{name}" if is_hosts_own(draft, name) else name
        for name in (pages.NOTICES, "manifest.json", "service-worker.js")
    )
    app = pages.app_tags(assets, settings.look.address, manifest, worker)
    texts = {
        notices: pages.notices_text(settings),
        manifest: pages.app_manifest(assets, settings),
        INDEX: pages.index_page(assets, settings, app, notices),
    }
    offline = files | {name: text.encode() for name, text in texts.items()}
    texts |= pages.embed_files(assets, settings) | {worker: pages.service_worker(assets, offline)}
    if not is_hosts_own(draft, _NOT_FOUND):
        texts[_NOT_FOUND] = pages.not_found_page(settings)
    for name, text in texts.items():
        write_sealed(draft, name, text)
