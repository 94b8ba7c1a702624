"""Puzzles from a seed: to order, or one for each word of a class's list."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product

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
from letterloom.box._model.shape import Shape, check_solvable
from letterloom.box._play.rating import DIFFICULTIES, SCORES
from letterloom.box._puzzle import Puzzle
from letterloom.words import WordList, capitals, is_blocked
from letterloom.words._class_lists import Skipped, as_entries, class_list, for_each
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
    aims, shape, words = _aims(difficulty, unique), check_solvable(shape), or_builtin(words)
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
    shape: Shape | str | None = None,
    seed: int | str | None = None,
    difficulty: str | None = None,
    unique: bool = False,
    min_length: int = MIN_LENGTH,
    max_level: int | None = None,
    words: WordList | None = None,
    skipped: Skipped | None = None,
) -> Seeded[Puzzle]:
    """A puzzle for each given word, listed or not, in order. Its solution is that and a partner.

    The word comes first wherever a partner can follow it. With `words` for children, the box is
    small and the partner short and concrete. Where a word needs it, even a given `shape` changes, a
    double letter gets two spots, or `min_length` drops. No partner comes twice.

    A word that cannot be used raises an error that names it, unless there is a `skipped` to call
    with that error. The `seed` is as for `generate`.
    """
    seed = or_new(seed)
    check_min_length(min_length)
    aims, words = _aims(difficulty, unique), or_builtin(words)
    entries = class_list(given, words.language)
    wishes = [*_wishes_for_a_class(BoxWish(words=words, level=max_level, most_words=2), shape)]
    taken, numbers = set(entries), iter(range(len(entries)))

    def puzzle_for(word: str) -> Puzzle:
        if len(word) < 2:
            raise NotFoundError(f"{capitals(word)} is only one letter")
        aim, used = aims(next(numbers), len(entries)), Used(banned=taken - {word})
        random, repeats = Random("each", seed, word), bool(DOUBLE.search(word))
        least = min(min_length, len(word))
        for tried in wishes:
            wish = replace(tried, include=(word,), repeats=repeats, min_length=least)
            with suppress(NotFoundError, InputError):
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


def _wishes_for_a_class(pair: BoxWish, asked: Shape | str | None) -> Iterator[BoxWish]:
    """Best first: the shape asked for, the pupil's word in the lead, the partner, then the box."""
    policy = POLICY["class_sets"]["children" if pair.words.audience.children else "others"]
    larger = [name for name in POLICY["shapes"] if Shape.parse(name).spots > CLASSIC.spots]
    for names in ([asked] if asked else [], policy["shapes"], larger):
        shapes = map(check_solvable, names)
        for leads, (kind, longest), shape in product((True, False), policy["partners"], shapes):
            # A large box has more letters for the partner to use up.
            longest += max(0, 3 * (shape.spots - CLASSIC.spots) // 4)
            yield replace(
                pair, shape=shape, own_must_lead=leads, partners_for=kind, longest_partner=longest
            )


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
