"""The page teaches the rule of the board that is on it."""

import re
from dataclasses import replace
from itertools import product

from browser.puzzles import GROUPS, SQUARE, square_of
from playwright.sync_api import expect

from letterloom import daily, square
from letterloom.square._model.board import _CLUE_RULES

CLUE_RULES = [*_CLUE_RULES, *(replace(rules, add_drop=True) for rules in _CLUE_RULES[1:])]
WORDING = """async (variants) => {
    const { tips, variantOf } = await import("./assets/games/square/variants.js");
    return variants.map((rules) => ({ ...variantOf(rules), tips: tips(rules) }));
}"""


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


def test_a_rule_is_flagged_whenever_the_last_board_had_another(visit, published):
    player = visit(published, "#square").learn()
    player.does_not_see("New rule")
    player.guess(*GROUPS[0])
    player.go(link(player, transpose=True)).learn().reload().sees("New rule: Swaps")
    player.guess(*GROUPS[1])
    player.reload().does_not_see("New rule")
    player.go("#square/2027-03-08").sees("New rule: Every position")


def wordings(player, variants):
    found = player.page.evaluate(WORDING, [rules.to_dict() for rules in variants])
    return zip(variants, found, strict=True)


def test_the_page_and_python_word_every_variant_alike(visit, served):
    variants = [
        replace(rules, size=5, shared_letters=is_shared, unbalanced=unbalanced)
        for rules, is_shared, unbalanced in product(CLUE_RULES, (False, True), range(6))
    ]
    for rules, wording in wordings(visit(served), variants):
        assert (
            rules.describe() == f"Find 5 groups of 5. {wording['rule']} {wording['tips']}".strip()
        )
