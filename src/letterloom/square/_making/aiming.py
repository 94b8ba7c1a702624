"""One square of a chosen variant and toughness, as a calendar needs."""

from dataclasses import dataclass
from math import inf

from letterloom._base.deadline import TimeLimit
from letterloom._base.random import Random
from letterloom.square._making.generate import as_puzzle
from letterloom.square._making.pool import Pool
from letterloom.square._making.taste import Taste, usual_levels
from letterloom.square._making.variety import Variety
from letterloom.square._model.board import Board, strictest_rules
from letterloom.square._model.rules import Rules
from letterloom.square._play.grade import Grade, grade
from letterloom.square._play.reasoning import Technique
from letterloom.square._puzzle import Puzzle
from letterloom.square._solving.solve import Grouper
from letterloom.square._solving.steering import Steering
from letterloom.words import WordList

_STEP_POINTS = {
    Technique.PAIRS: 2,
    Technique.FORCED: 5,
    Technique.ELIMINATION: 8,
    Technique.TRIAL: 8,
}
_MOST_DECOYS = 6  # that count
# A list that is thin in some kind of square should soon go on to the next.
_MOST_MISSES = 100
_PATIENCE = 40


@dataclass(frozen=True)
class SquareTarget:
    """A variant, which must show on the board, and the least and most of its `toughness`."""

    rules: Rules
    toughness: tuple[float, float] = (0, inf)
    decoys: int = 0  # at least
    difficulty: str | None = None


def toughness(graded: Grade, decoys: int) -> int:
    """Finer than a difficulty: it counts every step, a narrow opening, and the decoys."""
    steps = sum(_STEP_POINTS.get(step.technique, 0) for step in graded.steps)
    return steps + (graded.steps[0].openings < len(graded.steps)) + min(decoys, _MOST_DECOYS)


def count_decoys(board: Board, rules: Rules, words: WordList) -> int:
    """On a fair board, each valid group but its own is one."""
    grouper = Grouper(board.clues, rules, words, TimeLimit())
    grouper.keep_to_list(also=board.hidden)
    return len(grouper.groups(board.size + _MOST_DECOYS)) - board.size


class SquareGenerator:
    def __init__(self, words: WordList, banned: frozenset[str]) -> None:
        self._words, self._steering = words, Steering(ban=sorted(banned))
        self._tastes: dict[tuple[Rules, int], Taste] = {}

    def levels(self, rules: Rules) -> tuple[int, ...]:
        return usual_levels(rules, self._words)

    def puzzle(
        self, aim: SquareTarget, level: int, variety: Variety, random: Random
    ) -> Puzzle | None:
        if (key := (aim.rules, level)) not in self._tastes:
            self._tastes[key] = Taste(aim.rules, self._words, self._steering, level)
        pool = Pool(self._tastes[key], random, TimeLimit(), _PATIENCE)
        return pool.take(variety, lambda board: self._judge(board, aim), _MOST_MISSES)

    def _judge(self, board: Board, aim: SquareTarget) -> Puzzle | None:
        least, most = aim.toughness
        decoys = count_decoys(board, aim.rules, self._words)
        if not aim.decoys <= decoys <= most or strictest_rules(board) != aim.rules:
            return None
        graded = grade(board, aim.rules, words=self._words)
        if least <= toughness(graded, decoys) <= most and aim.difficulty in (
            None,
            graded.difficulty,
        ):
            return as_puzzle(graded, aim.rules, self._words)
        return None
