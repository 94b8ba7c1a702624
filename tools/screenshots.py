"""Photograph every page, at phone and desktop size and in both themes, to look them over.

    python tools/screenshots.py FOLDER     one sheet for each size and theme, and each page alone
    python tools/screenshots.py --docs     the pictures in docs/images, but for shapes.svg

It needs Chromium, on PATH, named by LETTERLOOM_CHROMIUM, or fetched by `make chromium`.
"""

import argparse
import io
import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, time, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from letterloom import box, daily, square
from letterloom._base import wall_clock
from letterloom._base.picture import Picture
from letterloom.box._model.drawing import WIDTH, box_marks

SIZES = {"phone": (390, 664), "desktop": (1200, 760), "narrow": (320, 568)}
SHAPES = ["5x3", "6x3", "cube-edges", "cube-faces:2", "cube-faces:3", "tesseract-squares"]
FOUR = (
    "bale: pale bile base ball\nfeel: reel fuel fell fees\n"
    "pins: fins pans pies pint\nrust: bust rest runt ruse"
)
SIX = [
    "batter matter better banter batted batler baster",
    "mowers towers movers mowing mowems mewers moters",
    "hammer hummer hamper yammer hammed harmer hawmer",
    "slings stings flings slinks slangs slingy slimgs",
    "wonder ponder wander wonker wonded worder wondar",
    "crates grates cranes crater crazes coates crites",
]  # to try the layout with, so not all are words
WEDNESDAY = wall_clock.today() + timedelta(2 - wall_clock.today().weekday())
ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs" / "images"


def tour_box(page, site):
    puzzle = page.request.get(f"{site}days/{WEDNESDAY}-box.json").json()
    first, *others = puzzle["solution"]
    page.goto(f"{site}#box")
    page.get_by_label("Your word", exact=True).wait_for()
    yield "box-new"
    page.keyboard.type(f"{first}\n{others[0][1:4]}")
    yield "box"
    for _ in range(3):
        press(page, "Hint")
        page.get_by_text("Thinking…").wait_for(state="hidden")
    yield "box-hint"
    page.keyboard.type(others[0][3] * 2)
    yield "box-fault"
    for _ in range(2):
        press(page, "Delete")
    press(page, "Yesterday")
    page.get_by_role("dialog").wait_for()
    yield "box-spoiler"
    press(page, "Show the answer")
    yield "box-yesterday"
    press(page, "Close")
    page.keyboard.type(others[0][4:] + "".join(f"\n{word[1:]}" for word in others[1:]) + "\n")
    yield "box-won"
    press(page, "Play again")
    page.keyboard.type(f"{first}\n")
    page.clock.set_fixed_time(datetime.combine(WEDNESDAY + timedelta(1), time(0)))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    yield "box-replay"
    page.clock.set_fixed_time(datetime.combine(WEDNESDAY, time(8)))
    for label in ("Dismiss", "Give up", "Show the answer"):
        press(page, label)
    yield "box-replay-over"


def tour_square(page, site):
    groups = page.request.get(f"{site}days/{WEDNESDAY}-square.json").json()["groups"]
    page.goto(f"{site}#square")
    page.get_by_role("dialog").wait_for()
    yield "square-lesson"
    press(page, "Play")
    for number, group in enumerate(groups):
        for place, clue in enumerate(group["clues"]):
            press(page, clue.upper())
            if (number, place) == (2, 1):
                yield "square"
                press(page, "Hint")
                yield "square-hint"
        press(page, "Submit")
    yield "square-won"


def tour_site(page, site):
    for name in ("today", "archive", "stats", "box/2099-01-01", "play/1/cut"):
        page.goto(f"{site}#{name}")
        yield name.partition("/")[0].replace("box", "ended").replace("play", "bad-link")


def tour_shapes(page, site):
    for shape in SHAPES:
        puzzle = next(box.generate(shape=shape, seed=shape))
        page.goto(daily.share_link(replace(puzzle, title=shape), site=site))
        page.get_by_role("heading", name=shape).wait_for()
        page.keyboard.type(f"{puzzle.solution[0]}\n{puzzle.solution[1][1]}")
        yield shape.replace(":", "-")


def tour_big_square(page, site):
    board = square.Board(square.Group(hidden, clues) for hidden, *clues in map(str.split, SIX))
    rules = square.Rules(size=6, two_changes=True, transpose=True, unbalanced=2)
    page.goto(daily.share_link(square.Puzzle(board, rules), site=site))
    page.get_by_role("dialog").wait_for()
    yield "six-lesson"
    for label in ("Play", *map(str.upper, board.groups[0].clues), "Submit"):
        press(page, label)
    yield "six"


def tour_make(page, site):
    def make(label, text):
        page.get_by_label(label).fill(text)
        page.get_by_role("link", name=re.compile("Try it|Edit")).first.wait_for()
        page.locator(".results").evaluate("results => results.scrollIntoView()")

    page.goto(f"{site}#make")
    make("A name, or a few words", "Maria")
    page.evaluate("scrollTo(0, 0)")
    yield "make-box"
    page.get_by_text("Shape and options").click()
    page.get_by_label("For children").check()
    page.get_by_label("A box for each word").check()
    make("A name, or a few words", "island knight because balloon rhythm")
    yield "make-set"
    page.get_by_role("link", name="Own groups").click()
    make("groups", FOUR)
    yield "make-square"


