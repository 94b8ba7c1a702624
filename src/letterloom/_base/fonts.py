"""The caller's own fonts for PNGs and PDFs, and word of what no font could draw."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING, Self

from letterloom._base.files import StrPath
from letterloom._base.text import listed, quoted

if TYPE_CHECKING:
    from letterloom._base.picture.typeface import Typeface

_MOST_NAMED = 5

_in_force: ContextVar[tuple[Fonts, ...]] = ContextVar("letterloom fonts", default=())


class Fonts:
    """Font files for the characters that the built-in fonts lack, in a `with` block.

        with Fonts("NotoSansHebrew.ttf") as fonts:
            puzzle.save("sheet.pdf")

    What no font can draw is left out of PNGs and PDFs, and listed in `left_out`. Outside a block,
    that gives a warning.
    """

    def __init__(self, *paths: StrPath) -> None:
        self._typefaces = [_open(path) for path in paths]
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


def _open(path: StrPath) -> Typeface:
    from letterloom._base.picture.typeface import Typeface

    return Typeface(path)


def own_typefaces() -> list[Typeface]:
    return [face for fonts in reversed(_in_force.get()) for face in fonts._typefaces]


def report_left_out(pieces: list[str]) -> None:
    for fonts in _in_force.get():
        fonts._left_out |= dict.fromkeys(pieces)
    if pieces and not _in_force.get():
        warnings.warn(f"{omission(pieces)}; letterloom.Fonts takes a font file", stacklevel=2)


def omission(pieces: Sequence[str]) -> str:
    """What was left out, and why."""
    # A title is met whole on one page, and in lines on another.
    whole = [one for one in pieces if not any(one in other != one for other in pieces)]
    named = [quoted(piece) for piece in whole[:_MOST_NAMED]]
    if more := len(whole) - len(named):
        named.append(f"{more:,} more")
    return f"left out {listed(named)}, which no font here can draw"
