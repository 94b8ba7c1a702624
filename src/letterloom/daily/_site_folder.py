"""Reading any day of a published site, whether it has been released or is still to come."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path

from letterloom._base.errors import InputError, NotFoundError, another
from letterloom._base.files import name_of
from letterloom.daily._calendar import Calendar
from letterloom.daily._days import GAMES, DayFile, Days
from letterloom.daily._folders import locked
from letterloom.daily._settings import read_settings
from letterloom.daily._site import ONE_DAY, Site, days_from, last_due, private_folder, read_site

Progress = Callable[[int, int], None]

MOST_UNRELEASED = 3660  # days; they are made in order, and these take some minutes


class SiteFolder:
    """A day to come is made when it is first read, and kept, so that what was read is released."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.site, self.settings = folder, read_site(folder), read_settings(folder)
        self.days = Days(folder, private_folder(folder), self.site.last)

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
            remedy = f"restore {name_of(private_folder(self.folder))} for the days to come"
            raise NotFoundError(cause, "check the date", *[remedy] * (self.settings.seed is None))
        self.prepare(day)
        return self.days.read(day, game).up_to_date(self.settings.words, self.settings.banned)

    def prepare(self, until: date, progress: Progress | None = None) -> None:
        """Make the days to come up to this one."""
        is_there = all(self.days.path(until, game).exists() for game in GAMES)
        if is_there or until <= self.site.last or self.settings.seed is None:
            return
        with locked(private_folder(self.folder), wait=True):
            now = SiteFolder(self.folder)  # a run may have ended while we waited
            calendar = Calendar(now.settings.seed or "", now.settings.words, now.settings.banned)
            now.days.load()
            coming = days_from(now.site.last + ONE_DAY, until)
            for done, day in enumerate(coming, 1):
                now.days.fill(day, calendar)
                if progress:
                    progress(done, len(coming))

    @property
    def _furthest(self) -> date:
        return self.site.last if self.settings.seed is None else furthest_after(self.site.last)


def furthest_after(last: date) -> date:
    return date.fromordinal(min(last.toordinal() + MOST_UNRELEASED, date.max.toordinal()))
