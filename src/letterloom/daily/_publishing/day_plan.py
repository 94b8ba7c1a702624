"""The editor's changes to days that are still to come."""

from dataclasses import dataclass, replace
from datetime import date

from letterloom import box, square
from letterloom._base.errors import InputError, use
from letterloom.daily._games.themes import Theme, ThemedCalendar
from letterloom.daily._site.days import DayFile, Days, Puzzle, Slot
from letterloom.daily._site.manifest import GAMES, Site, days_from, last_begun, with_games
from letterloom.words import named


@dataclass(frozen=True, kw_only=True)
class Edits:
    """`force` lets them change days that have begun, and lets a square be set that is not fair."""

    ban: tuple[str, ...] = ()
    unban: tuple[str, ...] = ()
    redo: tuple[date, ...] = ()
    only: str | None = None  # the one game to redo
    set: tuple[tuple[date, Puzzle], ...] = ()
    theme: Theme | None = None
    force: bool = False
    outgrown: frozenset[str] = frozenset()  # words that do not suit the site's new audience

    def __bool__(self) -> bool:
        return bool(self.ban or self.unban or self.redo or self.set or self.theme)


class Editor:
    """Making one checks every edit, so that a refusal leaves the whole site as it was."""

    def __init__(
        self,
        edits: Edits,
        days: Days,
        calendar: ThemedCalendar,
        site: Site,
        games: tuple[str, ...],
        span: tuple[date, date],
    ) -> None:
        """`site` is as it stands, and is to have `games`. Days within `span` may be changed."""
        self._edits, self._days, self._calendar, self._site = edits, days, calendar, site
        self._games_on = with_games(site, games).games_on
        self.changed: list[Slot] = []
        self.spared: list[Slot] = []  # days that have a newly unwanted word, but have begun
        self.has_revised = False  # a day that visitors may have
        self._set = [(day, self._file_for(puzzle)) for day, puzzle in edits.set]
        self._redo = [
            (day, game)
            for day in edits.redo
            for game in ([edits.only] if edits.only else self._games_on(day))
        ]
        slots = [*self._redo, *((day, file.game) for day, file in self._set)]
        for day, game in slots:
            if slots.count((day, game)) > 1:
                raise InputError(f"the {game} of {day} is changed twice", "choose one change")
            if not span[0] <= day <= span[1]:
                outside = f"{day} is not among the site's days, {span[0]} to {span[1]}"
                raise InputError(outside, "check the date")
            if game not in self._games_on(day):
                raise InputError(f"the site has no {game} on {day}", use(games="both"))
            if not self._may_change(day):
                begun = f"{day} has begun somewhere, and people may have played it"
                raise InputError(begun, "choose a later day", use(force=True))
        if (theme := edits.theme) and not span[0] <= theme.last <= span[1]:
            outside = f"{theme.last} is not among the site's days, {span[0]} to {span[1]}"
            raise InputError(outside, "check the theme's dates")
        self._themed = days_from(max(theme.first, span[0]), theme.last) if theme else []
        dates = days_from(site.first, site.last)
        released = ((day, game) for day in dates for game in site.games_on(day))
        self._missing = [slot for slot in released if not days.has(*slot) and slot not in slots]
        for day, game in self._missing:
            if not self._may_change(day):
                raise InputError(
                    f"days/{day}-{game}.json is missing, and people may have played it",
                    "restore it, perhaps from your host",
                    use("to give it a new puzzle", force=True),
                )

    def mend_days(self) -> None:
        """Place set puzzles, replace what is missing or banned, and bring the rest up to date.

        Every run does this, so one that was interrupted is finished by the next.
        """
        words, banned = self._calendar.words, self._calendar.banned
        unwanted = self._edits.outgrown.union(self._edits.ban)
        for day, file in self._set:
            self._days.write(day, file)
            self._note_change(day, file.game)
        for day, game in self._missing:
            self._replace(day, game)
        for day, game in self._days.slots():
            if game not in self._games_on(day):
                continue  # it was prepared for a game that the site has dropped
            file = self._days.read(day, game)
            if self._is_off_theme(day, file) and self._may_change(day):
                self._replace(day, game)
                continue
            is_asked_for = (day, game) not in self.changed and not unwanted.isdisjoint(
                file.own_words
            )
            is_free = self._may_change(day) if is_asked_for else not self._has_begun(day)
            if is_free and (is_asked_for or not banned.isdisjoint(file.own_words)):
                self._replace(day, game)
                continue
            if is_asked_for:
                self.spared.append((day, game))
            if (current := file.up_to_date(words, banned)) != file:
                self._days.write(day, current)
                self.has_revised |= day <= self._site.last

    def redo_days(self) -> None:
        for day, game in sorted(self._redo):
            self._replace(day, game)

    def theme_report(self) -> tuple[tuple[Slot, ...], tuple[tuple[str, str], ...]]:
        """The puzzles of the run that lack the theme, and its unused words with any cause."""
        theme = self._edits.theme
        if not (theme and theme.words):
            return (), ()
        slots = [(day, game) for day in self._themed for game in self._games_on(day)]
        files = {slot: self._days.read(*slot) for slot in slots}
        used = {word for file in files.values() for word in file.own_words}
        games = self._games_on(theme.last)
        unused = ((w, self._calendar.fault_of(w, games)) for w in theme.words if w not in used)
        return tuple(slot for slot, file in files.items() if file.theme != theme.name), (*unused,)

    def _is_off_theme(self, day: date, file: DayFile) -> bool:
        theme = self._edits.theme
        if not theme or day not in self._themed or (day, file.game) in self.changed:
            return False
        return not file.theme == theme.name == self._calendar.theme_of(day, file.own_words)

    def _replace(self, day: date, game: str) -> None:
        self._days.make(day, game, self._calendar)
        self._note_change(day, game)

    def _note_change(self, day: date, game: str) -> None:
        if (day, game) not in self.changed:
            self.changed.append((day, game))
        self.has_revised |= day <= self._site.last

    def _has_begun(self, day: date) -> bool:
        """A server may have given out a day that has not been released."""
        is_made = any(self._days.has(day, game) for game in GAMES)
        was_on_offer = self._site.first <= day <= self._site.last or is_made
        return was_on_offer and day <= last_begun()

    def _may_change(self, day: date) -> bool:
        return self._edits.force or not self._has_begun(day)

    def _file_for(self, puzzle: Puzzle) -> DayFile:
        words, banned = self._calendar.words, self._calendar.banned
        if isinstance(puzzle, box.Puzzle):
            # The setter's answer must count on this site, whatever list it was made with.
            unlisted = (word for word in puzzle.solution if word not in words)
            puzzle = replace(
                puzzle, extra_words=(*dict.fromkeys((*puzzle.extra_words, *unlisted)),)
            )
        file = DayFile.of(puzzle, words, banned)
        if found := sorted(banned.intersection(file.own_words)):
            cause = f"the {file.game} has {named(found)}, which this site bans"
            raise InputError(cause, "choose another puzzle", use(unban=found[0]))
        if isinstance(puzzle, square.Puzzle) and not self._edits.force:
            report = square.check(puzzle, words=words)
            broken = [v.departures[0] for v in report.verdicts[1:] if not v.holds]
            if broken or not report.fair:
                flaw = f"breaks its rules ({broken[0]})" if broken else "has more than one grouping"
                raise InputError(f"the square {flaw}", "mend it", use(force=True))
        return file
