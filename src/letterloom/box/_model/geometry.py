"""Where the spots of a shape go in a picture. The terminal, files and the browser all use this."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import combinations, product
from operator import mul

from letterloom.box._model.shape import Shape

Point = tuple[float, float]

_LARGEST_RADIUS = 0.058
_NET = ((1, 0), (1, 2), (0, 1), (2, 1), (1, 1), (1, 3))  # top, bottom, left, right, front, back


@dataclass(frozen=True, kw_only=True)
class Arrangement:
    """A shape laid out in the unit square, with y growing downwards.

    `kind` is polygon, net (a cube unfolded), cube (seen from just in front of one face) or ring.
    Where spots lie on several sides, `tags` names those of each spot by number.
    """

    kind: str
    spots: tuple[Point, ...]
    radius: float
    frame: tuple[tuple[Point, Point], ...] = ()
    faces: tuple[tuple[Point, ...], ...] = ()
    tags: tuple[str, ...] = ()


def arrange(shape: Shape) -> Arrangement:
    if not shape._has_shared_spots:
        return _net(shape) if shape.dimensions == 3 else _polygon(shape)
    tags = tuple("·".join(str(side + 1) for side in sides) for sides in shape.sides_of)
    if places := _places_on_a_cube(shape):
        return _cube(places, tags)
    spots = around(shape.spots, (0.5, 0.5), 0.4, 0)
    return Arrangement(kind="ring", spots=spots, radius=_radius(spots), tags=tags)


def _polygon(shape: Shape) -> Arrangement:
    count = len(shape.sides)
    if count == 2:
        frame = [((0.2, 0.02), (0.2, 0.98)), ((0.8, 0.02), (0.8, 0.98))]
        corners = [frame[0][0], *frame[1], frame[0][1]]
    else:
        corners = _centred(around(count, (0, 0), 1, -0.5), 0.82)
        frame = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    gap = 0.2 if count <= 4 else 0.6  # blunt corners need more room to tell the sides apart
    spots = tuple(
        between(*ends, (place + 0.5 + gap) / (len(side) + 2 * gap))
        for side, ends in zip(shape.sides, frame, strict=True)
        for place in range(len(side))
    )
    return Arrangement(
        kind="polygon",
        spots=spots,
        radius=_radius(spots),
        frame=tuple(frame),
        faces=(tuple(corners),),
    )


def _net(shape: Shape) -> Arrangement:
    size, per_face = 0.245, len(shape.sides[0])
    corners = [(0.5 + (x - 1.5) * size, 0.5 + (y - 2) * size) for x, y in _NET]
    faces = [((x, y), (x + size, y), (x + size, y + size), (x, y + size)) for x, y in corners]
    reach = 0 if per_face == 1 else size * min(0.35, 0.2 + 0.025 * per_face)
    centres = [between(face[0], face[2], 0.5) for face in faces]
    turn = 0.5 if per_face % 2 == 0 else 0
    spots = tuple(spot for at in centres for spot in around(per_face, at, reach, turn))
    return Arrangement(
        kind="net",
        spots=spots,
        radius=min(_radius(spots), 0.46 * size - reach * 0.95),
        frame=tuple((face[i - 1], face[i]) for face in faces for i in range(4)),
        faces=tuple(faces),
    )


def _places_on_a_cube(shape: Shape) -> list[list[int]] | None:
    """Each spot as (x, y, z) of -1, 0 and 1, if the shape is a cube's edges or corners."""
    sides = [set(side) for side in shape.sides]
    opposite = [(a, b) for a, b in combinations(range(len(sides)), 2) if not sides[a] & sides[b]]
    if len(sides) != 6 or sorted(side for pair in opposite for side in pair) != list(range(6)):
        return None
    places = [[(b in own) - (a in own) for a, b in opposite] for own in shape.sides_of]
    if len(set(shape.sides_of)) < shape.spots or any(place.count(0) > 1 for place in places):
        return None
    return places


def _cube(places: list[list[int]], tags: tuple[str, ...]) -> Arrangement:
    def seen(y: int, x: int, depth: int) -> Point:
        reach = 0.3 - 0.115 * depth
        return 0.5 + x * reach, 0.5 + y * reach

    corners = list(product((-1, 1), repeat=3))
    edges = [(a, b) for a, b in combinations(corners, 2) if math.dist(a, b) == 2]
    square = [(-1, -1), (-1, 1), (1, 1), (1, -1)]
    walls = [
        (seen(*a, -1), seen(*b, -1), seen(*b, 1), seen(*a, 1))
        for a, b in zip(square, [*square[1:], square[0]], strict=True)
    ]
    spots = tuple(seen(*place) for place in places)
    return Arrangement(
        kind="cube",
        spots=spots,
        radius=_radius(spots),
        frame=tuple((seen(*a), seen(*b)) for a, b in edges),
        faces=(*walls, tuple(seen(*corner, 1) for corner in square)),
        tags=tags,
    )


def around(count: int, centre: Point, reach: float, turn: float) -> tuple[Point, ...]:
    """Points on a circle, clockwise from `turn` places past the top."""
    angles = [math.tau * (place + turn) / count for place in range(count)]
    return tuple((centre[0] + reach * math.sin(a), centre[1] - reach * math.cos(a)) for a in angles)


def _centred(points: tuple[Point, ...], size: float) -> list[Point]:
    xs, ys = zip(*points, strict=True)
    scale = size / max(max(xs) - min(xs), max(ys) - min(ys))
    middle_x, middle_y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
    return [(0.5 + (x - middle_x) * scale, 0.5 + (y - middle_y) * scale) for x, y in points]


def _radius(spots: tuple[Point, ...]) -> float:
    return min(_LARGEST_RADIUS, 0.45 * min(math.dist(a, b) for a, b in combinations(spots, 2)))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def bezier(*points: Point) -> list[Point]:
    """A curve from the first point to the last, which those between pull towards themselves."""
    xs, ys = zip(*points, strict=True)
    return [(math.fsum(map(mul, row, xs)), math.fsum(map(mul, row, ys))) for row in _pulls(len(xs))]


@cache
def _pulls(points: int) -> list[list[float]]:
    n, shares = points - 1, [step / 40 for step in range(41)]
    return [[math.comb(n, k) * t**k * (1 - t) ** (n - k) for k in range(points)] for t in shares]
