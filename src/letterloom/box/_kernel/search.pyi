from collections.abc import Sequence
from typing import TypeAlias

from letterloom._base.deadline import TimeLimit
from letterloom.words._kernel import Index

# Its steps (the letters that it adds), its words, and their levels.
_Chain: TypeAlias = tuple[int, tuple[str, ...], tuple[int, ...]]

NO_LIMIT: int

class Sieve:
    """A word list made ready for finding the playable words of many boxes."""

    def __init__(self, index: Index) -> None: ...
    def forgo_avx2(self) -> None:
        """Take the portable path, which gives the same results, in all work on this list."""

class Search:
    """The moves on one box, and searches over them. For one thread at a time.

    Any method may raise OutOfTimeError, or OutOfEffortError after `allow`, and stays usable.
    """

    is_exhaustive: bool
    """False if repeated letters give more tracings than fit in memory: a "no" proves nothing."""
    move_count: int
    most_steps: int
    work: int
    """Effort spent so far. Unlike time, it is the same on every run."""
    progress: tuple[int, int]
    """The states that counts have followed, and those that they have come upon so far."""

    def __init__(
        self,
        sieve: Sieve,
        letters: str,
        clashes: tuple[int, ...],
        min_length: int,
        max_level: int,
        allow_blocked: bool,
        required: Sequence[int],
        starts: Sequence[tuple[int, int]],
        deadline: TimeLimit,
        most_bytes: int,
    ) -> None:
        """`required` are word numbers; `starts` are (spot, visited), or none for a fresh box."""
    def allow(self, effort: int | None) -> None: ...
    def expect_scarce_steps(self, scarce: bool) -> None:
        """If steps, not words, will rule chains out, share that work between numbers of words."""
    def words(self) -> dict[str, int]:
        """The playable words and their levels."""
    def levels(self) -> set[int]: ...
    def uses(self) -> list[int]:
        """How many moves visit each spot."""
    def is_solvable(self) -> bool: ...
    def find(self, words: int, steps: int) -> _Chain | None:
        """Some solution within both budgets, one of which may be NO_LIMIT."""
    def guess(self, width: int, words: int, count_steps: bool) -> _Chain | None:
        """A good solution of at most `words`, if a beam this wide finds one."""
    def sharpen(self, words: int, count_steps: bool, pattern_size: int) -> int:
        """Fit the lower bound to a kind of question; gives the work that its table took.

        Answers stay the same, and come sooner.
        """
    def page(
        self,
        length: int,
        fewest_steps: int,
        most_steps: int,
        skip_redundant: bool,
        after: Sequence[str] | None,
        limit: int,
    ) -> Page:
        """The next solutions of exactly `length` words, in alphabetical order."""
    def count(self, length: int, with_redundant: bool, so_far: list[int]) -> tuple[int, int]:
        """The solutions and the redundant ones. If cut short, `so_far` may hold a part count."""

class Page:
    """Some solutions of one length, which become objects only if they are asked for."""

    def __len__(self) -> int: ...
    def chains(self) -> list[_Chain]: ...
    def last(self) -> tuple[str, ...]:
        """The words of the last solution."""
    def text(self, columns: list[tuple[int, list[str]]]) -> str:
        """Each solution as its columns in turn. A column is a place in the chain, with a text for
        each playable word that may stand there."""
