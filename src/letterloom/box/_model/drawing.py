"""Drawing letters on a shape, with the path of a chain."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise

from letterloom._base.deadline import check_deadlines
from letterloom._base.messages import message
from letterloom._base.picture import paragraph
from letterloom._base.picture.shapes import FAINT, INK, PAPER, Circle, Line, Point, Polygon, Text
from letterloom._base.picture.shapes import Shape as Mark
from letterloom.box._model.geometry import Arrangement, arrange, between, bezier
from letterloom.box._model.shape import Shape

WIDTH = 600
_SIZE = 520
LINE = 28
_BOWS = (0.06, -0.09, 0.12, -0.15, 0.19, -0.22)  # never straight: A to B stays apart from B to A
# Colours that stay apart under colour blindness; the dashes tell words apart with no colour at all.
COLOURS = ("#0072b2", "#d55e00", "#008560", "#a8467f", "#8a6d00", "#4b3fa0", "#444444")
_DASHES = ((), (12, 6), (3, 5), (14, 5, 3, 5), (22, 7))
_FACE_FILLS = ("#f6f2e9", "#ebe5d8", "#e0d9c9", "#ebe5d8", "#fbf9f4", "#ebe5d8")


def box_marks(
    shape: Shape,
    letters: Sequence[str],
    heading: str,
    words: Sequence[str] = (),
    route: Sequence[int] = (),
    *,
    is_small: bool = False,
) -> tuple[list[Mark], float]:
    """The marks of a box under any heading, and where they end. The text comes in capitals.

    A picture that `is_small` has larger arrowheads, and no notes or key.
    """
    title, below = paragraph(heading, (WIDTH / 2, 30), _SIZE, size=24, bold=True, anchor="middle")
    top = below - 12 if title else 0
    plan = arrange(shape)

    def placed(point: Point) -> Point:
        margin = (WIDTH - _SIZE) / 2
        return margin + point[0] * _SIZE, top + margin + point[1] * _SIZE

    spots, radius = [placed(spot) for spot in plan.spots], plan.radius * _SIZE
    faces = zip(plan.faces, cycle(_FACE_FILLS))
    marks: list[Mark] = [Polygon(tuple(map(placed, face)), fill=fill) for face, fill in faces]
    marks += [Line(tuple(map(placed, _trimmed(ends, plan))), width=3) for ends in plan.frame]
    notes = [] if is_small else [*side_notes(shape, letters)]
    styles = zip(words, cycle(COLOURS), cycle(_DASHES))
    start, y = 0, top + WIDTH + LINE * len(notes)
    badges: list[Mark] = []
    arrow = 26 if is_small else 13
    for number, (word, colour, dash) in enumerate(styles, 1):
        check_deadlines()
        path = [spots[spot] for spot in route[start : start + len(word)]]
        for a, b in pairwise(path):
            marks += stroke_marks(_curve(a, b, spots, radius), radius, colour, dash, arrow)
        if not is_small:
            badges += _badge(number, path[0], radius, colour, route[:start].count(route[start]))
            marks += key_marks(f"{number}  {word}", y, colour, dash)
            y += LINE
        start += len(word) - 1
    for spot, at in enumerate(spots):
        marks += spot_marks(letters[spot], at, radius, visited=spot in route)
    if plan.kind == "ring":
        centre = placed((0.5, 0.5))
        marks += [_tag(tag, at, centre, radius) for tag, at in zip(plan.tags, spots, strict=True)]
    for row, text in enumerate(notes):
        marks.append(Text(text, (WIDTH / 2, top + WIDTH - 8 + LINE * row), size=14, fill=FAINT))
    return [*title, *marks, *badges], y + (12 if badges else 0)


def _trimmed(ends: tuple[Point, Point], plan: Arrangement) -> tuple[Point, Point]:
    """Past four sides, a gap at each corner shows where one side ends."""
    if plan.kind != "polygon" or len(plan.frame) <= 4:
        return ends
    return between(*ends, 0.06), between(*ends, 0.94)


def side_notes(shape: Shape, letters: Sequence[str]) -> Iterator[str]:
    """Lines that say what the sides are, where the picture does not make that plain."""
    plan = arrange(shape)
    if plan.kind == "net":
        yield message("sheet-net")
    if plan.tags:
        yield message("sheet-ring" if plan.kind == "ring" else "sheet-cube")
        spelt = ("".join(letters[spot] for spot in side) for side in shape.sides)
        sides = [f"{number}: {side}" for number, side in enumerate(spelt, 1)]
        per_row = max(1, 56 // (max(map(len, sides)) + 4))
        for first in range(0, len(sides), per_row):
            yield ",  ".join(sides[first : first + per_row])


def _curve(a: Point, b: Point, spots: list[Point], radius: float) -> list[Point]:
    """The gentlest curve from one spot to another that passes under no third, if one does."""
    others = [spot for spot in spots if spot not in (a, b)]

    def bowed(bow: float) -> list[Point]:
        x, y = between(a, b, 0.5)
        return bezier(a, (x + 2 * bow * (b[1] - a[1]), y - 2 * bow * (b[0] - a[0])), b)

    def clearance(curve: list[Point]) -> float:
        gaps = [math.dist(point, spot) for point in curve[::2] for spot in others]
        return min([radius + 5, *gaps])

    return max(map(bowed, _BOWS), key=clearance)


def stroke_marks(
    curve: Sequence[Point],
    radius: float,
    colour: str,
    dash: tuple[int, ...],
    arrow: float,
    width: float = 3,
) -> list[Mark]:
    b, middle = curve[-1], curve[len(curve) // 2]
    tip = next((p for p in reversed(curve) if math.dist(p, b) > radius + 2), middle)
    angle = math.atan2(b[1] - tip[1], b[0] - tip[0])
    wings = [
        (tip[0] - arrow * math.cos(angle + w), tip[1] - arrow * math.sin(angle + w))
        for w in (-0.45, 0.45)
    ]
    return [
        Line(tuple(curve), stroke=colour, width=width, dash=dash),
        Polygon((tip, *wings), fill=colour),
    ]


def _badge(number: int, at: Point, radius: float, colour: str, earlier: int) -> list[Mark]:
    angle = -2.3 + 0.9 * earlier
    centre = at[0] + (radius + 3) * math.cos(angle), at[1] + (radius + 3) * math.sin(angle)
    return [
        Circle(centre, 10, fill=colour, stroke=PAPER),
        Text(str(number), centre, size=11, fill=PAPER, bold=True),
    ]


def key_marks(label: str, y: float, colour: str, dash: tuple[int, ...]) -> list[Mark]:
    return [
        Line(((170, y), (240, y)), stroke=colour, width=3, dash=dash),
        Text(label, (256, y), size=min(17, 430 / len(label)), bold=True, anchor="start"),
    ]


def spot_marks(letter: str, at: Point, radius: float, *, visited: bool) -> list[Mark]:
    return [
        Circle(at, radius, fill=INK if visited else PAPER, stroke=INK, width=min(3, radius / 7)),
        Text(letter, at, size=round(1.1 * radius), fill=PAPER if visited else INK, bold=True),
    ]


def _tag(tag: str, at: Point, centre: Point, radius: float) -> Text:
    sideways = abs(at[0] - centre[0]) / math.dist(at, centre)
    size = min(13, 0.62 * radius)
    beyond = radius + 11 + sideways * 0.22 * size * len(tag)
    return Text(tag, between(centre, at, 1 + beyond / math.dist(at, centre)), size=size, fill=FAINT)
