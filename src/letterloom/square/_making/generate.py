"""Generating fair puzzles from a seed: a run of them, or one of a chosen variant and toughness."""

from collections import deque
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, product
from math import inf

from letterloom._base.deadline import OutOfTimeError, TimeLimit
from letterloom._base.errors import LimitError, NotFoundError, another, higher
from letterloom._base.random import Random
from letterloom._base.text import counted
from letterloom.square._making import pool
from letterloom.square._making.pool import MEMORY, Pool, Taste, Variety, usual_levels
from letterloom.square._model.board import Board, Spelling, strictest_rules
from letterloom.square._model.puzzle import Difficulty, parse_difficulty
from letterloom.square._model.rules import SIZES, Rules, or_perfect
from letterloom.square._play.reasoning import Grade, Technique, graded
from letterloom.square._puzzle import Puzzle
from letterloom.square._solving.obstacles import obstacle, ways_to_widen
from letterloom.square._solving.solve import Grouper
from letterloom.square._solving.steering import Steering
from letterloom.words import UNKNOWN, WordList, named
from letterloom.words._list import or_builtin

_MOST_MISSES = 3000  # hidden sets in a row of the wrong difficulty, before giving up
_PATIENCE = 100  # fruitless draws before the next variant is tried; proving none can take hours
_STEP_POINTS = {
    Technique.PAIRS: 2,
    Technique.FORCED: 5,
    Technique.ELIMINATION: 8,
    Technique.TRIAL: 8,
}
_MOST_DECOYS = 6  # that count
# A list that is thin in some kind of square should soon go on to the next.
_MOST_MISSES_OF_TARGET = 100
_PATIENCE_FOR_TARGET = 40


def generate(
    rules: Rules | None = None,
    *,
    seed: int | str = 0,
    difficulty: str | None = None,
    words: WordList | None = None,
    steering: Steering | None = None,
    avoid: Container[frozenset[str]] = (),
    time_limit: float | None = None,
) -> Iterator[Puzzle]:
    """Fair puzzles, each with a new hidden set, until the pool runs out with a NotFoundError.

    While the pool allows, they repeat no group, no recent hidden word and no three hidden words.
    Unless `steering` sets a level, they use a list's familiar words first. `avoid` holds hidden
    sets to pass over, and may grow while you iterate. `time_limit` is for each puzzle. The same
    arguments give the same puzzles on every platform.

    Words that `steering` asks for need not be in the list. If it has some to `require` and there
    are no `rules`, the puzzles keep the strictest variant that takes them. A list in another
    language, without `rules`, goes through the variants that have boards in its known words.
    """
    words, steering = or_builtin(words), steering or Steering()
    wanted = parse_difficulty(difficulty) if difficulty else None
    limit = _Renewable(time_limit)

    def book(rules: Rules) -> _Book:
        return _Book(rules, words, steering, wanted, avoid, Random("square", seed), limit)

    if (
        rules is None
        and pool.keeps_to_known_words(words)
        and steering == Steering(ban=steering.ban)
    ):
        balanced = Rules(any_index=True, shared_letters=True)
        ladder = sorted([*variants(Rules.size), balanced], key=lambda rules: rules.unbalanced)
        return _from_each_in_turn(map(book, ladder))
    if rules is not None or not steering.require:
        return book(or_perfect(rules)).puzzles()
    size = len(steering.require[0])
    first, *looser = variants(size if size in SIZES else Rules.size)
    return _from_the_first_that_has_any(chain([book(first)], map(book, looser)))


def variants(size: int) -> Iterator[Rules]:
    """From the strictest to the loosest, as a player would feel it."""
    yield Rules(size=size)
    yield Rules(size=size, shared_letters=True)
    for unbalanced in range(size + 1):
        if unbalanced:
            yield Rules(size=size, unbalanced=unbalanced)
        yield Rules(size=size, any_index=True, unbalanced=unbalanced)
    for unbalanced in range(size + 1):
        yield Rules(size=size, two_changes=True, unbalanced=unbalanced)
    yield Rules(size=size, two_changes=True, shared_letters=True, unbalanced=size)


def _from_the_first_that_has_any(books: Iterator["_Book"]) -> Iterator[Puzzle]:
    for book in books:
        puzzles = book.puzzles(_PATIENCE)
        with suppress(NotFoundError):
            first = next(puzzles)
            break
    else:
        cause = f"no variant gave a board with {named(book.asked_for)}"
        raise NotFoundError(cause, "require other words", "use a larger word list")
    yield first
    yield from puzzles


