"""A theme for a run of days."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from letterloom._base.documents import Document, field, texts
from letterloom._base.errors import InputError
from letterloom._base.text import quoted
from letterloom.words import WordList, normalize
from letterloom.words._class_lists import class_list
from letterloom.words._typed import is_folded

_MOST_DAYS, _NAME_CHARACTERS = 366, 60


@dataclass(frozen=True, kw_only=True)
class Theme:
    """The `words` for the days from `first` to `last`, whose puzzles show the `name`.

    The words need not be in the site's list. A theme with none makes those days ordinary again.
    """

    name: str = ""
    words: Sequence[str] = ()
    first: date
    last: date

    def to_dict(self) -> Document:
        days = {"first": str(self.first), "last": str(self.last)}
        return {"name": self.name, "words": list(self.words)} | days


def checked(theme: Theme, listed: WordList) -> Theme:
    if not 0 <= (theme.last - theme.first).days < _MOST_DAYS:
        cause = f"a theme runs for 1 to {_MOST_DAYS} days, not from {theme.first} to {theme.last}"
        raise InputError(cause, "give its first day and then its last")
    words = tuple(
        dict.fromkeys(_spelled(w, listed) for w in class_list(theme.words, listed.language))
    )
    name = " ".join(theme.name.encode(errors="replace").decode().split()) if words else ""
    if words and not 0 < len(name) <= _NAME_CHARACTERS:
        raise InputError(
            f"a theme's name has 1 to {_NAME_CHARACTERS} characters, not {len(name):,}"
        )
    return replace(theme, name=name, words=words)


def _spelled(word: str, listed: WordList) -> str:
    return normalize(word, fold_accents=is_folded(listed), language=listed.language)


def theme_from(document: Document, source: str) -> Theme:
    name, *days = (field(document, key, str, source) for key in ("name", "first", "last"))
    try:
        first, last = map(date.fromisoformat, days)
    except ValueError:
        cause = f"the days of the theme {quoted(name)} in {source} are not like 2027-01-31"
        raise InputError(cause, "mend the file") from None
    return Theme(name=name, words=(*texts(document, "words", source),), first=first, last=last)
