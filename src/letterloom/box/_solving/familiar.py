"""The familiar words of a list, ready for a setter, and searches bounded by effort.

Effort, unlike time, runs out at the same point on every machine, so a seed fixes the result.
"""

from collections import Counter
from functools import cached_property

from letterloom._base.deadline import OutOfEffortError
from letterloom.box._kernel.search import NO_LIMIT, Search
from letterloom.box._model.chains import Answer
from letterloom.box._solving.position import NEVER, Position
from letterloom.box._solving.solve import solve_position
from letterloom.words import WordList
from letterloom.words._letters import letters_of
from letterloom.words._marks import unsuitable_in

EFFORT = 6_000_000


class Vocabulary:
    """The words up to a level that are fit to print, by first and by last letter."""

    def __init__(self, words: WordList, level: int) -> None:
        listed, unfit = words.levels(level), unsuitable_in(words)
        self.words = [letters_of(word) for word in listed if word not in unfit]
        self._sample = letters_of("".join([*listed][:: 1 + len(listed) // 4000]))
        self._with_end: dict[tuple[int, str], list[tuple[str, frozenset[str]]]] = {}

    @cached_property
    def letter_bag(self) -> str:
        """Letters to draw from: common ones more often, but less so than in words."""
        counts = Counter(self._sample)
        total = counts.total()
        return "".join(c * (1 + 60 * n // total) for c, n in sorted(counts.items()))

    def with_end(self, end: int, letter: str) -> list[tuple[str, frozenset[str]]]:
        """The words that have this letter at index `end` (0 or -1), and no letter twice running."""
        if (end, letter) not in self._with_end:
            self._with_end[end, letter] = [
                (word, frozenset(word))
                for word in self.words
                if word[end] == letter and not has_double(word)
            ]
        return self._with_end[end, letter]


def has_double(word: str) -> bool:
    return any(map(str.__eq__, word, word[1:]))


def good_answer(
    position: Position, most_words: int = NO_LIMIT, best: str = "familiar", top: int = 1
) -> Answer:
    """The best solutions that a bounded effort finds."""
    return solve_position(position, best, top, most_words, NEVER, EFFORT)


def count_up_to(search: Search, length: int) -> int | None:
    """The solutions of at most so many words, unless counting them takes too much effort."""
    search.allow(EFFORT)
    try:
        return sum(search.count(words, False, [])[0] for words in range(1, length + 1))
    except (OutOfEffortError, MemoryError):
        return None
