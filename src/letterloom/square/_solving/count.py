"""Counting boards."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import gcd
from typing import Self

from letterloom._base.deadline import Progress, TimeLimit
from letterloom._base.documents import Document, as_document
from letterloom.square._kernel.search import BoardCounter, PatternCounter
from letterloom.square._model.rules import Rules
from letterloom.square._solving.steering import (
    Steering,
    Vocabulary,
    check_shard,
    run_batches,
    searchable,
)
from letterloom.words import WordList

_PIECES = 64  # with loose rules or a huge list, the sets under one first word can take minutes
_MANY_ROOTS = 6000
_UNITS_PER_SHARD = 8


@dataclass(frozen=True, kw_only=True)
class Count:
    """How many hidden sets have a board, how many boards there are, and how many are unique.

    `searched` is the share of the search that was finished, from 0 to 1. If `count` was given
    common words, `by_common` has the boards with 0, 1, 2... common clues.
    """

    hidden_sets: int
    boards: int
    unique: int
    searched: float = 1.0
    by_common: tuple[int, ...] = field(default=(), repr=False)

    @property
    def complete(self) -> bool:
        """Whether the numbers are exact. Otherwise they are what was found in the time."""
        return self.searched == 1

    @property
    def estimate(self) -> int | None:
        """Roughly how many boards there are in all. From under 1% of a search, it runs low."""
        if self.complete:
            return self.boards
        return int(float(f"{self.boards / self.searched:.1e}")) if self.searched else None

    def to_dict(self) -> Document:
        return as_document(self) | as_document(self, "complete", "estimate")

    @classmethod
    def merge(cls, shards: Iterable[Self]) -> Self:
        """The count of a whole search, from those of all its shards."""
        counts = list(shards)
        return cls(
            hidden_sets=sum(part.hidden_sets for part in counts),
            boards=sum(part.boards for part in counts),
            unique=sum(part.unique for part in counts),
            searched=sum(part.searched for part in counts) / max(1, len(counts)),
            by_common=_sums(part.by_common for part in counts),
        )


def count(
    rules: Rules | None = None,
    *,
    words: WordList | None = None,
    common: WordList | int | None = None,
    steering: Steering | None = None,
    shard: tuple[int, int] = (0, 1),
    threads: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Count:
    """Count every board of a word list. Blocked words are counted too.

    With `common`, a list of words or a level, boards are also counted by their common clues.
    `shard=(index, total)` counts one of `total` parts, which `Count.merge` adds up exactly.
    """
    deadline = TimeLimit(time_limit)
    check_shard(shard)
    rules = searchable(rules)
    vocabulary = Vocabulary(rules, words, steering, blocking=False)
    common_words = () if common is None else vocabulary.common(common)
    lexicon = vocabulary.lexicon(common=common_words, least_flexible_first=True)
    has_patterns = rules.is_perfect or rules == Rules(shared_letters=True)
    kind = PatternCounter if has_patterns and not vocabulary.steering.require else BoardCounter

    index, shards = shard
    roots = lexicon.candidate_count
    is_quick = rules.is_perfect and roots < _MANY_ROOTS
    pieces = max(1 if is_quick else _PIECES, _UNITS_PER_SHARD * shards // (roots + 1))
    units, stride = range(index, roots * pieces, shards), _scattering_stride(roots * pieces)
    batches = run_batches(
        units,
        lambda: kind(rules, lexicon, deadline),
        lambda counter, batch: counter.count(batch, pieces, stride, common is not None),
        deadline,
        threads,
        progress,
    )
    bins = 0 if common is None else rules.size**2 + 1
    hidden_sets, boards, unique, *by_common, done = _sums([(0,) * (4 + bins), *batches])
    return Count(
        hidden_sets=hidden_sets,
        boards=boards,
        unique=unique,
        searched=done / len(units) if units else 1.0,
        by_common=tuple(by_common),
    )


def _sums(rows: Iterable[tuple[int, ...]]) -> tuple[int, ...]:
    return tuple(map(sum, zip(*rows, strict=False)))


def _scattering_stride(total: int) -> int:
    """A step that visits every unit once and spreads evenly, so any first part is a fair sample."""
    golden_section = total * 618_034 // 1_000_000
    return next((step for step in range(golden_section, total) if gcd(step, total) == 1), 0) or 1
