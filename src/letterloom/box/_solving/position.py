"""A box with the words that may be used on it and the words played so far."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, Self, TypedDict

from letterloom._base import limits
from letterloom._base.deadline import TimeLimit, check_deadlines
from letterloom._base.errors import InputError
from letterloom.box._kernel.search import Options, Search, Sieve, Strategy
from letterloom.box._model.box import Box, BoxLike, PuzzleData, as_puzzle
from letterloom.box._model.chains import Chain, Solution, follow_legal
from letterloom.words import UNKNOWN, WordList, capitals, parse_words
from letterloom.words._list import derived, index_of, language_of, or_builtin, prepared

MEMORY_LIMIT = 1024  # megabytes
_LISTS_OF_WORDS = frozenset(["played", "ban", "allow", "include"])
_OWN_WORD_LEVEL = 1  # a word that someone named is familiar to them
NEVER = TimeLimit()
STRATEGY = Strategy(
    # After so much effort, spend about as much on a table over so many spots and a beam so wide.
    tiers=(
        (15_000, 2, 0),
        (300_000, 6, 2),
        (2_000_000, 12, 8),
        (60_000_000, 14, 100),
        (400_000_000, 16, 900),
    ),
    effort_per_move=12,  # added to each of those
    short_word_steps=3,  # a budget of such short words is hardly a limit on words
    page=4096,  # solutions
    runner_up_effort=1_000_000,  # for each that is asked for: a few thousandths of a second
    cover_spots=12,  # up to which one best chain comes from tables of all sets of spots
    cover_moves=400,  # with more, the search for the fewest letters is quicker than those tables
    least_joint=400,  # small boxes in a batch, which repay a pass over the whole list
)


class Filters(TypedDict, total=False):
    """The keywords that narrow a search. The package's docstring says what each means."""

    words: WordList | None
    played: Iterable[str]
    ban: Iterable[str]
    allow: Iterable[str]
    include: Iterable[str]
    max_level: int | None
    allow_blocked: bool | None
    memory_limit: int


@dataclass(kw_only=True)  # a frozen one takes five times as long to make
class ParsedFilters:
    """The same, with defaults filled in and words normalized."""

    words: WordList | None = None
    played: tuple[str, ...] = ()
    ban: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    include: tuple[str, ...] = ()
    max_level: int | None = None
    allow_blocked: bool | None = None
    memory_limit: int = MEMORY_LIMIT

    def counting_blocked(self) -> Self:
        """For counts and checks, which suggest nothing: blocked words count unless ruled out."""
        return self if self.allow_blocked is not None else replace(self, allow_blocked=True)


def parse_filters(given: Filters) -> ParsedFilters:
    if _LISTS_OF_WORDS.isdisjoint(given):
        return ParsedFilters(**given)  # type: ignore[arg-type]
    fields: dict[str, Any] = dict(given)
    for role in _LISTS_OF_WORDS.intersection(fields):
        fields[role] = parse_words(fields[role] or (), language_of(given.get("words")))
    filters = ParsedFilters(**fields)
    if filters.ban and (both := set(filters.ban).intersection(filters.allow + filters.include)):
        raise InputError(f"{capitals(min(both))} is both banned and asked for", "choose one")
    return filters


def sieve_of(words: WordList) -> Sieve:
    return Sieve(index_of(words))


def _options_for(
    words: WordList, max_level: int | None, allow_blocked: bool | None, memory_limit: int
) -> Options:
    return Options(
        prepared(words, sieve_of),
        STRATEGY,
        UNKNOWN if max_level is None else max(0, min(max_level, UNKNOWN)),
        not words.is_builtin if allow_blocked is None else allow_blocked,
        max(1, min(memory_limit, 1 << 20)) * limits.MEGABYTE,
    )


class Position:
    played: tuple[str, ...] = ()
    played_levels: tuple[int, ...] = ()
    played_letters = 1  # the first letter of a chain is not a step
    starts: Sequence[tuple[int, int]] = ()
    required: Sequence[int] = ()
    true_levels: Mapping[str, int] = MappingProxyType({})  # of words that are familiar on request
    is_solved, is_exhaustive = False, True
    _extra_words: tuple[str, ...] = ()

    def __init__(self, box: BoxLike, filters: ParsedFilters) -> None:
        words, self._given = filters.words, box
        if not isinstance(box, Box):
            self._given = puzzle = as_puzzle(box, language_of(words))
            box, self._extra_words = puzzle.box, puzzle.extra_words
            if words is None:  # the puzzle's own answer counts, whatever list it was made from
                words = or_builtin(puzzle._own_list)
                self._extra_words += tuple(word for word in puzzle.solution if word not in words)
        self.box, self.words = box, or_builtin(words)
        self.options = prepared(
            self.words, _options_for, filters.max_level, filters.allow_blocked, filters.memory_limit
        )
        if filters.played:
            self._play(filters.played)
        if filters.ban or filters.allow or filters.include or self._extra_words:
            self._change_words(filters)

    @property
    def puzzle(self) -> PuzzleData:
        return as_puzzle(self._given)

    @property
    def max_level(self) -> int:
        return self.options.max_level

    def _play(self, played: tuple[str, ...]) -> None:
        progress = follow_legal(self.box, played)
        self.played, self.starts = played, progress.open_states
        self.played_levels = tuple(map(self.words.level, played))
        self.played_letters += sum(len(word) - 1 for word in played)
        self.is_solved, self.is_exhaustive = not progress.unused, progress.is_exhaustive

    def _change_words(self, filters: ParsedFilters) -> None:
        """An included word that has been played is owed no more, but may be played again."""
        owed = [word for word in dict.fromkeys(filters.include) if word not in self.played]
        if len(self.box.letters) + len(owed) > limits.SPOTS:
            raise InputError(f"spots and required words may number {limits.SPOTS}", "require fewer")
        for word in owed:
            follow_legal(self.box, [word])
        levels, asked_for = self.search(NEVER).words(), filters.allow + filters.include
        self.true_levels = {word: self.words.level(word) for word in asked_for}
        levels.update(dict.fromkeys((*self._extra_words, *asked_for), _OWN_WORD_LEVEL))
        for word in filters.ban:
            levels.pop(word, None)
        self.words = derived(self.words, levels)
        self.options = _options_for(self.words, filters.max_level, True, filters.memory_limit)
        self.required = [index_of(self.words).find(word) for word in owed]

    def words_left(self, length: int) -> int:
        if not 1 <= length <= limits.CHAIN_WORDS:
            raise InputError(f"a length is from 1 to {limits.CHAIN_WORDS} words, not {length}")
        return length - len(self.played)

    def is_the_solution(self, left: int) -> bool:
        """Whether the words played are themselves a solution, with no more wanted."""
        return self.is_solved and not left and not self.required

    def can_go_on(self, left: int) -> bool:
        return left > 0 and bool(self.starts or not self.played)

    def search(self, deadline: TimeLimit) -> Search:
        """A new kernel for this position."""
        check_deadlines()  # a small search ends before its kernel ever looks at the time
        return Search(self, deadline)

    def solution(self, chain: Chain) -> Solution:
        """The words played, followed by a chain from the kernel."""
        _, words, levels = chain
        if self.true_levels:
            levels = tuple(map(self.true_levels.get, words, levels))
        return Solution(box=self.box, words=self.played + words, levels=self.played_levels + levels)
