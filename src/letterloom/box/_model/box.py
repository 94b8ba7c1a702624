"""A box: letters on the spots of a shape."""

from __future__ import annotations

import re

from letterloom._base import limits
from letterloom._base.errors import InputError, use, without
from letterloom._base.lazy import typing
from letterloom._base.record import Record
from letterloom._base.text import counted, listed, quoted
from letterloom.box._model.shape import JOINED, Shape, check_size, polygon
from letterloom.words import normalize
from letterloom.words.internal import capitals, letters_of

MIN_LENGTH = 3
_CLASSIC = (3, 3, 3, 3)
_SEPARATORS = r"""\s,;/|_"'\[\]().+‐-―−-"""
_EXAMPLE = "write the sides like AIE-RTK-MUL-BOH"


class Box(Record):
    """Make one with `parse`. `letters[spot]` is in lower case; words have `min_length` or more."""

    letters: str
    shape: Shape
    min_length: int = MIN_LENGTH

    @classmethod
    def parse(
        cls,
        text: str,
        *,
        shape: Shape | str | None = None,
        repeats: bool = False,
        joined: bool = False,
        min_length: int = MIN_LENGTH,
        fold_accents: bool = False,
    ) -> typing.Self:
        """A box from its sides, in any case and with any usual separator, or 12 letters in a row.

        With a `shape`, the text is one letter per spot. A letter written twice is refused, unless
        `repeats` makes each copy a spot, or `joined` makes it one spot on several sides.
        """
        check_min_length(min_length)
        sides = _split(text, fold_accents)
        if joined:
            if repeats or shape is not None:
                raise InputError(
                    "a joined board spells out its own sides and has no copies",
                    without("joined"),
                    without("repeats", "shape"),
                )
            letters, found = _join(sides)
            return cls(letters=letters, shape=found, min_length=min_length)
        letters = "".join(sides)
        found = _fit(sides, Shape.parse(shape)) if shape is not None else _infer(sides)
        if not repeats and len(set(letters)) < len(letters):
            twice = [capitals(c) for c in dict.fromkeys(letters) if letters.count(c) > 1]
            raise InputError(
                f"{listed(twice)} {'is' if len(twice) == 1 else 'are'} written more than once",
                "check the letters",
                use("each copy is a spot", repeats=True),
                use("one spot on several sides", joined=True),
            )
        return cls(letters=letters, shape=found, min_length=min_length)

    @property
    def sides(self) -> tuple[str, ...]:
        """The letters on each side."""
        return tuple("".join(self.letters[spot] for spot in side) for side in self.shape.sides)

    @property
    def has_repeats(self) -> bool:
        """Whether some letter is on several spots."""
        return len(set(self.letters)) < len(self.letters)

    def _repr_svg_(self, chain: tuple[str, ...] = ()) -> str:
        from letterloom.box._formats.drawing import draw

        return draw(self, chain).to_svg()

    def __str__(self) -> str:
        shown = capitals(self.letters)
        return "-".join("".join(shown[spot] for spot in run) for run in self.shape._runs)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in options_of(self).items())
        return f"{type(self).__name__}.parse({str(self)!r}{options})"


def options_of(box: Box) -> dict[str, str | int]:
    """The arguments that `parse` needs, besides `str(box)`, to give this box."""
    options = {
        "shape": box.shape.dimensions and box.shape.name,
        "joined": box.shape.name == JOINED,
        "repeats": box.has_repeats,
        "min_length": box.min_length != MIN_LENGTH and box.min_length,
    }
    return {name: value for name, value in options.items() if value}


def check_min_length(min_length: int) -> None:
    if not 2 <= min_length <= limits.WORD_LETTERS:
        raise InputError(f"the minimum length is 2 to {limits.WORD_LETTERS}, not {min_length}")


def _split(text: str, fold_accents: bool) -> list[str]:
    plain = letters_of(normalize(text, fold_accents=fold_accents))
    sides = plain.split("-")
    if all(map(str.isalpha, sides)):
        return sides
    if wrong := next((c for c in re.sub(f"[{_SEPARATORS}]", "", plain) if not c.isalpha()), ""):
        raise InputError(f"{quoted(wrong)} in {quoted(text)} is not a letter", _EXAMPLE)
    parts = re.split(f"([{_SEPARATORS}]+)", re.sub(f"^[{_SEPARATORS}]+", "", plain))
    sides, gaps = list(filter(None, parts[::2])), parts[1::2]
    if not sides:
        raise InputError("the board has no letters", _EXAMPLE)
    if len(sides) > 2 and all(len(side) == 1 for side in sides):
        if len(set(gaps[: len(sides) - 1])) > 1:  # A,I,E R,T,K: the first separator is the weak one
            kept = ("" if gap == gaps[0] else "-" for gap in [*gaps, gaps[0]])
            return "".join(map(str.__add__, sides, kept)).strip("-").split("-")
        if len(sides) == sum(_CLASSIC) and "-" not in gaps[0]:
            return ["".join(sides)]
    return sides


def _infer(sides: list[str]) -> Shape:
    if len(sides) > 1:
        return polygon(tuple(map(len, sides)))
    if len(sides[0]) != sum(_CLASSIC):
        raise InputError(
            f"{quoted(capitals(sides[0]))} has {counted(len(sides[0]), 'letter')} in a row, and "
            f"the classic box has 12",
            _EXAMPLE,
            use("such as 3x4", shape=None),
        )
    return polygon(_CLASSIC)


def _fit(sides: list[str], shape: Shape) -> Shape:
    sizes = [len(side) for side in sides]
    if sum(sizes) != shape.spots:
        raise InputError(
            f"{shape} has {shape.spots} spots but the board has {counted(sum(sizes), 'letter')}",
            "give one letter per spot",
        )
    if not shape._has_shared_spots and 1 < len(sides) < shape.spots:
        written = polygon(tuple(sizes))
        if written.sides != shape.sides:
            raise InputError(f"the board is written as {written}, not {shape}", "mend one of them")
    return shape


def _join(sides: list[str]) -> tuple[str, Shape]:
    letters = "".join(dict.fromkeys("".join(sides)))
    check_size(len(sides), len(letters))
    for side in sides:
        if len(set(side)) < len(side):
            raise InputError(f"the side {quoted(capitals(side))} has a letter twice", "mend it")
    shape = Shape(name=JOINED, sides=tuple(tuple(map(letters.index, side)) for side in sides))
    if not shape._has_shared_spots:
        shape = polygon(tuple(map(len, sides)))
    elif all(clashes.bit_count() == len(letters) for clashes in shape._clashes):
        raise InputError("every two letters share a side, so none can follow another", "add a side")
    return letters, shape
