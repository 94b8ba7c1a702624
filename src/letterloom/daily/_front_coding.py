"""Word lists written short: each word is how many letters it shares with the last, and the rest."""

import re
from itertools import pairwise

from letterloom._base.documents import Document

_ENTRY = re.compile(r"([0-9]{1,2})([^0-9]*)")


def with_lists_packed(document: Document) -> Document:
    play = document["play"]
    if "words" in play:
        return document | {"play": play | {"words": _packed(play["words"])}}
    if "dictionary" in document:
        return document | {"dictionary": _packed(document["dictionary"])}
    return document


def with_lists_unpacked(document: Document) -> Document:
    if isinstance(play := document.get("play"), dict) and isinstance(play.get("words"), str):
        return document | {"play": play | {"words": _unpacked(play["words"])}}
    if isinstance(document.get("dictionary"), str):
        return document | {"dictionary": _unpacked(document["dictionary"])}
    return document


def _unpacked(text: str) -> list[str]:
    words = [""]
    for shared, rest in _ENTRY.findall(text):
        words.append(words[-1][: int(shared)] + rest)
    return words[1:]


def _packed(words: list[str]) -> str:
    entries = []
    for before, word in pairwise(["", *words]):
        # The last letter is always written, or this number would run into the next.
        shared = max(count for count in range(len(word)) if word[:count] == before[:count])
        entries.append(f"{shared}{word[shared:]}")
    return "".join(entries)
