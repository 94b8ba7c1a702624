"""Whether a board that was found will do, and how far it is from the wish."""

from collections import Counter
from collections.abc import Sequence

from letterloom._base.deadline import TimeLimit
from letterloom.square._making.search import Aim
from letterloom.square._making.supply import POLICY
from letterloom.square._making.wish import Wish
from letterloom.square._model.board import Board, Spelling, traps
from letterloom.square._model.edits import Edit, edit_of
from letterloom.square._model.puzzle import Difficulty
from letterloom.square._model.rules import Rules
from letterloom.square._model.secret import new_letters
from letterloom.square._play.reasoning import Grade, Technique, graded
from letterloom.square._solving.solve import Grouper
from letterloom.words import WordList

_STEP_POINTS = {
    Technique.PAIRS: 2,
    Technique.FORCED: 5,
    Technique.ELIMINATION: 8,
    Technique.TRIAL: 8,
}
_EDIT_POINTS = {Edit.DOUBLE: 3}  # any other counts one
_SHORT_OF_EDITS = 20  # further from a day's aim than any other miss


def toughness(grade: Grade, rules: Rules) -> int:
    """Finer than a difficulty: it counts every step, a narrow opening, the traps and the edits."""
    points = sum(_STEP_POINTS.get(step.technique, 0) for step in grade.steps)
    points += grade.steps[0].openings < len(grade.steps)
    points += len(traps(Board(step.group for step in grade.steps), rules))
    return points + sum(_EDIT_POINTS.get(edit, 1) for edit in rules.edits)


def judged(
    board: Board, rules: Rules, wish: Wish, aim: Aim, is_lenient: bool, words: WordList
) -> tuple[float, Grade] | None:
    """If the board would do: how far it is from the wish, and its grade."""
    is_flawed = board.gives_away
    # For a name, an easy board is better than one with a still looser rule.
    keeps_to_rule = rules == wish.asked or (rules.any_index and wish.has_own_words)
    may_be_easy = wish.may_count or (keeps_to_rule and not wish.difficulty)
    grouper = Grouper(board.clues, rules, words, TimeLimit())
    if (is_flawed and not (is_lenient or may_be_easy)) or len(grouper.groupings(2)) > 1:
        return None
    decoys = len(grouper.groups(board.size + POLICY["most_decoys"] + 1)) - board.size
    if decoys > POLICY["most_decoys"] and not is_lenient:
        return None
    grade = graded(board, rules, words)
    is_off = wish.difficulty not in (None, grade.difficulty)
    is_spoilt = is_flawed and grade.difficulty != Difficulty.EASY
    if (is_off and not wish.toughness) or (is_spoilt and not is_lenient):
        return None
    miss: float = 2 * is_off + is_spoilt + (is_flawed and not aim.may_count)
    if words.audience.children and not (wish.difficulty or wish.toughness):
        miss += grade.difficulty == Difficulty.HARD
    if wish.toughness:
        miss += _outside(wish.toughness, toughness(grade, rules))
        miss += 2 * (grade.difficulty == Difficulty.EASY and not wish.may_count)
    return miss, grade


def is_monotonous(board: Spelling) -> bool:
    """Whether three quarters of the clues have one letter at one index, or at the end."""
    clues = [clue for _, own in board for clue in own]
    columns = [tuple(clue[-1] for clue in clues), *zip(*clues, strict=False)]
    return any(4 * max(map(one.count, set(one))) >= 3 * len(clues) for one in columns)


def off_aim(board: Board, rules: Rules, aim: Aim) -> float:
    """By its traps, and its edits: one exchange on a board hardly makes a day of exchanges."""
    made = [edit_of(group.hidden, clue) for group in board.groups for clue in group.clues]
    is_short = rules.unbalanced == rules.size and 0 < sum(map(made.count, rules.edits)) < board.size
    return _outside(aim.traps, len(traps(board, rules))) + _SHORT_OF_EDITS * is_short


def off_secret(board: Board, letters: Sequence[str]) -> int:
    """A letter that is shown from the start is worse than any giveaway."""
    missing = Counter(letters) - Counter(new_letters(board).values())
    return int(POLICY["miss_of_a_letter"] * missing.total())


def _outside(bounds: Sequence[float], value: float) -> float:
    return max(bounds[0] - value, value - bounds[1], 0)
