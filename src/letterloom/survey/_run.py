"""Running a survey. Parts are added up in the order of their shards, so no run differs."""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import AbstractContextManager, suppress
from itertools import islice

from letterloom._base.deadline import check_deadlines
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LimitError
from letterloom._base.files import StrPath
from letterloom._base.parallel import worker_count
from letterloom.survey import _checkpoint
from letterloom.survey._executors import local_workers, run_shard
from letterloom.survey._survey import Census, Survey

_QUEUED_PER_WORKER = 3
_SECONDS_BETWEEN_CHECKS = 0.05


def run(
    survey: Survey[Census],
    *,
    checkpoint: StrPath | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Census:
    """Run a survey on local cores, or on the Dask cluster at `scheduler`.

    With a `checkpoint`, each finished shard is saved there and a later call resumes from it, on
    the edition of the built-in list that it began with.
    `progress(done, total)` counts shards.
    """
    survey = as_begun(survey, checkpoint)
    identity = survey._identity()
    done, total = (0, {}) if checkpoint is None else _checkpoint.load(checkpoint, identity)
    if done == survey.shards:
        return survey._census(total)
    key, numbers = f"letterloom-{os.urandom(8).hex()}", iter(range(done, survey.shards))
    try:
        with _executor(key, survey, workers, scheduler) as (executor, width):
            first = islice(numbers, _QUEUED_PER_WORKER * width)
            pending = deque(executor.submit(run_shard, key, number) for number in first)
            while pending:
                part = _result(pending.popleft())
                done, total = done + 1, survey._merge(total, part) if done else part
                if checkpoint is not None:
                    _checkpoint.save(checkpoint, identity, done, total)
                if progress:
                    progress(done, survey.shards)
                pending.extend(executor.submit(run_shard, key, n) for n in islice(numbers, 1))
    except (BrokenExecutor, CancelledError):
        raise LimitError("a worker was lost", "run the same survey again to resume") from None
    return survey._census(total)


def as_begun(survey: Survey[Census], checkpoint: StrPath | None) -> Survey[Census]:
    """The survey, or the same on the list's first edition if that is what made the checkpoint."""
    if checkpoint is None or not _checkpoint.is_from_another(checkpoint, survey._identity()):
        return survey
    earlier = survey._in_first_edition()
    return survey if _checkpoint.is_from_another(checkpoint, earlier._identity()) else earlier


def _result(shard: Future[Document]) -> Document:
    check_deadlines()
    while not shard.done():
        with suppress(TimeoutError):
            shard.exception(_SECONDS_BETWEEN_CHECKS)
        check_deadlines()
    return shard.result()


def _executor(
    key: str, survey: Survey[object], workers: int | None, scheduler: str | None
) -> AbstractContextManager[tuple[Executor, int]]:
    if scheduler is None:
        return local_workers(key, survey, min(worker_count(workers), survey.shards))
    try:
        from letterloom.survey._dask import cluster
    except ImportError:
        raise InputError(
            "a scheduler needs Dask", "install letterloom with its [dask] extra"
        ) from None
    return cluster(key, survey, scheduler)


def name_of_checkpoint(survey: Survey[object]) -> str:
    """A file name that only the same survey has."""
    return f"{_checkpoint.digest(survey._identity())}.json"