def press(page, label):
    page.get_by_role("button", name=label, exact=True).press("Enter")
    page.evaluate("document.activeElement.matches('button') && document.activeElement.blur()")


def photograph(browser, site, size, theme, tours, *, scale=1, whole=True):
    """The pictures of some tours, by name."""
    context = browser.new_context(
        viewport=dict(zip(("width", "height"), SIZES[size], strict=True)),
        device_scale_factor=scale,
        color_scheme=theme,
        reduced_motion="reduce",
    )
    context.clock.set_fixed_time(datetime.combine(WEDNESDAY, time(8)))
    page, pictures = context.new_page(), {}
    page.on("pageerror", lambda error: print(error, file=sys.stderr))
    for tour in tours:
        for name in tour(page, site):
            page.wait_for_timeout(200)
            pictures[name] = Image.open(io.BytesIO(page.screenshot(full_page=whole)))
    context.close()
    return pictures


def sheet(pictures, columns, *, tallest=None, gap=16):
    width = max(picture.width for picture in pictures)
    height = tallest or max(picture.height for picture in pictures)
    rows = -(-len(pictures) // columns)
    size = (columns * (width + gap) + gap, rows * (height + gap) + gap)
    result = Image.new("RGB", size, "#d9ccb3")
    for place, picture in enumerate(pictures):
        row, column = divmod(place, columns)
        corner = (gap + column * (width + gap), gap + row * (height + gap))
        result.paste(picture.crop((0, 0, width, min(height, picture.height))), corner)
    return result


def review(browser, site, folder, looks):
    folder.mkdir(parents=True, exist_ok=True)
    tours = [tour_box, tour_square, tour_site, tour_shapes, tour_big_square, tour_make]
    for look in looks:
        size, theme = look.split("-")
        pictures = photograph(browser, site, size, theme, tours)
        for name, picture in pictures.items():
            picture.save(folder / f"{look}-{name}.png")
        columns = 4 if size == "desktop" else 7
        sheet(list(pictures.values()), columns, tallest=900).save(folder / f"{look}.png")


def illustrate(browser, site):
    def save(picture, name):
        picture.quantize(128, dither=Image.Dither.NONE).save(DOCS / name, optimize=True)

    tours = [tour_box, tour_square, tour_site, tour_make]
    light, dark = (
        photograph(browser, site, "phone", theme, tours, scale=1.5, whole=False)
        for theme in ("light", "dark")
    )
    save(sheet([light["box"], light["square"], dark["today"]], 3), "web-games.png")
    save(sheet([light[f"make-{name}"] for name in ("box", "square", "set")], 3), "web-make.png")


def draw_examples():
    box.draw("AIE-RTK-MUL-BOH", ["kilometer", "rhubarb"]).save(DOCS / "box.svg")
    cube = box.Box.parse("HOSW-LATE-DUPI", shape="cube-edges")
    box.draw(cube, ["delis", "southpaw"]).save(DOCS / "cube.svg")
    numbers = [str(spot + 1) for spot in range(cube.shape.spots)]
    marks, height = box_marks(cube.shape, numbers, "", is_small=True)
    Picture(WIDTH, height, marks, "The order of a cube's edges").save(DOCS / "cube-edges.svg")
    box.explain("OEY-DTL-FHP-WUC").draw().save(DOCS / "graph.svg")
    puzzle = square.Puzzle.parse(FOUR)
    square.draw(puzzle).save(DOCS / "square.svg")
    square.draw(puzzle, answers=True).save(DOCS / "square-answer.svg")


@contextmanager
def served():
    """A server with its own seed and data, so that no picture spoils this machine's games."""
    command = [sys.executable, "-m", "letterloom", "serve", "--port", "0", "--seed", "pictures"]
    with TemporaryDirectory() as data:
        variables = os.environ | {"LETTERLOOM_DATA": data}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=variables) as server:
            try:
                yield server.stdout.readline().split()[-1]
            finally:
                server.terminate()


def main():
    looks = [f"{size}-{theme}" for size in SIZES for theme in ("light", "dark")]
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    target = parser.add_mutually_exclusive_group(required=True)
    target.add_argument("folder", nargs="?", type=Path)
    target.add_argument("--docs", action="store_true")
    parser.add_argument("--only", nargs="+", choices=looks, default=looks)
    options = parser.parse_args()
    chromium = (
        os.environ.get("LETTERLOOM_CHROMIUM")
        or shutil.which("chromium-headless-shell")
        or shutil.which("chromium")
        or shutil.which(ROOT / "build" / "chromium" / "run")
    )
    with served() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        if options.docs:
            illustrate(browser, site)
            draw_examples()
        else:
            review(browser, site, options.folder, options.only)


if __name__ == "__main__":
    main()
