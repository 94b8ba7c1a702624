"""The boards in a file: one a line, alone or in a table beside dates, numbers and answers."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain

from letterloom._base.documents import unwrapped

_TITLE_LINES = 6  # that may stand above the headings
_SPOTS = 12  # a title of a few words seldom has just so many different letters
_BOARD_HEADING = re.compile(
    r"(?i)(?:board|box|letter|side)(?:s|es)?[ _]?\d*|top|right|bottom|left|north|east|south|west"
)
_WHOLE_HEADING = re.compile(r"(?i)boards?|box(?:es)?")
# Not in JSON or in quotes, and not the number of a cell such as "Puzzle #1".
_COMMENT = re.compile(r'(?m)^(?! *\{)((?:"[^"\n]*"|[^"\n])*?)(?:^#|[^\S\n]#(?!\d.{0,80}[,;\t])).*')
_OTHER_HEADING = re.compile(r"(?i)puzzles?|date|day|id|number|par|solution|answer")
_DATE_OR_NUMBER = re.compile(r"[\d\W]+|\d+[\W_].*\d|\w{3,9}\.? \d+\b.*")
_LEADING_DATE = re.compile(r"^\d[\d/.-]*[:)]?\s+(?!.*[:=])")
_WHOLE_BOARD = re.compile(r"[^\W\d]{12}|[^\W\d]{2,6}(?:[ ,/-]+[^\W\d]{2,6}){2,}")


def parse_boards(text: str) -> list[str]:
    """The boards in a list or a table, each as text for `Box.parse` or `Puzzle.parse`."""
    return [board for boards in read_boards([text]) for board in boards]


def read_boards(pieces: Iterable[str]) -> Iterator[list[str]]:
    """The same for a text that comes in pieces of whole lines: the boards of each, as it comes."""
    unread, lines = map(_lines_in, pieces), []
    for more in unread:
        lines += more
        if _layout(lines)[0] or len(lines) > _TITLE_LINES:
            break
    _, skipped, board_in = _layout(lines)
    for more in chain([lines[skipped:]], unread):
        if more:
            yield list(map(board_in, more))


def _lines_in(text: str) -> list[str]:
    text = unwrapped(text)
    lines = (_COMMENT.sub(r"\1", text) if "#" in text else text).split("\n")
    return [line.strip(" ") for line in lines if line.strip(',;"\t ')]


def _layout(lines: list[str]) -> tuple[bool, int, Callable[[str], str]]:
    """Whether the boards have begun, the lines above them, and how to find a line's board."""
    skipped, board_in = 0, partial(_board_among)
    for number, cells in enumerate(map(_cells, lines[: _TITLE_LINES + 1])):
        whole, parts = (
            [n for n, cell in enumerate(cells) if heading.fullmatch(cell)]
            for heading in (_WHOLE_HEADING, _BOARD_HEADING)
        )
        is_heading = parts or any(map(_OTHER_HEADING.fullmatch, cells))
        if _is_board(cells) or (skipped and not is_heading):
            return True, skipped, board_in
        if is_heading:  # the last such row counts, as a title may look like one
            skipped, board_in = number + 1, partial(_board_under, whole[:1] or parts, len(cells))
    return False, skipped, board_in


def _cells(line: str) -> list[str]:
    if line.lstrip().startswith("{") or len(line) > csv.field_size_limit():
        return [line]
    unquoted = "".join(line.split('"')[::2])
    delimiter = next((mark for mark in "\t;" if mark in unquoted), ",")
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]


def _is_board(cells: list[str]) -> bool:
    """Whether the row holds data, even if it has a side such as TOP or BOX."""
    names = [cell for cell in cells if not _DATE_OR_NUMBER.fullmatch(cell)]
    has_sides = len(names) > 2 and all(len(name) == 3 for name in names)
    whole = filter(_WHOLE_BOARD.fullmatch, cells)
    has_board = any("-" in cell or len(set(filter(str.isalpha, cell))) == _SPOTS for cell in whole)
    return has_sides or has_board or cells[0].lstrip().startswith("{")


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
