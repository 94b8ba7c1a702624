"""A published site, for whatever reads it."""

from dataclasses import replace
from datetime import date
from pathlib import Path

from letterloom._base.deadline import Progress
from letterloom._base.errors import InputError, NotFoundError, another
from letterloom._base.files import name_of
from letterloom.daily._site.day_file import DayFile
from letterloom.daily._site.days import Days
from letterloom.daily._site.draft import finish
from letterloom.daily._site.filling import fill
from letterloom.daily._site.folders import Folders, locked
from letterloom.daily._site.manifest import (
    ONE_DAY,
    Site,
    days_from,
    furthest_after,
    last_days,
    last_due,
    read_manifest,
)
from letterloom.daily._site.settings import read_settings


class SiteFolder:
    """A day to come is made when it is first read, and kept, so that what was read is released."""

    def __init__(self, folder: Path) -> None:
        self.folders = Folders(folder)
        self._open()

    def _open(self) -> None:
        self.site, self.settings = read_manifest(self.folders.public), read_settings(self.folders)
        self.days = Days(self.folders, last_days(self.site))

    def for_visitors(self) -> Site:
        """The site as it would be if it had just been published again."""
        site, due = self.site, last_due(self.site.first)
        if site.seed:
            return replace(site, last=min(site.last, due))
        return replace(site, last=max(site.last, due)) if self.settings.rolling else site

    def dates(self, start: date, count: int | None) -> list[date]:
        """So many days from a start on, or as many as there can be; else all that are released."""
        start = max(start, self.site.first)
        last = self.site.last.toordinal()
        if count:
            last = min(start.toordinal() + count - 1, self._furthest.toordinal())
        if last < start.toordinal():
            ends = self._furthest if count else self.site.last
            raise InputError(f"the site ends on {ends}, before {start}", another("start"))
        return days_from(start, date.fromordinal(last))

    def read(self, day: date, game: str) -> DayFile:
        if not self.site.first <= day <= self._furthest:
            cause = f"{day} is not among the site's days, {self.site.first} to {self._furthest}"
            remedy = f"restore {name_of(self.folders.private)} for the days to come"
            raise NotFoundError(cause, "check the date", *[remedy] * (self.settings.seed is None))
        if game not in self.site.games_on(day):
            raise NotFoundError(f"the site has no {game} on {day}")
        self.prepare(day)
        return self.days.read(day, game).up_to_date(day, self.settings)

    def prepare(self, until: date, progress: Progress | None = None) -> None:
        """Make the days to come up to this one."""
        is_there = all(self.days.has(until, game) for game in self.site.games)
        if is_there or until <= self.site.last or self.settings.seed is None:
            return
        with locked(self.folders.private, wait=True):
            finish(self.folders)
            self._open()  # a run may have ended while we waited
            coming = days_from(self.site.last + ONE_DAY, until)
            fill(self.days, self.settings, self.days.lacking(self.site, coming), progress)

    @property
    def _furthest(self) -> date:
        return self.site.last if self.settings.seed is None else furthest_after(self.site.last)
