"""Finding the groupings of shuffled clues."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from letterloom._base.deadline import OutOfTimeError, TimeLimit, check_deadlines
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LimitError, higher
from letterloom.square._kernel.search import ClueTable
from letterloom.square._model.board import Board, Group, size_of
from letterloom.square._model.edits import changed
from letterloom.square._model.puzzle import PuzzleData, board_and_rules, words_for
from letterloom.square._model.rules import Rules, or_perfect
from letterloom.square._solving.edit_table import ANY_LETTER, EditTable
from letterloom.words import WordList, is_blocked, normalize, parse_words
from letterloom.words._list import language_of, prepared

MOST_GROUPINGS = 1000
TIME_LIMIT = 10.0


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The groupings of some clues. If not `complete`, there are more than these."""

    groupings: tuple[Board, ...]
    complete: bool

    def to_dict(self) -> Document:
        groupings = [board.to_dict()["groups"] for board in self.groupings]
        return {"groupings": groupings, "complete": self.complete}


def solve(
    clues: Iterable[str] | Board | PuzzleData,
    rules: Rules | None = None,
    *,
    words: WordList | None = None,
    allow_blocked: bool = False,
    top: int = MOST_GROUPINGS,
    time_limit: float | None = TIME_LIMIT,
) -> Solution:
    """Every way to split the clues into groups, each with the likeliest hidden word that fits it.

    The size comes from the clues. A blocked word of the built-in list is never a hidden word
    unless `allow_blocked`.
    """
    if not 1 <= top <= 10**9:
        raise InputError(f"top is a number of groupings from 1 to 1,000,000,000, not {top}")
    words = words_for(clues, words)
    if isinstance(clues, Board | PuzzleData):
        board, rules = board_and_rules(clues, rules)
        clues = clues.layout if isinstance(clues, PuzzleData) else board.clues
    clues = parse_words(clues, language_of(words))
    size = size_of(clues, add_drop=or_perfect(rules).add_drop)
    grouper = Grouper(clues, or_perfect(rules, size), words, TimeLimit(time_limit))
    grouper.keep_to_list(blocking=words.is_builtin and not allow_blocked)
    groupings = grouper.groupings(top + 1)
    return Solution(
        groupings=tuple(map(grouper.board, groupings[:top])), complete=len(groupings) <= top
    )


def table_of(rules: Rules, clues: Sequence[str], deadline: TimeLimit) -> ClueTable | EditTable:
    size_of(clues, add_drop=rules.add_drop)
    return (EditTable if rules.add_drop else ClueTable)(rules, clues, deadline)


class Grouper:
    """The groups among some clues, each a bit mask. At first, any string may be hidden."""

    def __init__(
        self, clues: Sequence[str], rules: Rules, words: WordList, deadline: TimeLimit
    ) -> None:
        check_deadlines()
        self.clues = clues
        self.words = words
        self._size = rules.size
        self._table = table_of(rules, clues, deadline)

    def keep_to_list(self, *, also: Iterable[str] = (), blocking: bool = False) -> None:
        """From now on, hidden words must be in the list, or among those given."""
        strings = self._table.hidden
        known = [*also, *(normalize(word) for word in strings if word in self.words)]
        if open_ended := [text.split(ANY_LETTER) for text in strings if ANY_LETTER in text]:
            listed = prepared(self.words, _one_a_line, self._size)
            for start, end in open_ended:
                known += re.findall(f"\n({re.escape(start)}.{re.escape(end)})(?=\n)", listed)
        self._table.allow_only(
            [word for word in dict.fromkeys(known) if not (blocking and is_blocked(word))]
        )

    def groups(self, most: int) -> list[int]:
        try:
            return self._table.groups(most)
        except OutOfTimeError:
            raise _out_of_time() from None

    def groupings(self, most: int, *, without: int = 0) -> list[tuple[int, ...]]:
        try:
            return self._table.groupings(most, without)
        except OutOfTimeError:
            raise _out_of_time() from None

    def mask(self, clues: Iterable[str]) -> int:
        return sum(1 << self.clues.index(clue) for clue in clues)

    def members(self, mask: int) -> list[str]:
        return [clue for place, clue in enumerate(self.clues) if mask >> place & 1]

    def hidden_words(self, mask: int) -> list[str]:
        return self._table.hidden_words(mask)

    def group(self, mask: int) -> Group:
        clues = self.members(mask)

        def unlikeliness(word: str) -> tuple[object, ...]:
            changes = sum(len(changed(word, clue)) for clue in clues)
            return word in self.clues, changes, is_blocked(word), self.words.level(word), word

        fitting = self.hidden_words(mask)
        return Group(min(fitting, key=unlikeliness) if fitting[1:] else fitting[0], clues)

    def board(self, grouping: Iterable[int]) -> Board:
        return Board(sorted(map(self.group, grouping), key=lambda group: group.hidden))


def _one_a_line(words: WordList, length: int) -> str:
    return "".join(f"\n{word}" for word in words.of_length(length)) + "\n"


def _out_of_time() -> LimitError:
    return LimitError(
        "these clues form too many groups to go through in time", higher("time_limit")
    )
