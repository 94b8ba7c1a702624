"""All that a day's puzzles follow from, besides the date and the days around it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from letterloom.daily._games.themes import Theme
from letterloom.words import WordList, is_blocked
from letterloom.words._class_lists import for_each

Item = TypeVar("Item")


@dataclass(frozen=True)
class Calendar:
    """Where `themes` overlap, the later one counts."""

    seed: str
    words: WordList
    banned: frozenset[str] = frozenset()
    themes: tuple[Theme, ...] = ()

    def theme_on(self, day: date) -> Theme:
        number = theme_number(self.themes, day)
        return self.themes[number - 1] if number else Theme(first=day, last=day)

    def theme_shown(self, day: date, own_words: Iterable[str]) -> str:
        """The name for a day's puzzle to show, which is empty unless it has a word of the theme."""
        theme = self.theme_on(day)
        return "" if set(own_words).isdisjoint(theme.words) else theme.name

    def theme_words_left(self, day: date, used: Mapping[date, Sequence[str]]) -> list[str]:
        """Each comes once in each game, while they last."""
        theme = self.theme_on(day)
        dates = (other for other in used if theme.first <= other <= theme.last and other != day)
        spent = self.banned.union(*map(used.__getitem__, dates)) if theme.words else ()
        left = (word for word in theme.words if word not in spent and not is_blocked(word))
        return list(for_each(left, str, lambda _: None))


def theme_number(themes: Sequence[Theme], day: date) -> int:
    """Which theme counts on a day, from 1; or 0 for none."""
    return max((n for n, one in enumerate(themes, 1) if one.first <= day <= one.last), default=0)


def near(day: date, others: Mapping[date, Item], most: int) -> Iterator[tuple[int, Item]]:
    """What other days have, each with its distance, up to so many days before and after."""
    for other, item in others.items():
        if (distance := abs((other - day).days)) <= most:
            yield distance, item
