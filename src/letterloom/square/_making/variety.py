"""What a square may not repeat of those before and after it."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from letterloom.square._model.board import Board, Spelling

# How many days, or puzzles of a book, must pass before each part of a board may come again.
RESTS = {"hidden word": 14, "group": 365, "hidden words": 365, "hidden set": 3 * 365}
MEMORY = max(RESTS.values())
_WEAR = 365  # a word used within so long is less fresh
_WEAR_OF_HIDING = 3

Part = tuple[str, tuple[str, ...]]  # a kind, and its words


class Variety:
    """`others` are boards, each with its distance from this one. `wanted` words may recur."""

    def __init__(
        self, others: Iterable[tuple[int, Spelling]], wanted: frozenset[str] = frozenset()
    ) -> None:
        self._distances: dict[Part, int] = {}
        worn: list[str] = []
        for distance, board in sorted(others, reverse=True):
            for part in _parts(board):
                if distance <= RESTS[part[0]] and not wanted.issuperset(part[1]):
                    self._distances[part] = distance
            for hidden, clues in board if distance <= _WEAR else ():
                worn += (hidden,) * _WEAR_OF_HIDING + clues
        self.wear = Counter(worn)

    def repeats(self, board: Spelling) -> dict[Part, int]:
        """The parts of the board that come again too soon, and how near each is."""
        return {part: self._distances[part] for part in _parts(board) if part in self._distances}


def spelling_of(board: Board) -> Spelling:
    return tuple((group.hidden, group.clues) for group in board.groups)


@lru_cache(4 * MEMORY)
def _parts(board: Spelling) -> list[Part]:
    hidden = tuple(sorted(word for word, _ in board))
    return [
        ("hidden set", hidden),
        *(("hidden words", most) for most in combinations(hidden, len(hidden) - 1)),
        *(("group", tuple(sorted((word, *clues)))) for word, clues in board),
        *(("hidden word", (word,)) for word in hidden),
    ]
