"""A pool of processes, for work that threads cannot share because much of it is Python."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.queues import Queue
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MOST_ON_WINDOWS = 61  # as many as one wait for processes can take there

_work: Callable[[Any], Any]  # in a worker: what it has been sent


def usable(workers: int) -> int:
    return min(workers, _MOST_ON_WINDOWS) if sys.platform == "win32" else workers


@contextmanager
def process_pool(
    work: Callable[[Item], Result], workers: int
) -> Iterator[Callable[[Item], Future[Result]]]:
    """Gives a way to submit items. Each worker is sent `work` once, and ends with the block.

    If one is lost, BrokenExecutor is raised.
    """
    context, workers = multiprocessing.get_context("spawn"), usable(workers)
    lifeline, held_end = context.Pipe(duplex=False)
    # Large start-up arguments would block for ever on a worker that dies as it starts.
    parcel: Queue[Callable[[Item], Result]] = context.Queue()
    parcel.cancel_join_thread()
    for _ in range(workers):
        parcel.put(work)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (parcel, lifeline))
    try:
        yield lambda item: pool.submit(_work_on, item)
    finally:
        held_end.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()
        parcel.close()


def _work_on(item: object) -> Any:
    return _work(item)


def _start_worker(parcel: "Queue[Callable[[Any], Any]]", lifeline: Connection) -> None:
    def leave_with_parent() -> None:
        """The pipe closes when the work ends in any way, even by `kill -9`."""
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    global _work
    _work = parcel.get()
