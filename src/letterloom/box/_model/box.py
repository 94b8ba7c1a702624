"""A box, reading its sides as people write them, and what a puzzle on it holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from letterloom._base import limits
from letterloom._base.errors import InputError, use, without
from letterloom._base.grades import check_grade
from letterloom._base.messages import in_its_language, message
from letterloom._base.picture import Picture
from letterloom._base.text import counted, listed, quoted
from letterloom.box._model.drawing import WIDTH, box_marks
from letterloom.box._model.shape import JOINED, Shape, check_size, polygon
from letterloom.words import WordList, normalize, parse_words
from letterloom.words._letters import ENGLISH, capitals, is_letter, letters_of, parse_language
from letterloom.words._origin import Origin

MIN_LENGTH = 3
CLASSIC = (3, 3, 3, 3)
EXAMPLE = "write the sides like AIE-RTK-MUL-BOH"
_SEPARATORS = r"""\s,;/|_"'\[\]().+‐-―−-"""
_CLOCKWISE = (("top", "right", "bottom", "left"), ("north", "east", "south", "west"))
_NAMES = "|".join([*_CLOCKWISE[0], *_CLOCKWISE[1], "sides?", "board", "box", "letters"])
_LABEL = rf"(?i)\b(?:({_NAMES})(?: side)? ?\d{{0,2}}|\d{{1,2}}) ?[:=]"
_STAND = "◌"  # for a vowel sign, which would otherwise join the letter before it


@dataclass(frozen=True, kw_only=True)
class Box:
    """Make one with `parse`. `letters[spot]` is in lower case; words have `min_length` or more."""

    letters: str
    shape: Shape
    min_length: int = MIN_LENGTH
    language: str | None = None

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
        language: str | None = None,
    ) -> Self:
        """A box from its sides, in any case and with any usual separator, or 12 letters in a row.

        With a `shape`, the text is one letter per spot. A letter written twice is refused, unless
        `repeats` makes each copy a spot, or `joined` makes it one spot on several sides.
        The `language` decides how capitals and accents are read, and stays with the box.
        """
        check_min_length(min_length)
        language = parse_language(language)
        sides = read_sides(text, fold_accents, language)
        if joined:
            if repeats or shape is not None:
                raise InputError(
                    "a joined board spells out its own sides and has no copies",
                    without("joined"),
                    without("repeats", "shape"),
                )
            letters, found = _join(sides)
            return cls(letters=letters, shape=found, min_length=min_length, language=language)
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
        return cls(letters=letters, shape=found, min_length=min_length, language=language)

    @property
    def sides(self) -> tuple[str, ...]:
        """The letters on each side."""
        return tuple("".join(self.letters[spot] for spot in side) for side in self.shape.sides)

    @property
    def has_repeats(self) -> bool:
        """Whether some letter is on several spots."""
        return len(set(self.letters)) < len(self.letters)

    @property
    def options(self) -> dict[str, str | int]:
        """The arguments that `parse` needs, besides `str(box)`, to give this box."""
        options = {
            "shape": self.shape.dimensions and self.shape.name,
            "joined": self.shape.name == JOINED,
            "repeats": self.has_repeats,
            "min_length": self.min_length != MIN_LENGTH and self.min_length,
            "language": self.language,
        }
        return {name: value for name, value in options.items() if value}

    @in_its_language
    def _picture(
        self, heading: str = "", chain: Sequence[str] = (), route: Sequence[int] = ()
    ) -> Picture:
        words = [capitals(word, self.language) for word in chain]
        letters = capitals(self.letters, self.language)
        marks, height = box_marks(self.shape, letters, heading, words, route)
        id = "picture-box-path" if words else "picture-box"
        return Picture(WIDTH, height, marks, message(id, box=str(self), chain="-".join(words)))

    def _repr_svg_(self) -> str:
        return self._picture().to_svg()

    def __str__(self) -> str:
        shown = capitals(self.letters, self.language or ENGLISH)
        return self.shape._template.format(*shown if shown.isalpha() else written(shown))

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        return f"{type(self).__name__}.parse({str(self)!r}{options})"


def check_min_length(min_length: int) -> None:
    if not 2 <= min_length <= limits.WORD_LETTERS:
        raise InputError(f"the minimum length is 2 to {limits.WORD_LETTERS}, not {min_length}")


