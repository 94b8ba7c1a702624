"""Seeded choices that are the same on every platform and in every version of Python."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

Item = TypeVar("Item")

_MASK = (1 << 64) - 1
_MODULUS, _MULTIPLIER = (1 << 31) - 1, 48_271


def or_new(seed: int | str | None) -> int | str:
    """What a `seed=None` argument means: one that is new, and short enough to type."""
    return os.urandom(4).hex() if seed is None else seed


class Seeded(Iterator[Item]):
    """An iterator of puzzles. Its `seed` gives the same ones again."""

    def __init__(self, items: Iterator[Item], seed: int | str) -> None:
        self._items, self.seed = items, seed

    def __next__(self) -> Item:
        return next(self._items)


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

    def dice(self) -> "Dice":
        return Dice(self.below(_MODULUS))

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result


class Dice(Random):
    """Lehmer's generator, for the makers. It is quick, and the browser's gives the same numbers."""

    def __init__(self, seed: int) -> None:
        self._state = 1 + seed % (_MODULUS - 1)
        for _ in range(3):  # or small seeds would all begin with small numbers
            self.below(1)

    def below(self, bound: int) -> int:
        self._state = self._state * _MULTIPLIER % _MODULUS
        return self._state % bound
