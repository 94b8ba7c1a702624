"""A puzzle: a box with what its setter knows about it."""

from __future__ import annotations

from functools import cached_property

from letterloom._base.files import StrPath, name_of, read_text, write_atomically
from letterloom._base.record import Record
from letterloom.box._model.box import Box
from letterloom.words import WordList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Puzzle(Record):
    """Every function that takes a box takes a puzzle too, and then honours its words.

    `extra_words`, such as names, count besides the word list. `dictionary`, if not empty, is the
    puzzle's own complete list and stands in for the built-in one.
    """

    box: Box
    solution: tuple[str, ...] = ()
    par: int | None = None
    title: str = ""
    extra_words: tuple[str, ...] = ()
    dictionary: tuple[str, ...] = ()

    @staticmethod
    def from_file(path: StrPath) -> Puzzle:
        """Read a letterloom puzzle file, NYT's JSON, or NYT's page as a browser saves it."""
        from letterloom.box._formats.puzzle_file import parse_puzzle

        return parse_puzzle(read_text(path), name_of(path))

    @staticmethod
    def parse(text: str) -> Puzzle:
        """Like `from_file`, from the file's text."""
        from letterloom.box._formats.puzzle_file import parse_puzzle

        return parse_puzzle(text, "the puzzle")

    @staticmethod
    def from_dict(document: dict[str, Any]) -> Puzzle:
        """The puzzle in a letterloom document, or in NYT's data."""
        from letterloom.box._formats.puzzle_file import read_document

        return read_document(document, "the puzzle")

    def to_dict(self) -> dict[str, Any]:
        """The puzzle as a versioned document, ready for JSON."""
        from letterloom.box._formats.puzzle_file import write_document

        return write_document(self)

    def save(self, path: StrPath) -> None:
        """Write a puzzle file, unless the puzzle is unsound and could not be read back."""
        from letterloom._base.documents import to_json

        write_atomically(path, to_json(self.from_dict(self.to_dict()).to_dict()))

    def to_pdf(self) -> bytes:
        """A sheet to print, with the answer on a second page."""
        from letterloom.box._formats.pdf import sheet

        return sheet(self)

    @cached_property
    def _own_list(self) -> WordList | None:
        return WordList.from_words(self.dictionary) if self.dictionary else None

    def _repr_svg_(self) -> str:
        return self.box._repr_svg_()


def as_puzzle(box: Box | Puzzle | str) -> Puzzle:
    if isinstance(box, Puzzle):
        return box
    return Puzzle(box=box if isinstance(box, Box) else Box.parse(box))
