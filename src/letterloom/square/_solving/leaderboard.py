"""The best boards of a search so far, shared by its threads."""

import threading
from bisect import insort

from letterloom.square._model.board import Spelling

Rank = tuple[int, ...]  # uncommon clues, highest level, sum of levels, then the hidden words


class Leaderboard:
    """Holds one board for each hidden set. Once it is full, `cutoff` is the rank to beat."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._lock = threading.Lock()
        self._ranks: list[Rank] = []
        self._by_hidden_set: dict[Rank, tuple[Rank, Spelling]] = {}
        self.cutoff: Rank | None = None
        self.best_doubt: Rank | None = None

    def offer(self, rank: Rank, spelling: Spelling) -> None:
        with self._lock:
            if held := self._by_hidden_set.get(rank[1:]):
                if held[0] <= rank:
                    return
                self._ranks.remove(held[0])
            self._by_hidden_set[rank[1:]] = rank, spelling
            insort(self._ranks, rank)
            if len(self._ranks) > self._places:
                del self._by_hidden_set[self._ranks.pop()[1:]]
            if len(self._ranks) == self._places:
                self.cutoff = self._ranks[-1]

    def doubt(self, rank: Rank) -> None:
        """Note a hidden set that was given up on, and the best that it might have done."""
        with self._lock:
            self.best_doubt = min(rank, self.best_doubt or rank)

    @property
    def is_beyond_doubt(self) -> bool:
        return not self.best_doubt or bool(self.cutoff and self.cutoff <= self.best_doubt)

    @property
    def is_all_common(self) -> bool:
        """Whether it is full of boards that have only common clues."""
        return self.cutoff is not None and self.cutoff[0] == 0

    def standings(self) -> list[tuple[Rank, Spelling]]:
        return [self._by_hidden_set[rank[1:]] for rank in self._ranks]
