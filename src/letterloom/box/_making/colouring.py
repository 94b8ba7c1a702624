"""Placing the letters of given words on a shape: graph colouring with capacities, done exactly."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

from letterloom._base.deadline import TimeLimit, check_deadlines
from letterloom._base.errors import LimitError, higher
from letterloom._base.random import Random
from letterloom.box._model.shape import Shape

Layout = list[str]  # a letter for each spot, or "" where any letter may go

_MOST_REMEMBERED = 2_000_000


class OutOfStepsError(Exception):
    """A search that was only worth a try has had it."""


class Budget:
    """Ends a search with OutOfStepsError after so many steps, or with LimitError in time."""

    def __init__(self, steps: float = float("inf"), *, seconds: float | None = None) -> None:
        self._steps, self._limit = steps, TimeLimit(seconds)

    def spend(self) -> None:
        self._steps -= 1
        if self._steps < 0:
            raise OutOfStepsError
        if self._limit.expired():
            raise LimitError(
                "it was not decided in time whether the words fit", higher("time_limit")
            )


class Slots:
    """A shape's spots, gathered into slots: those that lie on just the same sides."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        kinds = list(dict.fromkeys(shape.sides_of))
        self.spots = [[n for n, own in enumerate(shape.sides_of) if own == k] for k in kinds]
        self.sizes = [len(spots) for spots in self.spots]
        self.clashes = [[n for n, b in enumerate(kinds) if set(a) & set(b)] for a in kinds]

    def choices(self, rooms: Sequence[int], random: Random | None) -> Iterator[int]:
        """The slots with room, less those that are a mere renaming of another."""
        if self.shape._has_shared_spots and self.shape.dimensions and list(rooms) == self.sizes:
            yield 0  # a cube can be turned to put its first letter anywhere
            return
        empty_sizes = set()
        for slot in random.shuffled(range(len(rooms))) if random else range(len(rooms)):
            if rooms[slot] == self.sizes[slot] and not self.shape._has_shared_spots:
                if rooms[slot] in empty_sizes:
                    continue
                empty_sizes.add(rooms[slot])
            if rooms[slot]:
                yield slot

    def layout(self, placed: Iterable[tuple[str, int]], random: Random | None) -> Layout:
        layout = [""] * self.shape.spots
        free = [random.shuffled(spots) if random else spots[::-1] for spots in self.spots]
        for letter, slot in placed:
            layout[free[slot].pop()] = letter
        return layout


slots_of = cache(Slots)


def neighbours(words: Iterable[str]) -> dict[str, set[str]]:
    """For each letter, those that stand next to it in some word."""
    touching: dict[str, set[str]] = {letter: set() for word in words for letter in word}
    for word in words:
        for a, b in pairwise(word):
            touching[a].add(b)
            touching[b].add(a)
    return touching


def place(
    words: Sequence[str], shape: Shape, repeats: bool, budget: Budget, random: Random | None = None
) -> Layout | None:
    """A layout on which every word can be traced, or None if there is none."""
    layout = Colouring(words, shape, budget, random).find()
    spare = shape.spots - len(neighbours(words))
    if layout or not repeats or spare <= 0:
        return layout
    return Copying(words, shape, budget).find(spare)


def sharings(
    letters: list[str], sizes: list[int], touching: dict[str, set[str]]
) -> Iterator[tuple[str, ...]]:
    """Each way to share sorted letters among sides of these sizes, so that none touch."""
    check_deadlines()
    if not letters:
        yield ()
    for size in sorted(set(sizes)):
        other_sizes = sizes.copy()
        other_sizes.remove(size)
        for side in _sides(letters[0], letters[1:], size, touching):
            rest = [letter for letter in letters if letter not in side]
            yield from ((side, *more) for more in sharings(rest, other_sizes, touching))


def _sides(side: str, later: list[str], size: int, touching: dict[str, set[str]]) -> Iterator[str]:
    """Each way to fill a side with later letters."""
    if len(side) == size:
        yield side
        return
    apart = [letter for letter in later if letter not in touching.get(side[-1], ())]
    for number, letter in enumerate(apart):
        yield from _sides(side + letter, apart[number + 1 :], size, touching)


