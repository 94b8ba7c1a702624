"""What an editor asks of one run, and the settings and days that this calls for."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date

from letterloom._base import limits, wall_clock
from letterloom._base.errors import InputError, use, without
from letterloom._base.files import StrPath, name_of
from letterloom._base.text import listed
from letterloom.daily._games import ALL_GAMES, Puzzle
from letterloom.daily._games.calendar import theme_number
from letterloom.daily._games.themes import Theme, checked
from letterloom.daily._outlets.puzzles import read_puzzles
from letterloom.daily._site.folders import Folders
from letterloom.daily._site.look import restyled
from letterloom.daily._site.manifest import (
    Site,
    clean_seed,
    clean_title,
    days_from,
    last_due,
    new_seed,
    parse_games,
)
from letterloom.daily._site.messages import read_messages
from letterloom.daily._site.settings import Settings
from letterloom.daily._site.word_list import SiteList
from letterloom.words import Audience, WordList, parse_words
from letterloom.words._typed import is_folded


@dataclass(frozen=True, kw_only=True)
class Span:
    """Which days to release: those that are due, or so many `days`, or so many `ahead`."""

    start: date | None
    days: int | None
    ahead: int | None

    def __post_init__(self) -> None:
        if self.days and self.ahead:
            cause = "days and ahead both say how far to go"
            raise InputError(cause, without("days"), without("ahead"))
        if (fewest := min(1 if n is None else n for n in (self.days, self.ahead))) < 1:
            raise InputError(f"a site has 1 day or more, not {fewest}")
        if self.start == date.min:
            raise InputError(f"a site cannot start on {self.start}", "check the start")

    def ends(self, before: Site | None, is_an_edit: bool) -> tuple[date, date]:
        """The first and the last day that the site is to have."""
        first = self.start or (before.first if before else wall_clock.today())
        if self.ahead:
            last = max(first, wall_clock.today()).toordinal() + self.ahead - 1
        elif self.days:
            last = first.toordinal() + self.days - 1
        elif before and is_an_edit and not self.start:
            last = first.toordinal() - 1  # edits alone add no days
        else:
            last = last_due(first).toordinal()
        if before and before.days:
            first = min(first, before.first)
            # Earlier releases put out a year of days unasked. Those wait in the private folder.
            kept = min(before.last, last_due(before.first)) if before.seed else before.last
            last = max(last, kept.toordinal())
        if last - first.toordinal() >= limits.SITE_DAYS or last >= date.max.toordinal():
            raise InputError(
                f"a site has at most {limits.SITE_DAYS:,} days, all before {date.max}",
                "check the start and the number of days",
            )
        return first, date.fromordinal(last)


@dataclass(frozen=True, kw_only=True)
class NewSettings:
    """What is None, or not in `look`, stays as the site remembers it."""

    title: str | None
    seed: int | str | None
    games: str | None
    words: WordList | None
    children: bool | None
    spelling: str | None
    messages: StrPath | None
    look: Mapping[str, str]
    ban: str | tuple[str, ...]
    unban: str | tuple[str, ...]
    theme: Theme | None

    def applied_to(self, stored: Settings, folders: Folders) -> Settings:
        settings = replace(stored, audience=self._audience(stored.audience))
        if self.words is not None:
            settings = replace(settings, listed=SiteList.of(self.words))
        language = settings.listed.language
        if self.title is not None:
            settings = replace(settings, title=clean_title(self.title))
        if self.seed is not None or stored.seed is None:  # one that was published is no secret
            seed = new_seed() if self.seed is None else clean_seed(self.seed)
            settings = replace(settings, seed=seed)
        if self.games is not None:
            settings = replace(settings, games=parse_games(self.games))
        if self.messages is not None:
            text = read_messages(self.messages, language) if self.messages else ""
            settings = replace(settings, messages=text)
        if self.theme:
            settings = _with_theme(settings, checked(self.theme, settings.words))
        ban, unban = as_listed(self.ban, settings.words), as_listed(self.unban, settings.words)
        banned = stored.banned.union(ban).difference(unban)
        return replace(settings, banned=banned, look=restyled(stored.look, self.look, folders))

    def _audience(self, stored: Audience) -> Audience:
        """What neither the arguments nor their list say of it is remembered."""
        own = stored if self.words is None else self.words.audience
        children = own.children or stored.children if self.children is None else self.children
        spelling = own.spelling or stored.spelling if self.spelling is None else self.spelling
        return Audience(children=children, spelling=spelling or None)


def as_listed(typed: Iterable[str], words: WordList) -> tuple[str, ...]:
    return parse_words(typed, words.language, fold_accents=is_folded(words))


def _with_theme(settings: Settings, theme: Theme) -> Settings:
    """Days know their theme by its number, so a new one is added, and none is taken out."""
    numbers = {theme_number(settings.themes, day) for day in days_from(theme.first, theme.last)}
    if all(number and settings.themes[number - 1] == theme for number in numbers):
        return settings
    return replace(settings, themes=(*settings.themes, theme))


@dataclass(frozen=True, kw_only=True)
class NamedDays:
    """The days to `redo`, in `only` one game or in all, and those to `set` to a puzzle."""

    redo: tuple[date, ...]
    only: str | None
    set: tuple[tuple[date, Puzzle | StrPath], ...]

    def __post_init__(self) -> None:
        if self.only and not (self.redo and self.only in ALL_GAMES):
            cause = f"only names the game to redo, {listed(ALL_GAMES, 'or')}"
            raise InputError(cause, use(redo="DATE"))

    def puzzles(self, words: WordList) -> list[tuple[date, Puzzle]]:
        return [(day, _one_puzzle(source, words)) for day, source in self.set]


def _one_puzzle(source: Puzzle | StrPath, words: WordList) -> Puzzle:
    if isinstance(source, Puzzle):
        return source
    puzzles = read_puzzles(source, words=words)
    if len(puzzles) > 1:
        raise InputError(f"{name_of(source)} holds {len(puzzles):,} puzzles", "export one of them")
    return puzzles[0]


@dataclass(frozen=True, kw_only=True)
class Request:
    """`force` goes on after a loss, and lets named days be ones that have begun, or be unfair."""

    span: Span
    settings: NewSettings
    named: NamedDays
    force: bool

    @property
    def is_an_edit(self) -> bool:
        new = self.settings
        return bool(new.ban or new.unban or new.theme or self.named.redo or self.named.set)
