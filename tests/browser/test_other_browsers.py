"""One game of each kind and a shared link, in Firefox and in WebKit, with real clicks and keys."""

from datetime import date

import pytest
from browser import drivers
from browser.playing import Site
from browser.puzzles import BOX, GROUPS, publish_fixed

from letterloom import box, daily

ENTER = "\ue007"

# Waits for an element that has some text, and gives its centre and some of its style.
FIND = """const [selector, text, done] = arguments;
const look = () => {
    const found = [...document.querySelectorAll(selector)].find(
        (element) => element.textContent.includes(text) && element.offsetWidth,
    );
    if (!found || document.getAnimations().length) return setTimeout(look, 20);
    found.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = found.getBoundingClientRect();
    const { textDecorationStyle: underline } = getComputedStyle(found);
    done({ x: Math.round(x + width / 2), y: Math.round(y + height / 2), underline });
};
look();"""


class Window:
    def __init__(self, send):
        self.send = send

    def open(self, address):
        self.send("Navigate", {"url": address})

    def find(self, selector, text=""):
        return self.send("ExecuteAsyncScript", {"script": FIND, "args": [selector, text]})

    def click(self, label):
        self.drag(self.find("button", label))

    def drag(self, *points):
        first, *others = ({"type": "pointerMove", "x": at["x"], "y": at["y"]} for at in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", [first, down, *others, up])

    def type(self, keys):
        self._act("key", [{"type": t, "value": key} for key in keys for t in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        self.send(
            "PerformActions", {"actions": [{"type": device, "id": device, "actions": actions}]}
        )


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("profile")) as send:
        yield Window(send)


@pytest.fixture(scope="module")
def site(host):
    """These browsers keep the real time, so the games are from the archive."""
    root, address = host
    day = date(2024, 1, 1)
    publish_fixed(root / "past", day, 1)
    return Site(f"{address}past/", day)


def test_the_box(window, site):
    window.open(f"{site.address}#box/{site.day}")
    assert window.find("button", "Hint")["underline"] == "dotted"
    window.drag(*(window.find(".spot", letter) for letter in "KILOMETER"))
    window.click("Hint")
    window.find(".hint", "It can be done in 2 words.")
    window.type(ENTER)
    window.find(".spot[aria-label*='last letter']", "R")
    window.type(f"hubarb{ENTER}")
    assert window.find(".ending", "Solved in 2 words, 15 letters, with 1 hint.")


def test_the_square(window, site):
    window.open(f"{site.address}#square/{site.day}")
    window.find("dialog", "come from CART")
    window.type(ENTER)
    for clues in GROUPS:
        for clue in map(str.upper, clues):
            window.click(clue)
        window.find(".tile[aria-pressed=true]", clue)
        window.type(ENTER)
    assert window.find(".ending", "Flawless")


def test_a_shared_link_with_the_full_list(window, site):
    puzzle = box.Puzzle(box=BOX.box, solution=BOX.solution, title="For Zoë")
    window.open(daily.share_link(puzzle, site=site.address))
    window.find("h1", "For Zoë")
    window.type(f"milk{ENTER}")
    window.find(".chain", "MILK")
    window.type(f"ilometer{ENTER}hubarb{ENTER}")
    assert window.find(".ending", "Solved in 3 words")
