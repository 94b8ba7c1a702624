"""Which box a day gets. They grow harder with each day from Monday to Sunday."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from itertools import product
from math import inf

from letterloom import box
from letterloom._base.errors import InputError, NotFoundError, use
from letterloom._base.random import Random
from letterloom.box._making.answers import BoxWish
from letterloom.box._making.arranging import BoxTarget
from letterloom.box._making.generate import as_theme
from letterloom.box._making.maker import Used, make_to_order
from letterloom.daily._games.calendar import Calendar, near
from letterloom.words._class_lists import for_each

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

_LONG_ENOUGH = 6  # shorter words of a theme are left to the squares, where they would spoil a box
_THEMED_ANSWERS = 100  # that are tried for an aim, before a looser one


class BoxDealer:
    def __init__(self, calendar: Calendar) -> None:
        self._calendar = calendar

    def puzzle(self, day: date, others: Mapping[date, tuple[str, ...]]) -> box.Puzzle:
        """A list that has no box for the weekday gives one of its difficulty, or else any."""
        calendar, aim = self._calendar, BOXES[day.weekday()]
        stale = {word for _, answer in near(day, others, ANSWER_REST) for word in answer}
        random = Random("daily box", calendar.seed, str(day), *others.get(day, ()))
        usable = tuple(for_each(calendar.theme_words_left(day, others), as_theme, lambda _: None))
        long = tuple(word for word in usable if len(word) >= _LONG_ENOUGH)
        aims = [aim, *(BoxTarget(difficulty=one) for one in (aim.difficulty, "medium", None))]
        themed = product(aims, filter(None, dict.fromkeys([long, usable])))
        for target, theme in [*themed, *product(aims, [()])]:
            wish = BoxWish(words=calendar.words, theme=theme, is_daily=True)
            # A theme gives up its aim, and then the day, before it takes a partner again.
            resting = stale.difference(theme) if theme else set()
            used = Used(banned=calendar.banned | resting, stale=stale - resting)
            with suppress(NotFoundError, InputError):
                return make_to_order(wish, target, used, random, _THEMED_ANSWERS if theme else None)
        cause = f"the word list gives no box for {day}"
        raise NotFoundError(cause, "use a larger list", use("for squares alone", games="square"))
