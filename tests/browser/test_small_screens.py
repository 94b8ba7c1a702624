"""What a player needs is in view on a phone, and stays where it is."""

import gzip

import pytest
from browser.playing import PHONE
from browser.puzzles import ADD_DROP, BOX, FIVE, GROUPS
from playwright.sync_api import expect

from letterloom import box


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


@pytest.mark.parametrize("game", ["#box", "#square"])
@pytest.mark.parametrize("size", [(740, 360), (568, 320), (844, 390)])
@pytest.mark.usefixtures("phone_font")
def test_a_phone_held_sideways_shows_the_whole_game(visit, published, size, game):
    viewport = dict(zip(("width", "height"), size, strict=True))
    player = visit(published, game, touch=True, viewport=viewport)
    for area in places(player, "main .board, .cloth", ".controls > :first-child"):
        assert area["y"] + area["height"] <= viewport["height"]


@pytest.mark.parametrize(
    ("puzzle", "size"), [(FIVE, (360, 640)), (FIVE, (740, 360)), (ADD_DROP, (320, 640))]
)
@pytest.mark.usefixtures("phone_font")
def test_a_crowded_square_fits_and_naming_moves_nothing(open_link, puzzle, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    player = open_link(puzzle, touch=True, viewport=viewport).learn()
    before = places(player, ".cloth", ".minor")
    assert all(area["y"] + area["height"] <= viewport["height"] for area in before)
    fits = "tiles => tiles.every((tile) => tile.scrollWidth <= tile.clientWidth)"
    assert player.page.locator(".tile").evaluate_all(fits)
    first, second, *_ = puzzle.board.groups
    player.guess(*first.clues)
    player.name(first.hidden)
    player.guess(*second.clues)
    assert places(player, ".cloth", ".minor") == before


def test_a_long_hint_is_shown_whole(open_link):
    puzzle = next(box.generate(shape="tesseract-squares", seed=0))
    player = open_link(puzzle, touch=True, viewport={"width": 320, "height": 568})
    player.play(min(box.playable_words(puzzle), key=len))
    hint, seen = player.page.locator(".hint"), ""
    for _ in range(len(puzzle.solution) + 3):
        player.press("Hint")
        expect(hint).not_to_have_text(seen)
        seen = hint.inner_text()
        assert hint.evaluate("hint => hint.scrollHeight <= hint.clientHeight + 1"), seen


@pytest.mark.usefixtures("phone_font")
def test_a_big_squares_hint_and_the_sites_name_are_whole_on_the_smallest_phone(open_link):
    player = open_link(FIVE, touch=True, viewport={"width": 320, "height": 568})
    player.page.keyboard.press("Escape")  # the lesson of a new rule
    assert player.page.locator(".brand span").evaluate("it => it.scrollWidth <= it.clientWidth")
    player.take_hint()
    expect(player.page.get_by_label("Hints")).to_be_in_viewport(ratio=0.95)


def test_a_message_at_the_end_covers_no_word(open_link):
    player = open_link(touch=True)
    player.play(*BOX.solution)
    player.page.route("**/worker.js", lambda route: None)
    player.press("Review")
    player.is_told("Thinking")
    chain, told = places(player, ".writing .chain", ".message")
    assert told["y"] >= chain["y"] + chain["height"]


def test_a_wide_logo_keeps_its_shape(visit, published):
    player = visit(published, touch=True)
    wide = "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='30'/>"
    player.page.route(
        "**/icon.svg", lambda got: got.fulfill(body=wide, content_type="image/svg+xml")
    )
    logo = player.reload().page.locator(".brand img")
    area = logo.bounding_box()
    assert area["width"] == pytest.approx(3 * area["height"], abs=1)
