"""Every sentence of every hint is true, in every state that a player can reach."""

import re
from collections import Counter
from itertools import combinations, islice

import pytest
from reference import square as twin

from letterloom import InputError, square
from letterloom.square import Rules
from letterloom.words import WordList

KNOWN = set(WordList.builtin().up_to(50).of_length(4))
VARIANTS = [
    Rules(),
    Rules(unbalanced=2),
    Rules(shared_letters=True),
    Rules(shared_letters=True, any_index=True),
    Rules(shared_letters=True, two_changes=True),
    Rules(add_drop=True),
    Rules(add_drop=True, two_changes=True),
]
# Its only other group for LABS hides PABS.
RESTS_ON_A_NON_WORD = (
    "pore lore more pare pose mobs cobs lobs moss mows "
    "lass mass pass labs laws caws paws cows cabs cars"
)
NEEDS_ELIMINATION_TWICE = (
    "loom boom room look loop hook book rook hood hoop "
    "bead head lead beak beam reap heap leap read ream"
)


class Judge:
    """One method for each kind of sentence, which gets the words and numbers in it."""

    def __init__(self, left, rules, answer, strings):
        self.left, self.rules, self.answer = left, rules, frozenset(answer)
        self.groups = set(twin.valid_groups(left, strings or twin.column_strings(left), rules))
        self.familiar = set(twin.valid_groups(left, KNOWN, rules))

    def claims(self):
        return {
            "The words that are left form a group|Only one group is left": self.is_last,
            r"Find the letter that exactly 3 words have in position (\d)": self.stands_out,
            r"Find the 3 words that have (.) in position (\d)": self.tally,
            "They belong together: if just one word of a group changes a letter, the rest still "
            "share it": lambda: True,  # `tally` has checked that they do
            r"Just 3 words have (.) in position (\d), and only one more fits them": self.tally,
            r"Look for the words that are most like (\w+)": self.likest,
            r"Look for the words that differ from (\w+) in just two positions": self.two_apart,
            r"Just 3 words are two changes from (\w+)": self.two_apart,
            r"Just 3 words are within two changes of (\w+)": self.within_two,
            r"Just 3 words can be made from (\w+) by changing, adding or dropping at most two "
            "letters": self.within_two,
            r"Which hidden word could (\w+) come from": self.answer.__contains__,
            r"(\w+) fits only one group": lambda clue: not self.rivals(clue, self.groups),
            r"No other group with (\w+) hides a familiar word": self.has_no_familiar_rival,
            r"Find each group that (\w+) fits, and see what it would leave behind": (
                self.has_familiar_rival
            ),
            r"Every other group that (\w+) fits leaves a word with no group: "
            r"if you take (\w+), (\w+), (\w+) and (\w+), nothing goes with (\w+)": self.strands,
            r"Try each group that (\w+) fits, and follow it through": self.has_familiar_rival,
            r"Every other group that (\w+) fits leads to a dead end": self.answer.__contains__,
            r"(\w+), (\w+), (\w+) and (\w+) hide (\w+)": self.hides,
        }

    def is_last(self):
        return self.left == self.answer

    def stands_out(self, position):
        counts = Counter(word[int(position) - 1] for word in self.left)
        letters = [letter for letter, count in counts.items() if count == 3]
        return len(letters) == 1 and self.tally(letters[0], position)

    def tally(self, letter, position):
        three = {word for word in self.left if word[int(position) - 1] == letter}
        return len(three) == 3 and [g for g in self.groups if three < g] == [self.answer]

    def apart(self, clue, distances):
        if self.rules.add_drop:
            return {word for word in self.left if twin.edit_distance(clue, word) in distances}
        return {word for word in self.left if len(twin.changes(clue, word)) in distances}

    def likest(self, clue):
        return self.within_two(clue)

    def two_apart(self, clue):
        return self.apart(clue, (0, 2)) == self.answer

    def within_two(self, clue):
        return self.apart(clue, (0, 1, 2)) == self.answer

    def rivals(self, clue, groups):
        return {group for group in groups if clue in group} - {self.answer}

    def has_familiar_rival(self, clue):
        return bool(self.rivals(clue, self.familiar))

    def has_no_familiar_rival(self, clue):
        return clue in self.answer and not self.has_familiar_rival(clue)

    def stranded_by(self, taken):
        return self.left - taken - {w for group in self.groups if not group & taken for w in group}

    def strands(self, clue, *words):
        rival, victim = frozenset(words[:4]), words[4]
        is_seen = rival in self.rivals(clue, self.familiar) and victim in self.stranded_by(rival)
        return is_seen and all(map(self.stranded_by, self.rivals(clue, self.groups)))

    def hides(self, *words):
        return set(words[:4]) == self.answer and twin.is_group(words[4], words[:4], self.rules)


def claims_checked_on(puzzle):
    groups, checked = puzzle.board.groups, set()
    strings = twin.edited_strings(puzzle.layout) if puzzle.rules.add_drop else ()
    strings = [text for text in strings if twin.near(text, puzzle.layout, puzzle.rules)[3:]]
    for solved in (some for count in range(4) for some in combinations(groups, count)):
        step = square.hint(puzzle, solved=solved)
        left = {clue for group in groups if group not in solved for clue in group.clues}
        claims = Judge(left, puzzle.rules, step.group.clues, strings).claims()
        for sentence in re.split(r"[.?] ?", f"{step.nudge} {step.reason}")[:-1]:
            [(pattern, said)] = [(p, m) for p in claims if (m := re.fullmatch(p, sentence))]
            assert claims[pattern](*map(str.lower, said.groups())), (puzzle, solved, sentence)
            checked.add(pattern)
    return checked


def test_every_hint_is_true_from_every_state():
    puzzles = [*map(square.Puzzle.parse, [RESTS_ON_A_NON_WORD, NEEDS_ELIMINATION_TWICE])]
    for rules in VARIANTS:
        puzzles += islice(square.generate(rules, seed=1), 4)
    checked = set().union(*map(claims_checked_on, puzzles))
    assert len(checked) >= 14


@pytest.mark.parametrize("rule", [{"two_changes": 2}, {"any_index": "no"}, {"unbalanced": True}])
def test_a_rule_of_the_wrong_kind_is_refused(rule):
    with pytest.raises(InputError):
        Rules(**rule)
