"""Which puzzles a day gets. They grow harder from Monday to Sunday."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from letterloom import box, square
from letterloom._base.errors import InputError, NotFoundError
from letterloom.words import EVERYDAY, UNKNOWN, WordList

DIFFICULTY_BY_WEEKDAY = ("easy", "easy", "medium", "medium", "medium", "hard", "hard")


@dataclass(frozen=True)
class _Pool:
    """Squares of one variant, with clues and hidden words up to some levels."""

    rules: square.Rules
    level: int = EVERYDAY
    hidden_level: int = EVERYDAY


_PERFECT = _Pool(square.Rules())
# Everyday words hold less than a year of perfect Wednesdays. A rarer clue or two adds seven more.
_PERFECT_WIDER = _Pool(square.Rules(), level=50)
_ONE_UNBALANCED = _Pool(square.Rules(unbalanced=1))
_TWO_UNBALANCED = _Pool(square.Rules(unbalanced=2))
_ANY_INDEX = _Pool(square.Rules(any_index=True))
_TWO_CHANGES = _Pool(square.Rules(two_changes=True))
_SHARED = _Pool(square.Rules(shared_letters=True))
_ANY_INDEX_SHARED = _Pool(square.Rules(any_index=True, shared_letters=True))
_PLAIN = _Pool(square.Rules(shared_letters=True, unbalanced=4))

# When a pool runs out, the next takes over.
_POOLS_BY_WEEKDAY = (
    (_TWO_UNBALANCED,),
    (_ONE_UNBALANCED, _TWO_UNBALANCED),
    (_PERFECT, _PERFECT_WIDER, _SHARED, _ANY_INDEX),
    (_ANY_INDEX, _ANY_INDEX_SHARED),
    (_TWO_CHANGES,),
    (_SHARED, _ANY_INDEX_SHARED),
    (_ANY_INDEX_SHARED,),
)


def box_for(day: date, seed: str, words: WordList) -> box.Puzzle:
    """The day's box. A small list that has none of the day's difficulty gives any it has."""
    for difficulty in (DIFFICULTY_BY_WEEKDAY[day.weekday()], None):
        with suppress(NotFoundError, InputError):
            return next(box.generate(seed=f"{seed} {day}", difficulty=difficulty, words=words))
    raise NotFoundError(f"the word list gives no box for {day}", "use a larger list")


class Squares:
    """Deals squares, never with a hidden set that is in `used` or that it has dealt before."""

    def __init__(self, seed: str, words: WordList, used: Iterable[Iterable[str]] = ()) -> None:
        self._seed = seed
        self._words = words
        self._used = set(map(frozenset, used))
        self._streams: dict[tuple[_Pool, str | None], Iterator[square.Puzzle]] = {}

    def deal(self, day: date) -> square.Puzzle:
        for source in _sources(day):
            if source not in self._streams:
                self._streams[source] = self._stream(*source, day)
            with suppress(NotFoundError, StopIteration):
                puzzle = next(self._streams[source])
                self._used.add(frozenset(puzzle.board.hidden))
                return puzzle
        raise NotFoundError(f"the word list has no new square for {day}", "use a larger list")

    def _stream(self, pool: _Pool, difficulty: str | None, first: date) -> Iterator[square.Puzzle]:
        """Seeded by its first day, so that extending a site need not replay the years before."""
        return square.generate(
            pool.rules,
            seed=f"{self._seed} {first}",
            difficulty=difficulty,
            words=self._words,
            steering=square.Steering(level=pool.level, hidden_level=pool.hidden_level),
            avoid=self._used,
        )


def _sources(day: date) -> Iterator[tuple[_Pool, str | None]]:
    """Pools and difficulties to try, best first. Only other lists should need the later ones."""
    pools = _POOLS_BY_WEEKDAY[day.weekday()]
    yield from ((pool, DIFFICULTY_BY_WEEKDAY[day.weekday()]) for pool in pools)
    yield from ((pool, None) for pool in (*pools, _PLAIN))
    yield from ((_Pool(pool.rules, UNKNOWN, UNKNOWN), None) for pool in (*pools, _PLAIN))
