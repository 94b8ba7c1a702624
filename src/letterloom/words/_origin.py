"""What a site's puzzle brings along, so that a game of it goes as it does on the site."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Concatenate, ParamSpec, Protocol, Self, TypeVar

from letterloom._base.documents import Document, field, texts
from letterloom._base.messages import worded_in
from letterloom._base.text import printable
from letterloom.words._list import WordList


@dataclass(frozen=True, kw_only=True)
class Origin:
    """`banned` words count, but are never suggested. `messages` is the host's own Fluent.

    `site_bans` are all of the site's, which are private and so are never saved.
    """

    words: WordList | None = None
    banned: tuple[str, ...] = ()
    site_bans: frozenset[str] = frozenset()
    site: str = ""
    date: str = ""
    link: str = ""
    messages: str = ""

    def shared(self, title: str, *lines: str) -> str:
        """A game's result under a heading, with the date and the link of a site's day."""
        heading = " · ".join(filter(None, (self.site, title, self.date)))
        return "\n".join(filter(None, (printable(heading), *lines, printable(self.link))))

    def to_dict(self) -> Document:
        """Its part of a saved game, which has no word list."""
        parts = vars(self) | {"words": None, "site_bans": None, "banned": list(self.banned)}
        return {"origin": {key: parts[key] for key in parts if parts[key]}} if self.date else {}

    @classmethod
    def from_dict(cls, document: Document, name: str) -> Self:
        saved = field(document, "origin", dict, name, {})
        site, date, link, messages = (
            field(saved, key, str, name, "") for key in ("site", "date", "link", "messages")
        )
        banned = tuple(texts(saved, "banned", name))
        return cls(banned=banned, site=site, date=date, link=link, messages=messages)


class _Game(Protocol):
    _origin: Origin

    @property
    def language(self) -> str | None: ...


_Self = TypeVar("_Self", bound=_Game)
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def in_its_wording(
    method: Callable[Concatenate[_Self, _Arguments], _Result],
) -> Callable[Concatenate[_Self, _Arguments], _Result]:
    """A game speaks its language, in the words of the site that it came from."""

    @wraps(method)
    def worded(game: _Self, /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Result:
        with worded_in(game.language, game._origin.messages):
            return method(game, *args, **kwargs)

    return worded
