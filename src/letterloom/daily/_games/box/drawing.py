"""Where a page draws a box's spots and sides."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations
from statistics import fmean

from letterloom._base.documents import Document
from letterloom.box import Shape
from letterloom.box._model.geometry import Arrangement, Point, arrange, between

_UNITS = 1000
_FINGERTIP = 0.066  # the radius that makes a spot 44 pixels wide on a phone
_CLEARANCE = 0.48  # a radius is at most this share of the way to the nearest spot

# How a few spots pack into a square face, from its centre.
_PACKINGS = {
    2: ((-1, -1), (1, 1)),
    3: ((-1, -1), (1, -0.46), (-0.46, 1)),
    4: ((-1, -1), (1, -1), (1, 1), (-1, 1)),
}


def drawing(shape: Shape) -> Document:
    """Points are in thousandths. `outlines` has a path for each side, to light it up."""
    plan = _for_fingers(arrange(shape), shape)
    return {
        "radius": round(plan.radius * _UNITS),
        "spots": _scaled(plan.spots),
        "faces": [_scaled(face) for face in plan.faces],
        "frame": [_scaled(segment) for segment in plan.frame],
        "outlines": [_scaled(outline) for outline in _outlines(plan, shape)],
        "tags": list(plan.tags),
    }


def _for_fingers(plan: Arrangement, shape: Shape) -> Arrangement:
    """Spots that are tapped should be larger than printed ones, so crowded ones are spread out."""
    if plan.kind == "net":
        return _packed_net(plan, shape)
    if _room(plan) < _FINGERTIP and plan.kind != "cube":
        spread = _wider_polygon(plan, shape) if plan.kind == "polygon" else _grid(plan)
        plan = max(plan, spread, key=_room)
    return replace(plan, radius=max(plan.radius, _room(plan)))


def _room(plan: Arrangement) -> float:
    apart = min(math.dist(a, b) for a, b in combinations(plan.spots, 2))
    margin = min(min(*spot, 1 - max(spot)) for spot in plan.spots)
    return min(_FINGERTIP, _CLEARANCE * apart, margin)


def _wider_polygon(plan: Arrangement, shape: Shape) -> Arrangement:
    """As large as fits, with the spots of a side close together so that the corners show."""
    reach = max(abs(value - 0.5) for corner in plan.faces[0] for value in corner)

    def widened(points: Iterable[Point]) -> tuple[Point, ...]:
        return tuple(between((0.5, 0.5), point, (0.5 - _FINGERTIP) / reach) for point in points)

    frame = tuple((a, b) for a, b in map(widened, plan.frame))
    spots = tuple(
        spot
        for side, ends in zip(shape.sides, frame, strict=True)
        for spot in _in_a_row(len(side), *ends)
    )
    return replace(plan, spots=spots, frame=frame, faces=(widened(plan.faces[0]),))


def _in_a_row(count: int, start: Point, end: Point) -> list[Point]:
    step = min(1 / (count + 0.5), _FINGERTIP / _CLEARANCE / math.dist(start, end))
    return [between(start, end, 0.5 + (place - (count - 1) / 2) * step) for place in range(count)]


def _packed_net(plan: Arrangement, shape: Shape) -> Arrangement:
    if not (packing := _PACKINGS.get(len(shape.sides[0]))):
        return plan
    half = 0.49 * math.dist(*plan.frame[0])
    apart = _CLEARANCE * min(math.dist(a, b) for a, b in combinations(packing, 2))
    radius = min(_FINGERTIP, half * apart / (1 + apart))
    centres = (between(face[0], face[2], 0.5) for face in plan.faces)
    reach = half - radius
    spots = tuple((x + u * reach, y + v * reach) for x, y in centres for u, v in packing)
    return replace(plan, spots=spots, radius=radius)


def _grid(plan: Arrangement) -> Arrangement:
    """For a ring, whose order means nothing: the tags tell each spot's sides."""
    columns = math.ceil(math.sqrt(len(plan.spots)))
    places = (divmod(spot, columns) for spot in range(len(plan.spots)))
    spots = tuple(((column + 0.5) / columns, (row + 0.5) / columns) for row, column in places)
    return replace(plan, kind="grid", spots=spots)


def _outlines(plan: Arrangement, shape: Shape) -> Sequence[Sequence[Point]]:
    if plan.kind == "polygon":
        return [(plan.spots[side[0]], plan.spots[side[-1]]) for side in shape.sides]
    if plan.kind == "net":
        return plan.faces
    if plan.kind == "grid":
        return []  # a loop round a side's spots would take in others
    return [_outline([plan.spots[spot] for spot in side], plan) for side in shape.sides]


def _outline(spots: list[Point], plan: Arrangement) -> list[Point]:
    """A loop round the edges that the spots lie on, or else through the spots themselves."""
    corners = {
        end
        for edge in plan.frame
        for end in edge
        if any(math.dist(between(*edge, 0.5), spot) < 0.001 for spot in spots)
    }
    x, y = map(fmean, zip(*spots, strict=True))
    return sorted(corners or spots, key=lambda point: math.atan2(point[1] - y, point[0] - x))


def _scaled(points: Iterable[Point]) -> list[list[int]]:
    return [[round(x * _UNITS), round(y * _UNITS)] for x, y in points]
