"""Which square a day gets. They grow harder with each day from Monday to Sunday."""

from calendar import TUESDAY
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import cache, partial
from math import inf
from typing import NamedTuple

from letterloom._base.deadline import TimeLimit
from letterloom._base.errors import NotFoundError, use
from letterloom._base.random import Random
from letterloom._base.supply import is_for_practice
from letterloom.daily._games.calendar import Calendar, near
from letterloom.square import Difficulty, Puzzle, Rules, Steering
from letterloom.square._making.maker import Maker
from letterloom.square._making.variety import MEMORY, RESTS, Variety
from letterloom.square._making.wish import Wish, ladder_for, plain_ladder, wishes_with
from letterloom.square._model.board import Spelling

_EVERY = Rules(shared_letters=True, unbalanced=4)
_ANY = replace(_EVERY, any_index=True)
# Each day's rules, its difficulty, and the least and most of its traps and its toughness.
_WEEK = [
    (_EVERY, "easy", (0, 0), (0, 1)),
    (Rules(shared_letters=True), "medium", (0, 1), (2, 4)),
    (Rules(any_index=True, shared_letters=True), "medium", (1, 3), (4, 8)),
    (replace(_ANY, transpose=True), None, (2, 3), (7, 9)),
    (Rules(two_changes=True), "hard", (2, 4), (10, 14)),
    (replace(_ANY, size=5, unbalanced=5), "hard", (3, 4), (12, 16)),
    (Rules(add_drop=True), "hard", (3, 5), (14, inf)),
]
# Balanced boards are so few that other days leave them a clue's last showings of the year.
_MOST_SHOWN, _MOST_SHOWN_IF_BALANCED, _MOST_SHOWN_IF_PERFECT = 9, 14, 18
_THEME_WORDS_TRIED = 16


class Trace(NamedTuple):
    """What other days must know of a day's square."""

    board: Spelling
    secret: str


def boards_near(day: date, others: Mapping[date, Trace], most: int) -> list[tuple[int, Spelling]]:
    return [(distance, trace.board) for distance, trace in near(day, others, most)]


class SquareDealer:
    def __init__(self, calendar: Calendar) -> None:
        self._calendar, self._maker = calendar, Maker(calendar.words)

    def puzzle(self, day: date, others: Mapping[date, Trace]) -> Puzzle:
        """A list that is short of squares gives up one wish after another."""
        replaced = dict(others[day].board if day in others else ())
        seed = "daily square", self._calendar.seed, str(day), *replaced
        dice = Random(*seed).dice()
        variety = cache(lambda days: Variety(boards_near(day, others, days)))
        for wish, memory in self._wishes(day, others):
            for puzzle in self._maker.puzzles(wish, partial(variety, memory), dice, TimeLimit()):
                return puzzle
        cause = f"the word list has no new square for {day}"
        raise NotFoundError(cause, "use a larger list", use("for boxes alone", games="box"))

    def _wishes(self, day: date, others: Mapping[date, Trace]) -> Iterator[tuple[Wish, int]]:
        """What a day's square should be, best first, and for how many days it repeats nothing."""
        rules, difficulty, traps, toughness = _WEEK[day.weekday()]
        if self._calendar.words.audience.children and rules.size > _ANY.size:
            rules = _ANY  # their words hold 5 x 5s for only a few months
        unbalanced = plain_ladder(rules)[0]
        # A theme's word comes once, on the day that asks for it.
        saved = filter(str.isalpha, self._calendar.theme_on(day).words)
        steering = Steering(ban=sorted(self._calendar.banned.union(saved)))
        looser = ladder_for(_ANY.size, steering, balanced=False)[1:]
        wish = Wish(
            ladder=[*dict.fromkeys([rules, unbalanced, *looser])],
            steering=steering,
            difficulty=Difficulty(difficulty) if difficulty else None,
            traps=traps,
            toughness=toughness,
            may_count=not day.weekday(),
            most_shown=_MOST_SHOWN if rules == unbalanced else _MOST_SHOWN_IF_BALANCED,
            may_use=lambda hidden: not is_for_practice(hidden),
        )
        yield from ((themed, MEMORY) for themed in self._themed(wish, day, others))
        if day.weekday() == TUESDAY and day.toordinal() // 7 % 2:
            perfect = replace(wish, ladder=[Rules()], most_shown=_MOST_SHOWN_IF_PERFECT)
            yield from ((perfect, memory) for memory in (MEMORY, RESTS["group"]))
        yield wish, MEMORY
        yield replace(wish, most_shown=inf), MEMORY

    def _themed(self, wish: Wish, day: date, others: Mapping[date, Trace]) -> Iterator[Wish]:
        """For each word that is left of the day's theme, those of the day's length first."""
        calendar, rules = self._calendar, plain_ladder(wish.ladder[0])[0]
        if not calendar.theme_on(day).words:
            return
        shown = {
            other: [secret, *(word for hidden, clues in board for word in (hidden, *clues))]
            for other, (board, secret) in others.items()
        }
        random = Random("themed square", calendar.seed, str(day))
        left = random.shuffled(calendar.theme_words_left(day, shown))
        left.sort(key=lambda word: len(word) not in rules.clue_lengths)
        for word in [one for one in left if len(one) <= rules.size**2][:_THEME_WORDS_TRIED]:
            # Each of the rule's other edits takes clues that a long secret needs.
            is_long = len(word) > rules.size * (rules.size - 1 - len(rules.edits))
            ladder = [_ANY if is_long and rules.edits else rules]
            yield from wishes_with(replace(wish, ladder=ladder, most_shown=inf), word, rules)
