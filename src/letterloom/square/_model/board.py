"""Groups and boards, and how their words relate."""

from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from dataclasses import dataclass, replace
from itertools import product
from math import isqrt
from typing import Any, Self

from letterloom._base.documents import Document, FieldsAsJson, field, texts
from letterloom._base.errors import InputError, use
from letterloom._base.text import counted
from letterloom.square._model.edits import Edit, changed, edit_of, is_swap
from letterloom.square._model.rules import SIZES, Rules
from letterloom.words._letters import capitals, named, parse_word, parse_words

Spelling = tuple[tuple[str, tuple[str, ...]], ...]  # a board as the kernel gives it

_DOUBLES = Rules(transpose=True), Rules(two_changes=True), Rules(two_changes=True, transpose=True)
_CLUE_RULES = Rules(), Rules(any_index=True), *_DOUBLES  # strictest first


@dataclass(frozen=True, init=False)
class Group(FieldsAsJson):
    """A hidden word and its clues, which are kept in the order of the indexes that they change."""

    hidden: str
    clues: tuple[str, ...]

    def __init__(self, hidden: str, clues: Iterable[str]) -> None:
        hidden = parse_word(hidden)
        ordered = sorted(parse_words(clues), key=lambda clue: (changed(hidden, clue), clue))
        object.__setattr__(self, "hidden", hidden)
        object.__setattr__(self, "clues", tuple(ordered))

    def new_letters(self, clue: str) -> tuple[int, ...]:
        """The indexes at which a clue has a letter changed or added."""
        return changed(self.hidden, clue) if len(clue) >= len(self.hidden) else ()

    def __str__(self) -> str:
        return capitals(f"{self.hidden}: {', '.join(self.clues)}")


@dataclass(frozen=True)
class Change(FieldsAsJson):
    """A letter of a clue that its hidden word lacks, or one that it dropped. Indexes count from 0.

    `kind` is `changed`, `added` or `dropped`. A dropped letter's index is in the hidden word.
    `lenders` are the hidden words that have the letter there: none if it is not borrowed, and
    several only if they share it.
    """

    index: int
    letter: str
    lenders: tuple[str, ...]
    kind: str = "changed"


@dataclass(frozen=True, init=False)
class Board(FieldsAsJson):
    """n hidden words of n letters, with n clues each. `check` tells which rules it keeps."""

    groups: tuple[Group, ...]

    def __init__(self, groups: Iterable[Group]) -> None:
        object.__setattr__(self, "groups", tuple(groups))
        size = size_of(self.clues, add_drop=is_uneven(self.clues))
        for group in self.groups:
            if len(group.hidden) != size or len(group.clues) != size:
                raise InputError(
                    f"the group of {capitals(group.hidden)} has a hidden word of "
                    f"{counted(len(group.hidden), 'letter')} and "
                    f"{counted(len(group.clues), 'clue')}",
                    f"give it {size} of each",
                )

    @property
    def size(self) -> int:
        return len(self.groups)

    @property
    def hidden(self) -> tuple[str, ...]:
        return tuple(group.hidden for group in self.groups)

    @property
    def clues(self) -> tuple[str, ...]:
        """All the clues, group by group."""
        return tuple(clue for group in self.groups for clue in group.clues)

    @property
    def gives_away(self) -> bool:
        """Whether it has a giveaway or a run, either of which shows a group with no thought."""
        return bool(runs(self) or giveaways(self))

    def group_of(self, clue: str) -> Group:
        clue = parse_word(clue)
        for group in self.groups:
            if clue in group.clues:
                return group
        raise InputError(f"{capitals(clue)} is not a clue of this board", "check the spelling")

    def changes(self, clue: str) -> tuple[Change, ...]:
        """Where a clue differs from its hidden word, and whom it borrowed each letter from."""
        clue = parse_word(clue)
        hidden = self.group_of(clue).hidden
        if len(clue) != len(hidden):
            longer, kind = (clue, "added") if len(clue) > len(hidden) else (hidden, "dropped")
            return tuple(Change(index, longer[index], (), kind) for index in changed(hidden, clue))
        return tuple(
            Change(index, clue[index], tuple(w for w in self.hidden if w[index] == clue[index]))
            for index in changed(hidden, clue)
        )

    @classmethod
    def from_dict(cls, document: Document) -> Self:
        groups: list[Any] = field(document, "groups", list, "the board")
        if not all(isinstance(group, dict) for group in groups):
            raise InputError('each of "groups" must have "hidden" and "clues"', "mend the file")
        return cls(
            Group(field(group, "hidden", str, "a group"), texts(group, "clues", "a group"))
            for group in groups
        )

    def __str__(self) -> str:
        return "\n".join(map(str, self.groups))


def from_spelling(spelling: Iterable[tuple[str, Iterable[str]]]) -> Board:
    return Board(Group(hidden, clues) for hidden, clues in spelling)


def usual_length(words: Iterable[Sized]) -> int:
    return next((length for length, _ in Counter(map(len, words)).most_common(1)), 0)


def is_uneven(clues: Sequence[str]) -> bool:
    """Whether the clues would fill a board only if letters may be added and dropped."""
    size, lengths = isqrt(len(clues)), set(map(len, clues))
    is_board = size in SIZES and size * size == len(clues)
    return is_board and lengths != {size} and lengths <= {size - 1, size, size + 1}


