"""A box played a message at a time, as a chat bot would."""

import json
from dataclasses import replace

import pytest

from letterloom import InputError, NotFoundError, box
from letterloom.words import WordList

WORDS = WordList.from_words(["kilometer", "rhubarb", "mother", "boat", "hub", "tub", "elm"])
PUZZLE = box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), par=4, title="Tuesday")
VERSION_1 = {
    "format": "letterloom-box-game",
    "version": 1,
    "puzzle": {"format": "letterloom-box", "version": 1, "board": "AIE-RTK-MUL-BOH"},
    "chain": ["kilometer"],
    "hints_used": 3,
    "hint_step": 1,
    "gave_up": False,
}


def next_message(game):
    return box.Game.from_dict(json.loads(json.dumps(game.to_dict())), words=WORDS)


def test_a_whole_game():
    game = box.Game(PUZZLE, words=WORDS)
    game.play("mother")
    with pytest.raises(NotFoundError, match="undo a word"):
        game.hint()
    game.undo()
    game.play("Kilometer")
    assert (game.chain, game.unused, game.is_over) == (("kilometer",), "aubh", False)
    assert game.hint() == "It can be done in 1 more word."
    game = next_message(game)
    assert game.hint() == "R_____B(7)"
    game.play("rhubarb")
    assert next_message(game).is_won
    assert next_message(game).share_text().splitlines() == [
        "Tuesday",
        "Solved in 2 words and 15 letters, with 2 hints. Par is 4.",
        "🟥" * 9,
        "🟩" * 7,
    ]
    with pytest.raises(InputError, match="over"):
        game.undo()


@pytest.mark.parametrize("words", ["boa", "kilometer hub", "kilometer rub", "ki"])
def test_an_illegal_move_changes_nothing(words):
    game = box.Game(PUZZLE, words=WORDS)
    with pytest.raises(box.IllegalMoveError):
        game.play(words)
    assert game.to_dict() == box.Game(PUZZLE).to_dict()


def test_hints_count_once_each_and_outlast_a_restart():
    game = box.Game(PUZZLE, words=WORDS)
    assert [game.hint() for _ in range(7)][-3:] == ["KILOMETER, RHUBARB"] * 3
    game.restart()
    game.give_up()
    assert next_message(game).share_text() == "Tuesday\nGave up, with 5 hints."


def test_a_puzzles_own_words_count():
    game = box.Game(replace(PUZZLE, extra_words=["kilometerhuba"]), words=WORDS)
    game.play("kilometerhuba")
    assert game.is_won


def test_version_1_opens_even_on_a_list_that_has_lost_a_word():
    game = box.Game.from_dict(VERSION_1, words=WordList.from_words(["rhubarb"]))
    assert (game.hint(), game.hints_used) == ("R_____B(7)", 4)
    game.play("rhubarb")
    assert game.is_won


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "format version 2"),
        ({"chain": ["boa"]}, "breaks a rule"),
        ({"puzzle": None}, '"puzzle"'),
        ({"hints_used": "two"}, '"hints_used"'),
    ],
)
def test_a_damaged_game_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        box.Game.from_dict(VERSION_1 | change)


def test_hints_keep_to_a_presents_own_words_while_the_player_does():
    def last_hint(*played, **extras):
        own = ["kilometer", "rub", "bah"]
        game = box.Game(box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution=own, **extras))
        for word in played:
            game.play(word)
        return [game.hint() for _ in range(9)][-1]

    assert last_hint("kilometer") == "RHUBARB"
    assert last_hint("kilometer", message="Love, Sam") == "RUB, BAH"
    assert last_hint(extra_words=["bah"]) == "KILOMETER, RUB, BAH"
    assert last_hint("mother", message="Love, Sam") == last_hint("mother")
