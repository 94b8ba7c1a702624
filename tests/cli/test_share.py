import base64
import gzip
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from letterloom import box, daily, square

PUZZLE = box.Puzzle(
    box=box.Box.parse("AIE-RTK-MUL-BOH"), solution=("kilometer", "rhubarb"), title="Für \x9bdich"
)
SQUARE = """bale: pale bile base ball
feel: reel fuel fell fees
pins: fins pans pies pint
rust: bust rest runt ruse"""


def test_a_box_goes_to_a_link_and_back(cli):
    PUZZLE.save("box.json")
    result = cli("share box.json --site https://example.org/games/")
    assert (result.status, result.err) == (0, "")
    assert result.out.startswith("https://example.org/games/#play/2/")
    assert cli(f"share '{result.out.strip()}' -o back.json").status == 0
    assert box.Puzzle.from_file("back.json") == PUZZLE
    printed = cli("share -", stdin=result.out).out
    assert printed.isascii()
    assert box.Puzzle.parse(printed) == PUZZLE


def test_each_square_of_a_file_gets_a_link(cli):
    puzzles = square.parse_puzzles(SQUARE) * 2
    square.save(puzzles, "squares.json")
    result = cli("share squares.json --json")
    assert [daily.read_link(link) for link in json.loads(result.out)["links"]] == puzzles
    assert "give --site" in result.err and "--out PAGE.html" in result.err


def puzzles_on(path):
    packed = re.search(r'data-file="puzzles.json.gz">"(.*?)"', Path(path).read_text("utf-8"))[1]
    return json.loads(gzip.decompress(base64.b64decode(packed)))["puzzles"]


@pytest.mark.parametrize(
    ("line", "count"),
    [
        ("share box.json", 1),
        (f"share '{daily.share_link(PUZZLE)}'", 1),
        ("box draw box.json", 1),
        ("box make maria birthday", 1),
        ("box generate --count 2 --seed 0", 2),
        ("square generate --count 2 --seed 0", 2),
        ("square export square.txt", 1),
    ],
    ids=lambda value: str(value)[:15],
)
def test_a_page_is_written_wherever_a_puzzle_file_is(cli, line, count):
    PUZZLE.save("box.json")
    Path("square.txt").write_text(SQUARE)
    assert cli(f"{line} --out page.HTML").status == 0
    assert len(puzzles_on("page.HTML")) == count
    assert [path.stat().st_size < 400_000 for path in Path().glob("page*")] == [True]


def test_a_box_in_another_language_is_not_given_english_words(cli):
    replace(PUZZLE, box=box.Box.parse(str(PUZZLE.box), language="es")).save("box.json")
    result = cli("share box.json --out page.html")
    assert (result.status, "--words" in result.err) == (2, True)


@pytest.mark.parametrize("format", ["text", "connections"])
@pytest.mark.parametrize("size", [4, 5])
def test_a_square_for_connections_has_its_rule_and_says_if_it_will_not_fit(cli, format, size):
    result = cli(f"square generate --size {size} --seed 1 --format {format}")
    assert "Each word is a hidden word with one letter changed" in result.out
    assert ["will not fit" in text for text in (result.out, result.err)] == [size != 4] * 2


def test_nyt_data_can_be_shared(cli):
    link = cli("share -", stdin='{"sides": ["AIE", "RTK", "MUL", "BOH"]}').out
    assert daily.read_link(link).box == PUZZLE.box


@pytest.mark.parametrize(
    ("line", "stdin", "message"),
    [
        ("share absent.json", "", "cannot read absent.json"),
        ("share -", "\n", "standard input is empty"),
        ("share -", "hello", "is not a box's puzzle file"),
        ("share https://example.org/", "", "is not a share link"),
        ("share 'https://example.org/#play/1/eNp'", "", "cut off or damaged"),
        ("share - --site example.org", SQUARE, "is not a site"),
        ("share - --site https://example.org/ --out page.html", SQUARE, "needs no site"),
        ("app", "", "add --out letterloom.html"),
    ],
)
def test_bad_input(cli, line, stdin, message):
    result = cli(line, stdin)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
