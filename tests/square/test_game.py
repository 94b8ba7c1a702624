import json

import pytest
from reference.square_samples import PERFECT

from letterloom import InputError
from letterloom.square import Board, Game, Group, Outcome, Puzzle
from letterloom.words import WordList


def test_a_win():
    game = Game(Puzzle(PERFECT))
    assert [game.guess(group.clues) for group in PERFECT.groups[::-1]] == [Outcome.RIGHT] * 4
    assert (game.is_won, game.mistakes_left, game.solved) == (True, 4, PERFECT.groups[::-1])


def test_four_mistakes_lose_and_a_repeat_is_free():
    game = Game(Puzzle(PERFECT))
    assert game.guess("pale bile base reel") == Outcome.ONE_AWAY
    assert game.guess("REEL base bile pale") == Outcome.REPEATED
    assert game.guess("pale bile reel fuel") == Outcome.WRONG
    game.guess("pale bile base fuel")
    assert (game.mistakes_left, game.is_over, len(game.guesses)) == (1, False, 3)
    game.guess("pale bile base fell")
    assert (game.is_over, game.is_won) == (True, False)
    with pytest.raises(InputError, match="over"):
        game.guess("pale bile base ball")


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("reel fuel", "4 words, not 2"),
        ("reel fuel fell onyx", "does not show ONYX"),
        ("reel fuel fell pale", "does not show PALE"),
        ("reel fuel fell fell", "repeats FELL"),
    ],
)
def test_a_slip_costs_nothing(guess, cause):
    game = Game(Puzzle(PERFECT))
    game.guess("pale bile base ball")
    with pytest.raises(InputError, match=cause):
        game.guess(guess)
    assert game.mistakes_left == 4


def next_message(game):
    return Game.from_dict(json.loads(json.dumps(game.to_dict())))


def test_a_game_is_kept_between_messages_and_shared_without_spoilers():
    game = Game(Puzzle(PERFECT, title="Tuesday"))
    game.guess("pale, bile, base, reel")
    nudge = game.hint()
    game = next_message(game)
    assert nudge != game.hint() == game.hint()
    for group in PERFECT.groups:
        game = next_message(game)
        assert game.guess(group.clues) == Outcome.RIGHT
    assert next_message(game).share_text().splitlines() == [
        "Tuesday",
        "Solved, with 1 mistake and 2 hints.",
        *["🟨🟨🟨🟩", "🟨" * 4, "🟩" * 4, "🟦" * 4, "🟪" * 4],
    ]


def test_a_hidden_word_is_named_for_a_star_unless_it_was_skipped_or_hinted():
    game, (bale, feel, pins, rust) = Game(Puzzle(PERFECT)), PERFECT.groups
    assert game.name("bale") is None
    game.guess(bale.clues)
    assert (game.name("bake"), next_message(game).name(" Bale")) == (None, bale)
    game.skip()
    game.guess(feel.clues)
    assert "PINS" in game.hint() + game.hint()
    game.guess(pins.clues)
    game.guess(rust.clues)
    game = next_message(game)
    assert (game.is_won, game.unnamed) == (True, (feel, rust))
    assert [game.name(word) for word in ("bale", "pins", "rust")] == [None, None, rust]
    assert next_message(game).share_text().splitlines()[1:] == [
        "Solved, with 2 hints. Named 1 of 4 hidden words.",
        *["🟨" * 4, "🟩" * 4, "🟦" * 4, "🟪" * 4 + "⭐"],
    ]


def test_any_listed_word_that_fits_names_a_group():
    group = Group("bale", "pale tale sale male")
    puzzle = Puzzle(Board([group, *PERFECT.groups[1:]]))
    game = Game(puzzle, words=WordList.from_words(["gale", "pale"]))
    game.guess(group.clues)
    assert [game.name(word) for word in ("dale", "pale", "gale")] == [None, None, group]


def test_a_word_that_fits_by_adding_or_dropping_a_letter_names_a_group():
    rows = ["cart car care card carp", "warm arm swarm worm warp", "mind mid minds wind mend"]
    groups = [Group(hidden, clues) for hidden, *clues in map(str.split, rows)]
    game = Game(Puzzle(Board([*groups, PERFECT.groups[3]])))
    game.guess(groups[0].clues)
    assert [game.name(word) for word in ("scar", "cars")] == [None, groups[0]]


def test_a_hint_is_free_with_one_group_left():
    game = Game(Puzzle(PERFECT))
    for group in PERFECT.groups[:3]:
        game.guess(group.clues)
    assert (game.hint(), game.hints_used) == ("The words that are left form a group.", 0)


def test_giving_up_ends_the_game():
    game = Game(Puzzle(PERFECT))
    game.give_up()
    assert next_message(game).share_text() == "Levenshtein square\nGave up."
    with pytest.raises(InputError, match="over"):
        next_message(game).hint()


def test_version_1_opens_and_a_damaged_game_is_refused():
    saved = {
        "format": "letterloom-square-game",
        "version": 1,
        "puzzle": {"format": "letterloom-square", "version": 1, **PERFECT.to_dict()},
        "guesses": [["pale", "bile", "base", "reel"], ["pale", "bile", "base", "ball"]],
        "hinted": ["bale"],
        "gave_up": False,
    }
    game = Game.from_dict(saved)
    assert (game.mistakes_left, len(game.solved), game.hints_used, game.unnamed) == (3, 1, 1, ())
    for guesses, cause in (([["pale"]], "breaks a rule"), ([7], '"guesses"')):
        with pytest.raises(InputError, match=cause):
            Game.from_dict(saved | {"guesses": guesses})
