"""Every kind of work stops when its deadline says so, and a deadline changes no result."""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import pytest

from letterloom import Deadline, LimitError, box, daily, square, survey

BOARD = "AIE-RTK-MUL-BOH"
ALPHABET = "AB-CD-EF-GH-IJ-KL-MN-OP-QR-ST-UV-WX-YZ"
LOOSE = square.Rules(two_changes=True)
SQUARE = square.Puzzle.parse(
    "bale pale bile base ball feel reel fuel fell fees pins fins pans pies pint "
    "rust bust rest runt ruse"
)


class Impatient(Deadline):
    """Is cancelled once the work has checked it so many times."""

    def __init__(self, checks):
        super().__init__()
        self.checks_left = checks

    def check(self):
        self.checks_left -= 1
        if self.checks_left < 0:
            self.cancel()
        super().check()


LONG_WORK = {
    "box.solve": lambda: box.solve(ALPHABET, best="letters"),
    "box.solve_all": lambda: list(box.solve_all([ALPHABET] * 9, best="letters", threads=2)),
    "box.solve_all, small boxes": lambda: list(box.solve_all(repeat(BOARD), threads=1)),
    "box.tradeoff": lambda: box.tradeoff(ALPHABET),
    "box.hints": lambda: box.hints(ALPHABET, best="letters"),
    "box.count": lambda: box.count(ALPHABET, 6),
    "box.solutions": lambda: list(box.solutions(ALPHABET, 5)),
    "box.rate": lambda: box.rate(ALPHABET),
    "box.make": lambda: box.make(["zelda"]),
    "box.count_layouts": lambda: box.count_layouts(["pragmatic", "cakewalk"], shape="6x4"),
    "box.generate": lambda: next(box.generate(shape="13x2", unique=True, seed=0)),
    "square.count": lambda: square.count(LOOSE, threads=2),
    "square.find": lambda: square.find(LOOSE, common=10, threads=1),
    "square.generate": lambda: list(square.generate(LOOSE, seed=0)),
    "daily.publish": lambda: daily.publish("site"),
    "survey.run": lambda: survey.run(survey.BoxSurvey(sample=10**9), workers=1),
    "the hardest box": lambda: survey.HardestSurvey()._run_shard(0),
}
SHORT_WORK = {
    "box.solve": lambda: box.solve(BOARD),
    "box.check": lambda: box.check(BOARD, ["kilometer"]),
    "box.playable_words": lambda: box.playable_words(BOARD),
    "box.fits": lambda: box.fits(["zelda"]),
    "box.Puzzle.to_pdf": lambda: box.Puzzle(box=box.Box.parse(BOARD)).to_pdf(),
    "square.solve": lambda: square.solve(SQUARE),
    "square.check": lambda: square.check(SQUARE),
    "square.grade": lambda: square.grade(SQUARE),
    "square.hint": lambda: square.hint(SQUARE),
}


@pytest.mark.parametrize("name", LONG_WORK)
def test_cancelling_aborts_work_that_is_under_way(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Impatient(checks=10), pytest.raises(LimitError, match="cancelled"):
        LONG_WORK[name]()


@pytest.mark.parametrize("name", SHORT_WORK)
def test_nothing_starts_after_the_deadline(name):
    with Deadline(0), pytest.raises(LimitError, match="deadline passed"):
        SHORT_WORK[name]()
    assert SHORT_WORK[name]()


@pytest.mark.parametrize(
    "make",
    [
        lambda: next(box.generate(seed=3, repeats=True)),
        lambda: box.make(["happy"], repeats=True, shape="3x2"),
        lambda: next(square.generate(seed=3)),
    ],
)
def test_wherever_it_strikes_a_seed_gives_its_own_puzzle_or_none(make):
    with Impatient(checks=10**9) as deadline:
        expected = make()
    checks = 10**9 - deadline.checks_left
    for allowed in {checks * share // 5 for share in range(5)} | {checks - 1}:
        with Impatient(allowed), pytest.raises(LimitError, match="cancelled"):
            make()
    assert make() == expected


def test_another_thread_cancels_only_the_work_in_the_block():
    begun = threading.Event()

    class Announcing(Deadline):
        def check(self):
            begun.set()
            super().check()

    def endless(deadline):
        with deadline, Deadline():
            box.count(ALPHABET, 40)

    deadline = Announcing()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(endless, deadline)
        assert begun.wait(60)
        deadline.cancel()
        assert box.solve(BOARD).proven
        assert isinstance(running.exception(60), LimitError)
        assert pool.submit(box.solve, BOARD).result().proven
