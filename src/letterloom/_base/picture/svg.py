"""Shapes as SVG."""

from collections.abc import Iterable
from html import escape

from letterloom._base.picture.shapes import (
    Circle,
    Line,
    Painted,
    Point,
    Polygon,
    Rectangle,
    Shape,
    visible,
)


def render(width: float, height: float, shapes: Iterable[Shape], title: str) -> str:
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width:g}" '
            f'height="{height:g}" viewBox="0 0 {width:g} {height:g}" stroke-linejoin="round" '
            'font-family="DejaVu Sans, Verdana, sans-serif">',
            f"<title>{escape(visible(title))}</title>",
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
                f'text-anchor="{shape.anchor}">{escape(shape.shown)}</text>'
            )


def _points(points: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _paint(shape: Painted) -> str:
    outline = f' stroke="{shape.stroke}" stroke-width="{shape.width:g}"' if shape.stroke else ""
    return f'fill="{shape.fill or "none"}"{outline}'
