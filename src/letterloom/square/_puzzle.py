"""The public puzzle, whose methods read and write, and the functions that read several."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, read_text
from letterloom.square._formats.drawing import draw, to_pdf
from letterloom.square._formats.export import format_of, save
from letterloom.square._formats.reading import understand, with_answer
from letterloom.square._model.puzzle import PuzzleData
from letterloom.square._model.rules import Rules
from letterloom.words import WordList, parse_words
from letterloom.words._list import or_builtin


@dataclass(frozen=True, init=False)
class Puzzle(PuzzleData):
    """A board with its rules and its opening layout, row by row. Groups come easiest first.

    By default the rules are the strictest that the board keeps, and the layout is a shuffle that
    gives no group away. `extra_words`, such as names, count besides the word list. A `secret` is
    spelt by its clues' new letters. `check` tells whether it is fit to publish.
    """

    @classmethod
    def from_file(cls, path: StrPath, *, words: WordList | None = None) -> Self:
        """Read the one puzzle in a file of any format that `read_puzzles` knows."""
        return cls._only(read_puzzles(path, words=words), name_of(path))

    @classmethod
    def parse(cls, text: str, *, words: WordList | None = None) -> Self:
        """Like `from_file`, from the file's text."""
        return cls._only(parse_puzzles(text, words=words), "the text")

    @classmethod
    def from_clues(
        cls, clues: Iterable[str], rules: Rules | None = None, *, words: WordList | None = None
    ) -> Self:
        """The puzzle that bare clues make, whether they come a group a row or shuffled."""
        return cls(**vars(with_answer(parse_words(clues), rules, or_builtin(words))))

    @classmethod
    def _only(cls, puzzles: "list[Puzzle]", name: str) -> Self:
        if len(puzzles) > 1:
            cause = f"{name} holds {len(puzzles):,} puzzles"
            raise InputError(cause, "give one", "use read_puzzles or parse_puzzles")
        return cls(**vars(puzzles[0]))

    def save(self, path: StrPath) -> None:
        """Write a puzzle file, or the format that the name's ending calls for, as `save` does."""
        save(self, path, format_of(path) or "json")

    def to_pdf(self) -> bytes:
        """A sheet to print, with the answer on a second page."""
        return to_pdf(self)

    def _repr_svg_(self) -> str:
        return draw(self).to_svg()


def parse(
    text: str, rules: Rules | None = None, *, words: WordList | None = None, name: str = "the text"
) -> list[Puzzle] | tuple[str, ...]:
    """A list of puzzles if the text shows their groups, or else a tuple of bare clues."""
    found = understand(text, name, rules, or_builtin(words))
    return found if isinstance(found, tuple) else [Puzzle(**vars(one)) for one in found]


def parse_puzzles(
    text: str, rules: Rules | None = None, *, words: WordList | None = None, name: str = "the text"
) -> list[Puzzle]:
    """The puzzles in a puzzle file, Connections JSON, CSV or plain text, which errors call `name`.

    `rules` are for formats that do not state any; the default is the strictest that a board keeps.
    Hidden words that the text lacks are worked out from `words`.
    """
    found = parse(text, rules, words=words, name=name)
    return found if isinstance(found, list) else [Puzzle.from_clues(found, rules, words=words)]


def read_puzzles(
    path: StrPath, rules: Rules | None = None, *, words: WordList | None = None
) -> list[Puzzle]:
    """The puzzles in a file, as `parse_puzzles` reads them; `-` is standard input."""
    return parse_puzzles(read_text(path), rules, words=words, name=name_of(path))
