"""Timing and reporting, shared by the benchmarks.

A benchmark module has `run(options)`, which yields a Row for each figure. `options.words` is the
path of the list to measure with.
"""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

LETTERLOOM = str(Path(sys.executable).with_name("letterloom"))
BARE_PYTHON = [sys.executable, "-c", "pass"]
_WEIGH = """
import os, sys
usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)[2]
print("\\0", usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


@dataclass(frozen=True)
class Row:
    work: str
    measured: str


def timed(
    work: Callable[[], object], runs: int = 1, clock: Callable[[], float] = time.perf_counter
) -> float:
    """The median time of some runs, in seconds."""
    times = []
    for _ in range(runs):
        start = clock()
        work()
        times.append(clock() - start)
    return statistics.median(times)


def cpu_timed(work: Callable[[], object], runs: int = 1) -> float:
    """For work on one thread, which other programs then disturb less."""
    return timed(work, runs, time.process_time)


def process(*command: object, **options: object) -> str:
    """Run a command that must succeed; gives its output."""
    words = [str(word) for word in command]
    return subprocess.run(words, capture_output=True, text=True, check=True, **options).stdout


def duration(seconds: float) -> str:
    for unit, size in (("s", 1), ("ms", 1e-3)):
        if seconds >= size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e6:.3g} µs"


def side_by_side(*commands: list[object], runs: int = 21) -> list[float]:
    """The median times of some commands, taken in turn so that they share any noise."""
    rounds = [[timed(partial(process, *one)) for one in commands] for _ in range(runs + 1)]
    return [statistics.median(times[1:]) for times in zip(*rounds, strict=True)]


def weighed(*command: object) -> tuple[str, float, float]:
    """A command's output, CPU seconds and peak megabytes. A small parent keeps the peak its own."""
    output, _, figures = process(sys.executable, "-S", "-c", _WEIGH, *command).rpartition("\0")
    seconds, peak = map(float, figures.split())
    return output, seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)
