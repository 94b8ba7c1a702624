"""What a site says about itself in `site.json`: its title, its games and its days."""

import dataclasses
import os
from dataclasses import dataclass, replace
from datetime import UTC, date, timedelta
from pathlib import Path

from letterloom._base import wall_clock
from letterloom._base.documents import Document, check_header, field, header, parse_json, texts
from letterloom._base.errors import InputError
from letterloom._base.files import name_of, read_text
from letterloom._base.limits import TITLE_CHARACTERS
from letterloom._base.text import listed, quoted
from letterloom.daily._games import ALL_GAMES

TITLE = "letterloom"
MANIFEST = "site.json"
ONE_DAY = timedelta(1)

_VERSION = 1
_MOST_UNRELEASED = 3660  # days; they are made in order, and these take some minutes
_EARLIEST_ZONE = timedelta(hours=14)
_DAYS_IN_HAND = timedelta(2)  # so that a site outlasts a run that is missed


@dataclass(frozen=True, kw_only=True)
class Changes:
    """What one run of `publish` did. Days are given with their game, "box" or "square".

    It released `added` days and gave the `changed` ones other puzzles. It `spared` some with a
    newly unwanted word, as they have begun or were set by hand. `origin` is "existing", "new",
    "remembered" (new, with settings that it found) or "migrated".

    Of a theme that it was given, it names the `unthemed` puzzles, and the `unused` words, each with
    the cause if the word is at fault.

    `kept` pairs each file that held the host's own work, and was replaced, with its copy. The
    `foreign` puzzles are still to come, and are in a language that the site no longer has.
    `lacks_licence` says that none is known for the site's dictionary.
    """

    added: int
    changed: tuple[tuple[date, str], ...]
    origin: str
    spared: tuple[tuple[date, str], ...] = ()
    unthemed: tuple[tuple[date, str], ...] = ()
    unused: tuple[tuple[str, str], ...] = ()
    kept: tuple[tuple[str, str], ...] = ()
    foreign: tuple[tuple[date, str], ...] = ()
    lacks_licence: bool = False

    def to_dict(self) -> Document:
        changed, unthemed = (
            [{"day": str(day), "game": game} for day, game in slots]
            for slots in (self.changed, self.unthemed)
        )
        more = {"unthemed": unthemed, "unused": dict(self.unused), "kept": dict(self.kept)}
        return {"added": self.added, "changed": changed} | {k: v for k, v in more.items() if v}


@dataclass(frozen=True, kw_only=True)
class Site:
    """A site has released its `games` for every day from `first` to `last`, which may be none yet.

    A site of one game that once had both keeps the other's days, up to `both_until`.
    New days come from `seed`. `revision` rises whenever a day that was released changes.
    The site that `publish` gives has that run's `changes`.
    """

    title: str
    seed: str
    first: date
    last: date
    revision: int = 0
    games: tuple[str, ...] = ALL_GAMES
    both_until: date | None = None
    changes: Changes | None = dataclasses.field(default=None, compare=False, repr=False)

    @property
    def days(self) -> int:
        """The number of days."""
        return (self.last - self.first).days + 1

    def games_on(self, day: date) -> tuple[str, ...]:
        """The games that a day has, or will have: "box", "square" or both."""
        return ALL_GAMES if self.both_until and day <= self.both_until else self.games

    def to_dict(self) -> Document:
        """The contents of `site.json`, and the seed."""
        return public_part(self) | {"seed": self.seed}


def public_part(site: Site) -> Document:
    days = {"first": str(site.first), "last": str(site.last), "revision": site.revision}
    games: Document = {"games": list(site.games)} if site.games != ALL_GAMES else {}
    games |= {"both_until": str(site.both_until)} if site.both_until else {}
    return header("site", _VERSION) | {"title": site.title} | days | games


def parse_games(choice: str) -> tuple[str, ...]:
    if choice not in (*ALL_GAMES, "both"):
        known = listed([*ALL_GAMES, "both"], "or")
        raise InputError(f"the games are {known}, not {quoted(choice)}")
    return ALL_GAMES if choice == "both" else (choice,)


def games_in(document: Document, name: str) -> tuple[str, ...]:
    named = texts(document, "games", name)
    return tuple(game for game in ALL_GAMES if game in named) or ALL_GAMES


def with_games(site: Site, games: tuple[str, ...]) -> Site:
    """A game that is gained gets every day, and one that is dropped keeps those released."""
    if games == site.games:
        return site
    keeps_days = site.days > 0 and games != ALL_GAMES
    return replace(site, games=games, both_until=site.last if keeps_days else None)


def last_days(site: Site) -> dict[str, date]:
    """How far each game is released."""
    stopped = site.both_until or date.min
    return {game: site.last if game in site.games else stopped for game in ALL_GAMES}


def last_begun() -> date:
    """The latest day that has begun anywhere on Earth."""
    return (wall_clock.now().astimezone(UTC) + _EARLIEST_ZONE).date()


def last_due(first: date) -> date:
    """The latest day that visitors may have, unless the editor releases more."""
    return max(last_begun() + _DAYS_IN_HAND, first - ONE_DAY)


def furthest_after(last: date) -> date:
    """How far past its last released day a site's days may be read or changed."""
    return date.fromordinal(min(last.toordinal() + _MOST_UNRELEASED, date.max.toordinal()))


def clean_title(title: str) -> str:
    title = " ".join(title.encode(errors="replace").decode().split())
    if not 0 < len(title) <= TITLE_CHARACTERS:
        raise InputError(f"a title has from 1 to {TITLE_CHARACTERS} characters, not {len(title):,}")
    return title


def clean_seed(seed: int | str) -> str:
    return str(seed).encode(errors="backslashreplace").decode()


def new_seed() -> str:
    return os.urandom(16).hex()


def read_manifest(folder: Path) -> Site:
    """Its seed is empty, unless it is from a release that published the seed and a year of days."""
    if not (folder / MANIFEST).exists():
        raise InputError(
            f"{name_of(folder)} is no letterloom site", "give a folder that was published"
        )
    name = name_of(folder / MANIFEST)
    document = check_header(parse_json(read_text(folder / MANIFEST), name), "site", _VERSION, name)
    title, *days = (field(document, key, str, name) for key in ("title", "first", "last"))
    until = field(document, "both_until", str, name, "")
    try:
        first, last = map(date.fromisoformat, days)
        both_until = date.fromisoformat(until) if until else None
    except ValueError:
        raise InputError(f"the days in {name} are not like 2027-01-31", "mend the file") from None
    if (first - last).days > 1:
        raise InputError(f"the last day in {name} is before the first", "mend the file")
    return Site(
        title=title,
        seed=(field(document, "seed", str, name) or "0") if "seed" in document else "",
        first=first,
        last=last,
        revision=field(document, "revision", int, name, 0),
        games=games_in(document, name),
        both_until=both_until,
    )


def days_from(first: date, last: date) -> list[date]:
    return [first + timedelta(offset) for offset in range((last - first).days + 1)]
