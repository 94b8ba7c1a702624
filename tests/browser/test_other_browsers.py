"""Games, practice, making and links, in Firefox and in WebKit, with real clicks and keys."""

from datetime import date

import pytest
from browser import drivers
from browser.playing import Site
from browser.puzzles import BOX, GROUPS, SQUARE, THREE_WORDS, publish_fixed
from browser.test_embed import LISTEN, lines
from browser.test_practice import DEALT, FIVE_KINDS

from letterloom import box, daily, square

ENTER = "\ue007"

# Waits for an element that has some text, and gives its centre and some of its style.
FIND = """const [selector, text, whole, done] = arguments;
const look = () => {
    const found = [...document.querySelectorAll(selector)].find(
        ({ textContent: own, offsetWidth }) =>
            (whole ? own === text : own.includes(text)) && offsetWidth,
    );
    if (!found || document.getAnimations().length) return setTimeout(look, 20);
    found.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = found.getBoundingClientRect();
    const { textDecorationStyle: underline } = getComputedStyle(found);
    done({ x: Math.round(x + width / 2), y: Math.round(y + height / 2), underline });
};
look();"""

STORED = """async () => {
    await navigator.serviceWorker.ready;
    while (!navigator.serviceWorker.controller) await new Promise((next) => setTimeout(next, 20));
}"""
CATCH_COPIES = """() => void Object.defineProperty(navigator, "clipboard", {
    value: { writeText: async (text) => (window.copied = text) },
})"""


class Window:
    def __init__(self, send):
        self.send = send

    def open(self, address):
        self.send("Navigate", {"url": address})

    def find(self, selector, text="", *, whole=False):
        return self.send("ExecuteAsyncScript", {"script": FIND, "args": [selector, text, whole]})

    def run(self, function):
        script = f"Promise.resolve(({function})()).then(arguments[0])"
        return self.send("ExecuteAsyncScript", {"script": script, "args": []})

    def wait_until(self, expression):
        script = f"""const done = arguments[0];
            const look = () => ({expression}) ? done({expression}) : setTimeout(look, 20);
            look();"""
        return self.send("ExecuteAsyncScript", {"script": script, "args": []})

    def click(self, label, selector="button"):
        self.drag(self.find(selector, label))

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
    publish_fixed(root / "past", day, 2)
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


def test_an_embedded_box(window, site, fickle_host, tmp_path):
    body = f"<script>{LISTEN}</script>{lines(site, '#box/2024-01-02')}"
    (tmp_path / "index.html").write_text(f"<!doctype html>{body}", encoding="utf-8")
    window.open(f"http://127.0.0.1:{fickle_host.server_port}/")
    frame = "document.querySelector('#puzzle').shadowRoot.querySelector('iframe')"
    window.wait_until(f"{frame}?.offsetHeight > 400")
    window.drag({"x": window.find("body")["x"], "y": 90})
    window.type(f"kilometer{ENTER}hubarb{ENTER}")
    assert window.wait_until("window.solved[0]")[1]["score"] == 2


def test_a_shared_link_with_the_full_list(window, site):
    puzzle = box.Puzzle(box=BOX.box, solution=THREE_WORDS, title="For Zoë")
    window.open(daily.share_link(puzzle, site=site.address))
    window.find("h1", "For Zoë")
    window.type(f"milk{ENTER}")
    window.find(".chain", "MILK")
    window.type(f"ilometer{ENTER}hubarb{ENTER}")
    assert window.find(".ending", "Solved in 3 words")


def test_a_single_page_plays_from_disk(window, tmp_path):
    """Its security policy allows it no request, so it is as if the network were off."""
    (path := tmp_path / "set.html").write_text(daily.puzzle_page([BOX, SQUARE]), encoding="utf-8")
    window.open(path.as_uri())
    window.find(".box-game")
    window.type(f"milk{ENTER}")
    window.find(".chain", "MILK")
    window.click("Hint")
    window.find(".hint", "It can be done in 2 more words.")
    window.type(f"ilometer{ENTER}hubarb{ENTER}")
    window.click("Next puzzle")
    win(window, SQUARE.to_dict())
    assert window.find(".ending", "Solved")


def win(window, file):
    if solution := file.get("solution"):
        for place, word in enumerate(solution):
            window.type(word[bool(place) :] + ENTER)
            window.find(".chain", word.upper())
        return
    window.find("dialog", "rule")
    window.type(ENTER)
    for group in file["groups"]:
        for clue in group["clues"]:
            window.drag(window.find(".tile", clue.upper(), whole=True))
        window.find(".tile[aria-pressed=true]", clue.upper(), whole=True)
        window.click("Submit")


def test_a_box_and_a_square_are_made_and_shared_in_a_small_window_as_the_host_goes_down(
    window, fickle_host, tmp_path
):
    publish_fixed(tmp_path / "games", date(2024, 1, 1), 1)
    window.send("SetWindowRect", {"width": 390, "height": 800})
    address = f"http://127.0.0.1:{fickle_host.server_port}/games/"

    def shared(tab, word):
        window.open(address)
        window.click("Make", "nav a")
        window.click(tab, ".tabs a")
        window.find(".tabs [aria-current]", tab)
        window.click("", "textarea")
        window.type(word)
        if tab == "Square":
            window.click("Make a square")
        window.find("[aria-busy=false]", word.upper())
        window.run(CATCH_COPIES)
        window.click("Share the link")
        window.find(".copied", "Copied")
        return window.run("() => window.copied")

    assert "maria" in daily.read_link(shared("Box", "Maria")).solution
    window.run(STORED)
    fickle_host.is_up = False
    window.run("() => sessionStorage.clear()")
    window.open(link := shared("Box", "Zoltan"))
    window.find(".box-game")
    win(window, daily.read_link(link).to_dict())
    assert window.find(".ending", "Solved")
    assert square.check(daily.read_link(shared("Square", "cake"))).fair


def test_practice_and_a_challenge_in_a_small_window_as_the_host_goes_down(
    window, fickle_host, tmp_path
):
    publish_fixed(tmp_path / "games", date(2024, 1, 1), 1)
    window.send("SetWindowRect", {"width": 390, "height": 800})
    window.open(address := f"http://127.0.0.1:{fickle_host.server_port}/games/")
    window.click("Practise with a new puzzle", "a")
    for played, (game, *options) in enumerate(FIVE_KINDS):
        if played == 1:
            window.run(STORED)
            fickle_host.is_up = False
            window.open(address)
            window.click("Practise with a new puzzle", "a")
        for option in options:
            window.click(option, f"[aria-label='{game}'] label")
        window.click(game, ".menu a")
        window.find(".heading", "Practice")
        win(window, window.run(DEALT))
        window.find(".ending", "Solved")
        if not played:
            first = window.run(DEALT)
            window.run(CATCH_COPIES)
            window.click("Challenge")
            window.find(".ending", "Copied")
            link = window.run("() => window.copied").split()[-1]
        window.click("Choose another kind", "a")
    window.run("() => localStorage.clear()")
    window.open(link)
    window.find("dialog", "A friend solved this in 2 words")
    window.click("Play", "dialog button")
    win(window, first)
    assert window.find(".side-by-side", "It is a draw.")
