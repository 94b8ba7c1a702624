"""A site's files as a web server gives them out."""

import datetime
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from letterloom._base import wall_clock
from letterloom._base.documents import compact
from letterloom._base.errors import NotFoundError
from letterloom._base.files import StrPath
from letterloom.daily._outlets.on_demand import DaysOnDemand
from letterloom.daily._pages.feed import Feed
from letterloom.daily._pages.lists import LIST_FILES, list_file
from letterloom.daily._pages.pages import NOTICES, embed_files, index_page, notices_text
from letterloom.daily._pages.single import puzzle_page_start
from letterloom.daily._site.folders import INDEX, PUBLIC_FILE, PUZZLE_PAGE
from letterloom.daily._site.manifest import (
    MANIFEST,
    TITLE,
    Site,
    clean_title,
    days_from,
    last_due,
    parse_games,
    public_part,
)
from letterloom.daily._site.reading import SiteFolder
from letterloom.daily._site.settings import Settings
from letterloom.words import WordList
from letterloom.words._list import or_builtin, prepared
from letterloom.words._typed import folding_rule

_ARCHIVE = datetime.timedelta(366)


class SiteFiles:
    """The files of a site by their addresses, for a web server: only what visitors may have.

    They are those of a published `folder`, or else of a site whose days are made on demand.
    """

    def __init__(
        self,
        folder: StrPath | None = None,
        *,
        title: str = TITLE,
        seed: int | str | None = None,
        words: WordList | None = None,
        games: str = "both",
    ) -> None:
        self._folder = None if folder is None else Path(folder)
        settings = SiteFolder(self._folder).settings if self._folder else None
        self.words = settings.words if settings and words is None else or_builtin(words)
        self.address = settings.look.address if settings else ""
        self._days = DaysOnDemand(seed, self.words)
        self._settings = settings or replace(
            Settings.of(self.words), title=clean_title(title), games=parse_games(games)
        )

    def worded(self) -> AbstractContextManager[None]:
        """Within this `with` block, what a player reads is in the site's language and wording."""
        return self._settings.worded()

    def read(self, path: str) -> bytes:
        """The contents of a file such as `index.html`. Raises NotFoundError for any other path."""
        if not PUBLIC_FILE.fullmatch(path):
            raise NotFoundError("the site has no such file")
        folder = SiteFolder(self._folder) if self._folder and "assets-" not in path else None
        first = wall_clock.today() - _ARCHIVE
        on_demand = Site(title=self._settings.title, seed="", first=first, last=last_due(first))
        site = folder.for_visitors() if folder else replace(on_demand, games=self._settings.games)
        if path == MANIFEST:
            return compact(public_part(site) | {"folding": folding_rule(self.words)})
        if path.startswith("days/"):
            day, _, game = Path(path).stem.rpartition("-")
            if day not in map(str, days_from(site.first, site.last)):
                raise NotFoundError(f"there are puzzles from {site.first} to {site.last}")
            if game not in site.games_on(when := datetime.date.fromisoformat(day)):
                raise NotFoundError(f"the site has no {game} on {day}")
            return compact((folder or self._days).read(when, game).document)
        if path in LIST_FILES:
            settings = folder.settings if folder else self._settings
            return prepared(settings.words, list_file, path, settings.banned)
        if folder and path.startswith("feed/"):
            with folder.settings.worded():
                return Feed(site, folder.settings, folder.read).read(folder.folders, path)
        if self._folder and (self._folder / path).is_file():
            return (self._folder / path).read_bytes()
        if self._folder or path not in self._pages:
            raise NotFoundError("the site has no such file")
        return self._pages[path].encode()

    @cached_property
    def _pages(self) -> dict[str, str]:
        with self.worded():
            return embed_files("assets", self._settings) | {
                INDEX: index_page("assets", self._settings),
                PUZZLE_PAGE: puzzle_page_start(self._settings),
                NOTICES: notices_text(self._settings),
            }
