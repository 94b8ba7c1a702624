"""A finished picture, to save as SVG or PNG or to bind into a PDF, and wrapping its text."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, write_atomically
from letterloom._base.fonts import built_in, legible, visible
from letterloom._base.picture.shapes import PAPER, Point, Rectangle, Shape, Text, as_svg

_EITHER_PAPER = 595.28, 792  # as wide as A4 and as tall as Letter, to print at full size on both
_MARGIN = 42
_WIDEST_LETTER = 1.3  # in font sizes: an emoji
_WIDE_LETTER, _OTHER_LETTER = 1.0, 0.7
_LEADING = 1.35
_CAPTION = 18
_BREAKING_SPACE = re.compile(r"[^\S\u00a0\u202f]+")


class Picture:
    """A drawing, as the `draw` functions return it. Notebooks show it as it is."""

    def __init__(self, width: float, height: float, shapes: Iterable[Shape], title: str) -> None:
        self._page = width, height, (Rectangle((0, 0), (width, height), fill=PAPER), *shapes)
        self._title = title

    def to_svg(self) -> str:
        """The text of an SVG file."""
        return as_svg(*self._page, self._title)

    def to_png(self) -> bytes:
        """The bytes of a PNG file, at twice the SVG's size."""
        return to_pngs([self])[0]

    def save(self, path: StrPath) -> None:
        """Write the picture as SVG or PNG, by the ending of the file's name."""
        suffix = Path(path).suffix.lower()
        if suffix not in (".svg", ".png"):
            raise InputError(f"cannot tell the format of {name_of(path)}", "end it in .svg or .png")
        write_atomically(path, self.to_svg() if suffix == ".svg" else self.to_png())

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def __repr__(self) -> str:
        return f"<Picture: {self._title}>"


def captioned(picture: Picture, text: str) -> Picture:
    """The picture with someone's own lines of text below it."""
    width, bottom, shapes = picture._page
    for line in filter(None, map(legible, text.splitlines())):
        at = width / 2, bottom + _CAPTION
        marks, below = paragraph(line, at, 0.9 * width, size=_CAPTION, anchor="middle")
        shapes, bottom = (*shapes, *marks), below - _CAPTION
    return Picture(width, bottom + _CAPTION, shapes, picture._title) if text else picture


def to_pdf(pages: Sequence[Picture], paper: Point | None = None) -> bytes:
    """A PDF with one picture a page, which fills a paper in points, or fits A4 and Letter alike."""
    from letterloom._base.picture.pdf import render_pdf

    size, margin = (paper, 0) if paper else (_EITHER_PAPER, _MARGIN)
    return render_pdf([page._page for page in pages], pages[0]._title, size, margin)


def to_pngs(pictures: Sequence[Picture]) -> list[bytes]:
    """Pictures of one size, which share the work of preparing fonts."""
    from letterloom._base.picture.pdf import render_pngs

    return list(render_pngs([picture._page for picture in pictures]))


def wrapped(text: str, size: float, width: float, *, bold: bool = False) -> list[str]:
    """The text in lines that fit. A word that is too long for a line is broken."""
    text = _BREAKING_SPACE.sub(" ", text).strip()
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
    anchor: Literal["start", "middle"] = "start",
) -> tuple[list[Text], float]:
    """Lines of text from `at` down, and the height at which the next line would stand."""
    lines, leading = wrapped(text, size, width, bold=bold), _LEADING * size
    marks = [
        Text(line, (at[0], at[1] + row * leading), size=size, bold=bold, anchor=anchor)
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
