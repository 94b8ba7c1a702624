"""Shapes as PNG, through Pillow."""

import io
import math
from collections.abc import Iterable, Iterator
from itertools import cycle

from PIL import Image, ImageDraw, ImageFont

from letterloom._base.picture.shapes import Circle, Line, Point, Polygon, Rectangle, Shape

_SCALE = 4  # Pillow does not smooth edges, so draw large and halve


def render(width: float, height: float, shapes: Iterable[Shape]) -> bytes:
    image = Image.new("RGB", (round(width * _SCALE), round(height * _SCALE)))
    pen = ImageDraw.Draw(image)
    for shape in shapes:
        _draw(pen, shape)
    file = io.BytesIO()
    image.reduce(2).save(file, "PNG")
    return file.getvalue()


def _draw(pen: ImageDraw.ImageDraw, shape: Shape) -> None:
    match shape:
        case Line():
            for stroke in _dashes(shape) if shape.dash else [shape.points]:
                pen.line(_scaled(stroke), shape.stroke, round(shape.width * _SCALE), "curve")
        case Polygon(points):
            if shape.fill:
                pen.polygon(_scaled(points), shape.fill)
            if shape.stroke:
                _draw(pen, Line((*points, *points[:2]), stroke=shape.stroke, width=shape.width))
        case Circle((x, y), radius):
            corner, size = (x - radius, y - radius), (2 * radius, 2 * radius)
            _draw_rounded(pen, shape, corner, size, radius)
        case Rectangle(corner, size, radius):
            _draw_rounded(pen, shape, corner, size, radius)
        case _:
            font = ImageFont.truetype(shape.font_file, shape.size * _SCALE)
            anchor = {"start": "ls", "middle": "ms", "end": "rs"}[shape.anchor]
            [at] = _scaled([(shape.at[0], shape.baseline)])
            pen.text(at, shape.shown, shape.fill, font, anchor)


def _draw_rounded(
    pen: ImageDraw.ImageDraw, shape: Circle | Rectangle, corner: Point, size: Point, radius: float
) -> None:
    (x, y), (width, height) = corner, size
    out = shape.width / 2 if shape.stroke else 0  # Pillow keeps an outline inside its shape
    bounds = _scaled([(x - out, y - out), (x + width + out, y + height + out)])
    thickness = round(shape.width * _SCALE)
    pen.rounded_rectangle(bounds, (radius + out) * _SCALE, shape.fill, shape.stroke, thickness)


def _dashes(line: Line) -> Iterator[tuple[Point, ...]]:
    pattern = zip(cycle(line.dash), cycle([True, False]))
    left, inked = next(pattern)
    stroke = [line.points[0]]
    for end in line.points[1:]:
        while (length := math.dist(stroke[-1], end)) > left:
            (x, y), share = stroke[-1], left / length
            cut = x + (end[0] - x) * share, y + (end[1] - y) * share
            if inked:
                yield (*stroke, cut)
            stroke = [cut]
            left, inked = next(pattern)
        stroke.append(end)
        left -= length
    if inked:
        yield tuple(stroke)


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]
