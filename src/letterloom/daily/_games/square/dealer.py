"""Which square a day gets. They grow harder with each day from Monday to Sunday."""

from calendar import WEDNESDAY
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import cache
from math import inf

from letterloom import square
from letterloom._base.errors import NotFoundError, use
from letterloom._base.random import Random
from letterloom._base.supply import is_for_practice
from letterloom.daily._games.calendar import Calendar, near
from letterloom.square import Rules
from letterloom.square._making.generate import SquareGenerator, SquareTarget, variants
from letterloom.square._making.knitting import can_knit
from letterloom.square._making.pool import MEMORY, RESTS, Variety, spelling_of
from letterloom.square._model.board import Spelling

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
_SQUARE_SIZES, _SQUARE_WORDS = (4, 5), range(3, 7)
_SQUARES_TRIED, _TRIES_A_WORD = 16, 5


class SquareDealer:
    def __init__(self, calendar: Calendar) -> None:
        self._calendar, self._squares = calendar, SquareGenerator(calendar.words, calendar.banned)

    def puzzle(self, day: date, others: Mapping[date, Spelling]) -> square.Puzzle:
        return self._themed(day, others) or self._ordinary(day, others)

    def _themed(self, day: date, others: Mapping[date, Spelling]) -> square.Puzzle | None:
        if not self._calendar.theme_on(day).words:
            return None
        shown = {
            other: [word for hidden, clues in board for word in (hidden, *clues)]
            for other, board in others.items()
        }
        random = Random("themed square", self._calendar.seed, str(day), *dict(others.get(day, ())))
        aim, variety = SQUARES[day.weekday()], Variety(near(day, others, MEMORY))
        rules = aim.rules
        resting = {word for _, one in near(day, others, RESTS["hidden word"]) for word, _ in one}
        left = [
            word
            for word in self._calendar.theme_words_left(day, shown)
            if len(word) in _SQUARE_WORDS
        ]
        in_turn = sorted(random.shuffled(left), key=lambda w: len(w) not in rules.clue_lengths)
        for word in in_turn[:_SQUARES_TRIED]:
            # The theme's other words belong to other days.
            ban = sorted(
                {*self._calendar.banned, *resting, *self._calendar.theme_words_left(day, {})}
                - {word}
            )
            fresh: list[square.Puzzle] = []
            for _ in range(_TRIES_A_WORD):
                made = square.generate_each(
                    [word],
                    rules if can_knit(rules) else None,
                    size=rules.size,
                    seed=random.below(1 << 32),
                    words=self._calendar.words,
                    steering=square.Steering(ban=ban),
                    skipped=lambda _: None,
                )
                if not (puzzle := next(made, None)) or puzzle.rules.size not in _SQUARE_SIZES:
                    break
                board = puzzle.board
                if variety.is_fresh(spelling_of(board)) and not is_for_practice(board.hidden):
                    if puzzle.difficulty == aim.difficulty:
                        return puzzle
                    fresh.append(puzzle)
            if fresh:
                return min(fresh, key=lambda one: one.difficulty != "medium")
        return None

    def _ordinary(self, day: date, others: Mapping[date, Spelling]) -> square.Puzzle:
        """A list that is short of squares gives up one wish after another."""
        random = Random("daily square", self._calendar.seed, str(day), *dict(others.get(day, ())))
        variety = cache(lambda memory: Variety(near(day, others, memory)))
        for aim, memory in _square_aims(day, self._calendar.words.audience.children):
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
