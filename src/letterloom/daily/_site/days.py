"""A site's days: a play document for each game and date, in one folder or the other."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import chain
from pathlib import Path
from typing import Generic, TypeVar, cast

from letterloom import box, square
from letterloom._base.deadline import check_deadlines
from letterloom._base.documents import Document, field, parse_json, texts
from letterloom._base.errors import InputError
from letterloom._base.files import read_text
from letterloom._base.messages import capitalized, message, written
from letterloom.daily._games.calendar import ANSWER_REST
from letterloom.daily._games.play import SHORTEST, compact, daily_box, playable_square
from letterloom.daily._games.themes import ThemedCalendar
from letterloom.daily._site.folders import update
from letterloom.daily._site.manifest import GAMES
from letterloom.square._making.pool import MEMORY, spelling_of
from letterloom.square._model.board import Spelling
from letterloom.words import WordList
from letterloom.words._list import derived
from letterloom.words._marks import fit_level, unsuitable_in

Puzzle = box.Puzzle | square.Puzzle
Item = TypeVar("Item")
Slot = tuple[date, str]  # a day and a game

_OUTDATED_KEYS = ("best", "familiar", "steps")  # of `play`: they could be untrue, or unfit to print


@dataclass(frozen=True)
class DayFile:
    puzzle: Puzzle
    document: Document

    @classmethod
    def of(cls, puzzle: Puzzle, words: WordList, banned: frozenset[str]) -> "DayFile":
        if isinstance(puzzle, square.Puzzle):
            return cls(puzzle, playable_square(puzzle, words))
        return cls(puzzle, daily_box(puzzle, words, banned))

    @property
    def game(self) -> str:
        return "box" if isinstance(self.puzzle, box.Puzzle) else "square"

    @property
    def play(self) -> Document:
        return dict(self.document["play"])

    @property
    def theme(self) -> str:
        return str(self.play.get("theme", ""))

    def themed(self, name: str) -> "DayFile":
        play = self.play | {"theme": name}
        return DayFile(self.puzzle, self.document | {"play": play}) if name else self

    @property
    def own_words(self) -> tuple[str, ...]:
        if isinstance(self.puzzle, box.Puzzle):
            return self.puzzle.solution
        return self.puzzle.board.hidden + self.puzzle.board.clues

    @property
    def other_answers(self) -> list[str]:
        """The words of a box's answers, besides its own, that a player is shown at the end."""
        play = self.play
        chains = [play.get("solution"), *(play.get(key, {}).get("chain") for key in SHORTEST)]
        return [word for one in chains for word in one or () if word not in self.own_words]

    def accepted(self, words: WordList) -> WordList:
        """The site's list, or for a box from before that changed, the words that it was given."""
        if not (isinstance(self.puzzle, box.Puzzle) and (own := self.play.get("words"))):
            return words
        is_same = own == [*box.playable_words(self.puzzle, words=words, allow_blocked=True)]
        return words if is_same else derived(words, {word: words.level(word) for word in own})

    def up_to_date(self, words: WordList, banned: frozenset[str]) -> "DayFile":
        """The same puzzle, accepting the same words, with hints and answers that are fit today."""
        puzzle, play = self.puzzle, self.play
        is_fit = all(may_be_shown(word, words, banned) for word in self.other_answers)
        if is_fit and ("hints" in play or "shortest" in play):
            return self
        fresh = DayFile.of(puzzle, self.accepted(words), banned).play
        stale = (*_OUTDATED_KEYS, *SHORTEST, "solution", "hints")
        kept = {key: value for key, value in play.items() if key not in stale}
        return DayFile(puzzle, self.document | {"play": fresh | kept})


def title_of(day: date) -> str:
    return capitalized(message("day-title", weekday=written(day, "EEEE"), date=written(day)))


def may_be_shown(word: str, words: WordList, banned: frozenset[str]) -> bool:
    """Whether a site may volunteer a word that is not of the puzzle's own answer."""
    is_marked = word in banned or word in unsuitable_in(words)
    return not is_marked and words.level(word) <= fit_level(words)


