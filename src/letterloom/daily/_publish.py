"""Writing the static site. Files go down in an order that leaves it working at every step."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

from letterloom import browser, square
from letterloom._base.deadline import check_deadlines
from letterloom._base.documents import parse_json, to_json
from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, read_text, write_atomically
from letterloom.daily import _pages
from letterloom.daily._calendar import Squares, box_for
from letterloom.daily._play import compact, daily_box, playable_square
from letterloom.daily._site import SEED, TITLE, Site, clean_seed, clean_title, read_site
from letterloom.words import WordList
from letterloom.words.internal import or_builtin

DAYS = 365
MOST_DAYS = 20_000


def publish(
    folder: StrPath,
    *,
    start: date | None = None,
    days: int | None = None,
    title: str | None = None,
    seed: int | str | None = None,
    words: WordList | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Site:
    """Write or extend a site, so that it has both games for `days` days from `start`.

    A new site starts today and has 365 days. One that is already there keeps its start, title and
    seed unless they are given, and without `days` reaches a year ahead. No day that it has is
    changed or taken away, and a gap between its days and the new ones is filled.
    """
    folder, words = Path(folder), or_builtin(words)
    before = _existing_site(folder)
    first, last = _span(before, start, days)
    # Until a day is written, the site claims no more than it did, or than that first day.
    site = before or Site(title=TITLE, seed=SEED, first=first, last=first)
    site = replace(
        site,
        title=site.title if title is None else clean_title(title),
        seed=site.seed if seed is None else clean_seed(seed),
    )
    _make_folder(folder / "days")
    squares = Squares(site.seed, words, _hidden_sets(folder))
    order = [*_days(site.first, last), *reversed(_days(first, site.first)[:-1])]
    for done, day in enumerate(order, 1):
        check_deadlines()
        if not (path := folder / f"days/{day}-box.json").exists():
            write_atomically(path, compact(daily_box(box_for(day, site.seed, words), words)))
        if not (path := folder / f"days/{day}-square.json").exists():
            write_atomically(path, compact(playable_square(squares.deal(day))))
        wider = replace(site, first=min(site.first, day), last=max(site.last, day))
        if wider != site or done == 1:
            site = wider
            _update(folder / _pages.MANIFEST, to_json(site.to_dict()).encode())
        if done == 1:
            _write_pages(folder, site.title, words)
        if progress:
            progress(done, len(order))
    return site


def _existing_site(folder: Path) -> Site | None:
    if (manifest := folder / _pages.MANIFEST).exists():
        name = name_of(manifest)
        return read_site(parse_json(read_text(manifest), name), name)
    for name in (_pages.INDEX, _pages.WORDS):
        if (folder / name).exists():
            raise InputError(
                f"{name_of(folder)} has {name} but is no letterloom site", "choose a new folder"
            )
    return None


def _span(before: Site | None, start: date | None, days: int | None) -> tuple[date, date]:
    """The first and last day that the site is to have."""
    if days is not None and days < 1:
        raise InputError(f"a site has 1 day or more, not {days}")
    first = start or (before.first if before else date.today())
    counted_from = max(first, date.today()) if before and not (days or start) else first
    ends = [first.toordinal(), counted_from.toordinal() + (days or DAYS) - 1]
    if before:
        ends += [before.first.toordinal(), before.last.toordinal()]
    if max(ends) - min(ends) >= MOST_DAYS or max(ends) > date.max.toordinal():
        raise InputError(
            f"a site has at most {MOST_DAYS:,} days, and none after {date.max}",
            "check the start and the number of days",
        )
    return date.fromordinal(min(ends)), date.fromordinal(max(ends))


def _days(first: date, last: date) -> list[date]:
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]


def _hidden_sets(folder: Path) -> Iterator[tuple[str, ...]]:
    for path in folder.glob("days/*-square.json"):
        try:
            document = parse_json(read_text(path), "it")
            yield square.Board.from_dict(document if isinstance(document, dict) else {}).hidden
        except InputError:
            raise InputError(
                f"{name_of(path)} is damaged", "restore it", "delete it to get a new puzzle"
            ) from None


def _write_pages(folder: Path, title: str, words: WordList) -> None:
    """Each release's scripts get their own folder, so that no browser can mix two releases."""
    files = {name: (browser.ASSETS / name).read_bytes() for name in _pages.asset_names()}
    assets = f"assets-{hashlib.sha256(b''.join(files.values())).hexdigest()[:10]}"
    for name, content in files.items():
        _update(folder / assets / name, content)
    _update(folder / _pages.WORDS, _pages.word_file(words))
    _update(folder / _pages.INDEX, _pages.index_page(title, assets, has_studio=False).encode())


def _update(path: Path, content: bytes) -> None:
    """A file that is already right keeps its date, so that an upload can skip it."""
    if not (path.is_file() and path.read_bytes() == content):
        _make_folder(path.parent)
        write_atomically(path, content)


def _make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = (error.strerror or "refused").lower()
        raise InputError(f"cannot make {name_of(path)}: {cause}", "choose another folder") from None
