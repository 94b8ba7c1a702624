"""Puzzles as a class's sheets or as a book: the rules, the puzzles and a key."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from letterloom._base.errors import InputError
from letterloom._base.fonts import legible
from letterloom._base.grades import GRADES
from letterloom._base.messages import capitalized, message, worded_in
from letterloom._base.picture.shapes import Line, Text
from letterloom._base.random import Random
from letterloom._base.text import listed, quoted
from letterloom.daily._games import GAMES, Puzzle, game_of
from letterloom.daily._games.game import Chapter
from letterloom.daily._games.paper import BODY, GUTTER, HEADING, Column, Style, word_bank
from letterloom.daily._outlets.binding import OFFICE_PAPERS, Pages, paper_size
from letterloom.daily._site.manifest import clean_title
from letterloom.words import WordList, capitals
from letterloom.words._class_lists import as_entries
from letterloom.words._letters import ENGLISH
from letterloom.words._list import derived, or_builtin
from letterloom.words._marks import childrens_in, familiar_level

_HINTS = ("none", "letters", "bank")
_LAYOUTS = ("sheets", "book")
_SPACE = 7
_TITLE, _KEY = 20, 9.5
_KEY_COLUMN = 19  # in font sizes: the width of a group with its label


def booklet(
    puzzles: Sequence[Puzzle],
    *,
    title: str = "",
    byline: str = "",
    paper: str = "a4",
    layout: str | None = None,
    large_print: bool = False,
    hints: str = "none",
    class_list: Iterable[str] = (),
    print_list: bool = False,
    words: WordList | None = None,
    repeated: Callable[[str], None] | None = None,
) -> bytes:
    """A PDF of the rules with examples, numbered puzzles, and a key.

    `paper` is a name such as `a5`, or a size such as `6x9` (inches) or `129x198mm`. The `layout` is
    `sheets` for a class, or a `book` in sections by grade. By default it is sheets on A4 and Letter
    or with a `class_list`, the words that the puzzles were made for, and otherwise a book. The
    puzzles of a class list are shuffled.

    The `hints` are `none`, `letters` (first letters and lengths) or `bank` (words to choose from).
    `repeated` is called with a sentence for each puzzle or answer that comes twice.

    It is in the language of the first puzzle, and has examples if `words` are in that too. Those
    have no word that is banned on a site that the puzzles came from.
    """
    if not puzzles:
        raise InputError("a booklet needs a puzzle")
    if hints not in _HINTS:
        raise InputError(f"hints are {listed(_HINTS, 'or')}, not {quoted(hints)}")
    if layout not in (None, *_LAYOUTS):
        raise InputError(f"a layout is {listed(_LAYOUTS, 'or')}, not {quoted(layout)}")
    listed_in = or_builtin(words).language or ENGLISH
    language = puzzles[0].language or listed_in
    entries = frozenset(as_entries(class_list, language))
    puzzles = _out_of_order(puzzles) if entries else puzzles
    is_for_a_class = entries or paper_size(paper) in OFFICE_PAPERS.values()
    is_book = layout == "book" or not (layout or is_for_a_class)
    pages = Pages(paper, is_book=is_book, is_large=large_print)
    style = Style(
        width=pages.width, is_book=is_book, is_large=large_print, hints=hints, class_list=entries
    )
    with worded_in(language):
        banned = frozenset[str]().union(*(one._origin.site_bans for one in puzzles))
        lists = _easiest_first(or_builtin(words), banned) if language == listed_in else []
        chapters = {
            name: game.chapter(own, words, lists, style)
            for name, game in GAMES.items()
            if (own := [one for one in puzzles if game_of(one) is game])
        }
        title = clean_title(title or message("booklet-untitled"))
        contents = _Contents(puzzles, chapters, pages, style, title)
        opening = contents.opening(byline, print_list, language)
        (contents.add_book if is_book else contents.add_sheets)(opening)
        if repeated:
            for sentence in contents.repeats():
                repeated(sentence)
        return pages.to_pdf(title)


def _out_of_order(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """In the list's own order, a pupil could copy the answers from it. Easy ones still lead."""
    # Each game has its own order, so that a week's boxes do not give away its squares.
    shuffled = Random("sheets", game_of(puzzles[0]).name).shuffled(puzzles)
    return sorted(shuffled, key=lambda one: GRADES.index(one.difficulty or GRADES[0]))


def _easiest_first(words: WordList, banned: frozenset[str]) -> list[WordList]:
    """An example should be plain to anyone, so it is in children's words if the list has them.

    They are cut out as a list of their own, which is far quicker to make examples from.
    """

    def cut(whole: WordList, levels: dict[str, int], known: Container[str]) -> WordList:
        return derived(whole, {w: n for w, n in levels.items() if w in known and w not in banned})

    lists = [cut(words, levels := words.levels(), levels) if banned else words]
    with suppress(InputError):
        easy = words.for_audience(children=True, spelling=words.audience.spelling)
        lists.insert(0, cut(easy, words.levels(familiar_level(words)), childrens_in(words)))
    return lists


