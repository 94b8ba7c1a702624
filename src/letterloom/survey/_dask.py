"""Running shards on a Dask cluster, whose workers may come and go."""

import logging
import os
import pickle
import pkgutil
import time
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from distributed import Client, KilledWorker, WorkerPlugin, get_worker
from distributed.versions import VersionMismatchWarning

from letterloom import __version__
from letterloom._base.deadline import check_deadlines
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LetterloomError, LimitError
from letterloom._base.text import counted, printable, quoted
from letterloom.survey._workers import RESUME, Pool, Shard, Survey

_CONNECT_SECONDS = 10
_SECONDS_BETWEEN_COUNTS = 0.5
_TRIES_TO_HAND_OUT = 5

_log = logging.getLogger("letterloom.survey")


@contextmanager
def cluster(survey: Survey[object], address: str) -> Iterator[Pool]:
    with _quiet_dask(), _connected(address) as client:
        key = f"letterloom-{os.urandom(8).hex()}"
        # The scheduler hands a plugin to each worker once, also to those that join later. This one
        # is Dask's own class and plain bytes, so that any worker can take it.
        parcel: Any = WorkerPlugin()
        parcel.survey = pickle.dumps(survey)
        try:
            _hand_out(client, parcel, key)
            yield _Cluster(client, key)
        except (OSError, CancelledError):
            lost = f"the scheduler at {quoted(address, 80)} was lost"
            raise LimitError(lost, f"start it and {RESUME}") from None
        finally:
            with suppress(OSError, CancelledError):
                if client.status == "running":
                    client.unregister_worker_plugin(key)


def _hand_out(client: Client, parcel: WorkerPlugin, key: str) -> None:
    """This fails if any worker is lost meanwhile, and works once the scheduler has dropped it."""
    for _ in range(_TRIES_TO_HAND_OUT):
        try:
            client.register_plugin(parcel, name=key)
            return
        except OSError:
            check_deadlines()
            time.sleep(_SECONDS_BETWEEN_COUNTS)
            _check_scheduler(client)
    raise LimitError("the scheduler cannot reach one of its workers", "check their ports")


def _check_scheduler(client: Client) -> None:
    if client.status != "running":  # it would try to reconnect, to no purpose
        raise ConnectionError


class _Cluster:
    def __init__(self, client: Client, key: str) -> None:
        self._client, self._key = client, key
        self._threads: int | None = None
        self._next_count = 0.0

    def width(self) -> int:
        _check_scheduler(self._client)
        if self._threads is None or time.monotonic() >= self._next_count:
            before, self._threads = self._threads, sum(self._client.nthreads().values())
            self._next_count = time.monotonic() + _SECONDS_BETWEEN_COUNTS
            if not self._threads and before != 0:
                _log.info("The cluster has no workers, so the survey waits for one to join.")
            elif self._threads and before == 0:
                _log.info("Going on, with %s.", counted(self._threads, "thread"))
        return self._threads

    def submit(self, number: int) -> Shard:
        order = pickle.dumps(_Order(self._key, number))
        shard: Shard = self._client.submit(pickle.loads, order, key=f"{self._key}-{number}")
        return shard

    def explain(self, error: BaseException) -> BaseException:
        if isinstance(error, LetterloomError | MemoryError | CancelledError):
            return error
        if isinstance(error, KilledWorker):
            return LimitError(
                "one shard has killed several workers", f"give them more memory and {RESUME}"
            )
        releases = self._client.run(
            pkgutil.resolve_name, "letterloom:__version__", on_error="return"
        )
        for worker, release in sorted(releases.items()):
            if isinstance(release, str | ImportError) and release != __version__:
                has = f"letterloom {release}" if isinstance(release, str) else "no letterloom"
                return InputError(
                    printable(f"the worker at {worker} has {has}"),
                    f"install {__version__} there and {RESUME}",
                )
        return LimitError(f"a worker failed with {quoted(repr(error), 200)}", RESUME)


class _Order:
    """Unpickling this runs a shard, so that letterloom is first imported inside the task.

    Were it missing when Dask reads its messages, the worker or the scheduler itself would fail.
    """

    def __init__(self, key: str, number: int) -> None:
        self._arguments = __version__, key, number

    def __reduce__(self) -> tuple[object, ...]:
        return _run_on_worker, self._arguments


def _run_on_worker(release: str, key: str, number: int) -> Document:
    if release != __version__:
        raise RuntimeError(f"this worker has letterloom {__version__}, not {release}")
    parcel: Any = get_worker().plugins[key]
    if isinstance(survey := parcel.survey, bytes):
        survey = parcel.survey = pickle.loads(survey)
    part: Document = survey._run_shard(number)
    return part


@contextmanager
def _connected(address: str) -> Iterator[Client]:
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(
            f"no Dask scheduler answers at {quoted(address, 80)}", "start one", "check the address"
        ) from None
    try:
        yield client
    finally:
        with suppress(OSError, CancelledError):
            client.close()


@contextmanager
def _quiet_dask() -> Iterator[None]:
    """Dask logs tracebacks for what we raise as one line, and warns of any package's version."""
    with ExitStack() as restoring, warnings.catch_warnings():
        warnings.simplefilter("ignore", VersionMismatchWarning)
        for logger in map(logging.getLogger, ("distributed", "distributed.client")):
            restoring.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL + 1)
        yield
