"""A puzzle inside the page of another origin."""

import copy
import random
import re
from datetime import timedelta
from pathlib import Path

import pytest
from browser.playing import FIRST_DAY, Player, Site, run_node
from browser.puzzles import BOX, GROUPS, SQUARE
from browser.test_saved_games import FULL
from playwright.sync_api import expect

from letterloom import browser as files
from letterloom import daily
from letterloom.daily._site.colours import contrast

LISTEN = """window.solved = [];
addEventListener("letterloom-solved", ({ target, detail }) => solved.push([target.id, detail]));"""
FITS = "() => Math.abs(innerHeight - document.body.getBoundingClientRect().height) < 1"
PALETTES = """
import { readFileSync } from "node:fs";
const { palette } = await import(process.argv[1]);
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(palette)));
"""


def lines(site, link, id="puzzle"):
    link = link if "://" in link else site.address + link
    return (
        f'<letterloom-puzzle id="{id}"><a href="{link}">Our {id}</a></letterloom-puzzle>\n'
        f'<script src="{site.address}embed.js" async></script>\n'
    )


@pytest.fixture
def read_paper(browser, fickle_host, tmp_path):
    """A reader of a page with this body, which is served from a port of its own."""
    readers, address = [], f"http://127.0.0.1:{fickle_host.server_port}/"

    def start(site, body, **options):
        (tmp_path / "index.html").write_text(f"<!doctype html><meta charset=utf-8>{body}", "utf-8")
        readers.append(reader := Player(browser, site, script=LISTEN, **options))
        reader.page.goto(address)
        return reader

    yield start
    for reader in readers:
        reader.context.close()
    assert [fault for one in readers for fault in one.faults if address not in fault] == []


def inside(reader, id="puzzle"):
    """The reader as a player of one of the page's puzzles."""
    frame, player = reader.page.locator(f"#{id} iframe"), copy.copy(reader)
    expect(frame).to_be_visible()
    player.page = frame.element_handle().content_frame()
    player.page.keyboard = reader.page.keyboard
    return player


def test_two_puzzles_are_played_apart_and_tell_the_page(read_paper, published):
    body = lines(published, "#box", "box") + lines(published, f"#square/{FIRST_DAY}", "square")
    reader = read_paper(published, f"<input autofocus>{body}")
    box, square = inside(reader, "box"), inside(reader, "square")
    expect(reader.page.get_by_role("textbox")).to_be_focused()
    expect(reader.page.get_by_role("link")).to_have_count(0)
    visits = reader.page.evaluate("history.length")

    box.word.click()
    box.play("kilometer")
    for clues in GROUPS:
        square.guess(*clues)
        square.press("Skip")
    expect(square.button("Share")).to_be_visible()
    box.word.click()
    box.play("rhubarb")
    reader.page.wait_for_function("() => solved.length === 2")
    assert reader.page.evaluate("solved") == [
        ["square", {"game": "square", "day": str(FIRST_DAY), "score": 0, "hints": 0}],
        ["box", {"game": "box", "day": str(published.day), "score": 2, "hints": 0}],
    ]
    box.press("Share")
    box.sees("Copied")
    shared = reader.page.evaluate("navigator.clipboard.readText()")
    assert shared.endswith(f"{published.address}#box/{published.day}")
    for player in (box, square):
        player.page.wait_for_function(FITS)
        links = player.page.get_by_role("link").evaluate_all("all => all.map((a) => a.href)")
        assert [link for link in links if link.startswith(published.address)] == []
    assert reader.page.evaluate("history.length") == visits

    reader.page.reload()
    expect(inside(reader, "box").chain.first).to_contain_text("KILOMETER")
    assert reader.page.evaluate("solved") == []


def test_the_manuals_lines_work(read_paper, published):
    manual = (Path(__file__).parents[2] / "docs/embedding.md").read_text(encoding="utf-8")
    body = "".join(re.findall(r"(?s)```html\n(.*?)```", manual))
    body = body.replace("https://example.org/games/", published.address)
    player = inside(reader := read_paper(published, f"<div id=puzzle>{body}</div>"))
    player.word.click()
    player.play(*BOX.solution)
    expect(reader.page.locator("#thanks")).to_be_visible()


def test_a_notice_covers_nothing_of_the_game(read_paper, published):
    reader = read_paper(published, lines(published, "#box"), viewport={"width": 320, "height": 568})
    player = inside(reader)
    player.page.evaluate(f"() => {{ {FULL} }}")
    player.word.click()
    player.play("kilometer")
    expect(notice := player.page.get_by_role("alert")).to_contain_text("cannot save")
    assert player.is_clear_of(notice)
    player.page.wait_for_function(FITS)


