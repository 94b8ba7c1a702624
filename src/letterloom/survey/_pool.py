"""What `run` needs of the place where shards run."""

from typing import Protocol

from letterloom._base.documents import Document

RESUME = "run the same survey again to resume"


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
