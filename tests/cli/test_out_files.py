"""No command destroys a file that its user needs."""

import os
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from reference.square_samples import PERFECT

from letterloom import box, daily, square

SURVEY = "survey boxes --sample 5 --workers 1"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    daily.publish(folder / "site", start=date(2099, 1, 5), days=1)
    box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH")).save(folder / "m.json")
    for name in ("book.json", "b-2.json"):
        square.save([square.Puzzle(PERFECT)] * 2, folder / name)
    for name in ("my.txt", "my.csv"):
        (folder / name).write_text("\n".join(PERFECT.hidden + PERFECT.clues))
    for name in ("notes.json", "n-2.json"):
        (folder / name).write_text('{"mine": 1}')
    return folder


@pytest.fixture(autouse=True)
def copies(cli, files):
    shutil.copytree(files, ".", dirs_exist_ok=True)
    os.link("my.txt", "linked.txt")


@pytest.mark.parametrize(
    ("line", "victim", "cause"),
    [
        ("square generate --words my.txt --out my.txt", "my.txt", "also read"),
        ("square generate --words my.txt --out ./site/../my.txt", "my.txt", "also read"),
        ("square generate --words my.txt --out linked.txt", "linked.txt", "also read"),
        ("square export book.json --number 2 --out book.json", "book.json", "also read"),
        ("square export 'bo*.json' --out book.json", "book.json", "also read"),
        ("square export b-2.json --format connections --out b.json", "b-2.json", "also read"),
        ("box draw m.json --out m.json", "m.json", "also read"),
        ("share m.json --out m.json", "m.json", "also read"),
        ("share m.json --out book.json", "book.json", "something else"),
        ("proof site --out site/index.html", "site/index.html", "site's own"),
        ("share m.json --out site/notices.txt", "site/notices.txt", "site's own"),
        ("box generate -o site/days/2099-01-05-box.json", "site/days/2099-01-05-box.json", "own"),
        ("box generate --out site.private/settings.json", "site.private/settings.json", "own"),
        ("box generate --out notes.json", "notes.json", "something else"),
        ("box generate --count 2 --out n.json", "n-2.json", "something else"),
        ("square export book.json --out notes.json", "notes.json", "something else"),
        (f"{SURVEY} --words my.csv --out my.csv", "my.csv", "also read"),
        (f"{SURVEY} --out m.json", "m.json", "something else"),
        (f"{SURVEY} --checkpoint new.json --out new.json", "m.json", "also read"),
    ],
)
def test_a_file_that_is_needed_is_not_written_over(cli, line, victim, cause):
    before = Path(victim).read_bytes()
    refused = cli(line)
    assert (refused.status, cause in refused.err) == (2, True)
    assert Path(victim).read_bytes() == before


def test_nor_is_the_file_on_standard_input():
    before = Path("m.json").read_bytes()
    with open("m.json") as source:
        command = [sys.executable, "-m", "letterloom", "box", "draw", "-", "--out", "m.json"]
        assert subprocess.run(command, stdin=source, capture_output=True).returncode == 2
    assert Path("m.json").read_bytes() == before


@pytest.mark.parametrize(
    "line",
    [
        "box generate --out m.json --out m.svg --title m.svg",
        "square export book.json --format connections --out c.json",
        "square export book.json --out new.json --out new.csv",
        "share m.json --out link.txt",
        "share m.json --json --out links.json",
        "proof site --days 1 --out proof.html",
        f"{SURVEY} --out census.json",
    ],
)
def test_a_command_can_be_run_twice(cli, line):
    assert [cli(line).status for _ in range(2)] == [0, 0]
