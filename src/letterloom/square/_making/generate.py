"""Generating fair puzzles from a seed: a run of them, or one of a chosen variant and toughness."""

from collections import deque
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import inf
from operator import itemgetter

from letterloom._base.deadline import OutOfTimeError, TimeLimit
from letterloom._base.errors import LimitError, NotFoundError, another, higher
from letterloom._base.random import Random, Seeded, or_new
from letterloom._base.supply import is_for_practice
from letterloom._base.text import counted
from letterloom.square._making.pool import MEMORY, Pool, Taste, Variety, spelling_of, usual_levels
from letterloom.square._model.board import Board, Spelling, strictest_rules
from letterloom.square._model.edits import edit_of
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
_MOST_MISSES_OF_VARIANT = 100  # the same, where there is another variant to go on to
_PATIENCE = 30  # fruitless draws before the next variant is tried; proving none can take hours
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
_DRAFTS_FOR_TARGET = 1200


def generate(
    rules: Rules | None = None,
    *,
    size: int | None = None,
    seed: int | str | None = None,
    difficulty: str | None = None,
    words: WordList | None = None,
    steering: Steering | None = None,
    avoid: Container[frozenset[str]] = (),
    time_limit: float | None = None,
) -> Seeded[Puzzle]:
    """Fair puzzles, each with a new hidden set, until the pool runs out with a NotFoundError.

    Each shows its rule in its clues. Without `rules`, they keep the strictest variant that has good
    boards, and go on to the next when that runs out. Their `size` is then by default 4, or suits
    the words that `steering` asks for, which need not be in the list.

    While the pool allows, they repeat no group, no recent hidden word and no three hidden words.
    Unless `steering` sets a level, they use a list's familiar words first. `avoid` holds hidden
    sets to pass over, and may grow while you iterate. `time_limit` is for each puzzle. Without a
    `seed` they are new each time; the iterator's `seed` gives them again, on every platform.
    """
    seed = or_new(seed)
    words, steering = or_builtin(words), steering or Steering()
    wanted = parse_difficulty(difficulty) if difficulty else None
    ladder = _ladder(size, steering) if rules is None else [or_perfect(rules, size)]
    random, limit = Random("square", seed), _Renewable(time_limit)
    return Seeded(_Book(ladder, words, steering, wanted, avoid, random, limit).puzzles(), seed)


def variants(size: int) -> Iterator[Rules]:
    """From the strictest to the loosest, as a player would feel it."""
    yield Rules(size=size)
    yield Rules(size=size, shared_letters=True)
    for unbalanced in range(size + 1):
        if unbalanced:
            yield Rules(size=size, unbalanced=unbalanced)
        if size < SIZES[-1]:  # at the largest size, the search for these is long and barren
            yield Rules(size=size, any_index=True, unbalanced=unbalanced)
    plain = Rules(size=size, any_index=True, shared_letters=True, unbalanced=size)
    yield plain
    yield replace(plain, add_drop=True)
    yield replace(plain, two_changes=True)
    yield replace(plain, add_drop=True, two_changes=True)


