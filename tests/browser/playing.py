"""A person at a browser, who finds things by their roles and labels."""

import json
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from datetime import date, datetime, time
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from letterloom.browser import ASSETS
from letterloom.words import capitals

FIRST_DAY = date(2027, 3, 8)  # a Monday; New York's clocks go forward that Sunday
ZONE = "America/New_York"
PHONE = {"width": 390, "height": 664}
SPECIMENS = Path(__file__).parents[1] / "daily" / "specimens"

FOLLOW_LINK = """(address) => new Promise((resolve) => {
    const stage = document.querySelector("main");
    new MutationObserver(() => resolve()).observe(stage, { childList: true });
    location.href = address;
})"""
USE_CATALOGUE = """async () => {
    const { useCatalogue } = await import("./source/shared/messages.js");
    const { assets } = document.head.dataset;
    useCatalogue((await import(`./${assets}/catalogue.js`)).default);
}"""

expect.set_options(timeout=20_000)


def missing(what):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"these tests need {what}")


def run_node(*arguments, given=None):
    """What a script prints as JSON, with `given` as JSON on its standard input."""
    if not shutil.which("node"):
        missing("Node")
    command = ["node", *arguments]
    ran = subprocess.run(command, input=json.dumps(given), capture_output=True, encoding="utf-8")
    assert not ran.stderr, ran.stderr
    return json.loads(ran.stdout)


def centre(element):
    area = element.bounding_box()
    return {"x": area["x"] + area["width"] / 2, "y": area["y"] + area["height"] / 2}


@dataclass(frozen=True)
class Site:
    address: str
    day: date  # what the player's calendar says, unless a test says otherwise


