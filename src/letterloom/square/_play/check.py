"""What a setter wants to know about a board."""

from collections import Counter
from dataclasses import dataclass, field

from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document, FieldsAsJson, as_document
from letterloom._base.messages import in_its_language
from letterloom._base.text import listed
from letterloom.square._model.board import (
    Board,
    Group,
    clashes,
    clue_fault,
    giveaways,
    repeated,
    runs,
    strictest_rules,
    unbalanced_indexes,
)
from letterloom.square._model.puzzle import PuzzleData, board_and_rules, words_for
from letterloom.square._model.rules import Rules
from letterloom.square._play.reasoning import Grade, grade
from letterloom.square._solving.solve import MOST_GROUPINGS, TIME_LIMIT, Grouper
from letterloom.words import WordList, is_blocked, named

MOST_DECOYS = 1000


@dataclass(frozen=True, kw_only=True)
class Verdict(FieldsAsJson):
    """Whether one rule holds as the rules in force have it, and how the board departs from it.

    `rule` is `words`, `changes`, `letters` or `balance`. A rule that is loosened can hold even
    though there are `departures` from its perfect form.
    """

    rule: str
    holds: bool
    departures: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Giveaway(FieldsAsJson):
    """A letter that, at one index, is seen in all but one of a group's clues and nowhere else."""

    index: int
    letter: str
    clues: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Run(FieldsAsJson):
    """Clues of one group, all or all but one of them, that change only the same index."""

    index: int
    clues: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Report:
    """What `check` found.

    `strictest` is the strictest rules that the board keeps, if any. `groupings` and `decoys` stop
    at 1,000 each. `tallies` counts the clues' letters at each index, unless letters may be added
    and dropped. There is a `grade` if the board keeps the clue rule and is unique.
    """

    rules: Rules
    verdicts: tuple[Verdict, ...]
    strictest: Rules | None
    groupings: tuple[Board, ...]
    fair: bool
    decoys: tuple[Group, ...]
    tallies: tuple[dict[str, int], ...] = field(hash=False)
    giveaways: tuple[Giveaway, ...]
    blocked: tuple[str, ...]
    grade: Grade | None
    runs: tuple[Run, ...] = ()

    @property
    def valid(self) -> bool:
        """Whether every rule in force holds."""
        return all(verdict.holds for verdict in self.verdicts)

    @property
    def unique(self) -> bool:
        return len(self.groupings) == 1

    def to_dict(self) -> Document:
        groupings = [board.to_dict()["groups"] for board in self.groupings]
        return as_document(self, "valid", "unique") | as_document(self) | {"groupings": groupings}


@in_its_language
def check(
    board: Board | PuzzleData,
    rules: Rules | None = None,
    *,
    words: WordList | None = None,
    time_limit: float | None = TIME_LIMIT,
) -> Report:
    """Examine a board under some rules: by default a puzzle's own, or else the perfect ones."""
    (board, rules), words = board_and_rules(board, rules), words_for(board, words)
    known, changes, *others = _verdicts(board, rules, words)
    grouper = Grouper(board.clues, rules, words, TimeLimit(time_limit))
    fair = changes.holds and len(grouper.groupings(2)) == 1
    grouper.keep_to_list()
    groupings = grouper.groupings(MOST_GROUPINGS)
    placed = {group for grouping in groupings for group in grouping}
    decoys = [
        group
        for group in grouper.groups(len(placed) + MOST_DECOYS)
        if group not in placed and not grouper.groupings(1, without=group)
    ]
    columns = [] if rules.add_drop else list(zip(*board.clues, strict=True))
    is_settled = fair or (known.holds and changes.holds and len(groupings) == 1)
    return Report(
        rules=rules,
        verdicts=(known, changes, *others),
        strictest=strictest_rules(board),
        groupings=tuple(map(grouper.board, groupings)),
        fair=fair,
        decoys=tuple(map(grouper.group, decoys[:MOST_DECOYS])),
        tallies=tuple(dict(Counter(column).most_common()) for column in columns),
        giveaways=tuple(
            Giveaway(index=index, letter=letter, clues=clues)
            for index, letter, clues in giveaways(board)
        ),
        runs=tuple(Run(index=index, clues=clues) for index, clues in runs(board)),
        blocked=tuple(filter(is_blocked, (*board.hidden, *board.clues))),
        grade=grade(board, rules, words=words) if is_settled else None,
    )


def _verdicts(board: Board, rules: Rules, words: WordList) -> list[Verdict]:
    everything = (*board.hidden, *board.clues)
    strays = []
    if unknown := [word for word in dict.fromkeys(everything) if word not in words]:
        strays.append(f"the word list lacks {named(unknown)}")
    if twice := repeated(everything):
        strays.append(f"the board repeats {named(twice)}")

    def clue_faults(rules: Rules) -> list[str]:
        return [fault for group in board.groups if (fault := clue_fault(group, rules))]

    faults = clue_faults(rules)
    shared = [
        f"at index {index + 1}, {named(clashing)} share a letter"
        for index in range(board.size)
        if (clashing := clashes(board.hidden, index))
    ]
    unbalanced = [f"{index + 1}" for index in unbalanced_indexes(board)]
    findings = {
        "words": (not strays, strays),
        "changes": (not faults, faults or clue_faults(Rules(size=board.size))),
        "letters": (rules.shared_letters or not shared, shared),
        "balance": (
            len(unbalanced) <= rules.unbalanced,
            [f"it fails at index {listed(unbalanced)}"] if unbalanced else [],
        ),
    }
    return [
        Verdict(rule=rule, holds=holds, departures=tuple(departures))
        for rule, (holds, departures) in findings.items()
    ]
