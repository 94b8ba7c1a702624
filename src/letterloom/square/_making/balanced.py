"""Balanced boards, which the search cannot find, from the kernel's sampler."""

from bisect import insort
from collections.abc import Callable, Iterator

from letterloom.square._making.search import Search
from letterloom.square._model.board import Spelling

_MOST_STALE = 600  # hidden sets in a row that it draws in vain


def cheapest_first(
    drawn: Iterator[list[Spelling]], search: Search, may_deal: Callable[[Spelling], bool], size: int
) -> Iterator[Spelling]:
    """The cheapest board of a hand of hidden sets each time, by the search's own costs."""
    hand: list[tuple[int, Spelling]] = []
    stale = 0
    for boards in drawn:
        costs = ((search.cost_of(board), board) for board in set(boards))
        priced = sorted((cost, board) for cost, board in costs if cost is not None)
        if best := next((entry for entry in priced if may_deal(entry[1])), None):
            insort(hand, best)
            stale = 0
        elif (stale := stale + bool(boards)) > _MOST_STALE:
            break
        if len(hand) >= size:
            yield hand.pop(0)[1]
    yield from (board for _, board in hand)
