"""The boards in a file: one a line, alone or in a table beside dates, numbers and answers."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain

from letterloom._base.documents import unwrapped

_TITLE_LINES = 6  # that may stand above the headings
_BOARD_HEADING = re.compile(
    r"(?i)(?:board|box|letter|side)(?:s|es)?[ _]?\d*|top|right|bottom|left|north|east|south|west"
)
_OTHER_HEADING = re.compile(r"(?i)puzzles?|date|day|id|number|par|solution|answer")
_DATE_OR_NUMBER = re.compile(r"[\d\W]+|\d+[\W_].*\d|\w{3,9}\.? \d+\b.*")
_LEADING_DATE = re.compile(r"^\d[\d/.-]*[:)]?\s+(?!.*[:=])")
_WHOLE_BOARD = re.compile(r"[^\W\d]{12}|[^\W\d]{2,6}(?:[ ,/-]+[^\W\d]{2,6}){2,}")


def parse_boards(text: str) -> list[str]:
    """The boards in a list or a table, each as text for `Box.parse` or `Puzzle.parse`."""
    return [board for boards in read_boards([text]) for board in boards]


def read_boards(pieces: Iterable[str]) -> Iterator[list[str]]:
    """The same for a text that comes in pieces of whole lines: the boards of each, as it comes."""
    unread, lines, layout = map(_lines_in, pieces), [], None
    for more in unread:
        lines += more
        if (layout := _layout(lines)) or len(lines) >= _TITLE_LINES:
            break
    skipped, board_in = layout or (0, _board_among)
    for more in chain([lines[skipped:]], unread):
        if more:
            yield list(map(board_in, more))


def _lines_in(text: str) -> list[str]:
    text = unwrapped(text)
    lines = (re.sub(r"(?m)(^|[^\S\n])#.*", "", text) if "#" in text else text).split("\n")
    return [line.strip(" ") for line in lines if line.strip(',;"\t ')]


def _layout(lines: list[str]) -> tuple[int, Callable[[str], str]] | None:
    """The lines above the boards and how to find a line's board, if the first lines show that."""
    for number, headings in enumerate(map(_cells, lines[:_TITLE_LINES])):
        columns = [n for n, cell in enumerate(headings) if _BOARD_HEADING.fullmatch(cell)]
        if _is_board(headings):
            return 0, _board_among
        if columns or any(map(_OTHER_HEADING.fullmatch, headings)):
            return number + 1, partial(_board_under, columns, len(headings))
    return None


def _cells(line: str) -> list[str]:
    if line.lstrip().startswith("{") or len(line) > csv.field_size_limit():
        return [line]
    delimiter = next((mark for mark in "\t;" if mark in line), ",")
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]


def _is_board(cells: list[str]) -> bool:
    """Whether the row holds data, even if it has a side such as TOP or BOX."""
    names = [cell for cell in cells if not _DATE_OR_NUMBER.fullmatch(cell)]
    has_sides = len(names) > 2 and all(len(name) == 3 for name in names)
    return has_sides or any("-" in cell and _WHOLE_BOARD.fullmatch(cell) for cell in cells)


def _board_under(columns: list[int], width: int, line: str) -> str:
    cells = _cells(line)
    if columns and len(cells) == width > 1:
        return "-".join(cells[column] for column in columns)
    return _board_among(line)


def _board_among(line: str) -> str:
    if line.replace("-", "").isalpha():
        return line
    cells = list(filter(None, _cells(line)))
    if len(cells) < 2:
        return _LEADING_DATE.sub("", line.strip())
    if whole := next(filter(_WHOLE_BOARD.fullmatch, cells), None):
        return line.strip() if all(map(_WHOLE_BOARD.fullmatch, cells)) else whole
    kept = [cell for cell in cells if not _DATE_OR_NUMBER.fullmatch(cell)]
    return ",".join(kept) if 0 < len(kept) < len(cells) else line.strip()
