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


def test_a_right_to_left_locale_turns_every_page_and_the_arrow_keys(visit, host):
    root, address = host
    (root / "he.ftl").write_text("locale = he", encoding="utf-8")
    publish_fixed(root / "he", FIRST_DAY, 1, messages=root / "he.ftl")
    pages = [path.read_text(encoding="utf-8") for path in (root / "he").glob("*.html")]
    assert len(pages) == 3 and all('<html lang="he" dir="rtl">' in page for page in pages)
    player = visit(Site(f"{address}he/", FIRST_DAY), "#square")
    player.press("Play")
    tiles = player.page.locator(".tile")
    assert tiles.nth(1).bounding_box()["x"] < tiles.first.bounding_box()["x"]
    tiles.first.press("ArrowLeft")
    expect(tiles.nth(1)).to_be_focused()
