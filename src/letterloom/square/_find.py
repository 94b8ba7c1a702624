"""Finding the best boards."""

import threading
from bisect import insort
from collections.abc import Container, Iterable
from dataclasses import dataclass
from typing import Any, Self

from letterloom._deadline import Deadline
from letterloom._errors import InputError
from letterloom.square._board import Board, Spelling, from_spelling
from letterloom.square._kernel import Lexicon, Ranker
from letterloom.square._obstacles import obstacle
from letterloom.square._rules import Rules, or_perfect
from letterloom.square._steering import Steering, Vocabulary
from letterloom.square._work import WHOLE, Progress, Shard, check_shard, run_batches
from letterloom.words import EVERYDAY, WordList
from letterloom.words._list import or_builtin

Rank = tuple[int, ...]  # uncommon clues, highest level, sum of levels, then the hidden words

TIME_LIMIT = 10.0
_FIRST_PATIENCE = 20_000  # steps for one hidden set; loose rules give some billions of boards
_MORE_PATIENCE = 30


@dataclass(frozen=True, kw_only=True)
class Found:
    """A unique board, how many of its clues are common, and the level of each hidden word."""

    board: Board
    common: int
    levels: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Findings:
    """The best boards, best first. `proven` says that none is better, or that there is none.

    `obstacle` says why the words to build around have no board, if one cause is to blame.
    """

    boards: tuple[Found, ...]
    proven: bool
    obstacle: str | None = None

    @classmethod
    def merge(cls, shards: Iterable[Self], *, top: int = 10) -> Self:
        """The findings of a whole search, from those of all its shards."""
        parts = list(shards)
        best: dict[tuple[str, ...], Found] = {}
        for found in sorted((found for part in parts for found in part.boards), key=_merit):
            best.setdefault(found.board.hidden, found)
        return cls(
            boards=tuple(best.values())[:top],
            proven=all(part.proven for part in parts),
            obstacle=parts[0].obstacle if parts else None,
        )

    def to_dict(self) -> dict[str, Any]:
        boards = [
            found.board.to_dict() | {"common": found.common, "levels": list(found.levels)}
            for found in self.boards
        ]
        return {"boards": boards, "proven": self.proven, "obstacle": self.obstacle}

    @classmethod
    def from_dict(cls, document: dict[str, Any]) -> Self:
        """The findings that `to_dict` wrote."""
        boards = tuple(
            Found(board=Board.from_dict(one), common=one["common"], levels=tuple(one["levels"]))
            for one in document["boards"]
        )
        return cls(boards=boards, proven=document["proven"], obstacle=document["obstacle"])


def _merit(found: Found) -> tuple[object, ...]:
    words = list(zip(found.levels, found.board.hidden, strict=True))
    return -found.common, max(found.levels), sum(found.levels), words


def find(
    rules: Rules | None = None,
    *,
    words: WordList | None = None,
    common: WordList | int = EVERYDAY,
    top: int = 10,
    steering: Steering | None = None,
    shard: Shard = WHOLE,
    threads: int | None = None,
    time_limit: float | None = TIME_LIMIT,
    progress: Progress | None = None,
) -> Findings:
    """The `top` unique boards, one for each hidden set.

    Best is most common clues, then the most familiar hidden words. `common` is a list of common
    words, or the level up to which words are common. `shard=(index, total)` searches one of
    `total` parts, which `Findings.merge` combines exactly.
    """
    check_shard(shard)
    if top < 1:
        raise InputError(f"top is a number of boards, 1 or more, not {top}")
    podium = _Podium(top)
    deadline = _Deadline(time_limit, podium)
    vocabulary = Vocabulary(or_perfect(rules), words, steering, blocking=True)
    if cause := obstacle(vocabulary):
        return Findings(boards=(), proven=True, obstacle=cause)
    common_words: Container[str]
    if isinstance(common, int):
        common_words = {word for word, level in vocabulary.levels.items() if level <= common}
    else:
        common_words = or_builtin(common).of_length(vocabulary.rules.size)
    levels = [vocabulary.levels[word] for word in vocabulary.words]

    def search(lexicon: Lexicon, least_cost: int, patience: int) -> bool:
        """Offer the podium every board that beats its cutoff. False if time ran out."""
        roots = range(shard[0], lexicon.candidate_count, shard[1])
        batches = run_batches(
            roots,
            lambda: Ranker(
                vocabulary.rules, lexicon, deadline, levels, podium, least_cost, patience
            ),
            lambda ranker, batch: ranker.search(batch),
            deadline,
            threads,
            progress,
        )
        return sum(batches) == len(roots)

    patience = _FIRST_PATIENCE
    while True:
        # Boards of common clues alone come first, as those are by far the quickest to search.
        podium.best_doubt, deadline.is_hasty = None, True
        finished = search(vocabulary.lexicon(common=common_words, common_only=True), 0, patience)
        deadline.is_hasty = False
        if not finished or podium.cutoff is None or podium.cutoff[0] > 0:
            finished = search(vocabulary.lexicon(common=common_words), int(finished), patience)
        if not finished or podium.is_beyond_doubt():
            return Findings(boards=podium.boards(vocabulary), proven=finished)
        patience *= _MORE_PATIENCE


class _Podium:
    """The best boards so far, shared by all threads."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._lock = threading.Lock()
        self._ranks: list[Rank] = []
        self._boards: dict[Rank, tuple[Rank, Spelling]] = {}  # by hidden set
        self.cutoff: Rank | None = None
        self.best_doubt: Rank | None = None

    def offer(self, rank: Rank, spelling: Spelling) -> None:
        with self._lock:
            if held := self._boards.get(rank[1:]):
                if held[0] <= rank:
                    return
                self._ranks.remove(held[0])
            self._boards[rank[1:]] = rank, spelling
            insort(self._ranks, rank)
            if len(self._ranks) > self._places:
                del self._boards[self._ranks.pop()[1:]]
            if len(self._ranks) == self._places:
                self.cutoff = self._ranks[-1]

    def doubt(self, rank: Rank) -> None:
        """Note a hidden set that was given up on, and the best that it might have done."""
        with self._lock:
            self.best_doubt = min(rank, self.best_doubt or rank)

    def is_beyond_doubt(self) -> bool:
        return not self.best_doubt or bool(self.cutoff and self.cutoff <= self.best_doubt)

    def boards(self, vocabulary: Vocabulary) -> tuple[Found, ...]:
        def found(rank: Rank) -> Found:
            spelling = self._boards[rank[1:]][1]
            board = from_spelling(sorted(spelling, key=lambda g: (vocabulary.levels[g[0]], g[0])))
            levels = tuple(vocabulary.levels[word] for word in board.hidden)
            return Found(board=board, common=len(board.clues) - rank[0], levels=levels)

        return tuple(map(found, self._ranks))


class _Deadline(Deadline):
    """While `is_hasty`, a search that has not filled the podium gets only half of the time."""

    def __init__(self, seconds: float | None, podium: _Podium) -> None:
        super().__init__(seconds)
        self._halfway = Deadline(seconds and seconds / 2)
        self._podium = podium
        self.is_hasty = False

    def expired(self) -> bool:
        gives_way = self.is_hasty and self._podium.cutoff is None and self._halfway.expired()
        return gives_way or super().expired()
