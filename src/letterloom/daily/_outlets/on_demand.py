"""The days that this machine makes when asked, for a server with no published site."""

import datetime
import hashlib
import json
import os
import tempfile
import threading
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path

import platformdirs

from letterloom._base import cache
from letterloom._base.errors import InputError
from letterloom._base.files import read_text, write_atomically
from letterloom.daily._games import ALL_GAMES
from letterloom.daily._site.day_file import DayFile
from letterloom.daily._site.days import Days
from letterloom.daily._site.filling import fill
from letterloom.daily._site.folders import Folders, locked, make_folder
from letterloom.daily._site.manifest import clean_seed, new_seed
from letterloom.daily._site.settings import Settings
from letterloom.square import Puzzle as SquarePuzzle
from letterloom.words import WordList
from letterloom.words._list import in_edition


class DaysOnDemand:
    """Days are kept with the user's data, not in the cache, so that none ever changes.

    Without a seed they come from a secret one, which is kept with them.
    """

    def __init__(self, seed: int | str | None, words: WordList) -> None:
        self._seed, self._words = None if seed is None else clean_seed(seed), words
        self._one_at_a_time = threading.Lock()

    def read(self, day: datetime.date, game: str) -> DayFile:
        """A day's game, which is made if it is not there."""
        with self._one_at_a_time:
            folders = Folders(self._folder, self._folder / "unreleased")  # which none is
            days = Days(folders, dict.fromkeys(ALL_GAMES, datetime.date.max))
            if not days.has(day, game):
                with locked(self._folder, wait=True):  # against another server
                    self._adopt_cached_squares(days)
                    if not days.has(day, game):
                        fill(days, replace(self._settings, seed=self._own_seed()), [(day, game)])
        return days.read(day, game).up_to_date(day, self._settings)

    def _own_seed(self) -> str:
        if self._seed is not None:
            return self._seed
        if not (secret := self._folder / "seed.txt").exists():
            write_atomically(secret, new_seed())
        return read_text(secret)

    @cached_property
    def _settings(self) -> Settings:
        return Settings.of(self._words)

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