class Colouring:
    """Each letter on one spot. A state is the letters left, and for each slot its room and the
    letters that it may still take; sets of letters are bits."""

    def __init__(
        self, words: Sequence[str], shape: Shape, budget: Budget, random: Random | None = None
    ) -> None:
        touching = neighbours(words)
        self._letters = sorted(touching, key=lambda letter: (-len(touching[letter]), letter))
        bit = {letter: 1 << number for number, letter in enumerate(self._letters)}
        self._touching = [sum(bit[other] for other in touching[c]) for c in self._letters]
        self._has_double = any(letter in touching[letter] for letter in touching)
        self._slots, self._budget, self._random = slots_of(shape), budget, random
        self._counts: dict[object, int] = {}
        self._placed: list[tuple[str, int]] = []

    def find(self) -> Layout | None:
        found = self._start(stop_at_first=True)
        return self._slots.layout(self._placed, self._random) if found else None

    def count(self) -> int:
        shape = self._slots.shape
        turns = shape.spots if shape._has_shared_spots and shape.dimensions else 1
        return turns * self._start(stop_at_first=False)

    def _start(self, stop_at_first: bool) -> int:
        if self._has_double or len(self._letters) > self._slots.shape.spots:
            return 0
        everything, sizes = (1 << len(self._letters)) - 1, self._slots.sizes
        return self._ways(everything, sizes, [everything] * len(sizes), stop_at_first)

    def _ways(self, left: int, rooms: list[int], takes: list[int], stop_at_first: bool) -> int:
        if not left:
            return 1
        if sum(map(min, rooms, map(int.bit_count, takes))) < left.bit_count():
            return 0
        slots = list(zip(self._slots.sizes, rooms, takes, strict=True))
        key = left, *(slots if self._slots.shape._has_shared_spots else sorted(slots))
        if key in self._counts:
            return self._counts[key]
        self._budget.spend()
        letter, ways = self._tightest(left, takes), 0
        others = left ^ 1 << letter
        for slot in self._slots.choices(rooms, self._random):
            if not takes[slot] >> letter & 1:
                continue
            new_rooms, new_takes = rooms.copy(), [letters & others for letters in takes]
            new_rooms[slot] -= 1
            for other in self._slots.clashes[slot]:
                new_takes[other] &= ~self._touching[letter] if new_rooms[other] else 0
            ways += self._ways(others, new_rooms, new_takes, stop_at_first)
            if ways and stop_at_first:
                self._placed.append((self._letters[letter], slot))
                return ways
        if len(self._counts) >= _MOST_REMEMBERED:
            self._counts.clear()
        self._counts[key] = ways
        return ways

    @staticmethod
    def _tightest(left: int, takes: list[int]) -> int:
        """The letter that the fewest slots take; of those, the one with the most neighbours."""
        at_least = [left] + [0] * len(takes)
        for seen, letters in enumerate(takes):
            for number in range(seen + 1, 0, -1):
                at_least[number] |= at_least[number - 1] & letters
        fewest = next((a & ~b for a, b in pairwise(at_least) if a & ~b), left)
        return (fewest & -fewest).bit_length() - 1


class Copying:
    """Letters on any number of spots. Where a stretch of a word cannot be traced, one of its
    letters needs another copy, so trying each in each slot misses nothing."""

    def __init__(self, words: Sequence[str], shape: Shape, budget: Budget) -> None:
        self._words, self._slots, self._budget = words, slots_of(shape), budget
        touching = neighbours(words)
        self._homes: dict[str, frozenset[int]] = {}
        self._order: list[str] = []
        while left := [letter for letter in touching if letter not in self._order]:
            ties = {c: (len(touching[c].intersection(self._order)), len(touching[c])) for c in left}
            self._order.append(max(left, key=ties.__getitem__))
        self._rooms = self._slots.sizes.copy()
        self._failed: set[frozenset[tuple[str, frozenset[int]]]] = set()
        self._after = cache(self._slots_after)

    def find(self, copies: int) -> Layout | None:
        if not self._extend(copies):
            return None
        placed = [(letter, slot) for letter, slots in self._homes.items() for slot in sorted(slots)]
        return self._slots.layout(placed, None)

    def _extend(self, copies: int) -> bool:
        stuck = self._shortest_stuck()
        if not stuck and len(self._homes) == len(self._order):
            return True
        key = frozenset(self._homes.items())
        if (stuck and not copies) or key in self._failed:
            return False
        self._budget.spend()
        for letter in dict.fromkeys(stuck or self._order[len(self._homes)]):
            before = self._homes.get(letter, frozenset())
            for slot in list(self._slots.choices(self._rooms, None)):
                if slot not in before:
                    self._homes[letter] = before | {slot}
                    self._rooms[slot] -= 1
                    if self._extend(copies - bool(stuck)):
                        return True
                    self._rooms[slot] += 1
            self._homes[letter] = before
            if not before:
                del self._homes[letter]
        if len(self._failed) < _MOST_REMEMBERED // 10:
            self._failed.add(key)
        return False

    def _shortest_stuck(self) -> str:
        """A short stretch of placed letters that cannot be traced, if there is one."""
        stretches = []
        for word in self._words:
            if end := self._stuck_at(word):
                backwards = word[:end][::-1]
                stretches.append(backwards[: self._stuck_at(backwards)])
        return min(stretches, key=len, default="")

    def _stuck_at(self, letters: str) -> int:
        """How many letters it takes to get stuck, or 0. A letter not yet placed starts afresh."""
        here: frozenset[int] | None = None
        for count, letter in enumerate(letters, 1):
            homes = self._homes.get(letter)
            here = homes & self._after(here) if homes and here else homes
            if homes and not here:
                return count
        return 0

    def _slots_after(self, slots: frozenset[int]) -> frozenset[int]:
        everywhere = frozenset(range(len(self._rooms)))
        return everywhere - everywhere.intersection(*(self._slots.clashes[s] for s in slots))
