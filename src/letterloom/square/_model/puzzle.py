"""What a puzzle holds. The public `Puzzle` adds the methods that need other rooms."""

import dataclasses
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial, reduce
from operator import or_
from typing import Self

from letterloom._base.documents import Document, as_document, check_header, field, header, texts
from letterloom._base.errors import InputError
from letterloom._base.limits import check_message, check_title
from letterloom._base.random import Random
from letterloom._base.text import listed, quoted
from letterloom.square._model.board import Board, size_of, strictest_rules
from letterloom.square._model.rules import Rules, or_perfect
from letterloom.square._model.secret import Secret, check_secret
from letterloom.words import WordList, parse_language, parse_words
from letterloom.words._list import derived, or_builtin
from letterloom.words._origin import Origin

KIND, VERSION = "square", 1
COLOURS = ("yellow", "green", "blue", "purple", "orange", "pink")
"""The colour of each group of a puzzle, easiest first."""


class Difficulty(StrEnum):
    """How hard a board is for a person."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def parse_difficulty(text: str) -> Difficulty:
    try:
        return Difficulty(str(text).strip().lower())
    except ValueError:
        choices = listed(Difficulty, "or")
        raise InputError(f"there is no difficulty {quoted(text)}", f"use {choices}") from None


@dataclass(frozen=True, init=False)
class PuzzleData:
    board: Board
    rules: Rules
    layout: tuple[str, ...]
    title: str
    message: str
    difficulty: Difficulty | None
    language: str | None
    extra_words: tuple[str, ...]
    secret: Secret | None
    _origin: Origin = dataclasses.field(default=Origin(), compare=False, repr=False, kw_only=True)

    def __init__(
        self,
        board: Board,
        rules: Rules | None = None,
        *,
        layout: Iterable[str] = (),
        title: str = "",
        message: str = "",
        difficulty: str | None = None,
        language: str | None = None,
        extra_words: Iterable[str] = (),
        secret: Secret | None = None,
        _origin: Origin | None = None,
    ) -> None:
        layout = parse_words(layout, language) or _opening_layout(board)
        if sorted(layout) != sorted(board.clues):
            raise InputError("the layout must hold each clue once", "mend it or leave it out")
        check_title(title)
        check_message(message)
        rules = or_perfect(rules or strictest_rules(board), board.size)
        size_of(board.clues, add_drop=rules.add_drop)
        if secret:
            check_secret(secret, board)
        vars(self).update(
            board=board,
            rules=rules,
            layout=layout,
            title=title.encode(errors="replace").decode(),  # a lone surrogate could not be saved
            message=message.encode(errors="replace").decode(),
            difficulty=parse_difficulty(difficulty) if difficulty else None,
            language=parse_language(language),
            extra_words=parse_words(extra_words, language),
            secret=secret,
            _origin=_origin or Origin(),
        )

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The layout as a grid."""
        return in_rows(self.layout, self.board.size)

    def to_dict(self) -> Document:
        """The contents of a puzzle file."""
        about = header(KIND, VERSION) | as_document(self, "title", "difficulty", "rules")
        optional = filter(partial(getattr, self), ("secret", "message", "language", "extra_words"))
        return about | self.board.to_dict() | as_document(self, "layout", *optional)

    @classmethod
    def from_dict(cls, document: Document) -> Self:
        name = "the puzzle"
        check_header(document, KIND, VERSION, name)
        board = Board.from_dict(document)
        rules = Rules.from_dict({"size": board.size} | field(document, "rules", dict, name, {}))
        if rules.size != board.size:
            raise InputError(f"the rules say size {rules.size}, but the board's is {board.size}")
        secret: Document = field(document, "secret", dict, name, {})
        return cls(
            board,
            rules,
            layout=texts(document, "layout", name),
            title=field(document, "title", str, name, ""),
            message=field(document, "message", str, name, ""),
            difficulty=field(document, "difficulty", str, name, ""),
            language=field(document, "language", str, name, "") or None,
            extra_words=texts(document, "extra_words", name),
            secret=Secret.from_dict(secret) if secret else None,
        )


def board_and_rules(board: Board | PuzzleData, rules: Rules | None) -> tuple[Board, Rules]:
    """What those two arguments mean: without `rules`, a puzzle's own, or else the perfect ones."""
    if isinstance(board, PuzzleData):
        return board_and_rules(board.board, rules or board.rules)
    if not isinstance(board, Board):
        raise InputError(f"{quoted(board)} is not a board", "give a Board or a square.Puzzle")
    return board, or_perfect(rules, board.size)


def words_for(board: object, words: WordList | None) -> WordList:
    """What a `words` argument means beside a board: the list, with any words of a puzzle's own."""
    words = or_builtin(words)
    if not (isinstance(board, PuzzleData) and board.extra_words):
        return words
    return derived(words, dict.fromkeys(board.extra_words, 1) | of_clue_length(words, board.rules))


def of_clue_length(words: WordList, rules: Rules) -> dict[str, int]:
    """The words that are as long as a clue may be, and their levels."""
    return reduce(or_, map(words.of_length, rules.clue_lengths))


def in_rows(words: Iterable[str], length: int) -> tuple[tuple[str, ...], ...]:
    return tuple(zip(*[iter(words)] * length, strict=True))


def _opening_layout(board: Board) -> tuple[str, ...]:
    """A shuffle in which no row or column has more than half of a group, rounded up."""
    random = Random("layout", *sorted(board.clues))
    hidden = {clue: place for place, group in enumerate(board.groups) for clue in group.clues}
    while True:
        layout = random.shuffled(sorted(board.clues))
        rows = in_rows(layout, board.size)
        lines = (Counter(map(hidden.get, line)) for line in (*rows, *zip(*rows, strict=True)))
        if all(2 * max(line.values()) <= board.size + 1 for line in lines):
            return tuple(layout)
