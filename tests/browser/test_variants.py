"""The page teaches the rule of the board that is on it."""

import re
from dataclasses import replace
from itertools import product

from browser.puzzles import ADD_DROP, FIVE, GROUPS, SQUARE, square_of
from playwright.sync_api import expect

from letterloom import daily, square
from letterloom._base.messages import message
from letterloom.square._model.board import _CLUE_RULES

CLUE_RULES = [*_CLUE_RULES, *(replace(rules, add_drop=True) for rules in _CLUE_RULES[1:])]
WORDING = """async (variants) => {
    const { tips, variantOf } = await import("./source/games/square/variants.js");
    return variants.map((rules) => ({ ...variantOf(rules), tips: tips(rules) }));
}"""
FORGET_SIZES = """Object.keys(localStorage)
    .filter((key) => key.includes("met-square-size")).forEach((key) => delete localStorage[key])"""


def link(player, **rules):
    puzzle = square.Puzzle(SQUARE.board, square.Rules(**rules))
    return daily.share_link(puzzle, site=player.site.address)


def test_each_rule_is_taught_once_and_stands_above_the_board(visit, published):
    player = visit(published)
    dialog, above = player.page.get_by_role("dialog"), player.page.locator(".rule")
    for rules, rule, example in [
        ({"shared_letters": True}, "changes each position once", "DART, CURT, CAST and CARD"),
        ({"two_changes": True}, "One word in a group may have two letters", "CURT and COST"),
    ]:
        player.go(link(player, **rules))
        expect(dialog).to_contain_text(rule)
        expect(dialog).to_contain_text(example)
        expect(player.page.locator("main")).not_to_contain_text(re.compile("index|balance|borrow"))
        player.learn()
        expect(above).to_contain_text(rule)
        assert above.bounding_box()["y"] < player.page.locator(".cloth").bounding_box()["y"]
        expect(above).to_contain_text(example)
    player.go(link(player, unbalanced=2))
    expect(above).to_contain_text("changes each position once")
    expect(dialog).to_have_count(0)


def test_an_example_gives_away_no_word_of_the_board(open_link):
    groups = [square.Group("cart", ["dart", "curt", "cast", "card"]), *SQUARE.board.groups[1:]]
    player = open_link(square.Puzzle(square.Board(groups)))
    expect(player.page.get_by_role("dialog")).to_contain_text("come from MINE")
    expect(player.page.locator(".rule")).to_contain_text("come from MINE")
    rows = ["cart dart curt cast card", "mine line mane mile mind", "post most past poet posh"]
    puzzle = square_of(*rows, "bale pale bile base ball")
    player.learn().go(daily.share_link(puzzle, site=player.site.address))
    expect(player.page.locator(".rule")).to_contain_text("come from CAT")


def test_a_rule_or_a_size_is_flagged_only_until_it_has_been_met(visit, published):
    player = visit(published, "#square").learn()
    player.does_not_see("New ")
    player.guess(*GROUPS[0])
    player.go(link(player, transpose=True)).learn().sees("New rule: Swaps")
    player.guess(*GROUPS[1])
    player.go("#square/2027-03-08").does_not_see("New ")
    player.go(link(player, any_index=True)).learn()
    player.go(daily.share_link(FIVE, site=published.address)).sees("New size: 5 × 5")
    player.guess(*FIVE.board.groups[0].clues)
    player.reload().does_not_see("New ")
    player.page.evaluate(FORGET_SIZES)  # as an earlier release left it
    player.reload().does_not_see("New ")


def test_the_line_above_the_board_has_the_groups_and_a_hidden_words_length(open_link):
    expect(open_link(ADD_DROP).page.locator(".rule")).to_contain_text(
        "Find 4 groups of 4. Each word is a hidden word with one letter changed, one dropped or "
        "one added. Each hidden word has 4 letters."
    )


def wordings(player, variants):
    found = player.with_sources().page.evaluate(WORDING, [rules.to_dict() for rules in variants])
    return zip(variants, found, strict=True)


def test_the_page_and_python_word_every_variant_alike(visit, served):
    variants = [
        replace(rules, size=5, shared_letters=is_shared, unbalanced=unbalanced)
        for rules, is_shared, unbalanced in product(CLUE_RULES, (False, True), range(6))
    ]
    for rules, wording in wordings(visit(served), variants):
        told = ["Find 5 groups of 5.", wording["rule"], message("square-decoys"), wording["tips"]]
        assert rules.describe() == " ".join(told).strip()
