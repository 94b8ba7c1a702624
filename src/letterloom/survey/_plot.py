"""A bar chart."""

from collections.abc import Sequence
from dataclasses import dataclass

from letterloom._base.picture import Line, Picture, Rectangle, Shape, Text
from letterloom._base.picture.shapes import FAINT

_WIDTH, _LEFT, _LONGEST, _TOP, _ROW = 640, 130, 370, 90, 28
_COLOUR = "#5b9bc8"


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    caption: str
    interval: tuple[float, float] = (0, 0)


def bar_chart(title: str, note: str, bars: Sequence[Bar]) -> Picture:
    scale = _LONGEST / (max(max(bar.value, bar.interval[1]) for bar in bars) or 1)
    bottom = _TOP + _ROW * len(bars)
    shapes: list[Shape] = [
        Text(title, (24, 28), size=19, bold=True, anchor="start"),
        Text(note, (24, 54), size=13, fill=FAINT, anchor="start"),
        Line(((_LEFT, _TOP - 14), (_LEFT, bottom - 14)), stroke=FAINT, width=1),
    ]
    for row, bar in enumerate(bars):
        y, length = _TOP + _ROW * row, bar.value * scale
        low, high = (_LEFT + end * scale for end in bar.interval)
        shapes += [
            Text(bar.label, (_LEFT - 10, y), size=14, anchor="end"),
            Rectangle((_LEFT, y - 9), (length, 18), fill=_COLOUR),
            Text(bar.caption, (max(_LEFT + length, high) + 8, y), size=13, anchor="start"),
        ]
        if high > low:
            shapes.append(Line(((low, y), (high, y))))
    return Picture(_WIDTH, bottom + 6, shapes, title)
