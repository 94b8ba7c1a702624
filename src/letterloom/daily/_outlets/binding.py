"""Paper of any size, and the pages of a class's sheets or of a book as they fill."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from letterloom._base.errors import InputError, without
from letterloom._base.messages import message
from letterloom._base.picture import Picture, to_pdf
from letterloom._base.picture.shapes import Point, Text
from letterloom._base.text import listed, quoted
from letterloom.daily._games.paper import BODY, GUTTER, Column, Style, blank, in_black

OFFICE_PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
_NAMED = {"a3": "297x420mm", "a5": "148x210mm", "a6": "105x148mm", "b5": "176x250mm"}
_NAMED["legal"] = "8.5x14"
_SIZE = re.compile(r"(\d+(?:[.,]\d+)?)(?:in|mm|cm)?[x×](\d+(?:[.,]\d+)?)(in|mm|cm)?")
_POINTS = {"in": 72, "mm": 72 / 25.4, "cm": 72 / 2.54}
_LONGEST_SIDE = 50 * _POINTS["in"]
_LARGE_PRINT, _BOOK_PRINT = 16, 10  # points, of the body
# Inner, outer, top and bottom, in points. The inner one leaves room for a thick book's binding.
_SHEET_MARGINS, _BOOK_MARGINS = (42, 42, 42, 42), (54, 36, 42, 36)
_FULL_MARGINS_FROM = 6 * _POINTS["in"]
_LEAST_ROOM = 190, 300
_NEARLY_EMPTY = 0.75  # the share of a page that is free
_MOST_AIR = 45  # between the puzzles of a book


def paper_size(name: str) -> Point:
    """In points, from a name or from a width and height, which are inches unless they say."""
    plain = "".join(name.lower().split())
    if plain in OFFICE_PAPERS:
        return OFFICE_PAPERS[plain]
    if not (found := _SIZE.fullmatch(_NAMED.get(plain, plain))):
        names = listed(sorted([*OFFICE_PAPERS, *_NAMED]), "or")
        remedy = f"use {names}, or a size like 6x9 (inches) or 129x198mm"
        raise InputError(f"there is no paper {quoted(name)}", remedy)
    width, height = (
        float(n.replace(",", ".")) * _POINTS[found[3] or "in"] for n in found.group(1, 2)
    )
    if max(width, height) > _LONGEST_SIDE:
        cause = f"the paper {quoted(name)} is more than 50 inches long"
        raise InputError(cause, "give its unit, like 129x198mm")
    return width, height


@dataclass(frozen=True)
class _Page:
    """A page with no `foot` has no number either."""

    column: Column
    foot: str | None


class Pages:
    """They are laid out with text of the usual sizes, and scaled to the print that is wanted."""

    def __init__(self, paper: str, *, is_book: bool, is_large: bool) -> None:
        self._name, self._paper = paper, paper_size(paper)
        self._is_book, self._is_large = is_book, is_large
        self._small = Style(width=0, is_large=is_large).small
        self._scale = (_LARGE_PRINT if is_large else _BOOK_PRINT if is_book else BODY) / BODY
        share = min(1, self._paper[0] / _FULL_MARGINS_FROM) / self._scale
        margins = _BOOK_MARGINS if is_book else _SHEET_MARGINS
        self._inner, self._outer, self._top, bottom = (share * margin for margin in margins)
        self._foot = self._small + (12 if is_book else 5)
        self.width = self._paper[0] / self._scale - self._inner - self._outer
        self.height = self._paper[1] / self._scale - self._top - bottom - self._foot
        if self.width < _LEAST_ROOM[0] or self.height < _LEAST_ROOM[1]:
            raise self._too_small()
        self._pages: list[_Page] = []
        self._has_name_line = False
        self._starts: list[int] = []  # the first row of each puzzle on this page

    def _too_small(self) -> InputError:
        cause = f"the puzzles do not fit on {quoted(self._name)} paper"
        return InputError(cause, "use a larger one", *[without("large_print")] * self._is_large)

    @property
    def page(self) -> Column:
        return self._pages[-1].column

    @property
    def number(self) -> int:
        return len(self._pages)

    def turn(self, foot: str | None = "", *, has_name_line: bool = False) -> None:
        """Start a page. Those that follow when it is full are like it."""
        self._spread()
        self._pages.append(_Page(Column(self.width), foot))
        self._has_name_line = has_name_line
        if has_name_line:  # on every page, as sheets are handed out singly
            part = 0.62 * self.width
            self.page.add_row(
                _field(message("booklet-name"), part),
                _field(message("booklet-date"), self.width - part - GUTTER),
            )
        self._blank_height = self.page.height

    def add(self, column: Column, *, is_puzzle: bool = False) -> None:
        """On a new page if this has no room. A puzzle is cut only if no page would hold it.

        What must be cut may start below a heading, rather than leave that alone on its page.
        """
        room = self.height - self._blank_height
        is_whole = is_puzzle and column.height <= room
        self._make_room(column.height if is_whole else min(column.height, _NEARLY_EMPTY * room))
        if is_puzzle and self._is_book:
            self._starts.append(len(self.page.rows))
        for marks, height in column.rows:
            self._make_room(height)
            self.page.add(marks, height)

    def flow(self, entries: Sequence[Column], across: int, gutter: float) -> None:
        """Down one column and then the next. Those of the last page are about equally long."""
        left = deque(entries)
        while left:
            self._make_room(left[0].height)
            room, even = self.height - self.page.height, sum(one.height for one in left) / across
            columns = [Column(left[0].width) for _ in range(across)]
            for column in columns:
                while left and column.height < even and column.height + left[0].height <= room:
                    column.extend(left.popleft())
            self.page.add_row(*columns, gutter=gutter)

    def _make_room(self, height: float) -> None:
        if height > self.height - self._blank_height:
            raise self._too_small()
        if height > self.height - self.page.height:
            self.turn(self._pages[-1].foot, has_name_line=self._has_name_line)

    def _spread(self) -> None:
        """Put some of the page's spare height between its puzzles."""
        for row in reversed(self._starts[1:]):
            air = (self.height - self.page.height) / (len(self._starts) - 1)
            self.page.rows.insert(row, ([], min(air, _MOST_AIR)))
        self._starts = []

    def to_pdf(self, title: str) -> bytes:
        self._spread()
        if self._is_book and self.number % 2:  # a printer wants whole leaves
            self.turn(None)
        return to_pdf([self._picture(n, title) for n in range(1, self.number + 1)], self._paper)

    def _picture(self, number: int, title: str) -> Picture:
        page, is_on_the_right = self._pages[number - 1], number % 2 == 1
        left = self._inner if is_on_the_right else self._outer
        marks = [*page.column.marks((left, self._top))]
        if self._is_large and any(m.size < BODY - 0.001 for m in marks if isinstance(m, Text)):
            raise self._too_small()
        y, size = self._top + self.height + self._foot - 4, self._small
        if page.foot is not None and not self._is_book:
            marks.append(Text(str(number), (left + self.width / 2, y), size=size))
        elif page.foot is not None:
            first, last = (page.foot, str(number)) if is_on_the_right else (str(number), page.foot)
            marks.append(Text(first, (left, y), size=size, anchor="start"))
            marks.append(Text(last, (left + self.width, y), size=size, anchor="end"))
        width, height = (side / self._scale for side in self._paper)
        return Picture(width, height, map(in_black, marks), title)


def _field(label: str, width: float) -> Column:
    field = Column(width)
    start = 0.7 * BODY * len(label)
    field.add([Text(label, (0, 8), size=BODY, anchor="start"), blank(start, width, 13)], 24)
    return field
