"""Which puzzles a day gets. They grow harder from Monday to Sunday."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from letterloom import box, square
from letterloom._errors import NotFoundError
from letterloom.words import EVERYDAY, UNKNOWN, WordList

DIFFICULTY_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")

_PERFECT = square.Rules()
_NEARLY_BALANCED = square.Rules(unbalanced=1)
_HALF_BALANCED = square.Rules(unbalanced=2)
_ANY_INDEX = square.Rules(any_index=True)
_SHARED = square.Rules(shared_letters=True)
_ANY_INDEX_SHARED = square.Rules(any_index=True, shared_letters=True)
_PLAIN = square.Rules(shared_letters=True, unbalanced=4)

# Everyday words hold only a year or so of perfect boards. When a pool runs out, the next variant
# takes over, rather than rarer words.
_RULES_BY_WEEKDAY = (
    (_HALF_BALANCED,),
    (_NEARLY_BALANCED, _HALF_BALANCED),
    (_PERFECT, _SHARED, _ANY_INDEX),
    (_SHARED, _ANY_INDEX),
    (_ANY_INDEX, _ANY_INDEX_SHARED),
    (_SHARED, _ANY_INDEX_SHARED),
    (_ANY_INDEX_SHARED,),
)


def box_for(day: date, seed: str, words: WordList) -> box.Puzzle:
    """The day's box. A small list that has none of the day's difficulty gives any it has."""
    for difficulty in (DIFFICULTY_BY_WEEKDAY[day.weekday()], None):
        with suppress(NotFoundError):
            return next(box.generate(seed=f"{seed} {day}", difficulty=difficulty, words=words))
    raise NotFoundError(f"the word list gives no box for {day}; use a larger list")


@dataclass(frozen=True)
class _Pool:
    rules: square.Rules
    difficulty: str | None
    level: int


class Squares:
    """Deals squares, never with a hidden set that is in `used` or that it has dealt before."""

    def __init__(self, seed: str, words: WordList, used: Iterable[Iterable[str]] = ()) -> None:
        self._seed = seed
        self._words = words
        self._used = set(map(frozenset, used))
        self._streams: dict[_Pool, Iterator[square.Puzzle]] = {}

    def deal(self, day: date) -> square.Puzzle:
        for pool in _pools(day):
            if pool not in self._streams:
                self._streams[pool] = self._stream(pool, day)
            with suppress(NotFoundError, StopIteration):
                puzzle = next(self._streams[pool])
                self._used.add(frozenset(puzzle.board.hidden))
                return puzzle
        raise NotFoundError(f"the word list has no new square for {day}; use a larger list")

    def _stream(self, pool: _Pool, first_day: date) -> Iterator[square.Puzzle]:
        """Seeded by its first day, so that extending a site need not replay the years before."""
        return square.generate(
            pool.rules,
            seed=f"{self._seed} {first_day}",
            difficulty=pool.difficulty,
            words=self._words,
            steering=square.Steering(level=pool.level),
            avoid=self._used,
        )


def _pools(day: date) -> Iterator[_Pool]:
    """Where a day's square comes from, best first. Only other lists should need the last ones."""
    usual = _RULES_BY_WEEKDAY[day.weekday()]
    yield from (_Pool(rules, DIFFICULTY_BY_WEEKDAY[day.weekday()], EVERYDAY) for rules in usual)
    for level in (EVERYDAY, UNKNOWN):
        yield from (_Pool(rules, None, level) for rules in (*usual, _PLAIN))
