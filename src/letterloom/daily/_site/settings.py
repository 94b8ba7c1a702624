"""What a site remembers between runs, in `settings.json` in its private folder."""

import gzip
from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path

from letterloom._base import documents, limits
from letterloom._base.documents import Document, check_header, field, parse_json
from letterloom._base.errors import InputError, use
from letterloom._base.files import name_of, read_text
from letterloom._base.messages import worded_in
from letterloom.daily._games.themes import Theme, ThemedCalendar, theme_from
from letterloom.daily._outlets.links import site_address, web_address
from letterloom.daily._site.look import parse_colour, read_logo
from letterloom.daily._site.manifest import (
    GAMES,
    INDEX,
    LEVELS,
    SETTINGS,
    WORDS,
    games_in,
    private_folder,
)
from letterloom.words import UNKNOWN, Audience, WordList, parse_words
from letterloom.words._list import LATEST_EDITION, from_text, to_text

_KIND, _VERSION = "site-settings", 2
_FOOTER_CHARACTERS = 1000


@dataclass(frozen=True, kw_only=True)
class Look:
    """`logo` names a file in the site's folder. Whatever is empty is left as it comes."""

    logo: str = ""
    colour: str = ""
    footer: str = ""
    byline: str = ""
    address: str = ""
    sponsor: str = ""
    sponsor_link: str = ""


@dataclass(frozen=True, kw_only=True)
class Settings:
    """There is no `seed` where the private folder is missing. A `rolling` site has no set end.

    `messages` is the text of the host's own Fluent file.
    """

    words: WordList
    seed: str | None = None
    banned: frozenset[str] = frozenset()
    look: Look = Look()
    rolling: bool = False
    messages: str = ""
    games: tuple[str, ...] = GAMES
    themes: tuple[Theme, ...] = ()

    def calendar(self) -> ThemedCalendar:
        return ThemedCalendar(self.seed or "", self.words, self.banned, self.themes)

    def worded(self) -> AbstractContextManager[None]:
        return worded_in(self.words.language, self.messages)

    def files(self) -> dict[str, bytes]:
        """The settings file, last, after a word list that only it can give back."""
        words = self.words.for_audience()
        files, source = {}, _edition_of(words)
        if not source:
            name = f"word-levels-{words.fingerprint[:10]}.txt.gz"
            files[name] = gzip.compress(to_text(words).encode(), 6, mtime=0)
            source = {
                "file": name,
                "language": words.language,
                "builtin": words.is_builtin,
            }
        document: Document = {"seed": self.seed, "words": source, "banned": sorted(self.banned)}
        document |= {"rolling": self.rolling, **asdict(self.words.audience), **asdict(self.look)}
        document |= {"games": list(self.games), "themes": [one.to_dict() for one in self.themes]}
        document |= {"messages": self.messages} if self.messages else {}
        return files | {
            SETTINGS: documents.to_json(documents.header(_KIND, _VERSION) | document).encode()
        }


def settings_file(folder: Path) -> Path | None:
    """Where a site's settings are. Version 1 of them was kept in the site's own folder."""
    private = private_folder(folder) / SETTINGS
    return public_settings(folder) or (private if private.exists() else None)


def public_settings(folder: Path) -> Path | None:
    """A host may have a file of that name too."""
    with suppress(OSError):
        if f"letterloom-{_KIND}".encode() in (folder / SETTINGS).read_bytes():
            return folder / SETTINGS
    return None


def read_settings(
    folder: Path,
    words: WordList | None = None,
    children: bool | None = None,
    spelling: str | None = None,
) -> Settings:
    """The site's settings, with `words` in place of its own list if they are given.

    What neither the arguments nor those words say of the audience is remembered.
    """
    if not (path := settings_file(folder)):
        words = _published_list(folder) if words is None else words
        return Settings(words=_for_audience(words, children, spelling, Audience()))
    name = name_of(path)
    document = check_header(parse_json(read_text(path), name), _KIND, _VERSION, name)
    if words is None:
        words = _stored_list(path.parent, field(document, "words", dict, name), name)
    remembered = Audience(
        children=field(document, "children", bool, name, False),
        spelling=field(document, "spelling", str, name, "") or None,
    )
    return Settings(
        words=_for_audience(words, children, spelling, remembered),
        seed=field(document, "seed", str, name) if document["version"] > 1 else None,
        banned=frozenset(parse_words(documents.texts(document, "banned", name), words.language)),
        look=Look(**{key: field(document, key, str, name, "") for key in asdict(Look())}),
        rolling=field(document, "rolling", bool, name, False),
        messages=field(document, "messages", str, name, ""),
        games=games_in(document, name),
        themes=tuple(theme_from(one, name) for one in field(document, "themes", list, name, [])),
    )


