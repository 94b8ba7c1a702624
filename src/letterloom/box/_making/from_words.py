"""Boxes from given words: whether there is one, the best, and all of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, combinations, cycle
from math import inf

from letterloom._base.documents import Document, as_document
from letterloom._base.errors import InputError, use
from letterloom._base.limits import check_title
from letterloom._base.random import Random
from letterloom.box._formats.export import draw
from letterloom.box._making.answers import BoxWish
from letterloom.box._making.arranging import shuffle_away_rude_sides
from letterloom.box._making.colouring import Budget, Colouring, Layout, neighbours, place, sharings
from letterloom.box._making.maker import Made, check_alphabet, make_best, solved
from letterloom.box._making.obstacles import NoBoxError, explain
from letterloom.box._model.box import MIN_LENGTH, Box, check_min_length
from letterloom.box._model.shape import Shape, check_solvable, polygon
from letterloom.box._play.rating import rate
from letterloom.box._puzzle import Puzzle
from letterloom.box._solving.solve import TIME_LIMIT
from letterloom.words import WordList
from letterloom.words._letters import capitals, letters_of, parse_words
from letterloom.words._list import index_of, or_builtin


@dataclass(frozen=True, kw_only=True)
class Design:
    """A puzzle made from given words, and what had to be added to them.

    The puzzle's solution uses every given word, and is empty if none was found that can.
    `shortcuts` counts the other solutions of as many words or fewer, in familiar words and the
    given ones, unless they are too many.
    """

    puzzle: Puzzle
    added_letters: str
    added_words: tuple[str, ...]
    shortcuts: int | None

    def to_dict(self) -> Document:
        """The puzzle's file, with what was added."""
        added = as_document(self, "added_words", "shortcuts") | {
            "added_letters": [*self.added_letters]
        }
        return self.puzzle.to_dict() | as_document(self.puzzle, "solution") | added

    def _repr_svg_(self) -> str:
        return draw(replace(self.puzzle, title=""), self.puzzle.solution).to_svg()


def fits(
    given: Iterable[str],
    *,
    shape: Shape | str = "4x3",
    repeats: bool = False,
    time_limit: float | None = TIME_LIMIT,
) -> bool:
    """Whether some box of the shape lets all these words be traced. The answer is exact."""
    budget = Budget(seconds=time_limit)
    return place(_spellings(_parse(given)), Shape.parse(shape), repeats, budget) is not None


def count_layouts(
    given: Iterable[str], *, shape: Shape | str = "4x3", time_limit: float | None = TIME_LIMIT
) -> int:
    """The ways to share the words' letters among the sides, in no order of sides or within them.

    On the lower faces of a cube, where order matters, every placing counts.
    """
    budget = Budget(seconds=time_limit)
    return Colouring(_spellings(_parse(given)), Shape.parse(shape), budget).count()


def make(
    given: Iterable[str],
    *,
    shape: Shape | str = "4x3",
    repeats: bool = False,
    min_length: int = MIN_LENGTH,
    seed: int | str = 0,
    title: str = "",
    words: WordList | None = None,
    time_limit: float | None = TIME_LIMIT,
) -> Design:
    """A box on which the given words, listed or not, can be played. Raises NoBoxError if none.

    The time limit is for deciding that. Which letters are added depends on the seed alone. Of
    their layouts the box has the fewest shortcuts: of all, unless those are too many to count.
    """
    check_title(title)
    shape, words = check_solvable(shape), or_builtin(words)
    own = _parse(given, words.language)
    wish = BoxWish(words=words, shape=shape, include=own, repeats=repeats, min_length=min_length)
    layout, random = _some_layout(wish, time_limit), Random("make", seed)
    if not (made := make_best(wish, random)):
        made = solved(shuffle_away_rude_sides(_filled(layout, wish), wish, random), wish)
    design = _design(made, wish)
    par = rate(replace(design.puzzle, solution=()), words=words).par
    par = max(par or 0, len(made.answer) + 1) if made.answer else par
    return replace(design, puzzle=replace(design.puzzle, par=par, title=title))


def make_all(
    given: Iterable[str],
    *,
    shape: Shape | str = "4x3",
    min_length: int = MIN_LENGTH,
    words: WordList | None = None,
    time_limit: float | None = TIME_LIMIT,
) -> Iterator[Design]:
    """Every box of different letters on which the words can be played, each once and with no par.

    Sides and their letters are in alphabetical order. Spare spots take every choice of the list's
    other letters. Raises NoBoxError if there is none; the time limit is for deciding that.
    """
    shape, words = check_solvable(shape), or_builtin(words)
    if shape._has_shared_spots:
        cause = f"boxes are listed by their sides, and on {shape} a letter lies on several"
        raise InputError(cause, use("or another with sides of their own", shape="4x3"))
    own = _parse(given, words.language)
    wish = BoxWish(words=words, shape=shape, include=own, min_length=min_length)
    _some_layout(wish, time_limit)
    touching = neighbours(_spellings(own))
    others, spare = sorted({*index_of(words).alphabet} - {*touching}), shape.spots - len(touching)

    def designs() -> Iterator[Design]:
        for added in combinations(others, spare):
            for sides in sharings(sorted([*touching, *added]), [*map(len, shape.sides)], touching):
                own_shape = shape if shape.dimensions else polygon(tuple(map(len, sides)))
                box = replace(wish, shape=own_shape).box("".join(sides))
                yield _design(solved(box, wish), wish)

    return designs()


def _some_layout(wish: BoxWish, time_limit: float | None) -> Layout:
    own, min_length = wish.include, wish.min_length
    check_min_length(min_length)
    if short := next((word for word in own if len(word) < min_length), ""):
        remedies = [f"drop {capitals(short)}", *[use(min_length=len(short))] * (len(short) > 1)]
        raise NoBoxError(f"{capitals(short)} has fewer than {min_length} letters", remedies)
    layout = place(_spellings(own), wish.shape, wish.repeats, Budget(seconds=time_limit))
    if layout is None:
        raise explain(wish)
    check_alphabet(wish)
    return layout


def _filled(layout: Layout, wish: BoxWish) -> Box:
    """For words around which no answer was found: their spare spots get the commonest letters."""
    partners = next(wish.partners())
    common = sorted(index_of(wish.words).alphabet, key=lambda one: partners.rarity(one) or inf)
    spare = chain((letter for letter in common if letter not in layout), cycle(common or layout))
    return wish.box("".join(letter or next(spare) for letter in layout))


def _design(made: Made, wish: BoxWish) -> Design:
    own, words, added = wish.include, wish.words, made.box.letters
    for letter in dict.fromkeys(letters_of("".join(own))):
        added = added.replace(letter, "", 1)
    extra = tuple(word for word in own if word not in words)
    return Design(
        puzzle=Puzzle(box=made.box, solution=made.answer, extra_words=extra),
        added_letters="".join(sorted(added)),
        added_words=tuple(word for word in made.answer if word not in own),
        shortcuts=made.shortcuts,
    )


def _parse(given: Iterable[str], language: str | None = None) -> tuple[str, ...]:
    own = tuple(dict.fromkeys(parse_words(given, language)))
    if not own:
        raise InputError("there are no words to make a box from", "give at least one")
    return own


def _spellings(words: Iterable[str]) -> list[str]:
    return [letters_of(word) for word in words]
