"""A solver that reasons as a person does, one group at a time, and says how."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import reduce
from operator import ne, or_

from letterloom._base.deadline import TimeLimit, check_deadlines
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.text import counted
from letterloom.square._model.board import Board, Group, clue_fault, named
from letterloom.square._model.rules import Rules
from letterloom.square._solving.solve import TIME_LIMIT, Grouper
from letterloom.words import WordList
from letterloom.words.internal import capitals

MOST_GROUPS = 5000

# A way to go on: the group, where to look, and why that settles it.
Lead = tuple[int, str, str]


class Technique(StrEnum):
    """The kinds of step, easiest first."""

    LEFTOVER = "leftover"
    TALLY = "tally"
    PAIRS = "pairs"
    FORCED = "forced"
    ELIMINATION = "elimination"
    TRIAL = "trial"


@dataclass(frozen=True, kw_only=True)
class Step:
    """How one group is found. `nudge` says where to look, and `reason` gives the group away.

    `openings` is the number of groups that this technique could have found at this point.
    """

    technique: Technique
    group: Group
    nudge: str
    reason: str
    openings: int

    def to_dict(self) -> Document:
        return asdict(self) | {"technique": self.technique.value, "group": self.group.to_dict()}


class Reasoner:
    """Works through a board that has one grouping. Sets of clues are bit masks."""

    def __init__(self, board: Board, rules: Rules, grouper: Grouper) -> None:
        self._size = board.size
        self._grouper = grouper
        self._answers = {grouper.mask(group.clues): group for group in board.groups}
        self._left = sum(self._answers)
        self._possible = list({*grouper.groups(MOST_GROUPS), *self._answers})
        distances = (1, 2) if rules.any_index else (2,)
        self._closeness = "within two changes of" if rules.any_index else "two changes from"
        self._partners = [
            sum(
                1 << place
                for place, other in enumerate(grouper.clues)
                if sum(map(ne, clue, other)) in distances
            )
            for clue in grouper.clues
        ]

    def strike(self, group: Group) -> None:
        """Take a solved group off the board."""
        mask = self._grouper.mask(group.clues)
        self._left &= ~mask
        self._possible = [possible for possible in self._possible if not possible & mask]

    def steps(self) -> Iterator[Step]:
        while self._left:
            step = self._easiest_step()
            yield step
            self.strike(step.group)

    def _easiest_step(self) -> Step:
        searches = (
            self._leftover, self._tallies, self._pairs, self._forced, self._eliminate, self._try
        )  # fmt: skip
        technique, leads = next(
            (technique, leads)
            for technique, search in zip(Technique, searches, strict=True)
            if (leads := list(search()))
        )
        mask, nudge, reason = min(leads, key=lambda lead: self._strangeness(lead[0]))
        group = self._answers[mask]
        return Step(
            technique=technique,
            group=group,
            nudge=nudge,
            reason=f"{reason} {named(group.clues)} hide {capitals(group.hidden)}.",
            openings=len({lead[0] for lead in leads}),
        )

    def _strangeness(self, mask: int) -> tuple[int, str]:
        group = self._answers[mask]
        return sum(map(self._grouper.words.level, (group.hidden, *group.clues))), group.hidden

    def _clues(self) -> Iterator[tuple[int, str]]:
        """The bit and the name of each clue that is left."""
        for place, clue in enumerate(self._grouper.clues):
            if self._left >> place & 1:
                yield 1 << place, capitals(clue)

    def _leftover(self) -> Iterator[Lead]:
        if self._left in self._answers:
            yield self._left, "The words that are left form a group.", "Only one group is left."

    def _tallies(self) -> Iterator[Lead]:
        """A letter seen once for each clue of a group but one. It counts if it leads aright."""
        for index in range(self._size):
            holders: dict[str, int] = {}
            for bit, clue in self._clues():
                holders[clue[index]] = holders.get(clue[index], 0) | bit
            for letter, mask in holders.items():
                if mask.bit_count() != self._size - 1:
                    continue
                groups = [group for group in self._possible if group & mask == mask]
                if len(groups) == 1 and groups[0] in self._answers:
                    yield (
                        groups[0],
                        f"Count the letters in position {index + 1}.",
                        f"Just {self._size - 1} words have {letter} in position {index + 1}, "
                        "and only one more fits them.",
                    )

    def _pairs(self) -> Iterator[Lead]:
        """Clues of one group are two changes apart, and this clue is that close to no others."""
        for bit, clue in self._clues():
            near = self._partners[bit.bit_length() - 1] & self._left
            if near | bit in self._answers:
                yield (
                    near | bit,
                    f"Look for the words that are most like {clue}.",
                    f"Just {self._size - 1} words are {self._closeness} {clue}.",
                )

    def _forced(self) -> Iterator[Lead]:
        for clue, group in self._with_one_group(self._possible):
            yield group, f"Which word could {clue} hide?", f"{clue} fits only one group."

    def _eliminate(self) -> Iterator[Lead]:
        """Rule out the groups that would leave some clue with none."""
        stranded = {group: self._stranded_by(group) for group in self._possible}
        survivors = [group for group in self._possible if not stranded[group]]
        for clue, group in self._with_one_group(survivors):
            rivals = sorted(self._rivals(clue, group))
            victims = self._grouper.members(stranded[rivals[0]])
            yield (
                group,
                f"{clue} fits more than one group. See what each would leave behind.",
                f"{clue} fits {counted(len(rivals), 'other group')}, but "
                f"{'that' if len(rivals) == 1 else 'each'} leaves a word with none: taking "
                f"{named(self._grouper.members(rivals[0]))} strands {capitals(victims[0])}.",
            )

    def _try(self) -> Iterator[Lead]:
        choices = [
            (len(self._rivals(clue, group)), clue, group)
            for bit, clue in self._clues()
            for group in self._answers
            if group & bit
        ]
        rivals, clue, group = min(choices)
        yield (
            group,
            f"Try each group that {clue} fits, and follow it through.",
            f"{clue} fits {rivals + 1} groups, and all but one lead to a dead end.",
        )

    def _with_one_group(self, groups: list[int]) -> Iterator[tuple[str, int]]:
        for bit, clue in self._clues():
            own = [group for group in groups if group & bit]
            if len(own) == 1:
                yield clue, own[0]

    def _rivals(self, clue: str, answer: int) -> list[int]:
        bit = next(bit for bit, name in self._clues() if name == clue)
        return [group for group in self._possible if group & bit and group != answer]

    def _stranded_by(self, taken: int) -> int:
        check_deadlines()
        return self._left & ~taken & ~_union(g for g in self._possible if not g & taken)


def _union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def reasoner_for(board: Board, rules: Rules, words: WordList) -> Reasoner:
    """A player does not know the list, so it is used only where the board needs it."""
    for group in board.groups:
        if fault := clue_fault(group, rules):
            raise InputError(f"the board breaks its rules: {fault}", "mend it or loosen them")
    grouper = Grouper(sorted(board.clues), rules, words, TimeLimit(TIME_LIMIT))
    if len(grouper.groupings(2)) > 1:
        grouper.keep_to_list(also=board.hidden)
        if len(grouper.groupings(2)) > 1:
            raise NotFoundError(
                "the board has more than one grouping, so reasoning cannot settle it"
            )
    return Reasoner(board, rules, grouper)
