"""A survey of boxes, each solved on its own."""

from collections import Counter
from collections.abc import Iterator
from copy import copy
from functools import cache
from heapq import nsmallest
from itertools import groupby
from math import comb
from string import ascii_lowercase
from typing import Self

from letterloom._base.documents import Document
from letterloom._base.errors import InputError, use, without
from letterloom._base.random import Random
from letterloom._base.text import quoted
from letterloom.box import Box, Shape, playable_words
from letterloom.box._making.colouring import sharings
from letterloom.box._solving.listing import fewest_words_and_pairs
from letterloom.survey._census import BoxCensus, Holder
from letterloom.words import WordList, normalize
from letterloom.words._letters import is_letter, letters_of
from letterloom.words._list import derived, in_edition, index_of, or_builtin

_SHARD_BOXES = 3_080  # part of the checkpoint format, and of what a seed means
_HOLDERS = 5
_CLASSIC = Shape.parse("4x3")
_RECORDS = ("most_two_word", "most_words")
LETTERS = 12
LAYOUTS = 15_400  # the ways to part 12 letters into four sides, in no order


class BoxSurvey:
    """Boxes over the list's alphabet. Give one of `sample`, `letters` and `span`.

    `sample` draws so many of a `shape` at random, with replacement. `letters` takes every classic
    layout of 12 letters, and `span` a range of the classic boxes' numbers, which are in
    alphabetical order. Blocked words count.
    """

    shards = 0  # how many parts it runs in

    def __init__(
        self,
        *,
        sample: int | None = None,
        seed: int | str = 0,
        letters: str | None = None,
        span: range | None = None,
        shape: Shape | str = _CLASSIC.name,
        words: WordList | None = None,
    ) -> None:
        if [sample, letters, span].count(None) != 2:
            raise InputError(
                "a survey takes just one choice of boxes",
                use(sample=None),
                use(letters=None),
                use(span=None),
            )
        self._words, self._shape = or_builtin(words), Shape.parse(shape)
        if self._shape != _CLASSIC and sample is None:
            raise InputError("only a sample takes a shape", use(sample=None), without("shape"))
        self._seed = None if sample is None else str(seed)
        self._alphabet = index_of(self._words).alphabet if letters is None else _twelve(letters)
        self._space = size(self._alphabet)
        if len(self._alphabet) < (spots := self._shape.spots):
            raise InputError(
                f"the list has fewer than {spots} different letters", "use a larger one"
            )
        # Each two spots beyond the classic twelve about double the time that a box takes.
        self._shard_boxes = max(20, _SHARD_BOXES >> max(0, spots - _CLASSIC.spots) // 2)
        self._span = range(self._space if sample is None else sample) if span is None else span
        if not self._span or self._span.step != 1 or self._span.start < 0:
            raise InputError(
                "there are no boxes to survey", "give a sample or a range of 1 or more"
            )
        if span is not None and span.stop > self._space:
            raise InputError(f"the range must end by {self._space:,}, the number of boxes")
        self.shards = -((self._span.start - self._span.stop) // self._shard_boxes)

    def _identity(self) -> Document:
        return {
            "survey": "boxes",
            "word list": self._words.fingerprint,
            "letters": self._alphabet,
            "sample or range": [self._span.start, self._span.stop],
            "seed": self._seed,
        } | ({} if self._shape == _CLASSIC else {"shape": self._shape.name})

    def _in_edition(self, edition: int) -> Self:
        earlier = copy(self)
        earlier._words = in_edition(self._words, edition)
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
        numbers = self._span[shard * self._shard_boxes : (shard + 1) * self._shard_boxes]
        if self._seed is not None:
            random = Random("survey", self._seed, shard)
            yield from ((self._drawn(random), self._words) for _ in numbers)
            return
        for rank, run in groupby(numbers, lambda number: number // LAYOUTS):
            letters = letters_at(self._alphabet, rank)
            # One filtering serves every layout: with a side for each letter, all its words play.
            levels = playable_words("-".join(letters), words=self._words, allow_blocked=True)
            words = derived(self._words, levels)
            yield from ((_box(letters, number % LAYOUTS), words) for number in run)

    def _drawn(self, random: Random) -> Box:
        if self._shape == _CLASSIC:  # by its number, which is what a stored seed means
            letters = letters_at(self._alphabet, random.below(self._space // LAYOUTS))
            return _box(letters, random.below(LAYOUTS))
        letters = "".join(random.shuffled(self._alphabet)[: self._shape.spots])
        return Box(letters=letters, shape=self._shape)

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
            by_words=by_words,
            most_two_word=most_two_word,
            most_words=most_words,
            shape=self._shape.name,
        )


def _box(letters: str, layout: int) -> Box:
    return Box(letters=laid_out(letters, layout), shape=_CLASSIC)


def _holders(entries: list[list[int | str]]) -> list[list[int | str]]:
    distinct = {(-int(value), board) for value, board in entries}
    return [[-value, board] for value, board in nsmallest(_HOLDERS, distinct)]


def _twelve(text: str) -> str:
    letters = sorted(filter(is_letter, letters_of(normalize(text))))
    if len(letters) != LETTERS or len(set(letters)) < len(letters):
        raise InputError(f"{quoted(text)} is not 12 different letters", "check it")
    return "".join(letters)


def size(alphabet: str) -> int:
    return comb(len(alphabet), LETTERS) * LAYOUTS


def letters_at(alphabet: str, rank: int) -> str:
    """The set of letters at this place in alphabetical order."""
    chosen = ""
    for place, letter in enumerate(alphabet):
        if len(chosen) == LETTERS:
            break
        with_letter = comb(len(alphabet) - place - 1, LETTERS - len(chosen) - 1)
        if rank < with_letter:
            chosen += letter
        else:
            rank -= with_letter
    return chosen


def laid_out(letters: str, layout: int) -> str:
    """The letters in the order of the spots."""
    return "".join([letters[place] for place in _layouts()[layout]])


@cache
def _layouts() -> list[tuple[int, ...]]:
    places = ascii_lowercase[:LETTERS]
    partings = sharings([*places], [*map(len, _CLASSIC.sides)], touching={})
    return [tuple(map(places.index, "".join(sides))) for sides in partings]
