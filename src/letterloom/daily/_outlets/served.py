"""Reading any day's puzzles: a published site's, or those that this machine makes when asked."""

import datetime
import hashlib
import json
import os
import re
import tempfile
import threading
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import platformdirs

from letterloom import box, square
from letterloom._base import cache, wall_clock
from letterloom._base.deadline import Progress
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, NotFoundError, another
from letterloom._base.files import StrPath, name_of, read_text, write_atomically
from letterloom._base.messages import written
from letterloom.box import Puzzle as BoxPuzzle
from letterloom.box._formats.reading import parse_puzzle
from letterloom.daily._games.play import compact
from letterloom.daily._games.themes import ThemedCalendar
from letterloom.daily._pages.feed import Feed
from letterloom.daily._pages.lists import LIST_FILES, word_file
from letterloom.daily._pages.pages import NOTICES, embed_files, index_page, notices_text
from letterloom.daily._site import manifest as _site
from letterloom.daily._site.days import DayFile, Days, Puzzle, title_of
from letterloom.daily._site.filling import fill
from letterloom.daily._site.folders import locked, make_folder
from letterloom.daily._site.manifest import (
    GAMES,
    ONE_DAY,
    Site,
    days_from,
    last_due,
    private_folder,
)
from letterloom.daily._site.settings import Settings, read_settings
from letterloom.square import Puzzle as SquarePuzzle
from letterloom.words import WordList
from letterloom.words._list import in_edition, or_builtin, prepared
from letterloom.words._origin import Origin

MOST_UNRELEASED = 3660  # days; they are made in order, and these take some minutes
_SIGNS_OF_A_BOX = re.compile(r'"letterloom-box"|"sides"\s*:|^\s*<')
_Puzzle = TypeVar("_Puzzle", BoxPuzzle, SquarePuzzle)
_ARCHIVE = datetime.timedelta(366)


class SiteFolder:
    """A day to come is made when it is first read, and kept, so that what was read is released."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.site, self.settings = (
            folder,
            _site.read_manifest(folder),
            read_settings(folder),
        )
        self.days = Days(folder, private_folder(folder), _site.last_days(self.site))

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
        if game not in self.site.games_on(day):
            raise NotFoundError(f"the site has no {game} on {day}")
        self.prepare(day)
        return self.days.read(day, game).up_to_date(self.settings.words, self.settings.banned)

    def prepare(self, until: date, progress: Progress | None = None) -> None:
        """Make the days to come up to this one."""
        is_there = all(self.days.has(until, game) for game in self.site.games)
        if is_there or until <= self.site.last or self.settings.seed is None:
            return
        with locked(private_folder(self.folder), wait=True):
            now = SiteFolder(self.folder)  # a run may have ended while we waited
            coming = days_from(now.site.last + ONE_DAY, until)

            def filled(day: date) -> None:
                if progress:
                    progress((day - now.site.last).days, len(coming))

            fill(self.folder, now.site, now.days, now.settings.calendar(), coming, filled)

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
    dates = folder.dates(start or folder.site.first, days)
    slots = [(day, game) for day in dates for game in folder.site.games_on(day)]
    for day, game in slots:
        file = folder.read(day, game)
        with folder.settings.worded():
            puzzle = replace(file.puzzle, title=file.puzzle.title or title_of(day))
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
        lines = text.strip().split("\n")  # as `box generate --json` writes them
        documents = lines if all('"letterloom-box"' in line for line in lines) else [text]
        return [box.Puzzle._of(parse_puzzle(document, name)) for document in documents]
    try:
        return [*square.parse_puzzles(text, words=words)]
    except InputError as error:
        cause = f"{name} is not a box's puzzle file, and as a square: {error.cause}"
        raise InputError(cause, *error.remedies) from None


def furthest_after(last: date) -> date:
    return date.fromordinal(min(last.toordinal() + MOST_UNRELEASED, date.max.toordinal()))


@dataclass(frozen=True, kw_only=True)
class Day:
    """The puzzles of a date. A site of one game has None for the other.

    A `Game` of either has the site's list, bans and wording. Give `words` to restore a saved one.
    """

    date: datetime.date
    box: BoxPuzzle | None
    square: SquarePuzzle | None

    @property
    def words(self) -> WordList:
        """The list that its games go by."""
        puzzle = self.square or self.box
        return or_builtin(puzzle._origin.words if puzzle else None)

    def to_dict(self) -> Document:
        puzzles = {"box": self.box, "square": self.square}
        return {"date": str(self.date)} | {g: one.to_dict() for g, one in puzzles.items() if one}


def puzzles_of(
    date: datetime.date | None = None,
    *,
    site: StrPath | None = None,
    seed: int | str | None = None,
    words: WordList | None = None,
) -> Day:
    """The puzzles of a date, by default today's, on the `site` that was published to a folder.

    The date may be still to come. Without a site, they are those that this machine serves with
    that seed and list, and are kept.
    """
    day = datetime.date.fromordinal((date or wall_clock.today()).toordinal())
    folder = None if site is None else SiteFolder(Path(site))
    settings = folder.settings if folder else Settings(words=or_builtin(words))
    title, games = (folder.site.title, folder.site.games_on(day)) if folder else ("", GAMES)
    days = folder or ServedDays(seed, settings.words)

    def brought(game: str, kind: type[_Puzzle]) -> _Puzzle | None:
        if game not in games:
            return None
        file = days.read(day, game)
        return replace(kind.from_dict(file.document), _origin=_origin(file, day, title, settings))

    box, square = brought("box", BoxPuzzle), brought("square", SquarePuzzle)
    return Day(date=day, box=box, square=square)


def _origin(file: DayFile, day: date, title: str, settings: Settings) -> Origin:
    """It has only the bans that bear on the puzzle, as a saved game keeps them."""
    own = file.document.get("dictionary")
    banned = settings.banned.intersection(own or file.play.get("words", ()))
    with settings.worded():
        return Origin(
            words=None if own else file.accepted(settings.words),
            banned=tuple(sorted(banned.difference(file.own_words))),
            site=title,
            date=written(day),
            link=settings.look.address and f"{settings.look.address}#{file.game}/{day}",
            messages=settings.messages,
        )


class SiteFiles:
    """The files of a site by their addresses, for a web server: only what visitors may have.

    They are those of a published `folder`, or else of a site whose days are made on demand.
    """

    def __init__(
        self,
        folder: StrPath | None = None,
        *,
        title: str = _site.TITLE,
        seed: int | str | None = None,
        words: WordList | None = None,
        games: str = "both",
    ) -> None:
        self._folder = None if folder is None else Path(folder)
        settings = SiteFolder(self._folder).settings if self._folder else None
        self.words = settings.words if settings and words is None else or_builtin(words)
        self.address = settings.look.address if settings else ""
        self._title, self._days = _site.clean_title(title), ServedDays(seed, self.words)
        self._settings = settings or Settings(words=self.words, games=_site.parse_games(games))

    def worded(self) -> AbstractContextManager[None]:
        """Within this `with` block, what a player reads is in the site's language and wording."""
        return self._settings.worded()

    def read(self, path: str) -> bytes:
        """The contents of a file such as `index.html`. Raises NotFoundError for any other path."""
        if not _site.PUBLIC_FILE.fullmatch(path):
            raise NotFoundError("the site has no such file")
        folder = SiteFolder(self._folder) if self._folder and "assets-" not in path else None
        first = wall_clock.today() - _ARCHIVE
        on_demand = Site(title=self._title, seed="", first=first, last=last_due(first))
        site = folder.for_visitors() if folder else replace(on_demand, games=self._settings.games)
        if path == _site.MANIFEST:
            return compact(_site.public_part(site))
        if path.startswith("days/"):
            day, _, game = Path(path).stem.rpartition("-")
            if day not in map(str, days_from(site.first, site.last)):
                raise NotFoundError(f"there are puzzles from {site.first} to {site.last}")
            if game not in site.games_on(when := datetime.date.fromisoformat(day)):
                raise NotFoundError(f"the site has no {game} on {day}")
            return compact((folder or self._days).read(when, game).document)
        if make := LIST_FILES.get(path):
            settings = folder.settings if folder else Settings(words=self.words)
            return prepared(settings.words, make, settings.banned)
        if folder and path.startswith("feed/"):
            with folder.settings.worded():
                return Feed(site, folder.settings, folder.read).read(folder.folder, path)
        if self._folder and (self._folder / path).is_file():
            return (self._folder / path).read_bytes()
        makers = {
            _site.INDEX: lambda: index_page(self._title, "assets", self._settings).encode(),
            **dict.fromkeys(
                _site.EMBED,
                lambda: embed_files(self._title, "assets", self._settings.look)[path].encode(),
            ),
            NOTICES: lambda: notices_text().encode(),
            _site.WORDS: lambda: prepared(self.words, word_file),
        }
        if self._folder or path not in makers:
            raise NotFoundError("the site has no such file")
        with self.worded():
            return makers[path]()


