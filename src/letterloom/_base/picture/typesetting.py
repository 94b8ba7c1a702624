"""Choosing a font for each character of a line, for the formats that cannot leave it to a viewer.

The built-in letters stay text. Emoji and the caller's fonts become outlines, so that any kind of
font works alike in PNG and PDF.
"""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache
from importlib.util import find_spec
from itertools import cycle, groupby
from typing import TYPE_CHECKING

from letterloom._base.fonts import own_typefaces, report_left_out
from letterloom._base.picture.shapes import FONTS, Text, visible

if TYPE_CHECKING:
    from letterloom._base.picture.typeface import Contour, Typeface

_LATIN = re.compile("[ -~\xa0-\u017f]*")  # needs no look at a font
# These pick a style of what stands beside them: selectors, joiners, skin tones, keycaps and tags.
_STYLING = re.compile("[\ufe00-\ufe0f\u200c\u200d\U0001f3fb-\U0001f3ff\u20e3\U000e0020-\U000e01ef]")
# From Devanagari to Sinhala, Tibetan, Myanmar and Khmer: letter by letter, these would be misspelt.
_NEEDS_SHAPING = re.compile("[\u0900-\u0dff\u0f00-\u109f\u1780-\u17ff]")
_NEUTRAL = range(0x1D300, 0x1D357)  # tetragrams, which have no direction
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}

Drawn = tuple[str, "Typeface | None"]  # some text, and the font that has it


@dataclass(frozen=True)
class Outline:
    """Text as contours, filled wherever their winding number is not zero."""

    contours: list[Contour]
    text: Text


def typeset(line: Text) -> list[Text | Outline]:
    """The pieces of a line, without what cannot be drawn."""
    line = replace(line, text=legible(line.text))
    if all(map(is_built_in, line.text)):
        return [line]
    runs = [
        (text, face, *face.outline(text, bold=line.bold, shaped=_is_shaped(text, face)))
        for text, face in _runs(_as_displayed(line.text), line.bold)
        if face
    ]
    left = line.at[0] - _ANCHORS[line.anchor] * line.size * sum(width for *_, width in runs)
    pieces: list[Text | Outline] = []
    for text, face, contours, width in runs:
        piece = replace(line, text=text, at=(left, line.at[1]), anchor="start")
        if face is _built_in(line.font_file.name):
            pieces.append(replace(piece, text=_STYLING.sub("", text)))
        else:
            pieces.append(Outline([_placed(contour, piece) for contour in contours], piece))
        left += line.size * width
    return pieces


def legible(text: str) -> str:
    """What can be drawn of the text, or nothing if that is only punctuation. Reports the rest."""
    if _LATIN.fullmatch(text := visible(text)):
        return text
    runs = _runs(text, bold=False)
    gaps = "".join(run if not face or run.isspace() else "\n" for run, face in runs)
    lacking = [gap.strip() for gap in gaps.split("\n") if gap.strip()]
    if not lacking:
        return text
    report_left_out(lacking)
    kept = " ".join("".join(run for run, face in runs if face).split()).lstrip(",:;.!? ")
    return kept if any(unicodedata.category(one)[0] in "LNS" for one in kept) else ""


def is_built_in(character: str) -> bool:
    return bool(_LATIN.fullmatch(character)) or _built_in("regular.ttf").has(character)


def waits_for_shaping(text: str) -> bool:
    """Whether installing HarfBuzz would help to draw the text."""
    return bool(_NEEDS_SHAPING.search(text)) and not _can_shape()


def _runs(text: str, bold: bool) -> list[Drawn]:
    faces = [_built_in("bold.ttf" if bold else "regular.ttf"), _built_in("emoji.woff")]
    faces += own_typefaces()
    chosen: list[Drawn] = []
    for character in text:
        before = chosen[-1][1] if chosen else faces[0]
        is_mark = unicodedata.category(character)[0] == "M"
        if _STYLING.match(character) or (is_mark and not before):
            chosen.append((character, before))
        else:
            chosen.append(_choose(character, [before, *faces] if is_mark and before else faces))
    return [
        ("".join(text for text, _ in run), face) for face, run in groupby(chosen, lambda c: c[1])
    ]


def _choose(character: str, faces: list[Typeface]) -> Drawn:
    """A font may lack a variant, such as a wide comma or a joined form, and have the plain one."""
    if not waits_for_shaping(character):
        for form in (character, unicodedata.normalize("NFKC", character)):
            if face := next((face for face in faces if all(map(face.has, form))), None):
                return form, face
    return character, None


def _as_displayed(text: str) -> str:
    """Right-to-left text in the order in which it is drawn, with Arabic letters joined."""
    if not any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
        return text
    from arabic_reshaper import ArabicReshaper
    from bidi.algorithm import get_display

    joiner = ArabicReshaper({"delete_harakat": False, "use_unshaped_instead_of_isolated": True})
    joined = _STYLING.sub("", joiner.reshape(text))
    # The algorithm fails on characters that are newer than this Python, so neutral ones stand in.
    new = [ord(one) for one in dict.fromkeys(joined) if not unicodedata.bidirectional(one)]
    swap = dict(zip(new, cycle(_NEUTRAL), strict=False))
    back = {stand_in: code for code, stand_in in swap.items()}
    return str(get_display(joined.translate(swap))).translate(back)


def _is_shaped(text: str, face: Typeface) -> bool:
    is_reordered = any(unicodedata.bidirectional(one) in ("R", "AL", "AN") for one in text)
    return face in own_typefaces() and not is_reordered and _can_shape()


def _placed(contour: Contour, text: Text) -> Contour:
    return tuple((text.at[0] + text.size * x, text.baseline + text.size * y) for x, y in contour)


def _can_shape() -> bool:
    """HarfBuzz is optional, as it has no build for free-threaded Python."""
    return find_spec("uharfbuzz") is not None


@cache
def _built_in(file: str) -> Typeface:
    from letterloom._base.picture.typeface import Typeface

    return Typeface(FONTS / file)
