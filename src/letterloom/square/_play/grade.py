"""How hard a board is, and hints for it."""

from collections.abc import Iterable
from dataclasses import dataclass

from letterloom._base.documents import Document, as_document
from letterloom._base.errors import InputError, NotFoundError
from letterloom.square._model.board import Board, Group
from letterloom.square._model.puzzle import Difficulty, PuzzleData, board_and_rules, words_for
from letterloom.square._model.rules import Rules
from letterloom.square._play.reasoning import Step, Technique, reasoner_for
from letterloom.words import EVERYDAY, UNKNOWN, WordList

_POINTS = {
    Technique.LEFTOVER: 0,
    Technique.TALLY: 0,
    Technique.PAIRS: 1,
    Technique.FORCED: 3,
    Technique.ELIMINATION: 4,
    Technique.TRIAL: 4,
}
_RARITY = {20: 1, EVERYDAY: 2, 50: 2}  # what a word adds for being above each level


@dataclass(frozen=True, kw_only=True)
class Grade:
    """The steps that solve a board, the hardest `technique` among them, and the `difficulty`.

    The difficulty also counts how few openings there are and how rare the words are.
    """

    technique: Technique
    difficulty: Difficulty
    steps: tuple[Step, ...]

    def to_dict(self) -> Document:
        return as_document(self)


def grade(
    board: Board | PuzzleData, rules: Rules | None = None, *, words: WordList | None = None
) -> Grade:
    """Solve a board as a person would. Raises NotFoundError unless it has just one grouping."""
    (board, rules), words = board_and_rules(board, rules), words_for(board, words)
    steps = tuple(reasoner_for(board, rules, words).steps())
    technique = max((step.technique for step in steps), key=list(Technique).index)
    is_narrow = 2 * steps[0].openings <= board.size
    points = _POINTS[technique] + is_narrow + _rarity_points(board, words)
    difficulty = list(Difficulty)[min(points // 2, 2)]
    return Grade(technique=technique, difficulty=difficulty, steps=steps)


def _rarity_points(board: Board, words: WordList) -> int:
    levels = [words.level(word) for word in (*board.hidden, *board.clues)]
    if min(levels) == UNKNOWN:  # a list with no levels, in another language perhaps
        return 0
    rarity = sum(more for level in levels for bar, more in _RARITY.items() if level > bar)
    return min(3, 2 * rarity // len(levels))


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
