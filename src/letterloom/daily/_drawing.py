"""A box's geometry as the browser wants it, so that the pages need none of their own."""

import math
from collections.abc import Iterable, Sequence
from itertools import combinations
from statistics import fmean

from letterloom._base.documents import Document
from letterloom.box import Shape
from letterloom.box.internal import Arrangement, Point, arrange, between

_UNITS = 1000
_FINGERTIP = 0.066  # the radius that makes a spot 44 pixels wide on a phone


def drawing(shape: Shape) -> Document:
    """Points are in thousandths. `outlines` has a path for each side, to light it up."""
    plan = arrange(shape)
    return {
        "radius": round(_radius(plan) * _UNITS),
        "spots": _scaled(plan.spots),
        "faces": [_scaled(face) for face in plan.faces],
        "frame": [_scaled(segment) for segment in plan.frame],
        "outlines": [_scaled(outline) for outline in _outlines(plan, shape)],
        "tags": list(plan.tags),
    }


def _radius(plan: Arrangement) -> float:
    """Spots that are tapped should be larger than those that are printed, where there is room."""
    if plan.kind == "net":
        return plan.radius
    apart = min(math.dist(a, b) for a, b in combinations(plan.spots, 2))
    margin = min(min(*spot, 1 - max(spot)) for spot in plan.spots)
    return max(plan.radius, min(_FINGERTIP, 0.45 * apart, margin))


def _outlines(plan: Arrangement, shape: Shape) -> Sequence[Sequence[Point]]:
    if plan.kind == "polygon":
        return [(plan.spots[side[0]], plan.spots[side[-1]]) for side in shape.sides]
    if plan.kind == "net":
        return plan.faces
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
