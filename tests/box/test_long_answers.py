"""Long lists are written without an object for each solution, and long counts report."""

import random

import pytest

from letterloom import box
from letterloom.box._formats.lines import line_of, solution_lines
from letterloom.box._kernel.search import Strategy
from letterloom.box._solving import position
from letterloom.words import WordList

ALPHABET = "ABCDEF-GHIJKL-MNOPQRS-TUVWXYZ"


@pytest.mark.parametrize("as_json", [False, True])
@pytest.mark.parametrize("board", ["ab-cd-ef", "αβ-γδ-εσ", "ab-ca-de"])
def test_lines_are_the_solutions(monkeypatch, as_json, board):
    small_pages = Strategy(
        tiers=[(0, 5, 0)], effort_per_move=12, short_word_steps=3, page=7, runner_up_effort=0
    )
    monkeypatch.setattr(position, "STRATEGY", small_pages)
    rng, board = random.Random(3), box.Box.parse(board, repeats=True)
    draws = ("".join(rng.choices(board.letters, k=rng.randint(3, 5))) for _ in range(120))
    words = WordList.from_words({word: rng.choice([10, 50]) for word in draws})
    first, second = next(box.solutions(board, 2, words=words)).words
    choices = [{}, {"played": [first]}, {"include": [second]}, {"played": [first, second]}]
    seen = 0
    for given in ({"words": words} | choice for choice in choices):
        for length, redundant, limit in [(2, False, None), (3, True, None), (3, False, 10)]:
            listed = list(box.solutions(board, length, redundant=redundant, **given))[:limit]
            options = {"as_json": as_json, "redundant": redundant, "limit": limit}
            lines = solution_lines(board, length, **given, **options)
            assert "".join(lines) == "".join(line_of(one, as_json) for one in listed)
            seen += len(listed)
    assert seen > 100


@pytest.mark.parametrize(
    ("board", "length"), [("RLS-QNT-AIO-UBE", 4), (box.Box.parse("AES-ERT-ILN", repeats=True), 4)]
)
def test_a_count_reports_progress(board, length):
    reports = []
    count = box.count(board, length, max_level=50, progress=lambda *both: reports.append(both))
    assert count == box.count(board, length, max_level=50)
    assert len(reports) > 1 and reports == sorted(reports)
    assert all(0 < done <= total for done, total in reports)


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ("--length 5 --time-limit 0", "time ran out; raise --time-limit, lower --length or lower"),
        ("--length 6 --memory-limit 16", "memory ran out; raise --memory-limit"),
    ],
)
def test_a_partial_count_gives_advice_that_fits(cli, options, advice):
    result = cli(f"box count {ALPHABET} {options}")
    assert (result.status, result.out) == (3, "")
    assert advice in result.err and "repeats" not in result.err
