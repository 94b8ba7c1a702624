"""What a site remembers between runs, in `settings.json` in its private folder."""

import dataclasses
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path

from letterloom._base.documents import (
    Document,
    check_header,
    field,
    header,
    parse_json,
    texts,
    to_json,
)
from letterloom._base.files import name_of, read_text
from letterloom._base.messages import worded_in
from letterloom.daily._games import ALL_GAMES
from letterloom.daily._games.calendar import Calendar
from letterloom.daily._games.themes import Theme, theme_from
from letterloom.daily._site.folders import SETTINGS, Folders
from letterloom.daily._site.look import Look
from letterloom.daily._site.manifest import TITLE, games_in
from letterloom.daily._site.word_list import SiteList
from letterloom.words import Audience, WordList, parse_words

_KIND, _VERSION = "site-settings", 2


@dataclass(frozen=True, kw_only=True)
class Settings:
    """There is no `seed` where the private folder is missing. A `rolling` site has no set end.

    `messages` is the text of the host's own Fluent file. `edits` counts the runs that have set or
    redone a day, and `revision` those that have changed anything here.
    """

    listed: SiteList
    audience: Audience = dataclasses.field(default_factory=Audience)
    title: str = TITLE
    seed: str | None = None
    banned: frozenset[str] = frozenset()
    look: Look = dataclasses.field(default_factory=Look)
    rolling: bool = False
    messages: str = ""
    games: tuple[str, ...] = ALL_GAMES
    themes: tuple[Theme, ...] = ()
    edits: int = 0
    revision: int = 0

    @classmethod
    def of(cls, words: WordList) -> "Settings":
        return cls(listed=SiteList.of(words), audience=words.audience)

    @cached_property
    def words(self) -> WordList:
        return self.listed.load().for_audience(**asdict(self.audience))

    @property
    def calendar(self) -> Calendar:
        return Calendar(self.seed or "", self.words, self.banned, self.themes)

    def worded(self) -> AbstractContextManager[None]:
        return worded_in(self.listed.language, self.messages)

    def private_part(self) -> Document:
        """What could not be got back from the site's own folder."""
        document: Document = {"seed": self.seed, "words": self.listed.entry}
        document |= {"banned": sorted(self.banned), **asdict(self.audience), "edits": self.edits}
        document |= {"games": list(self.games), "themes": [one.to_dict() for one in self.themes]}
        return document | ({"messages": self.messages} if self.messages else {})

    def to_dict(self) -> Document:
        document = header(_KIND, _VERSION) | {"revision": self.revision, "title": self.title}
        return document | {"rolling": self.rolling, **asdict(self.look), **self.private_part()}

    def choices(self) -> Document:
        """Without the counts, which a run raises only when its work is done."""
        return dataclasses.replace(self, edits=0, revision=0).to_dict()

    def save(self, folders: Folders) -> None:
        folders.write(folders.private / SETTINGS, to_json(self.to_dict()).encode())


def settings_file(folders: Folders) -> Path | None:
    """Where a site's settings are. Version 1 of them was kept in the site's own folder."""
    return public_settings(folders) or folders.source(folders.private / SETTINGS)


def public_settings(folders: Folders) -> Path | None:
    """A host may have a file of that name too."""
    with suppress(OSError):
        if f"letterloom-{_KIND}".encode() in (folders.public / SETTINGS).read_bytes():
            return folders.public / SETTINGS
    return None


def read_settings(folders: Folders) -> Settings:
    if not (path := settings_file(folders)):
        return Settings(listed=SiteList.published(folders.public))
    name = name_of(path)
    document = check_header(parse_json(read_text(path), name), _KIND, _VERSION, name)
    listed = SiteList.stored(path.parent, field(document, "words", dict, name), name)
    return Settings(
        listed=listed,
        audience=Audience(
            children=field(document, "children", bool, name, False),
            spelling=field(document, "spelling", str, name, "") or None,
        ),
        title=field(document, "title", str, name, TITLE),
        seed=field(document, "seed", str, name) if document["version"] > 1 else None,
        banned=frozenset(parse_words(texts(document, "banned", name), listed.language)),
        look=Look.from_dict(document, name),
        rolling=field(document, "rolling", bool, name, False),
        messages=field(document, "messages", str, name, ""),
        games=games_in(document, name),
        themes=tuple(theme_from(one, name) for one in field(document, "themes", list, name, [])),
        edits=field(document, "edits", int, name, 0),
        revision=field(document, "revision", int, name, 0),
    )
