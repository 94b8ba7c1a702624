"""Why no box can be made from some words, in a person's terms, and what would work."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, pairwise

from letterloom._base import limits
from letterloom._base.errors import NotFoundError, use
from letterloom._base.random import Random
from letterloom._base.text import counted, listed
from letterloom.box._making.answers import BoxWish
from letterloom.box._making.colouring import Budget, OutOfStepsError, neighbours, place
from letterloom.box._making.maker import find_finalists
from letterloom.box._making.partners import POLICY
from letterloom.box._model.shape import Shape, polygon
from letterloom.words import capitals
from letterloom.words._letters import letters_of

_STEPS = 3_000  # for each remedy tried: a remedy is a courtesy, not worth a long wait
_MOST_DROPS_TRIED = 200


class NoBoxError(NotFoundError):
    """No box of the shape can be made from the words. Its `remedies` are known to work."""

    def __init__(self, reason: str, remedies: Sequence[str] = ()) -> None:
        super().__init__(reason, *remedies)
        self.reason = reason


def explain(wish: BoxWish) -> NoBoxError:
    spellings = [*map(letters_of, wish.include)]
    return NoBoxError(_reason(spellings, wish.shape, wish.repeats), list(_remedies(wish)))


def _reason(words: Sequence[str], shape: Shape, repeats: bool) -> str:
    touching = neighbours(words)
    for word in () if repeats else words:
        if double := next((a for a, b in pairwise(word) if a == b), ""):
            return (
                f"the double {capitals(double)} in {capitals(word)} needs a letter to follow itself"
            )
    if len(touching) > shape.spots:
        return f"the words have {len(touching)} different letters, for {shape.spots} spots"
    if repeats:
        spare = counted(shape.spots - len(touching), "spare spot")
        return f"the words need more copies of their letters than {spare} can hold"
    if shape._has_shared_spots:
        return f"however the letters go on {shape}, two that touch in a word share a side"
    sides = len(shape.sides)
    if clique := _clique(touching, sorted(touching), sides + 1, Budget(20 * _STEPS)):
        letters = listed(capitals(clique))
        return f"{letters} all touch each other: {sides + 1} letters, for {sides} sides"
    smallest, blanks = min(map(len, shape.sides)), shape.spots - len(touching)
    for letter, others in touching.items():
        if (mates := len(touching) - len(others) - 1) + blanks < smallest - 1:
            which = f"all but {mates} of the" if mates else "all the"
            return f"{capitals(letter)} touches {which} other letters, so its side cannot be filled"
    if is_known_to_fit(words, polygon((min(len(touching), limits.SPOTS // sides),) * sides), False):
        return f"the letters can be kept apart on {sides} sides, but no way fills the sides evenly"
    return f"however the letters go on {sides} sides, two that touch in a word share one"


def _clique(touching: dict[str, set[str]], among: list[str], size: int, budget: Budget) -> str:
    """So many letters that all touch each other, or nothing."""
    for number, letter in enumerate(among[: len(among) - size + 1] if size <= len(among) else []):
        try:
            budget.spend()
        except OutOfStepsError:
            break
        rest = [other for other in among[number + 1 :] if other in touching[letter]]
        if size == 1 or (others := _clique(touching, rest, size - 1, budget)):
            return letter if size == 1 else letter + others
    return ""


def _remedies(wish: BoxWish) -> Iterator[str]:
    """Changes that give a box with an answer: another shape, repeats, or fewer words."""

    def other_shape(wish: BoxWish) -> str | None:
        works = (one for one in POLICY["shapes"] if _works(replace(wish, shape=Shape.parse(one))))
        return next(works, None)

    words, repeating = wish.include, replace(wish, repeats=True)
    if other := other_shape(wish):
        yield use(shape=other)
    if not wish.repeats and _works(repeating):
        yield use(repeats=True)
    elif not wish.repeats and not other and (other := other_shape(repeating)):
        yield use(shape=other, repeats=True)
    for number in range(1, min(3, len(words))):
        drops = (
            listed(map(capitals, dropped))
            for dropped in islice(combinations(words, number), _MOST_DROPS_TRIED)
            if _works(replace(wish, include=tuple(one for one in words if one not in dropped)))
        )
        if some := [*islice(drops, 4 // number**2)]:
            yield f"drop {listed(some, 'or')}"
            break


def _works(wish: BoxWish) -> bool:
    fits = is_known_to_fit([*map(letters_of, wish.include)], wish.shape, wish.repeats)
    return fits and bool(find_finalists(wish, Random("make", 0), 1))


def is_known_to_fit(words: Sequence[str], shape: Shape, repeats: bool) -> bool:
    try:
        return place(words, shape, repeats, Budget(_STEPS)) is not None
    except OutOfStepsError:
        return False
