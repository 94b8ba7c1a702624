from collections.abc import Callable, Iterable, Sequence

from letterloom._base.deadline import TimeLimit
from letterloom.square._model.board import Spelling
from letterloom.square._model.rules import Rules
from letterloom.square._solving.find import Leaderboard

class Lexicon:
    """The tables of one search.

    `costs` has a byte for each word as a clue: 0 if common, 1 if not, 2 if barred. Those of the
    `hidden` words that have enough clues are the candidates; `reorder` puts the least flexible
    first.
    """

    candidate_count: int
    def __init__(
        self,
        rules: Rules,
        words: list[str],
        costs: bytes,
        hidden: Iterable[str],
        around: Sequence[str],
        required: Sequence[str],
        reorder: bool,
    ) -> None: ...

class ClueTable:
    """One set of clues. A group is a bit for each clue. Searches raise OutOfTimeError."""

    hidden: list[str]
    """The hidden words that have a group. `?` stands for any letter that no clue has."""
    def __init__(self, rules: Rules, clues: Sequence[str], deadline: TimeLimit) -> None: ...
    def allow_only(self, words: list[str]) -> None: ...
    def hidden_words(self, group: int) -> list[str]: ...
    def groups(self, most: int) -> list[int]: ...
    def groupings(self, most: int, without: int = 0) -> list[tuple[int, ...]]: ...

class BoardCounter:
    """One thread's counter. A unit is one of `pieces` parts of the sets under one first word."""

    def __init__(self, rules: Rules, lexicon: Lexicon, deadline: TimeLimit, /) -> None: ...
    def count(self, units: range, pieces: int, stride: int, by_common: bool) -> tuple[int, ...]:
        """Hidden sets, boards, unique boards, if asked the boards with 0, 1... common clues, and
        last the units finished. `stride` scatters the units."""

class PatternCounter(BoardCounter):
    """For balanced boards with one change per index; with shared letters, only at size 4."""

class BoardLister:
    """Gives `write` each unique board as a line of JSON, with its words as `quote` spells them."""

    def __init__(
        self,
        rules: Rules,
        lexicon: Lexicon,
        deadline: TimeLimit,
        quote: Callable[[str], str],
        write: Callable[[str], object],
        /,
    ) -> None: ...
    def write_all(self) -> bool:
        """False if time ran out."""

class BestBoardSearch:
    """One thread's search for boards that beat the leaderboard's cutoff."""

    def __init__(
        self,
        rules: Rules,
        lexicon: Lexicon,
        deadline: TimeLimit,
        levels: Sequence[int],
        leaderboard: Leaderboard,
        least_cost: int,
        patience: int,
        /,
    ) -> None: ...
    def search(self, roots: Iterable[int]) -> int:
        """Search the sets under these first words; gives the number of them that were finished."""

class BoardSampler:
    def __init__(self, rules: Rules, lexicon: Lexicon, deadline: TimeLimit, /) -> None: ...
    def draw(
        self, root: int, seed: int, steps: int, is_choosy: bool, wants_traps: bool, wants_swap: bool
    ) -> list[Spelling] | None:
        """Fair boards of one new hidden set that has this candidate.

        There are none if the steps ran out, and None means that no such set is left.
        A choosy draw looks only at the most promising sets, and may want a trap or an exchange.
        """
