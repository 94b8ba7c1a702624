"""Writing the static site. Files go down in an order that leaves it working at every step."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from letterloom._base.documents import to_json
from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of
from letterloom.daily._calendar import Calendar
from letterloom.daily._days import GAMES, Days
from letterloom.daily._editing import Desk, Edits, Slot
from letterloom.daily._folders import locked, sweep_drafts, update
from letterloom.daily._pages import NOTICES, write_pages
from letterloom.daily._settings import SETTINGS, Settings, read_settings, restyled
from letterloom.daily._site import (
    INDEX,
    MANIFEST,
    SEED,
    TITLE,
    WORDS,
    Site,
    clean_seed,
    clean_title,
    days_from,
    read_site,
)
from letterloom.words import WordList
from letterloom.words.internal import or_builtin, parse_words

DAYS = 365
MOST_DAYS = 20_000

Progress = Callable[[int, int], None]


@dataclass(frozen=True, kw_only=True)
class Order:
    """What a run is asked for. `ahead` counts days from today, and `look` is for `restyled`."""

    start: date | None = None
    days: int | None = None
    ahead: int | None = None
    title: str | None = None
    seed: int | str | None = None
    words: WordList | None = None
    look: Mapping[str, str] = field(default_factory=dict)
    edits: Edits = field(default_factory=Edits)


@dataclass(frozen=True, kw_only=True)
class Outcome:
    site: Site
    added: int  # days
    changed: list[Slot]
    spared: list[Slot]
    has_edited_page: bool


def publish(
    folder: StrPath,
    *,
    start: date | None = None,
    days: int | None = None,
    title: str | None = None,
    seed: int | str | None = None,
    words: WordList | None = None,
    progress: Progress | None = None,
) -> Site:
    """Write or extend a site, so that it has both games for `days` days from `start`.

    A new site starts today and has 365 days. One that is already there keeps its start, title,
    seed and words unless they are given, and without `days` reaches a year ahead. No day that it
    has is changed or taken away, and a gap between its days and the new ones is filled.
    """
    words = None if words is None else or_builtin(words)
    order = Order(start=start, days=days, title=title, seed=seed, words=words)
    return carry_out(order, Path(folder), progress).site


def carry_out(order: Order, folder: Path, progress: Progress | None) -> Outcome:
    _plan(order, folder)  # a refusal should not leave so much as a lock behind
    with locked(folder, wait=False):
        site, span, settings, files = _plan(order, folder)
        sweep_drafts(folder)
        days, calendar = Days(folder), Calendar(site.seed, settings.words, settings.banned)
        days.load()
        had = set(days.answers.keys() & days.boards.keys())
        desk = Desk(order.edits, days, calendar, span)
        desk.place_set_puzzles()

        def reach(day: date, site: Site) -> Site:
            for game in GAMES:
                if not days.has(day, game):
                    days.make(day, game, calendar)
            wider = replace(site, first=min(site.first, day), last=max(site.last, day))
            update(folder / MANIFEST, to_json(wider.to_dict()).encode())
            return wider

        site = reach(site.first, site)
        for name, content in (files | settings.files()).items():
            update(folder / name, content)
        is_current = write_pages(folder, site.title, settings)
        desk.replace_days()
        in_turn = [*days_from(site.first, span[1]), *reversed(days_from(span[0], site.first)[:-1])]
        for done, day in enumerate(in_turn, 1):
            site = reach(day, site)
            if progress:
                progress(done, len(in_turn))
    return Outcome(
        site=site,
        added=len(set(in_turn) - had),
        changed=desk.changed,
        spared=desk.spared,
        has_edited_page=not is_current,
    )


def _plan(order: Order, folder: Path) -> tuple[Site, tuple[date, date], Settings, dict[str, bytes]]:
    """The site as it is to begin, the days that it is to have, its settings, and any new files."""
    before = _existing_site(folder)
    first, last = _span(before, order)
    # Until a day is written, the site claims no more than it did, or than that first day.
    site = before or Site(title=TITLE, seed=SEED, first=first, last=first)
    site = replace(
        site,
        title=site.title if order.title is None else clean_title(order.title),
        seed=site.seed if order.seed is None else clean_seed(order.seed),
    )
    settings = read_settings(folder, order.words)
    look, files = restyled(settings.look, order.look)
    ban, unban = (
        parse_words(w, settings.words.language) for w in (order.edits.ban, order.edits.unban)
    )
    banned = settings.banned.union(ban).difference(unban)
    return site, (first, last), replace(settings, look=look, banned=banned), files


def _existing_site(folder: Path) -> Site | None:
    if (folder / MANIFEST).exists():
        return read_site(folder)
    for name in (INDEX, WORDS, SETTINGS, NOTICES):
        if (folder / name).exists():
            raise InputError(
                f"{name_of(folder)} has {name} but is no letterloom site", "choose a new folder"
            )
    return None


def _span(before: Site | None, order: Order) -> tuple[date, date]:
    """The first and last day that the site is to have. Edits alone add none."""
    if order.days is not None and order.days < 1:
        raise InputError(f"a site has 1 day or more, not {order.days}")
    has_extent = order.start or order.days or order.ahead
    if before and order.edits and not has_extent:
        return before.first, before.last
    first = order.start or (before.first if before else date.today())
    is_from_today = order.ahead or (before and not has_extent)
    counted_from = max(first, date.today()) if is_from_today else first
    ends = [first.toordinal(), counted_from.toordinal() + (order.ahead or order.days or DAYS) - 1]
    if before:
        ends += [before.first.toordinal(), before.last.toordinal()]
    if max(ends) - min(ends) >= MOST_DAYS or max(ends) > date.max.toordinal():
        raise InputError(
            f"a site has at most {MOST_DAYS:,} days, and none after {date.max}",
            "check the start and the number of days",
        )
    return date.fromordinal(min(ends)), date.fromordinal(max(ends))
