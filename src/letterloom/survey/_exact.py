"""Every box over an alphabet, settled exactly as far as one and two words go."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import combinations
from math import comb

from letterloom._base.documents import Document, header
from letterloom._base.errors import InputError, another, use
from letterloom._base.picture import Picture
from letterloom._base.text import counted, percent
from letterloom.box import Shape
from letterloom.box._model.shape import number_of_layouts
from letterloom.box._solving.layouts import census_of_layouts, check_layouts_fit
from letterloom.survey._census import Bar, as_csv, bar_chart
from letterloom.survey._workers import OnWordList
from letterloom.words import WordList, normalize
from letterloom.words._letters import is_letter, letters_of
from letterloom.words._list import index_of, or_builtin

_VERSION = 1
_HOLDERS = 100
_MOST_LETTERS = 40  # which make billions of sets
_SUMS = ("in_one", "in_two", "unique")
# A shard has at most so many of each. They are part of the checkpoint format.
_SHARD_SETS, _SHARD_BOXES = 50_000, 800_000_000


@dataclass(frozen=True, kw_only=True)
class ExactCensus:
    """Of all the `boxes`, those solved `in_one` word, and `in_two` or one.

    `unique` counts those with exactly one such solution. `holders` are the first 100 in the
    alphabet of those with the `most_solutions` of two words.
    """

    shape: str
    alphabet: str
    boxes: int
    in_one: int
    in_two: int
    unique: int
    most_solutions: int
    holders: tuple[str, ...]

    def to_dict(self) -> Document:
        """A versioned document, ready for JSON."""
        return header("exact-census", _VERSION) | asdict(self) | {"holders": list(self.holders)}

    def to_csv(self) -> str:
        """The figures and then the holders, one a row."""
        figures = ([name, getattr(self, name)] for name in ("boxes", *_SUMS, "most_solutions"))
        return as_csv([["measure", "value"], *figures, *(["holder", one] for one in self.holders)])

    def plot(self) -> Picture:
        """The shares as a bar chart."""
        counts = {"1 word": self.in_one, "1 or 2 words": self.in_two, "just one way": self.unique}
        bars = [Bar(label, n, percent(n / self.boxes)) for label, n in counts.items()]
        note = f"All of {counted(self.boxes, 'box', 'boxes')} of the shape {self.shape}"
        return bar_chart("Boxes with a short solution", note, bars)


class ExactSurvey(OnWordList):
    """Every layout of every set of different letters from an `alphabet`, by default the list's.

    Blocked words count.
    """

    shards = 0  # how many parts it runs in

    def __init__(
        self,
        *,
        alphabet: str | None = None,
        shape: Shape | str = "4x3",
        words: WordList | None = None,
    ) -> None:
        self._words, self._shape = or_builtin(words), Shape.parse(shape)
        given = index_of(self._words).alphabet
        if alphabet is not None:
            given = normalize(alphabet, language=self._words.language)
        self._alphabet = "".join(sorted(set(filter(is_letter, letters_of(given)))))
        _check_alphabet(self._alphabet, self._shape)
        check_layouts_fit(self._shape)
        sets = comb(len(self._alphabet), self._shape.spots)
        self._boxes = sets * number_of_layouts(self._shape)
        needed = 1 + max(sets // _SHARD_SETS, self._boxes // _SHARD_BOXES)
        self.shards = min(needed, sets)

    def _identity(self) -> Document:
        return {
            "survey": "exact boxes",
            "word list": self._words.fingerprint,
            "letters": self._alphabet,
            "shape": self._shape.name,
        }

    def _run_shard(self, number: int) -> Document:
        sets = every_nth_set(self._alphabet, self._shape.spots, number, self.shards)
        figures = census_of_layouts(sets, self._shape, self._words, _HOLDERS)
        return dict(zip((*_SUMS, "most_solutions", "holders"), figures, strict=True))

    def _merge(self, total: Document, part: Document) -> Document:
        most = max(total["most_solutions"], part["most_solutions"])
        best = (one["holders"] for one in (total, part) if one["most_solutions"] == most)
        holders = sorted(board for boards in best for board in boards)[:_HOLDERS]
        sums = {key: total[key] + part[key] for key in _SUMS}
        return sums | {"most_solutions": most, "holders": holders}

    def _census(self, total: Document) -> ExactCensus:
        figures: Document = total | {"holders": tuple(total["holders"])}
        return ExactCensus(
            shape=self._shape.name, alphabet=self._alphabet, boxes=self._boxes, **figures
        )


def every_nth_set(alphabet: str, size: int, first: int, step: int) -> Iterator[str]:
    """A slice of all sets of so many letters. Slices cost alike, as each has sets of every kind.

    A set is a head from one half of the alphabet and a tail from the other, so the sets between
    those of the slice are never made.
    """
    half = len(alphabet) // 2
    for in_head in range(size + 1):
        tails = list(map("".join, combinations(alphabet[half:], size - in_head)))
        for head in map("".join, combinations(alphabet[:half], in_head)):
            yield from map(head.__add__, tails[first::step])
            first = (first - len(tails)) % step


def _check_alphabet(alphabet: str, shape: Shape) -> None:
    size = f"the alphabet has {counted(len(alphabet), 'different letter')}"
    if len(alphabet) < shape.spots:
        raise InputError(
            f"{size}, and {shape} needs {shape.spots}", another("alphabet"), another("shape")
        )
    if len(alphabet) > _MOST_LETTERS:
        raise InputError(
            f"{size}, and the limit is {_MOST_LETTERS}", use("with fewer", alphabet=None)
        )
