"""Each game is won and lost, by keyboard on a served site and by touch on a published one."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("touch", [False, True], ids=["keyboard", "touch"])


@pytest.fixture
def site(request, touch):
    return request.getfixturevalue("published" if touch else "served")


def test_win_the_box(visit, site, touch):
    player = visit(site, "#box", touch=touch)
    puzzle = player.document("box")
    solution, best = puzzle["solution"], puzzle["play"]["shortest"]["letters"]
    player.play(*solution)
    player.sees(f"Solved in 2 words, {len(''.join(solution)) - 1} letters.")
    if best < len("".join(solution)) - 1:
        player.sees(f"2 words, {best} letters.")
    else:
        player.sees("That is the best possible")
    assert player.shared_text().splitlines() == [
        f"letterloom · The Box · {site.day.day} {site.day:%B %Y}",
        f"Solved in 2 words, {len(''.join(solution)) - 1} letters. Par is {puzzle['par']}.",
        "🟥" * len(solution[0]),
        "🟩" * len(solution[1]),
        f"{site.address}#box/{site.day}",
    ]
    assert player.figures("The Box") == [1, 1, 1, 1]


def test_lose_the_box(visit, site, touch):
    player = visit(site, "#box", touch=touch)
    solution = player.document("box")["solution"]
    player.play(solution[0])
    player.give_up()
    player.sees("Gave up after 1 word.")
    player.sees(solution[1].upper())
    assert player.figures("The Box") == [1, 0, 0, 0]


def test_win_the_square(visit, site, touch):
    player = visit(site, "#square", touch=touch).learn()
    groups = player.document("square")["groups"]
    for group in groups:
        player.guess(*group["clues"])
        player.name(group["hidden"])
        player.sees(f"Hidden word: {group['hidden'].upper()}")
    player.sees("Solved, with 0 mistakes. Named 4 of 4 hidden words.")
    expect(player.page.get_by_role("figure")).to_contain_text("Where the new letters came from")
    assert "🟨🟨🟨🟨⭐\n🟩🟩🟩🟩⭐\n🟦🟦🟦🟦⭐\n🟪🟪🟪🟪⭐" in player.shared_text()
    assert player.figures("The Square") == [1, 1, 1, 1]


def test_lose_the_square(visit, site, touch):
    player = visit(site, "#square", touch=touch).learn()
    first, second, *_ = player.groups()
    for left, stranger in zip((4, 3, 2, 1), second, strict=True):
        player.sees(f"{left} mistake")
        player.guess(*first[:3], stranger)
    player.sees("Not solved: 0 of 4 groups found, with 4 mistakes.")
    expect(player.page.get_by_text("missed")).to_have_count(4)
    assert player.figures("The Square") == [1, 0, 0, 0]
