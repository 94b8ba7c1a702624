"""Everything there is on a box: its playable words, its solutions, and how many."""

from __future__ import annotations

from collections.abc import Iterator

from letterloom._base import limits
from letterloom._base.deadline import OutOfTimeError, TimeLimit
from letterloom._base.errors import InputError, LimitError, higher
from letterloom._base.lazy import typing
from letterloom._base.record import Record
from letterloom.box._kernel.search import NO_LIMIT
from letterloom.box._model.box import Box
from letterloom.box._model.puzzle import Puzzle
from letterloom.box._model.solution import Solution
from letterloom.box._solving.filters import Filters, keywords, parse_filters
from letterloom.box._solving.position import NEVER, Position
from letterloom.box._solving.prover import Prover
from letterloom.words import WordList
from letterloom.words.internal import letters_of


class Count(Record):
    """A number of solutions, which includes the `redundant` ones.

    If a limit ran out it is not `complete`: `count` is then a lower bound and `redundant` None.
    """

    count: int
    redundant: int | None
    complete: bool

    def to_dict(self) -> dict[str, typing.Any]:
        return self._fields()


def playable_words(
    box: Box | Puzzle | str, **filters: typing.Unpack[keywords.Filters]
) -> dict[str, int]:
    """The words that can be traced, alphabetically, with their levels; after `played`, the next."""
    position = Position(box, parse_filters(filters))
    found = position.search(NEVER).words()
    levels = {word: position.true_levels.get(word, level) for word, level in found.items()}
    if not position.played:
        return levels
    joint = letters_of(position.played[-1][-1])
    return {word: level for word, level in levels.items() if word[0] == joint}


def solutions(
    box: Box | Puzzle | str,
    length: int,
    *,
    redundant: bool = False,
    time_limit: float | None = None,
    **filters: typing.Unpack[keywords.Filters],
) -> Iterator[Solution]:
    """Every solution of `length` words, fewest letters first and then alphabetically.

    They stream in flat memory. One that is still a solution without its first word is left out
    unless `redundant`. Raises LimitError when the time is up.
    """
    position = Position(box, parse_filters(filters))
    return _stream(position, _words_left(position, length), not redundant, TimeLimit(time_limit))


def _stream(position: Position, left: int, plain: bool, deadline: TimeLimit) -> Iterator[Solution]:
    if _is_the_chain_played(position, left):
        yield position.solution((0, (), ()))
    if not _can_go_on(position, left):
        return
    try:
        search = position.search(deadline)
        if left <= 2 or search.is_solvable():
            chains = Prover(search).in_order(left, 0, NO_LIMIT, plain=plain)
            yield from map(position.solution, chains)
    except OutOfTimeError:
        raise LimitError("the list was cut short by the time limit", higher("time_limit")) from None
    if not (search.is_exhaustive and position.is_exhaustive):
        raise LimitError("the list may lack solutions: too many tracings", "use fewer repeats")


def count(
    box: Box | Puzzle | str,
    length: int,
    *,
    time_limit: float | None = None,
    **filters: typing.Unpack[keywords.Filters],
) -> Count:
    """The exact number of solutions of `length` words, without listing them.

    Blocked words count too, unless `allow_blocked` is False.
    """
    position = Position(box, parse_filters(filters).counting_blocked())
    left = _words_left(position, length)
    if not _can_go_on(position, left):
        return Count(count=int(_is_the_chain_played(position, left)), redundant=0, complete=True)
    so_far = [0]
    try:
        search = position.search(TimeLimit(time_limit))
        if left > 2:
            Prover(search).prepare()
        total, redundant = search.count(left, True, so_far)
    except (OutOfTimeError, MemoryError):
        return Count(count=so_far[-1], redundant=None, complete=False)
    complete = search.is_exhaustive and position.is_exhaustive
    return Count(count=total, redundant=redundant if complete else None, complete=complete)


def fewest_words_and_pairs(box: Box, words: WordList) -> tuple[int, int]:
    """The fewest words that solve the box (0 if none do), and its two-word solutions."""
    search = Position(box, Filters(words=words, allow_blocked=True)).search(NEVER)
    if not search.is_solvable():
        return 0, 0
    fewest = next(length for length in range(1, NO_LIMIT) if search.find(length, NO_LIMIT))
    return fewest, search.count(2, False, [])[0] if fewest <= 2 else 0


def _words_left(position: Position, length: int) -> int:
    if not 1 <= length <= limits.CHAIN_WORDS:
        raise InputError(f"a length is from 1 to {limits.CHAIN_WORDS} words, not {length}")
    return length - len(position.played)


def _is_the_chain_played(position: Position, left: int) -> bool:
    return position.is_solved and not left and not position.required


def _can_go_on(position: Position, left: int) -> bool:
    return left > 0 and bool(position.starts or not position.played)
