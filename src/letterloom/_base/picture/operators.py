"""A shape as the operators that draw it on a page of a PDF."""

from collections.abc import Sequence
from functools import lru_cache

from letterloom._base.picture.shapes import Circle, Line, Point, Polygon, Rectangle, Shape

_PULL = 0.4477  # in radii from a corner: the control points of the curve nearest a quarter circle


def as_operators(shape: Shape) -> str:
    """Nothing for text, which needs the document's fonts."""
    match shape:
        case Line(points):
            dash = " ".join(f"{length:.2f}" for length in shape.dash)
            return f"{_pen(shape.stroke, shape.width)} [{dash}] 0 d {_path(points)} S [] 0 d"
        case Polygon(points):
            path = _path(points)
        case Circle((x, y), radius):
            path = _rounded(x - radius, y - radius, x + radius, y + radius, radius)
        case Rectangle((x, y), (width, height), radius):
            path = _rounded(x, y, x + width, y + height, min(radius, width / 2, height / 2))
        case _:
            return ""
    fill = f"{_rgb(shape.fill)} rg" if shape.fill else ""
    pen = _pen(shape.stroke, shape.width) if shape.stroke else ""
    paint = ("b" if pen else "f") if fill else ("s" if pen else "n")
    return f"{fill} {pen} {path} {paint}"


def _pen(colour: str, width: float) -> str:
    return f"{_rgb(colour)} RG {width:.2f} w"


@lru_cache
def _rgb(colour: str) -> str:
    return " ".join(f"{part / 255:.3f}" for part in bytes.fromhex(colour[1:]))


def _path(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.2f} {y:.2f} {'l' if n else 'm'}" for n, (x, y) in enumerate(points))


def _rounded(left: float, top: float, right: float, bottom: float, radius: float) -> str:
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    if not radius:
        return _path(corners)
    parts, headings = [], [(0, -1), (1, 0), (0, 1), (-1, 0), (0, -1)]
    for n, (x, y) in enumerate(corners):
        ways = headings[n], headings[n], headings[n + 1], headings[n + 1]
        steps = -radius, -_PULL * radius, _PULL * radius, radius
        start, *curve = (
            f"{x + step * dx:.2f} {y + step * dy:.2f}"
            for step, (dx, dy) in zip(steps, ways, strict=True)
        )
        parts += [start, "l" if n else "m", *curve, "c"]
    return " ".join(parts)
