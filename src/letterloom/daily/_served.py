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
from letterloom._base.files import StrPath
from letterloom.box import Puzzle as BoxPuzzle
from letterloom.daily._calendar import Calendar
from letterloom.daily._days import GAMES, Days
from letterloom.daily._folders import locked, make_folder
from letterloom.daily._site import SEED, clean_seed, read_site
from letterloom.square import Puzzle as SquarePuzzle
from letterloom.words import WordList
from letterloom.words.internal import or_builtin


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
    seed: int | str = SEED,
    words: WordList | None = None,
) -> Day:
    """The puzzles of a date, by default today's, on the `site` that was published to a folder.

    Without a site, they are those that this machine serves with that seed and list, and are kept.
    """
    date = datetime.date.fromordinal((date or datetime.date.today()).toordinal())
    if site is None:
        served = ServedDays(clean_seed(seed), or_builtin(words))
        box, square = (served.path(date, game) for game in GAMES)
    else:
        extent = read_site(Path(site))
        if not extent.first <= date <= extent.last:
            cause = f"{date} is not among the site's days, {extent.first} to {extent.last}"
            raise NotFoundError(cause, "check the date", "publish more days")
        box, square = (Days(Path(site)).path(date, game) for game in GAMES)
    return Day(date=date, box=BoxPuzzle.from_file(box), square=SquarePuzzle.from_file(square))


class ServedDays:
    """Days are kept with the user's data, not in the cache, so that none ever changes."""

    def __init__(self, seed: str, words: WordList) -> None:
        self._seed, self._words = seed, words
        self._calendar = Calendar(seed, words)
        self._one_at_a_time = threading.Lock()

    def path(self, day: datetime.date, game: str) -> Path:
        """The file of a day's game, which is made if it is not there."""
        with self._one_at_a_time:
            if not self._days.path(day, game).exists():
                with locked(self._folder, wait=True):  # against another server
                    self._days.load()
                    self._adopt_cached_squares()
                    if not self._days.path(day, game).exists():
                        self._days.make(day, game, self._calendar)
            return self._days.path(day, game)

    @cached_property
    def _days(self) -> Days:
        return Days(self._folder)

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
        return hashlib.sha256(f"{source} {self._seed}".encode()).hexdigest()[:32]

    def _adopt_cached_squares(self) -> None:
        """The first release kept the squares that it had served in the cache."""
        for name, document in json.loads(bytes(cache.load("served", self._key) or b"{}")).items():
            if not self._days.has(day := datetime.date.fromisoformat(name), "square"):
                self._days.write(day, SquarePuzzle.from_dict(document), document)
