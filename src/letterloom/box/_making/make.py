"""A box from given words."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from letterloom._base.documents import Document
from letterloom._base.errors import InputError, use
from letterloom._base.limits import check_title
from letterloom._base.random import Random
from letterloom.box._formats.export import draw
from letterloom.box._making.colouring import Budget, Colouring, place
from letterloom.box._making.maker import BoxDesigner
from letterloom.box._making.obstacles import NoBoxError, explain
from letterloom.box._model.box import MIN_LENGTH, check_min_length
from letterloom.box._model.shape import Shape
from letterloom.box._play.grade import rate
from letterloom.box._puzzle import Puzzle
from letterloom.box._solving.solve import TIME_LIMIT
from letterloom.words import WordList
from letterloom.words._letters import capitals, letters_of, parse_words
from letterloom.words._list import or_builtin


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
        return self.puzzle.to_dict() | {
            "solution": list(self.puzzle.solution),
            "added_letters": list(self.added_letters),
            "added_words": list(self.added_words),
            "shortcuts": self.shortcuts,
        }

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

    The time limit is for deciding that. Which letters are added depends on the seed alone, and of
    all their layouts the box is one with the fewest shortcuts.
    """
    check_min_length(min_length)
    check_title(title)
    shape, words = Shape.parse(shape), or_builtin(words)
    own = _parse(given, words.language)
    if short := next((word for word in own if len(word) < min_length), ""):
        remedies = [f"drop {capitals(short)}", *[use(min_length=len(short))] * (len(short) > 1)]
        raise NoBoxError(f"{capitals(short)} has fewer than {min_length} letters", remedies)
    layout = place(_spellings(own), shape, repeats, Budget(seconds=time_limit))
    if layout is None:
        raise explain(_spellings(own), shape, repeats)
    designer = BoxDesigner(own, layout, shape, repeats, min_length, words)
    best = designer.best(Random("make", seed))
    extra = tuple(word for word in own if word not in words)
    par = rate(Puzzle(box=best.box, extra_words=extra), words=words).par
    par = max(par or 0, len(best.solution) + 1) if best.solution else par
    added = best.box.letters
    for letter in dict.fromkeys(letters_of("".join(own))):
        added = added.replace(letter, "", 1)
    return Design(
        puzzle=Puzzle(
            box=best.box, solution=best.solution, par=par, title=title, extra_words=extra
        ),
        added_letters="".join(sorted(added)),
        added_words=tuple(word for word in best.solution if word not in own),
        shortcuts=best.shortcuts,
    )


def _parse(given: Iterable[str], language: str | None = None) -> tuple[str, ...]:
    own = tuple(dict.fromkeys(parse_words(given, language)))
    if not own:
        raise InputError("there are no words to make a box from", "give at least one")
    return own


def _spellings(words: Iterable[str]) -> list[str]:
    return [letters_of(word) for word in words]
