"""Everything there is on a box: its playable words and its solutions."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar, Unpack

from letterloom._base.deadline import OutOfTimeError, TimeLimit
from letterloom._base.errors import LimitError, higher
from letterloom.box._kernel.search import NO_LIMIT, Search
from letterloom.box._model.puzzle import BoxLike
from letterloom.box._model.solution import Solution
from letterloom.box._solving.filters import Filters, parse_filters
from letterloom.box._solving.position import NEVER, Position
from letterloom.box._solving.prover import Prover, few_short_chains
from letterloom.words._letters import letters_of

Part = TypeVar("Part")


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
    return in_parts(position, left, deadline, _solutions, not redundant)


def _solutions(position: Position, search: Search, left: int, plain: bool) -> Iterable[Solution]:
    few = few_short_chains(search, left, 0, NO_LIMIT, plain) if left <= 2 else None
    chains = Prover(search).in_order(left, 0, NO_LIMIT, plain=plain) if few is None else few
    return map(position.solution, chains)


def in_parts(
    position: Position,
    left: int,
    deadline: TimeLimit,
    parts: Callable[[Position, Search, int, bool], Iterable[Part]],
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
            yield from parts(position, search, left, plain)
    except OutOfTimeError:
        raise LimitError("the list was cut short by the time limit", higher("time_limit")) from None
    if not (search.is_exhaustive and position.is_exhaustive):
        raise LimitError("the list may lack solutions: too many tracings", "use fewer repeats")
