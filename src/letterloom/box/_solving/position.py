"""A box with the words that may be used on it and the words played so far."""

from __future__ import annotations

from collections.abc import Iterable

from letterloom._base import limits
from letterloom._base.deadline import TimeLimit
from letterloom._base.errors import InputError
from letterloom.box._kernel.search import Search, Sieve
from letterloom.box._model.box import Box
from letterloom.box._model.puzzle import Puzzle, as_puzzle
from letterloom.box._model.rules import follow_legal
from letterloom.box._model.solution import Solution
from letterloom.words import UNKNOWN, WordList
from letterloom.words.internal import derived, index_of, or_builtin, parse_words, prepared

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from letterloom.box._kernel.search import _Chain

    class Filters(TypedDict, total=False):
        """The keyword arguments of Position, which the public functions pass on."""

        words: WordList | None
        played: Iterable[str]
        ban: Iterable[str]
        allow: Iterable[str]
        include: Iterable[str]
        max_level: int | None
        allow_blocked: bool | None
        memory_limit: int


MEMORY_LIMIT = 1024  # megabytes
_OWN_WORD_LEVEL = 1  # a word that someone named is familiar to them
NEVER = TimeLimit()


def _sieve_of(words: WordList) -> Sieve:
    return Sieve(index_of(words))


class Position:
    def __init__(
        self,
        box: Box | Puzzle | str,
        *,
        words: WordList | None = None,
        played: Iterable[str] = (),
        ban: Iterable[str] = (),
        allow: Iterable[str] = (),
        include: Iterable[str] = (),
        max_level: int | None = None,
        allow_blocked: bool | None = None,
        memory_limit: int = MEMORY_LIMIT,
    ) -> None:
        self.puzzle = puzzle = as_puzzle(box)
        self.box = puzzle.box
        self.words = or_builtin(puzzle._own_list if words is None else words)
        self.max_level = UNKNOWN if max_level is None else max(0, min(max_level, UNKNOWN))
        self.allow_blocked = not self.words.is_builtin if allow_blocked is None else allow_blocked
        self.most_bytes = max(1, min(memory_limit, 1 << 20)) * limits.MEGABYTE
        self.played: tuple[str, ...] = ()
        self.played_levels: tuple[int, ...] = ()
        self.played_letters = 1  # the first letter of a chain is not a step
        self.starts: list[tuple[int, int]] = []
        self.required: list[int] = []
        self.true_levels: dict[str, int] = {}  # of the words that count as familiar on request
        self.is_solved, self.is_exhaustive = False, True
        if played or ban or allow or include or puzzle.extra_words:
            self._narrow(*map(parse_words, (played, ban, allow, include)))

    def _narrow(
        self,
        played: tuple[str, ...],
        ban: tuple[str, ...],
        allow: tuple[str, ...],
        include: tuple[str, ...],
    ) -> None:
        include = tuple(word for word in dict.fromkeys(include) if word not in played)
        if both := set(ban).intersection(allow + include):
            raise InputError(f"{min(both).upper()} is both banned and asked for", "choose one")
        if len(self.box.letters) + len(include) > limits.SPOTS:
            raise InputError(f"spots and required words may number {limits.SPOTS}", "require fewer")
        for word in include:
            follow_legal(self.box, [word])
        if played:
            progress = follow_legal(self.box, played)
            self.played, self.starts = played, progress.open_states
            self.played_levels = tuple(map(self.words.level, played))
            self.played_letters += sum(len(word) - 1 for word in played)
            self.is_solved, self.is_exhaustive = not progress.unused, progress.is_exhaustive
        if ban or allow or include or self.puzzle.extra_words:
            levels = self.search(NEVER).words()
            self.true_levels = {word: self.words.level(word) for word in allow + include}
            own = (*self.puzzle.extra_words, *allow, *include)
            levels.update(dict.fromkeys(own, _OWN_WORD_LEVEL))
            for word in ban:
                levels.pop(word, None)
            self.words, self.allow_blocked = derived(self.words, levels), True
            self.required = [index_of(self.words).find(word) for word in include]

    def search(self, deadline: TimeLimit, max_level: int = UNKNOWN) -> Search:
        """A new kernel for this position."""
        return Search(
            prepared(self.words, _sieve_of),
            self.box.letters,
            self.box.shape._clashes,
            self.box.min_length,
            min(max_level, self.max_level),
            self.allow_blocked,
            self.required,
            self.starts,
            deadline,
            self.most_bytes,
        )

    def solution(self, chain: _Chain) -> Solution:
        """The words played, followed by a chain from the kernel."""
        _, words, levels = chain
        if self.true_levels:
            levels = tuple(map(self.true_levels.get, words, levels))
        return Solution(box=self.box, words=self.played + words, levels=self.played_levels + levels)
