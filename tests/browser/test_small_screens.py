"""What a player needs is in view on a phone, and stays where it is."""

import gzip

from browser.playing import PHONE
from browser.puzzles import BOX, GROUPS
from playwright.sync_api import expect


def places(player, *selectors):
    return [player.page.locator(selector).bounding_box() for selector in selectors]


def is_in_view_unscrolled(player, element):
    area = element.bounding_box()
    return player.page.evaluate("scrollY") + area["y"] + area["height"] <= PHONE["height"]


def test_hints_messages_and_long_chains_move_nothing_of_the_box(visit, published):
    player = visit(published, "#box", touch=True)
    before = places(player, ".board", ".controls")
    player.take_hint()
    assert places(player, ".board", ".controls") == before
    for word in ["rub", "bar"] * 5 + ["r" + "z" * 70]:
        player.word.fill(word)
        player.word.press("Enter")
    expect(player.chain).to_have_count(10)
    player.is_told("Z is not on the box")
    assert places(player, ".board", ".controls") == before
    assert is_in_view_unscrolled(player, player.button("Give up"))
    player.press("Restart")
    player.play(*BOX.solution)
    player.press("Show the answer")
    assert is_in_view_unscrolled(player, player.button("Share"))


def test_hints_move_nothing_of_the_square(visit, published):
    player = visit(published, "#square", touch=True).learn()
    before = places(player, ".cloth", ".minor")
    for _ in range(12):
        player.button("Hint").press("Enter")
    assert places(player, ".cloth", ".minor") == before
    assert is_in_view_unscrolled(player, player.page.get_by_label("Hints"))
    for clues in GROUPS:
        player.guess(*clues)
    assert is_in_view_unscrolled(player, player.button("Share"))


def test_a_daily_page_is_light(visit, served):
    player = visit(served, "#box")
    files = [player.page.request.get(address).body() for address in set(player.requests)]
    assert 20_000 < sum(len(gzip.compress(file)) for file in files) < 100_000
