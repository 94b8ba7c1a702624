"""Squares whose clues may have a letter added or dropped."""

import random
from itertools import islice

import pytest
from reference import square as twin

from letterloom import InputError, LimitError, square
from letterloom.daily import read_link, share_link
from letterloom.square import Change, Puzzle, Rules, Steering
from letterloom.words import WordList

RULES = Rules(add_drop=True)
NO_WORDS = WordList.from_words(["none"])
TEXT = """BALE: ALE, BALES, PALE, BAKE
HERD: HARD, HEAD, HEARD, HER
GRID: RID, GRAD, GRIM, GRIND
CONE: BONE, ONE, CLONE, COPE
"""


def tangle(rules, chance):
    """Clues from so few letters that they have many groups, and a list of some hidden words."""
    strings = {"".join(chance.choices("abcde", k=rules.size)) for _ in range(40)}
    clues = set()
    while len(clues) < rules.size**2:
        hidden, before = chance.choice(sorted(strings)), len(clues)
        while len(clues) < before + rules.size:
            start, letter = chance.randrange(rules.size), chance.choice(["", *"abcd"])
            clues |= {hidden[:start] + letter + hidden[start + chance.randrange(2) :]} - {hidden}
    return sorted(clues), strings


@pytest.mark.parametrize("more", [{}, {"transpose": True}, {"two_changes": True}], ids=str)
@pytest.mark.parametrize("size", [3, 4])
def test_groupings_are_the_twins(size, more):
    rules, chance, totals = Rules(size=size, add_drop=True, **more), random.Random(size), set()
    for _ in range(8):
        clues, hidden = tangle(rules, chance)
        found = square.solve(clues, rules, words=WordList.from_words(hidden), top=10**6).groupings
        partitions = [frozenset(frozenset(g.clues) for g in board.groups) for board in found]
        assert len(partitions) == len(set(partitions))
        assert set(partitions) == twin.groupings(clues, hidden, rules)
        totals.add(len(found))
    assert len(totals) > 1


@pytest.mark.parametrize("size", [3, 4, 5])
def test_generated_boards_are_fair_with_decoys_and_no_mere_endings(size):
    rules = Rules(size=size, add_drop=True)
    for puzzle in islice(square.generate(rules, seed=size), 5):
        clues, report = puzzle.layout, square.check(puzzle)
        assert len(twin.groupings(clues, twin.edited_strings(clues), rules)) == 1
        assert (report.valid, report.fair, report.strictest) == (True, True, rules)
        assert report.decoys
        assert set(map(len, clues)) == {size - 1, size, size + 1}
        pairs = [(g.hidden, clue) for g in puzzle.board.groups for clue in g.clues]
        assert not any(a + "s" == b or b + "s" == a for a, b in pairs)


def test_a_board_is_fair_or_not_whatever_the_list_has():
    puzzle = Puzzle.parse("cat: at hat cart\nhot: cot shot hop\ndig: big din dug", words=NO_WORDS)
    assert len(twin.groupings(puzzle.layout, twin.edited_strings(puzzle.layout), puzzle.rules)) > 1
    assert not square.check(puzzle, words=NO_WORDS).fair
    assert square.check(Puzzle.parse(TEXT), words=NO_WORDS).fair


@pytest.mark.parametrize("word", ["art", "heart", "bales", "katie"])
def test_a_required_word_may_be_a_letter_shorter_or_longer(word):
    steering = Steering(require=[word, *["kate"] * (word == "katie")])
    puzzle = next(square.generate(RULES, steering=steering, seed=0))
    assert word in puzzle.layout
    assert square.check(puzzle).valid


@pytest.mark.parametrize("format", ["json", "connections", "csv", "text"])
def test_every_format_is_read_back(format):
    puzzle = Puzzle.parse(TEXT)
    again = Puzzle.parse(square.export(puzzle, format))
    assert (again.board, again.rules) == (puzzle.board, RULES)
    assert read_link(share_link(puzzle)) == puzzle


def test_bare_clues_need_the_rule_and_may_have_a_title():
    puzzle = Puzzle.parse(TEXT)
    pasted = "Our Friday puzzle\n" + "\n".join(map(" ".join, puzzle.rows))
    assert square.parse_clues(pasted, RULES) == puzzle.layout
    assert Puzzle.from_clues(puzzle.layout, RULES).board.hidden == ("bale", "cone", "grid", "herd")
    for refused in (square.solve, lambda clues: square.parse_clues(" ".join(clues))):
        with pytest.raises(InputError, match=r"differ in length.*add_drop=True"):
            refused(puzzle.layout)
    with pytest.raises(InputError, match=r"3 to 5 letters, but not BALLOON"):
        square.solve(["balloon", *puzzle.layout[1:]], RULES)


def test_changes_and_faults_are_named():
    board = Puzzle.parse(TEXT).board
    assert board.changes("ale") == (Change(0, "b", (), "dropped"),)
    assert board.changes("heard") == (Change(2, "a", (), "added"),)
    [slip] = square.parse_puzzles(TEXT.replace("RID,", "RED,"), RULES)
    faults = square.check(slip).verdicts[1].departures
    assert faults == ("RED is not GRID with one letter added or dropped",)
    picture = square.draw(Puzzle(board), answers=True).to_svg()
    assert all(label in picture for label in ("B dropped", "A added", "changed to P"))


def test_other_puzzles_are_written_as_earlier_releases_read_them():
    assert "add_drop" not in Rules(transpose=True).to_dict()
    assert Rules.from_dict(RULES.to_dict()) == RULES == Rules.from_dict({"add_drop": True})
    assert (RULES.name, RULES.flags) == ("add-drop", "--add-drop")


@pytest.mark.parametrize("search", [square.count, square.find])
def test_searches_of_every_board_refuse_it(search):
    with pytest.raises(InputError, match=r"too many to count or rank.*generate"):
        search(RULES)


def test_time_limits_hold():
    with pytest.raises(LimitError):
        square.solve(Puzzle.parse(TEXT), time_limit=0)
    with pytest.raises(LimitError):
        next(square.generate(RULES, time_limit=0, seed=0))
