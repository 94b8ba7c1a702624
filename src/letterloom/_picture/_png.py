"""Shapes as PNG, through Pillow."""

import io
import math
from collections.abc import Iterable, Iterator
from itertools import cycle, pairwise

from PIL import Image, ImageDraw, ImageFont

from letterloom._picture._shapes import Circle, Line, Point, Polygon, Rectangle, Shape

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
    for (x0, y0), (x1, y1) in pairwise(line.points):
        length, done = math.hypot(x1 - x0, y1 - y0), 0.0
        for step, inked in zip(cycle(line.dash), cycle([True, False])):
            if done >= length:
                break
            ends = done / length, min(done + step, length) / length
            if inked:
                yield tuple((x0 + (x1 - x0) * t, y0 + (y1 - y0) * t) for t in ends)
            done += step


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]
