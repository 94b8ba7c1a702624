"""The days of a served site, made when they are first asked for."""

import hashlib
import json
import threading
from datetime import date
from functools import cached_property, lru_cache

from letterloom._base import cache
from letterloom._base.documents import Document
from letterloom.daily._calendar import Squares, box_for
from letterloom.daily._play import compact, daily_box, playable_square
from letterloom.words import WordList

_SHELF = "served"


class Days:
    """Play documents as JSON.

    A box follows from the seed and the date. A square also depends on which hidden sets are used
    up, so squares are kept in the user's cache, where they outlast a restart.
    """

    def __init__(self, seed: str, words: WordList) -> None:
        self._seed = seed
        self._words = words
        self._squares: dict[str, Document] = {}
        self._dealing = threading.Lock()
        self.box = lru_cache(64)(self._box)

    def _box(self, day: date) -> bytes:
        return compact(daily_box(box_for(day, self._seed, self._words), self._words))

    def square(self, day: date) -> bytes:
        with self._dealing:
            return self._square(day)

    def _square(self, day: date) -> bytes:
        if str(day) not in self._squares:
            self._squares.update(self._stored())  # from an earlier run, or another server
        if str(day) not in self._squares:
            used = ([g["hidden"] for g in one["groups"]] for one in self._squares.values())
            puzzle = Squares(self._seed, self._words, used).deal(day)
            self._squares[str(day)] = playable_square(puzzle)
            cache.store(_SHELF, self._key, compact(self._squares))
        return compact(self._squares[str(day)])

    def _stored(self) -> dict[str, Document]:
        squares: dict[str, Document] = json.loads(bytes(cache.load(_SHELF, self._key) or b"{}"))
        return squares

    @cached_property
    def _key(self) -> str:
        source = "builtin" if self._words is WordList.builtin() else self._words.fingerprint
        return hashlib.sha256(f"{source} {self._seed}".encode()).hexdigest()[:32]
