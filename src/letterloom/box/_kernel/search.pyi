from collections.abc import Mapping, Sequence
from typing import Protocol, Self

from letterloom._base.deadline import TimeLimit
from letterloom.box._model.box import Box
from letterloom.box._model.chains import Answer, Solution
from letterloom.words._kernel import Index

NO_LIMIT: int

class Sieve:
    """A word list made ready for finding the playable words of many boxes."""

    def __init__(self, index: Index) -> None: ...
    def forgo_avx2(self) -> None:
        """Take the portable path, which gives the same results, in all work on this list."""

class Strategy:
    """How effort is spent. It changes how soon a proof comes, and never what is proven."""

    def __init__(
        self,
        *,
        tiers: Sequence[tuple[int, int, int]],
        effort_per_move: int,
        short_word_steps: int,
        page: int,
        runner_up_effort: int,
        cover_spots: int = 0,
        cover_moves: int = 0,
        least_joint: int = 1,
    ) -> None: ...

class Options:
    """All that the searches of many boxes share: a list, which of its words count, and limits."""

    max_level: int

    def __init__(
        self, sieve: Sieve, strategy: Strategy, max_level: int, allow_blocked: bool, most_bytes: int
    ) -> None: ...

class _Position(Protocol):
    box: Box
    options: Options
    played: tuple[str, ...]
    played_levels: tuple[int, ...]
    played_letters: int
    starts: Sequence[tuple[int, int]]
    """Each is (spot, visited). A fresh box has none."""
    required: Sequence[int]
    """The numbers of words in the list."""
    true_levels: Mapping[str, int]
    is_exhaustive: bool

def optimum(
    position: _Position,
    order: int,
    top: int,
    most_words: int,
    deadline: TimeLimit,
    most_effort: int | None,
) -> Answer:
    """The best ways to finish, by a place in ORDERS. If a limit runs out, what was found."""

class Batch:
    """Many fresh boxes under the shape and the rules of one position. For one thread at a time.

    `lettering` has each box's letters, spot by spot. Either method may raise OutOfTimeError.
    """

    def __init__(self, position: _Position, lettering: list[str], deadline: TimeLimit) -> None: ...
    def optima(self, boxes: list[Box], order: int, top: int, most_words: int) -> list[Answer]:
        """What `optimum` gives for each. `boxes` are those of the lettering."""
    def measure(self, measure: int, most_effort: int | None = None) -> list[int]:
        """A figure for each, by a place in MEASURES. It is 0 if there is no solution, or if that
        box takes too much effort. The letters of a box must differ."""

class Search:
    """The moves on one box, and searches over them. For one thread at a time.

    Any method may raise OutOfTimeError, or OutOfEffortError after `allow`, and stays usable.
    """

    is_exhaustive: bool
    """False if repeated letters give more tracings than fit in memory: a "no" proves nothing."""
    move_count: int
    work: int
    """Effort spent so far. Unlike time, it is the same on every run."""
    progress: tuple[int, int]
    """The states that counts have followed, and those that they have come upon so far."""

    def __init__(self, position: _Position, deadline: TimeLimit) -> None: ...
    def allow(self, effort: int | None) -> None: ...
    def words(self) -> dict[str, int]:
        """The playable words and their levels."""
    def uses(self) -> list[int]:
        """How many moves visit each spot."""
    def is_solvable(self) -> bool: ...
    def fewest_words(self) -> int:
        """0 if there is no solution."""
    def sharpen(self, words: int, pattern_size: int) -> None:
        """Strengthen the bound before a count of so many words, which cannot stop and ask again."""
    def listing(self, length: int, skip_redundant: bool, wanted: int | None = None) -> Listing:
        """The solutions with `length` more words: fewest letters first, then alphabetically."""
    def count_plain(self, length: int, most: int) -> int:
        """The solutions that are not redundant, counted one by one up to `most`."""
    def count(self, length: int, with_redundant: bool, so_far: list[int]) -> tuple[int, int]:
        """The solutions and the redundant ones. If cut short, `so_far` may hold a part count."""

class Listing:
    """Solutions, which are found a page at a time and become objects only as they are read."""

    def __iter__(self) -> Self: ...
    def __next__(self) -> Solution: ...
    def next_steps(self) -> int:
        """The letters that the next solution adds to those played, or 0 at the end."""
    def text(self, columns: list[tuple[int, list[str]]]) -> str:
        """Take some solutions that have `next_steps`, each as its columns in turn. A column is a
        place in the chain, with a text for each playable word that may stand there."""

class ReachSearch:
    """Chains that visit nearly every spot. It keeps to the limits of its `search`."""

    def __init__(self, search: Search, rare: int) -> None:
        """`rare` has a bit for each of some spots that few words visit. It changes only speed."""
    def chain(self, words: int, misses: int) -> tuple[tuple[str, ...], int] | None:
        """Up to so many more words that miss up to so many spots, and a bit for each miss."""
