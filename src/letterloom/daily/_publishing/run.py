"""Writing the static site. Files go down in an order that leaves it working at every step."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cache
from itertools import count
from pathlib import Path
from time import monotonic

from letterloom._base import limits, wall_clock
from letterloom._base.deadline import Progress
from letterloom._base.documents import to_json
from letterloom._base.errors import InputError, use, without
from letterloom._base.files import StrPath, name_of
from letterloom.daily._games.themes import Theme, checked, with_theme
from letterloom.daily._outlets.served import furthest_after, read_puzzles
from letterloom.daily._pages.feed import Feed
from letterloom.daily._pages.pages import write_pages
from letterloom.daily._publishing.day_plan import Editor, Edits
from letterloom.daily._site import manifest as _site
from letterloom.daily._site import settings as _settings
from letterloom.daily._site.days import Days, Puzzle
from letterloom.daily._site.filling import fill
from letterloom.daily._site.folders import locked, make_folder, sweep_drafts, update
from letterloom.daily._site.look import drawing_only
from letterloom.daily._site.manifest import (
    ONE_DAY,
    Site,
    days_from,
    last_due,
    private_folder,
    with_games,
)
from letterloom.daily._site.messages import read_messages
from letterloom.daily._site.settings import Settings, read_settings, restyled, settings_file
from letterloom.words import WordList, parse_words
from letterloom.words._list import or_builtin
from letterloom.words._marks import unsuitable_in

_SECONDS_UNANNOUNCED = 1.0  # a run that is killed leaves so much work for the next to announce


@dataclass(frozen=True)
class _Plan:
    before: Site | None
    site: Site  # as it is to begin: until a day is written, it claims no more than it did
    first: date
    last: date
    settings: Settings
    files: dict[str, bytes]
    drops_prepared_days: bool


def publish(
    folder: StrPath,
    *,
    start: date | None = None,
    days: int | None = None,
    ahead: int | None = None,
    title: str | None = None,
    seed: int | str | None = None,
    games: str | None = None,
    words: WordList | None = None,
    children: bool | None = None,
    spelling: str | None = None,
    logo: StrPath | None = None,
    colour: str | None = None,
    byline: str | None = None,
    footer: str | None = None,
    address: str | None = None,
    sponsor: str | None = None,
    sponsor_link: str | None = None,
    messages: StrPath | None = None,
    ban: Iterable[str] = (),
    unban: Iterable[str] = (),
    redo: Iterable[date] = (),
    only: str | None = None,
    set: Iterable[tuple[date, Puzzle | StrPath]] = (),
    theme: Theme | None = None,
    force: bool = False,
    progress: Progress | None = None,
) -> Site:
    """Write, extend or edit a static site. Each keyword is the command's option of that name.

    It releases the days that have begun anywhere and two more; or `days` from the start, or `ahead`
    from today. A new site starts today, with a secret seed, and remembers its settings. `set` pairs
    a date with a puzzle or its file. What visitors must not get goes in the `private_folder`.
    """
    folder, words = Path(folder), None if words is None else or_builtin(words)
    if days and ahead:
        raise InputError("days and ahead both say how far to go", without("days"), without("ahead"))
    redone, chosen = tuple(redo), None if games is None else _site.parse_games(games)
    if only and not (redone and only in _site.GAMES):
        raise InputError("only names the game to redo, box or square", use(redo="DATE"))
    listed = read_settings(folder, words, children, spelling).words
    edits = Edits(
        ban=parse_words(ban, listed.language),
        unban=parse_words(unban, listed.language),
        redo=redone,
        only=only,
        set=tuple((day, _one_puzzle(source, listed)) for day, source in set),
        theme=theme and checked(theme, listed),
        force=force,
        outgrown=_outgrown(folder, listed),
    )
    given = {"logo": logo, "colour": colour, "byline": byline, "footer": footer, "address": address}
    given |= {"sponsor": sponsor, "sponsor_link": sponsor_link}
    look = {name: str(value) for name, value in given.items() if value is not None}
    own_messages = read_messages(messages, listed.language) if messages else ""
    has_new_words = (words, children, spelling) != (None, None, None)

    def plan() -> _Plan:
        before = _existing_site(folder, force)
        found = read_settings(folder, words, children, spelling)
        first, last, kept = _span(before, start, days, ahead, bool(edits))
        # A seed that an earlier release published is no secret, so new days need another.
        own_seed = found.seed if seed is None else _site.clean_seed(seed)
        own_seed = _site.new_seed() if own_seed is None else own_seed
        new_look, files = restyled(found.look, look)
        if not (new_look.logo in files or (folder / new_look.logo).exists()):
            new_look = replace(new_look, logo="")
        banned = found.banned.union(edits.ban).difference(edits.unban)
        rolling = not (days or ahead) and (found.rolling or not edits or not before)
        settings = replace(found, seed=own_seed, look=new_look, banned=banned, rolling=rolling)
        settings = settings if messages is None else replace(settings, messages=own_messages)
        had = before.games if before and not settings_file(folder) else found.games
        settings = replace(settings, games=chosen or had)
        if edits.theme:
            settings = replace(settings, themes=with_theme(found.themes, edits.theme))
        site = before or Site(title=_site.TITLE, seed="", first=first, last=last)
        name = site.title if title is None else _site.clean_title(title)
        site = replace(site, title=name, seed=own_seed, first=kept[0], last=kept[1])
        # They were for a site that has been deleted, and this one is to have other puzzles.
        drops_prepared_days = not before and (own_seed != found.seed or has_new_words)
        return _Plan(before, site, first, last, settings, files, drops_prepared_days)

    plan()  # a refusal should not leave so much as a lock behind
    make_folder(folder / "days")
    with locked(private_folder(folder), wait=False):
        return _carry_out(plan(), edits, folder, progress)


def _outgrown(folder: Path, words: WordList) -> frozenset[str]:
    """The words that suited the audience which the site remembers, and do not suit this one."""
    remembered = read_settings(folder, words.for_audience()).words
    return unsuitable_in(words) - unsuitable_in(remembered)


def _one_puzzle(source: Puzzle | StrPath, words: WordList) -> Puzzle:
    if isinstance(source, Puzzle):
        return source
    puzzles = read_puzzles(source, words=words)
    if len(puzzles) > 1:
        raise InputError(f"{name_of(source)} holds {len(puzzles):,} puzzles", "export one of them")
    return puzzles[0]


def _carry_out(plan: _Plan, edits: Edits, folder: Path, progress: Progress | None) -> Site:
    private, found_settings = private_folder(folder), bool(settings_file(folder))
    site, settings = plan.site, plan.settings
    if plan.drops_prepared_days:
        shutil.rmtree(private / "days", ignore_errors=True)
    target = with_games(site, settings.games)
    days = Days(folder, private, _site.last_days(replace(target, last=plan.last)))
    for slot in days.slots():
        days.read(*slot)  # a damaged file stops the run before anything has changed
    calendar = settings.calendar()
    span = plan.first, furthest_after(plan.last)
    editor = Editor(edits, days, calendar, site, target.games, span)

    def announce(site: Site) -> Site:
        site = replace(site, revision=plan.site.revision + editor.has_revised)
        update(folder / _site.MANIFEST, to_json(_site.public_part(site)).encode())
        return site

    @cache
    def put_pages() -> list[str]:
        with settings.worded():
            return write_pages(folder, site.title, settings)

    for name, content in settings.files().items():
        update(private / name, content)
    site = announce(site)
    days.settle()
    _tidy(folder, private)
    for name, content in plan.files.items():
        update(folder / name, content)
    if site.days:
        put_pages()  # an earlier release's may not read the days once they are mended
    editor.mend_days()
    gained = days_from(site.first, site.last) if target.games != site.games else []
    furthest = max([plan.last, *edits.redo, edits.theme.last if edits.theme else date.min])
    later = days_from(site.last + ONE_DAY, furthest)
    earlier = days_from(plan.first, site.first - ONE_DAY)[::-1]
    done, announced = count(1), monotonic()

    def filled(day: date) -> None:
        nonlocal site, announced
        if day <= plan.last:
            site = replace(site, first=min(site.first, day), last=max(site.last, day))
        if monotonic() >= announced + _SECONDS_UNANNOUNCED:
            site, announced = announce(site), monotonic()
        if progress:
            progress(next(done), len(gained) + len(later) + len(earlier))

    try:
        fill(folder, target, days, calendar, gained, filled)
        site = with_games(site, target.games)
        for dates in (later, earlier):
            fill(folder, site, days, calendar, dates, filled, put_pages)
    finally:
        site = announce(site)
    editor.redo_days()
    site = announce(site)
    with settings.worded():
        Feed(site, settings, days.read).write(folder)
    new = "remembered" if found_settings else "new"
    unthemed, unused = editor.theme_report()
    changes = _site.Changes(
        added=site.days - plan.site.days,
        changed=tuple(editor.changed),
        spared=tuple(editor.spared),
        edited_files=tuple(put_pages()),
        origin=new if not plan.before else "migrated" if plan.before.seed else "existing",
        unthemed=unthemed,
        unused=unused,
    )
    return replace(site, changes=changes)


def _tidy(folder: Path, private: Path) -> None:
    """Take out what a killed run left, and what earlier releases should not have put in."""
    sweep_drafts(folder)
    sweep_drafts(private)
    if old_settings := _settings.public_settings(folder):
        for path in (*folder.glob("word-levels-??????????.txt.gz"), folder / ".lock", old_settings):
            path.unlink(missing_ok=True)
    for logo in folder.glob("logo-??????????.svg"):
        update(logo, drawing_only(logo.read_bytes()))


def _existing_site(folder: Path, force: bool) -> Site | None:
    if not (folder / _site.MANIFEST).exists():
        for name in (_site.INDEX, _site.WORDS, _site.LEVELS, _site.LEXICON):
            if (folder / name).exists():
                cause = f"{name_of(folder)} has {name} but is no letterloom site"
                raise InputError(cause, "choose a new folder")
        return None
    site = _site.read_manifest(folder)
    had_settings = not site.seed or (folder / _site.LEVELS).exists()  # the first release had none
    if had_settings and not (force or settings_file(folder)):
        lost = (folder if site.seed else private_folder(folder)) / _site.SETTINGS
        raise InputError(
            f"{name_of(lost)} is missing, and it holds the site's bans and other settings",
            "restore it",
            use("and give the settings again", force=True),
        )
    return site


def _span(
    before: Site | None, start: date | None, days: int | None, ahead: int | None, has_edits: bool
) -> tuple[date, date, tuple[date, date]]:
    """The first and last day that the site is to have, and those of what it has already."""
    if (fewest := min(1 if n is None else n for n in (days, ahead))) < 1:
        raise InputError(f"a site has 1 day or more, not {fewest}")
    first = start or (before.first if before else wall_clock.today())
    if first == date.min:
        raise InputError(f"a site cannot start on {first}", "check the start")
    if ahead:
        last = max(first, wall_clock.today()).toordinal() + ahead - 1
    elif days:
        last = first.toordinal() + days - 1
    elif before and has_edits and not start:
        last = first.toordinal() - 1  # edits alone add no days
    else:
        last = last_due(first).toordinal()
    kept = first, first - ONE_DAY
    if before and before.days:
        first = min(first, before.first)
        # Earlier releases put out a year of days unasked. They wait in the private folder.
        asked_for = max(last, last_due(before.first).toordinal())
        kept = before.first, before.last
        if before.seed and asked_for < before.last.toordinal():
            kept = before.first, date.fromordinal(asked_for)
        last = max(last, kept[1].toordinal())
    if last - first.toordinal() >= limits.SITE_DAYS or last >= date.max.toordinal():
        raise InputError(
            f"a site has at most {limits.SITE_DAYS:,} days, all before {date.max}",
            "check the start and the number of days",
        )
    return first, date.fromordinal(last), kept
