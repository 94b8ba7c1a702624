"""Puzzles to order, from a seed."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from letterloom._base.errors import InputError, NotFoundError, another, higher, without
from letterloom._base.random import Random
from letterloom._base.text import listed, quoted
from letterloom.box._making.drafting import draft
from letterloom.box._model.box import MIN_LENGTH, Box, check_min_length
from letterloom.box._model.puzzle import Puzzle
from letterloom.box._model.shape import Shape
from letterloom.box._play.grade import DIFFICULTIES, rate, usual_length
from letterloom.box._solving.familiar import (
    Vocabulary,
    count_up_to,
    familiar_level,
    good_answer,
    has_double,
)
from letterloom.box._solving.filters import Filters
from letterloom.box._solving.listing import solutions
from letterloom.box._solving.position import NEVER, Position
from letterloom.words import WordList, is_blocked
from letterloom.words.internal import letters_of, or_builtin, parse_words, prepared

_ATTEMPTS = 3000  # for a puzzle on the classic box; fewer as boxes grow and attempts get dearer
_PATIENCE = 120  # attempts before a shape other than the classic may take one more word
_CLASSIC = "4x3"


def generate(
    *,
    shape: Shape | str = _CLASSIC,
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

    `unique` asks that no other familiar solution is as short. With a `theme`, the solution has one
    of its words, and two where they chain. Raises NotFoundError when no more can be found.
    """
    check_min_length(min_length)
    if difficulty not in (None, *DIFFICULTIES):
        raise InputError(f"a difficulty is {listed(DIFFICULTIES, 'or')}, not {quoted(difficulty)}")
    words = or_builtin(words)
    level = familiar_level(words) if max_level is None else max_level
    setter = _Setter(Shape.parse(shape), repeats, min_length, words, level, parse_words(theme))
    return (setter.puzzle(Random("box", seed, n), difficulty, unique) for n in range(count))


class _Setter:
    def __init__(
        self,
        shape: Shape,
        repeats: bool,
        min_length: int,
        words: WordList,
        level: int,
        theme: tuple[str, ...],
    ) -> None:
        self._shape, self._repeats, self._min_length = shape, repeats, min_length
        self._words, self._level = words, level
        self._vocabulary = prepared(words, Vocabulary, level)
        self._theme = [word for word in sorted(set(theme)) if self._suits(word)]
        if theme and not self._theme:
            raise NotFoundError(
                f"no word of the theme can go on {shape}", "add some without double letters"
            )
        if not self._vocabulary.words:
            raise NotFoundError(f"the list has no words up to level {level}", higher("max_level"))
        self._made: set[str] = set()

    def puzzle(self, random: Random, difficulty: str | None, unique: bool) -> Puzzle:
        cost = max(1, (self._shape.spots // 7) ** 3) * (3 if self._repeats else 1)
        openings = chain(
            self._theme_pairs(random), iter(lambda: self._opening(random, difficulty), None)
        )
        is_classic = self._shape.name == _CLASSIC and self._min_length <= MIN_LENGTH
        for attempt, opening in enumerate(islice(openings, max(20, _ATTEMPTS // cost))):
            leeway = 0 if is_classic else attempt * cost // _PATIENCE
            found = self._attempt(opening, usual_length(self._shape.spots) + leeway, unique, random)
            if not found:
                continue
            rating = rate(found, words=self._words)
            if difficulty in (None, rating.difficulty):
                self._made.add("".join(sorted(found.box.letters)))
                par = max(rating.par or 0, len(found.solution) + 1)
                return found.replace(par=par)
        raise NotFoundError(
            f"no {'more ' if self._made else ''}such puzzles were found",
            another("seed"),
            higher("max_level"),
            *["lengthen the theme"] * bool(self._theme),
            *[without("unique")] * unique,
            *[another("difficulty")] * bool(difficulty),
        )

    def _suits(self, word: str) -> bool:
        fits = len(word) >= self._min_length and len(set(word)) < self._shape.spots
        return fits and (self._repeats or not has_double(word)) and not is_blocked(word)

    def _theme_pairs(self, random: Random) -> Iterator[tuple[str, ...]]:
        theme = random.shuffled(self._theme)[:400]
        pairs = ((a, b) for a in theme for b in theme if a != b and letters_of(a[-1]) == b[0])
        whole = (pair for pair in pairs if len(set(letters_of("".join(pair)))) == self._shape.spots)
        return islice(whole, 15)

    def _opening(self, random: Random, difficulty: str | None) -> tuple[str, ...]:
        if self._theme:
            return (random.choice(self._theme),)
        least = min(5, self._shape.spots // 2)
        picks = (random.choice(self._vocabulary.words) for _ in range(20))
        good = [word for word in picks if self._suits(word) and least <= len(set(word)) <= 8]
        if difficulty in ("easy", "hard"):  # rare letters make a box hard
            bag = self._vocabulary.letter_bag
            good.sort(key=lambda word: sum(60 // bag.count(c) for c in set(word) if c in bag))
            good = good[:: 1 if difficulty == "easy" else -1]
        return (good[0] if good else random.choice(self._vocabulary.words),)

    def _attempt(
        self, opening: tuple[str, ...], most_words: int, unique: bool, random: Random
    ) -> Puzzle | None:
        spellings = [letters_of(word) for word in opening]
        letters = draft(spellings, None, self._shape, self._repeats, self._vocabulary, random)
        if letters is None or "".join(sorted(letters)) in self._made:
            return None
        box = Box(letters=letters, shape=self._shape, min_length=self._min_length)
        include = opening if self._theme else ()
        position = Position(
            box,
            Filters(words=self._words, include=include, max_level=self._level, allow_blocked=False),
        )
        best = good_answer(position, most_words).best
        if not best or len(best.words) == 1 or self._has_one_word_solution(box):
            return None
        if unique:
            anything = Position(box, Filters(words=position.words, max_level=self._level))
            if count_up_to(anything.search(NEVER), len(best.words)) != 1:
                return None
        extra = tuple(word for word in include if word not in self._words)
        return Puzzle(box=box, solution=best.words, extra_words=extra)

    def _has_one_word_solution(self, box: Box) -> bool:
        if len(box.letters) > 24:  # more than any word covers, and slow to trace with repeats
            return False
        return any(solutions(box, 1, words=self._words, allow_blocked=True))
