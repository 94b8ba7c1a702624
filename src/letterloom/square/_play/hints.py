"""The next step for a player who is stuck."""

from collections.abc import Iterable

from letterloom._base.errors import InputError, NotFoundError
from letterloom.square._model.board import Board, Group
from letterloom.square._model.puzzle import PuzzleData, board_and_rules, words_for
from letterloom.square._model.rules import Rules
from letterloom.square._play.reasoning import Step, reasoner_for
from letterloom.words import WordList


def hint(
    board: Board | PuzzleData,
    rules: Rules | None = None,
    *,
    solved: Iterable[Group] = (),
    words: WordList | None = None,
) -> Step:
    """The easiest next step, once the groups in `solved` are off the board."""
    (board, rules), words = board_and_rules(board, rules), words_for(board, words)
    reasoner, solved = reasoner_for(board, rules, words), list(solved)
    for group in solved:
        if group not in board.groups:
            raise InputError(f"{group} is not a group of this board")
    for step in reasoner.steps(solved):
        return step
    raise NotFoundError("every group is solved, so there is nothing to hint at")