def _from_each_in_turn(books: Iterator["_Book"]) -> Iterator[Puzzle]:
    for book in books:
        with suppress(NotFoundError):
            yield from book.puzzles(_PATIENCE)
    raise NotFoundError("the list's known words give no more boards", higher("level"))


def as_puzzle(grade: Grade, rules: Rules, words: WordList) -> Puzzle:
    """A graded board as a puzzle, with its easiest group first."""
    board = Board(step.group for step in grade.steps)
    unlisted = [word for word in (*board.hidden, *board.clues) if word not in words]
    return Puzzle(
        board, rules, difficulty=grade.difficulty, language=words.language, extra_words=unlisted
    )


class _Renewable(TimeLimit):
    """A deadline that starts again for each puzzle."""

    def __init__(self, seconds: float | None) -> None:
        super().__init__(seconds)
        self._seconds = seconds

    def renew(self) -> None:
        super().__init__(self._seconds)


class _Book:
    """A run of puzzles under one variant."""

    def __init__(
        self,
        rules: Rules,
        words: WordList,
        steering: Steering,
        difficulty: Difficulty | None,
        avoid: Container[frozenset[str]],
        random: Random,
        limit: _Renewable,
    ) -> None:
        self.asked_for = (*steering.around, *steering.require)
        self._rules, self._words, self._difficulty = rules, words, difficulty
        self._avoid, self._random, self._limit = avoid, random, limit
        levels = [UNKNOWN] if steering.level else usual_levels(rules, words)
        self._tastes = [Taste(rules, words, steering, level) for level in levels]
        self._made: set[frozenset[str]] = set()
        self._recent: deque[Spelling] = deque(maxlen=MEMORY)

    def puzzles(self, patience: float = inf) -> Iterator[Puzzle]:
        self._limit.renew()
        widest = self._tastes[-1].vocabulary
        remedies = [*ways_to_widen(widest), *[another("difficulty")] * bool(self._difficulty)]
        tastes = (taste for taste in self._tastes if not obstacle(taste.vocabulary))
        pools = [Pool(taste, self._random, self._limit, patience) for taste in tastes]
        try:
            for is_varied, source in product((True, False), pools):
                while puzzle := source.take(self._variety(is_varied), self._judge, _MOST_MISSES):
                    self._made.add(frozenset(puzzle.board.hidden))
                    self._recent.appendleft(pool.spelling_of(puzzle.board))
                    yield puzzle
                    self._limit.renew()
        except OutOfTimeError:
            late = "no puzzle turned up in time"
            raise LimitError(late, higher("time_limit"), *remedies) from None
        kind, made = f"{self._difficulty or 'fair'} puzzle", len(self._made)
        outcome = f"the pool ran out after {counted(made, kind)}" if made else f"found no {kind}"
        raise obstacle(widest) or NotFoundError(outcome, *remedies)

    def _variety(self, is_varied: bool) -> Variety:
        return Variety(enumerate(self._recent if is_varied else (), 1), frozenset(self.asked_for))

    def _judge(self, board: Board) -> Puzzle | None:
        hidden = frozenset(board.hidden)
        if hidden in self._made or hidden in self._avoid:
            return None
        grade = graded(board, self._rules, self._words)
        if self._difficulty not in (None, grade.difficulty):
            return None
        return as_puzzle(grade, self._rules, self._words)


@dataclass(frozen=True)
class SquareTarget:
    """A variant, which must show on the board, and the least and most of its `toughness`."""

    rules: Rules
    toughness: tuple[float, float] = (0, inf)
    decoys: int = 0  # at least
    difficulty: str | None = None


def toughness(grade: Grade, decoys: int) -> int:
    """Finer than a difficulty: it counts every step, a narrow opening, and the decoys."""
    steps = sum(_STEP_POINTS.get(step.technique, 0) for step in grade.steps)
    return steps + (grade.steps[0].openings < len(grade.steps)) + min(decoys, _MOST_DECOYS)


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
        source = Pool(self._tastes[key], random, TimeLimit(), _PATIENCE_FOR_TARGET)
        return source.take(variety, lambda board: self._judge(board, aim), _MOST_MISSES_OF_TARGET)

    def _judge(self, board: Board, aim: SquareTarget) -> Puzzle | None:
        least, most = aim.toughness
        decoys = count_decoys(board, aim.rules, self._words)
        if not aim.decoys <= decoys <= most or strictest_rules(board) != aim.rules:
            return None
        grade = graded(board, aim.rules, self._words)
        is_as_hard = aim.difficulty in (None, grade.difficulty)
        if is_as_hard and least <= toughness(grade, decoys) <= most:
            return as_puzzle(grade, aim.rules, self._words)
        return None
