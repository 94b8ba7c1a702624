"""Giving many days their puzzles, with the squares chosen in a second process where that pays.

Neither game's days depend on the other's, so that changes no puzzle. Only the caller writes.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, nullcontext
from datetime import date
from pathlib import Path

from letterloom import square
from letterloom._base.deadline import check_deadlines
from letterloom._base.parallel import worker_count
from letterloom.daily._games.themes import ThemedCalendar
from letterloom.daily._site.days import Days
from letterloom.daily._site.manifest import GAMES, Site, days_from, private_folder
from letterloom.daily._site.settings import read_settings

_WORTH_A_PROCESS = 30  # squares
_SECONDS_A_WAIT = 0.02
# Unlike multiprocessing, this does not run the caller's main script again.
_SQUARES = ("-P", "-c", f"from {__name__} import choose_squares; choose_squares()")


def fill(
    folder: Path,
    site: Site,
    days: Days,
    calendar: ThemedCalendar,
    dates: Sequence[date],
    filled: Callable[[date], object],
    meanwhile: Callable[[], object] = lambda: None,
) -> None:
    """Make what a run of days lacks, forward or back. The settings must have been saved.

    Other work that is done `meanwhile` comes before the first day, and beside the second process.
    """
    wanted = [
        day for day in dates if "square" in site.games_on(day) and not days.has(day, "square")
    ]
    is_worth_it = len(wanted) >= _WORTH_A_PROCESS and worker_count() > 1
    can_start = sys.executable and not hasattr(sys, "frozen")
    supply = _squares(folder, wanted) if is_worth_it and can_start else nullcontext(lambda: None)
    with supply as next_square:
        meanwhile()
        for day in dates:
            for game in site.games_on(day):
                if not days.has(day, game):
                    days.make(day, game, calendar, next_square() if game == "square" else None)
            filled(day)


@contextmanager
def _squares(folder: Path, dates: list[date]) -> Iterator[Callable[[], square.Puzzle | None]]:
    """If the process fails, it gives no more, and the caller meets the cause by going on alone."""
    command = [sys.executable, *_SQUARES, os.path.abspath(folder), str(dates[0]), str(dates[-1])]
    with (
        ThreadPoolExecutor(1) as reader,
        subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        ) as process,
    ):

        def next_square() -> square.Puzzle | None:
            assert process.stdout
            reading = reader.submit(process.stdout.readline)
            while not wait([reading], _SECONDS_A_WAIT).done:
                check_deadlines()
            line = reading.result()
            return square.Puzzle.from_dict(json.loads(line)) if line.endswith(b"\n") else None

        try:
            yield next_square
        finally:
            process.kill()


def choose_squares() -> None:
    """The second process. If the first is killed, this one ends at its next line, unread."""
    folder, (first, last) = Path(sys.argv[1]), map(date.fromisoformat, sys.argv[2:])
    calendar = read_settings(folder).calendar()
    days = Days(folder, private_folder(folder), dict.fromkeys(GAMES, date.max))
    in_turn = days_from(first, last) or days_from(last, first)[::-1]
    for day in in_turn:
        if not days.has(day, "square"):
            puzzle = calendar.square(day, days.boards.around(day))
            days.note(day, puzzle)
            sys.stdout.write(json.dumps(puzzle.to_dict()) + "\n")
            sys.stdout.flush()
