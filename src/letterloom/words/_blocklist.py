"""Slurs and obscenities, which are never put before a player who did not ask for them."""

from functools import cache

from letterloom.words._data import data_words
from letterloom.words._letters import normalize

BLOCKLIST = "blocklist.txt"


@cache
def blocked_words() -> frozenset[str]:
    return frozenset(data_words(BLOCKLIST))


def is_blocked(word: str) -> bool:
    """Whether the word is on the blocklist."""
    return normalize(word) in blocked_words()
