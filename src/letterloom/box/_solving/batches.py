"""Many boxes at a time, with one call into the kernel for each group of them."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, suppress
from itertools import groupby, islice
from typing import Unpack

from letterloom._base.deadline import OutOfTimeError, TimeLimit, check_deadlines
from letterloom._base.errors import InputError
from letterloom._base.parallel import thread_map
from letterloom.box._kernel.search import Batch
from letterloom.box._model.box import CLASSIC, Box, BoxLike
from letterloom.box._model.chains import Answer
from letterloom.box._model.shape import Shape
from letterloom.box._solving.position import NEVER, Filters, ParsedFilters, Position, parse_filters
from letterloom.box._solving.solve import TIME_LIMIT, kernel_terms, solve_position
from letterloom.words import WordList
from letterloom.words._list import language_of

MEASURES = ("words", "letters", "pairs")  # the fewest of the first two, and two-word solutions
_GROUP_SOLUTIONS = 2048
_QUICK_SPOTS = sum(CLASSIC)  # a larger box may take seconds, and so gets a thread to itself


def solve_all(
    boxes: Iterable[BoxLike],
    *,
    best: str = "familiar",
    top: int = 1,
    max_words: int | None = None,
    time_limit: float | None = TIME_LIMIT,
    threads: int | None = None,
    **filters: Unpack[Filters],
) -> Generator[Answer, None, None]:
    """`solve` for each box in order, on all cores. The limits hold for each box.

    Small boxes are read and solved some thousands at a time.
    """
    whole, parsed = TimeLimit(), parse_filters(filters)
    terms = kernel_terms(best, top, max_words, 0)

    def work(group: list[Box] | BoxLike) -> list[Answer]:
        deadline = TimeLimit(time_limit, within=whole)
        if not isinstance(group, list):
            return [solve_position(Position(group, parsed), best, top, max_words, deadline)]
        with suppress(OutOfTimeError, MemoryError):  # then each box gets the limits to itself
            return _batch(group[0], [box.letters for box in group], parsed, deadline).optima(
                group, *terms
            )
        return [answer for box in group for answer in work(box)]

    def answers() -> Generator[Answer, None, None]:
        changes_words = parsed.played or parsed.ban or parsed.allow or parsed.include
        size = max(1, _GROUP_SOLUTIONS // top)
        groups = boxes if changes_words else _grouped(boxes, size, language_of(parsed.words))
        with closing(thread_map(work, groups, threads=threads, cancel=whole.end_now)) as solved:
            for group in solved:
                yield from group

    return answers()


def _grouped(
    boxes: Iterable[BoxLike], size: int, language: str | None
) -> Iterator[list[Box] | BoxLike]:
    """Runs of quick boxes that have one shape and one rule, and every other box on its own."""

    def parsed(box: BoxLike) -> BoxLike:
        try:
            return Box.parse(box, language=language) if isinstance(box, str) else box
        except InputError:
            return box  # to be refused in its turn

    def rules(box: BoxLike) -> tuple[Shape, int] | None:
        if isinstance(box, Box) and len(set(box.letters)) == len(box.letters) <= _QUICK_SPOTS:
            return box.shape, box.min_length
        return None

    for shared, run in groupby(map(parsed, boxes), rules):
        if shared is None:
            yield from run
        while group := [box for box in islice(run, size) if isinstance(box, Box)]:
            yield group


def measure_all(
    lettering: list[str], shape: Shape, words: WordList, measure: str, effort: int | None = None
) -> list[int]:
    """One of MEASURES for each box of different letters, or 0 if it has no solution.

    Blocked words count. A box that takes more than `effort` also gets 0, on every machine alike.
    """
    if not lettering:
        return []
    first, filters = Box(letters=lettering[0], shape=shape), ParsedFilters(words=words)
    batch = _batch(first, lettering, filters.counting_blocked(), NEVER)
    return batch.measure(MEASURES.index(measure), effort)


def _batch(first: Box, lettering: list[str], filters: ParsedFilters, deadline: TimeLimit) -> Batch:
    check_deadlines()  # a small batch ends before its kernel ever looks at the time
    return Batch(Position(first, filters), lettering, deadline)
