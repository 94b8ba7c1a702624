"""Running kernels on all cores. They release the GIL, so threads are enough."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from typing import TypeVar

from letterloom._base.errors import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

_QUEUED_PER_WORKER = 8
_SECONDS_A_WAIT = 0.1


def worker_count(wanted: int | None = None) -> int:
    """The number asked for, or else the number of cores that this process may use."""
    if wanted is None:
        has_affinity = hasattr(os, "sched_getaffinity")
        return len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1
    if not 1 <= wanted <= 1024:
        raise InputError(f"the number of threads or workers is from 1 to 1024, not {wanted}")
    return wanted


def thread_map(
    work: Callable[[Item], Result],
    items: Iterable[Item],
    *,
    threads: int | None = None,
    cancel: Callable[[], None],
) -> Generator[Result, None, None]:
    """Results in the order of the items, computed a little ahead.

    The work answers to the caller's deadlines. If the caller stops early, or on an error or
    Ctrl-C, `cancel` must make running work end.
    """
    threads = worker_count(threads)
    if threads == 1:
        yield from map(work, items)
        return
    pool = ThreadPoolExecutor(threads)
    try:
        yield from in_order(
            lambda item: pool.submit(copy_context().run, work, item), items, threads
        )
    except BaseException:
        cancel()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def in_order(
    submit: Callable[[Item], Future[Result]], items: Iterable[Item], workers: int
) -> Iterator[Result]:
    """Keeps a pool's workers busy, but only a few items ahead of the reader."""
    pending: deque[Future[Result]] = deque()
    for item in items:
        pending.append(submit(item))
        if len(pending) >= workers * _QUEUED_PER_WORKER:
            yield _result(pending.popleft())
    while pending:
        yield _result(pending.popleft())


def _result(future: Future[Result]) -> Result:
    while not future.done():
        wait([future], _SECONDS_A_WAIT)  # on Windows, Ctrl-C cannot break into a wait
    return future.result()
