"""Fair boards drawn at random."""

from collections import deque
from collections.abc import Iterator
from math import inf

from letterloom._base.deadline import TimeLimit
from letterloom._base.random import Random
from letterloom.square._kernel.search import BoardSampler, Lexicon
from letterloom.square._model.board import Spelling
from letterloom.square._model.rules import Rules

_FIRST_STEPS = 30_000  # for a draw around one word; doubled whenever that is too few
_CHOOSY_STEPS = 16 * _FIRST_STEPS
_MOST_STEPS = 1 << 60


def draws(
    rules: Rules,
    lexicon: Lexicon,
    random: Random,
    deadline: TimeLimit,
    patience: float = inf,
    wants_traps: bool = False,
    wants_swap: bool = False,
) -> Iterator[list[Spelling]]:
    """Some fair boards of each hidden set, until there are no more or time runs out.

    Words take turns to start a set, for an even spread. A turn that finds nothing gives no boards.
    The draws also end after more than `patience` turns in a row have run out of steps.
    """
    sampler = BoardSampler(rules, lexicon, deadline)
    turns = deque((root, _FIRST_STEPS) for root in random.shuffled(range(lexicon.candidate_count)))
    in_vain = 0
    while turns and in_vain <= patience:
        root, steps = turns.popleft()
        seed, is_choosy = random.below(1 << 64), steps <= _CHOOSY_STEPS
        drawn = sampler.draw(root, seed, steps, is_choosy, wants_traps, wants_swap)
        yield drawn or []
        if drawn is not None:
            in_vain = 0 if drawn else in_vain + 1
            turns.append((root, steps if drawn else min(2 * steps, _MOST_STEPS)))
