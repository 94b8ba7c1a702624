"""Running a survey, and its checkpoint. Parts add up in their shards' order, so no run differs."""

import hashlib
import json
import logging
import os
from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, suppress
from itertools import islice

from letterloom._base import cache
from letterloom._base.deadline import Progress, check_deadlines
from letterloom._base.documents import Document, check_header, field, header, parse_json, to_json
from letterloom._base.errors import InputError, another
from letterloom._base.files import StrPath, name_of, read_text, write_atomically
from letterloom._base.parallel import worker_count
from letterloom._base.text import listed
from letterloom.survey._workers import Census, Pool, Shard, Survey, local_workers
from letterloom.words import LATEST_EDITION

_QUEUED_PER_WORKER = 3
_SECONDS_BETWEEN_CHECKS = 0.05
_VERSION = 1


def run(
    survey: Survey[Census],
    *,
    checkpoint: StrPath | None = None,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> Census:
    """Run a survey on local cores, or on the Dask cluster at `scheduler`.

    With a `checkpoint`, each finished shard is saved there and a later call resumes from it, on
    the edition of the built-in list that it began with.
    `progress(done, total)` counts shards.
    """
    survey = _as_begun(survey, checkpoint)
    identity = survey._identity()
    done, total = (0, {}) if checkpoint is None else _load(checkpoint, identity)
    if done == survey.shards:
        return survey._census(total)
    with _pool(survey, workers, scheduler) as pool:
        for part in _parts(pool, range(done, survey.shards)):
            done, total = done + 1, survey._merge(total, part) if done else part
            if checkpoint is not None:
                _save(checkpoint, identity, done, total)
            if progress:
                progress(done, survey.shards)
    return survey._census(total)


def _as_begun(survey: Survey[Census], checkpoint: StrPath | None) -> Survey[Census]:
    """The survey, or the same on the earlier edition of the list that made the checkpoint."""
    if checkpoint is None or not is_from_another(checkpoint, survey._identity()):
        return survey
    news = "The checkpoint was made with edition %d of the built-in list, so this run uses that."
    for edition in range(LATEST_EDITION - 1, 0, -1):
        earlier = survey._in_edition(edition)
        if not is_from_another(checkpoint, earlier._identity()):
            logging.getLogger("letterloom.survey").info(news, edition)
            return earlier
    return survey


def _parts(pool: Pool, numbers: range) -> Iterator[Document]:
    """Each shard's part in turn. The queue follows the pool as it grows and shrinks."""
    unsent = iter(numbers)
    pending: deque[Shard] = deque()
    for _ in numbers:
        while True:
            check_deadlines()
            room = _QUEUED_PER_WORKER * max(1, pool.width()) - len(pending)
            pending.extend(map(pool.submit, islice(unsent, max(0, room))))
            with suppress(TimeoutError):
                error = pending[0].exception(_SECONDS_BETWEEN_CHECKS)
                break
        if error:
            raise pool.explain(error) from None
        yield pending.popleft().result()


def _pool(
    survey: Survey[object], workers: int | None, scheduler: str | None
) -> AbstractContextManager[Pool]:
    if scheduler is None:
        return local_workers(survey, min(worker_count(workers), survey.shards))
    try:
        from letterloom.survey._dask import cluster
    except ImportError:
        raise InputError(
            "a scheduler needs Dask", "install letterloom with its [dask] extra"
        ) from None
    return cluster(survey, scheduler)


def default_checkpoint(survey: Survey[object]) -> str | None:
    """A file in the cache folder that only the same survey has; None if it could not be written."""
    folder = os.path.join(cache.folder(), "surveys")
    with suppress(OSError):
        os.makedirs(folder, exist_ok=True)
    is_usable = os.path.isdir(folder) and os.access(folder, os.W_OK)
    name = f"{digest(survey._identity())}.json"
    return os.path.join(folder, name) if is_usable else None


def digest(document: Document) -> str:
    return hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:24]


def _save(path: StrPath, identity: Document, done: int, total: Document) -> None:
    body = {"survey": identity, "done": done, "total": total}
    write_atomically(path, to_json(header("survey", _VERSION) | body | {"checksum": digest(body)}))


def _load(path: StrPath, identity: Document) -> tuple[int, Document]:
    """The number of shards done and their total; nothing yet if there is no such file."""
    if not os.path.exists(path):
        return 0, {}
    name, document = name_of(path), _read(path)
    if differing := _differences(document, identity, name):
        what = "kind" if "survey" in differing else listed(differing)
        raise InputError(
            f"{name} is from a survey with a different {what}",
            "repeat that survey",
            another("checkpoint"),
        )
    return field(document, "done", int, name), field(document, "total", dict, name)


def is_from_another(path: StrPath, identity: Document) -> bool:
    return os.path.exists(path) and bool(_differences(_read(path), identity, name_of(path)))


def _read(path: StrPath) -> Document:
    name = name_of(path)
    document = check_header(parse_json(read_text(path), name), "survey", _VERSION, name)
    body = {key: document.get(key) for key in ("survey", "done", "total")}
    if document.get("checksum") != digest(body):
        raise InputError(f"{name} has been changed or damaged", "remove it to start afresh")
    return document


def _differences(document: Document, identity: Document, name: str) -> list[str]:
    stored = field(document, "survey", dict, name)
    return [key for key in identity | stored if stored.get(key) != identity.get(key)]
