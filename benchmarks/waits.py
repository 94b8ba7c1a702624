"""The commands that people wait longest for, beside an earlier release and the C++ peer."""

import json
import shlex
import subprocess
import time
from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from harness import LETTERLOOM, Row, duration
from peers import peer_times, usual_boards

from letterloom import box
from letterloom._base import wall_clock
from letterloom._base.random import Random
from letterloom.box._solving.layouts import shuffled

BOARDS, PEER_BOARDS = 100_000, 300
BOOK_DAYS = 50
LEAST_SECONDS = 3  # of runs of each command, and a quick one runs up to MOST_RUNS times for that
MOST_RUNS = 5
NAMES = """
    Aisha Amelia Arthur Ben Carlos Charlotte Chloe Daniel Ella Emma Ethan Fatima Grace Hannah Harry
    Isla Jack Leo Liam Lucas Maya Mia Noah Olivia Oscar Priya Ruby Sam Sofia Zoe
"""
SQUARES = {
    "--size 5 --any-index --shared-letters --count 10": "5 s",
    "--transpose --count 50": "0.25",
    "--each names.txt": "0.25",
}


class Release:
    """A `letterloom` command with a folder of its own, and a site in that."""

    def __init__(self, command: str, folder: Path) -> None:
        self.command, self.folder, self.status, self.output = command, folder, 0, b""
        folder.mkdir()
        (folder / "names.txt").write_text("\n".join(NAMES.split()))
        start = wall_clock.today() - timedelta(BOOK_DAYS)
        for line in (f"publish site --seed 0 --start {start} --days {BOOK_DAYS}", "publish site"):
            self.time(line)
            assert not self.status, f"{command} {line}"

    def time(self, line: str) -> float:
        for made in ("survey.checkpoint", "book.pdf"):
            (self.folder / made).unlink(missing_ok=True)
        with open(self.folder / "output", "w+b") as output:
            start, command = time.perf_counter(), [self.command, *shlex.split(line)]
            ran = subprocess.run(command, cwd=self.folder, stdout=output, stderr=subprocess.DEVNULL)
            seconds = time.perf_counter() - start
        self.status, self.output = ran.returncode, (self.folder / "output").read_bytes()
        return seconds

    def median_time(self, line: str) -> float:
        times = [self.time(line)]
        while sum(times) < LEAST_SECONDS and len(times) < MOST_RUNS:
            times.append(self.time(line))
        return median(times)


def run(options) -> Iterator[Row]:
    with TemporaryDirectory() as scratch:
        commands = filter(None, [LETTERLOOM, options.earlier])
        releases = [Release(one, Path(scratch, str(n))) for n, one in enumerate(commands)]
        yield from batches(releases, options, Path(scratch, "boards.txt"))
        line = "survey boxes --sample 1000000"
        _, figure = compared(releases, f"{line} --json --checkpoint survey.checkpoint", "0.25")
        yield Row(f"`{line}`", figure + agreement(releases))
        for flags, target in SQUARES.items():
            line = f"square generate {flags}"
            yield Row(f"`{line}`", compared(releases, f"{line} --seed 1", target)[1])
        line = f"booklet site --days {BOOK_DAYS} --out book.pdf"
        yield Row(f"`booklet` of {BOOK_DAYS} days", compared(releases, line, "0.33")[1])
        yield Row("`publish` with nothing to do", compared(releases, "publish site", "0.33")[1])


def batches(releases: list[Release], options, path: Path) -> Iterator[Row]:
    """The second kind is harder: a third of its boxes need three words or more."""
    random, usual = Random("batch"), usual_boards(options)
    kinds = {
        "in other orders": lambda one: shuffled(one, random),
        "with their letters dealt afresh": lambda one: box.Box.parse(
            "".join(random.shuffled(one.letters))
        ),
    }
    flags = f"--best words --top 1 --json --words {shlex.quote(str(options.words.resolve()))}"
    for release in releases:  # which stores the list in its cache
        release.time(f"box solve {usual[0]} {flags}")
    for kind, arranged in kinds.items():
        boards = [arranged(one) for one in islice(cycle(usual), BOARDS)]
        path.write_text("".join(f"{one}\n" for one in boards))
        peer = shlex.split(options.cpp_peer or "")
        theirs = peer_times(peer, boards[:PEER_BOARDS]) if peer else []
        seconds, figure = compared(releases, f"box solve --batch {path} {flags}")
        figure += agreement(releases)
        if peer:
            each = median(theirs + peer_times(peer, boards[:PEER_BOARDS]))
            figure += (
                f"; {each * BOARDS / seconds:.1f} × as fast as the C++ peer "
                f"({duration(seconds / BOARDS)} and {duration(each)} a board), target 16"
            )
        yield Row(f"`box solve --batch` of {BOARDS:,} boards, {kind}", figure)


def compared(releases: list[Release], line: str, target: str = "") -> tuple[float, str]:
    """Today's seconds, and a figure that sets them beside the earlier release's."""
    times = [release.median_time(line) for release in releases]
    now, *earlier = (
        duration(seconds) + f" with exit status {release.status}" * bool(release.status)
        for seconds, release in zip(times, releases, strict=True)
    )
    figure = f"{times[0] / times[1]:.2f} of the time ({now} and {earlier[0]})" if earlier else now
    return times[0], figure + f", target {target}" * bool(target)


def agreement(releases: list[Release]) -> str:
    now, *earlier = ([*map(json.loads, one.output.splitlines())] for one in releases)
    return "".join("; the same results" if one == now else "; OTHER RESULTS" for one in earlier)
