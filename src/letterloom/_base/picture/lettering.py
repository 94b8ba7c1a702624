"""Fitting text into a width."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from letterloom._base.picture.shapes import INK, Point, Text

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

_WIDEST_LETTER = 1.2  # in font sizes
_MEASURED_SIZE = 100
_LEADING = 1.35


def wrapped(text: str, size: float, width: float, *, bold: bool = False) -> list[str]:
    """The text in lines that fit. A word that is too long for a line is broken."""
    text = " ".join(text.split())
    if len(text) * size * _WIDEST_LETTER <= width:  # spares most pictures the loading of a font
        return [text] if text else []
    lines, line, used = [], "", 0.0
    for letter in text:
        advance = size * _advance(letter, bold)
        if line and letter != " " and used + advance > width:
            done, _, rest = line.rpartition(" ")
            lines.append(done or line)
            line = rest if done else ""
            used = size * sum(_advance(own, bold) for own in line)
        line, used = line + letter, used + advance
    return [*lines, line]


def paragraph(
    text: str,
    at: Point,
    width: float,
    *,
    size: float,
    bold: bool = False,
    fill: str = INK,
    anchor: Literal["start", "middle"] = "start",
) -> tuple[list[Text], float]:
    """Lines of text from `at` down, and the height at which the next line would stand."""
    lines, leading = wrapped(text, size, width, bold=bold), _LEADING * size
    marks = [
        Text(line, (at[0], at[1] + row * leading), size=size, fill=fill, bold=bold, anchor=anchor)
        for row, line in enumerate(lines)
    ]
    return marks, at[1] + len(lines) * leading


@cache
def _advance(letter: str, bold: bool) -> float:
    shown = Text(letter, (0, 0), bold=bold)
    return _font(shown.font_file).getlength(shown.shown) / _MEASURED_SIZE


@cache
def _font(path: Path) -> "FreeTypeFont":
    from PIL.ImageFont import truetype

    return truetype(path, _MEASURED_SIZE)