def _for_audience(
    words: WordList, children: bool | None, spelling: str | None, remembered: Audience
) -> WordList:
    if children is None:
        children = words.audience.children or remembered.children
    if spelling is None:
        spelling = words.audience.spelling or remembered.spelling
    return words.for_audience(children=children, spelling=spelling or None)


def restyled(look: Look, changes: Mapping[str, str]) -> tuple[Look, dict[str, bytes]]:
    """The look with some parts changed, and any file to add. A `logo` is given as a path."""
    fields, files = dict(changes), {}
    for key in fields.keys() & {"footer", "byline", "sponsor"}:
        fields[key] = " ".join(fields[key].encode(errors="replace").decode().split())
        if len(fields[key]) > _FOOTER_CHARACTERS:
            raise InputError(f"the {key} is too long", f"keep to {_FOOTER_CHARACTERS:,} characters")
    if fields.get("colour"):
        fields["colour"] = parse_colour(fields["colour"])
    if fields.get("address"):
        address = site_address(fields["address"]).partition("?")[0]
        fields["address"] = address.removesuffix(INDEX).removesuffix("/") + "/"
    if fields.get("sponsor_link"):
        fields["sponsor_link"] = web_address(fields["sponsor_link"])
        if not fields.get("sponsor", look.sponsor):
            raise InputError("the sponsor's link has no line to go on", use(sponsor="TEXT"))
    elif fields.get("sponsor", look.sponsor) != look.sponsor:
        fields["sponsor_link"] = ""  # or a new sponsor's line would lead to the old one
    if fields.get("logo"):
        fields["logo"], picture = read_logo(fields["logo"])
        files[fields["logo"]] = picture
    return replace(look, **fields), files


def _edition_of(words: WordList) -> Document:
    editions = range(LATEST_EDITION, 0, -1) if words.is_builtin else ()
    return next(({"edition": n} for n in editions if words is WordList.builtin(n)), {})


def _stored_list(folder: Path, source: Document, name: str) -> WordList:
    if "file" not in source:
        return WordList.builtin(field(source, "edition", int, name))
    path = folder / Path(field(source, "file", str, name)).name
    language = field(source, "language", str, name, "") or None
    try:
        text = read_text(path, limits.LIST_BYTES, "utf-8")
        return _list_with_levels(text, language, bool(source.get("builtin")))
    except ValueError:
        lost = f"the site's word list, {name_of(path)}, is missing or damaged"
        raise InputError(lost, "restore it", use("to give the list again", words=None)) from None


_list_with_levels = lru_cache(1)(from_text)  # a server reads the settings for each request


def _published_list(folder: Path) -> WordList:
    """The list as the browser gets it. The first release published no levels, and no settings."""
    if not (folder / WORDS).exists():
        return WordList.builtin()
    words, levels = (
        read_text(path, limits.LIST_BYTES, "utf-8") if path.exists() else ""
        for path in (folder / WORDS, folder / LEVELS)
    )
    return _list_from(words, levels)


@lru_cache(1)
def _list_from(words: str, levels: str) -> WordList:
    listed = words.split()
    editions = map(WordList.builtin, range(LATEST_EDITION, 0, -1))
    if builtin := next((one for one in editions if listed == [*one]), None):
        return builtin if levels else WordList.builtin()
    if not levels:
        return WordList.from_words(listed)
    document = check_header(parse_json(levels, LEVELS), "levels", 1, LEVELS)
    capped = ((level - 1) % UNKNOWN + 1 for level in field(document, "levels", list, LEVELS))
    return WordList.from_words(
        dict(zip(listed, capped, strict=False)), language=document["language"]
    )
