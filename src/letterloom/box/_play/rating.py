"""How hard a box is, from what can be measured."""

import math
from contextlib import suppress
from dataclasses import asdict, dataclass
from itertools import pairwise

from letterloom._base.deadline import OutOfEffortError
from letterloom._base.documents import Document
from letterloom._base.grades import GRADES
from letterloom.box._kernel.search import Search
from letterloom.box._model.box import BoxLike, as_puzzle
from letterloom.box._model.shape import Shape
from letterloom.box._solving.familiar import EFFORT, good_answer
from letterloom.box._solving.position import NEVER, ParsedFilters, Position
from letterloom.words import WordList
from letterloom.words._list import language_of, or_builtin
from letterloom.words._marks import familiar_level

DIFFICULTIES = GRADES

# Fitted to the par of real puzzles by benchmarks/par.py; docs/boxes-search.md has the agreement.
_WEIGHTS = (8.327, -0.423, -0.018, 0.673)
_HARDER_FROM = (4.58, 5.29)
SCORES = dict(zip(DIFFICULTIES, pairwise((-math.inf, *_HARDER_FROM, math.inf)), strict=True))
_CLASSIC_SPOTS = 12
_CLASSIC_FOLLOWERS = 9  # the spots that may follow each spot
_HIGHEST_PAR = 6
_MOST_COUNTED = 2000
_AWKWARD_SHARE = 0.08


@dataclass(frozen=True, kw_only=True)
class Rating:
    """`score` estimates the par of a classic box as hard as this one; higher is harder.

    `fewest_words` is the length of the shortest familiar solution found. `short_solutions` counts
    the familiar ones of up to `short_length` words, but stops at 2,000. `awkward` has the letters
    that few familiar words visit. `par` is None for a box with no solution.
    """

    difficulty: str
    score: float
    par: int | None
    familiar_words: int
    fewest_words: int | None
    short_length: int
    short_solutions: int
    awkward: str

    def to_dict(self) -> Document:
        return asdict(self) | {"awkward": list(self.awkward)}


def rate(box: BoxLike, *, words: WordList | None = None) -> Rating:
    """Grade a box as easy, medium or hard, and suggest a par."""
    puzzle = as_puzzle(box, language_of(words))
    level = familiar_level(or_builtin(words))
    position = Position(puzzle, ParsedFilters(words=words, max_level=level, allow_blocked=False))
    search, letters = position.search(NEVER), puzzle.box.letters
    short_length = 1 + usual_length(len(letters))
    familiar, short = len(search.words()), _count_short(search, short_length)
    share = awkward_share(puzzle.box.shape) * search.move_count
    awkward = "".join(c for c, uses in zip(letters, search.uses(), strict=True) if uses <= share)
    score = score_of(familiar, short, len(awkward), puzzle.box.shape)
    easiest = good_answer(position, best="words").best
    any_solution = (
        easiest or good_answer(Position(puzzle, ParsedFilters(words=words)), best="words").best
    )
    par = round(min(score, _HIGHEST_PAR) * len(letters) / _CLASSIC_SPOTS)
    return Rating(
        difficulty=DIFFICULTIES[sum(score >= step for step in _HARDER_FROM) if easiest else -1],
        score=score,
        par=max(par, len(any_solution.words) + 1) if any_solution else None,
        familiar_words=familiar,
        fewest_words=len(easiest.words) if easiest else None,
        short_length=short_length,
        short_solutions=short,
        awkward=awkward,
    )


def usual_length(spots: int) -> int:
    """How many words a short solution has: two on the classic box."""
    return max(2, math.ceil(spots / 6))


def awkward_share(shape: Shape) -> float:
    """A letter is awkward if no more than this share of a box's familiar words visit it."""
    return _AWKWARD_SHARE * min(1, _CLASSIC_SPOTS / shape.spots)


def score_of(familiar: int, short: int, awkward: int, shape: Shape) -> float:
    terms = features(familiar, short, awkward, shape)
    return round(sum(weight * term for weight, term in zip(_WEIGHTS, terms, strict=True)), 2)


def features(familiar: int, short: int, awkward: int, shape: Shape) -> tuple[float, ...]:
    """The terms of the score. Words are scaled to what a classic box as rich would have."""
    followers = shape.spots - sum(map(int.bit_count, shape._clashes)) / shape.spots
    scale = _CLASSIC_FOLLOWERS / followers
    words = familiar * scale * scale * scale
    return 1, _log(min(words, 2000)), _log(short), min(awkward * _CLASSIC_SPOTS / shape.spots, 6)


def _log(number: float) -> float:
    return round(math.log2(1 + number), 3)  # rounded, as maths libraries differ in the last digit


def _count_short(search: Search, longest: int) -> int:
    found = 0
    search.allow(EFFORT)
    with suppress(OutOfEffortError):
        for length in range(1, longest + 1):
            found += search.count_plain(length, _MOST_COUNTED)
    return min(found, _MOST_COUNTED)
