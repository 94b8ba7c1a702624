"""Running searches away from the event loop: a few at a time, and none for long."""

import asyncio
import ctypes
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

from letterloom._base.errors import LetterloomError, LimitError

Result = TypeVar("Result")

MOST_WAITING = 100
SECONDS = 20.0  # for a request, from joining the queue to its answer


class BusyError(LetterloomError):
    """The queue is full, or did not move in time."""

    def __init__(self) -> None:
        super().__init__("the server is busy with other searches; try again in a moment")


class Workers:
    def __init__(self, threads: int) -> None:
        self._pool = ThreadPoolExecutor(threads, "letterloom")
        self._places = threading.Semaphore(threads + MOST_WAITING)

    async def run(self, work: Callable[[], Result]) -> Result:
        if not self._places.acquire(blocking=False):
            raise BusyError
        job = _Job(work)
        future = self._pool.submit(job.run)
        future.add_done_callback(lambda _: self._places.release())
        try:
            return await asyncio.wait_for(asyncio.wrap_future(future), SECONDS)
        except TimeoutError:
            if future.cancel():
                raise BusyError from None
            raise LimitError(
                f"there was no answer within {SECONDS:g} seconds", "ask for less", "use the command"
            ) from None
        except MemoryError:
            raise LimitError(
                "that needs too much memory", "ask for less", "use the command"
            ) from None
        finally:
            job.stop()


class _Stopped(BaseException):
    """Like KeyboardInterrupt, this passes through any `except Exception`."""


class _Job(Generic[Result]):
    """Work that another thread can stop.

    Generators are bounded by steps and not by the clock, so that a seed means the same everywhere.
    They are stopped as Ctrl-C would stop them: by an exception in their thread, which the kernels
    let in every few milliseconds.
    """

    def __init__(self, work: Callable[[], Result]) -> None:
        self._work = work
        self._lock = threading.Lock()
        self._thread: int | None = None

    def run(self) -> Result:
        self._thread = threading.get_ident()
        try:
            return self._work()
        finally:
            with self._lock:
                self._thread = None

    def stop(self) -> None:
        with self._lock:
            if self._thread is not None:
                thread, error = ctypes.c_ulong(self._thread), ctypes.py_object(_Stopped)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, error)
