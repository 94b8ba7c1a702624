"""Running kernels on all cores. They release the GIL, so threads are enough."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextvars import copy_context
from typing import TypeVar

from letterloom._base.errors import InputError

Item = TypeVar("Item")
Result = TypeVar("Result")

_QUEUED_PER_THREAD = 8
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
    pending: deque[Future[Result]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        for item in items:
            pending.append(pool.submit(copy_context().run, work, item))
            if len(pending) >= threads * _QUEUED_PER_THREAD:
                yield _result(pending.popleft())
        while pending:
            yield _result(pending.popleft())
    except BaseException:
        cancel()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _result(future: Future[Result]) -> Result:
    while not future.done():
        wait([future], _SECONDS_A_WAIT)  # on Windows, Ctrl-C cannot break into a wait
    return future.result()
