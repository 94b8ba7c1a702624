"""What a survey found, as values, JSON, CSV and a plot."""

import csv
import io
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from letterloom._base.documents import Document, FieldsAsJson, as_document, header
from letterloom._base.picture import Picture
from letterloom._base.picture.shapes import FAINT, Line, Rectangle, Shape, Text
from letterloom._base.text import counted, percent
from letterloom.square import Count, Findings, Rules

_VERSION = 1
_Z_95 = 1.959964
_WIDTH, _LEFT, _LONGEST, _TOP, _ROW = 640, 130, 370, 90, 28
_SHARE_COLUMNS = ("boxes", "share", "low", "high")
_COLOUR = "#5b9bc8"


@dataclass(frozen=True, kw_only=True)
class Holder(FieldsAsJson):
    """A box that holds a record."""

    board: str
    value: int


@dataclass(frozen=True, kw_only=True)
class Share:
    """The boxes whose shortest solution has so many `words`, or `letters` if that is `best`.

    That number is None for no solution. `low` and `high` are Wilson's 95% interval for a sample,
    and otherwise equal the share.
    """

    words: int | None = None
    boxes: int
    share: float
    low: float
    high: float
    letters: int | None = None
    best: str = "words"

    @property
    def label(self) -> str:
        length = self.words or self.letters
        return counted(length, self.best.removesuffix("s")) if length else "no solution"

    def to_dict(self) -> Document:
        return as_document(self, self.best, *_SHARE_COLUMNS)


@dataclass(frozen=True, kw_only=True)
class BoxCensus:
    """How many boxes need each number of words, and the record holders, best first.

    If `best` is "letters", it has the same for letters, and the `shares` are of those.
    """

    is_sample: bool
    by_words: dict[int, int] = field(hash=False)
    unsolvable: int
    most_two_word: tuple[Holder, ...]
    most_words: tuple[Holder, ...]
    shape: str = "4x3"
    best: str = "words"
    by_letters: dict[int, int] = field(default_factory=dict, hash=False)
    most_letters: tuple[Holder, ...] = ()

    @property
    def boxes(self) -> int:
        """The number of boxes surveyed."""
        return sum(self.by_words.values()) + self.unsolvable

    @property
    def shares(self) -> list[Share]:
        """One for each length up to the most needed, and one for no solution."""
        counts = self.by_letters if self.best == "letters" else self.by_words
        least = min(self.by_letters, default=1)
        solved = [self._share(n, counts.get(n, 0)) for n in range(least, max([0, *counts]) + 1)]
        return [*solved, self._share(None, self.unsolvable)]

    def _share(self, length: int | None, boxes: int) -> Share:
        share, weight = boxes / self.boxes, _Z_95**2 / self.boxes if self.is_sample else 0
        middle = share + weight / 2
        reach = math.sqrt(weight * (share * (1 - share) + weight / 4))
        low, high = max(0, (middle - reach) / (1 + weight)), min(1, (middle + reach) / (1 + weight))
        measured: Document = {"best": self.best, self.best: length}
        return Share(boxes=boxes, share=share, low=low, high=high, **measured)

    def to_dict(self) -> Document:
        """A versioned document, ready for JSON."""
        names = ["shape", "boxes", "is_sample", "shares", "most_two_word", "most_words"]
        names += ["most_letters"] * (self.best == "letters")
        return header("box-census", _VERSION) | as_document(self, *names)

    def to_csv(self) -> str:
        """The shares, one a row."""
        rows = (
            [s.words or s.letters or "none", s.boxes, s.share, s.low, s.high] for s in self.shares
        )
        return as_csv([[self.best, *_SHARE_COLUMNS], *rows])

    def plot(self) -> Picture:
        """The shares as a bar chart."""
        bars = [Bar(s.label, s.share, percent(s.share), (s.low, s.high)) for s in self.shares]
        amount = counted(self.boxes, "box", "boxes")
        note = f"A sample of {amount}, with 95% intervals" if self.is_sample else f"All of {amount}"
        return bar_chart(f"The fewest {self.best} that solve a {self.shape} box", note, bars)


@dataclass(frozen=True, kw_only=True)
class SquareCensus:
    """The exact counts under some rules, and the best boards."""

    rules: Rules
    count: Count
    best: Findings

    def _counts(self) -> dict[str, int]:
        return {name: getattr(self.count, name) for name in ("hidden_sets", "boards", "unique")}

    def to_dict(self) -> Document:
        """A versioned document, ready for JSON."""
        rest = {"rules": self.rules.to_dict(), **self._counts(), "best": self.best.to_dict()}
        return header("square-census", _VERSION) | rest

    def to_csv(self) -> str:
        """The counts, then the best boards with their numbers of common clues."""
        counts = ([name, value, "", ""] for name, value in self._counts().items())
        boards = (
            ["common_clues", one.common, " ".join(one.board.hidden), " ".join(one.board.clues)]
            for one in self.best.boards
        )
        return as_csv([["measure", "value", "hidden", "clues"], *counts, *boards])

    def plot(self) -> Picture:
        """The counts as a bar chart."""
        bars = [Bar(name.replace("_", " "), n, f"{n:,}") for name, n in self._counts().items()]
        return bar_chart("Levenshtein squares", self.rules.name, bars)


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """No cell can be a formula: each is a number that is not negative, or starts with a letter."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    caption: str
    interval: tuple[float, float] = (0, 0)


def bar_chart(title: str, note: str, bars: Sequence[Bar]) -> Picture:
    scale = _LONGEST / (max(max(bar.value, bar.interval[1]) for bar in bars) or 1)
    bottom = _TOP + _ROW * len(bars)
    shapes: list[Shape] = [
        Text(title, (24, 28), size=19, bold=True, anchor="start"),
        Text(note, (24, 54), size=13, fill=FAINT, anchor="start"),
        Line(((_LEFT, _TOP - 14), (_LEFT, bottom - 14)), stroke=FAINT, width=1),
    ]
    for row, bar in enumerate(bars):
        y, length = _TOP + _ROW * row, bar.value * scale
        low, high = (_LEFT + end * scale for end in bar.interval)
        shapes += [
            Text(bar.label, (_LEFT - 10, y), size=14, anchor="end"),
            Rectangle((_LEFT, y - 9), (length, 18), fill=_COLOUR),
            Text(bar.caption, (max(_LEFT + length, high) + 8, y), size=13, anchor="start"),
        ]
        if high > low:
            shapes.append(Line(((low, y), (high, y))))
    return Picture(_WIDTH, bottom + 6, shapes, title)
