"""Puzzles from a seed: to order, or one for each word of a class's list."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from letterloom._base.errors import InputError, NotFoundError, another, higher, use, without
from letterloom._base.grades import RISING, rising_grade
from letterloom._base.random import Random, Seeded, or_new
from letterloom._base.text import listed, quoted
from letterloom.box._making.answers import CLASSIC, BoxWish
from letterloom.box._making.arranging import BoxTarget
from letterloom.box._making.maker import Used, make_to_order
from letterloom.box._making.obstacles import is_known_to_fit
from letterloom.box._making.partners import DOUBLE, POLICY
from letterloom.box._model.box import MIN_LENGTH, check_min_length
from letterloom.box._model.shape import Shape
from letterloom.box._play.rating import DIFFICULTIES, SCORES
from letterloom.box._puzzle import Puzzle
from letterloom.words import WordList, capitals, is_blocked
from letterloom.words._in_order import Skipped, as_entries, class_list, for_each
from letterloom.words._letters import letters_of
from letterloom.words._list import or_builtin

_REMEMBERED = 365  # puzzles
_ANSWERS_FOR_EACH_SHAPE = 40


def generate(
    *,
    shape: Shape | str = "4x3",
    seed: int | str | None = None,
    count: int = 1,
    difficulty: str | None = None,
    unique: bool = False,
    theme: Iterable[str] = (),
    repeats: bool = False,
    min_length: int = MIN_LENGTH,
    max_level: int | None = None,
    words: WordList | None = None,
    skipped: Skipped | None = None,
) -> Seeded[Puzzle]:
    """Different puzzles, each with a par, a short familiar solution, and none of one word.

    No answer word comes twice in 365 puzzles, while the list has others. The `difficulty` may be
    "rising": a third each are easy, medium and hard, and no word but a theme's ever comes twice.
    `unique` asks that no other familiar solution is as short. With a `theme`, the solution has one
    of its words, and two where they chain; `skipped` is called with an error for each that cannot
    go on the box. Raises NotFoundError when no more can be found.

    Without a `seed` they are new each time, and the iterator's `seed` gives them again.
    """
    seed = or_new(seed)
    check_min_length(min_length)
    aims, shape, words = _aims(difficulty, unique), Shape.parse(shape), or_builtin(words)
    entries = sorted(set(as_entries(theme, words.language)))
    check = partial(as_theme, shape=shape, repeats=repeats, min_length=min_length)
    usable = tuple(for_each(entries, check, skipped or (lambda _: None)))
    if entries and not usable:
        raise NotFoundError(
            f"no word of the theme can go on {shape}", "add some without double letters"
        )
    wish = BoxWish(
        words=words,
        shape=shape,
        theme=usable,
        repeats=repeats,
        min_length=min_length,
        level=max_level,
    )

    def puzzles() -> Iterator[Puzzle]:
        made: set[frozenset[str]] = set()
        is_rising = difficulty == RISING
        recent: deque[tuple[str, ...]] = deque(maxlen=None if is_rising else _REMEMBERED)
        for number in range(count):
            aim, stale = aims(number, count), {word for answer in recent for word in answer}
            banned = stale.difference(usable) if is_rising else set()
            # Without the grade, one seed would give each grade much the same answers.
            random = Random("box", seed, number, *filter(None, [aim.difficulty]))
            puzzle = make_to_order(
                wish, aim, Used(banned=banned, stale=stale, letters=made), random
            )
            made.add(frozenset(puzzle.box.letters))
            recent.append(puzzle.solution)
            yield puzzle

    return Seeded(puzzles(), seed)


def generate_each(
    given: Iterable[str],
    *,
    shape: Shape | str = "4x3",
    seed: int | str | None = None,
    difficulty: str | None = None,
    unique: bool = False,
    min_length: int = MIN_LENGTH,
    max_level: int | None = None,
    words: WordList | None = None,
    skipped: Skipped | None = None,
) -> Seeded[Puzzle]:
    """A puzzle for each given word, listed or not, in order. Its solution is that and a partner.

    Where a word needs it, the shape changes, a double letter gets two spots, or `min_length` drops.
    No partner comes twice. A word that cannot be used raises an error that names it, unless there
    is a `skipped` to call with that error. The `seed` is as for `generate`.
    """
    seed = or_new(seed)
    check_min_length(min_length)
    aims, words = _aims(difficulty, unique), or_builtin(words)
    entries = class_list(given, words.language)
    shapes = dict.fromkeys(map(Shape.parse, [shape, *POLICY["shapes"]]))
    taken, any_pair = set(entries), BoxWish(words=words, level=max_level, most_words=2)

    def puzzle_for(word: str) -> Puzzle:
        aim = aims(entries.index(word), len(entries))
        if len(word) < 2:
            raise NotFoundError(f"{capitals(word)} is only one letter")
        random, repeats = Random("each", seed, word), bool(DOUBLE.search(word))
        around = replace(any_pair, include=(word,), min_length=min(min_length, len(word)))
        for one in shapes:
            longest = max(POLICY["longest_partner_in_a_set"], 3 * one.spots // 4)
            wish = replace(around, shape=one, repeats=repeats, longest_partner=longest)
            with suppress(NotFoundError, InputError):
                used = Used(banned=taken - {word})
                puzzle = make_to_order(wish, aim, used, random, _ANSWERS_FOR_EACH_SHAPE)
                taken.update(puzzle.solution)
                return puzzle
        raise NotFoundError(
            f"{capitals(word)} has no partner left that fills a box with it",
            without("children") if words.audience.children else higher("max_level"),
            *[use(fold_accents=True)] * (not word.isascii()),
            *aim.remedies(),
        )

    return Seeded(for_each(entries, puzzle_for, skipped), seed)


def _aims(difficulty: str | None, unique: bool) -> Callable[[int, int], BoxTarget]:
    """What to aim for, given a puzzle's number and how many there are."""
    if difficulty not in (None, *DIFFICULTIES, RISING):
        choices = listed((*DIFFICULTIES, RISING), "or")
        raise InputError(f"a difficulty is {choices}, not {quoted(difficulty)}")

    def aim(number: int, count: int) -> BoxTarget:
        grade = rising_grade(number, count) if difficulty == RISING else difficulty
        scores = SCORES.get(grade or "", BoxTarget.scores)
        return BoxTarget(difficulty=grade, scores=scores, unique=unique)

    return aim


def as_theme(
    word: str, shape: Shape = CLASSIC, repeats: bool = False, min_length: int = MIN_LENGTH
) -> str:
    shown, letters = capitals(word), letters_of(word)
    if is_blocked(word):
        raise NotFoundError(f"{shown} is a blocked word")
    if len(word) < min_length:
        raise NotFoundError(f"{shown} has fewer than {min_length} letters")
    if DOUBLE.search(letters) and not repeats:
        raise NotFoundError(f"{shown} has a double letter", use(repeats=True))
    if len(set(letters)) >= shape.spots:
        raise NotFoundError(f"{shown} leaves no spot for another word", another("shape"))
    if not is_known_to_fit([letters], shape, repeats):
        raise NotFoundError(f"{shown} cannot be traced on {shape}", another("shape"))
    return word
