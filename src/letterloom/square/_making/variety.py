"""What a new square must not repeat of the ones around it, and which words those have worn."""

from bisect import bisect_left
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
_AGES = sorted({*RESTS.values(), _WEAR})

Part = tuple[str, tuple[str, ...]]  # a kind, and its words


class Variety:
    """`others` are boards, each with its distance from this one. `wanted` words may recur."""

    def __init__(
        self, others: Iterable[tuple[int, Spelling]], wanted: frozenset[str] = frozenset()
    ) -> None:
        self._others, self._wanted = list(others), wanted
        self._resting: set[Part] = set()
        hidden_words: list[str] = []
        shown: list[str] = []
        for distance, board in self._others:
            if distance <= MEMORY:
                parts, hidden, clues = _traces(board, _AGES[bisect_left(_AGES, distance)])
                self._resting |= parts
                hidden_words += hidden
                shown += clues
        self.times_shown, self.times_hidden = Counter(shown), Counter(hidden_words)

    def wear(self, word: str) -> int:
        return self.times_shown.get(word, 0) + _WEAR_OF_HIDING * self.times_hidden.get(word, 0)

    def is_resting(self, hidden: str) -> bool:
        return ("hidden word", (hidden,)) in self._resting and hidden not in self._wanted

    def is_fresh(self, board: Spelling) -> bool:
        return not self._too_soon(board)

    def repeats(self, board: Spelling) -> dict[Part, int]:
        """The parts of the board that come again too soon, and how near each is."""
        return {
            part: min(distance for distance, other in self._others if part in _parts(other))
            for part in self._too_soon(board)
        }

    def _too_soon(self, board: Spelling) -> list[Part]:
        resting = filter(self._resting.__contains__, _parts(board))
        return [part for part in resting if not self._wanted.issuperset(part[1])]


def spelling_of(board: Board) -> Spelling:
    return tuple((group.hidden, group.clues) for group in board.groups)


@lru_cache(MEMORY + _WEAR)
def _traces(board: Spelling, age: int) -> tuple[frozenset[Part], list[str], list[str]]:
    """The parts of a board that still rest at an age, and its hidden words and clues that wear."""
    worn = board if age <= _WEAR else ()
    parts = frozenset(part for part in _parts(board) if age <= RESTS[part[0]])
    return parts, [hidden for hidden, _ in worn], [clue for _, clues in worn for clue in clues]


def _parts(board: Spelling) -> list[Part]:
    hidden = tuple(sorted(word for word, _ in board))
    return [
        ("hidden set", hidden),
        *(("hidden words", most) for most in combinations(hidden, min(3, len(hidden) - 1))),
        *(("group", tuple(sorted((word, *clues)))) for word, clues in board),
        *(("hidden word", (word,)) for word in hidden),
    ]
