"""The classic boxes of an alphabet, numbered: by their letters first, then by their layout."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from math import comb

LETTERS = 12
LAYOUTS = 15_400  # the ways to part 12 letters into four sides, in no order


def size(alphabet: str) -> int:
    return comb(len(alphabet), LETTERS) * LAYOUTS


def letters_at(alphabet: str, rank: int) -> str:
    """The set of letters at this place in alphabetical order."""
    chosen = ""
    for place, letter in enumerate(alphabet):
        if len(chosen) == LETTERS:
            break
        with_letter = comb(len(alphabet) - place - 1, LETTERS - len(chosen) - 1)
        if rank < with_letter:
            chosen += letter
        else:
            rank -= with_letter
    return chosen


def laid_out(letters: str, layout: int) -> str:
    """The letters in the order of the spots."""
    return "".join([letters[place] for place in _layouts()[layout]])


@cache
def _layouts() -> list[tuple[int, ...]]:
    def partings(left: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
        if not left:
            yield ()
        for mates in combinations(left[1:], 2):
            rest = tuple(place for place in left[1:] if place not in mates)
            yield from ((left[0], *mates, *others) for others in partings(rest))

    return list(partings(tuple(range(LETTERS))))
