"""Searches bounded by effort.

Effort, unlike time, runs out at the same point on every machine, so a seed fixes the result.
"""

from letterloom._base.deadline import OutOfEffortError
from letterloom.box._kernel.search import NO_LIMIT, Search
from letterloom.box._model.chains import Answer
from letterloom.box._solving.position import NEVER, Position
from letterloom.box._solving.solve import solve_position

EFFORT = 6_000_000


def good_answer(position: Position, best: str = "familiar", top: int = 1) -> Answer:
    """The best solutions that a bounded effort finds."""
    return solve_position(position, best, top, NO_LIMIT, NEVER, EFFORT)


def count_up_to(search: Search, length: int) -> int | None:
    """The solutions of at most so many words, unless counting them takes too much effort."""
    search.allow(EFFORT)
    try:
        return sum(search.count(words, False, [])[0] for words in range(1, length + 1))
    except (OutOfEffortError, MemoryError):
        return None
