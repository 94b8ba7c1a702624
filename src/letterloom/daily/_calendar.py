"""Which puzzles a day gets. They grow harder with each day from Monday to Sunday.

A day follows from the seed, the date and the days around it, and from nothing that a run keeps.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from math import inf
from typing import TypeVar

from letterloom import box, square
from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.random import Random
from letterloom.box._making.arranging import BoxTarget
from letterloom.box._making.generate import BoxGenerator
from letterloom.square import Rules
from letterloom.square._making.generate import SquareGenerator, SquareTarget
from letterloom.square._making.pool import MEMORY, Variety
from letterloom.square._model.board import Spelling
from letterloom.words import WordList

Item = TypeVar("Item")

ANSWER_REST = 365  # days before a word may be in a box's answer again

# Bounds on the familiar words only save time: they are where the other two are most often met.
BOXES = tuple(
    BoxTarget(difficulty=difficulty, scores=scores, short_solutions=short, familiar_words=words)
    for difficulty, scores, short, words in [
        ("easy", (-inf, 4.19), (2000, inf), (600, 900)),
        ("easy", (4.2, 4.57), (1000, 1999), (350, 430)),
        ("medium", (4.58, 4.81), (450, 999), (290, 370)),
        ("medium", (4.82, 5.04), (200, 449), (230, 300)),
        ("medium", (5.05, 5.28), (100, 199), (150, 460)),
        ("hard", (5.29, 5.69), (45, 99), (170, 280)),
        ("hard", (5.7, inf), (1, 44), (80, 220)),
    ]
)

# A day's square, and then what takes over when none of that kind is left that repeats nothing.
_SHARED = Rules(shared_letters=True)
_ANY_SHARED = Rules(shared_letters=True, any_index=True)
SQUARES = (
    (SquareTarget(Rules(unbalanced=2), (0, 0), difficulty="easy"),),
    (SquareTarget(Rules(unbalanced=1), (1, 1), difficulty="easy"),),
    (
        SquareTarget(Rules(), (2, 4), difficulty="medium"),
        SquareTarget(Rules(), (2, 6)),
        SquareTarget(Rules()),
        SquareTarget(_SHARED, (2, 4)),
    ),
    (SquareTarget(_ANY_SHARED, (5, 6), decoys=1, difficulty="medium"),),
    (SquareTarget(Rules(two_changes=True), (7, 8), decoys=2, difficulty="medium"),),
    tuple(
        SquareTarget(rules, (9, 10), decoys=2, difficulty="hard")
        for rules in (_SHARED, _ANY_SHARED)
    ),
    (SquareTarget(_ANY_SHARED, (11, inf), decoys=3, difficulty="hard"),),
)
_LOOSE = [SquareTarget(replace(_SHARED, unbalanced=indexes)) for indexes in range(1, 5)]


class Calendar:
    """The `others` that its methods take are a site's days, with the day's own if it is redone."""

    def __init__(self, seed: str, words: WordList, banned: frozenset[str] = frozenset()) -> None:
        self._seed, self.words, self.banned = seed, words, banned
        self._squares = SquareGenerator(words, banned)

    def box(self, day: date, others: Mapping[date, tuple[str, ...]]) -> box.Puzzle:
        """A list that has no box for the weekday gives one of its difficulty, or else any."""
        stale = {word for _, answer in near(day, others, ANSWER_REST) for word in answer}
        random = Random("daily box", self._seed, str(day), *others.get(day, ()))
        aim = BOXES[day.weekday()]
        for looser in (aim, BoxTarget(difficulty=aim.difficulty), BoxTarget()):
            with suppress(NotFoundError, InputError):
                generator = BoxGenerator(self.words)
                return generator.puzzle(random, looser, banned=self.banned, stale=stale)
        raise NotFoundError(f"the word list gives no box for {day}", "use a larger list")

    def square(self, day: date, others: Mapping[date, Spelling]) -> square.Puzzle:
        """A small list gives up the day's toughness first, and then its variant."""
        variety = Variety(near(day, others, MEMORY))
        random = Random("daily square", self._seed, str(day), *dict(others.get(day, ())))
        aims = SQUARES[day.weekday()]
        for aim in (*aims, *dict.fromkeys(SquareTarget(one.rules) for one in aims), *_LOOSE):
            for level in self._squares.levels(aim.rules):
                if puzzle := self._squares.puzzle(aim, level, variety, random):
                    return puzzle
        raise NotFoundError(f"the word list has no new square for {day}", "use a larger list")


def near(day: date, others: Mapping[date, Item], most: int) -> Iterator[tuple[int, Item]]:
    """What other days have, each with its distance, up to so many days before and after."""
    for other, item in others.items():
        if (distance := abs((other - day).days)) <= most:
            yield distance, item
