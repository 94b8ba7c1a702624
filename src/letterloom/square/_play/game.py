"""The state of one game, for any front end."""

from collections.abc import Iterable
from enum import StrEnum

from letterloom._base.errors import InputError
from letterloom._base.text import counted
from letterloom.square._model.board import Group, named, repeated
from letterloom.square._model.puzzle import Puzzle
from letterloom.words.internal import parse_words

MISTAKES = 4


class Outcome(StrEnum):
    """What a guess came to. `ONE_AWAY` and `WRONG` are mistakes; `REPEATED` is free."""

    RIGHT = "right"
    ONE_AWAY = "one away"
    WRONG = "wrong"
    REPEATED = "repeated"


class Game:
    """A puzzle being played. It is lost on the fourth mistake."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._guesses: dict[frozenset[str], tuple[str, ...]] = {}

    @property
    def guesses(self) -> tuple[tuple[str, ...], ...]:
        """The guesses that counted, in order."""
        return tuple(self._guesses.values())

    @property
    def solved(self) -> tuple[Group, ...]:
        groups = {frozenset(group.clues): group for group in self.puzzle.board.groups}
        return tuple(groups[guess] for guess in self._guesses if guess in groups)

    @property
    def unsolved(self) -> tuple[str, ...]:
        """The clues that are left, in the order of the layout."""
        gone = {clue for group in self.solved for clue in group.clues}
        return tuple(clue for clue in self.puzzle.layout if clue not in gone)

    @property
    def mistakes_left(self) -> int:
        return MISTAKES - len(self._guesses) + len(self.solved)

    @property
    def is_won(self) -> bool:
        return not self.unsolved

    @property
    def is_over(self) -> bool:
        return self.is_won or not self.mistakes_left

    def guess(self, clues: Iterable[str]) -> Outcome:
        """Try some clues as a group. Raises InputError, at no cost, if they cannot be one."""
        board, clues = self.puzzle.board, parse_words(clues)
        if self.is_over:
            raise InputError("the game is over")
        if frozenset(clues) in self._guesses and len(clues) == board.size:
            return Outcome.REPEATED
        if absent := [clue for clue in clues if clue not in self.unsolved]:
            raise InputError(f"the board does not show {named(absent, 'or')}")
        if twice := repeated(clues):
            raise InputError(f"the guess repeats {named(twice)}")
        if len(clues) != board.size:
            raise InputError(f"a guess is {counted(board.size, 'word')}, not {len(clues)}")
        self._guesses[frozenset(clues)] = clues
        missing = min(len(set(group.clues) - set(clues)) for group in board.groups)
        return (Outcome.RIGHT, Outcome.ONE_AWAY, Outcome.WRONG)[min(missing, 2)]
