"""Squares whose new letters spell a word."""

from dataclasses import replace
from functools import cache

import pytest
from reference.square_samples import PERFECT

from letterloom import InputError, NotFoundError, daily, square
from letterloom.square import Game, Puzzle, Rules, Secret
from letterloom.words import WordList
from letterloom.words._marks import pleasant_in, unsuitable_in

CHILDRENS = WordList.builtin().for_audience(children=True)


@cache
def spelling(secret, rules=None):
    return next(square.generate(rules, secret=secret, seed=1, words=CHILDRENS))


def spelt(puzzle):
    """What a solver reads from the clues, with a blank for a letter that is given."""
    hidden = {clue: group.hidden for group in puzzle.board.groups for clue in group.clues}
    assert len({*filter(None, puzzle.secret.clues)}) == len([*filter(None, puzzle.secret.clues)])
    return "".join(
        "".join(new for new, old in zip(clue, hidden[clue], strict=True) if new != old)
        if clue
        else "_"
        for clue in puzzle.secret.clues
    )


@pytest.mark.parametrize("name", ["jo", "busy", "izzy", "maximilian", "misunderstanding"])
def test_a_fair_board_in_childrens_words_spells_any_name(name):
    puzzle = spelling(name)
    report, words = square.check(puzzle), {*puzzle.board.hidden, *puzzle.board.clues}
    assert spelt(puzzle) == name
    assert (report.valid, report.fair, puzzle.board.size, puzzle.rules.edits) == (True, True, 4, ())
    assert words <= pleasant_in(CHILDRENS) - unsuitable_in(CHILDRENS) - {name}


def test_a_phrase_keeps_its_spaces_and_a_letter_that_no_clue_gives_is_shown():
    puzzle = spelling("Well done, Qu’inn!")
    assert spelt(puzzle) == "welldone_uinn"
    assert Game(puzzle).secret == "____ ____ q____"


def test_a_letter_that_only_one_clue_gives_is_shown_the_second_time():
    assert spelt(spelling("jaxx")) == "jax_"


def test_other_edits_give_no_letter():
    puzzle = spelling("daniel", Rules(add_drop=True))
    assert (spelt(puzzle), puzzle.rules.add_drop) == ("daniel", True)


def test_a_game_fills_the_blanks_as_groups_are_found_and_shares_none():
    game = Game(puzzle := spelling("charlotte"))
    for group in puzzle.board.groups:
        before = game.secret
        game.guess(group.clues)
        filled = {place for place, old in enumerate(before) if old != game.secret[place]}
        assert filled == {at for at, clue in enumerate(puzzle.secret.clues) if clue in group.clues}
    assert game.secret == "charlotte"
    assert "charlotte" not in game.share_text().lower()


def test_files_links_and_saved_games_carry_it():
    puzzle = spelling("Well done, Quinn")
    assert Puzzle.parse(square.export(puzzle)) == puzzle
    assert daily.read_link(daily.share_link(puzzle)).secret == puzzle.secret
    assert Game.from_dict(Game(puzzle).to_dict()).puzzle == puzzle


@pytest.mark.parametrize(
    ("word", "clues", "cause"),
    [
        ("pi", ("pale", "ball"), "BALL cannot give the secret its I"),
        ("pp", ("pale", "pale"), "PALE cannot give the secret its P"),
        ("pi", ("pale",), "for each of its letters"),
        ("pi", (None, None), "for each of its letters"),
    ],
)
def test_a_secret_that_the_clues_do_not_spell_is_refused(word, clues, cause):
    puzzle = replace(Puzzle(PERFECT), secret=Secret("pi", ("pale", "bile")))
    with pytest.raises(InputError, match=cause):
        Puzzle.from_dict(puzzle.to_dict() | {"secret": {"word": word, "clues": [*clues]}})


def test_a_secret_that_cannot_be_spelt_says_why():
    with pytest.raises(InputError, match=r"has 17 letters.*shorten it, or raise size"):
        spelling("Happy birthday, Mary")
    with pytest.raises(InputError, match="no letters"):
        spelling(" ")
    with pytest.raises(NotFoundError, match="whose new letters spell"):
        spelling("Ζωή")
