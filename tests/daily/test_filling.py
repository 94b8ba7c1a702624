"""Many days at once: a second process changes no puzzle, and memory keeps to a window."""

import subprocess
from datetime import date, timedelta

import pytest

from letterloom import Deadline, LimitError, daily
from letterloom.daily._site import filling as _filling
from letterloom.daily._site.days import Window

FIRST = date(2099, 3, 9)
THEME = daily.Theme(name="Night", words=["mask", "cauldron"], first=FIRST, last=FIRST)


@pytest.fixture
def processes(monkeypatch):
    """Even a few days get a second process, and these are the ones that were started."""
    started, start = [], subprocess.Popen

    def noted(*args, **options):
        started.append(start(*args, **options))
        return started[-1]

    monkeypatch.setattr("letterloom.daily._publishing.run.write_pages", lambda *_: {})
    monkeypatch.setattr(_filling, "_WORTH_A_PROCESS", 2)
    monkeypatch.setattr(_filling, "worker_count", lambda: 2)
    monkeypatch.setattr(subprocess, "Popen", noted)
    return started


def days_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("days/*")}


def test_the_days_are_the_same_from_two_processes_as_from_one_in_several_runs(
    tmp_path, processes, monkeypatch
):
    settings = {"start": FIRST, "seed": 0, "theme": THEME, "ban": ["bell"], "spelling": "british"}
    daily.publish(tmp_path / "one", days=1, **settings)
    for days in range(2, 5):
        daily.publish(tmp_path / "one", days=days)
    assert not processes
    monkeypatch.delattr(
        "letterloom.daily._games.square.dealer.SquareDealer.puzzle"
    )  # so they came from there
    daily.publish(tmp_path / "two", days=4, **settings)
    assert len(days_in(tmp_path / "two")) == 8
    assert days_in(tmp_path / "two") == days_in(tmp_path / "one")


def test_a_run_goes_on_alone_if_the_second_process_fails(tmp_path, processes, monkeypatch):
    monkeypatch.setattr(_filling, "_DEALER", ("-c", "print('{', end='')"))
    assert daily.publish(tmp_path / "site", start=FIRST, days=2).days == 2
    assert (len(processes), len(days_in(tmp_path / "site"))) == (1, 4)


def test_a_run_that_is_stopped_ends_the_process_and_leaves_nothing(tmp_path, processes):
    with Deadline() as deadline, pytest.raises(LimitError):
        daily.publish(
            tmp_path / "site", start=FIRST, days=999, progress=lambda *_: deadline.cancel()
        )
    assert [process.poll() is None for process in processes] == [False]
    assert not list(tmp_path.iterdir())


def test_a_window_reads_each_day_once_and_forgets_those_out_of_reach():
    reads = []

    def read(day):
        reads.append(day)
        if day == FIRST:
            return None
        return day.day

    window = Window(2, read)
    for offset in range(10):
        near = window.around(FIRST + timedelta(offset))
    assert sorted(near.values()) == [16, 17, 18, 19, 20]
    assert len(reads) == len(set(reads)) == 14
    assert sorted(window.around(FIRST).values()) == [7, 8, 10, 11]
    assert len(window.around(date.max)) == 3
