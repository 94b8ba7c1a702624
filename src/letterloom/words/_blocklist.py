"""Slurs and obscenities, which are never put before a player who did not ask for them."""

from __future__ import annotations

import os
from functools import cache

from letterloom.words._letters import normalize

DATA = os.path.join(os.path.dirname(__file__), "data")


@cache
def blocklist_text() -> str:
    with open(os.path.join(DATA, "blocklist.txt"), encoding="utf-8") as file:
        return file.read()


@cache
def blocked_words() -> frozenset[str]:
    lines = (line for line in blocklist_text().splitlines() if not line.startswith("#"))
    return frozenset(word for line in lines for word in line.split())


def is_blocked(word: str) -> bool:
    """Whether the word is on the blocklist."""
    return normalize(word) in blocked_words()
