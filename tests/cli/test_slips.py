"""The likely slips on a command line are each told their cause."""

import json

import pytest

from letterloom import box, daily, square

BOARD = "AIE-RTK-MUL-BOH"
BOX = box.Puzzle(box=box.Box.parse(BOARD), solution=("kilometer", "rhubarb"))


@pytest.fixture(scope="module")
def squares():
    return [next(square.generate(seed=seed)) for seed in (1, 2)]


@pytest.fixture(autouse=True)
def files(tmp_path, squares):
    for name, puzzle in zip(("a", "b", "box", "box2"), (*squares, BOX, BOX), strict=True):
        puzzle.save(tmp_path / f"{name}.json")
    (tmp_path / "link.txt").write_text(daily.share_link(squares[0]))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("square check a.json b.json", "'b.json' is a file's name, and this command takes one"),
        ("square export a.json out.pdf", "use --out out.pdf (to write it)"),
        ("square export a.jsn b.json", "cannot read a.jsn"),
        ("square export box.json", "box.json holds a box, not a square"),
        ("square export link.txt", "link.txt is a share link"),
        ("square solve https://example.org/#play/1/eNp", "that is a share link"),
        ("box solve https://example.org/#play/1/eNp", "that is a share link"),
        ("box solve link.txt", "link.txt is a share link"),
        ("box solve a.json", "a.json holds a square, not a box"),
        ("box solve box.json box2.json", "'box.json' is a file's name, and this command takes one"),
        ("box solve today", "add --today"),
        ("box solve 2024-03-22", "use --date 2024-03-22"),
        (f"box solve {BOARD} kilometer", "'kilometer' follows the box"),
        (f"box solve {BOARD} --today", f"'{BOARD}' and --today each name a box"),
        (f"box solve {BOARD} --play milk", "no option '--play'; use --played"),
        (f"box solve {BOARD} -top 2", "no option '-top'; use --top"),
        (f"box solve {BOARD} —top 2", "begins with a long dash; type --top"),
        (f"box solve {BOARD} --words milk", "there is no file milk"),
        (f"box solve {BOARD} --words box.json", "box.json holds a box, not a list of words"),
        (f"box solve {BOARD} --words a.json", "a.json holds a square, not a list of words"),
        (f"box check kilometer {BOARD}", "give the box before the words"),
        (f"box draw {BOARD} box.png", "use --out box.png (to write it)"),
        ("box generate 5", "has no use for '5'; put its option before it"),
        ("share box.json --out box.pdf", "share writes text, and box.pdf names a picture"),
        ("publish site --color red", "use --colour"),
        ("solve", "use 'letterloom box solve' or 'letterloom square solve'"),
        ("square solv", "no command 'solv'; use solve\n"),
        ("help", "use --help"),
        ("survey boxes", "no boxes were chosen"),
        ("survey boxes --exact --sample 5", "--exact and --sample each choose the boxes"),
        ("survey boxes --sample 1,000", "'1,000' is not a whole number in digits alone"),
        ("survey boxes --sample 5 --checkpoint no/c.json", "there is no folder no"),
        ("survey boxes --sample 5 --checkpoint a.json", "a square, not a survey's checkpoint"),
    ],
)
def test_a_slip_is_named(cli, line, message):
    result = cli(line)
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert message in result.err


@pytest.mark.parametrize("last", ["PNG", "svg", "PDF", "csv"])
def test_a_last_side_is_not_taken_for_a_files_ending(cli, last):
    dotted, dashed = (cli(f"box solve AIE{gap}RTK{gap}MUL{gap}{last}") for gap in ".-")
    assert (dotted.status, dotted.out) == (0, dashed.out)


@pytest.mark.parametrize("sources", ["a.json b.json", "?.json"])
def test_several_files_are_exported_together(cli, squares, sources):
    exported = json.loads(cli(f"square export {sources} --format json").out)
    assert exported["puzzles"] == [puzzle.to_dict() for puzzle in squares]


def test_a_booklet_fills_in_wildcards_itself(cli):
    assert "with 2 puzzles" in cli("booklet box*.json --out book.pdf").err
