"""The form of the words in a site's lexicon: in parts, and without the starts that they share."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

# A number is one character. A count comes before "a", so it is never a letter.
_ZERO, _MOST_SHARED = ord("#"), 28
_ENTRY = re.compile("([^#-`]+)([#-`])")
_UNITS = "utf-16-le"  # JavaScript counts in these


def as_character(number: int) -> str:
    return chr(_ZERO + number)


def as_number(character: str) -> int:
    return ord(character) - _ZERO


def packed_parts(words: Iterable[str]) -> list[tuple[list[str], str]]:
    """Sorted words by their first two letters, each part with its text."""
    parts = ([*part] for _, part in groupby(words, lambda word: word[:2]))
    return [(part, _front_coded(part)) for part in parts]


def spelt_out(text: str) -> Iterator[str]:
    start = ""
    for ending, shared in _ENTRY.findall(text):
        yield (word := start + ending)
        start = word.encode(_UNITS)[: 2 * as_number(shared)].decode(_UNITS, "ignore")


def _front_coded(words: list[str]) -> str:
    entries, start = [], ""
    for word, following in pairwise([*words, ""]):
        rest, start = word[len(start) :], word[:_MOST_SHARED]
        while not following.startswith(start):
            start = start[:-1]
        entries.append(rest + as_character(len(start.encode(_UNITS)) // 2))
    return "".join(entries)
