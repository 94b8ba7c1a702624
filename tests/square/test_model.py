import json
import pickle
from collections import Counter

import pytest
from reference.square_samples import PERFECT, every_variant

from letterloom import InputError, square
from letterloom.square import Board, Change, Group, Puzzle, Rules


def test_every_public_name_loads_and_is_documented():
    assert all(getattr(square, name).__doc__ for name in square.__all__)


def test_looser_clue_rules_imply_any_index():
    assert Rules(two_changes=True) == Rules(two_changes=True, any_index=True)
    assert Rules(transpose=True).any_index
    assert Rules(size=5).is_perfect
    assert not Rules(unbalanced=1).is_perfect


@pytest.mark.parametrize("fields", [{"size": 2}, {"size": 7}, {"size": "4"}, {"unbalanced": 5}])
def test_rules_out_of_range(fields):
    with pytest.raises(InputError, match="from"):
        Rules(**fields)


def test_every_variant_has_its_own_name_flags_and_description():
    variants = every_variant(4)
    for label in (lambda r: r.name, lambda r: r.flags, Rules.describe):
        assert len(set(map(label, variants))) == len(variants)
    assert [Rules.from_dict(rules.to_dict()) for rules in variants] == variants
    assert [eval(repr(rules)) for rules in variants] == variants


def test_clues_are_kept_in_the_order_of_their_changes():
    assert Group("BALE", ["ball", "Base", "pale", "bile"]).clues == ("pale", "bile", "base", "ball")


def test_changes_name_the_lender():
    assert PERFECT.changes("BILE") == (Change(1, "i", ("pins",)),)
    board = Board([Group("bale", "tale able base ball"), *PERFECT.groups[1:]])
    assert board.changes("tale") == (Change(0, "t", ()),)
    assert [change.index for change in board.changes("able")] == [0, 1]


def test_a_board_refuses_the_wrong_shape():
    with pytest.raises(InputError, match="16 clues, not 12"):
        Board(PERFECT.groups[1:])
    with pytest.raises(InputError, match="BALES has a hidden word of 5 letters"):
        Board([Group("bales", PERFECT.groups[0].clues), *PERFECT.groups[1:]])


def test_a_puzzle_survives_json_pickle_and_repr():
    puzzle = Puzzle(PERFECT, Rules(unbalanced=2), title="Zoë's <b>", difficulty="hard")
    assert Puzzle.from_dict(json.loads(json.dumps(puzzle.to_dict()))) == puzzle
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    assert eval(repr(PERFECT)) == PERFECT


def test_a_puzzle_takes_the_strictest_rules_that_fit():
    assert Puzzle(PERFECT).rules == Rules()
    swapped = Board([Group("bale", "able bile base ball"), *PERFECT.groups[1:]])
    assert Puzzle(swapped).rules == Rules(transpose=True, unbalanced=2)


def test_the_opening_layout_gives_no_group_away():
    rows = Puzzle(PERFECT).rows
    for line in (*rows, *zip(*rows, strict=True)):
        assert max(Counter(map(PERFECT.group_of, line)).values()) <= 2


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"version": 2}, "upgrade letterloom"),
        ({"format": "letterloom-box"}, "a box, not a square"),
        ({"layout": ["pale"]}, "each clue once"),
        ({"rules": {"size": 5}}, "size 5"),
        ({"rules": {"backwards": True}}, "no rule 'backwards'"),
        ({"rules": {"any_index": 1}}, "true or false"),
        ({"groups": ["bale"]}, '"hidden" and "clues"'),
        ({"difficulty": "fiendish"}, "easy, medium or hard"),
        ({"title": "x" * 201}, "too long"),
    ],
)
def test_a_damaged_puzzle_file_is_refused(damage, cause):
    with pytest.raises(InputError, match=cause):
        Puzzle.from_dict(Puzzle(PERFECT).to_dict() | damage)


def test_a_message_is_kept_and_is_written_only_if_there_is_one():
    assert Puzzle.from_dict(Puzzle(PERFECT, message="Bravo!").to_dict()).message == "Bravo!"
    assert "message" not in Puzzle(PERFECT).to_dict()
