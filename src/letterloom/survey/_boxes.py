"""A survey of boxes, each solved on its own."""

from bisect import bisect_right
from collections import Counter
from functools import cache
from heapq import nlargest, nsmallest
from itertools import accumulate, product
from math import comb

from letterloom._base.documents import Document
from letterloom._base.errors import InputError, use, without
from letterloom._base.random import Random
from letterloom._base.text import quoted
from letterloom.box import Box, Shape
from letterloom.box._making.colouring import sharings
from letterloom.box._model.shape import check_solvable
from letterloom.box._solving.batches import measure_all
from letterloom.survey._census import BoxCensus, Holder
from letterloom.survey._workers import OnWordList
from letterloom.words import WordList, normalize
from letterloom.words._letters import is_letter, letters_of
from letterloom.words._list import index_of, or_builtin

_SHARD_BOXES = 3_080  # part of the checkpoint format, and of what a seed means
_HOLDERS = 5
_CLASSIC = Shape.parse("4x3")
_LETTERS_AT_ONCE = 13
LETTERS = 12
LAYOUTS = 15_400  # the ways to part 12 letters into four sides, in no order


class BoxSurvey(OnWordList):
    """Boxes over the list's alphabet. Give one of `sample`, `letters` and `span`.

    `sample` draws so many of a `shape` at random, with replacement. `letters` takes every classic
    layout of 12 letters, and `span` a range of the classic boxes' numbers, which are in
    alphabetical order. With `best` as "letters", the shares are by fewest letters.
    Blocked words count.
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
        best: str = "words",
    ) -> None:
        if [sample, letters, span].count(None) != 2:
            raise InputError(
                "a survey takes just one choice of boxes",
                use(sample=None),
                use(letters=None),
                use(span=None),
            )
        self._words, self._shape = or_builtin(words), check_solvable(shape)
        if self._shape != _CLASSIC and sample is None:
            raise InputError("only a sample takes a shape", use(sample=None), without("shape"))
        self._seed = None if sample is None else str(seed)
        self._alphabet = index_of(self._words).alphabet if letters is None else _twelve(letters)
        self._space = size(self._alphabet)
        self._best, spots = checked_measure(best), self._shape.spots
        check_alphabet(self._alphabet, self._shape)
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
        identity: Document = {
            "survey": "boxes",
            "word list": self._words.fingerprint,
            "letters": self._alphabet,
            "sample or range": [self._span.start, self._span.stop],
            "seed": self._seed,
        }
        identity |= {} if self._shape == _CLASSIC else {"shape": self._shape.name}
        return identity | ({} if self._best == "words" else {"measure": self._best})

    def _run_shard(self, number: int) -> Document:
        boxes = self._boxes(number)
        part: Document = {}
        for measure in dict.fromkeys(["words", self._best]):
            fewest = measure_all(boxes, self._shape, self._words, measure)
            part[f"by_{measure}"] = {str(value): count for value, count in Counter(fewest).items()}
            part[f"most_{measure}"] = self._records(boxes, fewest)
            if measure == "words":
                short = [box for box, words in zip(boxes, fewest, strict=True) if words in (1, 2)]
                pairs = measure_all(short, self._shape, self._words, "pairs")
                part["most_two_word"] = self._records(short, pairs)
        return part

    def _boxes(self, shard: int) -> list[str]:
        """The letters of each, in the order of the spots."""
        numbers = self._span[shard * self._shard_boxes : (shard + 1) * self._shard_boxes]
        random, sets = Random("survey", self._seed or "", shard), self._space // LAYOUTS
        if self._shape != _CLASSIC:
            return at_random(self._alphabet, self._shape, len(numbers), random)
        # A classic box is drawn by its number, which is what a stored seed means.
        drawn = ((random.below(sets), random.below(LAYOUTS)) for _ in numbers)
        places = (divmod(one, LAYOUTS) for one in numbers) if self._seed is None else drawn
        return [laid_out(letters_at(self._alphabet, rank), layout) for rank, layout in places]

    def _records(self, boxes: list[str], values: list[int]) -> list[list[int | str]]:
        value_of = dict(zip(boxes, values, strict=True))
        least = max(1, min(nlargest(_HOLDERS, value_of.values()), default=0))
        rivals = ((value, box) for box, value in value_of.items() if value >= least)
        return _holders([[n, str(Box(letters=box, shape=self._shape))] for n, box in rivals])

    def _merge(self, total: Document, part: Document) -> Document:
        return {
            key: dict(Counter(total[key]) + Counter(part[key]))
            if key.startswith("by_")
            else _holders(total[key] + part[key])
            for key in part
        }

    def _census(self, total: Document) -> BoxCensus:
        def counts(key: str) -> dict[int, int]:
            return dict(
                sorted((int(n), boxes) for n, boxes in total.get(key, {}).items() if int(n))
            )

        def holders(key: str) -> tuple[Holder, ...]:
            return tuple(Holder(board=board, value=value) for value, board in total.get(key, ()))

        return BoxCensus(
            is_sample=self._seed is not None,
            unsolvable=total["by_words"].get("0", 0),
            by_words=counts("by_words"),
            most_two_word=holders("most_two_word"),
            most_words=holders("most_words"),
            shape=self._shape.name,
            best=self._best,
            by_letters=counts("by_letters"),
            most_letters=holders("most_letters"),
        )


def at_random(alphabet: str, shape: Shape, count: int, random: Random) -> list[str]:
    """The letters of so many boxes."""
    return ["".join(random.shuffled(alphabet)[: shape.spots]) for _ in range(count)]


def checked_measure(best: str) -> str:
    if best not in ("words", "letters"):
        raise InputError(f"best is words or letters, not {quoted(best)}")
    return best


def check_alphabet(alphabet: str, shape: Shape) -> None:
    if len(alphabet) < shape.spots:
        raise InputError(
            f"the list has fewer than {shape.spots} different letters", "use a larger one"
        )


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
    while len(chosen) < LETTERS:
        ranks, beginnings, alphabet = _beginnings(alphabet, LETTERS - len(chosen))
        place = bisect_right(ranks, rank) - 1
        chosen, rank = chosen + beginnings[place], rank - ranks[place]
    return chosen


@cache
def _beginnings(alphabet: str, size: int) -> tuple[list[int], list[str], str]:
    """The first rank of each choice among the first few letters, those choices, and the rest."""
    first, rest = alphabet[:_LETTERS_AT_ONCE], alphabet[_LETTERS_AT_ONCE:]
    choices = map("".join, product(*((letter, "") for letter in first)))
    beginnings = [one for one in choices if 0 <= size - len(one) <= len(rest)]
    sets = (comb(len(rest), size - len(one)) for one in beginnings)
    return list(accumulate(sets, initial=0)), beginnings, rest


def laid_out(letters: str, layout: int) -> str:
    """The letters in the order of the spots."""
    return _layouts()[layout].translate(letters)


@cache
def _layouts() -> list[str]:
    """Each has, for each spot, the character whose code is the place of its letter."""
    partings = sharings([*map(chr, range(LETTERS))], [*map(len, _CLASSIC.sides)], touching={})
    return ["".join(sides) for sides in partings]
