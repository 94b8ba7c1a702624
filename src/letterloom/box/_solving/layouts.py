"""All layouts of a set of letters at once, and what can be played on each."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from letterloom._base import limits
from letterloom._base.deadline import check_deadlines
from letterloom._base.errors import InputError, use
from letterloom._base.random import Random
from letterloom.box._kernel.layouts import LayoutSearch
from letterloom.box._model.box import MIN_LENGTH, Box
from letterloom.box._model.shape import Shape, number_of_layouts, parents_of
from letterloom.box._solving.position import NEVER, sieve_of
from letterloom.words import UNKNOWN, WordList
from letterloom.words._letters import letters_of
from letterloom.words._list import prepared

LONGEST_CHAIN = 8
_MOST_BYTES = 1024 * limits.MEGABYTE
_BYTES_PER_COUNT = 24  # the kernel's counters, and a list of their values


class Layouts:
    """The boxes of a shape, with these different letters, on which all of `playing` can be traced.

    Each count is a list with an entry for each, from the words up to `max_level`. Past `effort`
    in all, the work ends with OutOfEffortError, at the same point on every machine.
    """

    def __init__(
        self,
        letters: str,
        shape: Shape,
        playing: Iterable[str] = (),
        *,
        words: WordList,
        max_level: int = UNKNOWN,
        allow_blocked: bool = False,
        min_length: int = MIN_LENGTH,
        effort: int | None = None,
    ) -> None:
        self._letters = "".join(sorted(letters))
        self._blank = Box(letters="", shape=shape, min_length=min_length, language=words.language)
        if not len(set(letters)) == len(letters) == shape.spots:
            raise InputError(f"{shape} takes {shape.spots} different letters", "check them")
        neighbours = _neighbours(self._letters, playing)
        self._is_empty = neighbours is None
        self._search = _search(
            shape, words, neighbours, min_length, max_level, allow_blocked, effort
        )

    def __len__(self) -> int:
        return 0 if self._is_empty else self._search.size

    def __getitem__(self, layout: int) -> Box:
        letters = self._search.laid_out(self._letters, range(len(self))[layout])
        return replace(self._blank, letters=letters)

    @property
    def work(self) -> int:
        """The effort spent so far."""
        return self._search.work

    def solutions(self, length: int) -> list[int]:
        """The solutions of exactly so many words, redundant ones included."""
        return self._count(length, self._letters)

    def words(self, visiting: str = "") -> list[int]:
        """The playable words, or those of them that have all these letters."""
        return self._count(1, visiting)

    def _count(self, length: int, visiting: str) -> list[int]:
        goal = sum(1 << self._letters.index(letter) for letter in set(visiting))
        return [] if self._is_empty else self._search.count(self._letters, length, goal)


def shuffled(box: Box, random: Random) -> Box:
    """The same game, with its sides and their letters out of alphabetical order."""
    if box.shape._has_shared_spots:
        return box
    by_size: dict[int, list[str]] = {}
    for side in random.shuffled(box.sides):
        by_size.setdefault(len(side), []).append("".join(random.shuffled(side)))
    return replace(box, letters="".join(by_size[len(side)].pop() for side in box.shape.sides))


def census_of_layouts(
    letter_sets: Iterable[str], shape: Shape, words: WordList, most_holders: int
) -> tuple[int, int, int, int, list[str]]:
    """`LayoutSearch.census` with every word of a list. The letters of each set are in order."""
    search = _search(shape, words, None, MIN_LENGTH, UNKNOWN, True, None)
    in_one, in_two, unique, most, holders = search.census(letter_sets, most_holders)
    boards = [str(Box(letters=one, shape=shape, language=words.language)) for one in holders]
    return in_one, in_two, unique, most, boards


def layouts_fit(shape: Shape) -> bool:
    """Whether all layouts of the shape can be held in memory."""
    bytes_each = shape.spots + shape.spots * (shape.spots - 1) // 16 + _BYTES_PER_COUNT
    return number_of_layouts(shape) * bytes_each <= _MOST_BYTES


def check_layouts_fit(shape: Shape) -> None:
    if not layouts_fit(shape):
        raise InputError(
            f"{shape} has {number_of_layouts(shape):,} layouts, too many to hold in memory",
            use("or another with fewer", shape="4x3"),
        )


def _search(
    shape: Shape,
    words: WordList,
    neighbours: tuple[int, ...] | None,
    min_length: int,
    max_level: int,
    allow_blocked: bool,
    effort: int | None,
) -> LayoutSearch:
    check_layouts_fit(shape)
    check_deadlines()
    return LayoutSearch(
        prepared(words, sieve_of),
        shape._clashes,
        parents_of(shape),
        neighbours or (0,) * shape.spots,
        min_length,
        max_level,
        allow_blocked,
        NEVER,
        effort,
    )


def _neighbours(letters: str, words: Iterable[str]) -> tuple[int, ...] | None:
    """For each letter, a bit for those that touch it in a word; None if one cannot be played."""
    touching = [0] * len(letters)
    for word in words:
        for one, other in pairwise(map(letters.find, letters_of(word))):
            if one == other or min(one, other) < 0:
                return None
            touching[one] |= 1 << other
            touching[other] |= 1 << one
    return tuple(touching)
