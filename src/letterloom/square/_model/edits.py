"""How one word differs from another."""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import lru_cache
from itertools import combinations, compress, count
from operator import ne
from typing import NamedTuple

from letterloom.words._letters import letters_of


class Edit(StrEnum):
    """What turns a hidden word into a clue."""

    CHANGED = "changed"
    ADDED = "added"
    DROPPED = "dropped"
    SWAPPED = "swapped"
    DOUBLE = "double"


@lru_cache(1 << 14)
def changed(word: str, other: str) -> tuple[int, ...]:
    """The indexes at which two words differ. For a letter added or dropped, it is that letter's."""
    if len(word) == len(other):
        return tuple(compress(count(), map(ne, word, other)))
    shorter, longer = sorted(map(letters_of, (word, other)), key=len)
    extra = [index for index in range(len(longer)) if without(longer, index) == shorter]
    return (extra[-1],) if extra else tuple(range(len(longer)))


def without(word: str, index: int) -> str:
    return word[:index] + word[index + 1 :]


def swapped(word: str, one: int, other: int) -> str:
    letters = list(word)
    letters[one], letters[other] = letters[other], letters[one]
    return "".join(letters)


def _blanked(blanks: int) -> Callable[[str], list[str]]:
    def patterns(word: str) -> list[str]:
        if blanks == 1:
            return [f"{word[:i]}?{word[i + 1 :]}" for i in range(len(word))]
        pairs = combinations(range(len(word)), 2)
        return [f"{word[:i]}?{word[i + 1 : j]}?{word[j + 1 :]}" for i, j in pairs]

    return patterns


def _shortened(word: str) -> list[str]:
    return [without(word, index) for index in range(len(word))]


def _whole(word: str) -> list[str]:
    return [word]


def _sorted(word: str) -> list[str]:
    return ["".join(sorted(word))]


class EditKind(NamedTuple):
    """`rule` is the field of `Rules` that allows it, and `growth` what it adds to a word's length.

    A hidden word and such a clue of it have one of their keys in common, which is how a maker finds
    them. An edit that `is_loose` fits so many words that a group may have it only once.
    """

    rule: str
    growth: int
    hidden_keys: Callable[[str], Iterable[str]]
    clue_keys: Callable[[str], Iterable[str]]
    is_loose: bool = False


# browser/assets/games/square/edits.js has the same table.
EDITS = {
    Edit.CHANGED: EditKind("", 0, _blanked(1), _blanked(1)),
    Edit.DROPPED: EditKind("add_drop", -1, _shortened, _whole),
    Edit.ADDED: EditKind("add_drop", 1, _whole, _shortened),
    Edit.SWAPPED: EditKind("transpose", 0, _sorted, _sorted),
    Edit.DOUBLE: EditKind("two_changes", 0, _blanked(2), _blanked(2), is_loose=True),
}


def is_swap(word: str, other: str) -> bool:
    """Whether one word is the other with two letters exchanged."""
    if len(word) != len(other) or len(indexes := changed(word, other)) != 2:
        return False
    one, two = indexes
    return word[one] == other[two] and word[two] == other[one]


def edit_of(hidden: str, clue: str) -> Edit | None:
    """None if no variant allows the clue."""
    changes = len(changed(hidden, clue))
    if len(clue) != len(hidden):
        return None if changes != 1 else Edit.ADDED if len(clue) > len(hidden) else Edit.DROPPED
    if changes == 2:
        return Edit.SWAPPED if is_swap(hidden, clue) else Edit.DOUBLE
    return Edit.CHANGED if changes == 1 else None


@lru_cache(1 << 12)
def is_within(edits: int, word: str, other: str) -> bool:
    """Whether so many changed, added or dropped letters can turn one word into the other."""
    while word and word[0] == other[:1]:
        word, other = word[1:], other[1:]
    if not (word and other and edits):
        return max(len(word), len(other)) <= edits
    rests = (word[1:], other[1:]), (word[1:], other), (word, other[1:])
    return any(is_within(edits - 1, *rest) for rest in rests)