class Days:
    """A game's days are in the `public` folder as far as it is `released`, then the `private`.

    It keeps in memory only the `answers` and `boards` that a new day must avoid.
    """

    def __init__(self, public: Path, private: Path, released: Mapping[str, date]) -> None:
        self._public, self._private, self._released = public / "days", private / "days", released
        self.answers = _Window(ANSWER_REST, self._answer)
        self.boards = _Window(MEMORY, self._board)

    def path(self, day: date, game: str) -> Path:
        """If both folders have a day, the one that players may have seen counts."""
        paths = (folder / f"{day}-{game}.json" for folder in (self._public, self._private))
        return next(filter(Path.exists, paths), None) or self._place(day, game)

    def _place(self, day: date, game: str) -> Path:
        folder = self._public if day <= self._released[game] else self._private
        return folder / f"{day}-{game}.json"

    def slots(self) -> list[Slot]:
        """Those that have a file, in order."""
        found = set()
        for folder in (self._public, self._private):
            for game in GAMES:
                for path in folder.glob(f"????-??-??-{game}.json"):
                    try:
                        found.add((date.fromisoformat(path.name[:10]), game))
                    except ValueError:
                        continue  # no page would ask for it
        return sorted(found)

    def has(self, day: date, game: str) -> bool:
        return self.path(day, game).exists()

    def read(self, day: date, game: str) -> DayFile:
        """Its errors name no folder, as a server passes them on."""
        path = self.path(day, game)
        if not path.exists():
            raise InputError(f"days/{path.name} is missing", "restore it")
        try:
            text = read_text(path, encoding="utf-8-sig")
        except InputError:
            text = "unreadable"
        try:
            return _parse(parse_json(text, "it"), game)
        except InputError as error:
            damaged = f"days/{path.name} is damaged ({error.cause})"
            raise InputError(damaged, "restore it", "delete it to get a new puzzle") from None

    def write(self, day: date, file: DayFile) -> None:
        update(self.path(day, file.game), compact(file.document))
        self.note(day, file.puzzle)

    def make(
        self, day: date, game: str, calendar: ThemedCalendar, puzzle: Puzzle | None = None
    ) -> None:
        """Give the day a puzzle, or another one. `puzzle` is the calendar's, if that is known."""
        check_deadlines()
        if game == "box":
            puzzle = puzzle or calendar.box(day, self.answers.around(day))
        else:
            puzzle = puzzle or calendar.square(day, self.boards.around(day))
        file = DayFile.of(puzzle, calendar.words, calendar.banned)
        self.write(day, file.themed(calendar.theme_of(day, file.own_words)))

    def settle(self) -> None:
        """Move each day to the folder that it belongs in."""
        for day, game in self.slots():
            path, place = self.path(day, game), self._place(day, game)
            if path != place:
                update(place, path.read_bytes())
            other = self._private if place.parent == self._public else self._public
            (other / place.name).unlink(missing_ok=True)

    def note(self, day: date, puzzle: Puzzle) -> None:
        if isinstance(puzzle, box.Puzzle):
            self.answers.note(day, puzzle.solution)
        else:
            self.boards.note(day, spelling_of(puzzle.board))

    def _answer(self, day: date) -> tuple[str, ...]:
        return self.read(day, "box").own_words

    def _board(self, day: date) -> Spelling:
        return spelling_of(cast(square.Puzzle, self.read(day, "square").puzzle).board)


class _Window(Generic[Item]):
    """What the days within `reach` of one have. As it moves, it reads only those that come in."""

    def __init__(self, reach: int, read: Callable[[date], Item]) -> None:
        self._reach, self._read = reach, read
        self._span, self._items = range(0), dict[date, Item]()

    def around(self, day: date) -> Mapping[date, Item]:
        first, last = day.toordinal() - self._reach, day.toordinal() + self._reach
        old, new = self._span, range(max(first, 1), min(last, date.max.toordinal()) + 1)
        for gone in _only_in(old, new):
            self._items.pop(gone, None)
        for other in _only_in(new, old):
            with suppress(InputError):  # it is missing, or damaged
                self._items[other] = self._read(other)
        self._span = new
        return self._items

    def note(self, day: date, item: Item) -> None:
        if day.toordinal() in self._span:
            self._items[day] = item


def _only_in(days: range, others: range) -> Iterator[date]:
    before = range(days.start, min(days.stop, others.start))
    return map(date.fromordinal, chain(before, range(max(days.start, others.stop), days.stop)))


def _parse(document: Document, game: str) -> DayFile:
    play = field(document if isinstance(document, dict) else {}, "play", dict, "it")
    if game == "square":
        return DayFile(square.Puzzle.from_dict(document), document)
    puzzle = box.Puzzle.from_dict(document | {"play": {}})  # the site has the list, with its levels
    if field(play, "letters", str, "it") != puzzle.box.letters:
        raise InputError("its letters are not its board's")
    for key, kind in (("sides", list), ("drawing", dict)):
        field(play, key, kind, "it")
    for key in SHORTEST:
        texts(field(play, key, dict, "it", {}), "chain", "it")
    texts(play, "solution", "it")
    if "words" in play and not set(puzzle.solution) <= set(texts(play, "words", "it")):
        raise InputError("its words lack its answer")
    return DayFile(puzzle, document)
