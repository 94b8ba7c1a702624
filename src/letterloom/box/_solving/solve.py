"""The best solutions of a box."""

from typing import Unpack

from letterloom._base import limits
from letterloom._base.deadline import TimeLimit, check_deadlines
from letterloom._base.errors import InputError, LimitError, higher
from letterloom._base.text import listed, quoted
from letterloom.box._kernel.search import NO_LIMIT, optimum
from letterloom.box._model.box import BoxLike
from letterloom.box._model.chains import Answer, Solution
from letterloom.box._solving.position import Filters, Position, parse_filters

TIME_LIMIT = 30.0
ORDERS = ("familiar", "words", "letters")
_MOST_RANKED = 1 << 30


def solve(
    box: BoxLike,
    *,
    best: str = "familiar",
    top: int = 1,
    max_words: int | None = None,
    time_limit: float | None = TIME_LIMIT,
    **filters: Unpack[Filters],
) -> Answer:
    """The best solution, and up to `top` in all that are as short in words (or in letters).

    `best` is "familiar" (fewest words, most familiar rarest word, fewest letters), "words" (fewest
    words, then letters) or "letters" (the reverse). The package's docstring lists the filters.
    """
    return solve_position(
        Position(box, parse_filters(filters)), best, top, max_words, TimeLimit(time_limit)
    )


def tradeoff(
    box: BoxLike, *, time_limit: float | None = TIME_LIMIT, **filters: Unpack[Filters]
) -> list[Solution]:
    """From the fewest words to the fewest letters: each solution saves letters on the one before.

    Raises LimitError if that cannot be proven in time.
    """
    position, deadline = Position(box, parse_filters(filters)), TimeLimit(time_limit)
    front: list[Solution] = []
    max_words = None
    while True:
        answer = solve_position(position, "letters", 1, max_words, deadline)
        if not answer.proven:
            raise LimitError("the trade-off was not proven in time", higher("time_limit"))
        if not answer.best:
            return front[::-1]
        front.append(answer.best)
        max_words = len(answer.best.words) - 1


def solve_position(
    position: Position,
    best: str,
    top: int,
    max_words: int | None,
    deadline: TimeLimit,
    most_effort: int | None = None,
) -> Answer:
    order, top, most_words = kernel_terms(best, top, max_words, len(position.played))
    if not position.is_solved or (position.required and position.starts):
        check_deadlines()  # a small search ends before its kernel ever looks at the time
        return optimum(position, order, top, most_words, deadline, most_effort)
    played = position.solution((0, (), ()))
    return Answer(
        box=position.box,
        solutions=(played,) if most_words >= 0 and not position.required else (),
        proven=True,
        min_words=len(played.words),
        min_letters=played.letters,
    )


def kernel_terms(best: str, top: int, max_words: int | None, played: int) -> tuple[int, int, int]:
    """The order, the number of solutions and the most words to add, as the kernel takes them."""
    if best not in ORDERS:
        raise InputError(f"best is {listed(ORDERS, 'or')}, not {quoted(best)}")
    if top < 1:
        raise InputError(f"top is a number of solutions, 1 or more, not {top}")
    unbounded = max_words is None or max_words > limits.CHAIN_WORDS
    most_words = NO_LIMIT if unbounded else max(-1, (max_words or 0) - played)
    return ORDERS.index(best), min(top, _MOST_RANKED), most_words
