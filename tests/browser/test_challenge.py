"""Sending a challenge, and answering it in another browser."""

import json
from dataclasses import replace

import pytest
from browser.playing import SPECIMENS
from browser.puzzles import (
    BOX,
    GROUPS,
    SQUARE,
    THREE_LONGER_WORDS,
    THREE_WORDS,
    WORDS,
    play_document,
)
from daily.linking import ODD_VALUES, link_to, unpacked
from playwright.sync_api import expect

from letterloom import daily

IN_THREE = {"version": 1, "won": True, "score": 3, "letters": 13, "hints": 0}


def challenge(mark=IN_THREE, puzzle=BOX, **changes):
    return link_to(play_document(puzzle) | {"challenge": mark | changes})


def test_a_friend_plays_the_days_box_and_sends_a_result_back(visit, published):
    sender = visit(published, "#box", touch=True)
    sender.play(*THREE_LONGER_WORDS)
    *text, link = sender.shared_text("Challenge").splitlines()
    assert text == [
        "letterloom · The Box · 9 March 2027",
        "Solved in 3 words and 18 letters: beat that.",
    ]
    sent = unpacked(link)
    assert sent["challenge"] == IN_THREE | {"letters": 18, "day": str(published.day)}
    assert "milk" not in json.dumps(sent)
    assert daily.read_link(link).box == BOX.box

    friend = visit(published, link, touch=True)
    friend.sees("A friend solved this in 3 words and 18 letters.")
    friend.sees("The last letter of each word starts the next")
    friend.sees("a letter that joins two words counts once")
    friend.learn().play(*THREE_WORDS)
    rows = [["Words", "3", "3"], ["Letters", "13", "18"], ["Hints", "0", "0"]]
    assert friend.reload().comparison() == ("You win, with fewer letters.", rows)
    assert friend.shared_text().endswith(f"#box/{published.day}")
    expect(friend.page.get_by_text("Copied")).to_be_in_viewport(ratio=0.9)
    reply = friend.reload().shared_text("Challenge").split()[-1]
    assert friend.figures("The Box") == [1, 1, 1, 1]
    assert sender.go(reply).comparison()[0] == "Your friend wins, with fewer letters."
    sender.does_not_see("Your turn")


def test_a_result_that_cannot_be_beaten_is_one_to_match(open_link, visit, published):
    perfect, hinted = open_link(BOX, WORDS), open_link(BOX, WORDS)
    hinted.take_hint()
    for sender, dare, target in [
        (perfect, "match that.", "To match"),
        (hinted, "beat that.", "To beat"),
    ]:
        sender.play(*BOX.solution)
        *_, text, link = sender.shared_text("Challenge").splitlines()
        assert text.endswith(dare)
        visit(published, link).sees(f"{target}: 2 words, 15 letters")


def test_a_box_points_a_new_player_to_its_rules(visit, published):
    player = visit(published, "#box")
    player.is_told("The ? button has the rules.")
    player.play("milk")
    player.go("#box/2027-03-08").does_not_see("has the rules")


def test_a_shared_square_is_sent_on_without_its_words(open_link, visit, published):
    sender = open_link(SQUARE).learn()
    sender.give_up()
    *text, link = sender.shared_text("Challenge").splitlines()
    assert text == ["letterloom · The Square", "This one beat me. Can you solve it?"]
    friend = visit(published, link).learn()
    friend.guess(*GROUPS[0][:2], *GROUPS[1][:2])
    for clues in GROUPS:
        friend.guess(*clues)
    rows = [["Solved", "Yes", "No"], ["Mistakes", "1", "–"], ["Hints", "0", "–"]]
    assert friend.comparison() == ("You win.", rows)
    assert "challenge" not in unpacked(friend.shared_text().split()[-1])
    assert "Solved with 1 mistake: beat that." in friend.shared_text("Challenge")
    assert friend.figures("The Square") == [0, 0, 0, 0]


def test_words_decide_then_letters_then_hints(visit, published):
    player = visit(published, challenge()).learn()
    player.take_hint()
    player.play(*THREE_WORDS)
    for changes, verdict in [
        ({"score": 2, "letters": 30}, "Your friend wins, with fewer words."),
        ({"score": 4, "letters": 12}, "You win, with fewer words."),
        ({"letters": 14}, "You win, with fewer letters."),
        ({"hints": 0}, "Your friend wins, with fewer hints."),
        ({"hints": 1}, "It is a draw."),
    ]:
        assert player.go(challenge(**changes)).comparison()[0] == verdict


def test_a_win_after_seeing_the_answer_is_none(visit, published):
    player = visit(published, challenge(won=False)).learn()
    player.give_up()
    player.press("Play again")
    player.play(*BOX.solution)
    assert player.comparison() == ("It beat you both.", [["Solved", "No", "No"]])
    assert player.go(challenge()).comparison()[0] == "Your friend wins."


def test_a_day_that_has_begun_further_east_is_played_as_that_day(visit, published):
    player = visit(published, "#box/2027-03-08")
    player.play(*BOX.solution)
    player.go(challenge(day="2027-03-10")).sees("It is the puzzle for Wednesday 10 March.")
    player.does_not_see("The last letter of each word")
    player.learn().play(*BOX.solution)
    assert player.comparison()[0] == "You win, with fewer words."
    assert player.figures("The Box") == [2, 2, 1, 1]
    player.go("#box").play(*BOX.solution)
    assert player.figures("The Box") == [3, 3, 3, 3]
    later = replace(BOX, solution=THREE_WORDS)
    player.go(challenge(puzzle=later, day="2027-03-15")).learn().play(*BOX.solution)
    assert player.figures("The Box") == [3, 3, 3, 3]


def test_a_day_that_has_not_begun_here_cannot_spoil_today(visit, published):
    player = visit(published, challenge(day="2027-03-10")).learn()
    expect(player.button("Give up")).to_be_visible()
    expect(player.button("Yesterday")).to_have_count(0)


def test_a_day_whose_puzzle_was_replaced_keeps_the_challenge(visit, published):
    link = challenge(day=str(published.day))
    other = play_document(replace(BOX, solution=THREE_LONGER_WORDS))
    early, late = visit(published, "#box"), visit(published)
    early.play(*BOX.solution)
    for player in (early, late):
        player.page.route("**/days/*-box.json", lambda route: route.fulfill(json=other))
        player.go(link)
    late.learn().play(*THREE_WORDS)
    assert early.comparison()[0] == "You win, with fewer words."
    assert late.comparison()[0] == "It is a draw."
    assert late.figures("The Box") == [0, 0, 0, 0]


def test_a_result_that_cannot_be_read_leaves_the_puzzle_to_play(visit, published):
    player = visit(published)
    unsound = [{"version": 2}, {"won": "<b>"}, {"day": ["2027-03-09"]}, {"day": "../site"}]
    unsound += [{"letters": value} for value in ODD_VALUES if value not in (0, 7)]
    for changes in unsound:
        player.go(challenge(**changes)).sees("The result in this link could not be read")
    player.learn().play(*BOX.solution)
    expect(player.page.get_by_role("table")).to_have_count(0)


@pytest.mark.parametrize("game", ["box", "square"])
def test_the_first_challenges_still_open(visit, published, game):
    specimen = json.loads((SPECIMENS / "challenge-1.json").read_text())[game]
    visit(published, "#" + specimen["link"].partition("#")[2]).sees(specimen["greeting"])
    assert daily.read_link(specimen["link"]).to_dict()["format"] == f"letterloom-{game}"
