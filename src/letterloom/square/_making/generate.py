"""Making fair puzzles from a seed."""

import heapq
from collections import Counter
from collections.abc import Container, Iterator
from itertools import count

from letterloom._base.deadline import OutOfTimeError, TimeLimit
from letterloom._base.errors import LimitError, NotFoundError, another, higher
from letterloom._base.random import Random
from letterloom._base.text import counted
from letterloom.square._model.board import Board, Spelling, changed, from_spelling
from letterloom.square._model.difficulty import Difficulty, parse_difficulty
from letterloom.square._model.puzzle import Puzzle
from letterloom.square._model.rules import Rules, or_perfect
from letterloom.square._play.grade import grade
from letterloom.square._solving.obstacles import obstacle, ways_to_widen
from letterloom.square._solving.sampling import draws
from letterloom.square._solving.steering import Steering, Vocabulary
from letterloom.words import EVERYDAY, UNKNOWN, WordList
from letterloom.words.internal import or_builtin

_USUAL_LEVELS = (EVERYDAY, 50)
_FIRST_DRAWS = 24  # hidden sets to choose the first puzzle from
_MORE_DRAWS = 2  # after each puzzle, so that there is always a choice
_MOST_TURNS = 300
_MOST_MISSES = 3000  # hidden sets in a row of the wrong difficulty, before giving up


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

    Unless `steering` sets a level, they use all of your own list, or the everyday words of the
    built-in one and then, if those run out, its words up to level 50. `avoid` holds hidden sets to
    pass over, and may grow while you iterate. `time_limit` is for each puzzle. The same arguments
    give the same puzzles on every platform.
    """
    rules, words = or_perfect(rules), or_builtin(words)
    wanted = parse_difficulty(difficulty) if difficulty else None
    has_level = not words.is_builtin or (steering and steering.level)
    vocabularies = [
        Vocabulary(rules, words, steering, blocking=True, usual_level=level)
        for level in ([UNKNOWN] if has_level else _USUAL_LEVELS)
    ]
    random, deadline = Random("square", seed), _Renewable(time_limit)
    made: set[frozenset[str]] = set()

    def drain(pool: _Pool) -> Iterator[Puzzle]:
        misses = 0
        while misses < _MOST_MISSES and (boards := pool.take()):
            hidden = frozenset(boards[0].hidden)
            if hidden in made or hidden in avoid:
                continue
            misses += 1
            if puzzle := _first_of_difficulty(boards, rules, wanted, words):
                made.add(hidden)
                pool.note_use(puzzle.board)
                yield puzzle
                misses = 0
                deadline.renew()

    def puzzles() -> Iterator[Puzzle]:
        deadline.renew()
        for vocabulary in vocabularies:
            if refusal := obstacle(vocabulary):
                continue
            drawn = draws(rules, vocabulary.lexicon(), random, deadline)
            try:
                yield from drain(_Pool(drawn, vocabulary, words))
            except OutOfTimeError:
                raise LimitError(
                    "no puzzle turned up in time",
                    higher("time_limit"),
                    *_remedies(vocabulary, wanted),
                ) from None
        kind = f"{wanted or 'fair'} puzzle"
        outcome = (
            f"the pool ran out after {counted(len(made), kind)}" if made else f"found no {kind}"
        )
        raise refusal or NotFoundError(outcome, *_remedies(vocabulary, wanted))

    return puzzles()


class _Renewable(TimeLimit):
    """A deadline that starts again for each puzzle."""

    def __init__(self, seconds: float | None) -> None:
        super().__init__(seconds)
        self._seconds = seconds

    def renew(self) -> None:
        super().__init__(self._seconds)


class _Pool:
    """Hidden sets that have been drawn and not yet taken. The most pleasing are taken first."""

    def __init__(
        self, drawn: Iterator[list[Spelling]], vocabulary: Vocabulary, words: WordList
    ) -> None:
        self._draws = drawn
        self._draws_due = _FIRST_DRAWS
        self._rules = vocabulary.rules
        stems = words.of_length(self._rules.size - 1)
        self._plurals = {
            word for word in vocabulary.words if word[:-1] in stems and word[-2] != word[-1] == "s"
        }
        self._uses: Counter[str] = Counter()
        self._numbers = count()
        self._waiting: list[tuple[int, int, list[Spelling]]] = []

    def take(self) -> list[Board]:
        """The boards of one hidden set, best first; none when the pool has run out."""
        self._draw()
        while self._waiting:
            # Words wear as they are used, so a stored score is only a lower bound.
            stored, number, spellings = heapq.heappop(self._waiting)
            score = min(map(self._dullness, spellings))
            if score <= stored:
                return list(
                    map(from_spelling, sorted(dict.fromkeys(spellings), key=self._dullness))
                )
            heapq.heappush(self._waiting, (score, number, spellings))
        return []

    def _draw(self) -> None:
        """Where sets are slow to come by, make do with fewer to choose from."""
        for turn, spellings in enumerate(self._draws):
            if spellings:
                heapq.heappush(self._waiting, (0, next(self._numbers), spellings))
                self._draws_due -= 1
            if not self._draws_due or (self._waiting and turn >= _MOST_TURNS):
                break
        self._draws_due = 1

    def note_use(self, board: Board) -> None:
        self._draws_due += _MORE_DRAWS
        self._uses.update(board.hidden * 3 + board.clues)

    def _dullness(self, spelling: Spelling) -> int:
        words = [word for hidden, clues in spelling for word in (hidden, *clues)]
        plurals = sum(word in self._plurals for word in words)
        return 4 * plurals + sum(map(self._uses.__getitem__, words)) // 4 + self._sameness(spelling)

    def _sameness(self, spelling: Spelling) -> int:
        """Groups that change one index over and over are dull, and a variant should show."""
        if not self._rules.any_index:
            return 0
        changes = [[changed(hidden, clue) for clue in clues] for hidden, clues in spelling]
        repeats = sum(max(0, max(map(group.count, group)) - 2) for group in changes)
        has_double = any(len(indexes) == 2 for group in changes for indexes in group)
        lacks_double = (self._rules.two_changes or self._rules.transpose) and not has_double
        return 6 * repeats + 24 * lacks_double


def _first_of_difficulty(
    boards: list[Board], rules: Rules, wanted: Difficulty | None, words: WordList
) -> Puzzle | None:
    for board in boards:
        graded = grade(board, rules, words=words)
        if wanted in (None, graded.difficulty):
            easiest_first = Board(step.group for step in graded.steps)
            return Puzzle(easiest_first, rules, difficulty=graded.difficulty)
    return None


def _remedies(vocabulary: Vocabulary, wanted: Difficulty | None) -> list[str]:
    return [*ways_to_widen(vocabulary), *[another("difficulty")] * bool(wanted)]
