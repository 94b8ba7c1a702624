"""Which days a run keeps, mends, replaces and adds.

Whether a day needs another puzzle is read from the day and the settings. One that has begun gets
another only if it is named.
"""

from dataclasses import replace
from datetime import date

from letterloom._base.documents import compact
from letterloom._base.errors import InputError, use
from letterloom.daily._games import ALL_GAMES, GAMES, Puzzle, game_of
from letterloom.daily._games.calendar import theme_number
from letterloom.daily._games.themes import Theme
from letterloom.daily._publishing.found import Found
from letterloom.daily._publishing.request import Request, as_listed
from letterloom.daily._site.day_file import DayFile, Made
from letterloom.daily._site.days import Days, Slot, file_name, slots_on
from letterloom.daily._site.draft import Draft
from letterloom.daily._site.manifest import (
    ONE_DAY,
    Site,
    days_from,
    furthest_after,
    last_begun,
    last_days,
)
from letterloom.daily._site.settings import Settings
from letterloom.words import capitals, is_blocked, named
from letterloom.words._class_lists import for_each
from letterloom.words._letters import ENGLISH
from letterloom.words._marks import beyond_audience_in


class DayPlan:
    """Making one checks the request. `revise` then drafts the days that need no new puzzle."""

    def __init__(
        self, request: Request, found: Found, settings: Settings, site: Site, draft: Draft
    ) -> None:
        """`settings` and `site` are as they are to be."""
        self._request, self._found, self._settings = request, found, settings
        self._site, self._draft = site, draft
        self.days = Days(draft, last_days(site))
        self.changed: list[Slot] = []
        self.spared: list[Slot] = []
        self.foreign: list[Slot] = []
        self._mended: list[Slot] = []
        self._existing = set(self.days.slots())
        before = found.site
        released = slots_on(before, days_from(before.first, before.last)) if before else ()
        self._released = set(released)
        self._on_offer = {day for day, _ in (*self._released, *self._existing)}
        puzzles = request.named.puzzles(settings.words)
        self._set = [((day, game_of(one).name), self._set_file(day, one)) for day, one in puzzles]
        only = request.named.only
        self.redone = sorted(
            (day, game)
            for day in request.named.redo
            for game in ([only] if only else site.games_on(day))
        )
        self._named = [*self.redone, *(slot for slot, _ in self._set)]
        self._missing = sorted(self._released - self._existing - set(self._named))
        self._check()

    @property
    def has_revised(self) -> bool:
        """Whether a day that visitors may have is now different."""
        return not self._released.isdisjoint([*self.changed, *self._mended])

    @property
    def has_edited(self) -> bool:
        return not set(self._named).isdisjoint(self.changed)

    def revise(self) -> list[Slot]:
        """Gives the slots that need a new puzzle, in the order in which to make them."""
        # Running the same command again, after an interruption, must not redo a day twice.
        done = self._draft.resumed.get("redone", [])
        redone = [(day, game) for day, game in self.redone if [str(day), game] not in done]
        unsettled = sorted(self._existing - self._settled())
        outdated = [slot for slot in unsettled if not self._keep_day(*slot)]
        self.changed += [*self._missing, *outdated, *redone]
        for slot in (*outdated, *redone):
            self._keep_editors_work(*slot)
        for slot, file in self._set:
            if not (self.days.has(*slot) and self.days.read(*slot).document == file.document):
                self._keep_editors_work(*slot)
                self.days.write(slot[0], file)
                self.changed.append(slot)
        lacking = self.days.lacking(self._site, self._dates())
        return [*dict.fromkeys([*self._missing, *outdated, *lacking]), *redone]

    def theme_report(self) -> tuple[tuple[Slot, ...], tuple[tuple[str, str], ...]]:
        """The puzzles of a new theme's days that lack it, and its unused words with any cause."""
        given = self._request.settings.theme
        theme = self._settings.calendar.theme_on(given.last) if given else None
        if not (theme and theme.words):
            return (), ()
        dates = days_from(max(theme.first, self._site.first), theme.last)
        files = {slot: self.days.read(*slot) for slot in slots_on(self._site, dates)}
        used = {word for file in files.values() for word in file.own_words}
        unused = ((word, self._fault_of(word, theme)) for word in theme.words if word not in used)
        return tuple(slot for slot, file in files.items() if file.theme != theme.name), (*unused,)

    def _check(self) -> None:
        first, furthest = self._site.first, furthest_after(self._site.last)
        theme = self._request.settings.theme
        for day in (*(day for day, _ in self._named), *([theme.last] if theme else [])):
            if not first <= day <= furthest:
                outside = f"{day} is not among the site's days, {first} to {furthest}"
                raise InputError(outside, "check the date")
        for day, game in self._named:
            if self._named.count((day, game)) > 1:
                raise InputError(f"the {game} of {day} is changed twice", "choose one change")
            if game not in self._site.games_on(day):
                raise InputError(f"the site has no {game} on {day}", use(games="both"))
            if self._has_begun(day) and not self._request.force:
                begun = f"{day} has begun somewhere, and people may have played it"
                raise InputError(begun, "choose a later day", use(force=True))
        for day, game in self._missing:
            if self._has_begun(day):
                raise InputError(
                    f"{file_name(day, game)} is missing, and people may have played it",
                    "restore it, perhaps from your host",
                    use("to give it a new puzzle", redo=str(day), only=game, force=True),
                )

    def _has_begun(self, day: date) -> bool:
        """A server may have given out a day that has not been released."""
        return day in self._on_offer and day <= last_begun()

    def _settled(self) -> set[Slot]:
        """Days that need nothing. Only earlier months' are tried, so the set seldom changes."""
        if self._request.settings.ban or self._settings.audience != self._found.settings.audience:
            return set()  # any day may have to be reported as spared
        month = last_begun().replace(day=1)
        unnamed = (self._existing & self._released).difference(self._named)
        past = sorted(slot for slot in unnamed if slot[0] < month)
        return self.days.settled_among(past, self._settings) if past else set()

    def _dates(self) -> list[date]:
        """Those that must have puzzles: onward from the old start, and then back from it."""
        before, theme = self._found.site, self._request.settings.theme
        start = before.first if before and before.days else self._site.first
        last = max(self._site.last, *self._request.named.redo, theme.last if theme else date.min)
        return days_from(start, last) + days_from(self._site.first, start - ONE_DAY)[::-1]

    def _keep_day(self, day: date, game: str) -> bool:
        """Draft the day as it is to stay; or give false, if it needs another puzzle."""
        slot, file = (day, game), self.days.read(day, game)
        made = file.made or self._assumed(day, file)
        if self._is_left_from_another_site(made):
            self._keep_editors_work(day, game)
            self.days.delete(day, game)
            return True
        has_begun, is_on_site = self._has_begun(day), game in self._site.games_on(day)
        if is_on_site and slot not in self._named:
            if not has_begun and self._is_outdated(day, file, made):
                return False
            self._note_what_stays(day, file, made)
        current = file.up_to_date(day, self._settings)
        self._mended += [slot] * (current != file)
        if not (file.made or has_begun):
            current = current.noted(made)
        if current == file:
            self.days.move(day, file)
        else:
            self.days.write(day, current)
        return True

    def _assumed(self, day: date, file: DayFile) -> Made:
        """For a day of an earlier release. Only a setter gives a title, or words of their own."""
        signs = ("title", "message", "dictionary", *["extra_words"] * (not file.theme))
        by_hand = any(map(file.document.get, signs))
        return replace(Made.under(self._found.settings, day), by_hand=by_hand, assumed=True)

    def _is_left_from_another_site(self, made: Made) -> bool:
        """It was prepared for a site that has been deleted, and this is to have other puzzles."""
        found, settings = self._found, self._settings
        is_other = found.settings.seed != settings.seed or made.list != settings.listed.name
        return not found.site and found.has_settings and is_other and not made.by_hand

    def _is_outdated(self, day: date, file: DayFile, made: Made) -> bool:
        if not self._settings.banned.isdisjoint(file.own_words):
            return True
        return not made.by_hand and (
            (self._is_foreign(made) and (day, file.game.name) not in self._released)
            or self._is_off_audience(day, file, made)
            or self._is_off_theme(day, file, made)
        )

    def _is_foreign(self, made: Made) -> bool:
        return made.language != (self._settings.listed.language or ENGLISH)

    def _is_off_audience(self, day: date, file: DayFile, made: Made) -> bool:
        if made.is_for(self._settings.audience):
            return False
        chosen = set(file.own_words).difference(self._settings.calendar.theme_on(day).words)
        return not chosen.isdisjoint(beyond_audience_in(self._settings.words))

    def _is_off_theme(self, day: date, file: DayFile, made: Made) -> bool:
        calendar, number = self._settings.calendar, theme_number(self._settings.themes, day)
        if number in (0, made.theme):
            return False
        name = calendar.theme_on(day).name
        return not file.theme == name == calendar.theme_shown(day, file.own_words)

    def _note_what_stays(self, day: date, file: DayFile, made: Made) -> None:
        """Tell of a day that this run's new settings cannot reach."""
        slot, settings, before = (day, file.game.name), self._settings, self._found.settings
        ban = set(as_listed(self._request.settings.ban, settings.words))
        is_new_audience = settings.audience != before.audience
        if not (ban & settings.banned).isdisjoint(file.own_words) or (
            is_new_audience and self._is_off_audience(day, file, made)
        ):
            self.spared.append(slot)
        if self._is_foreign(made) and not self._has_begun(day):
            self.foreign.append(slot)

    def _keep_editors_work(self, day: date, game: str) -> None:
        if (day, game) in self._existing and self.days.has(day, game):
            file = self.days.read(day, game)
            if not file.made or file.made.by_hand or file.made.assumed:
                name = file_name(day, game)
                self._draft.keep(name, {name: compact(file.document)})

    def _set_file(self, day: date, puzzle: Puzzle) -> DayFile:
        game, settings = game_of(puzzle), self._settings
        if found := sorted(settings.banned.intersection(game.own_words(puzzle))):
            cause = f"the {game.name} has {named(found)}, which this site bans"
            raise InputError(cause, "choose another puzzle", use(unban=found[0]))
        puzzle = game.as_set(puzzle, settings.words, self._request.force)
        return DayFile.of(puzzle, day, settings, by_hand=True)

    def _fault_of(self, word: str, theme: Theme) -> str:
        """Why a theme's word that is in none of its puzzles could not be, if that is known."""
        if word in self._settings.banned:
            return f"{capitals(word)} is banned"
        faults = [""]
        for game in ALL_GAMES if is_blocked(word) else self._site.games_on(theme.last):
            list(for_each([word], GAMES[game].check_theme_word, lambda e: faults.append(e.cause)))
        return faults[-1]
