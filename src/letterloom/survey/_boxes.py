"""A survey of classic boxes."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from heapq import nsmallest
from itertools import groupby
from typing import Self

from letterloom._base.documents import Document
from letterloom._base.errors import InputError, use
from letterloom._base.frozen import FrozenDict
from letterloom._base.random import Random
from letterloom._base.text import quoted
from letterloom.box import Box, Shape, playable_words
from letterloom.box.internal import fewest_words_and_pairs
from letterloom.survey import _space
from letterloom.survey._census import BoxCensus, Holder
from letterloom.words import WordList, normalize
from letterloom.words.internal import (
    derived,
    in_first_edition,
    index_of,
    is_letter,
    letters_of,
    or_builtin,
)

_SHARD_BOXES = 3_080  # part of the checkpoint format, and of what a seed means
_HOLDERS = 5
_CLASSIC = Shape.parse("4x3")
_RECORDS = ("most_two_word", "most_words")


class BoxSurvey:
    """Classic boxes over the list's alphabet. Give one of `sample`, `letters` and `span`.

    `sample` draws so many at random, with replacement. `letters` takes every layout of 12 letters.
    `span` is a range of box numbers, which are in alphabetical order. Blocked words count.
    """

    def __init__(
        self,
        *,
        sample: int | None = None,
        seed: int | str = 0,
        letters: str | None = None,
        span: range | None = None,
        words: WordList | None = None,
    ) -> None:
        if [sample, letters, span].count(None) != 2:
            raise InputError(
                "a survey takes just one choice of boxes",
                use(sample=None),
                use(letters=None),
                use(span=None),
            )
        self._words = or_builtin(words)
        self._seed = None if sample is None else str(seed)
        self._alphabet = index_of(self._words).alphabet if letters is None else _twelve(letters)
        self._space = _space.size(self._alphabet)
        if not self._space:
            raise InputError("the list has fewer than 12 different letters", "use a larger one")
        self._span = range(self._space if sample is None else sample) if span is None else span
        if not self._span or self._span.step != 1 or self._span.start < 0:
            raise InputError(
                "there are no boxes to survey", "give a sample or a range of 1 or more"
            )
        if span is not None and span.stop > self._space:
            raise InputError(f"the range must end by {self._space:,}, the number of boxes")

    @property
    def shards(self) -> int:
        """The number of shards."""
        return -((self._span.start - self._span.stop) // _SHARD_BOXES)

    def _identity(self) -> Document:
        return {
            "survey": "boxes",
            "word list": self._words.fingerprint,
            "letters": self._alphabet,
            "sample or range": [self._span.start, self._span.stop],
            "seed": self._seed,
        }

    def _in_first_edition(self) -> Self:
        earlier = copy(self)
        earlier._words = in_first_edition(self._words)
        return earlier

    def _run_shard(self, number: int) -> Document:
        measured = [
            (*fewest_words_and_pairs(box, words), box) for box, words in self._boxes(number)
        ]
        return {
            "by_words": dict(Counter(str(fewest) for fewest, _, _ in measured)),
            "most_two_word": _holders([[pairs, str(box)] for _, pairs, box in measured if pairs]),
            "most_words": _holders([[fewest, str(box)] for fewest, _, box in measured if fewest]),
        }

    def _boxes(self, shard: int) -> Iterator[tuple[Box, WordList]]:
        numbers = self._span[shard * _SHARD_BOXES : (shard + 1) * _SHARD_BOXES]
        if self._seed is not None:
            random, sets = Random("survey", self._seed, shard), self._space // _space.LAYOUTS
            for _ in numbers:
                letters = _space.letters_at(self._alphabet, random.below(sets))
                yield _box(letters, random.below(_space.LAYOUTS)), self._words
            return
        for rank, run in groupby(numbers, lambda number: number // _space.LAYOUTS):
            letters = _space.letters_at(self._alphabet, rank)
            # One filtering serves every layout: with a side for each letter, all its words play.
            levels = playable_words("-".join(letters), words=self._words, allow_blocked=True)
            words = derived(self._words, levels)
            yield from ((_box(letters, number % _space.LAYOUTS), words) for number in run)

    def _merge(self, total: Document, part: Document) -> Document:
        by_words: Counter[str] = Counter(total["by_words"]) + Counter(part["by_words"])
        return {"by_words": dict(by_words)} | {
            key: _holders(total[key] + part[key]) for key in _RECORDS
        }

    def _census(self, total: Document) -> BoxCensus:
        by_words = dict(sorted((int(words), boxes) for words, boxes in total["by_words"].items()))
        most_two_word, most_words = (
            tuple(Holder(board=board, value=value) for value, board in total[key])
            for key in _RECORDS
        )
        return BoxCensus(
            is_sample=self._seed is not None,
            unsolvable=by_words.pop(0, 0),
            by_words=FrozenDict(by_words),
            most_two_word=most_two_word,
            most_words=most_words,
        )


def _box(letters: str, layout: int) -> Box:
    return Box(letters=_space.laid_out(letters, layout), shape=_CLASSIC)


def _holders(entries: list[list[int | str]]) -> list[list[int | str]]:
    distinct = {(-int(value), board) for value, board in entries}
    return [[-value, board] for value, board in nsmallest(_HOLDERS, distinct)]


def _twelve(text: str) -> str:
    letters = sorted(filter(is_letter, letters_of(normalize(text))))
    if len(letters) != _space.LETTERS or len(set(letters)) < len(letters):
        raise InputError(f"{quoted(text)} is not 12 different letters", "check it")
    return "".join(letters)
