"""Shapes as PNG, through Pillow."""

import io
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import cycle, pairwise

from PIL import Image, ImageDraw, ImageFont

from letterloom._base.picture.shapes import Circle, Line, Point, Polygon, Rectangle, Shape, Text
from letterloom._base.picture.typesetting import Outline, typeset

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
            for piece in typeset(shape):
                if isinstance(piece, Outline):
                    _fill(pen, piece)
                else:
                    _write(pen, piece)


def _write(pen: ImageDraw.ImageDraw, text: Text) -> None:
    font = ImageFont.truetype(text.font_file, text.size * _SCALE)
    anchor = {"start": "ls", "middle": "ms", "end": "rs"}[text.anchor]
    [at] = _scaled([(text.at[0], text.baseline)])
    pen.text(at, text.shown, text.fill, font, anchor)


def _fill(pen: ImageDraw.ImageDraw, outline: Outline) -> None:
    """Row by row, as Pillow's polygons can have neither holes nor overlaps."""
    crossings: dict[int, list[tuple[int, int]]] = defaultdict(list)
    for contour in outline.contours:
        for (x1, y1), (x2, y2) in pairwise(_scaled([*contour, contour[0]])):
            for row in range(*sorted((round(y1), round(y2)))):
                x = x1 + (x2 - x1) * (row + 0.5 - y1) / (y2 - y1)
                crossings[row].append((round(x), 1 if y2 > y1 else -1))
    for row, edges in crossings.items():
        winding = 0
        for (left, turn), (right, _) in pairwise(sorted(edges)):
            if (winding := winding + turn) and left < right:
                pen.line((left, row, right - 1, row), outline.text.fill)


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
