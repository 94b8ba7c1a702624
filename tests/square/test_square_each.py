"""A square for each word of a list."""

import pytest

from letterloom import InputError, square
from letterloom.square import Rules
from letterloom.words import WordList
from letterloom.words._marks import unsuitable_in


def test_each_word_stands_on_a_plain_board_or_is_its_secret():
    words, errors = WordList.builtin().for_audience(children=True), []
    given = ["Kate", "island", "Heart", "february", "Zara", "cat", "uncharacteristically", "Ζωή"]
    puzzles = list(square.generate_each(given, words=words, seed=0, skipped=errors.append))
    for word, puzzle in zip(map(str.lower, given[:6]), puzzles, strict=True):
        shown, report = {*puzzle.board.hidden, *puzzle.board.clues}, square.check(puzzle)
        assert (report.valid, report.fair, puzzle.rules.edits) == (True, True, ())
        assert (word in shown) != (puzzle.secret is not None and puzzle.secret.word == word)
        assert unsuitable_in(words).isdisjoint(shown - {word})
    kinds = [(one.rules.size, bool(one.secret)) for one in puzzles]
    assert kinds == [(4, False), (4, True), (4, True), (4, True), (4, True), (4, True)]
    long, greek = (error.cause for error in errors)
    assert long == "UNCHARACTERISTICALLY has 20 letters, and the board 16 clues"
    assert "cannot spell ΖΩ" in greek


def test_the_rules_that_were_asked_for_are_kept_where_a_word_allows():
    cat, again, jo = square.generate_each("cat cat jo", Rules(size=3, unbalanced=3), seed=0)
    assert square.check(cat, Rules(size=3, unbalanced=3)).valid
    assert (jo.rules.size, jo.rules.edits, jo.secret.word) == (3, (), "jo")
    assert {*cat.board.hidden} != {*again.board.hidden}


def test_other_words_cannot_be_required_too():
    with pytest.raises(InputError, match="leave out require"):
        square.generate_each("cat", steering=square.Steering(require="dog"))
