"""Tentative marks on a square's words."""

import json

import pytest
from browser.puzzles import FIVE, GROUPS, SQUARE
from playwright.sync_api import expect

MERGE = """async (pairs) => {
    const { merge } = await import("./source/saved/merge.js");
    return pairs.map((pair) => merge(...pair.map((progress) => ({ progress }))).progress.marks);
}"""


def marks(player):
    """Each tile's word and mark, in order."""
    shown = "tiles => tiles.map((tile) => tile.textContent.toLowerCase() + tile.dataset.mark)"
    return player.page.locator(".tile").evaluate_all(shown)


@pytest.mark.usefixtures("phone_font")
def test_words_are_marked_gathered_and_guessed_by_touch_on_the_smallest_phone(open_link):
    player = open_link(FIVE, touch=True, viewport={"width": 320, "height": 568}).learn()
    first, second, *_ = (group.clues for group in FIVE.board.groups)
    player.select(*second[:2])
    player.press("Mark 2")
    player.select(*first)
    player.press("Mark 5")
    player.press("Gather")
    shown = marks(player.reload())
    assert sorted(shown[:2]) == sorted(f"{clue}2" for clue in second[:2])
    assert sorted(shown[5:10]) == sorted(f"{clue}5" for clue in first)
    badge = "tile => getComputedStyle(tile, '::before').content"
    assert player.button(f"{first[0].upper()}, mark 5").evaluate(badge) == '"5"'
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
    assert player.button("Gather").bounding_box()["height"] < 36  # on one line
    player.press("Mark 5")
    player.press("Submit")
    player.is_told("A group!")
    player.sees("4 mistakes left")


def test_number_keys_mark_unmark_and_gather(open_link):
    player = open_link(SQUARE).learn()
    keyboard = player.page.keyboard
    keyboard.press("1")
    player.is_told("Select words, then a number")
    player.select("pale", "reel")
    keyboard.type("30")
    assert sorted(marks(player)[:2]) == ["pale3", "reel3"]
    expect(player.button("REEL, mark 3")).to_be_focused()
    keyboard.type("31")
    assert sorted(marks(player)[:2]) == ["pale1", "reel1"]
    keyboard.type("11")
    assert sorted(marks(player)) == sorted(SQUARE.layout)


def test_damaged_marks_cost_no_guess(visit, published):
    player = visit(published, "#square").learn()
    player.guess(*GROUPS[0])
    [(key, text)] = player.page.evaluate(
        "Object.entries(localStorage).filter(([key]) => key.includes(':square/'))"
    )
    record = json.loads(text)
    record["progress"] |= {"marks": [7], "hintedAt": "x"}
    player.page.evaluate("([key, text]) => localStorage[key] = text", [key, json.dumps(record)])
    assert len(marks(player.reload())) == 12


def test_a_merged_game_has_the_marks_of_one_copy(visit, served):
    one, two, none = [["pale"], []], [["reel"], ["fuel"]], [[], []]

    def copy(marks, guesses=0):
        return {"guesses": GROUPS[:guesses], "marks": marks}

    cases = [
        (copy(one), copy(two), two),
        (copy(two), copy(one), two),
        (copy(one, guesses=1), copy(two), one),
        (copy(two), copy(none, guesses=1), two),
        ({"guesses": GROUPS[:1]}, copy(one), one),
    ]
    merged = visit(served).with_sources().page.evaluate(MERGE, [case[:2] for case in cases])
    assert merged == [case[2] for case in cases]
