"""axe-core on every page, which must also fit a screen 320 pixels wide."""

from dataclasses import replace
from pathlib import Path

import pytest
from browser.playing import missing
from browser.puzzles import BOX, THREE_WORDS
from browser.test_challenge import challenge

from letterloom import box, daily

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SCAN = """async () => (await axe.run({ resultTypes: ["violations"] })).violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


def games(player):
    solution = player.document("box")["solution"]
    player.go("#box").play(solution[0])
    player.take_hint()
    player.spell(solution[1][1] + "zq")
    yield "box"
    player.press("Yesterday")
    player.press("Show the answer")
    player.sees("Our answer")
    yield "yesterday"
    player.press("Close")
    player.give_up()
    yield "box over"
    player.go("#square").sees("How to play")
    yield "lesson"
    first, second, *_ = player.learn().groups()
    player.guess(*first)
    player.select(*second[:2])
    player.press("Hint")
    yield "square"
    player.give_up()
    yield "square over"
    cube = replace(next(box.generate(shape="cube-edges", seed=0)), title="W" * 200)
    player.go(daily.share_link(cube, site=player.site.address)).play(cube.solution[0])
    yield "cube"
    player.go(daily.share_link(BOX, site=player.site.address)).play(*THREE_WORDS)
    player.press("Review")
    player.sees("three-word solutions")
    yield "review"
    player.go("#solve/board=AIE-RTK-MUL-BOH").press("Show answers")
    player.sees("Most familiar:")
    yield "solver"
    player.go(challenge()).sees("It is a draw.")
    yield "challenge"
    for address in ("#today", "#practice", "#archive", "#stats", "#play/1/x"):
        player.go(address)
        yield address


def forms(player):
    player.go("#solve").page.get_by_label("Letters").first.fill("AIE-RTK-MUL-BOH")
    player.page.get_by_text("More options").click()
    player.press("Show answers")
    player.sees("Most familiar:")
    yield "solve"
    player.go("#make").page.get_by_text("Shape and options").click()
    player.write("A name, or a few words", "Maria")
    player.sees("Try it")
    yield "make"
    player.go("#make/square").press("Make a square")
    player.sees("Try it")
    yield "square"
    player.go("#make/check").page.locator("[name=text]").fill("bale: pale bile base milk")
    player.sees("which is too many")
    yield "check"
    player.go("#make/open")
    yield "open"


@pytest.mark.parametrize("tour", [games, forms])
@pytest.mark.parametrize(("theme", "width"), [("light", 320), ("dark", 1100)])
def test_no_page_has_a_fault(visit, served, tour, theme, width):
    if not AXE.exists():
        missing("axe-core: run npm ci")
    size = {"width": width, "height": 640}
    player = visit(served, color_scheme=theme, viewport=size)
    faults = []
    for name in tour(player):
        if not player.page.evaluate("'axe' in window"):
            player.page.evaluate(AXE.read_text())
        faults += [f"{name}: {fault}" for fault in player.page.evaluate(SCAN)]
        if player.page.evaluate("document.documentElement.scrollWidth") > width:
            faults.append(f"{name} scrolls sideways")
    assert faults == []
