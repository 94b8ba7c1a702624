"""Why no box can be made from some words, in a person's terms, and what would work."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from letterloom._base import limits
from letterloom._base.errors import NotFoundError, use
from letterloom._base.text import counted, listed
from letterloom.box._making.colouring import Budget, OutOfStepsError, neighbours, place
from letterloom.box._model.shape import Shape, polygon
from letterloom.words import capitals

_STEPS = 3_000  # for each remedy tried: a remedy is a courtesy, not worth a long wait
_MOST_DROPS_TRIED = 200


class NoBoxError(NotFoundError):
    """No box of the shape can be made from the words. Its `remedies` are known to work."""

    def __init__(self, reason: str, remedies: Sequence[str] = ()) -> None:
        super().__init__(reason, *remedies)
        self.reason = reason


def explain(words: Sequence[str], shape: Shape, repeats: bool) -> NoBoxError:
    return NoBoxError(_reason(words, shape, repeats), list(_remedies(words, shape, repeats)))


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
    if _works(words, polygon((min(len(touching), limits.SPOTS // sides),) * sides), False):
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


def _remedies(words: Sequence[str], shape: Shape, repeats: bool) -> Iterator[str]:
    if other := _smallest_shape(words, repeats):
        yield use(shape=other.name)
    if not repeats and _works(words, shape, True):
        yield use(repeats=True)
    elif not repeats and not other and (other := _smallest_shape(words, True)):
        yield use(shape=other.name, repeats=True)
    for number in (1, 2):
        if number >= len(words):
            break
        tried = zip(combinations(words, number), range(_MOST_DROPS_TRIED), strict=False)
        drops = [
            listed(map(capitals, dropped))
            for dropped, _ in tried
            if _works([word for word in words if word not in dropped], shape, repeats)
        ]
        if drops:
            yield f"drop {listed(drops[: 4 // number**2], 'or')}"
            break


def _smallest_shape(words: Sequence[str], repeats: bool) -> Shape | None:
    """The even shape with the fewest spots, and two or more a side, on which the words fit."""
    for spots in range(max(4, len(neighbours(words))), limits.SPOTS + 1):
        for sides in range(2, spots // 2 + 1):
            if spots % sides == 0 and _works(words, polygon((spots // sides,) * sides), repeats):
                return polygon((spots // sides,) * sides)
    return None


def _works(words: Sequence[str], shape: Shape, repeats: bool) -> bool:
    try:
        return place(words, shape, repeats, Budget(_STEPS)) is not None
    except OutOfStepsError:
        return False
