"""A site's days: a file for each game and date, in one folder or the other."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Generic, TypeVar

from letterloom._base.documents import compact, parse_json
from letterloom._base.errors import InputError
from letterloom._base.files import read_text
from letterloom.daily._games import GAMES
from letterloom.daily._games.game import Traces
from letterloom.daily._site.day_file import DayFile
from letterloom.daily._site.folders import Folders, digest
from letterloom.daily._site.manifest import Site
from letterloom.daily._site.remembering import remembered
from letterloom.daily._site.settings import Settings

Item = TypeVar("Item")
Slot = tuple[date, str]  # a day and a game


class Days:
    """A game's days are public as far as it is `released`, and private after that.

    One that was set by hand stays in the private folder too, as no run could make it again.
    """

    def __init__(self, folders: Folders, released: Mapping[str, date]) -> None:
        self._folders, self._released = folders, released
        self._windows = {
            name: Window(game.rest, partial(self.trace, game=name)) for name, game in GAMES.items()
        }

    def slots(self) -> list[Slot]:
        """Those that had a file before this run, in order."""
        found = set()
        for folder in (self._folders.public, self._folders.private):
            for game in GAMES:
                for path in folder.glob(f"days/????-??-??-{game}.json"):
                    with suppress(ValueError):  # no page would ask for it
                        found.add((date.fromisoformat(path.name[:10]), game))
        return sorted(found)

    def has(self, day: date, game: str) -> bool:
        return bool(self._source(day, game))

    def lacking(self, site: Site, dates: Iterable[date]) -> list[Slot]:
        return [slot for slot in slots_on(site, dates) if not self.has(*slot)]

    def read(self, day: date, game: str) -> DayFile:
        """Its errors name no folder, as a server passes them on."""
        if not (source := self._source(day, game)):
            raise InputError(f"{file_name(day, game)} is missing", "restore it")
        try:
            text = read_text(source, encoding="utf-8-sig")
        except InputError:
            text = "unreadable"
        try:
            return DayFile.parse(parse_json(text, "it"), GAMES[game])
        except InputError as error:
            damaged = f"{file_name(day, game)} is damaged ({error.cause})"
            raise InputError(damaged, "restore it", "delete it to get a new puzzle") from None

    def settled_among(self, slots: Iterable[Slot], settings: Settings) -> set[Slot]:
        """Those that are up to date and only public. They must have begun.

        The answer is remembered by the files' contents, as parsing years of days takes seconds.
        """
        public, private = self._folders.public, self._folders.private
        held_back = {f"days/{path.name}" for path in private.glob("days/*")}
        named = {name: slot for slot in slots if (name := file_name(*slot)) not in held_back}

        def is_settled(name: str) -> bool:
            day, game = named[name]
            file = self.read(day, game)
            return not (file.made and file.made.by_hand) and file.up_to_date(day, settings) == file

        contents = {name: digest(self._folders.read(public / name) or b"") for name in named}
        found = remembered(
            "days", lambda: [*filter(is_settled, named)], settings.choices(), contents
        )
        return {named[name] for name in found}

    def write(self, day: date, file: DayFile) -> None:
        self._filled.add((day, file.game.name))
        self._place(day, file, compact(file.document))
        self._windows[file.game.name].note(day, file.game.trace(file.puzzle))

    def move(self, day: date, file: DayFile) -> None:
        """Put a day, just as it is, in the folder that it belongs in."""
        if source := self._source(day, file.game.name):
            self._place(day, file, source.read_bytes())

    def delete(self, day: date, game: str) -> None:
        for path in self._paths(day, game):
            self._folders.delete(path)

    def trace(self, day: date, game: str) -> object:
        """None for a day that is missing or damaged."""
        if (day, game) in self._filled:
            with suppress(InputError):
                return GAMES[game].trace(self.read(day, game).puzzle)
        return None

    def around(self, day: date, game: str) -> Traces:
        """What a puzzle for the day must not repeat."""
        return self._windows[game].around(day)

    @cached_property
    def _filled(self) -> set[Slot]:
        """One listing is quicker than asking after each of the hundreds of days in reach."""
        return set(self.slots())

    def _paths(self, day: date, game: str) -> tuple[Path, Path]:
        name = file_name(day, game)
        return self._folders.public / name, self._folders.private / name

    def _source(self, day: date, game: str) -> Path | None:
        """If both folders have a day, the one that players may have seen counts."""
        return next(filter(None, map(self._folders.source, self._paths(day, game))), None)

    def _place(self, day: date, file: DayFile, content: bytes) -> None:
        public, private = self._paths(day, file.game.name)
        is_released = day <= self._released[file.game.name]
        is_private = not is_released or (file.made and file.made.by_hand)
        for path, is_wanted in ((public, is_released), (private, is_private)):
            if is_wanted:
                self._folders.write(path, content)
            else:
                self._folders.delete(path)


def slots_on(site: Site, dates: Iterable[date]) -> list[Slot]:
    return [(day, game) for day in dates for game in site.games_on(day)]


def file_name(day: date, game: str) -> str:
    return f"days/{day}-{game}.json"


class Window(Generic[Item]):
    """What the days within `reach` of one have. As it moves, it reads only those that come in."""

    def __init__(self, reach: int, read: Callable[[date], Item | None]) -> None:
        self._reach, self._read = reach, read
        self._span, self._items = range(0), dict[date, Item]()

    def around(self, day: date) -> Mapping[date, Item]:
        first, last = day.toordinal() - self._reach, day.toordinal() + self._reach
        old, new = self._span, range(max(first, 1), min(last, date.max.toordinal()) + 1)
        for gone in _only_in(old, new):
            self._items.pop(gone, None)
        for other in _only_in(new, old):
            if (item := self._read(other)) is not None:
                self._items[other] = item
        self._span = new
        return self._items

    def note(self, day: date, item: Item) -> None:
        if day.toordinal() in self._span:
            self._items[day] = item


def _only_in(days: range, others: range) -> Iterator[date]:
    before = range(days.start, min(days.stop, others.start))
    return map(date.fromordinal, chain(before, range(max(days.start, others.stop), days.stop)))
