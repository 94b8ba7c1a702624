"""The result that counts is the same on the board, in what is shared, at home and in Stats."""

from dataclasses import replace

import pytest
from browser.puzzles import BOX, GROUPS, SQUARE, THREE_LONGER_WORDS, THREE_WORDS, play_document
from playwright.sync_api import expect

from letterloom import square

IN_THREE = "Solved in 3 words, 13 letters."


@pytest.fixture
def player(visit, published):
    return visit(published, "#box")


def wins_in(player, words):
    return player.go("#stats").page.get_by_role("row", name=f"{words} 1", exact=True).first


def replace_puzzle(player, game, document):
    player.page.route(f"**/days/*-{game}.json", lambda route: route.fulfill(json=document))
    return player.reload()


def test_a_replay_is_kept_apart_from_the_win(player):
    player.play(*THREE_WORDS)
    player.press("Play again")
    player.play("milk")
    player.reload().sees("Replay")
    expect(player.chain).to_have_text(["MILK"])
    player.go("#today").page.get_by_role("link", name="Solved").click()
    expect(player.chain).to_have_text([word.upper() for word in THREE_WORDS])
    player.press("Resume replay")
    expect(player.chain).to_have_text(["MILK"])
    player.press("Give up")
    player.sees("your statistics stay as they are")
    player.press("Show the answer")
    player.sees(f"Your earlier result is the one that counts: {IN_THREE}")
    assert IN_THREE in player.shared_text()
    player.press("My result")
    player.sees("Under par")
    assert player.figures("The Box") == [1, 1, 1, 1]


def test_a_better_replay_becomes_the_result(player):
    player.play(*THREE_LONGER_WORDS)
    for chain, line in [(THREE_WORDS, IN_THREE), (BOX.solution, "Solved in 2 words")]:
        player.press("Play again")
        player.play(*chain)
        player.does_not_see("Replay")
        assert line in player.shared_text()
    expect(wins_in(player, "1–2")).to_be_visible()


@pytest.mark.parametrize("gives_up", [False, True])
def test_typing_in_an_answer_that_was_shown_changes_nothing(player, gives_up):
    if gives_up:
        player.give_up()
    else:
        player.play(*THREE_WORDS)
        player.press("Show the answer")
    player.press("Play again")
    player.play(*BOX.solution)
    player.sees("Replay over")
    shared = player.shared_text()
    assert ("Gave up with no word played." if gives_up else IN_THREE) in shared
    assert "2 words" not in shared
    expect(wins_in(player, "1–2")).to_have_count(0)


def test_yesterday_warns_before_it_spoils_a_day_which_then_cannot_count(player):
    player.press("Yesterday")
    player.sees("solving it will no longer count")
    player.does_not_see("RHUBARB")
    player.press("Not yet")
    expect(player.go("#archive").page.get_by_label("Box, Monday 8 March: not")).to_be_visible()
    player.go("#box").press("Yesterday")
    player.press("Show the answer")
    player.sees("RHUBARB")
    expect(player.go("#archive").page.get_by_label("Monday 8 March: answer seen")).to_be_visible()
    expect(player.go("#box/2027-03-08").button("Yesterday")).to_have_count(0)
    player.play(*BOX.solution)
    player.sees("You had seen the answer, so this game does not count.")
    assert "(After seeing the answer.)" in player.shared_text()
    assert player.figures("The Box") == [0, 0, 0, 0]


def test_yesterday_shows_a_finished_day_at_once_and_ends_its_replays(player):
    player.go("#box/2027-03-08").play(*THREE_WORDS)
    player.go("#box").press("Yesterday")
    player.sees("RHUBARB")
    player.go("#box/2027-03-08").press("Play again")
    player.play(*BOX.solution)
    expect(wins_in(player, "3")).to_be_visible()


def test_a_day_whose_box_has_changed_says_so_and_keeps_its_result(player):
    other = play_document(replace(BOX, solution=THREE_LONGER_WORDS))
    player.play(*THREE_WORDS)
    replace_puzzle(player, "box", other).sees("has changed since you finished it")
    player.play(*BOX.solution)
    player.sees("the one that counts: Solved in 3 words.")
    assert "(Not counted.)" in player.shared_text()
    expect(wins_in(player, "3")).to_be_visible()
    player.page.unroute_all()
    player.go("#box").sees(IN_THREE)


def test_a_square_that_changes_before_it_is_finished_starts_afresh_and_counts(player):
    other = play_document(square.Puzzle(square.Board(reversed(SQUARE.board.groups))))
    player.go("#square").learn().guess(*GROUPS[0])
    replace_puzzle(player, "square", other).sees("has changed since you started it")
    player.give_up()
    assert player.figures("The Square") == [1, 0, 0, 0]
