"""A site in another language has no English, and its words are kept from being translated."""

from datetime import timedelta

import pytest
from browser.playing import FIRST_DAY, Site
from browser.puzzles import BOX, GROUPS, SQUARE, publish_fixed
from playwright.sync_api import expect
from reference.pseudo_language import disguised, english_in, pseudo_language

from letterloom import daily, square

# Each text, whether a browser may translate it, and its language; and then the labels.
READ = """() => {
    const walker = document.createTreeWalker(document, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
        const { data, parentElement: holder } = walker.currentNode;
        const isKept = Boolean(holder.closest("[translate=no]"));
        const language = holder.closest("[lang]").getAttribute("lang");
        if (!holder.matches("script")) texts.push([data, isKept, language]);
    }
    const names = ["aria-label", "title", "placeholder", "alt"];
    const all = [...document.querySelectorAll("*")];
    return [texts, all.flatMap((one) => names.map((name) => one.getAttribute(name) ?? ""))];
}"""


@pytest.fixture(scope="module")
def site(host):
    root, address = host
    (root / "pseudo.ftl").write_text(pseudo_language(), encoding="utf-8")
    publish_fixed(root / "pseudo", FIRST_DAY, 2, messages=root / "pseudo.ftl")
    return Site(f"{address}pseudo/", FIRST_DAY + timedelta(1))


def read(player):
    """The languages of the words and letters that stand alone."""
    texts, labels = player.page.evaluate(READ)
    assert english_in(" ".join([*(text for text, *_ in texts), *labels])) <= {"https"}
    words = [word.upper() for word in (*BOX.solution, *SQUARE.board.hidden, *SQUARE.layout)]
    alone = {*words, *BOX.box.letters.upper()}
    exposed = [text for text, is_kept, _ in texts if not is_kept]
    assert [text for text in exposed if text in alone or any(word in text for word in words)] == []
    assert disguised("Archive") in exposed
    return {language for text, _, language in texts if text in alone}


def press(player, *labels):
    for label in labels:
        player.press(disguised(label))


def test_the_box_from_help_to_review(visit, site):
    player = visit(site, "#box")
    press(player, "How to play")
    read(player)
    press(player, "Play", "Hint")
    expect(player.page.locator(".hint")).not_to_be_empty()
    field = player.page.locator(".entry input")
    expect(field).to_have_attribute("translate", "no")
    for word in ("kilometer", "rhubarb"):
        assert read(player) == {"en"}
        field.fill(word)
        field.press("Enter")
    player.sees(disguised("Share"))
    press(player, "Review")
    player.page.locator(".turns").wait_for()
    assert read(player) == {"en"}


def test_the_square_is_marked_with_the_language_of_its_words(visit, site):
    link = daily.share_link(square.Puzzle(SQUARE.board, language="it"), site=site.address)
    player = visit(site, link)
    read(player)
    press(player, "Play", "Hint", "Hint")
    for clues in GROUPS:
        assert read(player) == {"it"}
        player.select(*clues)
        player.page.keyboard.press("Enter")
    press(player, "Show the words")
    player.page.locator(".weave").wait_for()
    assert read(player) == {"it"}


def test_the_other_pages(visit, site):
    player = visit(site)
    for address in ("#archive", "#stats", "#practice", "#solve", "#make", "#make/square", "#box/x"):
        read(player)
        player.go(address)
    read(player)
