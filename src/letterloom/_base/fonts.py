"""The fonts of PNGs and PDFs: which one draws each character, and what none of them can draw."""

import io
import logging
import re
import threading
import unicodedata
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Self

from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, read_bytes
from letterloom._base.limits import FONT_BYTES
from letterloom._base.text import listed, printable, quoted

FONTS = Path(__file__).with_name("picture") / "fonts"
CAN_SHAPE = find_spec("uharfbuzz") is not None  # optional: free-threaded Python cannot install it
_MOST_NAMED = 5

_LATIN = re.compile("[ -~\xa0-\u017f\u2013\u2019\u2022]*")  # needs no look at a font
# Hints about line breaks and direction, which come along with pasted text.
_HINTS = re.compile("[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
# These pick a style of what stands beside them: selectors, joiners, skin tones, keycaps and tags.
STYLING = re.compile("[\ufe00-\ufe0f\u200c\u200d\U0001f3fb-\U0001f3ff\u20e3\U000e0020-\U000e01ef]")
# From Devanagari to Sinhala, Tibetan, Myanmar and Khmer: letter by letter, these would be misspelt.
_NEEDS_SHAPING = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")

_in_force: ContextVar[tuple["Fonts", ...]] = ContextVar("letterloom fonts", default=())

# These remark on harmless quirks, which many system fonts have.
for _library in ("fontTools", "fpdf"):
    logging.getLogger(_library).addHandler(logging.NullHandler())


class Fonts:
    """Font files for the characters that the built-in fonts lack, in a `with` block.

        with Fonts("NotoSansHebrew.ttf") as fonts:
            puzzle.save("sheet.pdf")

    What no font can draw is left out of PNGs and PDFs, and listed in `left_out`. Outside a block,
    that gives a warning.
    """

    def __init__(self, *paths: StrPath) -> None:
        self._typefaces = [Typeface(path) for path in paths]
        self._left_out: dict[str, None] = {}

    @property
    def left_out(self) -> tuple[str, ...]:
        """The pieces of text that have been left out so far."""
        return tuple(self._left_out)

    def __enter__(self) -> Self:
        _in_force.set((*_in_force.get(), self))
        return self

    def __exit__(self, *_: object) -> None:
        _in_force.set(tuple(other for other in _in_force.get() if other is not self))


class Typeface:
    """One font file: TTF, OTF, WOFF, or the first font of a TTC."""

    def __init__(self, path: StrPath) -> None:
        from fontTools.ttLib import TTFont

        self._path, self.is_built_in = Path(path), Path(path).parent == FONTS
        self._name, self._data = name_of(path), read_bytes(path, FONT_BYTES)
        self._lock = threading.Lock()  # fontTools unpacks a glyph when it is first drawn
        with self.refusing_damage("is not a font that can be used"):
            font = TTFont(io.BytesIO(self._data), fontNumber=0, lazy=True)
            self._glyph_names, self._glyphs = dict(font.getBestCmap()), font.getGlyphSet()
            self._unit = 1 / font["head"].unitsPerEm
        self._width_of = cache(lambda one: self._glyphs[self._glyph_names[ord(one)]].width)

    def has(self, character: str) -> bool:
        """Whether it can draw the character. Colour fonts list some that have no outline."""
        from fontTools.pens.boundsPen import ControlBoundsPen

        if (name := self._glyph_names.get(ord(character))) is None:
            return False
        with self._lock, self.refusing_damage():
            self._glyphs[name].draw(pen := ControlBoundsPen(self._glyphs))
        return character.isspace() or pen.bounds is not None

    def width(self, text: str) -> float:
        """The width, in font sizes, of text whose characters it has."""
        return float(self._unit * sum(map(self._width_of, text)))

    def embeddable(self, text: str, bold: bool, spare: Path) -> Path:
        """A font file of one weight that has the text. The caller's is cut down into `spare`."""
        from fontTools import subset
        from fontTools.fontBuilder import FontBuilder
        from fontTools.ttLib import TTFont
        from fontTools.varLib.instancer import instantiateVariableFont

        if self.is_built_in:
            return self._path
        font = TTFont(io.BytesIO(self._data), fontNumber=0, recalcTimestamp=False)
        cutter = subset.Subsetter(subset.Options(layout_features=["*"], hinting=False))
        cutter.populate(text=f"{text} ")  # HarfBuzz shows a joiner as a space of no width
        cutter.subset(font)
        if "fvar" in font:  # a variable font's default is often its thinnest
            axes = {axis.axisTag: axis.defaultValue for axis in font["fvar"].axes}
            axes |= {"wght": 700 if bold else 400} if "wght" in axes else {}
            instantiateVariableFont(font, axes, inplace=True, static=True)
        # fpdf2 needs these tables, which old fonts lack or have in other encodings.
        FontBuilder(font=font).setupNameTable({"fullName": spare.stem, "psName": spare.stem})
        if "OS/2" not in font:
            FontBuilder(font=font).setupOS2()
        font.flavor = None
        font.save(spare)
        return spare

    @contextmanager
    def refusing_damage(self, fault: str = "is a damaged font") -> Iterator[None]:
        """Turn any failure into a short InputError, since a damaged table can fail in any way."""
        try:
            yield
        except Exception:
            remedy = "give a .ttf, .otf or .ttc file with outlines"
            raise InputError(f"{self._name} {fault}", remedy) from None


@cache
def built_in(file: str) -> Typeface:
    """One of the fonts that come with the package."""
    return Typeface(FONTS / file)


def font_runs(text: str, *, bold: bool = False) -> list[tuple[str, Typeface | None]]:
    """The text in pieces, each with the first font that has it, or with None."""
    letters = built_in("bold.ttf" if bold else "regular.ttf")
    if _LATIN.fullmatch(text):
        return [(text, letters)]
    faces = [letters, built_in("emoji.woff")]
    faces += (face for fonts in reversed(_in_force.get()) for face in fonts._typefaces)
    chosen: list[tuple[str, Typeface | None]] = []
    for character in text:
        before = chosen[-1][1] if chosen else letters
        is_mark = unicodedata.category(character)[0] == "M"
        if STYLING.match(character) or (is_mark and not before):
            chosen.append((character, before))
        else:
            chosen.append(_choose(character, [before, *faces] if is_mark and before else faces))
    return [("".join(c for c, _ in run), face) for face, run in groupby(chosen, lambda c: c[1])]


def _choose(character: str, faces: list[Typeface]) -> tuple[str, Typeface | None]:
    """A font may lack a variant, such as a wide comma or a joined form, and have the plain one."""
    if not waits_for_shaping(character):
        for form in (character, unicodedata.normalize("NFKC", character)):
            if face := next((face for face in faces if all(map(face.has, form))), None):
                return form, face
    return character, None


def waits_for_shaping(text: str) -> bool:
    """Whether installing HarfBuzz would help to draw the text."""
    return not CAN_SHAPE and bool(_NEEDS_SHAPING.search(text))


def visible(text: str) -> str:
    """The text on one line, without invisible hints, and with control characters spelled out."""
    return printable(unicodedata.normalize("NFC", re.sub(r"\s", " ", _HINTS.sub("", text))))


def legible(text: str) -> str:
    """What can be drawn of the text, or nothing if that is only punctuation. Reports the rest."""
    runs = font_runs(text := visible(text))
    gaps = "".join(run if not face or run.isspace() else "\n" for run, face in runs)
    lacking = [gap.strip() for gap in gaps.split("\n") if gap.strip()]
    if not lacking:
        return text
    for fonts in _in_force.get():
        fonts._left_out |= dict.fromkeys(lacking)
    if not _in_force.get():
        warnings.warn(f"{omission(lacking)}; letterloom.Fonts takes a font file", stacklevel=2)
    kept = " ".join("".join(run for run, face in runs if face).split()).lstrip(",:;.!? ")
    return kept if any(unicodedata.category(one)[0] in "LNS" for one in kept) else ""


def omission(pieces: Sequence[str]) -> str:
    """The note that names the text that was left out, and says why."""
    # A title is met whole on one page, and in lines on another.
    whole = [one for one in pieces if not any(one in other != one for other in pieces)]
    named = [quoted(piece) for piece in whole[:_MOST_NAMED]]
    if more := len(whole) - len(named):
        named.append(f"{more:,} more")
    return f"left out {listed(named)}, which no font here can draw"
