"""One font file: which characters it can draw, and their outlines."""

import io
import logging
import threading
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, read_bytes
from letterloom._base.limits import FONT_BYTES
from letterloom._base.picture.shapes import Point

Contour = tuple[Point, ...]
Placing = tuple[str, Point, float]  # a glyph's name, its offset and its advance, in font units

_STEPS_A_CURVE = 8
_BOLD, _REGULAR = 700, 400
_REMEDY = "give a .ttf, .otf or .ttc file with outlines"

# fontTools remarks on harmless quirks, which many system fonts have.
logging.getLogger("fontTools").addHandler(logging.NullHandler())


class Typeface:
    """Lengths are in font sizes, and y counts downwards from the baseline."""

    def __init__(self, path: StrPath) -> None:
        self._name, self._data = name_of(path), read_bytes(path, FONT_BYTES)
        self._reading = threading.Lock()  # fontTools unpacks a glyph when it is first drawn
        try:
            self._font = TTFont(io.BytesIO(self._data), fontNumber=0, lazy=True)
            self._glyph_names: dict[int, str] = dict(self._font.getBestCmap())
            self._unit: float = 1 / self._font["head"].unitsPerEm
            self._font.getGlyphSet()
        except Exception:  # a damaged table can fail in any way
            raise InputError(f"{self._name} is not a font that can be used", _REMEDY) from None

    def has(self, character: str) -> bool:
        """Colour fonts list characters for which they have no outline."""
        name = self._glyph_names.get(ord(character))
        return name is not None and (character.isspace() or bool(self._trace(name, False)[0]))

    def outline(self, text: str, *, bold: bool, shaped: bool) -> tuple[list[Contour], float]:
        """The contours of some text and its width. To be `shaped`, it needs HarfBuzz."""
        contours: list[Contour] = []
        pen = 0.0
        for name, (dx, dy), advance in (self._shape if shaped else self._spell)(text, bold):
            contours += (
                tuple((self._unit * (pen + dx + x), -self._unit * (dy + y)) for x, y in contour)
                for contour in self._trace(name, bold)[0]
            )
            pen += advance
        return contours, self._unit * pen

    def _spell(self, text: str, bold: bool) -> Iterator[Placing]:
        for character in text:
            if name := self._glyph_names.get(ord(character)):
                yield name, (0, 0), self._trace(name, bold)[1]

    def _shape(self, text: str, bold: bool) -> Iterator[Placing]:
        import uharfbuzz as harfbuzz

        font = harfbuzz.Font(harfbuzz.Face(self._unpacked))
        font.set_variations(_weight(bold))
        buffer = harfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        harfbuzz.shape(font, buffer)
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            if glyph.codepoint:  # glyph 0 is the empty box
                name = self._font.getGlyphName(glyph.codepoint)
                yield name, (at.x_offset, at.y_offset), at.x_advance

    @cached_property
    def _unpacked(self) -> bytes:
        """HarfBuzz would take a web font for an empty one."""
        if not self._font.flavor:
            return self._data
        font, file = TTFont(io.BytesIO(self._data)), io.BytesIO()
        font.flavor = None
        font.save(file)
        return file.getvalue()

    def _trace(self, name: str, bold: bool) -> tuple[list[list[Point]], float]:
        try:
            with self._reading:
                glyphs = self._font.getGlyphSet(location=_weight(bold))
                glyph, tracer = glyphs[name], _Tracer(glyphs)
                glyph.draw(tracer)
        except Exception:
            raise InputError(f"{self._name} is a damaged font", _REMEDY) from None
        return tracer.contours, glyph.width


def _weight(bold: bool) -> dict[str, float]:
    """A variable font would otherwise be at its default, which is often its thinnest."""
    return {"wght": _BOLD if bold else _REGULAR}


class _Tracer(BasePen):  # type: ignore[misc]
    """Follows curves in short straight steps."""

    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.contours: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.contours.append([point])

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.contours[-1].append(point)

    def _curveToOne(self, *points: Point) -> None:  # noqa: N802
        xs, ys = zip(self.contours[-1][-1], *points, strict=True)
        shares = (step / _STEPS_A_CURVE for step in range(1, _STEPS_A_CURVE + 1))
        self.contours[-1] += ((_along(t, *xs), _along(t, *ys)) for t in shares)


def _along(t: float, a: float, b: float, c: float, d: float) -> float:
    return (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d
