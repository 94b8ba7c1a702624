"""A date's puzzles: a published site's, or those that this machine makes when first asked."""

import datetime
import hashlib
import json
import os
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import platformdirs

from letterloom._base import cache
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.files import StrPath, read_text, write_atomically
from letterloom.box import Puzzle as BoxPuzzle
from letterloom.daily._calendar import Calendar
from letterloom.daily._days import GAMES, DayFile, Days
from letterloom.daily._folders import locked, make_folder
from letterloom.daily._pages import NOTICES, index_page, level_file, notices_text, word_file
from letterloom.daily._play import compact
from letterloom.daily._settings import Look, Settings
from letterloom.daily._site import (
    INDEX,
    LEVELS,
    MANIFEST,
    PUBLIC_FILE,
    TITLE,
    WORDS,
    Site,
    clean_seed,
    clean_title,
    days_from,
    last_due,
    new_seed,
    public_part,
)
from letterloom.daily._site_folder import SiteFolder
from letterloom.square import Puzzle as SquarePuzzle
from letterloom.words import WordList
from letterloom.words._list import or_builtin, prepared

_ARCHIVE = datetime.timedelta(366)


@dataclass(frozen=True, kw_only=True)
class Day:
    """Both puzzles of a date."""

    date: datetime.date
    box: BoxPuzzle
    square: SquarePuzzle

    def to_dict(self) -> Document:
        return {"date": str(self.date), "box": self.box.to_dict(), "square": self.square.to_dict()}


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
    date = datetime.date.fromordinal((date or datetime.date.today()).toordinal())
    days = ServedDays(seed, or_builtin(words)) if site is None else SiteFolder(Path(site))
    box, square = (days.read(date, game).document for game in GAMES)
    return Day(date=date, box=BoxPuzzle.from_dict(box), square=SquarePuzzle.from_dict(square))


class SiteFiles:
    """The files of a site by their addresses, for a web server: only what visitors may have.

    They are those of a published `folder`, or else of a site whose days are made on demand.
    """

    def __init__(
        self,
        folder: StrPath | None = None,
        *,
        title: str = TITLE,
        seed: int | str | None = None,
        words: WordList | None = None,
    ) -> None:
        self._folder = None if folder is None else Path(folder)
        settings = SiteFolder(self._folder).settings if self._folder else None
        self.words = settings.words if settings and words is None else or_builtin(words)
        self.address = settings.look.address if settings else ""
        self._title, self._days = clean_title(title), ServedDays(seed, self.words)

    def read(self, path: str) -> bytes:
        """The contents of a file such as `index.html`. Raises NotFoundError for any other path."""
        if not PUBLIC_FILE.fullmatch(path):
            raise NotFoundError("the site has no such file")
        folder = SiteFolder(self._folder) if self._folder and "assets-" not in path else None
        first = datetime.date.today() - _ARCHIVE
        on_demand = Site(title=self._title, seed="", first=first, last=last_due(first))
        site = folder.for_visitors() if folder else on_demand
        if path == MANIFEST:
            return compact(public_part(site))
        if path.startswith("days/"):
            day, _, game = Path(path).stem.rpartition("-")
            if day not in map(str, days_from(site.first, site.last)):
                raise NotFoundError(f"there are puzzles from {site.first} to {site.last}")
            return compact(
                (folder or self._days).read(datetime.date.fromisoformat(day), game).document
            )
        if path == LEVELS:
            settings = folder.settings if folder else Settings(words=self.words)
            return level_file(settings.words, settings.banned)
        if self._folder and (self._folder / path).is_file():
            return (self._folder / path).read_bytes()
        makers = {
            INDEX: lambda: index_page(self._title, "assets", Look()).encode(),
            NOTICES: lambda: notices_text().encode(),
            WORDS: lambda: prepared(self.words, word_file),
        }
        if self._folder or path not in makers:
            raise NotFoundError("the site has no such file")
        return makers[path]()


class ServedDays:
    """Days are kept with the user's data, not in the cache, so that none ever changes.

    Without a seed they come from a secret one, which is kept with them.
    """

    def __init__(self, seed: int | str | None, words: WordList) -> None:
        self._seed, self._words = None if seed is None else clean_seed(seed), words
        self._one_at_a_time = threading.Lock()

    def read(self, day: datetime.date, game: str) -> DayFile:
        """A day's game, which is made if it is not there."""
        with self._one_at_a_time:
            if not self._days.path(day, game).exists():
                with locked(self._folder, wait=True):  # against another server
                    self._days.load()
                    self._adopt_cached_squares()
                    if not self._days.path(day, game).exists():
                        self._days.make(day, game, self._calendar)
        return self._days.read(day, game).up_to_date(self._words, frozenset())

    @cached_property
    def _calendar(self) -> Calendar:
        if self._seed is not None:
            return Calendar(self._seed, self._words)
        if not (secret := self._folder / "seed.txt").exists():
            write_atomically(secret, new_seed())
        return Calendar(read_text(secret), self._words)

    @cached_property
    def _days(self) -> Days:
        return Days(self._folder, self._folder, datetime.date.max)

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
        source = "builtin" if self._words is WordList.builtin() else self._words.fingerprint
        seed = "0" if self._seed is None else self._seed  # where earlier releases kept such days
        return hashlib.sha256(f"{source} {seed}".encode()).hexdigest()[:32]

    def _adopt_cached_squares(self) -> None:
        """The first release kept the squares that it had served in the cache."""
        for name, document in json.loads(bytes(cache.load("served", self._key) or b"{}")).items():
            if not self._days.has(day := datetime.date.fromisoformat(name), "square"):
                self._days.write(day, DayFile(SquarePuzzle.from_dict(document), document))
