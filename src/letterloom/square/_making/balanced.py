"""Balanced boards, which the search cannot find, from the kernel's sampler."""

from bisect import insort
from collections.abc import Callable, Iterator
from itertools import islice

from letterloom._base.deadline import TimeLimit
from letterloom._base.random import Random
from letterloom.square._kernel.search import Lexicon
from letterloom.square._making.search import Search
from letterloom.square._making.supply import POLICY
from letterloom.square._model.board import Spelling
from letterloom.square._model.rules import Rules
from letterloom.square._solving.sampling import draws

# Boards to compare. Wholly balanced ones are few, so more would give every seed the same.
_HAND, _SMALL_HAND = 6, 2
_MOST_STALE = 600  # hidden sets in a row that it draws in vain
_MOST_SAMPLED = 500  # boards that are judged for one puzzle


def is_scarce(rules: Rules) -> bool:
    """Such boards are nearly all among the words with most clues, which are much alike."""
    return bool(rules.size > POLICY["largest_balanced"] and not rules.unbalanced)


def balanced_boards(
    search: Search,
    lexicon: Lexicon,
    may_deal: Callable[[Spelling], bool],
    random: Random,
    limit: TimeLimit,
    patience: float,
) -> Iterator[Spelling]:
    rules = search.rules
    # Two changes bring traps of themselves, and hardly a fair board among like words.
    can_lure = rules.any_index and rules.shared_letters and not rules.two_changes
    wants_traps = can_lure and search.aim.traps[0] > 0 and not is_scarce(rules)
    drawn = draws(rules, lexicon, random, limit, patience, wants_traps, rules.transpose)
    hand = _HAND if rules.unbalanced else _SMALL_HAND
    return islice(_cheapest_first(drawn, search, may_deal, hand), _MOST_SAMPLED)


def _cheapest_first(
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
