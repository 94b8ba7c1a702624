"""Seeded choices that are the same on every platform and in every version of Python."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")

_MASK = (1 << 64) - 1


class Random:
    """SplitMix64. The standard `random` keeps the right to change how it shuffles and chooses."""

    def __init__(self, *seed: int | str) -> None:
        text = "\0".join(map(str, seed)).encode(errors="backslashreplace")
        self._state = int.from_bytes(hashlib.sha256(text).digest()[:8])

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ mixed >> 31) * bound >> 64

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
