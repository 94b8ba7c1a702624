"""What narrows a search, parsed once into a value that serves any number of boxes."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self, TypedDict

from letterloom._base.errors import InputError
from letterloom.words import WordList
from letterloom.words._letters import capitals, parse_words
from letterloom.words._list import language_of

MEMORY_LIMIT = 1024  # megabytes
_LISTS_OF_WORDS = frozenset(["played", "ban", "allow", "include"])


class Filters(TypedDict, total=False):
    """The keywords that narrow a search. The package's docstring says what each means."""

    words: WordList | None
    played: Iterable[str]
    ban: Iterable[str]
    allow: Iterable[str]
    include: Iterable[str]
    max_level: int | None
    allow_blocked: bool | None
    memory_limit: int


@dataclass(frozen=True, kw_only=True)
class ParsedFilters:
    """The same, with defaults filled in and words normalized."""

    words: WordList | None = None
    played: tuple[str, ...] = ()
    ban: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    include: tuple[str, ...] = ()
    max_level: int | None = None
    allow_blocked: bool | None = None
    memory_limit: int = MEMORY_LIMIT

    def counting_blocked(self) -> Self:
        """For counts and checks, which suggest nothing: blocked words count unless ruled out."""
        return self if self.allow_blocked is not None else replace(self, allow_blocked=True)


def parse_filters(given: Filters) -> ParsedFilters:
    fields: dict[str, Any] = dict(given)
    for role in _LISTS_OF_WORDS.intersection(fields):
        fields[role] = parse_words(fields[role] or (), language_of(given.get("words")))
    filters = ParsedFilters(**fields)
    if filters.ban and (both := set(filters.ban).intersection(filters.allow + filters.include)):
        raise InputError(f"{capitals(min(both))} is both banned and asked for", "choose one")
    return filters
