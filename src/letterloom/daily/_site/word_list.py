"""The word list that a site remembers: an edition of the built-in one, or a copy of its own."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from letterloom._base import limits
from letterloom._base.documents import Document, check_header, field, parse_json, texts
from letterloom._base.errors import InputError, use
from letterloom._base.files import name_of, read_text
from letterloom.daily._site.folders import LEVELS, LEXICON, WORDS, Folders
from letterloom.daily._site.word_parts import as_number, spelt_out
from letterloom.words import UNKNOWN, WordList
from letterloom.words._list import (
    LATEST_EDITION,
    dictionary_of,
    from_text,
    headwords_in,
    prepared,
    to_text,
)
from letterloom.words._notices import dictionary_notices, names_a_licence


@dataclass(frozen=True)
class SiteList:
    """`entry` is its part of the settings. It is loaded only if need be, as it may be lost."""

    entry: Document
    load: Callable[[], WordList]

    @classmethod
    def of(cls, words: WordList) -> "SiteList":
        words = words.for_audience()
        editions = range(LATEST_EDITION, 0, -1) if words.is_builtin else ()
        if edition := next((n for n in editions if words is WordList.builtin(n)), None):
            return cls({"edition": edition}, lambda: words)
        entry: Document = {"file": f"word-levels-{words.fingerprint[:10]}.txt.gz"}
        entry |= {"language": words.language, "builtin": words.is_builtin}
        if dictionary := dictionary_of(words):
            entry["notices"] = dictionary_notices(dictionary)
        return cls(entry, lambda: words)

    @classmethod
    def stored(cls, folder: Path, entry: Document, name: str) -> "SiteList":
        field(entry, "notices", str, name, "")
        return cls(entry, cache(lambda: _stored_list(folder, entry, name)))

    @classmethod
    def published(cls, folder: Path) -> "SiteList":
        """As the browser gets it. The first release published no levels, and no settings."""
        lexicon, words, levels = (
            read_text(path, limits.LIST_BYTES, "utf-8") if path.exists() else ""
            for path in (folder / LEXICON, folder / WORDS, folder / LEVELS)
        )
        return cls.of(_list_from(lexicon, words, levels))

    @property
    def name(self) -> str:
        return str(self.entry.get("file") or f"edition-{self.entry.get('edition')}").split(".")[0]

    @property
    def language(self) -> str | None:
        return self.entry.get("language")

    @property
    def notices(self) -> str:
        """Those of the dictionary that it was read from."""
        return str(self.entry.get("notices") or "")

    @property
    def lacks_licence(self) -> bool:
        is_a_dictionary = "notices" in self.entry or headwords_in(self.load())
        return bool(is_a_dictionary) and not names_a_licence(self.notices)

    def save(self, folders: Folders) -> None:
        if "file" in self.entry:
            folders.write(_path(folders.private, self.entry), prepared(self.load(), _as_file))


def _as_file(words: WordList) -> bytes:
    return gzip.compress(to_text(words).encode(), 6, mtime=0)


def _path(folder: Path, entry: Document) -> Path:
    return folder / Path(str(entry["file"])).name


def _stored_list(folder: Path, entry: Document, name: str) -> WordList:
    if "file" not in entry:
        return WordList.builtin(field(entry, "edition", int, name))
    path, language = _path(folder, entry), field(entry, "language", str, name, "") or None
    try:
        text = read_text(path, limits.LIST_BYTES, "utf-8")
        return _list_with_levels(text, language, bool(entry.get("builtin")))
    except ValueError:
        lost = f"the site's word list, {name_of(path)}, is missing or damaged"
        raise InputError(lost, "restore it", use("to give the list again", words=None)) from None


_list_with_levels = lru_cache(1)(from_text)  # a server reads the settings for each request


@lru_cache(1)
def _list_from(lexicon: str, words: str, levels: str) -> WordList:
    """Up to 0.3.0 the lexicon was not whole, and the words and the levels had a file each."""
    document = _list_document(lexicon, "lexicon", LEXICON)
    if document.get("is_whole"):
        listed = [word for part in texts(document, "words", LEXICON) for word in spelt_out(part)]
        published = [*map(as_number, "".join(texts(document, "levels", LEXICON)))]
    else:
        listed, document = words.split(), _list_document(levels, "levels", LEVELS)
        published = field(document, "levels", list, LEVELS) if levels else []
    editions = map(WordList.builtin, range(LATEST_EDITION, 0, -1))
    builtin = next((one for one in editions if listed == [*one]), None)
    if not published:
        return WordList.builtin() if builtin or not listed else WordList.from_words(listed)
    capped = ((level - 1) % UNKNOWN + 1 for level in published)
    return builtin or WordList.from_words(
        dict(zip(listed, capped, strict=False)), language=document["language"]
    )


def _list_document(text: str, kind: str, name: str) -> Document:
    return check_header(parse_json(text, name), kind, 1, name) if text else {}
