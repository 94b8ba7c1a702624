"""The exact census agrees with solving every box, in any number of shards."""

import json
import random
from itertools import combinations

import pytest
from reference import layouts as twin

from letterloom import InputError, box
from letterloom.survey import BoxSurvey, ExactSurvey, _exact, run
from letterloom.words import WordList


def in_this_process(survey):
    total, *parts = map(survey._run_shard, range(survey.shards))
    for part in parts:
        total = survey._merge(total, part)
    return survey._census(total).to_dict()


@pytest.mark.parametrize("seed", range(8))
def test_against_the_twin(monkeypatch, seed):
    rng = random.Random(seed)
    shape = box.Shape.parse(["2x2", "3x2", "1+2+2", "square-corners"][seed % 4])
    alphabet = rng.choice(["abcdefg", "αβγδεζη"])
    words = {"".join(rng.sample(alphabet, rng.randint(3, 6))) for _ in range(rng.choice([9, 70]))}
    monkeypatch.setattr(_exact, "_SHARD_SETS", 3)
    survey = ExactSurvey(alphabet=alphabet, shape=shape, words=WordList.from_words(words))
    expected, census = twin.census(alphabet, shape, words), in_this_process(survey)
    assert survey.shards > 2
    assert {key: census[key] for key in expected} == expected


def test_the_holders_are_the_first_hundred():
    words = WordList.from_words(["adgjbe", "ehkcfil"])
    census = in_this_process(ExactSurvey(words=words))
    assert census["in_two"] == census["unique"] == box.count_layouts(list(words)) > 100
    assert census["holders"][0] == "ABC-DEF-GHI-JKL"
    assert census["holders"] == sorted(set(census["holders"]))[:100]
    assert len(census["holders"]) == 100


def test_slices_hold_every_set_once():
    slices = [list(_exact.every_nth_set("abcdefghi", 4, first, 5)) for first in range(5)]
    assert sorted(one for part in slices for one in part) == [
        "".join(letters) for letters in combinations("abcdefghi", 4)
    ]
    assert set(map(len, slices)) == {25, 26}


def test_a_census_resumes(monkeypatch, tmp_path):
    def interrupt(done, total):
        raise KeyboardInterrupt

    monkeypatch.setattr(_exact, "_SHARD_SETS", 5)
    survey, path = ExactSurvey(alphabet="abcdefghijklm"), tmp_path / "c.json"
    with pytest.raises(KeyboardInterrupt):
        run(survey, checkpoint=path, workers=1, progress=interrupt)
    assert json.loads(path.read_text())["done"] == 1
    assert run(survey, checkpoint=path).to_dict() == in_this_process(survey)
    with pytest.raises(InputError, match="different letters"):
        run(ExactSurvey(alphabet="abcdefghijkl"), checkpoint=path)


def test_the_command(cli, tmp_path):
    result = cli("survey boxes --exact --alphabet AIE-RTK-MUL-BOH -o r.json -o r.csv -o r.svg")
    census = json.loads((tmp_path / "r.json").read_text())
    [holder], most = census["holders"], census["most_solutions"]
    assert most == box.count(holder, 2).count
    assert f"{holder}  {most}" in result.out
    assert f"holder,{holder}" in (tmp_path / "r.csv").read_text()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--exact --alphabet ABC", "has 3 different letters, and 4x3 needs 12"),
        ("--exact --shape 6x3", "too many to hold in memory"),
        ("--exact --sample 5", "each choose the boxes"),
        ("--sample 5 --alphabet ABC", "add --exact"),
        ("--letters AIERTKMULBOH --shape 3x4", "only a sample takes a shape"),
        ("--sample 5 --shape 9x3", "fewer than 27 different letters"),
    ],
)
def test_refusals(cli, options, cause):
    result = cli(f"survey boxes {options}")
    assert result.status == 2 and cause in result.err


def test_a_sample_of_another_shape(tmp_path):
    survey = BoxSurvey(sample=40, shape="cube-edges", words=WordList.builtin().up_to(50))
    census = run(survey, checkpoint=tmp_path / "c.json", workers=1)
    hardest = census.most_words[0]
    board = box.Box.parse(hardest.board, shape="cube-edges")
    assert (census.shape, census.boxes) == ("cube-edges", 40)
    assert len(box.solve(board, max_level=50, allow_blocked=True).best.words) == hardest.value
    with pytest.raises(InputError, match="different shape"):
        run(BoxSurvey(sample=40, words=survey._words), checkpoint=tmp_path / "c.json")
