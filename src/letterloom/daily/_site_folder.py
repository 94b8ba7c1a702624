"""Reading any day of a published site, whether it has been released or is still to come."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from itertools import product
from pathlib import Path

from letterloom import box, square
from letterloom._base.errors import InputError, NotFoundError, another
from letterloom._base.files import StrPath, name_of, read_text
from letterloom.box._formats.reading import parse_puzzle
from letterloom.daily._calendar import Calendar
from letterloom.daily._days import GAMES, DayFile, Days, Puzzle
from letterloom.daily._folders import locked
from letterloom.daily._settings import read_settings
from letterloom.daily._site import ONE_DAY, Site, days_from, last_due, private_folder, read_manifest
from letterloom.words import WordList

Progress = Callable[[int, int], None]

MOST_UNRELEASED = 3660  # days; they are made in order, and these take some minutes
_SIGNS_OF_A_BOX = re.compile(r'"letterloom-box"|"sides"\s*:|^\s*<')


class SiteFolder:
    """A day to come is made when it is first read, and kept, so that what was read is released."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.site, self.settings = folder, read_manifest(folder), read_settings(folder)
        self.days = Days(folder, private_folder(folder), self.site.last)

    def for_visitors(self) -> Site:
        """The site as it would be if it had just been published again."""
        site, due = self.site, last_due(self.site.first)
        if site.seed:
            return replace(site, last=min(site.last, due))
        return replace(site, last=max(site.last, due)) if self.settings.rolling else site

    def dates(self, start: date, count: int | None) -> list[date]:
        """So many days from a start on, or as many as there can be; else all that are released."""
        start = max(start, self.site.first)
        last = self.site.last.toordinal()
        if count:
            last = min(start.toordinal() + count - 1, self._furthest.toordinal())
        if last < start.toordinal():
            ends = self._furthest if count else self.site.last
            raise InputError(f"the site ends on {ends}, before {start}", another("start"))
        return days_from(start, date.fromordinal(last))

    def read(self, day: date, game: str) -> DayFile:
        if not self.site.first <= day <= self._furthest:
            cause = f"{day} is not among the site's days, {self.site.first} to {self._furthest}"
            remedy = f"restore {name_of(private_folder(self.folder))} for the days to come"
            raise NotFoundError(cause, "check the date", *[remedy] * (self.settings.seed is None))
        self.prepare(day)
        return self.days.read(day, game).up_to_date(self.settings.words, self.settings.banned)

    def prepare(self, until: date, progress: Progress | None = None) -> None:
        """Make the days to come up to this one."""
        is_there = all(self.days.path(until, game).exists() for game in GAMES)
        if is_there or until <= self.site.last or self.settings.seed is None:
            return
        with locked(private_folder(self.folder), wait=True):
            now = SiteFolder(self.folder)  # a run may have ended while we waited
            calendar = Calendar(now.settings.seed or "", now.settings.words, now.settings.banned)
            now.days.load()
            coming = days_from(now.site.last + ONE_DAY, until)
            for done, day in enumerate(coming, 1):
                now.days.fill(day, calendar)
                if progress:
                    progress(done, len(coming))

    @property
    def _furthest(self) -> date:
        return self.site.last if self.settings.seed is None else furthest_after(self.site.last)


def read_site(folder: StrPath) -> Site:
    """The site in a folder. Its seed is empty if its private folder is missing."""
    found = SiteFolder(Path(folder))
    return replace(found.site, seed=found.settings.seed or found.site.seed)


def read_puzzles(
    source: StrPath,
    *,
    start: date | None = None,
    days: int | None = None,
    words: WordList | None = None,
) -> list[Puzzle]:
    """The puzzles in a file of either game; or a site's, titled by date: by default all."""
    if not Path(source).is_dir():
        return parse_puzzles(read_text(source), words=words, name=name_of(source))
    folder, puzzles = SiteFolder(Path(source)), []
    for day, game in product(folder.dates(start or folder.site.first, days), GAMES):
        file = folder.read(day, game)
        puzzle = replace(file.puzzle, title=file.puzzle.title or f"{day:%A} {day.day} {day:%B %Y}")
        if isinstance(puzzle, box.Puzzle) and not puzzle.solution:
            puzzle = replace(puzzle, solution=file.play.get("solution", ()))
        puzzles.append(puzzle)
    return puzzles


def parse_puzzles(
    text: str, *, words: WordList | None = None, name: str = "the text"
) -> list[Puzzle]:
    """The puzzles in the text of a file of either game, which errors call `name`."""
    if not text.strip():
        raise InputError(f"{name} is empty", "give a puzzle file")
    if _SIGNS_OF_A_BOX.search(text):
        return [box.Puzzle._of(parse_puzzle(text, name))]
    try:
        return [*square.parse_puzzles(text, words=words)]
    except InputError as error:
        cause = f"{name} is not a box's puzzle file, and as a square: {error.cause}"
        raise InputError(cause, *error.remedies) from None


def furthest_after(last: date) -> date:
    return date.fromordinal(min(last.toordinal() + MOST_UNRELEASED, date.max.toordinal()))
