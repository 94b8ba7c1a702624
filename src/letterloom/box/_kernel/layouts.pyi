from collections.abc import Iterable

from letterloom._base.deadline import TimeLimit
from letterloom.box._kernel.search import Sieve

class LayoutSearch:
    """The layouts of different letters on a shape, numbered from 0. For one thread at a time.

    Making one, and any search, may raise OutOfTimeError, or OutOfEffortError past `effort`.
    """

    size: int
    work: int

    def __init__(
        self,
        sieve: Sieve,
        clashes: tuple[int, ...],
        parents: tuple[int, ...],
        neighbours: tuple[int, ...],
        min_length: int,
        max_level: int,
        allow_blocked: bool,
        deadline: TimeLimit,
        effort: int | None,
    ) -> None:
        """Each spot takes a later letter than its parent, an earlier spot or -1, and each letter
        shares no side with the set of its `neighbours`."""
    def laid_out(self, letters: str, layout: int) -> str:
        """The letters in the order of the spots."""
    def count(self, letters: str, length: int, goal: int) -> list[int]:
        """For each layout, the chains whose last word completes the visit of a set of letters."""
    def census(
        self, letter_sets: Iterable[str], most_holders: int
    ) -> tuple[int, int, int, int, list[str]]:
        """Over all layouts of each set: the boxes with a one-word solution, with one of up to two
        words, and with exactly one such; the most two-word solutions, and the first to have them.
        """
