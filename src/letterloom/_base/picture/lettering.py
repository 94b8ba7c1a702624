"""Wrapping text into lines and paragraphs that fit a width."""

import unicodedata
from functools import cache
from typing import Literal

from letterloom._base.fonts import built_in, visible
from letterloom._base.picture.shapes import INK, Point, Text

_WIDEST_LETTER = 1.3  # in font sizes: an emoji
_WIDE_LETTER, _OTHER_LETTER = 1.0, 0.7
_LEADING = 1.35


def wrapped(text: str, size: float, width: float, *, bold: bool = False) -> list[str]:
    """The text in lines that fit. A word that is too long for a line is broken."""
    text = " ".join(text.split())
    if len(text) * size * _WIDEST_LETTER <= width:  # spares most pictures the loading of a font
        return [text] if text else []
    lines, line, used = [], "", 0.0
    for letter in text:
        advance = size * _advance(letter, bold)
        if line and advance and letter != " " and used + advance > width:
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
    face, shown = built_in("bold.ttf" if bold else "regular.ttf"), visible(letter)
    if all(map(face.has, shown)):
        return face.width(shown)
    # Which font will draw it is not known yet, and for an SVG never will be.
    match unicodedata.category(letter):
        case "Mn" | "Me" | "Cf" | "Sk":
            return 0
        case "So" | "Cn":
            return _WIDEST_LETTER
    return _WIDE_LETTER if unicodedata.east_asian_width(letter) in "WF" else _OTHER_LETTER
