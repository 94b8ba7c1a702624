"""What a site remembers between runs, in `settings.json`, and the files that go with it."""

import gzip
import hashlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from letterloom._base import limits
from letterloom._base.documents import (
    Document,
    check_header,
    field,
    header,
    parse_json,
    texts,
    to_json,
)
from letterloom._base.errors import InputError, use
from letterloom._base.files import name_of, read_bytes, read_text
from letterloom.daily._links import site_address
from letterloom.daily._site import INDEX, WORDS
from letterloom.daily._theme import parse_colour
from letterloom.words import UNKNOWN, WordList
from letterloom.words.internal import LATEST_EDITION, derived, levels_up_to, parse_words

SETTINGS = "settings.json"
_KIND, _VERSION = "site-settings", 1
_LOGO_KILOBYTES = 200
_LOGO_STARTS = {".svg": b"<svg", ".png": b"\x89PNG", ".jpg": b"\xff\xd8\xff", ".webp": b"WEBP"}
_FOOTER_CHARACTERS = 1000


@dataclass(frozen=True, kw_only=True)
class Look:
    """`logo` names a file in the site's folder. Whatever is empty is left as it comes."""

    logo: str = ""
    colour: str = ""
    footer: str = ""
    byline: str = ""
    address: str = ""


@dataclass(frozen=True, kw_only=True)
class Settings:
    words: WordList
    banned: frozenset[str] = frozenset()
    look: Look = Look()

    def files(self) -> dict[str, bytes]:
        """The settings file, last, after a word list that only it can give back."""
        files, source = {}, _edition_of(self.words)
        if not source:
            levels = levels_up_to(self.words, UNKNOWN).items()
            name = f"word-levels-{self.words.fingerprint[:10]}.txt.gz"
            text = "".join(f"{word} {level}\n" for word, level in levels)
            files[name] = gzip.compress(text.encode(), 6, mtime=0)
            source = {
                "file": name,
                "language": self.words.language,
                "builtin": self.words.is_builtin,
            }
        document = {"words": source, "banned": sorted(self.banned), **asdict(self.look)}
        return files | {SETTINGS: to_json(header(_KIND, _VERSION) | document).encode()}


def read_settings(folder: Path, words: WordList | None = None) -> Settings:
    """The site's settings, with `words` in place of its own list if they are given."""
    if not (folder / SETTINGS).exists():
        return Settings(words=_list_of_a_first_release(folder) if words is None else words)
    name = name_of(folder / SETTINGS)
    document = check_header(parse_json(read_text(folder / SETTINGS), name), _KIND, _VERSION, name)
    if words is None:
        words = _stored_list(folder, field(document, "words", dict, name), name)
    look = {key: field(document, key, str, name, "") for key in asdict(Look())}
    banned = frozenset(parse_words(texts(document, "banned", name), words.language))
    return Settings(words=words, banned=banned, look=Look(**look))


def restyled(look: Look, changes: Mapping[str, str]) -> tuple[Look, dict[str, bytes]]:
    """The look with some parts changed, and any file to add. A `logo` is given as a path."""
    fields, files = dict(changes), {}
    for key in fields.keys() & {"footer", "byline"}:
        fields[key] = " ".join(fields[key].encode(errors="replace").decode().split())
        if len(fields[key]) > _FOOTER_CHARACTERS:
            raise InputError(f"the {key} is too long", f"keep to {_FOOTER_CHARACTERS:,} characters")
    if fields.get("colour"):
        fields["colour"] = parse_colour(fields["colour"])
    if fields.get("address"):
        address = site_address(fields["address"]).partition("?")[0]
        fields["address"] = address.removesuffix(INDEX).removesuffix("/") + "/"
    if fields.get("logo"):
        data = read_bytes(fields["logo"])
        ending = next((e for e, start in _LOGO_STARTS.items() if start in data[:1024]), "")
        if not ending or len(data) > 1024 * _LOGO_KILOBYTES:
            cause = f"{name_of(fields['logo'])} cannot be a logo"
            raise InputError(cause, f"give an SVG, PNG, JPEG or WebP of up to {_LOGO_KILOBYTES} KB")
        fields["logo"] = f"logo-{hashlib.sha256(data).hexdigest()[:10]}{ending}"
        files[fields["logo"]] = data
    return replace(look, **fields), files


def _edition_of(words: WordList) -> Document:
    editions = range(LATEST_EDITION, 0, -1) if words.is_builtin else ()
    return next(({"edition": n} for n in editions if words is WordList.builtin(n)), {})


def _stored_list(folder: Path, source: Document, name: str) -> WordList:
    if "file" not in source:
        return WordList.builtin(field(source, "edition", int, name))
    path = folder / Path(field(source, "file", str, name)).name
    try:
        entries = read_text(path, limits.LIST_BYTES).split()
        levels = dict(zip(entries[::2], map(int, entries[1::2]), strict=True))
    except ValueError:
        lost = f"the site's word list, {name_of(path)}, is missing or damaged"
        raise InputError(lost, "restore it", use("to give the list again", words=None)) from None
    if source.get("builtin"):
        return derived(WordList.builtin(), levels)
    language = field(source, "language", str, name, "") or None
    return WordList.from_words(levels, language=language)


def _list_of_a_first_release(folder: Path) -> WordList:
    """Such a site has no settings, but its list is there for the browser, without the levels."""
    if not (folder / WORDS).exists():
        return WordList.builtin()
    listed = read_text(folder / WORDS, limits.LIST_BYTES).split()
    return WordList.builtin() if listed == [*WordList.builtin(1)] else WordList.from_words(listed)