@pytest.mark.parametrize(
    ("day", "text"),
    [
        ("2027-02-30", "That address does not name a day."),
        ("2027-06-01", "The last puzzles here were for 16 March 2027."),
    ],
)
def test_a_day_without_a_puzzle_offers_nothing_that_an_embed_lacks(
    read_paper, published, day, text
):
    player = inside(read_paper(published, lines(published, f"#box/{day}")))
    expect(player.page.locator("h1 + p")).to_have_text(text)
    expect(player.page.get_by_role("link")).to_have_count(0)


def test_a_second_win_in_a_row_claims_no_streak(read_paper, published):
    days = {"first": FIRST_DAY, "second": FIRST_DAY + timedelta(1)}
    reader = read_paper(published, "".join(lines(published, f"#box/{days[id]}", id) for id in days))
    for id in days:
        player = inside(reader, id)
        player.word.click()
        player.play(*BOX.solution)
    expect(player.page.get_by_text("Your streak")).to_have_count(1)
    expect(player.page.get_by_text("Your streak")).to_be_hidden()


def test_it_follows_the_pages_colours_and_link_but_no_stray_message(read_paper, published):
    style = "<style>body { background: #102030; color: #eee } a { color: #fc0 }</style>"
    tomorrow = lines(published, f"#box/{published.day + timedelta(1)}")
    reader = read_paper(published, style + tomorrow)
    player = inside(reader)
    player.sees("Not yet")
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(16, 32, 48)")
    expect(player.page.locator("h1")).to_have_css("color", "rgb(238, 238, 238)")

    link = daily.share_link(SQUARE, site=published.address + "index.html")
    reader.page.locator("#puzzle a").evaluate("(a, link) => a.href = link", link)
    (player := inside(reader)).sees("A shared puzzle")
    expect(player.page.locator(".lives span").first).to_have_css("color", "rgb(255, 204, 0)")

    player.page.evaluate("""() => {
        self.postMessage("letterloom-puzzle", "*", [new MessageChannel().port2]);
        parent.postMessage({ solved: {}, height: 1 }, "*");
    }""")
    reader.page.evaluate("document.body.style.background = 'oklch(1 0 0)'")
    expect(player.page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    player.press("Give up")
    expect(player.button("Keep playing")).to_be_focused()
    player.press("Show the answer")
    player.sees("Not this time")
    player.page.wait_for_function(FITS)
    assert reader.page.evaluate("solved") == []


def test_the_make_page_gives_lines_that_work(visit, read_paper, served):
    setter = visit(served, "#make")
    setter.write("A name, or a few words", "Maria")
    expect(setter.page.get_by_label("Link", exact=True)).to_be_visible()
    setter.write("Title", title := '<b>"Tom" & Jerry')
    field = setter.page.get_by_label("To embed it in a web page")
    setter.page.wait_for_function(
        "() => document.querySelector('[name=embed]')?.value.includes('Jerry')"
    )
    reader = read_paper(served, f"<div id=puzzle>{field.input_value()}</div>")
    expect(inside(reader).page.locator("h1")).to_have_text(title)
    expect(reader.page.locator("iframe")).to_have_attribute("title", title)


def test_a_site_of_one_game_shows_that_and_its_sponsor(read_paper, host):
    options = {"games": "square", "sponsor": "From <Acme>", "sponsor_link": "https://example.org/"}
    daily.publish(host[0] / "squares", start=FIRST_DAY, days=1, **options)
    site = Site(f"{host[1]}squares/", FIRST_DAY)
    player = inside(read_paper(site, lines(site, f"{host[1]}squares")))
    player.sees("The Square")
    expect(player.page.get_by_role("link")).to_have_text(["From <Acme>"])


def test_the_palette_is_legible_in_any_colours():
    chance = random.Random(1)
    hosts = [dict.fromkeys(("paper", "ink", "accent"), [grey] * 3) for grey in range(256)]
    hosts += [{name: [*chance.randbytes(3)] for name in hosts[0]} for _ in range(300)]
    module = (files.ASSETS / "embed" / "colours.js").as_uri()
    for palette in run_node("--input-type=module", "--eval", PALETTES, module, given=hosts):
        colours = {name: [part / 255 for part in colour] for name, colour in palette.items()}
        for ground in ("paper", "card", "sunken"):
            for name in ("ink", "quiet", "accent"):
                assert contrast(colours[name], colours[ground]) >= 4.5, palette
            for name in ("wood", *(f"thread-{n}" for n in range(5))):
                assert contrast(colours[name], colours[ground]) >= 3, palette
        assert contrast(colours["on-accent"], colours["accent"]) >= 4.5
