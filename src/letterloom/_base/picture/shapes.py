"""The shapes of a picture, and their SVG. The origin is the top left; colours are `#rrggbb`."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from html import escape
from typing import Any, Literal

from letterloom._base.fonts import visible

Point = tuple[float, float]

PAPER = "#ffffff"
INK = "#23202b"
FAINT = "#6b6676"


@dataclass(frozen=True)
class Line:
    """Straight strokes through the points. `dash` is the lengths of stroke and gap, in turn."""

    points: tuple[Point, ...]
    _: KW_ONLY
    stroke: str = INK
    width: float = 2
    dash: tuple[float, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Painted:
    fill: str | None = None
    stroke: str | None = None
    width: float = 2


@dataclass(frozen=True)
class Polygon(Painted):
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Circle(Painted):
    centre: Point
    radius: float


@dataclass(frozen=True)
class Rectangle(Painted):
    corner: Point
    size: Point
    radius: float = 0


@dataclass(frozen=True)
class Text:
    """One line of text. `at` is halfway up its capital letters."""

    text: str
    at: Point
    _: KW_ONLY
    size: float = 16
    fill: str = INK
    bold: bool = False
    anchor: Literal["start", "middle", "end"] = "middle"

    @property
    def baseline(self) -> float:
        return self.at[1] + 0.365 * self.size


Shape = Line | Polygon | Circle | Rectangle | Text


def placed(shape: Shape, corner: Point, scale: float) -> Shape:
    """The shape as part of a larger picture, scaled and with its origin at `corner`."""

    def at(point: Point) -> Point:
        return corner[0] + scale * point[0], corner[1] + scale * point[1]

    changes: dict[str, Any]
    match shape:
        case Text():
            changes = {"at": at(shape.at), "size": scale * shape.size}
        case Circle(centre, radius):
            changes = {"centre": at(centre), "radius": scale * radius}
        case Rectangle(own, (width, height), radius):
            size = scale * width, scale * height
            changes = {"corner": at(own), "size": size, "radius": scale * radius}
        case _:
            changes = {"points": tuple(map(at, shape.points))}
    if not isinstance(shape, Text):
        changes["width"] = scale * shape.width
    return type(shape)(**vars(shape) | changes)  # `replace` takes twice as long


def as_svg(width: float, height: float, shapes: Iterable[Shape], title: str, unit: str = "") -> str:
    """The text of an SVG file that shows the shapes, the last on top. The usual unit is a pixel."""
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width:g}{unit}" '
            f'height="{height:g}{unit}" viewBox="0 0 {width:g} {height:g}" '
            'stroke-linejoin="round" font-family="DejaVu Sans, Verdana, sans-serif">',
            f"<title>{escape(visible(title))}</title>" if title else "",
            *map(_element, shapes),
            "</svg>\n",
        ]
    )


def _element(shape: Shape) -> str:
    match shape:
        case Line():
            dash = " ".join(f"{length:g}" for length in shape.dash) or "none"
            return (
                f'<polyline points="{_points(shape.points)}" fill="none" stroke="{shape.stroke}" '
                f'stroke-width="{shape.width:g}" stroke-dasharray="{dash}"/>'
            )
        case Polygon():
            return f'<polygon points="{_points(shape.points)}" {_paint(shape)}/>'
        case Circle((x, y), radius):
            return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" {_paint(shape)}/>'
        case Rectangle((x, y), (width, height), radius):
            return (
                f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" '
                f'rx="{radius:g}" {_paint(shape)}/>'
            )
        case _:
            return (
                f'<text x="{shape.at[0]:.1f}" y="{shape.baseline:.1f}" font-size="{shape.size:g}" '
                f'font-weight="{"bold" if shape.bold else "normal"}" fill="{shape.fill}" '
                f'text-anchor="{shape.anchor}">{escape(visible(shape.text))}</text>'
            )


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _paint(shape: Painted) -> str:
    outline = f' stroke="{shape.stroke}" stroke-width="{shape.width:g}"' if shape.stroke else ""
    return f'fill="{shape.fill or "none"}"{outline}'
