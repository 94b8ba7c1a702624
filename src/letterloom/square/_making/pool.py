"""Fair boards drawn at random, from which the most pleasing of a handful is taken."""

from bisect import insort
from collections import deque
from collections.abc import Callable, Iterator
from math import inf

from letterloom._base.deadline import TimeLimit, check_deadlines
from letterloom._base.random import Random
from letterloom.square._making.taste import Taste
from letterloom.square._making.variety import Variety
from letterloom.square._model.board import Board, Spelling, from_spelling
from letterloom.square._puzzle import Puzzle
from letterloom.square._solving.sampling import draws

HiddenSet = list[Spelling]  # some of its boards
Hand = list[tuple[list[tuple[int, Spelling]], HiddenSet]]  # best first, by its fresh boards

# A larger hand gives better boards. But perfect ones are few, so it would give every seed the same
# ones, and sets are slow to draw once a group may change any index.
_HAND, _SMALL_HAND = 9, 5
_DISCARDS = 2  # after each puzzle, so that the hand does not fill up with dull sets
_MOST_TURNS = 300  # where sets are slow to come by, make do with a smaller hand
_MOST_STALE = 600  # sets in a row that repeat something, before giving up


class Pool:
    def __init__(
        self, taste: Taste, random: Random, limit: TimeLimit, patience: float = inf
    ) -> None:
        self._taste = taste
        self._draws = draws(taste.rules, taste.lexicon, random, limit, patience)
        self._size = _SMALL_HAND if taste.rules.is_perfect or taste.rules.any_index else _HAND
        self._held: deque[HiddenSet] = deque()
        self._passed_over: deque[HiddenSet] = deque()

    def take(
        self, variety: Variety, judge: Callable[[Board], Puzzle | None], most_misses: int
    ) -> Puzzle | None:
        """The first puzzle that the judge makes of a board. A set that it refuses is dropped."""
        hand: Hand = []
        stale: list[HiddenSet] = []
        supply, puzzle = self._supply(), None
        for _ in range(most_misses):
            self._fill(hand, stale, supply, variety)
            if not hand:
                break
            boards = (from_spelling(board) for _, board in hand.pop(0)[0])
            if puzzle := next(filter(None, map(judge, boards)), None):
                break
        left = [boards for _, boards in hand]
        self._held += left[:-_DISCARDS]
        self._passed_over += left[-_DISCARDS:] + stale
        return puzzle

    def _supply(self) -> Iterator[HiddenSet]:
        """The last hand, then new draws, of which some are empty, then what was passed over."""
        while self._held:
            yield self._held.popleft()
        for boards in self._draws:  # noqa: UP028 - `yield from` would close it with this generator
            yield boards
        while self._passed_over:
            yield self._passed_over.popleft()

    def _fill(
        self, hand: Hand, stale: list[HiddenSet], supply: Iterator[HiddenSet], variety: Variety
    ) -> None:
        most_stale = len(stale) + _MOST_STALE
        for turn, boards in enumerate(supply):
            check_deadlines()
            if fresh := [board for board in set(boards) if not variety.repeats(board)]:
                insort(hand, (sorted((self._dullness(one, variety), one) for one in fresh), boards))
            elif boards:
                stale.append(boards)
            if len(hand) >= self._size or (hand and turn >= _MOST_TURNS) or len(stale) > most_stale:
                return

    def _dullness(self, board: Spelling, variety: Variety) -> int:
        wear = sum(variety.wear[word] for hidden, clues in board for word in (hidden, *clues))
        return self._taste.dullness(board) + wear // 4
