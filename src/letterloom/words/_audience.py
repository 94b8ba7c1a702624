"""Whom puzzles are for: children or anyone, and readers of which spelling."""

from dataclasses import dataclass
from functools import cache

from letterloom._base.errors import InputError
from letterloom._base.text import listed, quoted
from letterloom.words._data import data_words

SPELLINGS = ("american", "british")
_NO_TWIN = "-"


@dataclass(frozen=True, kw_only=True)
class Audience:
    """`children` get only words that a ten-year-old knows. A `spelling` is one of SPELLINGS."""

    children: bool = False
    spelling: str | None = None

    def __post_init__(self) -> None:
        if self.spelling not in (None, *SPELLINGS):
            known = listed(SPELLINGS, "or")
            raise InputError(f"a spelling is {known}, not {quoted(str(self.spelling))}")

    def __bool__(self) -> bool:
        return self.children or bool(self.spelling)


@cache
def _pairs() -> list[tuple[str, str]]:
    fields = data_words("spellings-en.txt.gz")
    return list(zip(fields[::2], fields[1::2], strict=True))


@cache
def spelled_otherwise(spelling: str) -> frozenset[str]:
    """The words that only the other spelling has."""
    other = 1 - SPELLINGS.index(spelling)
    return frozenset(pair[other] for pair in _pairs()) - {_NO_TWIN}


@cache
def american_twins() -> dict[str, str]:
    """For a British spelling, the American one."""
    return {british: us for us, british in _pairs() if _NO_TWIN not in (us, british)}


@cache
def in_both_spellings(name: str) -> frozenset[str]:
    """The words of a file of labels, which need list only the American spelling."""
    words = frozenset(data_words(name))
    return words.union(british for british, us in american_twins().items() if us in words)
