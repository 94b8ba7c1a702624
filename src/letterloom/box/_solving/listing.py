"""Listing a box's playable words and its solutions, and counting solutions without listing them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, TypeVar, Unpack

from letterloom._base.deadline import OutOfEffortError, OutOfTimeError, Progress, TimeLimit
from letterloom._base.errors import LimitError, higher, lower
from letterloom.box._kernel.search import Search
from letterloom.box._model.box import BoxLike
from letterloom.box._model.chains import Solution
from letterloom.box._solving.position import NEVER, Filters, Position, parse_filters
from letterloom.words._letters import letters_of

Part = TypeVar("Part")

_FEW_MOVES = 4_000  # with more, a long count repays a strong bound
_COUNTING_PATTERN = 12
_MOST_RANKED = 10_000
_QUICK_EFFORT = 100_000_000  # some tenths of a second


def playable_words(box: BoxLike, **filters: Unpack[Filters]) -> dict[str, int]:
    """The words that can be traced, alphabetically, with their levels; after `played`, the next."""
    position = Position(box, parse_filters(filters))
    found = position.search(NEVER).words()
    levels = {word: position.true_levels.get(word, level) for word, level in found.items()}
    if not position.played:
        return levels
    joint = letters_of(position.played[-1][-1])
    return {word: level for word, level in levels.items() if word[0] == joint}


def solutions(
    box: BoxLike,
    length: int,
    *,
    redundant: bool = False,
    time_limit: float | None = None,
    **filters: Unpack[Filters],
) -> Iterator[Solution]:
    """Every solution of `length` words, fewest letters first and then alphabetically.

    They stream in flat memory. One that is still a solution without its first word is left out
    unless `redundant`. Raises LimitError when the time is up.
    """
    position = Position(box, parse_filters(filters))
    left, deadline = position.words_left(length), TimeLimit(time_limit)
    return in_parts(position, left, deadline, Search.listing, not redundant)


def in_parts(
    position: Position,
    left: int,
    deadline: TimeLimit,
    parts: Callable[[Search, int, bool], Iterable[Part]],
    plain: bool,
) -> Iterator[Part | Solution]:
    """A list of the solutions with `left` more words, and then LimitError if it is not whole."""
    if position.is_the_solution(left):
        yield position.solution((0, (), ()))
    if not position.can_go_on(left):
        return
    try:
        search = position.search(deadline)
        if left <= 2 or search.is_solvable():
            yield from parts(search, left, plain)
    except OutOfTimeError:
        raise LimitError("the list was cut short by the time limit", higher("time_limit")) from None
    if not (search.is_exhaustive and position.is_exhaustive):
        raise LimitError("the list may lack solutions: too many tracings", "use fewer repeats")


@dataclass(frozen=True, kw_only=True)
class Count:
    """A number of solutions, which includes the `redundant` ones.

    If a limit ran out it is not `complete`: `count` is then a lower bound, `redundant` None,
    and `limit` is the error that says which, and what would help.
    """

    count: int
    redundant: int | None
    complete: bool
    limit: LimitError | None = field(default=None, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        return {"count": self.count, "redundant": self.redundant, "complete": self.complete}


class _Reporting(TimeLimit):
    """Tells of a count's progress whenever its kernel looks at the time."""

    search: Search | None = None

    def __init__(self, seconds: float | None, progress: Progress | None) -> None:
        super().__init__(seconds)
        self._progress = progress

    def expired(self) -> bool:
        if self._progress and self.search and self.search.progress[1]:
            self._progress(*self.search.progress)
        return super().expired()


def count(
    box: BoxLike,
    length: int,
    *,
    time_limit: float | None = None,
    progress: Progress | None = None,
    **filters: Unpack[Filters],
) -> Count:
    """The exact number of solutions of `length` words, without listing them.

    Blocked words count too, unless `allow_blocked` is False. `progress(done, total)` counts the
    states that chains reach, so its total grows until the last words are being added.
    """
    position = Position(box, parse_filters(filters).counting_blocked())
    left = position.words_left(length)
    if not position.can_go_on(left):
        return Count(count=int(position.is_the_solution(left)), redundant=0, complete=True)
    so_far, deadline = [0], _Reporting(time_limit, progress)
    less_work = lower("length"), lower("max_level")
    try:
        deadline.search = search = position.search(deadline)
        _prepare_to_count(search, left)
        total, redundant = search.count(left, True, so_far)
        if search.is_exhaustive and position.is_exhaustive:
            return Count(count=total, redundant=redundant, complete=True)
        cause = LimitError("the repeated letters have too many tracings", "use fewer repeats")
    except OutOfTimeError:
        cause = LimitError("time ran out", higher("time_limit"), *less_work)
    except MemoryError:
        cause = LimitError("memory ran out", higher("memory_limit"), *less_work)
    finally:
        deadline.search = None  # they hold each other, and the kernel's memory should go at once
    return Count(count=so_far[-1], redundant=None, complete=False, limit=cause)


def standing(
    position: Position, chain: Sequence[str], deadline: TimeLimit
) -> tuple[int | None, int | None]:
    """How many solutions have as many words as this one, and its rank among them by letters.

    Either is None if finding it would keep someone waiting.
    """
    total, typed = None, len("".join(chain))
    with suppress(OutOfTimeError, OutOfEffortError, MemoryError):
        search = position.search(deadline)
        search.allow(_QUICK_EFFORT)
        if search.is_exhaustive:
            _prepare_to_count(search, len(chain))
            total = search.count(len(chain), False, [])[0]
        if total is not None and total <= _MOST_RANKED:
            shorter = takewhile(lambda one: one.typed < typed, search.listing(len(chain), False))
            return total, 1 + len(list(shorter))
    return total, None


def _prepare_to_count(search: Search, words: int) -> None:
    if words > 2 and search.move_count > _FEW_MOVES:
        search.sharpen(words, _COUNTING_PATTERN)
