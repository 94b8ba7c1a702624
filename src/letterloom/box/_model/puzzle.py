"""A puzzle: a box with what its setter knows about it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, read_text
from letterloom._base.lazy import typing
from letterloom._base.record import Record
from letterloom._base.text import quoted
from letterloom.box._model.box import Box
from letterloom.words import WordList
from letterloom.words.internal import parse_words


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

    def __init__(
        self,
        *,
        box: Box,
        solution: Iterable[str] = (),
        par: int | None = None,
        title: str = "",
        extra_words: Iterable[str] = (),
        dictionary: Iterable[str] = (),
        **of_a_subclass: object,
    ) -> None:
        super().__init__(
            box=box,
            solution=_words(solution),
            par=par,
            title=title,
            extra_words=_words(extra_words),
            dictionary=_words(dictionary),
            **of_a_subclass,
        )

    @classmethod
    def from_file(cls, path: StrPath) -> typing.Self:
        """Read a letterloom puzzle file, NYT's JSON, or NYT's page as a browser saves it."""
        from letterloom.box._formats.reading import parse_puzzle

        return cls._of(parse_puzzle(read_text(path), name_of(path)))

    @classmethod
    def parse(cls, text: str) -> typing.Self:
        """Like `from_file`, from the file's text."""
        from letterloom.box._formats.reading import parse_puzzle

        return cls._of(parse_puzzle(text, "the puzzle"))

    @classmethod
    def from_dict(cls, document: dict[str, typing.Any]) -> typing.Self:
        """The puzzle in a letterloom document, or in NYT's data."""
        from letterloom.box._formats.reading import read_document

        return cls._of(read_document(document, "the puzzle"))

    def to_dict(self) -> dict[str, typing.Any]:
        """The puzzle as a versioned document, ready for JSON."""
        from letterloom.box._formats import puzzle_file

        return puzzle_file.write(self)

    def save(self, path: StrPath) -> None:
        """Write a puzzle file; or, if the name ends in .pdf, .svg or .png, a sheet or a picture."""
        from letterloom.box._formats.export import save

        save(self, path)

    def to_pdf(self) -> bytes:
        """A sheet to print, with the answer on a second page."""
        from letterloom.box._formats.pdf import sheet

        return sheet(self)

    @cached_property
    def _own_list(self) -> WordList | None:
        language = self.box.language
        return WordList.from_words(self.dictionary, language=language) if self.dictionary else None

    def _repr_svg_(self) -> str:
        from letterloom.box._formats.drawing import draw

        return draw(self).to_svg()


def _words(given: Iterable[str]) -> tuple[str, ...]:
    return parse_words(given) if isinstance(given, str) else tuple(given)


def as_puzzle(box: Box | Puzzle | str, language: str | None = None) -> Puzzle:
    if isinstance(box, Puzzle):
        return box
    if not isinstance(box, Box | str):
        raise InputError(f"{quoted(box)} is not a box", "give its sides, a Box or a box.Puzzle")
    return Puzzle(box=Box.parse(box, language=language) if isinstance(box, str) else box)
