"""Fair puzzles from a seed: a run of them, or one for each word of a class's list."""

from collections import deque
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, groupby, islice

from letterloom._base.deadline import OutOfTimeError, TimeLimit
from letterloom._base.errors import (
    InputError,
    LimitError,
    NotFoundError,
    Remedy,
    another,
    higher,
    use,
    without,
)
from letterloom._base.grades import RISING, rising_grade
from letterloom._base.random import Random, Seeded, or_new
from letterloom._base.text import counted
from letterloom.square._making.maker import Maker
from letterloom.square._making.variety import MEMORY, Variety, spelling_of
from letterloom.square._making.wish import (
    Resort,
    Wish,
    ladder_for,
    plain_ladder,
    wishes_with,
    with_secret,
)
from letterloom.square._model.board import Spelling
from letterloom.square._model.puzzle import Difficulty, parse_difficulty
from letterloom.square._model.rules import Rules, or_perfect
from letterloom.square._model.secret import parse_secret
from letterloom.square._puzzle import Puzzle
from letterloom.square._solving.obstacles import obstacle, ways_to_widen
from letterloom.square._solving.steering import Steering, Vocabulary
from letterloom.words import WordList, capitals, named
from letterloom.words._class_lists import Skipped, class_list, for_each
from letterloom.words._list import or_builtin


def generate(
    rules: Rules | None = None,
    *,
    size: int | None = None,
    seed: int | str | None = None,
    count: int | None = None,
    difficulty: str | None = None,
    words: WordList | None = None,
    steering: Steering | None = None,
    secret: str | None = None,
    avoid: Container[frozenset[str]] = (),
    time_limit: float | None = None,
) -> Seeded[Puzzle]:
    """Fair puzzles, each with a new hidden set. If the pool runs out, they raise NotFoundError.

    Each shows its rule in its clues. Without `rules`, they are balanced if the words allow it, and
    go on to a looser variant when those run out. Their `size` is then by default 4, or suits the
    words that `steering` asks for, which need not be in the list. With a `secret`, the new letters
    of their clues spell that word or phrase, and they are not balanced.

    There are `count` of them, or else no end. With a `count`, the `difficulty` may be "rising":
    a third each are easy, medium and hard, and no group comes twice.

    While the pool allows, they repeat no group, no recent hidden word and no three hidden words.
    Unless `steering` sets a level, they use a list's familiar words first. `avoid` holds hidden
    sets to pass over, and may grow while you iterate. `time_limit` is for each puzzle. Without a
    `seed` they are new each time; the iterator's `seed` gives them again, on every platform.
    """
    seed, words, steering = or_new(seed), or_builtin(words), steering or Steering()
    asked = rules and or_perfect(rules, size)
    run = _Run(words, difficulty, avoid, time_limit)
    wish = run.wish([asked] if asked else ladder_for(size, steering), asked, steering)
    if secret is not None:
        wish = with_secret(wish, parse_secret(secret, words.language))
    run.widest(wish)  # words that cannot go on such a board are refused at once
    if difficulty == RISING and count is None:
        raise InputError("a rising run must know its length", use(count=60))
    random = Random("square", seed)
    if count is None:
        return Seeded(run.puzzles(run.graded(wish), random), seed)
    grades = groupby(run.graded(wish, number, count) for number in range(count))
    stretches = (islice(run.puzzles(own, random), len([*same])) for own, same in grades)
    return Seeded(chain.from_iterable(stretches), seed)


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

    A word that cannot stand on the board becomes its secret. One that cannot be used at all raises
    an error that names it, unless there is a `skipped` to call with that error.
    """
    seed, words, steering = or_new(seed), or_builtin(words), steering or Steering()
    if steering.around or steering.require:
        other = "around" if steering.around else "require"
        raise InputError("each puzzle is made for one word of the list", without(other))
    entries, asked = class_list(given, words.language), rules and or_perfect(rules, size)
    run = _Run(words, difficulty, (), time_limit)
    # Few words allow balance, and no pupil would notice it.
    usual = asked or plain_ladder(or_perfect(None, size))[0]
    wish, numbers = run.wish([usual], asked, steering), iter(range(len(entries)))

    def puzzle_with(word: str) -> Puzzle:
        for one in wishes_with(run.graded(wish, next(numbers), len(entries)), word, usual):
            with suppress(NotFoundError):
                return next(run.puzzles(one, Random("square", seed, word)))
        cause = f"the clues that familiar words give cannot spell {capitals(word)}"
        raise NotFoundError(cause, *[another("difficulty")] * bool(difficulty))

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
        difficulty: str | None,
        avoid: Container[frozenset[str]],
        time_limit: float | None,
    ) -> None:
        self._maker, self._avoid, self._limit = Maker(words), avoid, _Renewable(time_limit)
        self._difficulty = difficulty and (
            RISING if difficulty == RISING else parse_difficulty(difficulty)
        )
        self._made: set[frozenset[str]] = set()
        self._recent: deque[Spelling] = deque(maxlen=MEMORY)

    def wish(self, ladder: Sequence[Rules], asked: Rules | None, steering: Steering) -> Wish:
        return Wish(
            ladder=ladder,
            asked=asked,
            steering=steering,
            last_resort=Resort.FLAWED if self._difficulty == RISING else Resort.REPEATING,
            may_use=lambda hidden: hidden not in self._made and hidden not in self._avoid,
        )

    def graded(self, wish: Wish, number: int = 0, count: int = 1) -> Wish:
        """With the difficulty of one puzzle of so many."""
        grade = rising_grade(number, count) if self._difficulty == RISING else self._difficulty
        difficulty = Difficulty(grade) if grade else None
        return replace(wish, difficulty=difficulty, may_count=difficulty == Difficulty.EASY)

    def widest(self, wish: Wish) -> Vocabulary:
        rules, steering = wish.ladder[-1], wish.steering
        level = self._maker.levels(rules, steering)[-1]
        return self._maker.vocabulary(rules, level, steering, wish.has_own_words)

    def puzzles(self, wish: Wish, random: Random) -> Iterator[Puzzle]:
        ladder, steering = wish.ladder, wish.steering
        asked_for = (*steering.around, *steering.require)

        def variety() -> Variety:
            return Variety(enumerate(self._recent, 1), frozenset(asked_for))

        def remedies() -> list[Remedy]:
            wider = ways_to_widen(self.widest(wish), of_rules=not (ladder[1:] or wish.secret))
            return wider + [another("difficulty")] * bool(self._difficulty)

        self._limit.renew()
        try:
            for puzzle in self._maker.puzzles(wish, variety, random.dice(), self._limit):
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
        kind, first = f"{wish.difficulty or 'fair'} puzzle", []
        if self._made:
            cause = f"the pool ran out after {counted(len(self._made), kind)}"
        elif wish.secret:
            cause = f"found no {kind} whose new letters spell {capitals(wish.secret)}"
        elif ladder[1:] and asked_for:
            cause = f"no variant gave a board of suitable words with {named(asked_for)}"
            first = (
                [] if asked_for[1:] else [use("to have the clues spell it", secret=asked_for[0])]
            )
        else:
            cause = f"found no {kind}"
        raise obstacle(self.widest(wish)) or NotFoundError(cause, *first, *remedies())
