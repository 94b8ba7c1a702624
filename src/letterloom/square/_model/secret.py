"""A word or short phrase that the new letters of a board's clues spell."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from letterloom._base.documents import Document, FieldsAsJson, field
from letterloom._base.errors import InputError
from letterloom.square._model.board import Board
from letterloom.square._model.edits import Edit, changed, edit_of
from letterloom.words._letters import capitals, parse_word, parse_words

_PUNCTUATION = str.maketrans(".!?¡¿…:", " " * 7, "'’\"“”")


@dataclass(frozen=True)
class Secret(FieldsAsJson):
    """`word` may have spaces. Each letter has a clue, or None if it is shown from the start.

    A clue's new letter is the one that it changes in the board's own hidden word.
    """

    word: str
    clues: tuple[str | None, ...]

    @classmethod
    def on(cls, board: Board, word: str) -> Self:
        """Each letter is taken from the group that has given fewest, so that all groups count."""
        unused, given = new_letters(board), dict.fromkeys(board.groups, 0)
        clues: list[str | None] = []
        for letter in word.replace(" ", ""):
            options = sorted(clue for clue, new in unused.items() if new == letter)
            clues.append(clue := min(options, key=lambda c: given[board.group_of(c)], default=None))
            if clue:
                given[board.group_of(clue)] += 1
                del unused[clue]
        return cls(word, tuple(clues))

    @classmethod
    def from_dict(cls, document: Document) -> Self:
        name = "the secret"
        clues = field(document, "clues", list, name)
        word = parse_secret(field(document, "word", str, name))
        return cls(word, tuple(clue if clue is None else parse_word(str(clue)) for clue in clues))

    @property
    def letters(self) -> str:
        return self.word.replace(" ", "")

    def shown(self, found: Collection[str] = ()) -> str:
        """The word with a blank for each letter whose clue is not among those found."""
        clues = iter(self.clues)
        return "".join(c if c == " " or next(clues) in (None, *found) else "_" for c in self.word)


def parse_secret(text: str, language: str | None = None) -> str:
    """A secret as a person typed it, without its punctuation."""
    if not (words := parse_words(text.translate(_PUNCTUATION), language)):
        raise InputError("the secret has no letters", "give a word or a short phrase")
    return " ".join(words)


def new_letters(board: Board) -> dict[str, str]:
    """The new letter of each clue that has just one changed."""
    return {
        clue: clue[changed(group.hidden, clue)[0]]
        for group in board.groups
        for clue in group.clues
        if edit_of(group.hidden, clue) is Edit.CHANGED
    }


def check_secret(secret: Secret, board: Board) -> None:
    unused, remedy = new_letters(board), "mend the secret or leave it out"
    if len(secret.clues) != len(secret.letters) or not any(secret.clues):
        raise InputError("the secret needs a clue, or null, for each of its letters", remedy)
    for letter, clue in zip(secret.letters, secret.clues, strict=True):
        if clue is not None and unused.pop(clue, None) != letter:
            cause = f"{capitals(clue)} cannot give the secret its {capitals(letter)}"
            raise InputError(cause, remedy)
