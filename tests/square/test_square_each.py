"""A square for each word of a list."""

import pytest

from letterloom import InputError, square
from letterloom.square import Rules
from letterloom.words import WordList
from letterloom.words._marks import unsuitable_in


def test_each_word_is_on_a_fair_board_with_the_easiest_rule_that_takes_it():
    words, errors = WordList.builtin().for_audience(children=True), []
    given = ["Kate", "island", "Heart", "february", "Zara"]
    puzzles = list(square.generate_each(given, words=words, seed=0, skipped=errors.append))
    for word, puzzle in zip(("kate", "heart", "zara"), puzzles, strict=True):
        shown, report = {*puzzle.board.hidden, *puzzle.board.clues}, square.check(puzzle)
        assert (word in shown, report.valid, report.fair) == (True, True, True)
        assert unsuitable_in(words).isdisjoint(shown - {word})
    kinds = [(one.rules.size, one.rules.add_drop, one.rules.two_changes) for one in puzzles]
    assert kinds == [(4, False, False), (4, True, False), (4, False, True)]
    assert [error.cause.split()[:2] for error in errors] == [
        ["ISLAND", "is"],
        ["FEBRUARY", "cannot"],
    ]


def test_the_rules_that_were_asked_for_are_kept_where_a_word_allows():
    cat, again, jo = square.generate_each("cat cat jo", Rules(size=3, unbalanced=3), seed=0)
    assert square.check(cat, Rules(size=3, unbalanced=3)).valid
    assert jo.rules == Rules(size=3, add_drop=True)
    assert {*cat.board.hidden} != {*again.board.hidden}


def test_other_words_cannot_be_required_too():
    with pytest.raises(InputError, match="leave out require"):
        square.generate_each("cat", steering=square.Steering(require="dog"))
