"""A puzzle is played by the rules of its language, and judged by the words that people know."""

import pytest
from playwright.sync_api import expect

from letterloom import box
from letterloom.words import WordList


def open_box(open_link, board, word, language):
    puzzle = box.Puzzle(box=box.Box.parse(board, language=language))
    return open_link(puzzle, WordList.from_words([word], language=language))


@pytest.mark.parametrize(
    ("language", "board", "word", "typed", "shown"),
    [
        ("tr", "kl-ıi", "kıli", "KILİ", "KILİ"),
        ("es", "cñn-ao", "cañon", "cañón", "CAÑON"),
        ("hi", "कतब-◌ि◌ा", "किताब", "किताब", "किताब"),
    ],
)
def test_typed_words_follow_the_language(open_link, language, board, word, typed, shown):
    player = open_box(open_link, board, word, language)
    player.word.fill(typed)
    player.press("Enter")
    player.sees("Solved in 1 word")
    expect(player.chain).to_have_text([shown])


def test_a_letter_of_the_alphabet_is_not_folded(open_link):
    player = open_box(open_link, "cn-ao", "cano", "es")
    player.word.fill("caño")
    player.sees("Ñ is not")


def test_the_best_in_familiar_words_comes_before_the_optimum(open_link):
    chain = ["built", "theorem", "make"]
    player = open_link(box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution=chain))
    player.play(*chain)
    player.sees(
        "The best in familiar words is 2 words, 15 letters. "
        "With rare ones, the best possible is 2 words, 12 letters."
    )