class _Contents:
    """Puts the parts on the pages, and numbers the puzzles as they are added."""

    def __init__(
        self,
        puzzles: Sequence[Puzzle],
        chapters: dict[str, Chapter[Any]],
        pages: Pages,
        style: Style,
        title: str,
    ) -> None:
        self._given = [(puzzle, chapters[game_of(puzzle).name]) for puzzle in puzzles]
        self._added: list[tuple[Puzzle, Chapter[Any]]] = []
        self._chapters, self._pages, self._style, self._title = (
            chapters.values(),
            pages,
            style,
            title,
        )

    def opening(self, byline: str, print_list: bool, language: str) -> Column:
        """The title, and what a class should know of its list."""
        style, text = self._style, Column(self._style.width)
        title, centred = legible(self._title) or message("booklet-untitled"), style.is_book
        text.write(
            title,
            size=_TITLE * (1.3 if centred and not style.is_large else 1),
            bold=True,
            centred=centred,
        )
        if style.is_book:
            text.skip(2 * _SPACE)
            count = message("book-count", count=len(self._given))
            text.write(count, size=HEADING, centred=True)
            text.skip(4 * _SPACE)
        text.write(legible(clean_title(byline)) if byline else "", centred=centred)
        if all(style.class_list.intersection(chapter.hides(one)) for one, chapter in self._given):
            text.write(message("booklet-listed"), centred=centred)
        if print_list and style.class_list:
            entries = capitals(", ".join(sorted(style.class_list)), language)
            text.extend(word_bank(message("booklet-list", words=legible(entries)), style.width))
        return text

    def add_sheets(self, opening: Column) -> None:
        self._pages.turn(has_name_line=True)
        self._pages.add(opening)
        for chapter in self._chapters:
            self._pages.add(_ruled(chapter.rules()))
        for puzzle, chapter in self._given:
            self._add_puzzle(puzzle, chapter)
        self._pages.turn()
        self._pages.page.write(message("booklet-answers"), size=HEADING, bold=True)
        self._add_key()

    def add_book(self, opening: Column) -> None:
        pages = self._pages
        pages.turn(None)
        pages.page.skip(max(0, pages.height - opening.height) / 3)
        pages.add(opening)
        pages.turn(None)
        (contents := pages.page).write(message("book-contents"), size=_TITLE, bold=True)

        def start(heading: str) -> None:
            pages.turn(heading)
            name = Text(heading, (0, 2 * BODY), size=BODY, anchor="start")
            number = Text(str(pages.number), (pages.width, 2 * BODY), size=BODY, anchor="end")
            contents.add([name, number], 2 * BODY)
            pages.page.write(heading, size=_TITLE, bold=True)

        start(message("book-rules"))
        for chapter in self._chapters:
            pages.add(_ruled(chapter.rules()))
        grades = [chapter.grade(puzzle) for puzzle, chapter in self._given]
        for grade in filter(grades.__contains__, GRADES):
            start(capitalized(message("difficulty", difficulty=grade)))
            for own, one in zip(grades, self._given, strict=True):
                if own == grade:
                    self._add_puzzle(*one)
        start(message("booklet-answers"))
        self._add_key()

    def _add_puzzle(self, puzzle: Puzzle, chapter: Chapter[Any]) -> None:
        self._added.append((puzzle, chapter))
        style, number = self._style, len(self._added)
        own = legible(puzzle.title) if puzzle.title != self._title else ""
        heading = f"{number}. {own or chapter.untitled()}"
        if style.is_book:
            heading = heading if own else message("book-puzzle", number=str(number))
        elif puzzle.difficulty and style.hints == "none" and not style.class_list:
            # A grade is not true of a puzzle with help, and a class's list is one.
            level = message("difficulty", difficulty=str(puzzle.difficulty))
            heading = message("booklet-graded", title=heading, level=level)
        self._pages.add(_ruled(chapter.panel(puzzle, heading)), is_puzzle=True)

    def _add_key(self) -> None:
        style, entries = self._style, []
        size = style.small if style.is_book or style.is_large else _KEY
        for chapter in self._chapters:
            self._pages.page.write(chapter.key_note(), size=size)
        self._pages.page.skip(_SPACE)
        gutter = _SPACE if style.is_book else GUTTER
        across = max(1, int((style.width + gutter) / (_KEY_COLUMN * size + gutter)))
        for number, (puzzle, chapter) in enumerate(self._added, 1):
            entries.append(entry := Column((style.width + gutter) / across - gutter))
            greeting = legible(" ".join(puzzle.message.split()))
            for row, line in enumerate([*chapter.key(puzzle), greeting]):
                label = f"{number}." * (row == 0)
                entry.write(line, size=size, label=label.ljust(len(str(len(self._added))) + 1))
            entry.skip(_SPACE / 2)
        self._pages.flow(entries, across, gutter)

    def repeats(self) -> Iterator[str]:
        """Puzzles that are the same are named once, and not again for their answers."""
        numbers: dict[Hashable, list[int]] = defaultdict(list)
        names: dict[Hashable, str] = {}
        for number, (puzzle, chapter) in enumerate(self._added, 1):
            for likeness, name in chapter.likenesses(puzzle).items():
                numbers[likeness].append(number)
                names.setdefault(likeness, name)
        told: dict[tuple[int, ...], str] = {}
        for likeness, those in numbers.items():
            told.setdefault(tuple(those), names[likeness])
        return (
            f"Puzzles {listed(map(str, ns))} have {name}." for ns, name in told.items() if ns[1:]
        )


def _ruled(column: Column) -> Column:
    section = Column(column.width)
    section.add([Line(((0, _SPACE), (column.width, _SPACE)), width=1.6)], 2 * _SPACE)
    section.extend(column)
    return section
