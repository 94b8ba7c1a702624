"""Finding the best boards."""

import threading
from bisect import insort
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from letterloom._base.deadline import OutOfTimeError, Progress, TimeLimit
from letterloom._base.documents import Document, as_document
from letterloom._base.errors import InputError, Remedy, higher
from letterloom._base.random import Random
from letterloom.square._kernel.search import BestBoardSearch
from letterloom.square._model.board import Board, Spelling, from_spelling
from letterloom.square._model.rules import Rules
from letterloom.square._solving.obstacles import obstacle, ways_to_widen
from letterloom.square._solving.sampling import draws
from letterloom.square._solving.solve import TIME_LIMIT
from letterloom.square._solving.steering import (
    Steering,
    Vocabulary,
    check_shard,
    run_batches,
    searchable,
)
from letterloom.words import EVERYDAY, WordList

_FIRST_PATIENCE = 20_000  # steps for one hidden set; loose rules give some billions of boards
_MORE_PATIENCE = 30
Rank = tuple[int, ...]  # uncommon clues, highest level, sum of levels, then the hidden words


@dataclass(frozen=True, kw_only=True)
class Found:
    """A unique board, how many of its clues are common, and the level of each hidden word."""

    board: Board
    common: int
    levels: tuple[int, ...]

    def to_dict(self) -> Document:
        return self.board.to_dict() | {"common": self.common, "levels": list(self.levels)}


@dataclass(frozen=True, kw_only=True)
class Findings:
    """The best boards, best first. `proven` says that none is better, or that there is none.

    `obstacle` says why the words to build around have no board, if one cause is to blame.
    If there are no boards, `remedies` might bring some.
    """

    boards: tuple[Found, ...]
    proven: bool
    obstacle: str | None = None
    remedies: tuple[Remedy, ...] = field(default=(), compare=False)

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
            remedies=parts[0].remedies if parts and not best else (),
        )

    def to_dict(self) -> Document:
        return as_document(self, "boards", "proven", "obstacle")

    @classmethod
    def from_dict(cls, document: Document) -> Self:
        """The findings that `to_dict` wrote."""
        boards = tuple(
            Found(board=Board.from_dict(one), common=one["common"], levels=tuple(one["levels"]))
            for one in document["boards"]
        )
        return cls(boards=boards, proven=document["proven"], obstacle=document["obstacle"])


def _merit(found: Found) -> tuple[object, ...]:
    words = list(zip(found.levels, found.board.hidden, strict=True))
    return -found.common, max(found.levels), sum(found.levels), words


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


def find(
    rules: Rules | None = None,
    *,
    words: WordList | None = None,
    common: WordList | int = EVERYDAY,
    top: int = 10,
    steering: Steering | None = None,
    shard: tuple[int, int] = (0, 1),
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
    deadline = TimeLimit(time_limit)
    vocabulary = Vocabulary(searchable(rules), words, steering, blocking=True)
    if refusal := obstacle(vocabulary):
        return Findings(boards=(), proven=True, obstacle=refusal.cause, remedies=refusal.remedies)
    common_words = vocabulary.common(common)
    search = _Search(vocabulary, common_words, Leaderboard(top), shard, threads, progress)

    def share_of_time(share: float) -> TimeLimit:
        return TimeLimit(time_limit and time_limit * share, within=deadline)

    proven = search.prove(_IfStuck(search.is_stuck, share_of_time(0.3), deadline))
    if not proven and not deadline.expired():
        # The orderly search is stuck in a barren corner, and random draws get out of it.
        search.sample(share_of_time(0.2), common_only=True)
        search.sample(share_of_time(0.2), common_only=False)
        proven = search.prove(deadline, in_two_passes=search.has_quick_first_pass)
    if boards := tuple(search.results()):
        return Findings(boards=boards, proven=proven)
    remedies = (*[higher("time_limit")] * (not proven), *ways_to_widen(vocabulary))
    return Findings(boards=(), proven=proven, remedies=remedies)


class _IfStuck(TimeLimit):
    """A deadline that comes early for a search that is stuck."""

    def __init__(self, is_stuck: Callable[[], bool], early: TimeLimit, late: TimeLimit) -> None:
        super().__init__(within=late)
        self._is_stuck = is_stuck
        self._early = early

    def expired(self) -> bool:
        return super().expired() or (self._early.expired() and self._is_stuck())


@dataclass
class _Search:
    _vocabulary: Vocabulary
    _common: Container[str]
    leaderboard: Leaderboard
    _shard: tuple[int, int]
    _threads: int | None
    _progress: Progress | None
    _first_pass_ended: bool = False

    def __post_init__(self) -> None:
        self._levels = [self._vocabulary.levels[word] for word in self._vocabulary.words]

    @property
    def has_quick_first_pass(self) -> bool:
        return self._first_pass_ended or self.leaderboard.is_all_common

    def is_stuck(self) -> bool:
        return self.leaderboard.cutoff is None or not self.has_quick_first_pass

    def prove(self, deadline: TimeLimit, *, in_two_passes: bool = True) -> bool:
        """Search until nothing can beat the leaderboard. False if time ran out.

        The first pass is for boards of common clues alone, which are far quicker to search.
        """
        patience = _FIRST_PATIENCE
        while True:
            self.leaderboard.best_doubt = None
            if in_two_passes and not self._rank(deadline, patience, common_only=True):
                return False
            self._first_pass_ended |= in_two_passes
            is_settled = in_two_passes and self.leaderboard.is_all_common
            if not is_settled and not self._rank(deadline, patience, least_cost=in_two_passes):
                return False
            if self.leaderboard.is_beyond_doubt:
                return True
            patience *= _MORE_PATIENCE

    def _rank(
        self, deadline: TimeLimit, patience: int, *, common_only: bool = False, least_cost: int = 0
    ) -> bool:
        rules = self._vocabulary.rules
        lexicon = self._vocabulary.lexicon(common=self._common, common_only=common_only)
        index, shards = self._shard
        roots = range(index, lexicon.candidate_count, shards)
        batches = run_batches(
            roots,
            lambda: BestBoardSearch(
                rules, lexicon, deadline, self._levels, self.leaderboard, least_cost, patience
            ),
            BestBoardSearch.search,
            deadline,
            self._threads,
            self._progress,
        )
        return sum(batches) == len(roots)

    def sample(self, deadline: TimeLimit, *, common_only: bool) -> None:
        vocabulary = self._vocabulary
        if self.leaderboard.is_all_common or (common_only and self._first_pass_ended):
            return
        places = {word: place for place, word in enumerate(vocabulary.words)}
        lexicon = vocabulary.lexicon(common=self._common, common_only=common_only)
        with suppress(OutOfTimeError):
            for spellings in draws(vocabulary.rules, lexicon, Random(*self._shard), deadline):
                for spelling in spellings:
                    cost = sum(clue not in self._common for _, own in spelling for clue in own)
                    hidden = sorted(places[word] for word, _ in spelling)
                    levels = [self._levels[place] for place in hidden]
                    self.leaderboard.offer((cost, max(levels), sum(levels), *hidden), spelling)

    def results(self) -> Iterator[Found]:
        levels = self._vocabulary.levels
        for rank, spelling in self.leaderboard.standings():
            board = from_spelling(sorted(spelling, key=lambda group: (levels[group[0]], group[0])))
            own_levels = tuple(levels[word] for word in board.hidden)
            yield Found(board=board, common=len(board.clues) - rank[0], levels=own_levels)
