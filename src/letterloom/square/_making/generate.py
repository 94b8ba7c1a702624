"""Fair puzzles from a seed: a run of them, or one for each word of a class's list."""

from collections import deque
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from letterloom._base.deadline import OutOfTimeError, TimeLimit
from letterloom._base.errors import (
    InputError,
    LimitError,
    NotFoundError,
    Remedy,
    another,
    higher,
    without,
)
from letterloom._base.random import Random, Seeded, or_new
from letterloom._base.text import counted
from letterloom.square._making.maker import Maker, Wish, ladder_for
from letterloom.square._making.variety import MEMORY, Variety, spelling_of
from letterloom.square._model.board import Spelling
from letterloom.square._model.puzzle import Difficulty, parse_difficulty
from letterloom.square._model.rules import SIZES, Rules, or_perfect
from letterloom.square._puzzle import Puzzle
from letterloom.square._solving.obstacles import obstacle, ways_to_widen
from letterloom.square._solving.steering import Steering, Vocabulary
from letterloom.words import WordList, capitals, named
from letterloom.words._in_order import Skipped, class_list, for_each
from letterloom.words._list import or_builtin

_LENGTHS = range(SIZES[0] - 1, SIZES[-1] + 2)  # with a letter dropped or added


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

    Each shows its rule in its clues. Without `rules`, they are balanced if the words allow it, and
    go on to a looser variant when those run out. Their `size` is then by default 4, or suits the
    words that `steering` asks for, which need not be in the list.

    While the pool allows, they repeat no group, no recent hidden word and no three hidden words.
    Unless `steering` sets a level, they use a list's familiar words first. `avoid` holds hidden
    sets to pass over, and may grow while you iterate. `time_limit` is for each puzzle. Without a
    `seed` they are new each time; the iterator's `seed` gives them again, on every platform.
    """
    seed, steering = or_new(seed), steering or Steering()
    asked = rules and or_perfect(rules, size)
    ladder = [asked] if asked else ladder_for(size, steering)
    run = _Run(or_builtin(words), asked, difficulty, avoid, time_limit)
    run.widest(ladder, steering)  # words that cannot go on such a board are refused at once
    return Seeded(run.puzzles(ladder, steering, Random("square", seed)), seed)


def generate_each(
    given: Iterable[str],
    rules: Rules | None = None,
    *,
    size: int | None = None,
    seed: int | str | None = None,
    difficulty: str | None = None,
    words: WordList | None = None,
    steering: Steering | None = None,
    time_limit: float | None = None,
    skipped: Skipped | None = None,
) -> Seeded[Puzzle]:
    """A fair puzzle for each given word, listed or not, in order, which has it in either role.

    Where a word needs it, the `rules` are loosened, and then the `size` changes. A word that cannot
    be used raises an error that names it, unless there is a `skipped` to call with that error.
    """
    seed, words, steering = or_new(seed), or_builtin(words), steering or Steering()
    if steering.around or steering.require:
        other = "around" if steering.around else "require"
        raise InputError("each puzzle is made for one word of the list", without(other))
    entries, asked = class_list(given, words.language), rules and or_perfect(rules, size)
    run = _Run(words, asked, difficulty, (), time_limit)
    size = or_perfect(rules, size).size if rules or size else None

    def puzzle_with(word: str) -> Puzzle:
        if len(word) not in _LENGTHS:
            span = f"{_LENGTHS[0]} to {_LENGTHS[-1]}"
            raise NotFoundError(
                f"{capitals(word)} cannot be on a square, whose words have {span} letters"
            )
        own = replace(steering, require=[word])
        # Few words allow balance, and no pupil would notice it.
        ladders = (
            ladder_for(one, own, balanced=False)
            for one in (size or min(max(len(word), SIZES[0]), Rules.size), None)
        )
        every = dict.fromkeys(chain([asked], *ladders))
        ladder = [one for one in every if one and not own.misfits(one)]
        try:
            return next(run.puzzles(ladder, own, Random("square", seed, word)))
        except NotFoundError:
            cause = f"{capitals(word)} is too unlike other familiar words to be in a group"
            raise NotFoundError(cause, *[another("difficulty")] * bool(difficulty)) from None

    return Seeded(for_each(entries, puzzle_with, skipped), seed)


class _Renewable(TimeLimit):
    """A deadline that starts again for each puzzle."""

    def __init__(self, seconds: float | None) -> None:
        super().__init__(seconds)
        self._seconds = seconds

    def renew(self) -> None:
        super().__init__(self._seconds)


class _Run:
    """Puzzles that each have their own hidden words, and repeat little of the ones before."""

    def __init__(
        self,
        words: WordList,
        asked: Rules | None,
        difficulty: str | None,
        avoid: Container[frozenset[str]],
        time_limit: float | None,
    ) -> None:
        self._maker, self._avoid, self._limit = Maker(words), avoid, _Renewable(time_limit)
        self._asked, self._difficulty = asked, parse_difficulty(difficulty) if difficulty else None
        self._made: set[frozenset[str]] = set()
        self._recent: deque[Spelling] = deque(maxlen=MEMORY)

    def widest(self, ladder: Sequence[Rules], steering: Steering) -> Vocabulary:
        level, has_own = (
            self._maker.levels(ladder[-1], steering)[-1],
            steering.around or steering.require,
        )
        return self._maker.vocabulary(ladder[-1], level, steering, bool(has_own))

    def puzzles(self, ladder: list[Rules], steering: Steering, random: Random) -> Iterator[Puzzle]:
        asked_for = (*steering.around, *steering.require)
        wish = Wish(
            ladder=ladder,
            asked=self._asked,
            steering=steering,
            difficulty=self._difficulty,
            may_count=self._difficulty == Difficulty.EASY,
            may_use=lambda hidden: hidden not in self._made and hidden not in self._avoid,
        )

        def variety() -> Variety:
            return Variety(enumerate(self._recent, 1), frozenset(asked_for))

        def remedies() -> list[Remedy]:
            wider = ways_to_widen(self.widest(ladder, steering), of_rules=len(ladder) == 1)
            return wider + [another("difficulty")] * bool(self._difficulty)

        self._limit.renew()
        try:
            for puzzle in self._maker.puzzles(wish, variety, random.dice(), self._limit, True):
                self._made.add(frozenset(puzzle.board.hidden))
                self._recent.appendleft(spelling_of(puzzle.board))
                yield puzzle
                self._limit.renew()
                if len(steering.around) == puzzle.board.size:
                    break  # there is no other hidden set, whatever the variant
        except OutOfTimeError:
            raise LimitError(
                "no puzzle turned up in time", higher("time_limit"), *remedies()
            ) from None
        kind, first = f"{self._difficulty or 'fair'} puzzle", []
        if self._made:
            cause = f"the pool ran out after {counted(len(self._made), kind)}"
        elif ladder[1:] and asked_for:
            cause = f"no variant gave a board of suitable words with {named(asked_for)}"
            first = [Remedy("require a word that is one letter from it as well")]
        else:
            cause = f"found no {kind}"
        raise obstacle(self.widest(ladder, steering)) or NotFoundError(cause, *first, *remedies())
