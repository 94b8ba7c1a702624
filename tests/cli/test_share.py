import json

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
    assert "give --site" in result.err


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
    ],
)
def test_bad_input(cli, line, stdin, message):
    result = cli(line, stdin)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
