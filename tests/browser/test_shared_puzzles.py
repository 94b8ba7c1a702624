"""Share links in the browser."""

import gzip
import json
import random

import pytest
from browser.playing import FIRST_DAY, FOLLOW_LINK, SPECIMENS, Site
from daily.linking import link_to, mutations, unpacked
from playwright.sync_api import expect

from letterloom import box, daily, square

LINKS = json.loads((SPECIMENS / "links-1.json").read_text())
MARKUP = '<img src=x onerror="alert(1)"></title><script>alert($title)</script>&amp;'


def tail(link):
    return link[link.index("#") :]


def test_a_birthday_box_accepts_its_names_and_the_full_list(visit, served):
    puzzle = box.make(["zorvath", "hulk"], title="Happy birthday").puzzle
    player = visit(served, daily.share_link(puzzle, site=served.address))
    player.sees("Happy birthday")
    playable = box.playable_words(puzzle.box)
    player.play(max(playable, key=playable.get))
    player.press("Restart")
    player.play(*puzzle.solution)
    player.reload()
    player.sees("ZORVATH")
    player.sees("Solved in")
    assert player.figures("The Box") == [0, 0, 0, 0]


def test_version_1_links_open_for_ever(visit, published):
    player = visit(published, tail(LINKS["box"]["link"]) + ".")
    player.play(*LINKS["box"]["puzzle"]["solution"])
    player.sees("Solved in")
    player.go(tail(LINKS["square"]["link"])).learn()
    for group in LINKS["square"]["puzzle"]["groups"]:
        player.guess(*group["clues"])
    player.sees("Flawless")


def test_version_2_links_open_for_ever(visit, published):
    specimen = json.loads((SPECIMENS / "links-2.json").read_text())
    player = visit(published, tail(specimen["link"]) + ".")
    player.play("milk", "kilometer", "rhubarb")
    player.sees("Solved in")


def test_the_full_list_may_fail_once_or_come_unpacked(visit, published):
    player = visit(published)
    player.page.route("**/lexicon.json.gz", lambda route: route.abort())
    player.go(tail(LINKS["box"]["link"])).page.keyboard.type("milk\n")
    player.is_told("Check your connection")
    player.page.unroute("**/lexicon.json.gz")
    words = gzip.decompress(player.page.request.get(f"{published.address}lexicon.json.gz").body())
    player.page.route("**/lexicon.json.gz", lambda route: route.fulfill(body=words))
    player.page.keyboard.press("Enter")
    expect(player.chain).to_have_text(["MILK"])


@pytest.mark.parametrize("game", [box, square])
def test_markup_in_a_link_stays_text(visit, published, game):
    document = unpacked(LINKS[game.__name__.rpartition(".")[2]]["link"]) | {"title": MARKUP}
    document["byline"] = document["difficulty"] = document["play"]["difficulty"] = MARKUP
    page = visit(published, link_to(document)).page
    expect(page.locator("h1")).to_have_text(MARKUP)
    assert page.locator(".heading p").inner_text().count(MARKUP) == 2
    expect(page.locator("main img, main script")).to_have_count(0)


def test_markup_in_a_sites_title_stays_text(visit, host):
    root, address = host
    daily.publish(root / "marked", start=FIRST_DAY, days=1, title=MARKUP)
    page = visit(Site(f"{address}marked/", FIRST_DAY)).page
    expect(page.locator(".brand")).to_have_text(MARKUP)
    expect(page.locator("body script")).to_have_count(0)
    assert page.title().endswith(MARKUP)


def test_a_bad_link_says_what_is_wrong(visit, published):
    player, good = visit(published), tail(LINKS["box"]["link"])
    for link, message in [
        (good[:-9], "cut off or damaged"),
        ("#play", "cut off or damaged"),
        (good.replace("/1/", "/3/"), "newer letterloom"),
        (link_to([1]), "holds no puzzle"),
        (link_to(unpacked(good) | {"padding": " " * 2**21}), "cut off or damaged"),
        (good + "A" * 70_000, "too long"),
        (link_to(unpacked(good) | {"play": {}}), "This puzzle is damaged."),
    ]:
        player.go(link).sees(message)


def test_a_browser_that_cannot_unpack_a_link_does_not_blame_the_link(open_link):
    open_link(script="delete window.DecompressionStream").sees("This browser is too old")


def test_no_altered_document_breaks_the_page(visit, published):
    player, chance = visit(published), random.Random(6)
    documents = [one for kind in LINKS.values() for one in mutations(kind["link"], chance, 100)]
    headings = player.page.evaluate(
        f"""async (links) => {{
            const headings = [];
            for (const link of links) {{
                await ({FOLLOW_LINK})(link);
                headings.push(document.querySelector("h1").textContent);
            }}
            return headings;
        }}""",
        list(dict.fromkeys(map(link_to, documents))),
    )
    assert 20 < headings.count("That did not open") < len(headings) - 20