def _ladder(size: int | None, steering: Steering) -> list[Rules]:
    """The variants whose boards could have the words asked for."""
    lengths = [len(word) for word in (*steering.around, *steering.require)]
    usual = next((length for length in lengths if length in SIZES), Rules.size)
    ladder = list(variants(usual if size is None else size))
    if size is None and lengths:
        # With a letter added or dropped, a word can be a clue on a board of the next size.
        nearest_first = sorted(SIZES, key=lambda other: (abs(other - Rules.size), -other))
        ladder = [
            replace(rules, size=other, unbalanced=min(rules.unbalanced, other))
            for rules in ladder
            for other in (nearest_first if rules.add_drop else [usual])
        ]
    return [rules for rules in ladder if not steering.misfits(rules)] or ladder[:1]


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
    """A run of puzzles under a ladder of variants, strictest first."""

    def __init__(
        self,
        ladder: list[Rules],
        words: WordList,
        steering: Steering,
        difficulty: Difficulty | None,
        avoid: Container[frozenset[str]],
        random: Random,
        limit: _Renewable,
    ) -> None:
        self._ladder, self._words, self._steering = ladder, words, steering
        self._difficulty, self._avoid, self._random, self._limit = difficulty, avoid, random, limit
        self._asked_for = (*steering.around, *steering.require)
        self._has_choice = len(ladder) > 1
        self._widest = Taste(ladder[-1], words, steering, self._levels(ladder[-1])[-1]).vocabulary
        self._pools: dict[tuple[Rules, int], Pool | None] = {}
        self._made: set[frozenset[str]] = set()
        self._recent: deque[Spelling] = deque(maxlen=MEMORY)

    def puzzles(self) -> Iterator[Puzzle]:
        self._limit.renew()
        remedies = ways_to_widen(self._widest, of_rules=not self._has_choice)
        remedies += [another("difficulty")] * bool(self._difficulty)
        misses = _MOST_MISSES_OF_VARIANT if self._has_choice else _MOST_MISSES
        try:
            for source, is_varied in self._sources():
                judge = partial(self._judge, source.taste.rules)
                while puzzle := source.take(self._variety(is_varied), judge, misses):
                    self._made.add(frozenset(puzzle.board.hidden))
                    self._recent.appendleft(spelling_of(puzzle.board))
                    yield puzzle
                    self._limit.renew()
                if self._made and len(self._steering.around) == self._widest.rules.size:
                    break  # there is no other hidden set, whatever the variant
        except OutOfTimeError:
            late = "no puzzle turned up in time"
            raise LimitError(late, higher("time_limit"), *remedies) from None
        raise obstacle(self._widest) or NotFoundError(self._outcome(), *remedies)

    def _sources(self) -> Iterator[tuple[Pool, bool]]:
        """Each pool to draw from in turn, and whether its puzzles must repeat nothing."""
        for rules in self._ladder if self._has_choice else ():
            source = self._pool(rules, self._levels(rules)[0])
            if source and source.has_good_board(self._variety(is_varied=True)):
                yield source, True
        for is_varied, rules in product((True, False), self._ladder):
            for level in self._levels(rules):
                if source := self._pool(rules, level):
                    yield source, is_varied

    def _levels(self, rules: Rules) -> tuple[int, ...]:
        return (UNKNOWN,) if self._steering.level else usual_levels(rules, self._words)

    def _pool(self, rules: Rules, level: int) -> Pool | None:
        if (rules, level) not in self._pools:
            taste = Taste(rules, self._words, self._steering, level)
            patience = _PATIENCE if self._has_choice else inf
            self._pools[rules, level] = (
                None
                if obstacle(taste.vocabulary)
                else Pool(taste, self._random, self._limit, patience)
            )
        return self._pools[rules, level]

    def _variety(self, is_varied: bool) -> Variety:
        return Variety(enumerate(self._recent if is_varied else (), 1), frozenset(self._asked_for))

    def _judge(self, rules: Rules, board: Board) -> Puzzle | None:
        hidden = frozenset(board.hidden)
        if hidden in self._made or hidden in self._avoid:
            return None
        grade = graded(board, rules, self._words)
        if self._difficulty not in (None, grade.difficulty):
            return None
        return as_puzzle(grade, rules, self._words)

    def _outcome(self) -> str:
        kind = f"{self._difficulty or 'fair'} puzzle"
        if self._made:
            return f"the pool ran out after {counted(len(self._made), kind)}"
        if self._has_choice and self._asked_for:
            return f"no variant gave a board with {named(self._asked_for)}"
        return f"found no {kind}"


@dataclass(frozen=True)
class SquareTarget:
    """A variant, which must show on the board, and the least and most of its `toughness`."""

    rules: Rules
    toughness: tuple[float, float] = (0, inf)
    difficulty: str | None = None
    most_shown: float = inf  # how often a clue may be seen in a year, this time included

    def missed_by(self, grade: Grade, decoys: int) -> float:
        (least, most), own = self.toughness, toughness(grade, decoys)
        is_off = self.difficulty not in (None, grade.difficulty)
        return max(least - own, own - most, 0) + is_off + self._is_faint(grade)

    def _is_faint(self, grade: Grade) -> bool:
        """One exchange on a whole board hardly makes a day of exchanges."""
        groups = (step.group for step in grade.steps)
        made = [edit_of(group.hidden, clue) for group in groups for clue in group.clues]
        return bool(self.rules.edits) and sum(map(made.count, self.rules.edits)) < 2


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
        """The first puzzle that meets the target, or else the nearest of those that were tried."""
        if (key := (aim.rules, level)) not in self._tastes:
            self._tastes[key] = Taste(aim.rules, self._words, self._steering, level)

        def may_deal(board: Spelling) -> bool:
            shown = max(variety.times_shown[clue] for _, clues in board for clue in clues)
            return shown < aim.most_shown and not is_for_practice(word for word, _ in board)

        tried: list[tuple[float, Grade]] = []

        def judge(board: Board) -> Grade | None:
            if strictest_rules(board) != aim.rules:
                return None
            grade = graded(board, aim.rules, self._words)
            miss = aim.missed_by(grade, count_decoys(board, aim.rules, self._words))
            tried.append((miss, grade))
            return None if miss else grade

        source = Pool(
            self._tastes[key],
            random,
            TimeLimit(),
            _PATIENCE_FOR_TARGET,
            may_deal,
            _DRAFTS_FOR_TARGET,
        )
        source.take(variety, judge, _MOST_MISSES_OF_TARGET)
        if not tried:
            return None
        return as_puzzle(min(tried, key=itemgetter(0))[1], aim.rules, self._words)
