"""A box as a graph: its letters on a ring, and each word as an arrow from its first to its last."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import cycle

from letterloom._base.messages import message
from letterloom._base.picture import Picture, paragraph
from letterloom._base.picture.shapes import FAINT, PAPER, Circle, Line, Point, Text
from letterloom._base.picture.shapes import Shape as Mark
from letterloom.box._model.box import Box
from letterloom.box._model.drawing import COLOURS, LINE, WIDTH, key_marks, spot_marks, stroke_marks
from letterloom.box._model.geometry import around, between, bezier
from letterloom.words._letters import capitals, letters_of

_CENTRE, _RING = (WIDTH / 2, 296), 214
_HALO = "#ffd75e"


def graph_picture(
    box: Box, playable: Sequence[str], chain: Sequence[str], marked: str, caption: str
) -> Picture:
    """The words of the `chain` are in colour, and the `marked` letters have a halo."""
    letters = dict.fromkeys(box.letters)
    at = dict(zip(letters, around(len(letters), _CENTRE, _RING, 0), strict=True))
    radius = min(24, 2.3 * _RING / len(letters))
    marks: list[Mark] = [Circle(at[letter], radius + 7, fill=_HALO) for letter in marked]
    links = Counter(map(_ends, playable))
    most = max(links.values(), default=0)
    for (first, last), count in sorted(links.items(), key=lambda link: link[1]):
        # The more arrows there are, the paler the least of them, so that the thickest stand out.
        weight = (count / max(most, 8)) ** 0.6
        shade = round(175 + min(55, len(links) / 2) * (1 - weight))
        grey = f"#{shade:02x}{shade:02x}{shade + 8:02x}"
        curve = _arc(at[first], at[last], radius, 0)
        marks += stroke_marks(curve, radius, grey, (), 7 + 3 * weight, 0.6 + 2.2 * weight)
    words, path = [capitals(word, box.language) for word in chain], [*map(_ends, chain)]
    arrows, badges = list[Mark](), list[Mark]()
    legend = message("explain-graph")
    lines, y = paragraph(legend, (WIDTH / 2, 600), 520, size=13, anchor="middle")
    for number, ((first, last), colour) in enumerate(zip(path, cycle(COLOURS)), 1):
        curve = _arc(at[first], at[last], radius, path[: number - 1].count((first, last)))
        marks.append(Line(tuple(curve), stroke=PAPER, width=7))
        arrows += stroke_marks(curve, radius, colour, (), 15)
        middle = curve[len(curve) // 2]
        badges.append(Circle(middle, 11, fill=colour, stroke=PAPER))
        badges.append(Text(str(number), middle, size=12, fill=PAPER, bold=True))
        badges += key_marks(f"{number}  {words[number - 1]}", y + LINE * (number - 0.5), colour, ())
    marks += arrows
    for letter, point in at.items():
        is_joint = any(letter in ends for ends in path)
        marks += spot_marks(capitals(letter, box.language), point, radius, visited=is_joint)
    below = WIDTH / 2, y + LINE * (len(path) + 0.6)
    reason, bottom = paragraph(caption, below, 520, size=16, anchor="middle")
    faint = [Text(line.text, line.at, size=line.size, fill=FAINT) for line in lines]
    title = message("explain-graph-title", box=str(box))
    return Picture(WIDTH, bottom + 8, [*marks, *badges, *faint, *reason], title)


def _ends(word: str) -> tuple[str, str]:
    return word[0], letters_of(word[-1])


def _arc(a: Point, b: Point, radius: float, earlier: int) -> list[Point]:
    """A curve that keeps apart from the one back, and from so many `earlier` ones. Or a loop."""
    if a == b:
        x, y = between(_CENTRE, a, 1 + (radius + 48 + 12 * earlier) / _RING)
        across = 0.62 * (a[1] - y), 0.62 * (x - a[0])
        return bezier(a, (x - across[0], y - across[1]), (x + across[0], y + across[1]), a)
    bow = 0.07 + 0.14 * earlier
    # Neighbours get a deep curve, which has room for its number and its head.
    x, y = between(between(a, b, 0.5), _CENTRE, 0.75 - 0.35 * math.dist(a, b) / _RING)
    return bezier(a, (x + bow * (b[1] - a[1]), y - bow * (b[0] - a[0])), b)
