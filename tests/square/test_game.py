import pytest
from reference.square_samples import PERFECT

from letterloom import InputError
from letterloom.square import Game, Outcome, Puzzle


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
