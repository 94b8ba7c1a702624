"""Which layouts of a shape are the same game.

Two spots either share a side or do not, and play depends on nothing else. So layouts are alike if
some permutation of the spots that keeps those clashes turns one into the other.
"""

from functools import lru_cache
from math import factorial, prod

from letterloom.box._model.shape import Shape

_Choices = list[tuple[int, int]]  # sets of spots, each with the set that it must move onto


@lru_cache(64)
def parents_of(shape: Shape) -> tuple[int, ...]:
    """For each spot, one whose letter must come before its own in the alphabet, or -1.

    Exactly one of any layouts that are alike obeys that. A spot's parent is the latest that a
    symmetry can move onto it while leaving all earlier spots in place: a stabiliser chain.
    """
    clashes, everywhere = shape._clashes, (1 << shape.spots) - 1
    parents, choices = [-1] * shape.spots, [(everywhere, everywhere)]
    for spot in range(shape.spots):
        for later in range(spot + 1, shape.spots):
            if _is_possible(clashes, _after(clashes, choices, spot, later)):
                parents[later] = spot
        choices = _after(clashes, choices, spot, spot)
    return tuple(parents)


def number_of_layouts(shape: Shape) -> int:
    """The different games that one set of letters gives, by the hook length formula."""
    descendants = [1] * shape.spots
    for spot, parent in reversed(list(enumerate(parents_of(shape)))):
        if parent >= 0:
            descendants[parent] += descendants[spot]
    return factorial(shape.spots) // prod(descendants)


def _after(clashes: tuple[int, ...], choices: _Choices, spot: int, image: int) -> _Choices:
    """What is left to choose once a spot moves to its image, and so its clashes to the image's."""
    left = [(spots & ~(1 << spot), images & ~(1 << image)) for spots, images in choices]
    near = [(spots & clashes[spot], images & clashes[image]) for spots, images in left]
    far = [(spots & ~clashes[spot], images & ~clashes[image]) for spots, images in left]
    return [choice for choice in near + far if any(choice)]


def _is_possible(clashes: tuple[int, ...], choices: _Choices) -> bool:
    if any(spots.bit_count() != images.bit_count() for spots, images in choices):
        return False
    if not choices:
        return True
    spots, images = choices[0]
    spot, options = spots.bit_length() - 1, (n for n in range(len(clashes)) if images >> n & 1)
    return any(_is_possible(clashes, _after(clashes, choices, spot, one)) for one in options)
