"""A wrong guess that obeys the rule is answered truly, and alike in Python and on the page."""

import random

import pytest
from browser.puzzles import ADD_DROP, square_of
from daily.linking import link_to, unpacked
from reference import square as twin

from letterloom import daily, square
from letterloom.words import WordList

STUCK = "A decoy: these fit one hidden word, but then the others cannot all be grouped."
UNKNOWN = "A decoy: these fit one hidden word, but they are not a group of this puzzle."
FAIR = square_of(
    "rack back lack rock race", "tank sank tack talk tang", "pins fins pans pies pint",
    "rust bust rest runt ruse",
)  # fmt: skip
UNFAIR = square_of(
    "chop shop clop chap chow", "slaw claw shaw slow slap", "pins fins pans pies pint",
    "rust bust rest runt ruse",
)  # fmt: skip
TRAP = ("tack", "back", "rock", "race")
REPLIES = """async ([document, guesses]) => {
    const { readSquare } = await import("./source/games/square/puzzle.js");
    const { decoyReply } = await import("./source/games/square/decoys.js");
    const puzzle = readSquare(document);
    return Promise.all(guesses.map(async (guess) => (await decoyReply(puzzle, guess)) || null));
}"""


def reply_to(puzzle, guess):
    game = square.Game(puzzle)
    game.guess(guess)
    assert game.mistakes_left == 3
    return game.decoy(guess)


@pytest.mark.parametrize(
    ("puzzle", "reply"),
    [
        (FAIR, STUCK),
        (UNFAIR, UNKNOWN),
        (square.Puzzle(FAIR.board, square.Rules(two_changes=True, unbalanced=4)), None),
        (square.Puzzle(FAIR.board, ADD_DROP.rules), None),
    ],
)
def test_just_the_guesses_that_fit_a_listed_word_are_decoys(visit, served, puzzle, reply):
    words, chance, clues = WordList.builtin(), random.Random(33), sorted(puzzle.board.clues)
    answers = {frozenset(group.clues) for group in puzzle.board.groups}
    decoys = set(twin.valid_groups(clues, words.of_length(4), puzzle.rules)) - answers
    guesses = sorted(map(sorted, decoys))[:12]
    guesses += [[*guess[:3], chance.choice(clues)] for guess in guesses * 2]
    guesses = [g for g in guesses if len({*g}) == 4 and frozenset(g) not in answers]
    reply = reply or (STUCK if square.check(puzzle).unique else UNKNOWN)
    expected = [reply if frozenset(guess) in decoys else None for guess in guesses]
    assert {*expected} == {reply, None}
    assert [reply_to(puzzle, guess) for guess in guesses] == expected

    player, document = visit(served), unpacked(daily.share_link(puzzle))
    assert player.with_sources().page.evaluate(REPLIES, [document, guesses]) == expected
    assert not any("lexicon" in address for address in player.requests)
    del document["play"]["decoy_words"]  # as the Make page and earlier releases write it
    assert player.with_sources().page.evaluate(REPLIES, [document, guesses]) == expected


@pytest.mark.parametrize("is_bare", [False, True])
def test_the_rules_warn_of_a_decoy_and_it_costs_a_mistake(visit, open_link, published, is_bare):
    player = visit(published, link_to(FAIR.to_dict())) if is_bare else open_link(FAIR)
    player.sees("but leave others with no group. Guessing a decoy is a mistake.")
    player.learn().guess(*TRAP)
    player.is_told(f"{UNKNOWN if is_bare else STUCK} One away.")
    player.sees("3 mistakes left")
