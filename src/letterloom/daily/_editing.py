"""The editor's changes to days that are still to come."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from letterloom import box, square
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, higher, use
from letterloom.daily._calendar import Calendar
from letterloom.daily._days import (
    GAMES,
    Days,
    Puzzle,
    game_of,
    other_answers,
    play_document,
    words_of,
)
from letterloom.square.internal import named

Slot = tuple[date, str]  # a day and a game

_EARLIEST_ZONE = timedelta(hours=14)


@dataclass(frozen=True, kw_only=True)
class Edits:
    """`force` lets them change days that have begun, and lets a square be set that is not fair."""

    ban: tuple[str, ...] = ()
    unban: tuple[str, ...] = ()
    redo: tuple[Slot, ...] = ()
    set: tuple[tuple[date, Puzzle], ...] = ()
    force: bool = False

    def __bool__(self) -> bool:
        return bool(self.ban or self.unban or self.redo or self.set)


def last_begun() -> date:
    """The latest day that has begun anywhere on Earth."""
    return (datetime.now(UTC) + _EARLIEST_ZONE).date()


class Desk:
    """Making one checks every edit, so that a refusal leaves the whole site as it was."""

    def __init__(
        self, edits: Edits, days: Days, calendar: Calendar, span: tuple[date, date]
    ) -> None:
        self._edits, self._days, self._calendar = edits, days, calendar
        self.changed: list[Slot] = []
        self.spared: list[Slot] = []  # days that have a banned word, but have begun
        slots = [*edits.redo, *((day, game_of(puzzle)) for day, puzzle in edits.set)]
        for day, game in slots:
            if slots.count((day, game)) > 1:
                raise InputError(f"the {game} of {day} is changed twice", "choose one change")
            if not span[0] <= day <= span[1]:
                outside = f"{day} is not among the site's days, {span[0]} to {span[1]}"
                raise InputError(outside, "check the date", higher("days"))
            if days.has(day, game) and not self._may_change(day):
                begun = f"{day} has begun somewhere, and people may have played it"
                raise InputError(begun, "choose a later day", use(force=True))
        self._documents = [self._document(puzzle) for _, puzzle in edits.set]

    def place_set_puzzles(self) -> None:
        for (day, puzzle), document in zip(self._edits.set, self._documents, strict=True):
            self._days.write(day, puzzle, document)
            self.changed.append((day, game_of(puzzle)))

    def replace_days(self) -> None:
        banned = self._with_banned_words() if self._edits.ban else ()
        for day, game in sorted({*self._edits.redo, *banned}):
            self._days.make(day, game, self._calendar)
            self.changed.append((day, game))

    def _may_change(self, day: date) -> bool:
        return self._edits.force or day > last_begun()

    def _with_banned_words(self) -> Iterator[Slot]:
        """A box whose own answer is clean stays, and only gets other answers to compare with."""
        days, words, banned = self._days, self._calendar.words, self._calendar.banned
        for day in sorted({*days.answers, *days.boards}):
            for game in (game for game in GAMES if days.has(day, game)):
                puzzle, play = days.read(day, game)
                if banned.isdisjoint([*words_of(puzzle), *other_answers(play)]):
                    continue
                if not self._may_change(day):
                    self.spared.append((day, game))
                elif banned.isdisjoint(words_of(puzzle)):
                    days.write(day, puzzle, play_document(puzzle, words, banned))
                else:
                    yield day, game

    def _document(self, puzzle: Puzzle) -> Document:
        words, banned = self._calendar.words, self._calendar.banned
        if found := sorted(banned.intersection(words_of(puzzle))):
            cause = f"the {game_of(puzzle)} has {named(found)}, which this site bans"
            raise InputError(cause, "choose another puzzle", use(unban=found[0]))
        if isinstance(puzzle, box.Puzzle):
            # The setter's answer must count on this site, whatever list it was made with.
            unlisted = (word for word in puzzle.solution if word not in words)
            extra = dict.fromkeys((*puzzle.extra_words, *unlisted))
            return play_document(puzzle.replace(extra_words=tuple(extra)), words, banned)
        report = square.check(puzzle, words=words)
        broken = [v.departures[0] for v in report.verdicts[1:] if not v.holds]
        if (broken or not report.fair) and not self._edits.force:
            flaw = f"breaks its rules ({broken[0]})" if broken else "has more than one grouping"
            raise InputError(f"the square {flaw}", "mend it", use(force=True))
        return play_document(puzzle, words, banned)
