"""The filters as a caller passes them, for type checkers. A solve never loads this."""

from collections.abc import Iterable
from typing import TypedDict

from letterloom.words import WordList


class Filters(TypedDict, total=False):
    words: WordList | None
    played: Iterable[str]
    ban: Iterable[str]
    allow: Iterable[str]
    include: Iterable[str]
    max_level: int | None
    allow_blocked: bool | None
    memory_limit: int
