"""How the calendar and practice share the puzzles that a list has.

A browser cannot know a site's days to come, so each keeps to its own part of the supply.
browser/assets/maker/supply.js has the same test.
"""

from collections.abc import Iterable

_PARTS = 5  # the calendar keeps four, as it is soon short of perfect squares


def is_for_practice(letters: Iterable[str]) -> bool:
    """Give a box's letters, each once, or a square's hidden words, in any order."""
    return sum(map(ord, "".join(letters))) % _PARTS == 0
