"""The sides of a box, as people write them."""

import re

from letterloom._base.errors import InputError
from letterloom._base.text import quoted
from letterloom.words import normalize
from letterloom.words._letters import is_letter, letters_of

CLASSIC = (3, 3, 3, 3)
EXAMPLE = "write the sides like AIE-RTK-MUL-BOH"
_SEPARATORS = r"""\s,;/|_"'\[\]().+‐-―−-"""
_CLOCKWISE = (("top", "right", "bottom", "left"), ("north", "east", "south", "west"))
_NAMES = "|".join([*_CLOCKWISE[0], *_CLOCKWISE[1], "sides?", "board", "box", "letters"])
_LABEL = rf"(?i)\b(?:({_NAMES})(?: side)? ?\d{{0,2}}|\d{{1,2}}) ?[:=]"
_STAND = "◌"  # for a vowel sign, which would otherwise join the letter before it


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