def size_of(clues: Sequence[str], *, add_drop: bool = False) -> int:
    """The size of the board that these clues fill, or an error that says why they fill none."""
    if not clues:
        raise InputError("there are no clues", "give 16 words of 4 letters")
    size = usual_length(clues)
    if add_drop:
        size = min(SIZES, key=lambda size: abs(size * size - len(clues)))
    if odd := [clue for clue in clues if abs(len(clue) - size) > add_drop]:
        lengths = named(f"{clue} ({len(clue)})" for clue in odd)
        usual = counted(size, "letter")
        if add_drop:
            cause = f"{size * size} clues have {size - 1} to {size + 1} letters, but not {lengths}"
            raise InputError(cause, "check the spelling")
        raise InputError(
            f"the clues differ in length: most have {usual}, but not {lengths}",
            *["check the spelling", use(add_drop=True)] * is_uneven(clues),
        )
    if size not in SIZES:
        raise InputError(f"the clues have {counted(size, 'letter')}", "use words of 3 to 6 letters")
    if len(clues) != size * size:
        gap = size * size - len(clues)
        raise InputError(
            f"a board of {size}-letter words has {size * size} clues, not {len(clues):,}",
            f"{'add' if gap > 0 else 'remove'} {abs(gap):,}",
        )
    if twice := repeated(clues):
        raise InputError(f"the clues repeat {named(twice)}", f"make all {size * size} different")
    return size


def repeated(words: Iterable[str]) -> list[str]:
    return [word for word, times in Counter(words).items() if times > 1]


def clashes(hidden: Sequence[str], index: int) -> list[str]:
    """The hidden words that share their letter at an index with another."""
    shared = repeated(word[index] for word in hidden)
    return [word for word in hidden if word[index] in shared]


def unbalanced_indexes(board: Board) -> list[int]:
    hidden, clues = board.hidden * board.size, board.clues
    if is_uneven(clues):
        return list(range(board.size))
    return [
        index
        for index in range(board.size)
        if sorted(word[index] for word in hidden) != sorted(clue[index] for clue in clues)
    ]


def clue_fault(group: Group, rules: Rules) -> str | None:
    """How a group breaks the clue rule, if it does."""
    hidden = capitals(group.hidden)
    changes = {clue: changed(group.hidden, clue) for clue in group.clues}
    for clue, indexes in changes.items():
        if len(clue) != len(group.hidden) and not rules.add_drop:
            return f"{capitals(clue)} is not as long as {hidden}"
        if len(clue) != len(group.hidden) and len(indexes) != 1:
            return f"{capitals(clue)} is not {hidden} with one letter added or dropped"
        if not 1 <= len(indexes) <= 2:
            return f"{capitals(clue)} differs from {hidden} at {len(indexes)} indexes"
    doubles = [
        clue
        for clue, indexes in changes.items()
        if len(indexes) == 2 and not (rules.transpose and is_swap(group.hidden, clue))
    ]
    if len(doubles) > rules.two_changes:
        return f"{named(doubles)} differ{'s' * (len(doubles) == 1)} from {hidden} at 2 indexes"
    [(twice, times)] = Counter(changes.values()).most_common(1)
    if times > 1 and not rules.any_index:
        alike = [clue for clue, indexes in changes.items() if indexes == twice]
        return f"{named(alike)} change the same index of {hidden}, index {twice[0] + 1}"
    return None


def giveaways(board: Board) -> list[tuple[int, str, tuple[str, ...]]]:
    """Each index and letter that all but one of a group's clues have, and no others; with those."""
    found = []
    for index in range(max(map(len, board.clues))):
        for letter in dict.fromkeys(clue[index] for clue in board.clues if clue[index:]):
            clues = tuple(clue for clue in board.clues if clue[index : index + 1] == letter)
            if len(clues) == board.size - 1 and any({*clues} < {*g.clues} for g in board.groups):
                found.append((index, letter, clues))
    return found


def runs(board: Board) -> list[tuple[int, tuple[str, ...]]]:
    """Each index at which all of a group's clues, or all but one, make their one change."""
    found = []
    for group, index in product(board.groups, range(board.size)):
        level = (clue for clue in group.clues if len(clue) == board.size)
        clues = tuple(clue for clue in level if changed(group.hidden, clue) == (index,))
        if len(clues) >= board.size - 1:
            found.append((index, clues))
    return found


def traps(board: Board, rules: Rules) -> list[str]:
    """The clues that would also fit the hidden word of another group."""
    edits = (Edit.CHANGED, *rules.edits)
    return [
        clue
        for group in board.groups
        for clue in group.clues
        if any(edit_of(other, clue) in edits for other in board.hidden if other != group.hidden)
    ]


def strictest_rules(board: Board) -> Rules | None:
    """The strictest rules that a board keeps, or None if no variant allows its clues."""
    for clue_rule in _CLUE_RULES:
        rules = replace(clue_rule, size=board.size, add_drop=is_uneven(board.clues))
        if not any(clue_fault(group, rules) for group in board.groups):
            return replace(
                rules,
                shared_letters=any(clashes(board.hidden, index) for index in range(board.size)),
                unbalanced=len(unbalanced_indexes(board)),
            )
    return None
