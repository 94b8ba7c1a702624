"""Making fair puzzles from a seed."""

import heapq
from collections import Counter, deque
from collections.abc import Container, Iterator
from itertools import count, islice

from letterloom._deadline import Deadline
from letterloom._errors import LimitError, NotFoundError
from letterloom._random import Random
from letterloom._text import counted, listed
from letterloom.square._board import Board, Spelling, changed, from_spelling
from letterloom.square._grade import Difficulty, grade, parse_difficulty
from letterloom.square._kernel import OutOfTime, Sampler
from letterloom.square._obstacles import obstacle
from letterloom.square._puzzle import Puzzle
from letterloom.square._rules import Rules, or_perfect
from letterloom.square._steering import Steering, Vocabulary
from letterloom.words import EVERYDAY, UNKNOWN, WordList
from letterloom.words._list import or_builtin

_FIRST_DRAWS = 24  # hidden sets to choose the first puzzle from
_MORE_DRAWS = 3  # for each one that is taken
_FIRST_STEPS = 100_000  # for a draw around one word; doubled whenever that is too few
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

    Unless `steering` sets a level, they use the everyday words of the built-in list, or all of your
    own. `avoid` holds hidden sets to pass over, and may grow while you iterate. `time_limit`
    is for each puzzle. The same arguments give the same puzzles on every platform.
    """
    rules, words = or_perfect(rules), or_builtin(words)
    wanted = parse_difficulty(difficulty) if difficulty else None
    level = EVERYDAY if words.is_builtin else UNKNOWN
    vocabulary = Vocabulary(rules, words, steering, blocking=True, usual_level=level)
    deadline = _Renewable(time_limit)

    def puzzles() -> Iterator[Puzzle]:
        if cause := obstacle(vocabulary):
            raise NotFoundError(cause)
        pool = _Pool(_draws(vocabulary, Random("square", seed), deadline), vocabulary, words)
        made = misses = 0
        deadline.renew()
        while misses < _MOST_MISSES and (boards := pool.take()):
            if frozenset(boards[0].hidden) in avoid:
                continue
            misses += 1
            if puzzle := _first_of_difficulty(boards, rules, wanted, words):
                pool.note_use(puzzle.board)
                yield puzzle
                made, misses = made + 1, 0
                deadline.renew()
        raise NotFoundError(_ran_out(made, vocabulary, wanted))

    return puzzles()


class _Renewable:
    """A deadline that starts again for each puzzle."""

    def __init__(self, seconds: float | None) -> None:
        self._seconds = seconds
        self.renew()

    def renew(self) -> None:
        self._deadline = Deadline(self._seconds)

    def expired(self) -> bool:
        return self._deadline.expired()


def _draws(
    vocabulary: Vocabulary, random: Random, deadline: _Renewable
) -> Iterator[list[Spelling]]:
    """Some fair boards of each hidden set. Words take turns to start a set, for an even spread."""
    lexicon = vocabulary.lexicon()
    sampler = Sampler(vocabulary.rules, lexicon, deadline)
    turns = deque((root, _FIRST_STEPS) for root in random.shuffled(range(lexicon.candidate_count)))
    while turns:
        root, steps = turns.popleft()
        try:
            drawn = sampler.draw(root, random.below(1 << 64), steps)
        except OutOfTime:
            raise LimitError(
                "no puzzle turned up in time; allow longer or loosen the rules"
            ) from None
        if drawn:
            yield drawn
        if drawn is not None:
            turns.append((root, steps if drawn else 2 * steps))


class _Pool:
    """Hidden sets that have been drawn and not yet taken. The most pleasing are taken first."""

    def __init__(
        self, draws: Iterator[list[Spelling]], vocabulary: Vocabulary, words: WordList
    ) -> None:
        self._draws = draws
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
        for spellings in islice(self._draws, _MORE_DRAWS if self._waiting else _FIRST_DRAWS):
            heapq.heappush(self._waiting, (0, next(self._numbers), spellings))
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

    def note_use(self, board: Board) -> None:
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


def _ran_out(made: int, vocabulary: Vocabulary, wanted: Difficulty | None) -> str:
    rules, steering = vocabulary.rules, vocabulary.steering
    remedies = {
        "a higher --level": vocabulary.is_narrowed,
        "a larger word list": not vocabulary.is_narrowed,
        "--any-index": not rules.any_index,
        "--two-changes": not rules.two_changes,
        "--shared-letters": rules.two_changes and not rules.shared_letters,
        f"--unbalanced {rules.unbalanced + 1}": rules.any_index and rules.unbalanced < rules.size,
        "another difficulty": wanted,
        "fewer required words": steering.around or steering.require,
    }
    kind = f"{wanted or 'fair'} puzzle"
    outcome = f"the pool ran out after {counted(made, kind)}" if made else f"found no {kind}"
    return f"{outcome}; widen it with {listed((k for k, helps in remedies.items() if helps), 'or')}"
