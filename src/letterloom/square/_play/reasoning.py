"""A solver that reasons as a person does, and the grades and hints that come from its steps."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, reduce
from itertools import combinations
from operator import ne, or_
from typing import NamedTuple

from letterloom._base.deadline import TimeLimit, check_deadlines
from letterloom._base.documents import Document, FieldsAsJson
from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.messages import in_its_language, message
from letterloom.square._model.board import Board, Group, clue_fault
from letterloom.square._model.edits import is_within
from letterloom.square._model.puzzle import Difficulty, PuzzleData, board_and_rules, words_for
from letterloom.square._model.rules import Rules
from letterloom.square._solving.solve import TIME_LIMIT, Grouper
from letterloom.words import EVERYDAY, UNKNOWN, WordList, capitals
from letterloom.words._letters import letters_of
from letterloom.words._list import derived, prepared
from letterloom.words._marks import fit_level

MOST_GROUPS = 5000

Lead = tuple[int, "Deduction"]  # a group, and why it is the right one
_RARITY = {20: 1, EVERYDAY: 2, 50: 2}  # what a word adds for being above each level


class Deduction(NamedTuple):
    """Each `kind` uses some of the other fields. A `position` counts from 1."""

    kind: str
    clue: str = ""
    letter: str = ""
    position: int = 0
    rival: tuple[str, ...] = ()
    stranded: str = ""

    def to_dict(self) -> Document:
        return {name: value for name, value in self._asdict().items() if value}

    def sentences(self, group: Group) -> dict[str, str]:
        """The `nudge` says where to look, and the `reason` gives the group away."""
        shown = {name: capitals(getattr(self, name)) for name in ("clue", "letter", "stranded")}
        rival, clues = [*map(capitals, self.rival)], [*map(capitals, group.clues)]
        facts: Document = self._asdict() | shown
        facts |= {"rival": rival, "others": len(clues) - 1}
        why = message(f"square-reason-{self.kind}", **facts)
        answer = message("square-clues-hide", clues=clues, hidden=capitals(group.hidden))
        return {"nudge": message(f"square-nudge-{self.kind}", **facts), "reason": f"{why} {answer}"}


class Technique(StrEnum):
    """The kinds of step, easiest first."""

    LEFTOVER = "leftover"
    TALLY = "tally"
    PAIRS = "pairs"
    FORCED = "forced"
    ELIMINATION = "elimination"
    TRIAL = "trial"


_POINTS = {
    Technique.LEFTOVER: 0,
    Technique.TALLY: 0,
    Technique.PAIRS: 1,
    Technique.FORCED: 3,
    Technique.ELIMINATION: 4,
    Technique.TRIAL: 4,
}


@dataclass(frozen=True, kw_only=True)
class Step(FieldsAsJson):
    """How one group is found. `nudge` says where to look, and `reason` gives the group away.

    `openings` is the number of groups that this technique could have found at this point.
    """

    technique: Technique
    group: Group
    nudge: str
    reason: str
    openings: int


class Reasoner:
    """Works through a board that has one grouping. Sets of clues are bit masks.

    What it says is true of the clues that are left, whether or not any string may be hidden.
    """

    def __init__(self, board: Board, rules: Rules, grouper: Grouper) -> None:
        self._size, self._rules, self._grouper = board.size, rules, grouper
        self._answers = {grouper.mask(group.clues): group for group in board.groups}
        self._groups = list({*grouper.groups(MOST_GROUPS), *self._answers})
        self._strange: dict[int, tuple[int, str]] = {}
        self._one_apart = dict.fromkeys(grouper.clues, 0)
        self._two_apart = dict.fromkeys(grouper.clues, 0)
        for (place, clue), (other_place, other) in combinations(enumerate(grouper.clues), 2):
            if (distance := self._distance(clue, other)) <= 2:
                apart = self._one_apart if distance == 1 else self._two_apart
                apart[clue] |= 1 << other_place
                apart[other] |= 1 << place

    def _distance(self, clue: str, other: str) -> int:
        """Any distance over two may be given as three."""
        if not self._rules.add_drop:
            return sum(map(ne, clue, other))
        pair = letters_of(clue), letters_of(other)
        return 2 - is_within(1, *pair) if is_within(2, *pair) else 3

    def steps(self, solved: Iterable[Group] = (), *, worded: bool = True) -> Iterator[Step]:
        """The easiest step each time, once the `solved` groups are off the board."""
        solved = set(solved)
        while len(solved) < self._size:
            technique, group, deduction, openings = self.easiest(solved)
            told = deduction.sentences(group) if worded else {"nudge": "", "reason": ""}
            yield Step(technique=technique, group=group, openings=openings, **told)
            solved.add(group)

    def easiest(self, solved: set[Group]) -> tuple[Technique, Group, Deduction, int]:
        """The next step as facts, and how many groups its technique could have found."""
        self._left = sum(mask for mask, group in self._answers.items() if group not in solved)
        self._possible = [group for group in self._groups if not group & ~self._left]
        searches = (
            self._leftover, self._tallies, self._pairs, self._forced, self._eliminate, self._try
        )  # fmt: skip
        found = (list(search()) for search in searches)
        technique, leads = next(pair for pair in zip(Technique, found, strict=True) if pair[1])
        best, deduction = min(leads, key=lambda lead: self._strangeness(lead[0]))
        return technique, self._answers[best], deduction, len({mask for mask, _ in leads})

    def _strangeness(self, mask: int) -> tuple[int, str]:
        if mask not in self._strange:
            group = self._answers[mask]
            words = self._grouper.words
            levels = map(words.level, (group.hidden, *group.clues))
            # The browser knows the levels of familiar words only.
            rough = (level if level <= fit_level(words) else UNKNOWN for level in levels)
            self._strange[mask] = sum(rough), group.hidden
        return self._strange[mask]

    def _clues(self) -> Iterator[tuple[int, str]]:
        """Each clue that is left, with its bit."""
        for place, clue in enumerate(self._grouper.clues):
            if self._left >> place & 1:
                yield 1 << place, clue

    def _leftover(self) -> Iterator[Lead]:
        if self._left in self._answers:
            yield self._left, Deduction("leftover")

    def _tallies(self) -> Iterator[Lead]:
        """A letter seen once for each clue of a group but one. It counts if it leads aright."""
        for index in range(0 if self._rules.add_drop else self._size):
            holders: dict[str, int] = {}
            for bit, clue in self._clues():
                holders[clue[index]] = holders.get(clue[index], 0) | bit
            short = {c: mask for c, mask in holders.items() if mask.bit_count() == self._size - 1}
            kind = "tally" if len(short) == 1 else "tally-of-letter"
            for letter, mask in short.items():
                groups = [group for group in self._possible if group & mask == mask]
                if len(groups) == 1 and groups[0] in self._answers:
                    yield groups[0], Deduction(kind, letter=letter, position=index + 1)

    def _pairs(self) -> Iterator[Lead]:
        """Clues of one group are two changes apart, and this clue is that close to no others."""
        for bit, clue in self._clues():
            closer, near = self._one_apart[clue] & self._left, self._two_apart[clue] & self._left
            kind = "two-apart" if closer else "likest"
            if self._rules.any_index:
                kind = "within-two-edits" if self._rules.add_drop else "within-two"
                near |= closer
            if near | bit in self._answers:
                yield near | bit, Deduction(kind, clue)

    def _forced(self) -> Iterator[Lead]:
        for clue, group in self._with_one_group(self._possible):
            yield group, Deduction("only-group", clue)

    def _eliminate(self) -> Iterator[Lead]:
        """Rule out the groups that would leave some clue with none."""
        stranded = {group: self._stranded_by(group) for group in self._possible}
        survivors = [group for group in self._possible if not stranded[group]]
        members = self._grouper.members
        for clue, group in self._with_one_group(survivors):
            if rival := min(self._familiar_groups & self._rivals(clue, group), default=0):
                victim = members(stranded[rival])[0]
                yield group, Deduction("stranding", clue, rival=(*members(rival),), stranded=victim)
            else:
                yield group, Deduction("only-familiar", clue)

    def _try(self) -> Iterator[Lead]:
        choices = [
            (len(self._rivals(clue, group)), clue, group)
            for bit, clue in self._clues()
            for group in self._answers
            if group & bit
        ]
        _, clue, group = min(choices)
        has_rivals = self._familiar_groups & self._rivals(clue, group)
        yield group, Deduction("trial" if has_rivals else "only-familiar", clue)

    def _with_one_group(self, groups: list[int]) -> Iterator[tuple[str, int]]:
        for bit, clue in self._clues():
            own = [group for group in groups if group & bit]
            if len(own) == 1:
                yield clue, own[0]

    def _rivals(self, clue: str, answer: int) -> set[int]:
        bit = self._grouper.mask([clue])
        return {group for group in self._possible if group & bit and group != answer}

    @cached_property
    def _familiar_groups(self) -> set[int]:
        """Those that a player would see, as they hide a word that people know."""
        known = prepared(self._grouper.words, _known_words, self._size)
        grouper = Grouper(self._grouper.clues, self._rules, known, TimeLimit(TIME_LIMIT))
        grouper.keep_to_list()
        return set(grouper.groups(MOST_GROUPS))

    def _stranded_by(self, taken: int) -> int:
        check_deadlines()
        return self._left & ~taken & ~_union(g for g in self._possible if not g & taken)


def _known_words(words: WordList, length: int) -> WordList:
    most = fit_level(words)
    return derived(
        words, {w: level for w, level in words.of_length(length).items() if level <= most}
    )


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


@dataclass(frozen=True, kw_only=True)
class Grade(FieldsAsJson):
    """The steps that solve a board, the hardest `technique` among them, and the `difficulty`.

    The difficulty also counts how few openings there are, two changes, and rare words.
    """

    technique: Technique
    difficulty: Difficulty
    steps: tuple[Step, ...]


@in_its_language
def grade(
    board: Board | PuzzleData, rules: Rules | None = None, *, words: WordList | None = None
) -> Grade:
    """Solve a board as a person would. Raises NotFoundError unless it has just one grouping."""
    return graded(*board_and_rules(board, rules), words_for(board, words), worded=True)


def graded(board: Board, rules: Rules, words: WordList, *, worded: bool = False) -> Grade:
    """Wording the steps takes half as long as finding them, so a generator goes without."""
    steps = tuple(reasoner_for(board, rules, words).steps(worded=worded))
    technique = max((step.technique for step in steps), key=list(Technique).index)
    is_narrow = 2 * steps[0].openings <= board.size
    points = _POINTS[technique] + is_narrow + rules.two_changes + _rarity_points(board, words)
    difficulty = list(Difficulty)[min(points // 2, 2)]
    return Grade(technique=technique, difficulty=difficulty, steps=steps)


def _rarity_points(board: Board, words: WordList) -> int:
    levels = [words.level(word) for word in (*board.hidden, *board.clues)]
    if min(levels) == UNKNOWN:  # a list with no levels, in another language perhaps
        return 0
    rarity = sum(more for level in levels for bar, more in _RARITY.items() if level > bar)
    return min(3, 2 * rarity // len(levels))


@in_its_language
def hint(
    board: Board | PuzzleData,
    rules: Rules | None = None,
    *,
    solved: Iterable[Group] = (),
    words: WordList | None = None,
) -> Step:
    """The easiest next step, once the groups in `solved` are off the board."""
    (board, rules), words = board_and_rules(board, rules), words_for(board, words)
    reasoner, solved = reasoner_for(board, rules, words), list(solved)
    for group in solved:
        if group not in board.groups:
            raise InputError(f"{group} is not a group of this board")
    for step in reasoner.steps(solved):
        return step
    raise NotFoundError("every group is solved, so there is nothing to hint at")
