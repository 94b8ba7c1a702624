"""Running shards on a Dask cluster, whose workers have letterloom installed."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress

from distributed import Client, KilledWorker, WorkerPlugin

from letterloom._base.errors import InputError, LimitError
from letterloom._base.text import quoted
from letterloom.survey import _executors
from letterloom.survey._survey import Survey

_CONNECT_SECONDS = 10


class _Delivery(WorkerPlugin):
    """The scheduler hands this to every worker once, also to those that join later."""

    def __init__(self, key: str, survey: Survey[object]) -> None:
        self._key, self._survey = key, survey

    def setup(self, worker: object) -> None:
        _executors.surveys[self._key] = self._survey

    def teardown(self, worker: object) -> None:
        _executors.surveys.pop(self._key, None)


@contextmanager
def cluster(key: str, survey: Survey[object], address: str) -> Iterator[tuple[Executor, int]]:
    """The cluster's executor, and how many threads it has."""
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(
            f"no Dask scheduler answers at {quoted(address, 80)}", "start one", "check the address"
        ) from None
    try:
        client.register_plugin(_Delivery(key, survey), name=key)
        # Unless told that calls are not pure, Dask merges those that look alike.
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
    except (KilledWorker, OSError) as error:
        raise LimitError("the cluster was lost", "run the same survey again to resume") from error
    finally:
        with suppress(OSError, TimeoutError):
            if client.status == "running":
                client.unregister_worker_plugin(key)
            client.close()
