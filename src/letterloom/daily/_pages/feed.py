"""A site's Atom feed: its latest days, each with a picture, links and the latest safe answers."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from html import escape
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring, indent, tostring

from letterloom._base import wall_clock
from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.fonts import visible
from letterloom._base.messages import message
from letterloom._base.picture import Picture, to_pngs
from letterloom._base.picture.shapes import Shape
from letterloom.daily._pages.pages import sponsor_line
from letterloom.daily._site.day_file import DayFile, name_of_day, title_of
from letterloom.daily._site.folders import FEED, Folders, digest
from letterloom.daily._site.manifest import ONE_DAY, Site, days_from
from letterloom.daily._site.settings import Settings

_ATOM = "http://www.w3.org/2005/Atom"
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

    def write(self, folders: Folders) -> None:
        """Pictures outlast their entries, as inboxes and feed readers still show them."""
        path = folders.public / FEED
        if not self.settings.look.address:
            folders.delete(path)
            return
        pictures = self._pictures(folders, self._days)
        entries = [self._entry(day, *pictures[day]) for day in self._days]
        _stamp_as_first_seen(entries, folders.read(path))
        folders.write(path, self._atom(entries))
        current = {folders.public / name for name, _ in pictures.values()}
        for picture in path.parent.glob("????-??-??-??????????.png"):
            is_replaced = picture.name[:10] in map(str, self._days) and picture not in current
            if is_replaced or picture.name < str(self._oldest_pictured):
                folders.delete(picture)

    def read(self, folders: Folders, path: str) -> bytes:
        """For a server: a picture, or the feed as of now, which each day joins at its midnight."""
        if path == FEED and self.settings.look.address:
            pictures = self._pictures(folders, self._days, must_keep=False)
            return self._atom([self._entry(day, *pictures[day]) for day in self._days])
        if png := folders.read(folders.public / path):
            return png
        begun = {str(day): day for day in days_from(self._oldest_pictured, self._latest)}
        if self.settings.look.address and (day := begun.get(Path(path).name[:10])):
            name, png = self._pictures(folders, [day], must_keep=False)[day]
            if name == path:
                return png
        raise NotFoundError("the site has no such file")

    def _pictures(
        self, folders: Folders, days: list[date], must_keep: bool = True
    ) -> dict[date, tuple[str, bytes]]:
        """Each day's picture by name. It is drawn once, and kept if a server may write there."""
        drawings = dict(map(self._picture, days))
        pngs = {name: folders.read(folders.public / name) or b"" for name in drawings}
        if wanted := [name for name in pngs if not pngs[name]]:
            pngs.update(zip(wanted, to_pngs([drawings[name] for name in wanted]), strict=True))
        with nullcontext() if must_keep else suppress(InputError):
            for name in wanted:
                folders.write(folders.public / name, pngs[name])
        return dict(zip(days, pngs.items(), strict=True))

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
        figures = [one.game.figure(one.puzzle, _FIGURE, _FIGURE) for one in self._files(day)]
        gap = (_WIDTH - _FIGURE * len(figures)) / (len(figures) + 1)
        marks: list[Shape] = []
        for place, figure in enumerate(figures):
            corner = gap + place * (_FIGURE + gap), (_HEIGHT - figure.height) / 2
            marks += figure.marks(corner)
        picture = Picture(_WIDTH, _HEIGHT, marks, "")
        return f"feed/{day}-{digest(picture.to_svg().encode())}.png", picture

    def _atom(self, entries: list[Element]) -> bytes:
        look, language = self.settings.look, message("locale")
        feed = Element("feed", {"xmlns": _ATOM, "xml:lang": language})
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

    def _entry(self, day: date, name: str, png: bytes) -> Element:
        address, files = self.settings.look.address, self._files(day)
        picture = address + name
        boards = ". ".join(file.game.as_text(file.puzzle) for file in files)
        parts = [f'<p><img src="{escape(picture)}" width="{_WIDTH}" alt="{escape(boards)}"></p>']
        for file in files:
            link = escape(f"{address}#{file.game.name}/{day}")
            parts.append(f'<h2><a href="{link}">{escape(file.heading())}</a></h2>')
            parts.append(_lines([file.game.rules(file.puzzle)]))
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
        SubElement(entry, "link", href=f"{address}#{files[0].game.name}/{day}")
        SubElement(
            entry, "link", rel="enclosure", type="image/png", length=str(len(png)), href=picture
        )
        SubElement(entry, "content", type="html").text = visible("".join(parts))
        return entry

    def _answers(self, day: date) -> list[str]:
        parts = [f"<h2>{escape(message('feed-answers', date=name_of_day(day)))}</h2>"]
        for file in self._files(day):
            answer = file.game.answer(file.puzzle, file.play)
            parts += [f"<h3>{escape(file.game.title())}</h3>", _lines(answer)]
        return parts


def _stamp_as_first_seen(entries: list[Element], earlier: bytes | None) -> None:
    """A file changes only when it is published, and a newsletter sends what is newer than its last.

    So an entry has the time of the run that first had it, and of the last that changed it.
    """
    now, known = _stamp(wall_clock.now()), {}
    with suppress(ParseError):
        old_entries = fromstring(earlier or b"").iterfind("{*}entry")
        known = {old.findtext("{*}id"): old for old in old_entries}
    for entry in entries:
        old = known.get(entry.findtext("id"), Element("entry"))
        is_same = old.findtext("{*}content") == entry.findtext("content")
        times = {"published": old.findtext("{*}published") or now}
        times["updated"] = old.findtext("{*}updated", now) if is_same else now
        for part in entry:
            part.text = times.get(part.tag, part.text)


def _stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="seconds")


def _lines(lines: Sequence[str]) -> str:
    return f"<p>{'<br>'.join(map(escape, lines))}</p>"


def _add(parent: Element, **texts: str) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = visible(text)
