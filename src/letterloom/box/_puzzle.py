"""The public puzzle, whose methods read, write and solve."""

import datetime
import os
from dataclasses import dataclass, fields
from typing import Any, Self

from letterloom._base import limits
from letterloom._base.files import StrPath, name_of, read_text, write_atomically
from letterloom.box._formats import reading
from letterloom.box._formats.export import draw, export, sheet
from letterloom.box._model.box import PuzzleData
from letterloom.box._play.hints import an_answer
from letterloom.words import WordList


@dataclass(frozen=True, kw_only=True)
class Puzzle(PuzzleData):
    """A `box` with its `solution`, `par`, `difficulty` and `title`. It serves wherever a box does.

    `extra_words`, such as names, count besides the word list. `dictionary`, if not empty, is the
    puzzle's own complete list and stands in for the built-in one.
    """

    @classmethod
    def from_file(cls, path: StrPath, *, date: datetime.date | str | None = None) -> Self:
        """Read a puzzle file, NYT's JSON or its saved page; with a `date`, a `.jsonl` archive."""
        if date is None:
            return cls._of(reading.parse_puzzle(read_text(path), name_of(path)))
        text = read_text(path, limits.LIST_BYTES)
        return cls._of(reading.from_archive(text, date, name_of(path)))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Like `from_file`, from the file's text."""
        return cls._of(reading.parse_puzzle(text, "the puzzle"))

    @classmethod
    def from_dict(cls, document: dict[str, Any]) -> Self:
        """The puzzle in a letterloom document, or in NYT's data."""
        return cls._of(reading.read_document(document, "the puzzle"))

    @classmethod
    def _of(cls, data: PuzzleData) -> Self:
        return cls(**{field.name: getattr(data, field.name) for field in fields(PuzzleData)})

    def answer(self, words: WordList | None = None) -> tuple[str, ...]:
        """Its own solution, or else the best in words that are known to be fit to print, if any."""
        return an_answer(self, words)

    def to_dict(self) -> dict[str, Any]:
        """The puzzle as a versioned document, ready for JSON."""
        return reading.to_document(self)

    def save(self, path: StrPath) -> None:
        """Write a puzzle file; or, if the name ends in .pdf, .svg or .png, a sheet or a picture."""
        write_atomically(path, export(self, os.path.splitext(path)[1][1:].lower()))

    def to_pdf(self) -> bytes:
        """A sheet to print, with the answer on a second page."""
        return sheet(self)

    def _repr_svg_(self) -> str:
        return draw(self).to_svg()


def fetch(date: datetime.date | str | None = None, *, timeout: float = 10) -> Puzzle:
    """Download NYT's puzzle of a date, by default today's. Nothing else uses the network."""
    from letterloom.box._formats.download import download_puzzle  # TLS is slow to load

    return Puzzle._of(download_puzzle(date, timeout))
