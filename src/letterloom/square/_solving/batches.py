"""Splitting a search into shards, and a shard into batches for threads."""

import threading
from collections.abc import Callable, Iterator
from typing import TypeVar

from letterloom._base.deadline import TimeLimit
from letterloom._base.errors import InputError
from letterloom._base.parallel import thread_map

Progress = Callable[[int, int], None]
Shard = tuple[int, int]
Worker = TypeVar("Worker")
Result = TypeVar("Result")

WHOLE = (0, 1)
MOST_SHARDS = 1_000_000
_BATCHES = 64


def check_shard(shard: Shard) -> None:
    index, total = shard
    if not 0 <= index < total <= MOST_SHARDS:
        raise InputError(
            f"a shard is (index, total) with 0 <= index < total <= {MOST_SHARDS:,}, not {shard}"
        )


def run_batches(
    units: range,
    new_worker: Callable[[], Worker],
    work: Callable[[Worker, range], Result],
    deadline: TimeLimit,
    threads: int | None,
    progress: Progress | None,
) -> Iterator[Result]:
    """The result of each batch of units, until the deadline. Each thread keeps one worker."""
    own = threading.local()

    def run(batch: range) -> tuple[int, Result]:
        if not hasattr(own, "worker"):
            own.worker = new_worker()
        return len(batch), work(own.worker, batch)

    done = 0
    batches = _batches(units, deadline)
    for size, result in thread_map(run, batches, threads=threads, cancel=deadline.end_now):
        done += size
        yield result
        if progress and not deadline.expired():
            progress(done, len(units))


def _batches(units: range, deadline: TimeLimit) -> Iterator[range]:
    """Batches start small, for early progress, and end small, so that threads finish together."""
    start = 0
    while start < len(units) and not deadline.expired():
        size = 1 + min(start // 8, len(units) // _BATCHES, (len(units) - start) // 8)
        yield units[start : start + size]
        start += size