class Player:
    def __init__(self, browser, site, *, touch=False, now=None, zone=ZONE, script="", **options):
        self.site, self.touch, self.faults = site, touch, []
        size = PHONE if touch else {"width": 1000, "height": 700}
        # A service worker would fetch the whole site for each test, and hide requests from it.
        options = {
            "viewport": size,
            "reduced_motion": "reduce",
            "service_workers": "block",
        } | options
        self.context = browser.new_context(
            has_touch=touch, is_mobile=touch, timezone_id=zone, **options
        )
        self.context.set_default_timeout(20_000)
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("request", self._note_request)
        self.context.add_init_script(script)
        now = now or datetime.combine(site.day, time(8))
        self.context.clock.install(time=now if now.tzinfo else now.replace(tzinfo=ZoneInfo(zone)))
        self.requests = []
        self.page = self.context.new_page()

    def _note_request(self, request):
        if request.url.startswith("blob:"):  # made by the page, in memory
            return
        self.requests.append(request.url)
        if not request.url.startswith(self.site.address):
            self.faults.append(f"requested {request.url}")

    def go(self, address):
        """Open a whole address, or one relative to the site."""
        address = address if "://" in address else self.site.address + address
        if address == self.page.url:
            return self.reload()
        if "#" in address and address.partition("#")[0] == self.page.url.partition("#")[0]:
            self.page.evaluate(FOLLOW_LINK, address)
        else:
            self.page.goto(address)
        self.page.locator("h1").wait_for()
        return self

    def reload(self):
        self.page.reload()
        self.page.locator("h1").wait_for()
        return self

    def document(self, game, day=None):
        address = f"{self.site.address}days/{day or self.site.day}-{game}.json"
        return self.page.request.get(address).json()

    def with_sources(self):
        """Let a test's script import the unbundled modules, and the catalogue, from ./source/."""
        self.context.route(
            "**/source/**",
            lambda route: route.fulfill(path=ASSETS / route.request.url.partition("/source/")[2]),
        )
        self.page.evaluate(USE_CATALOGUE)
        return self

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def press(self, label):
        if self.touch:
            self.context.clock.fast_forward(600)  # or it could be half of a double tap
            self.button(label).tap()
        else:
            self.button(label).press("Enter")

    def follow(self, link):
        """Follow a link, or the one with this label, to another page of the site."""
        if isinstance(link, str):
            link = self.page.get_by_role("link", name=re.compile(link.replace(":", " ?:")))
        return self.go(link.evaluate("link => link.href"))

    def stop_time(self):
        """However slow the machine, what follows happens at once."""
        self.context.clock.pause_at(self.page.evaluate("Date.now() / 1000 + 60"))

    def hit(self, element, times=1):
        """Click or tap where the element is now, whatever comes to be there."""
        point = centre(element)
        for _ in range(times):
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(**point)

    def tab_to(self, label):
        """Reach a button with nothing but the Tab key."""
        for _ in range(60):
            if self.button(label).evaluate("button => button === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {label}")

    def sees(self, text):
        expect(self.page.locator("main")).to_contain_text(text)

    def does_not_see(self, text):
        expect(self.page.locator("main")).not_to_contain_text(text)

    def is_clear_of(self, cover):
        """Whether no part of the game lies under this element."""
        over = cover.bounding_box()
        parts = [part.bounding_box() for part in self.page.locator(".game > :visible").all()]
        return all(
            part["y"] >= over["y"] + over["height"] or over["y"] >= part["y"] + part["height"]
            for part in parts
        )

    def is_told(self, text):
        expect(self.page.locator("main").get_by_role("status")).to_contain_text(text)

    def shared_text(self, label="Share"):
        self.press(label)
        self.sees("Copied your result" if label == "Share" else "Copied the challenge")
        return self.page.evaluate("navigator.clipboard.readText()")

    def comparison(self):
        """Who won a challenge, and the rows of the two results."""
        table = self.page.get_by_role("table")
        verdict = table.locator("caption").inner_text()
        return verdict, [row.split("\t") for row in table.get_by_role("row").all_inner_texts()[1:]]

    def figures(self, title):
        """Played, solved, streak and longest streak."""
        self.go("#stats")
        card = self.page.get_by_role("region", name=title, exact=True)
        numbers = card.get_by_role("definition")
        return [int(text) for text in numbers.all_inner_texts()]

    def take_hint(self):
        """A box's hint takes a moment, and is dropped if the player moves on meanwhile."""
        self.press("Hint")
        expect(self.page.locator(".hint, .hints")).not_to_be_empty()

    def give_up(self, headline="Not this time"):
        self.press("Give up")
        self.press("Show the answer")
        self.sees(headline)

    # The forms

    def write(self, label, text):
        self.page.get_by_label(label, exact=True).first.fill(text)

    def load(self, name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.page.locator("[type=file]").set_input_files(file)

    def downloaded(self, label):
        with self.page.expect_download() as download:
            self.button(label).first.click()
        return download.value.path().read_bytes()

    @property
    def link(self):
        """The one that the Make page offers, once it is on show."""
        field = self.page.get_by_label("Link", exact=True)
        expect(field).to_be_visible()
        return field.input_value()

    # The box

    @property
    def word(self):
        return self.page.get_by_label("Your word", exact=True)

    @property
    def chain(self):
        return self.page.get_by_label("Your words").get_by_role("listitem")

    def spot(self, letter):
        return self.page.get_by_role("button", name=re.compile(f"^{letter}, side", re.IGNORECASE))

    def spell(self, letters):
        if not self.touch:
            self.page.keyboard.type(letters)
        for letter in letters if self.touch else ():
            self.spot(letter).tap()

    def drag(self, *spots):
        """A straight line with the mouse from each spot to the next."""
        first, *others = map(centre, spots)
        self.page.mouse.move(**first)
        self.page.mouse.down()
        for point in others:
            self.page.mouse.move(**point, steps=8)
        self.page.mouse.up()

    def has_spelt(self, word):
        expect(self.word).to_have_value(re.compile(f"^{word}$", re.IGNORECASE))

    def play(self, *words):
        for word in words:
            before = self.chain.count()
            self.spell(word[1:] if before else word)
            self.press("Enter") if self.touch else self.page.keyboard.press("Enter")
            expect(self.chain).to_have_count(before + 1)

    # The square

    def learn(self):
        self.press("Play")
        expect(self.page.get_by_role("dialog")).to_have_count(0)
        return self

    def select(self, *clues):
        for clue in clues:
            tile = self.button(capitals(clue))
            tile.tap() if self.touch else tile.press("Space")

    def guess(self, *clues):
        self.press("Deselect")
        self.select(*clues)
        self.press("Submit") if self.touch else self.page.keyboard.press("Enter")

    @property
    def asking(self):
        """The fields for hidden words that are still to be named."""
        return self.page.get_by_label("The hidden word of")

    def name(self, word):
        self.asking.last.fill(word)
        self.page.keyboard.press("Enter")  # a right word has taken its field away by now

    def groups(self, day=None):
        return [group["clues"] for group in self.document("square", day)["groups"]]
