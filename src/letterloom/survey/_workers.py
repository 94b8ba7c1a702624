"""What a survey and a pool of workers offer each other, and the pool of this machine's cores."""

from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from copy import copy
from typing import Protocol, Self, TypeVar

from letterloom._base.documents import Document
from letterloom._base.errors import LimitError
from letterloom._base.processes import process_pool, usable
from letterloom.words import WordList
from letterloom.words._list import in_edition

Census = TypeVar("Census", covariant=True)
RESUME = "run the same survey again to resume"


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


class OnWordList:
    """What every survey does with its list."""

    _words: WordList

    def _in_edition(self, edition: int) -> Self:
        earlier = copy(self)
        earlier._words = in_edition(self._words, edition)
        return earlier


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
    try:
        with process_pool(survey._run_shard, workers) as submit:
            yield _Processes(submit, usable(workers))
    except BrokenExecutor:
        raise LimitError("a worker was lost", RESUME) from None


class _Processes:
    def __init__(self, submit: Callable[[int], Shard], workers: int) -> None:
        self._submit, self._workers = submit, workers

    def width(self) -> int:
        return self._workers

    def submit(self, number: int) -> Shard:
        return self._submit(number)

    def explain(self, error: BaseException) -> BaseException:
        return error
