"""What narrows a search, parsed once into a value that serves any number of boxes."""

from __future__ import annotations

from letterloom._base.errors import InputError
from letterloom._base.lazy import LazyModule, typing
from letterloom._base.record import Record
from letterloom.words import WordList
from letterloom.words.internal import capitals, language_of, parse_words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from letterloom.box._solving import keywords as keywords
else:
    keywords = LazyModule("letterloom.box._solving.keywords")

MEMORY_LIMIT = 1024  # megabytes
_LISTS_OF_WORDS = frozenset(["played", "ban", "allow", "include"])


class Filters(Record):
    """The package's docstring says what each means. Words here are normalized."""

    words: WordList | None = None
    played: tuple[str, ...] = ()
    ban: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    include: tuple[str, ...] = ()
    max_level: int | None = None
    allow_blocked: bool | None = None
    memory_limit: int = MEMORY_LIMIT

    def counting_blocked(self) -> Filters:
        """For counts and checks, which suggest nothing: blocked words count unless ruled out."""
        return self if self.allow_blocked is not None else self.replace(allow_blocked=True)


def parse_filters(given: keywords.Filters) -> Filters:
    fields: dict[str, typing.Any] = dict(given)
    for role in _LISTS_OF_WORDS.intersection(fields):
        fields[role] = parse_words(fields[role] or (), language_of(given.get("words")))
    filters = Filters(**fields)
    if filters.ban and (both := set(filters.ban).intersection(filters.allow + filters.include)):
        raise InputError(f"{capitals(min(both))} is both banned and asked for", "choose one")
    return filters