def _infer(sides: list[str]) -> Shape:
    if len(sides) > 1:
        return polygon(tuple(map(len, sides)))
    if len(sides[0]) != sum(CLASSIC):
        raise InputError(
            f"{quoted(capitals(sides[0]))} has {counted(len(sides[0]), 'letter')} in a row, and "
            f"the classic box has 12",
            EXAMPLE,
            use("such as 3x4", shape=None),
        )
    return polygon(CLASSIC)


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


def written(letters: str) -> list[str]:
    return [letter if letter.isalpha() else _STAND + letter for letter in letters]


def read_sides(text: str, fold_accents: bool, language: str | None) -> list[str]:
    unlabelled = _without_labels(text) if ":" in text or "=" in text else text
    plain = normalize(unlabelled, fold_accents=fold_accents, language=language)
    plain = letters_of(plain).replace(_STAND, "")
    sides = plain.split("-")
    if all(map(str.isalpha, sides)):
        return sides
    if wrong := next((c for c in _bare(plain) if not is_letter(c)), ""):
        raise InputError(f"{quoted(wrong)} in {quoted(text)} is not a letter", EXAMPLE)
    parts = re.split(f"([{_SEPARATORS}]+)", re.sub(f"^[{_SEPARATORS}]+", "", plain))
    sides, gaps = list(filter(None, parts[::2])), parts[1::2]
    if not sides:
        raise InputError("the board has no letters", EXAMPLE)
    if len(sides) > 2 and all(len(side) == 1 for side in sides):
        if len(set(gaps[: len(sides) - 1])) > 1:  # A,I,E R,T,K: the first separator is the weak one
            kept = ("" if gap == gaps[0] else "-" for gap in [*gaps, gaps[0]])
            return "".join(map(str.__add__, sides, kept)).strip("-").split("-")
        if len(sides) == sum(CLASSIC) and "-" not in gaps[0]:
            return ["".join(sides)]
    return sides


def _bare(text: str) -> str:
    return re.sub(f"[{_SEPARATORS}]", "", text)


def _without_labels(text: str) -> str:
    """`Top: A I E / Right: R T K` as `AIE-RTK`. Sides that are named by place go clockwise."""
    before, *rest = re.split(_LABEL, text)
    labelled = [pair for pair in zip(rest[::2], rest[1::2], strict=True) if _bare(pair[1])]
    if _bare(before) or not labelled:
        return text
    if len(labelled) == 1:
        return labelled[0][1]
    by_name = {str(name).lower(): side for name, side in labelled}
    sides = [side for _, side in labelled]
    for places in _CLOCKWISE:
        if len(sides) == len(places) and by_name.keys() == set(places):
            sides = [by_name[place] for place in places]
    return "-".join(map(_bare, sides))


@dataclass(frozen=True, kw_only=True)
class PuzzleData:
    box: Box
    solution: tuple[str, ...] = ()
    par: int | None = None
    title: str = ""
    extra_words: tuple[str, ...] = ()
    dictionary: tuple[str, ...] = ()
    message: str = ""
    difficulty: str | None = None
    _origin: Origin = field(default=Origin(), compare=False, repr=False)

    def __post_init__(self) -> None:
        check_grade(self.difficulty)
        for name in ("solution", "extra_words", "dictionary"):
            given: Sequence[str] = getattr(self, name)
            words = parse_words(given) if isinstance(given, str) else tuple(given)
            object.__setattr__(self, name, words)

    @property
    def language(self) -> str | None:
        """That of the box."""
        return self.box.language

    @cached_property
    def _own_list(self) -> WordList | None:
        language = self.language
        return WordList.from_words(self.dictionary, language=language) if self.dictionary else None


BoxLike = Box | PuzzleData | str


def as_puzzle(box: BoxLike, language: str | None = None) -> PuzzleData:
    if isinstance(box, PuzzleData):
        return box
    if not isinstance(box, Box | str):
        raise InputError(f"{quoted(box)} is not a box", "give its sides, a Box or a box.Puzzle")
    return PuzzleData(box=Box.parse(box, language=language) if isinstance(box, str) else box)
