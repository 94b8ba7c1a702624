"""Where shards run. Each worker gets the survey, with its word list, once; a task is a number."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.queues import Queue

from letterloom._base.documents import Document
from letterloom.survey._survey import Survey

surveys: dict[str, Survey[object]] = {}  # in a worker: the ones that it has been sent


def run_shard(key: str, number: int) -> Document:
    return surveys[key]._run_shard(number)


@contextmanager
def local_workers(key: str, survey: Survey[object], workers: int) -> Iterator[tuple[Executor, int]]:
    """An executor on this machine's cores, and how many workers it has."""
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    # Large start-up arguments would block for ever on a worker that dies as it starts.
    parcel: Queue[Survey[object]] = context.Queue()
    parcel.cancel_join_thread()
    for _ in range(workers):
        parcel.put(survey)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (key, parcel, lifeline))
    try:
        yield pool, workers
    finally:
        held_end.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()
        parcel.close()


def _start_worker(key: str, parcel: "Queue[Survey[object]]", lifeline: Connection) -> None:
    def leave_with_parent() -> None:
        """The pipe closes when the survey ends in any way, even by `kill -9`."""
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    surveys[key] = parcel.get()
