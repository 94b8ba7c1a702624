"""How hard a board is, and hints for it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from letterloom._base.deadline import TimeLimit
from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.text import listed, quoted
from letterloom.square._model.board import Board, Group, clue_fault
from letterloom.square._model.rules import Rules, or_perfect
from letterloom.square._play.reasoning import Reasoner, Step, Technique
from letterloom.square._solving.solve import TIME_LIMIT, Grouper
from letterloom.words import EVERYDAY, UNKNOWN, WordList
from letterloom.words.internal import or_builtin

_POINTS = {
    Technique.LEFTOVER: 0,
    Technique.TALLY: 0,
    Technique.PAIRS: 1,
    Technique.FORCED: 3,
    Technique.ELIMINATION: 4,
    Technique.TRIAL: 4,
}
_RARITY = {20: 1, EVERYDAY: 2, 50: 2}  # what a word adds for being above each level


class Difficulty(StrEnum):
    """How hard a board is for a person."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, kw_only=True)
class Grade:
    """The steps that solve a board, the hardest `technique` among them, and the `difficulty`.

    The difficulty also counts how few openings there are and how rare the words are.
    """

    technique: Technique
    difficulty: Difficulty
    steps: tuple[Step, ...]


def grade(board: Board, rules: Rules | None = None, *, words: WordList | None = None) -> Grade:
    """Solve a board as a person would. Raises NotFoundError unless it has just one grouping."""
    words = or_builtin(words)
    steps = tuple(_reasoner(board, rules, words).steps())
    technique = max((step.technique for step in steps), key=list(Technique).index)
    is_narrow = 2 * steps[0].openings <= board.size
    points = _POINTS[technique] + is_narrow + _rarity_points(board, words)
    difficulty = list(Difficulty)[min(points // 2, 2)]
    return Grade(technique=technique, difficulty=difficulty, steps=steps)


def hint(
    board: Board,
    rules: Rules | None = None,
    *,
    solved: Iterable[Group] = (),
    words: WordList | None = None,
) -> Step:
    """The easiest next step, once the groups in `solved` are off the board."""
    reasoner = _reasoner(board, rules, or_builtin(words))
    for group in solved:
        if group not in board.groups:
            raise InputError(f"{group} is not a group of this board")
        reasoner.strike(group)
    for step in reasoner.steps():
        return step
    raise NotFoundError("every group is solved, so there is nothing to hint at")


def parse_difficulty(text: str) -> Difficulty:
    try:
        return Difficulty(str(text).strip().lower())
    except ValueError:
        choices = listed(Difficulty, "or")
        raise InputError(f"there is no difficulty {quoted(text)}", f"use {choices}") from None


def _reasoner(board: Board, rules: Rules | None, words: WordList) -> Reasoner:
    """A player does not know the list, so it is used only where the board needs it."""
    rules = or_perfect(rules, board.size)
    for group in board.groups:
        if fault := clue_fault(group, rules):
            raise InputError(f"the board breaks its rules: {fault}", "mend it or loosen them")
    grouper = Grouper(sorted(board.clues), rules, words, TimeLimit(TIME_LIMIT))
    if len(grouper.groupings(2)) > 1:
        grouper.keep_to_list(also=board.hidden)
        if len(grouper.groupings(2)) > 1:
            raise NotFoundError(
                "the board has more than one grouping, so reasoning cannot settle it"
            )
    return Reasoner(board, rules, grouper)


def _rarity_points(board: Board, words: WordList) -> int:
    levels = [words.level(word) for word in (*board.hidden, *board.clues)]
    if min(levels) == UNKNOWN:  # a list with no levels, in another language perhaps
        return 0
    rarity = sum(more for level in levels for bar, more in _RARITY.items() if level > bar)
    return min(3, 2 * rarity // len(levels))
