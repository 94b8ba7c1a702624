"""Trying again when a part of the site that loads on demand does not."""

import pytest
from browser.puzzles import BOX
from playwright.sync_api import expect

from letterloom import browser

IS_SAME_PAGE = "() => window.isSamePage === true"


def clear(player, script):
    """The host has lost the script, until the page is loaded anew."""
    player.context.route(f"**/{script}", lambda route: route.fulfill(status=404))
    player.page.evaluate("window.isSamePage = true")


def try_again(player):
    expect(player.button("Try again")).to_be_visible()
    player.context.unroute_all()
    with player.page.expect_event("load"):
        player.press("Try again")
    assert not player.page.evaluate(IS_SAME_PAGE)


@pytest.mark.parametrize(
    ("script", "address", "text"),
    [
        ("later-*.js", "#stats", "Statistics"),
        ("later-*.js", "#make", "Make a puzzle"),
        ("maker/worker.js", "#practice/box", "Give up"),
    ],
)
def test_a_page_whose_script_has_gone_is_reloaded(visit, published, script, address, text):
    clear(player := visit(published), script)
    try_again(player.go(address))
    player.sees(text)


def test_a_form_whose_worker_has_gone_is_reloaded_with_its_question(visit, published):
    clear(player := visit(published), "solver/worker.js")
    player.go("#solve/board=AIE-RTK-MUL-BOH").press("Show answers")
    try_again(player)
    player.sees("Most familiar")


def test_a_review_whose_worker_has_gone_is_reloaded(visit, published):
    clear(player := visit(published, "#box"), "solver/worker.js")
    player.play(*BOX.solution)
    player.press("Review")
    try_again(player)
    player.sees("Solved in 2 words")


def test_a_page_stays_while_its_host_cannot_be_reached(visit, published):
    clear(player := visit(published), "later-*.js")
    player.context.route("**/site.json", lambda route: route.abort())
    heading = player.go("#stats").page.locator("h1").element_handle()
    player.press("Try again")
    heading.wait_for_element_state("hidden")
    assert player.page.evaluate(IS_SAME_PAGE)


@pytest.mark.parametrize("when", ["as it starts", "at its task"])
def test_our_own_error_is_not_blamed_on_the_connection(visit, published, when):
    failing = "() => { throw new TypeError() }"
    # The maker sorts the partners of a word, and starts without sorting.
    fault = f"({failing})();" if when == "as it starts" else f"Array.prototype.sort = {failing};"
    body = fault + browser.asset("maker/worker.js").decode()
    player = visit(published)
    player.context.route(
        "**/maker/worker.js", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )
    player.go("#make").page.get_by_label("A name, or a few words").fill("zelda")
    player.sees("The solver failed.")
    player.faults[:] = [fault for fault in player.faults if "TypeError" not in fault]
