"""Reading puzzles: from a file of any game, from a site, or for a date."""

import datetime
import re
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from letterloom import box, square
from letterloom._base import wall_clock
from letterloom._base.documents import Document
from letterloom._base.errors import InputError
from letterloom._base.files import StrPath, name_of, read_text
from letterloom._base.messages import written
from letterloom.box import Puzzle as BoxPuzzle
from letterloom.box._formats.reading import parse_puzzle
from letterloom.daily._games import ALL_GAMES, Puzzle
from letterloom.daily._outlets.on_demand import DaysOnDemand
from letterloom.daily._site.day_file import DayFile, title_of
from letterloom.daily._site.days import slots_on
from letterloom.daily._site.manifest import Site
from letterloom.daily._site.reading import SiteFolder
from letterloom.daily._site.settings import Settings
from letterloom.square import Puzzle as SquarePuzzle
from letterloom.words import WordList
from letterloom.words._list import or_builtin
from letterloom.words._origin import Origin

_SIGNS_OF_A_BOX = re.compile(r'"letterloom-box"|"sides"\s*:|^\s*<')


def read_site(folder: StrPath) -> Site:
    """The site in a folder. Its seed is empty if its private folder is missing."""
    found = SiteFolder(Path(folder))
    return replace(found.site, seed=found.settings.seed or found.site.seed)


def read_puzzles(
    source: StrPath,
    *,
    start: date | None = None,
    days: int | None = None,
    words: WordList | None = None,
) -> list[Puzzle]:
    """The puzzles in a file of either game; or a site's, titled by date: by default all."""
    if not Path(source).is_dir():
        return parse_puzzles(read_text(source), words=words, name=name_of(source))
    folder, puzzles = SiteFolder(Path(source)), []
    dates = folder.dates(start or folder.site.first, days)
    for day, game in slots_on(folder.site, dates):
        file = folder.read(day, game)
        with folder.settings.worded():
            title = file.puzzle.title or title_of(day)
        puzzle = file.game.with_answer(file.puzzle, file.play)
        puzzles.append(
            replace(puzzle, title=title, _origin=Origin(site_bans=folder.settings.banned))
        )
    return puzzles


def parse_puzzles(
    text: str, *, words: WordList | None = None, name: str = "the text"
) -> list[Puzzle]:
    """The puzzles in the text of a file of either game, which errors call `name`."""
    if not text.strip():
        raise InputError(f"{name} is empty", "give a puzzle file")
    if _SIGNS_OF_A_BOX.search(text):
        lines = text.strip().split("\n")  # as `box generate --json` writes them
        documents = lines if all('"letterloom-box"' in line for line in lines) else [text]
        return [box.Puzzle._of(parse_puzzle(document, name)) for document in documents]
    try:
        return [*square.parse_puzzles(text, words=words)]
    except InputError as error:
        cause = f"{name} is not a box's puzzle file, and as a square: {error.cause}"
        raise InputError(cause, *error.remedies) from None


@dataclass(frozen=True, kw_only=True)
class Day:
    """The puzzles of a date. A site of one game has None for the other.

    A `Game` of either has the site's list, bans and wording. Give `words` to restore a saved one.
    """

    date: datetime.date
    box: BoxPuzzle | None
    square: SquarePuzzle | None

    @property
    def words(self) -> WordList:
        """The list that its games go by."""
        puzzle = self.square or self.box
        return or_builtin(puzzle._origin.words if puzzle else None)

    def to_dict(self) -> Document:
        puzzles = {game: getattr(self, game) for game in ALL_GAMES}
        return {"date": str(self.date)} | {g: one.to_dict() for g, one in puzzles.items() if one}


def puzzles_of(
    date: datetime.date | None = None,
    *,
    site: StrPath | None = None,
    seed: int | str | None = None,
    words: WordList | None = None,
) -> Day:
    """The puzzles of a date, by default today's, on the `site` that was published to a folder.

    The date may be still to come. Without a site, they are those that this machine serves with
    that seed and list, and are kept.
    """
    day = datetime.date.fromordinal((date or wall_clock.today()).toordinal())
    folder = None if site is None else SiteFolder(Path(site))
    settings = folder.settings if folder else Settings.of(or_builtin(words))
    title, games = (folder.site.title, folder.site.games_on(day)) if folder else ("", ALL_GAMES)
    days, puzzles = folder or DaysOnDemand(seed, settings.words), dict.fromkeys(ALL_GAMES)
    for game in games:
        file = days.read(day, game)
        puzzle = file.game.from_dict(file.document)
        puzzles[game] = replace(puzzle, _origin=_origin(file, day, title, settings))
    return Day(date=day, **puzzles)


def _origin(file: DayFile, day: date, title: str, settings: Settings) -> Origin:
    """A saved game keeps its `banned` words, so they are only those that bear on the puzzle."""
    own = file.document.get("dictionary")
    banned = settings.banned.intersection(own or file.play.get("words", ()))
    with settings.worded():
        return Origin(
            words=None if own else file.accepted(settings.words),
            banned=tuple(sorted(banned.difference(file.own_words))),
            site_bans=settings.banned,
            site=title,
            date=written(day),
            link=settings.look.address and f"{settings.look.address}#{file.game.name}/{day}",
            messages=settings.messages,
        )
