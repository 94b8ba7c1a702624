"""Puzzles to order, from a seed."""

from collections import deque
from collections.abc import Iterable, Iterator

from letterloom._base.errors import InputError
from letterloom._base.random import Random
from letterloom._base.text import listed, quoted
from letterloom.box._making.arranging import BoxTarget
from letterloom.box._making.setter import BoxGenerator
from letterloom.box._model.box import MIN_LENGTH, check_min_length
from letterloom.box._model.shape import Shape
from letterloom.box._play.grade import DIFFICULTIES, SCORES
from letterloom.box._puzzle import Puzzle
from letterloom.words import WordList
from letterloom.words._letters import parse_words
from letterloom.words._list import or_builtin

_REMEMBERED = 365  # puzzles


def generate(
    *,
    shape: Shape | str = "4x3",
    seed: int | str = 0,
    count: int = 1,
    difficulty: str | None = None,
    unique: bool = False,
    theme: Iterable[str] = (),
    repeats: bool = False,
    min_length: int = MIN_LENGTH,
    max_level: int | None = None,
    words: WordList | None = None,
) -> Iterator[Puzzle]:
    """Different puzzles, each with a par, a short familiar solution, and none of one word.

    No answer word comes twice in 365 puzzles, while the list has others.
    `unique` asks that no other familiar solution is as short. With a `theme`, the solution has one
    of its words, and two where they chain. Raises NotFoundError when no more can be found.
    """
    check_min_length(min_length)
    if difficulty not in (None, *DIFFICULTIES):
        raise InputError(f"a difficulty is {listed(DIFFICULTIES, 'or')}, not {quoted(difficulty)}")
    words = or_builtin(words)
    generator = BoxGenerator(
        words,
        shape=Shape.parse(shape),
        repeats=repeats,
        min_length=min_length,
        level=max_level,
        theme=parse_words(theme, words.language),
    )
    aim = BoxTarget(
        difficulty=difficulty, scores=SCORES.get(difficulty or "", BoxTarget.scores), unique=unique
    )

    def puzzles() -> Iterator[Puzzle]:
        made: set[str] = set()
        recent: deque[tuple[str, ...]] = deque(maxlen=_REMEMBERED)
        for number in range(count):
            stale = {word for answer in recent for word in answer}
            puzzle = generator.puzzle(Random("box", seed, number), aim, stale=stale, made=made)
            made.add("".join(sorted(puzzle.box.letters)))
            recent.append(puzzle.solution)
            yield puzzle

    return puzzles()
