"""One game of one day: its play document, with a note of what it was made under."""

from dataclasses import asdict, dataclass, fields, replace
from datetime import date
from typing import Any

from letterloom._base.documents import Document, field
from letterloom._base.messages import capitalized, message, written
from letterloom.daily._games import Puzzle, game_of
from letterloom.daily._games.calendar import theme_number
from letterloom.daily._games.game import Game
from letterloom.daily._site.manifest import last_begun
from letterloom.daily._site.settings import Settings
from letterloom.words import Audience, WordList
from letterloom.words._letters import ENGLISH
from letterloom.words._marks import offensive_in, unsuitable_in


@dataclass(frozen=True, kw_only=True)
class Made:
    """The `list` and audience that a day was made for, and the number of its `theme`, or 0.

    Earlier releases did not say, so for their days all this is `assumed`.
    """

    list: str = ""
    language: str = ENGLISH
    children: bool = False
    spelling: str = ""
    theme: int = 0
    by_hand: bool = False
    assumed: bool = False

    @classmethod
    def under(cls, settings: Settings, day: date) -> "Made":
        return cls(
            list=settings.listed.name,
            language=settings.listed.language or ENGLISH,
            children=settings.audience.children,
            spelling=settings.audience.spelling or "",
            theme=theme_number(settings.themes, day),
        )

    def is_for(self, audience: Audience) -> bool:
        return (self.children, self.spelling or None) == (audience.children, audience.spelling)


@dataclass(frozen=True)
class DayFile:
    puzzle: Puzzle
    document: Document

    @classmethod
    def of(cls, puzzle: Puzzle, day: date, settings: Settings, by_hand: bool = False) -> "DayFile":
        game = game_of(puzzle)
        document = game.day_document(puzzle, settings.words, settings.banned)
        if not by_hand and (theme := settings.calendar.theme_shown(day, game.own_words(puzzle))):
            document["play"]["theme"] = theme
        return cls(puzzle, document).noted(replace(Made.under(settings, day), by_hand=by_hand))

    @classmethod
    def parse(cls, document: object, game: Game[Any]) -> "DayFile":
        document = document if isinstance(document, dict) else {}
        field(document, "play", dict, "it")
        made = field(document, "made", dict, "it", {})
        for part in fields(Made):
            field(made, part.name, type(part.default), "it", part.default)
        return cls(game.read_day(document), document)

    @property
    def game(self) -> Game[Any]:
        return game_of(self.puzzle)

    @property
    def play(self) -> Document:
        return dict(self.document["play"])

    @property
    def theme(self) -> str:
        return str(self.play.get("theme", ""))

    @property
    def own_words(self) -> tuple[str, ...]:
        return self.game.own_words(self.puzzle)

    @property
    def made(self) -> Made | None:
        noted = self.document.get("made") or {}
        known = {part.name: noted[part.name] for part in fields(Made) if noted.get(part.name)}
        return Made(**known) if known else None

    @property
    def language(self) -> str:
        return self.made.language if self.made else self.puzzle.language or ENGLISH

    def noted(self, made: Made) -> "DayFile":
        note = {key: value for key, value in asdict(made).items() if value}
        return DayFile(self.puzzle, self.document | {"made": note})

    def heading(self) -> str:
        title = self.puzzle.title or self.game.title()
        if difficulty := self.play.get("difficulty") or self.document.get("difficulty"):
            level = message("difficulty", difficulty=str(difficulty))
            title = message("booklet-graded", title=title, level=level)
        return f"{title} · {message('game-theme', name=self.theme)}" if self.theme else title

    def in_its_language(self, words: WordList) -> WordList:
        """The site's list; or if that is now of another language, the words that the day has."""
        if self.language == (words.language or ENGLISH):
            return words
        own = self.play.get("words") or self.own_words
        return WordList.from_words(own, language=self.language)

    def accepted(self, words: WordList) -> WordList:
        return self.game.accepted(self.puzzle, self.play, self.in_its_language(words))

    def up_to_date(self, day: date, settings: Settings) -> "DayFile":
        """The same puzzle, accepting the same words, with hints and answers that are fit today.

        A day that has begun stays with the audience that it had.
        """
        words, banned = self.in_its_language(settings.words), settings.banned
        unfit = offensive_in(words) if day <= last_begun() else unsuitable_in(words)
        play = self.game.mended(
            self.puzzle, self.play, words, banned, lambda word: word in banned or word in unfit
        )
        return DayFile(self.puzzle, self.document | {"play": play})


def title_of(day: date) -> str:
    return capitalized(name_of_day(day))


def name_of_day(day: date) -> str:
    """As it stands within a sentence, where many languages give a weekday no capital."""
    return message("day-title", weekday=written(day, "EEEE"), date=written(day))
