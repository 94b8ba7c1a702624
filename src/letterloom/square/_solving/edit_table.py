"""Groupings where a clue may have a letter added or dropped, which the kernel cannot spell."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

from letterloom._base.deadline import OutOfTimeError, TimeLimit
from letterloom.square._model.edits import changed, swapped, without
from letterloom.square._model.rules import Rules
from letterloom.words._letters import letters_of

ANY_LETTER = "?"


class Reach(NamedTuple):
    """The clues that a hidden word explains. A group has at most one of the `doubles`."""

    simple: int
    doubles: int


class EditTable:
    """Does what the kernel's `ClueTable` does. A set of clues is one bit for each."""

    def __init__(self, rules: Rules, clues: Sequence[str], deadline: TimeLimit) -> None:
        self._rules, self._deadline = rules, deadline
        self._clues = [*map(letters_of, clues)]
        self._all = (1 << len(clues)) - 1
        self._letters = sorted({*"".join(self._clues), ANY_LETTER})
        self._simple: dict[str, int] = defaultdict(int)
        for place, clue in enumerate(self._clues):
            for hidden in self._sources(clue):
                self._simple[hidden] |= 1 << place
        least = rules.size - rules.two_changes
        self.allow_only([text for text, own in self._simple.items() if own.bit_count() >= least])

    def _sources(self, clue: str) -> list[str]:
        """The strings that give this clue, other than by two changes."""
        size, letters = self._rules.size, self._letters
        if len(clue) > size:
            return [without(clue, index) for index in range(len(clue))]
        if len(clue) < size:
            return [clue[:i] + letter + clue[i:] for i in range(size) for letter in letters]
        near = [clue[:i] + letter + clue[i + 1 :] for i in range(size) for letter in letters]
        if self._rules.transpose:
            near += [swapped(clue, *pair) for pair in combinations(range(size), 2)]
        return [text for text in near if text != clue]

    def allow_only(self, words: list[str]) -> None:
        reaches = {word: self._reach(word) for word in words}
        self._reaches = {w: one for w, one in reaches.items() if self._has_group(one, self._all)}
        self.hidden = list(self._reaches)

    def _reach(self, word: str) -> Reach:
        text = "".join(c if c in self._letters else ANY_LETTER for c in letters_of(word))
        doubles = sum(
            1 << place
            for place, clue in enumerate(self._clues if self._rules.two_changes else ())
            if len(clue) == len(text) and len(changed(text, clue)) == 2
        )
        simple = self._simple.get(text, 0)
        return Reach(simple, doubles & ~simple)

    def _has_group(self, reach: Reach, among: int) -> bool:
        return (reach.simple & among).bit_count() + bool(reach.doubles & among) >= self._rules.size

    def hidden_words(self, group: int) -> list[str]:
        return [word for word, reach in self._reaches.items() if self._has_group(reach, group)]

    def groups(self, most: int) -> list[int]:
        every = (group for bit in _bits(self._all) for group in self._with(bit, self._all & -bit))
        return list(islice(every, most))

    def groupings(self, most: int, without: int = 0) -> list[tuple[int, ...]]:
        return list(islice(self._split(self._all & ~without), most))

    def _split(self, left: int) -> Iterator[tuple[int, ...]]:
        if not left:
            yield ()
            return
        once = twice = 0
        for reach in self._reaches.values():
            if self._has_group(reach, left):
                twice |= once & (reach.simple | reach.doubles)
                once |= reach.simple | reach.doubles
        if left & ~once:
            return
        for group in self._with(_bits(left & ~twice or left)[0], left):
            for others in self._split(left & ~group):
                yield group, *others

    def _with(self, clue: int, among: int) -> Iterator[int]:
        """Each group that has this clue, once, however many words explain it."""
        seen = set()
        for reach in dict.fromkeys(self._reaches.values()):
            if not (options := (reach.simple | reach.doubles) & among) & clue:
                continue
            for others in combinations(_bits(options & ~clue), self._rules.size - 1):
                if self._deadline.expired():
                    raise OutOfTimeError
                if (group := clue + sum(others)) not in seen and self._has_group(reach, group):
                    seen.add(group)
                    yield group


def _bits(mask: int) -> list[int]:
    return [1 << place for place in range(mask.bit_length()) if mask >> place & 1]
