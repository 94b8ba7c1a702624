"""Reviews, and NYT's puzzles one a line."""

import json
from dataclasses import replace

import pytest

from letterloom import box
from letterloom.words import WordList

WORDS = ["KILOMETER", "RUB", "BAH", "RHUBARB"]
SIDES = ["AIE", "RTK", "MUL", "BOH"]
DAYS = [
    {"printDate": "2024-01-01", "sides": SIDES, "ourSolution": WORDS[:3], "dictionary": WORDS},
    {"printDate": "2024-01-02", "sides": ["TQL", "WRN", "HIE", "FMU"]},
]


@pytest.fixture(autouse=True)
def archive(tmp_path):
    (tmp_path / "all.jsonl").write_text("".join(f"{json.dumps(day)}\n" for day in DAYS))


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("hint all.jsonl --date 2024-01-01", 0, "in 2 words"),
        ("hint --puzzle all.jsonl --date 2024-01-01 --official", 0, "in 3 words"),
        ("hint all.jsonl --date 2024-01-02 --official", 2, "no official answer"),
        ("hint all.jsonl --date 2024-01-03", 2, "no puzzle dated 2024-01-03"),
        ("hint all.jsonl", 2, "--date"),
        ("review all.jsonl --date 2024-01-01 kilometer rub bah", 0, "RHUBARB would have"),
        ("review AIE-RTK-MUL-BOH meat", 1, "same side"),
        ("rate AIE-RTK-MUL-BOH --batch all.jsonl", 2, "leave out the other box"),
    ],
)
def test_status_and_words(cli, line, status, said):
    ran = cli(f"box {line}")
    assert ran.status == status
    assert said in ran.out + ran.err


def test_a_game_in_the_terminal_ends_with_its_review(cli):
    ran = cli("box play all.jsonl --date 2024-01-01", stdin="kilometer\nrub\nbah\n")
    assert "RHUBARB would have solved it in 2 words" in ran.out


def test_a_batch_is_rated_line_by_line(cli):
    ran = cli("box rate --batch - --json", stdin=f"{json.dumps(DAYS[1])}\nABC\n")
    rated, refused = map(json.loads, ran.out.splitlines())
    rating = box.rate("TQL-WRN-HIE-FMU").to_dict()
    assert rated == {"board": "TQL-WRN-HIE-FMU", "title": "2024-01-02", **rating}
    assert (ran.status, list(refused)) == (2, ["board", "error"])


def test_a_long_link_comes_with_a_warning(cli):
    short = box.Puzzle.from_dict(DAYS[0])
    short.save("short.json")
    replace(short, dictionary=(*short.dictionary, *WordList.builtin().of_length(4))).save(
        "long.json"
    )
    assert "chat apps" in cli("share long.json").err
    assert "chat apps" not in cli("share short.json").err
