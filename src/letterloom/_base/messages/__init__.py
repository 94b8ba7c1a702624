"""All that a player reads is in the Fluent catalogue, which has a folder for each language."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import wraps
from typing import TYPE_CHECKING, ParamSpec, TypeVar

if TYPE_CHECKING:
    from letterloom._base.messages.catalogue import Catalogue

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_UNCHOSEN = None, ""
_wording: ContextVar[tuple[str | None, str]] = ContextVar("letterloom wording", default=_UNCHOSEN)


@contextmanager
def worded_in(language: str | None, own: str = "") -> Iterator[None]:
    """In this block and thread, messages are a host's `own`, or the language's, or else English.

    The outermost choice stands, so that a site or a book is in one language throughout.
    """
    token = _wording.set((language, own) if _wording.get() == _UNCHOSEN else _wording.get())
    try:
        yield
    finally:
        _wording.reset(token)


def in_its_language(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """The function is worded in the language of the first puzzle, game or list that it is given."""

    @wraps(function)
    def worded(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        languages = (getattr(one, "language", None) for one in (*args, *kwargs.values()))
        with worded_in(next(filter(None, languages), None)):
            return function(*args, **kwargs)

    return worded


def wording() -> tuple[str | None, str]:
    """The language and the host's own messages that are in force."""
    return _wording.get()


def in_force() -> "Catalogue":
    # Fluent and Babel take as long to load as a box takes to solve.
    from letterloom._base.messages.catalogue import catalogue_for

    return catalogue_for(*wording())


def message(id: str, /, **values: str | int | Sequence[str]) -> str:
    """The message with its values filled in. A sequence becomes a list, as in "A, B and C"."""
    return in_force().format(id, values)


def written(day: date, form: str = "long") -> str:
    """A date in a form that Babel knows, such as `long`, or `EEEE` for the weekday."""
    return in_force().format_date(day, form)


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
