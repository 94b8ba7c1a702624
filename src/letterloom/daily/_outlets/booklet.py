"""The pages of a book, and its key."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from letterloom._base.errors import InputError
from letterloom._base.fonts import legible
from letterloom._base.messages import message, worded_in
from letterloom._base.picture import Picture, to_pdf
from letterloom._base.picture.shapes import Line, Text
from letterloom._base.text import listed, quoted
from letterloom.daily._games import GAMES, Puzzle, game_of
from letterloom.daily._games.game import Chapter
from letterloom.daily._games.paper import BODY, GUTTER, HEADING, Column, blank, in_black
from letterloom.daily._site.manifest import clean_title
from letterloom.words import WordList
from letterloom.words._letters import ENGLISH
from letterloom.words._list import derived, or_builtin

_HINTS = ("none", "letters", "bank")
_PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
_MARGINS, _FOOT, _SPACE = 84, 14, 7
_TITLE, _KEY = 20, 9.5


def booklet(
    puzzles: Sequence[Puzzle],
    *,
    title: str = "",
    paper: str = "a4",
    hints: str = "none",
    words: WordList | None = None,
) -> bytes:
    """A PDF on `a4` or `letter` paper: the rules with examples, numbered puzzles, and a key.

    The `hints` are `none`, `letters` (first letters and lengths) or `bank` (words to choose from).
    It is in the language of the first puzzle, and has examples if `words` are in that too. Those
    have no word that is banned on a site that the puzzles came from.
    """
    if paper not in _PAPERS or not puzzles:
        raise InputError("a booklet needs a puzzle, and a4 or letter paper", "give those")
    if hints not in _HINTS:
        raise InputError(f"hints are {listed(_HINTS, 'or')}, not {quoted(hints)}")
    listed_in = or_builtin(words).language or ENGLISH
    language = puzzles[0].language or listed_in
    with worded_in(language):
        banned = frozenset[str]().union(*(one._origin.site_bans for one in puzzles))
        lists = _easiest_first(or_builtin(words), banned) if language == listed_in else []
        return _bound(puzzles, title, paper, hints, words, lists)


def _bound(
    puzzles: Sequence[Puzzle],
    title: str,
    paper: str,
    hints: str,
    words: WordList | None,
    lists: list[WordList],
) -> bytes:
    title = clean_title(title or message("booklet-untitled"))
    book = _Book(_PAPERS[paper][0] - _MARGINS, _PAPERS[paper][1] - _MARGINS - _FOOT)
    book.page.write(legible(title) or message("booklet-untitled"), size=_TITLE, bold=True)
    chapters = {
        name: game.chapter(own, words, lists)
        for name, game in GAMES.items()
        if (own := [one for one in puzzles if game_of(one) is game])
    }
    for chapter in chapters.values():
        book.add_section(chapter.rules(book.width))
    for number, puzzle in enumerate(puzzles, 1):
        chapter = chapters[game_of(puzzle).name]
        heading = (legible(puzzle.title) if puzzle.title != title else "") or chapter.untitled()
        book.add_section(chapter.panel(puzzle, f"{number}. {heading}", hints, book.width))
    _add_key(book, puzzles, chapters)
    return to_pdf(book.pictures(title), _PAPERS[paper])


def _easiest_first(words: WordList, banned: frozenset[str]) -> list[WordList]:
    """An example should be plain to anyone, so it is in children's words if the list has them."""
    if banned:
        words = derived(words, {w: level for w, level in words.levels().items() if w not in banned})
    lists = [words]
    with suppress(InputError):
        lists.insert(0, lists[0].for_audience(children=True, spelling=lists[0].audience.spelling))
    return list(dict.fromkeys(lists))


class _Book:
    def __init__(self, width: float, height: float) -> None:
        self.width, self._height = width, height
        self._pages: list[Column] = []
        self.is_for_pupils = True
        self.turn_page()

    def turn_page(self) -> None:
        self.page = Column(self.width)
        self._pages.append(self.page)
        if self.is_for_pupils:  # on every page, as sheets are handed out singly
            part = 0.62 * self.width
            self.page.add_row(
                _field(message("booklet-name"), part),
                _field(message("booklet-date"), self.width - part - GUTTER),
            )

    def add(self, *columns: Column) -> None:
        """Columns side by side, on a new page if this one has no room for them."""
        if self.page.height + max(column.height for column in columns) > self._height:
            self.turn_page()
        self.page.add_row(*columns)

    def add_section(self, column: Column) -> None:
        section = Column(self.width)
        section.add([Line(((0, _SPACE), (self.width, _SPACE)), width=1.6)], 2 * _SPACE)
        section.add_row(column)
        self.add(section)

    def pictures(self, title: str) -> list[Picture]:
        foot = self.width / 2, self._height + _FOOT - 4
        marks = ([*page.marks, Text(str(n), foot, size=9)] for n, page in enumerate(self._pages, 1))
        return [Picture(self.width, self._height + _FOOT, map(in_black, m), title) for m in marks]


def _field(label: str, width: float) -> Column:
    field = Column(width)
    start = 0.7 * BODY * len(label)
    field.add([Text(label, (0, 8), size=BODY, anchor="start"), blank(start, width, 13)], 24)
    return field


def _add_key(book: _Book, puzzles: Sequence[Puzzle], chapters: dict[str, Chapter[Any]]) -> None:
    book.is_for_pupils = False
    book.turn_page()
    book.page.write(message("booklet-answers"), size=HEADING, bold=True)
    for chapter in chapters.values():
        book.page.write(chapter.key_note(), size=_KEY)
    book.page.skip(_SPACE)
    entries = []
    for number, puzzle in enumerate(puzzles, 1):
        entries.append(entry := Column((book.width - GUTTER) / 2))
        greeting = legible(" ".join(puzzle.message.split()))
        for row, line in enumerate([*chapters[game_of(puzzle).name].key(puzzle), greeting]):
            label = f"{number}." * (row == 0)
            entry.write(line, size=_KEY, label=label.ljust(len(str(len(puzzles))) + 1))
        entry.skip(_SPACE / 2)
    for start in range(0, len(entries), 2):
        book.add(*entries[start : start + 2])
