"""A site's Atom feed: its latest days, each with a picture, links and the latest safe answers."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from html import escape
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from letterloom._base import wall_clock
from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.fonts import visible
from letterloom._base.messages import message
from letterloom._base.picture import Picture, to_pngs
from letterloom._base.picture.shapes import Shape, placed
from letterloom.daily._pages.pages import sponsor_line
from letterloom.daily._pages.parts import (
    answer_of,
    board_of,
    figure_of,
    heading_of,
    name_of_game,
    rules_of,
)  # fmt: skip
from letterloom.daily._site.days import DayFile, title_of
from letterloom.daily._site.folders import digest, update
from letterloom.daily._site.manifest import FEED, ONE_DAY, Site, days_from
from letterloom.daily._site.settings import Settings

_DAYS = 7
_PICTURES_LAST = timedelta(60)
_WIDTH, _HEIGHT, _FIGURE = 600, 315, 264
_LAST_MIDNIGHT = timedelta(hours=36)  # from a day's start in UTC to its end at UTC-12


@dataclass(frozen=True)
class Feed:
    """A day is in it from its start by this machine's clock, which stands for the readers'.

    Use it where the site is `worded`.
    """

    site: Site
    settings: Settings
    read_day: Callable[[date, str], DayFile]

    def write(self, folder: Path) -> None:
        """Pictures outlast their entries, as inboxes and feed readers still show them."""
        if not self.settings.look.address:
            (folder / FEED).unlink(missing_ok=True)
            return
        pictures = {folder / name: one for name, one in map(self._picture, self._days)}
        wanted = {path: one for path, one in pictures.items() if not path.exists()}
        pngs = to_pngs([*wanted.values()]) if wanted else []
        for path, png in zip(wanted, pngs, strict=True):
            update(path, png)
        update(folder / FEED, self._atom())
        for path in (folder / FEED).parent.glob("????-??-??-??????????.png"):
            is_replaced = path.name[:10] in map(str, self._days) and path not in pictures
            if is_replaced or path.name < str(self._oldest_pictured):
                path.unlink()

    def read(self, folder: Path, path: str) -> bytes:
        """For a server: the feed as of now, or a picture, which is kept once it is drawn."""
        if path == FEED and self.settings.look.address:
            return self._atom()
        if (folder / path).is_file():
            return (folder / path).read_bytes()
        begun = {str(day): day for day in days_from(self._oldest_pictured, self._latest)}
        if self.settings.look.address and (day := begun.get(Path(path).name[:10])):
            name, picture = self._picture(day)
            if name == path:
                png = picture.to_png()
                with suppress(InputError):  # a server may have no right to write there
                    update(folder / path, png)
                return png
        raise NotFoundError("the site has no such file")

    @property
    def _latest(self) -> date:
        return min(wall_clock.now().date(), self.site.last)

    @property
    def _oldest_pictured(self) -> date:
        return self._latest - min(_PICTURES_LAST, self._latest - self.site.first)

    @property
    def _days(self) -> list[date]:
        """The newest first."""
        return days_from(self.site.first, self._latest)[::-1][:_DAYS]

    def _files(self, day: date) -> list[DayFile]:
        return [self.read_day(day, game) for game in self.site.games_on(day)]

    def _picture(self, day: date) -> tuple[str, Picture]:
        """It is named by what it shows, so a day that changes gets another. It has no sentences."""
        figures = [figure_of(file, _FIGURE, _FIGURE) for file in self._files(day)]
        gap = (_WIDTH - _FIGURE * len(figures)) / (len(figures) + 1)
        marks: list[Shape] = []
        for place, figure in enumerate(figures):
            corner = gap + place * (_FIGURE + gap), (_HEIGHT - figure.height) / 2
            marks += [placed(mark, corner, 1) for mark in figure.marks]
        picture = Picture(_WIDTH, _HEIGHT, marks, "")
        return f"feed/{day}-{digest(picture.to_svg().encode())}.png", picture

    def _atom(self) -> bytes:
        look, language = self.settings.look, message("locale")
        feed = Element("feed", {"xmlns": "http://www.w3.org/2005/Atom", "xml:lang": language})
        entries = [self._entry(day) for day in self._days]
        updated = max((entry.findtext("updated", "") for entry in entries), default="")
        _add(
            feed,
            id=look.address,
            title=self.site.title,
            updated=updated or _stamp(wall_clock.now()),
        )
        _add(SubElement(feed, "author"), name=look.byline or self.site.title)
        SubElement(feed, "link", href=look.address)
        SubElement(feed, "link", rel="self", href=look.address + FEED)
        feed.extend(entries)
        indent(feed)
        document: bytes = tostring(feed, "utf-8", xml_declaration=True)
        return document

    def _entry(self, day: date) -> Element:
        address, files = self.settings.look.address, self._files(day)
        picture = address + self._picture(day)[0]
        boards = ". ".join(map(board_of, files))
        parts = [f'<p><img src="{escape(picture)}" width="{_WIDTH}" alt="{escape(boards)}"></p>']
        for file in files:
            link = escape(f"{address}#{file.game}/{day}")
            parts.append(f'<h2><a href="{link}">{escape(heading_of(file))}</a></h2>')
            parts.append(_lines([rules_of(file)]))
        published = updated = datetime.combine(day, time(), wall_clock.now().tzinfo)
        # Yesterday lasts until noon UTC somewhere. Until then, the answers are the day before's.
        answered = min(day - ONE_DAY, (wall_clock.now().astimezone(UTC) - _LAST_MIDNIGHT).date())
        if answered >= self.site.first:
            parts += self._answers(answered)
            updated = max(published, datetime.combine(answered, time(), UTC) + _LAST_MIDNIGHT)
        parts.append(sponsor_line(self.settings.look))
        entry = Element("entry")
        times = {"published": _stamp(published), "updated": _stamp(updated)}
        _add(entry, id=f"{address}#{day}", title=title_of(day), **times)
        SubElement(entry, "link", href=f"{address}#{files[0].game}/{day}")
        SubElement(entry, "link", rel="enclosure", type="image/png", href=picture)
        SubElement(entry, "content", type="html").text = visible("".join(parts))
        return entry

    def _answers(self, day: date) -> list[str]:
        parts = [f"<h2>{escape(message('feed-answers', date=title_of(day)))}</h2>"]
        for file in self._files(day):
            parts += [f"<h3>{escape(name_of_game(file))}</h3>", _lines(answer_of(file))]
        return parts


def _stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds")


def _lines(lines: Sequence[str]) -> str:
    return f"<p>{'<br>'.join(map(escape, lines))}</p>"


def _add(parent: Element, **texts: str) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = visible(text)
