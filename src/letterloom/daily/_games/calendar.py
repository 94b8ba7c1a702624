"""Which puzzles a day gets. They grow harder with each day from Monday to Sunday.

A day follows from the seed, the date and the days around it, and from nothing that a run keeps.
"""

from calendar import WEDNESDAY
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cache
from math import inf
from typing import TypeVar

from letterloom import box, square
from letterloom._base.errors import InputError, NotFoundError, use
from letterloom._base.random import Random
from letterloom.box._making.arranging import BoxTarget
from letterloom.box._making.generate import BoxGenerator
from letterloom.square import Rules
from letterloom.square._making.generate import SquareGenerator, SquareTarget, variants
from letterloom.square._making.knitting import can_knit
from letterloom.square._making.pool import MEMORY, RESTS, Variety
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

# Any index, any letters: a player does not see balance, and without it groups can make decoys.
_PLAIN = Rules(any_index=True, shared_letters=True, unbalanced=4)
_SQUARE_WEEK = [
    (Rules(unbalanced=2), "easy", (0, 0)),
    (Rules(any_index=True, unbalanced=2), "easy", (1, 1)),
    (Rules(shared_letters=True), "medium", (2, 6)),
    (replace(_PLAIN, transpose=True), "medium", (7, 8)),
    (replace(_PLAIN, two_changes=True), "medium", (9, 11)),
    (replace(_PLAIN, size=5, unbalanced=5), "hard", (12, 15)),
    (Rules(add_drop=True), "hard", (16, inf)),
]
# Perfect boards are so few that other days leave them a clue's last showings of the year.
_MOST_SHOWN, _MOST_SHOWN_IF_PERFECT = 11, 15
SQUARES = tuple(
    SquareTarget(rules, toughness, difficulty=difficulty, most_shown=_MOST_SHOWN)
    for rules, difficulty, toughness in _SQUARE_WEEK
)
_PERFECT = replace(SQUARES[WEDNESDAY], rules=Rules(), most_shown=_MOST_SHOWN_IF_PERFECT)
_LOOSE = [*filter(can_knit, variants(4))]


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
                generator = BoxGenerator(self.words, is_daily=True)
                return generator.puzzle(random, looser, banned=self.banned, stale=stale)
        cause = f"the word list gives no box for {day}"
        raise NotFoundError(cause, "use a larger list", use("for squares alone", games="square"))

    def square(self, day: date, others: Mapping[date, Spelling]) -> square.Puzzle:
        """A list that is short of squares gives up one wish after another."""
        random = Random("daily square", self._seed, str(day), *dict(others.get(day, ())))
        variety = cache(lambda memory: Variety(near(day, others, memory)))
        for aim, memory in _square_aims(day, self.words.audience.children):
            for level in self._squares.levels(aim.rules):
                if puzzle := self._squares.puzzle(aim, level, variety(memory), random):
                    return puzzle
        cause = f"the word list has no new square for {day}"
        raise NotFoundError(cause, "use a larger list", use("for boxes alone", games="box"))


def _square_aims(day: date, children: bool) -> Iterator[tuple[SquareTarget, int]]:
    """What a day's square should be, best first, and for how many days it must repeat nothing."""
    if day.weekday() == WEDNESDAY and day.toordinal() // 7 % 2:
        yield _PERFECT, MEMORY
        yield _PERFECT, RESTS["group"]
    aim = SQUARES[day.weekday()]
    if children and aim.rules.size > _PLAIN.size:  # their words hold 5 x 5s for only a few months
        aim = replace(aim, rules=_PLAIN)
    yield aim, MEMORY
    unbalanced = replace(aim.rules, size=_PLAIN.size, shared_letters=True, unbalanced=_PLAIN.size)
    # German has every-position boards enough only for Mondays. Children have two plain days.
    if day.weekday() == WEDNESDAY and not children:
        unbalanced = _PLAIN
    for rules in dict.fromkeys([aim.rules, unbalanced, *_LOOSE]):
        yield replace(aim, rules=rules, most_shown=inf), MEMORY


def near(day: date, others: Mapping[date, Item], most: int) -> Iterator[tuple[int, Item]]:
    """What other days have, each with its distance, up to so many days before and after."""
    for other, item in others.items():
        if (distance := abs((other - day).days)) <= most:
            yield distance, item
