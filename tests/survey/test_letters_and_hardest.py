"""Surveys by letters and the search for the hardest box, beside the plain twin."""

import json
import random
import re
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest
from reference import box as twin

from letterloom import InputError, LimitError
from letterloom._base.random import Random
from letterloom.box import Box, Shape, solve
from letterloom.box._solving.batches import measure_all
from letterloom.survey import BoxSurvey, HardestSurvey, _hardest, run
from letterloom.words import WordList

ALPHABET, SHAPE = "abcdefg", Shape.parse("2x2")
_rng = random.Random(2)
WORDS = sorted({"".join(_rng.choices(ALPHABET, k=_rng.randint(3, 6))) for _ in range(200)})


def fewest(letters, best, shape=SHAPE):
    chain = twin.best(Box(letters="".join(letters), shape=shape), WORDS, best)
    return chain and (len(chain) if best == "words" else twin.letters(chain))


@pytest.fixture
def words(tmp_path):
    (tmp_path / "list.txt").write_text("\n".join(WORDS))
    return WordList.from_words(WORDS)


def test_shares_by_letters(cli, tmp_path, words):
    survey = BoxSurvey(sample=150, shape=SHAPE, best="letters", words=words)
    expected = Counter(fewest(letters, "letters") for letters in survey._boxes(0))
    line = "survey boxes --sample 150 --shape 2x2 --best letters --words list.txt"
    census = json.loads(cli(f"{line} --json --out r.csv --out r.svg").out)
    assert +Counter({one["letters"]: one["boxes"] for one in census["shares"]}) == expected
    assert len(expected) > 3 and census["shares"][0]["letters"] == SHAPE.spots
    assert census["most_letters"][0]["value"] == max(filter(None, expected))
    assert (tmp_path / "r.csv").read_text().startswith("letters,boxes,")
    assert "The fewest letters" in (tmp_path / "r.svg").read_text()
    assert "Most letters" in cli(line).out


def test_a_checkpoint_by_words_is_not_one_by_letters(tmp_path, words):
    given = {"sample": 5, "shape": SHAPE, "words": words}
    run(BoxSurvey(**given), checkpoint=tmp_path / "c.json")
    with pytest.raises(InputError, match="different measure"):
        run(BoxSurvey(**given, best="letters"), checkpoint=tmp_path / "c.json")


@pytest.mark.parametrize("best", ["words", "letters"])
def test_the_hardest_of_a_small_space_is_found(cli, tmp_path, words, best):
    most = max(fewest(letters, best) or 0 for letters in permutations(ALPHABET, SHAPE.spots))
    line = f"survey boxes --hardest --best {best} --shape 2x2 --words list.txt --searches 2"
    found = json.loads(cli(f"{line} --json --out r.csv --out r.svg").out)
    assert (found[best], found["proven"]) == (most, False)
    assert tuple(found["chain"]) == twin.best(Box.parse(found["board"]), WORDS, best)
    assert " ".join(found["chain"]) in (tmp_path / "r.csv").read_text()
    assert found["chain"][0].upper() in (tmp_path / "r.svg").read_text()
    assert found["board"] in cli(line).out


@pytest.mark.parametrize("shape", ["4x3", "cube-edges", "2+5+7"])
def test_a_search_climbs_and_its_seed_fixes_the_result(monkeypatch, shape):
    monkeypatch.setattr(_hardest, "_ROUND_BOXES", 300)
    monkeypatch.setattr(_hardest, "_PATIENCE", 4)
    words = WordList.builtin().up_to(35)
    survey = HardestSurvey(shape=shape, words=words)
    lengths = measure_all(survey._drawn(Random(0)), Shape.parse(shape), words, "words")
    assert max(lengths) < survey._run_shard(0)["length"]
    assert survey._run_shard(0) == survey._run_shard(0) != survey._run_shard(1)


def test_a_list_that_solves_no_box():
    survey = HardestSurvey(shape="2x2", searches=1, words=WordList.from_words(["aba", "cdc"]))
    with pytest.raises(LimitError, match="met no box that can be solved"):
        run(survey, workers=1)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--hardest --sample 5", "each choose the boxes"),
        ("--sample 5 --searches 2", "add --hardest"),
        ("--exact --best letters", "counts only words"),
        ("--hardest --shape 9x3", "fewer than 27 different letters"),
    ],
)
def test_refusals(cli, flags, cause):
    refusal = cli(f"survey boxes {flags}")
    assert (refusal.status, cause in refusal.err) == (2, True)


def test_corners_are_not_searched(cli):
    refusal = cli("survey boxes --hardest --shape cube-corners")
    assert (refusal.status, "can never be solved" in refusal.err) == (1, True)


def test_the_records_in_the_findings():
    """Among its own words, a chain can be checked without the list that it came from."""
    page = (Path(__file__).parents[2] / "docs/findings.md").read_text(encoding="utf-8")
    records = re.findall(r"(?s)\*\*On ([^,]+), (\S+) needs (\d+) (\w+).*?```text(.*?)```", page)
    assert len(records) == 4
    for source, board, length, best, text in records:
        chain = tuple(text.lower().split())
        words = WordList.from_words(chain) if source == "ENABLE" else None
        assert solve(board, best=best, words=words, allow_blocked=True).best.words == chain
        assert int(length) == (len(chain) if best == "words" else twin.letters(chain))


def test_a_hardest_box_replaces_the_last_and_its_table_is_a_batch(cli):
    line = "survey boxes --hardest --searches 1 --level 10 --shape 3x2 -o h.json -o h.csv"
    assert [cli(f"{line} --seed {seed}").status for seed in (1, 2)] == [0, 0]
    assert cli("box solve --batch h.csv --level 10").status == 0