class ServedDays:
    """Days are kept with the user's data, not in the cache, so that none ever changes.

    Without a seed they come from a secret one, which is kept with them.
    """

    def __init__(self, seed: int | str | None, words: WordList) -> None:
        self._seed, self._words = None if seed is None else _site.clean_seed(seed), words
        self._one_at_a_time = threading.Lock()

    def read(self, day: datetime.date, game: str) -> DayFile:
        """A day's game, which is made if it is not there."""
        with self._one_at_a_time:
            days = Days(self._folder, self._folder, dict.fromkeys(GAMES, datetime.date.max))
            if not days.has(day, game):
                with locked(self._folder, wait=True):  # against another server
                    self._adopt_cached_squares(days)
                    if not days.has(day, game):
                        days.make(day, game, self._calendar)
        return days.read(day, game).up_to_date(self._words, frozenset())

    @cached_property
    def _calendar(self) -> ThemedCalendar:
        if self._seed is not None:
            return ThemedCalendar(self._seed, self._words)
        if not (secret := self._folder / "seed.txt").exists():
            write_atomically(secret, _site.new_seed())
        return ThemedCalendar(read_text(secret), self._words)

    @cached_property
    def _folder(self) -> Path:
        home = os.environ.get("LETTERLOOM_DATA") or platformdirs.user_data_dir("letterloom", False)
        folder = Path(home, "served", self._key)
        with suppress(InputError):
            make_folder(folder)
        # With no home to write in, the days last as long as the temporary folder does.
        return folder if os.access(folder, os.W_OK) else Path(tempfile.mkdtemp("letterloom"))

    @cached_property
    def _key(self) -> str:
        # A new edition must not move the days of a list that borrows its levels.
        words = self._words if self._words.is_builtin else in_edition(self._words, 2)
        source = "builtin" if words is WordList.builtin() else words.fingerprint
        source += f" {self._words.audience}" if self._words.audience else ""
        seed = "0" if self._seed is None else self._seed  # where earlier releases kept such days
        return hashlib.sha256(f"{source} {seed}".encode()).hexdigest()[:32]

    def _adopt_cached_squares(self, days: Days) -> None:
        """The first release kept the squares that it had served in the cache."""
        for name, document in json.loads(bytes(cache.load("served", self._key) or b"{}")).items():
            if not days.has(day := datetime.date.fromisoformat(name), "square"):
                days.write(day, DayFile(SquarePuzzle.from_dict(document), document))
