"""Giving days their puzzles, with one game's chosen in a second process where that pays.

No game's days depend on another's, so that changes no puzzle. Only the caller writes.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from datetime import date
from itertools import groupby
from typing import IO

from letterloom._base.deadline import Progress, check_deadlines
from letterloom._base.parallel import worker_count
from letterloom.daily._games import GAMES, Puzzle
from letterloom.daily._games.calendar import Calendar
from letterloom.daily._site.day_file import DayFile
from letterloom.daily._site.days import Days, Slot, Window
from letterloom.daily._site.settings import Settings

_WORTH_A_PROCESS = 30  # puzzles
_OBJECTS_A_COLLECTION = 100_000  # dealing keeps many, and the collector would walk them often
_SECONDS_A_WAIT = 0.02
# Unlike multiprocessing, this does not run the caller's main script again.
_DEALER = ("-P", "-c", f"from {__name__} import deal_apart; deal_apart()")


def fill(
    days: Days, settings: Settings, slots: Sequence[Slot], progress: Progress | None = None
) -> None:
    """Give each slot in turn a puzzle, or another one. `progress` counts days."""
    with filling(days, settings, slots, progress):
        pass


@contextmanager
def filling(
    days: Days, settings: Settings, slots: Sequence[Slot], progress: Progress | None
) -> Iterator[None]:
    """The same, after a block during which the second process is already at work."""
    dealers = {name: GAMES[name].dealer(settings.calendar) for name in {game for _, game in slots}}
    by_day = [[*same] for _, same in groupby(slots, lambda slot: slot[0])]
    with ExitStack() as stack:
        dealt_apart = {
            name: stack.enter_context(_second_process(name, dates, days, settings.calendar))
            for name in dealers
            if _is_worth_a_process(name, dates := [day for day, game in slots if game == name])
        }
        yield
        for done, same_day in enumerate(by_day, 1):
            for day, game in same_day:
                check_deadlines()
                puzzle = dealt_apart[game]() if game in dealt_apart else None
                puzzle = puzzle or dealers[game].puzzle(day, days.around(day, game))
                days.write(day, DayFile.of(puzzle, day, settings))
            if progress:
                progress(done, len(by_day))


def _is_worth_a_process(game: str, dates: list[date]) -> bool:
    can_start = bool(sys.executable) and not hasattr(sys, "frozen") and worker_count() > 1
    return can_start and GAMES[game].is_dealt_apart and len(dates) >= _WORTH_A_PROCESS


@contextmanager
def _second_process(
    game: str, dates: list[date], days: Days, calendar: Calendar
) -> Iterator[Callable[[], Puzzle | None]]:
    """If it fails, it gives no more, and the caller meets the cause by going on alone."""
    traces: dict[date, object] = {}
    for day in dates:
        traces |= days.around(day, game)
    with (
        ThreadPoolExecutor(1) as messenger,
        subprocess.Popen(
            [sys.executable, *_DEALER],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        ) as process,
    ):

        def next_puzzle() -> Puzzle | None:
            assert process.stdout
            reading = messenger.submit(pickle.load, process.stdout)
            while not wait([reading], _SECONDS_A_WAIT).done:
                check_deadlines()
            return None if reading.exception() else reading.result()

        assert process.stdin
        sending = messenger.submit(_send, process.stdin, (game, dates, traces, calendar))
        try:
            yield next_puzzle
        finally:
            process.kill()
            wait([sending])


def _send(pipe: IO[bytes], work: object) -> None:
    with pipe:
        pickle.dump(work, pipe)


def deal_apart() -> None:
    """The second process. If the first is killed, this one ends at its next puzzle, unread."""
    name, dates, traces, calendar = pickle.load(sys.stdin.buffer)
    game = GAMES[name]
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    dealer, window = game.dealer(calendar), Window(game.rest, traces.get)
    for day in dates:
        puzzle = dealer.puzzle(day, window.around(day))
        traces[day] = game.trace(puzzle)
        window.note(day, traces[day])
        pickle.dump(puzzle, sys.stdout.buffer)
        sys.stdout.flush()
