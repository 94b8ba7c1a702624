"""Surveys are right, and give the same result however they are interrupted."""

import errno
import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

from letterloom import InputError, box, square
from letterloom._base import processes
from letterloom.survey import BoxCensus, BoxSurvey, ExactSurvey, SquareSurvey, _boxes, _workers, run
from letterloom.words import WordList

FERTILE = 15_400 * 1_524_472  # where one set of letters ends and the next begins
SAMPLE = 25_000
COMMAND = f"survey boxes --level 10 --sample {SAMPLE} --seed 7 --checkpoint c.json --json"


def sample(**changes):
    return BoxSurvey(
        **{"sample": SAMPLE, "seed": 7, "words": WordList.builtin().up_to(10)} | changes
    )


@pytest.fixture(scope="module")
def unbroken():
    return run(sample())


def test_the_space_is_numbered_without_gaps():
    assert _boxes.size("abcdefghijklmnopqrstuvwxyz") == 148_728_580_000
    sets = [_boxes.letters_at("abcdefghijklmn", rank) for rank in range(91)]
    assert sets == sorted(set(sets))
    assert set(map(len, sets)) == {12}
    layouts = (box.Box.parse(_boxes.laid_out(sets[0], n)) for n in range(_boxes.LAYOUTS))
    assert len({frozenset(map(frozenset, one.sides)) for one in layouts}) == 15_400


def test_a_range_agrees_with_the_solver():
    alphabet, span = "abcdefghijklmnopqrstuvwxyz", range(FERTILE - 100, FERTILE + 100)
    numbers = (divmod(number, _boxes.LAYOUTS) for number in span)
    boards = [_boxes.laid_out(_boxes.letters_at(alphabet, rank), n) for rank, n in numbers]
    answers = [box.solve(board, allow_blocked=True) for board in boards]
    census = run(BoxSurvey(span=span))
    assert census.by_words == Counter(len(a.best.words) for a in answers if a.best)
    assert census.boxes == 200
    assert census.most_words[0].value == max(census.by_words)
    assert census.most_two_word[0].value == max(box.count(board, 2).count for board in boards)


def test_wilson_intervals():
    census = BoxCensus(
        is_sample=True, by_words={1: 10}, unsolvable=90, most_two_word=(), most_words=()
    )
    assert (census.shares[0].low, census.shares[0].high) == pytest.approx(
        (0.0552, 0.1744), abs=1e-4
    )


def test_shards_of_squares_add_up():
    rules, steering = square.Rules(any_index=True, shared_letters=True), square.Steering(level=20)
    census = run(SquareSurvey(rules, steering=steering, shards=5, top=4))
    assert census.count == square.count(rules, steering=steering)
    assert census.best == square.find(rules, steering=steering, top=4)
    assert census.count.boards > 0


def test_results_as_files(cli, tmp_path):
    for survey in ("boxes --sample 50", "squares --level 35 --shards 2"):
        assert cli(f"survey {survey} -o r.json -o r.csv -o r.svg").status == 0
        assert json.loads((tmp_path / "r.json").read_text())["version"] == 1
        assert (tmp_path / "r.csv").read_text().count("\n") > 3
        assert "<rect" in (tmp_path / "r.svg").read_text()


def wait_for_progress(checkpoint, child):
    while not checkpoint.exists():
        assert child.poll() is None
        time.sleep(0.02)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_the_same_command_resumes(cli, tmp_path, unbroken, stop):
    command = [sys.executable, "-m", "letterloom", *COMMAND.split(), "--workers", "1"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # Tests that a shell runs in the background inherit an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        wait_for_progress(tmp_path / "c.json", child)
        child.send_signal(stop)
        assert child.communicate(timeout=30)[0] == b""  # ends only once the workers have gone too
    assert json.loads((tmp_path / "c.json").read_text())["done"] < sample().shards
    assert json.loads(cli(COMMAND).out) == unbroken.to_dict()


def test_a_full_disk_loses_nothing(tmp_path, monkeypatch, unbroken):
    def no_space(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(InputError, match="no space left"):
        fill = lambda *_: patch.setattr(os, "fsync", no_space)  # noqa: E731
        run(sample(), checkpoint=tmp_path / "c.json", progress=fill)
    assert os.listdir(tmp_path) == ["c.json"]
    resumed_at = []
    census = run(
        sample(), checkpoint=tmp_path / "c.json", progress=lambda n, _: resumed_at.append(n)
    )
    assert (census, resumed_at[0]) == (unbroken, 2)


def test_a_version_1_checkpoint_resumes(tmp_path):
    """The specimen is frozen after the first of two shards."""
    words = WordList.from_words(["abcd", "defg", "ghijkl", "lmab", "dhkcgbf", "flaiemj"])
    survey = BoxSurvey(sample=4000, seed=1, words=words)
    (tmp_path / "c.json").write_bytes(Path(__file__).with_name("checkpoint-1.json").read_bytes())
    steps = []
    assert run(survey, checkpoint=tmp_path / "c.json", progress=lambda *s: steps.append(s)) == run(
        survey
    )
    assert steps == [(2, 2)]


def test_another_surveys_checkpoint_is_refused(tmp_path):
    path = tmp_path / "c.json"
    run(sample(sample=10), checkpoint=path)
    others = {
        "seed": sample(sample=10, seed=8),
        "word list": sample(sample=10, words=None),
        "kind": SquareSurvey(),
    }
    for cause, other in others.items():
        with pytest.raises(InputError, match=f"different {cause}"):
            run(other, checkpoint=path)
    path.write_text(path.read_text().replace('"done": 1', '"done": 0'))
    with pytest.raises(InputError, match="damaged"):
        run(sample(sample=10), checkpoint=path)


def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform="win32"))
    with _workers.local_workers(sample(), 64) as pool:
        assert pool.width() == 61


@pytest.mark.parametrize(
    "survey_on",
    [
        lambda words: BoxSurvey(sample=50, words=words),
        lambda words: BoxSurvey(sample=50, words=words.up_to(35)),
        lambda words: SquareSurvey(words=words, steering=square.Steering(level=35), shards=2),
    ],
)
@pytest.mark.parametrize("edition", [1, 2])
def test_a_checkpoint_of_an_earlier_edition_resumes_on_it(tmp_path, survey_on, edition):
    first, latest = survey_on(WordList.builtin(edition)), survey_on(WordList.builtin())
    begun = run(first, checkpoint=tmp_path / "old.json", workers=1)
    assert run(latest, checkpoint=tmp_path / "old.json", workers=1) == begun
    assert edition > 1 or run(latest, checkpoint=tmp_path / "new.json", workers=1) != begun


def test_so_does_an_exact_survey(tmp_path):
    then, now = (
        ExactSurvey(alphabet="aeiorstl", shape="4x2", words=WordList.builtin(n)) for n in (2, 3)
    )
    begun = run(then, checkpoint=tmp_path / "old.json", workers=1)
    assert run(now, checkpoint=tmp_path / "old.json", workers=1) == begun


def test_so_does_one_of_a_list_that_borrowed_its_levels(tmp_path):
    first = WordList.builtin(1).up_to(35).of_length(4)
    then, now = WordList.from_words(first), WordList.from_words(list(first))
    assert then.fingerprint != now.fingerprint
    begun = run(SquareSurvey(words=then, shards=2), checkpoint=tmp_path / "old.json", workers=1)
    assert run(SquareSurvey(words=now, shards=2), checkpoint=tmp_path / "old.json") == begun
