"""A folder of days: a play document for each game and date."""

from datetime import date
from pathlib import Path

from letterloom import box, square
from letterloom._base.deadline import check_deadlines
from letterloom._base.documents import Document, field, parse_json, texts
from letterloom._base.errors import InputError
from letterloom._base.files import name_of, read_text, write_atomically
from letterloom.daily._calendar import Calendar
from letterloom.daily._play import compact, daily_box, playable_square
from letterloom.square.internal import Spelling, spelling_of
from letterloom.words import WordList

GAMES = ("box", "square")
Puzzle = box.Puzzle | square.Puzzle


class Days:
    """It keeps only each day's `answers` and `boards` in memory, which is what new days avoid."""

    def __init__(self, site: Path) -> None:
        self._folder = site / "days"
        self.answers: dict[date, tuple[str, ...]] = {}
        self.boards: dict[date, Spelling] = {}

    def path(self, day: date, game: str) -> Path:
        return self._folder / f"{day}-{game}.json"

    def has(self, day: date, game: str) -> bool:
        return day in (self.answers if game == "box" else self.boards)

    def load(self) -> None:
        """Take note of the files that it has not seen. Raises InputError at a damaged one."""
        for game in GAMES:
            for path in sorted(self._folder.glob(f"????-??-??-{game}.json")):
                try:
                    day = date.fromisoformat(path.name.removesuffix(f"-{game}.json"))
                except ValueError:
                    continue  # no page would ask for it
                if not self.has(day, game):
                    self._note(day, self.read(day, game)[0])

    def read(self, day: date, game: str) -> tuple[Puzzle, Document]:
        """The puzzle, and what its file has for the browser."""
        path = self.path(day, game)
        text = read_text(path)
        try:
            document = parse_json(text, "it")
            puzzle = (box if game == "box" else square).Puzzle.from_dict(document)
            play = field(document if isinstance(document, dict) else {}, "play", dict, "it")
            if isinstance(puzzle, box.Puzzle):
                _check_playable(puzzle, play)
        except InputError as error:
            damaged = f"{name_of(path)} is damaged ({error.cause})"
            raise InputError(damaged, "restore it", "delete it to get a new puzzle") from None
        return puzzle, play

    def write(self, day: date, puzzle: Puzzle, document: Document) -> None:
        write_atomically(self.path(day, game_of(puzzle)), compact(document))
        self._note(day, puzzle)

    def make(self, day: date, game: str, calendar: Calendar) -> None:
        """Give the day a puzzle, or another one."""
        check_deadlines()
        puzzle = (
            calendar.box(day, self.answers) if game == "box" else calendar.square(day, self.boards)
        )
        self.write(day, puzzle, play_document(puzzle, calendar.words, calendar.banned))

    def _note(self, day: date, puzzle: Puzzle) -> None:
        if isinstance(puzzle, box.Puzzle):
            self.answers[day] = puzzle.solution
        else:
            self.boards[day] = spelling_of(puzzle.board)


def game_of(puzzle: Puzzle) -> str:
    return "box" if isinstance(puzzle, box.Puzzle) else "square"


def play_document(puzzle: Puzzle, words: WordList, banned: frozenset[str]) -> Document:
    if isinstance(puzzle, square.Puzzle):
        return playable_square(puzzle, words)
    return daily_box(puzzle, words, banned)


def words_of(puzzle: Puzzle) -> tuple[str, ...]:
    if isinstance(puzzle, box.Puzzle):
        return puzzle.solution
    return puzzle.board.hidden + puzzle.board.clues


def other_answers(play: Document) -> list[str]:
    """The words of a box's answers, besides its own, that a player is shown at the end."""
    chains = [
        play.get("solution"),
        *(play.get(key, {}).get("words") for key in ("familiar", "best")),
    ]
    return [word for chain in chains for word in chain or ()]


def _check_playable(puzzle: box.Puzzle, play: Document) -> None:
    if field(play, "letters", str, "it") != puzzle.box.letters:
        raise InputError("its letters are not its board's")
    for key, kind in (("sides", list), ("drawing", dict)):
        field(play, key, kind, "it")
    for key in ("familiar", "best"):
        texts(field(play, key, dict, "it", {}), "words", "it")
    if "words" in play and not set(puzzle.solution) <= set(texts(play, "words", "it")):
        raise InputError("its words lack its answer")
