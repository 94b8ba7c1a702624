"""Shapes: which spots lie on which sides."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, combinations, groupby, pairwise, product
from math import factorial, prod
from typing import Self

from letterloom._base import limits
from letterloom._base.errors import InputError, NotFoundError, use
from letterloom._base.text import quoted

_CUBES = {"square": 2, "cube": 3, "tesseract": 4}
_FACES = {"corners": 0, "vertices": 0, "edges": 1, "faces": 2, "squares": 2, "cells": 3}
_USUAL_FACES = {3: "edges", 4: "squares"}
_LETTERS_ON_A_FACET = 3
_EXAMPLES = "try 4x3, 2+3+4, cube-edges, cube-faces:2 or tesseract-squares"
_Choices = list[tuple[int, int]]  # sets of spots, each with the set that it must move onto


@dataclass(frozen=True, kw_only=True)
class Shape:
    """Spots and sides, without letters. Make one with `parse`.

    `sides` holds the numbers of the spots on each side. On a cube, sides 2a and 2a + 1 are the
    two facets across axis a, and `dimensions` is not 0.
    """

    name: str
    sides: tuple[tuple[int, ...], ...]
    dimensions: int = 0

    @classmethod
    def parse(cls, name: Shape | str) -> Self:
        """`4x3` (sides x letters), `2+3+4` (uneven), or a cube such as `cube-edges`."""
        shape = name if isinstance(name, Shape) else _parse(name.strip().lower())
        if isinstance(shape, cls):
            return shape
        return cls(name=shape.name, sides=shape.sides, dimensions=shape.dimensions)

    @property
    def spots(self) -> int:
        """The number of spots."""
        return len(self.sides_of)

    @cached_property
    def sides_of(self) -> tuple[tuple[int, ...], ...]:
        """The numbers of the sides that each spot lies on."""
        return tuple(
            tuple(number for number, side in enumerate(self.sides) if spot in side)
            for spot in range(max(map(max, self.sides)) + 1)
        )

    @cached_property
    def _clashes(self) -> tuple[int, ...]:
        """For each spot, a bit for every spot that shares a side with it."""
        masks = [sum(1 << spot for spot in side) for side in self.sides]
        clashes = [0] * self.spots
        for spot, sides in enumerate(self.sides_of):
            for side in sides:
                clashes[spot] |= masks[side]
        return tuple(clashes)

    @cached_property
    def _has_shared_spots(self) -> bool:
        return any(len(sides) > 1 for sides in self.sides_of)

    @cached_property
    def _runs(self) -> list[list[int]]:
        """The spots as a board spells them, one run between two hyphens."""
        if not (self.dimensions and self._has_shared_spots):
            return [list(side) for side in self.sides]
        spots = range(self.spots)
        return [
            list(run) for _, run in groupby(spots, lambda s: [f // 2 for f in self.sides_of[s]])
        ]

    @cached_property
    def _template(self) -> str:
        """A board to be filled by `format`, with the letter of each spot in turn."""
        return "-".join("".join(f"{{{spot}}}" for spot in run) for run in self._runs)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Shape {JOINED}>" if self.name == JOINED else f"Shape.parse({self.name!r})"


JOINED = "joined"


@lru_cache(256)
def polygon(sizes: tuple[int, ...]) -> Shape:
    """A shape with so many spots on each side."""
    check_size(len(sizes), sum(sizes))
    if not all(sizes):
        raise InputError("every side needs a letter", _EXAMPLES)
    even = len(set(sizes)) == 1
    name = f"{len(sizes)}x{sizes[0]}" if even else "+".join(map(str, sizes))
    bounds = pairwise(accumulate(sizes, initial=0))
    return Shape(name=name, sides=tuple(tuple(range(*bound)) for bound in bounds))


def check_size(sides: int, spots: int) -> None:
    if sides < 2:
        raise InputError("a box needs at least 2 sides, or no letter could follow another")
    if max(sides, spots) > limits.SPOTS:
        noun = f"{spots:,} spots" if spots >= sides else f"{sides:,} sides"
        raise InputError(f"that makes {noun}, and the limit is {limits.SPOTS}", "use fewer")


def check_solvable(shape: Shape | str) -> Shape:
    """The shape, unless it is a cube's corners. A board that has those can still be looked at."""
    if (shape := Shape.parse(shape)).name.endswith("-corners"):
        raise NotFoundError(
            f"{shape} can never be solved: a corner shares a side with every corner but the "
            "opposite one, so no chain gets past two letters",
            use(shape="cube-edges"),
        )
    return shape


def _parse(name: str) -> Shape:
    if match := re.fullmatch(r"([0-9]{1,9}) ?[x×*] ?([0-9]{1,9})", name):
        sides, size = map(int, match.groups())
        check_size(sides, sides * size)
        return polygon((size,) * sides)
    if re.fullmatch(r"[0-9]{1,9}([+,-][0-9]{1,9})+", name):
        return polygon(tuple(map(int, re.split("[+,-]", name))))
    cube = r"(square|cube|tesseract|([0-9]{1,2})-?cube)(?:-([a-z]+)|-([0-9]{1,2})-faces)?"
    match = re.fullmatch(cube + r"(?:[:x]([0-9]{1,9}))?", name)
    if not match or match[3] not in (None, "facets", *_FACES):
        raise InputError(f"{quoted(name)} is not a shape", _EXAMPLES)
    dimensions = int(match[2]) if match[2] else _CUBES[match[1]]
    faces = match[3] or _USUAL_FACES.get(dimensions, "facets")
    rank = int(match[4]) if match[4] else _FACES.get(faces, dimensions - 1)
    return _cube(dimensions, rank, int(match[5]) if match[5] else None)


def _cube(dimensions: int, rank: int, per_face: int | None) -> Shape:
    """A cube with letters on its faces of `rank` dimensions."""
    from math import comb

    if not 0 <= rank < dimensions or dimensions < 2:
        raise InputError(
            f"a cube of {dimensions} dimensions has no sides around faces of {rank}", _EXAMPLES
        )
    fixed = dimensions - rank
    if fixed > 1 and per_face not in (None, 1):
        raise InputError("lower faces hold one letter each", "leave out the number after the colon")
    size = 1 if fixed > 1 else _LETTERS_ON_A_FACET if per_face is None else per_face
    check_size(2 * dimensions, comb(dimensions, fixed) * 2**fixed * size)
    if fixed == 1:
        sides = polygon((size,) * 2 * dimensions).sides
    else:
        sides_of = [
            [2 * axis + end for axis, end in zip(axes, ends, strict=True)]
            for axes in combinations(range(dimensions), fixed)
            for ends in product((0, 1), repeat=fixed)
        ]
        sides = tuple(
            tuple(spot for spot, own in enumerate(sides_of) if side in own)
            for side in range(2 * dimensions)
        )
    solid = {number: word for word, number in _CUBES.items()}.get(dimensions, f"{dimensions}-cube")
    words = ["corners", "edges", "faces" if dimensions == 3 else "squares", "cells"]
    faces = words[rank] if rank < len(words) else "facets" if fixed == 1 else f"{rank}-faces"
    name = f"{solid}-{faces}{f':{size}' if fixed == 1 else ''}"
    return Shape(name=name, sides=sides, dimensions=dimensions)


@lru_cache(64)
def parents_of(shape: Shape) -> tuple[int, ...]:
    """For each spot, one whose letter must come before its own in the alphabet, or -1.

    Play depends only on which spots share a side. So two layouts are the same game if some
    permutation of the spots that keeps those clashes turns one into the other.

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
