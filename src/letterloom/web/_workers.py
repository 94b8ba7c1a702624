"""Running searches away from the event loop, so that slow ones never hold up quick ones.

Every request starts at once, on a thread of its own. Only one that proves slow has to wait, where
it stands, for one of a few lanes.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from time import monotonic, thread_time
from typing import TypeVar

from starlette.requests import Request

from letterloom._base.deadline import Deadline
from letterloom._base.errors import LetterloomError, LimitError

Result = TypeVar("Result")

SECONDS = 20.0  # for a request, waiting included
QUICK_SECONDS = 0.5  # of processor time, so that a busy machine makes no request slow
MOST_REQUESTS = 128
MOST_WAITING = 24  # slow requests; each holds the memory that it has taken so far
_SECONDS_BETWEEN_CHECKS = 0.02
_WAYS_ROUND_A_LIMIT = "ask for less", "use the command"


class BusyError(LetterloomError):
    """There is no room for the request, or none came in time."""


class Workers:
    def __init__(self, lanes: int) -> None:
        self._pool = ThreadPoolExecutor(MOST_REQUESTS, "letterloom")
        self._places = threading.Semaphore(MOST_REQUESTS)
        self._lanes = threading.Semaphore(lanes)
        self._slow_places = threading.Semaphore(lanes + MOST_WAITING)

    async def run(self, work: Callable[[], Result], request: Request) -> Result:
        """The result of the work, which is cancelled if the request's client leaves."""
        if not self._places.acquire(blocking=False):
            raise _busy()
        turn = _Turn(self._lanes, self._slow_places)
        future = self._pool.submit(turn.take, work)
        future.add_done_callback(lambda _: self._places.release())
        watcher = asyncio.create_task(_cancel_on_leaving(request, turn))
        try:
            return await asyncio.wrap_future(future)
        except MemoryError:
            raise LimitError("that needs too much memory", *_WAYS_ROUND_A_LIMIT) from None
        finally:
            watcher.cancel()
            turn.cancel()


async def _cancel_on_leaving(request: Request, turn: Deadline) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    turn.cancel()


class _Turn(Deadline):
    """One request's deadline. Searches check it often, so that is also where they give way."""

    def __init__(self, lanes: threading.Semaphore, slow_places: threading.Semaphore) -> None:
        super().__init__()
        self._lanes, self._slow_places = lanes, slow_places
        self._overdue = monotonic() + SECONDS
        self._slow_from = float("inf")
        self._held = ExitStack()

    def take(self, work: Callable[[], Result]) -> Result:
        self._slow_from = thread_time() + QUICK_SECONDS
        with self._held, self:
            return work()

    def check(self) -> None:
        super().check()
        if monotonic() >= self._overdue:
            late = f"there was no answer within {SECONDS:g} seconds"
            raise LimitError(late, *_WAYS_ROUND_A_LIMIT)
        if thread_time() >= self._slow_from:
            self._wait_for_a_lane()
            self._slow_from = float("inf")

    def _wait_for_a_lane(self) -> None:
        if not self._slow_places.acquire(blocking=False):
            raise _busy()
        self._held.callback(self._slow_places.release)
        while not self._lanes.acquire(timeout=_SECONDS_BETWEEN_CHECKS):
            super().check()
            if monotonic() >= self._overdue:
                raise _busy()
        self._held.callback(self._lanes.release)


def _busy() -> BusyError:
    return BusyError("the server is busy with other searches", "try again in a moment")
