"""What `run` needs to know of a survey."""

from typing import Protocol, Self, TypeVar

from letterloom._base.documents import Document

Census = TypeVar("Census", covariant=True)


class Survey(Protocol[Census]):
    """A shard's part, and the total of the parts so far, are plain JSON of the same form."""

    @property
    def shards(self) -> int: ...

    def _identity(self) -> Document:
        """Everything that the result depends on."""

    def _in_first_edition(self) -> Self:
        """The same survey, as it was before the built-in list had a second edition."""

    def _run_shard(self, number: int) -> Document: ...

    def _merge(self, total: Document, part: Document) -> Document: ...

    def _census(self, total: Document) -> Census: ...
