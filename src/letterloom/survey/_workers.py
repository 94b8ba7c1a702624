"""What a survey and a pool of workers offer each other, and the pool of this machine's cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.queues import Queue
from typing import Protocol, Self, TypeVar

from letterloom._base.documents import Document
from letterloom._base.errors import LimitError

Census = TypeVar("Census", covariant=True)
RESUME = "run the same survey again to resume"
_MOST_ON_WINDOWS = 61  # as many as one wait for processes can take there

_survey: "Survey[object]"  # in a worker: the one that it has been sent


class Survey(Protocol[Census]):
    """A shard's part, and the total of the parts so far, are plain JSON of the same form."""

    shards: int

    def _identity(self) -> Document:
        """Everything that the result depends on."""

    def _in_edition(self, edition: int) -> Self:
        """The same survey, as it was when this edition of the built-in list was the latest."""

    def _run_shard(self, number: int) -> Document: ...

    def _merge(self, total: Document, part: Document) -> Document: ...

    def _census(self, total: Document) -> Census: ...


class Shard(Protocol):
    """A future, of Python's kind or of Dask's."""

    def exception(self, timeout: float | None = None) -> BaseException | None: ...

    def result(self) -> Document: ...


class Pool(Protocol):
    """Each worker gets the survey, with its word list, once; a task is a number."""

    def width(self) -> int:
        """How many shards can run at once, just now."""

    def submit(self, number: int) -> Shard: ...

    def explain(self, error: BaseException) -> BaseException:
        """What to raise for a shard that failed."""


@contextmanager
def local_workers(survey: Survey[object], workers: int) -> Iterator[Pool]:
    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    # Large start-up arguments would block for ever on a worker that dies as it starts.
    parcel: Queue[Survey[object]] = context.Queue()
    parcel.cancel_join_thread()
    for _ in range(workers):
        parcel.put(survey)
    pool = ProcessPoolExecutor(workers, context, _start_worker, (parcel, lifeline))
    try:
        yield _Processes(pool, workers)
    except BrokenExecutor:
        raise LimitError("a worker was lost", RESUME) from None
    finally:
        held_end.close()
        pool.shutdown(cancel_futures=True)
        lifeline.close()
        parcel.close()


class _Processes:
    def __init__(self, pool: ProcessPoolExecutor, workers: int) -> None:
        self._pool, self._workers = pool, workers

    def width(self) -> int:
        return self._workers

    def submit(self, number: int) -> Shard:
        return self._pool.submit(_run_shard, number)

    def explain(self, error: BaseException) -> BaseException:
        return error


def _run_shard(number: int) -> Document:
    return _survey._run_shard(number)


def _start_worker(parcel: "Queue[Survey[object]]", lifeline: Connection) -> None:
    def leave_with_parent() -> None:
        """The pipe closes when the survey ends in any way, even by `kill -9`."""
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    global _survey
    _survey = parcel.get()
