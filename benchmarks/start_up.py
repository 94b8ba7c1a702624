"""Whole processes: a daily solve, the first use of a list, and a list ten times the size."""

import os
import random
import statistics
from collections.abc import Iterator
from pathlib import Path

from harness import BARE_PYTHON, LETTERLOOM, Row, duration, side_by_side, weighed

from letterloom.words import WordList

SOLVE = [LETTERLOOM, "box", "solve", "AIE-RTK-MUL-BOH"]
USUAL_SIZE = 270_000


def run(options) -> Iterator[Row]:
    bare, solve = side_by_side(BARE_PYTHON, SOLVE)
    figure = f"{solve / bare:.1f} × `python -c pass` ({duration(solve)} and {duration(bare)})"
    yield Row("`box solve`, built-in list", figure)
    peak = weighed(*SOLVE)[2]
    yield Row("its memory", f"{peak:.0f} MB")
    for size, runs in ((USUAL_SIZE, 5), (10 * USUAL_SIZE, 1)):
        path, text, firsts = Path(os.environ["LETTERLOOM_CACHE"], "list"), made_up_list(size), []
        for number in range(runs):
            path.write_text(text + "\n" * number)  # new content, so nothing is cached
            firsts.append(weighed(*SOLVE, "--words", path))
        first, peak = statistics.median(seconds for _, seconds, _ in firsts), firsts[0][2]
        figure = f"{duration(first)}, {peak:.0f} MB"
        yield Row(f"first solve with a new list of {size:,} words", figure)
        _, again, peak = min(weighed(*SOLVE, "--words", path) for _ in range(3))
        yield Row("later solves with it", f"{duration(again)}, {peak:.0f} MB")


def made_up_list(size: int) -> str:
    """The built-in words, and enough of one word's start with another's end."""
    real, rng = list(WordList.builtin()), random.Random(0)
    words = set(real)
    while len(words) < size:
        start, end = rng.choice(real), rng.choice(real)
        words.add(start[: len(start) // 2 + 1] + end[len(end) // 2 :])
    return "\n".join(sorted(words)) + "\n"
