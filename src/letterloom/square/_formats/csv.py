"""Puzzles as CSV: a group a row, under a header that names the columns."""

import csv
import re
from collections.abc import Sequence
from itertools import groupby

from letterloom._base.errors import InputError
from letterloom.square._model.board import Board, Group
from letterloom.square._model.edits import edit_of
from letterloom.square._model.puzzle import PuzzleData
from letterloom.words import capitals

_HIDDEN = re.compile(r"\W*hidden(\W?word)?\W*", re.IGNORECASE)
_CLUE = re.compile(r"\W*(clue|word|index)[ _]?\d\W*", re.IGNORECASE)
_MOST_TITLE_LINES = 20


def write(puzzles: Sequence[PuzzleData]) -> str:
    """Every cell is a number or letters only, so none needs quotes or can be a formula."""
    size = max(puzzle.board.size for puzzle in puzzles)
    rows = [["puzzle", "group", "hidden", *(f"clue{number + 1}" for number in range(size))]]
    rows += [
        [str(number), str(place), *map(capitals, (group.hidden, *group.clues))]
        for number, puzzle in enumerate(puzzles, 1)
        for place, group in enumerate(puzzle.board.groups, 1)
    ]
    return "".join(",".join(row) + "\r\n" for row in rows)


def read(text: str, name: str) -> list[Board]:
    """The boards under a header with `hidden` and `clue1` and so on; none without such a header."""
    lines = [line.strip(" |") for line in text.splitlines()]  # Markdown's outer bars are optional
    for start, line in enumerate(lines[:_MOST_TITLE_LINES]):
        for delimiter in ",;\t|":
            titles = line.split(delimiter)
            hidden = [place for place, title in enumerate(titles) if _HIDDEN.fullmatch(title)]
            clues = [place for place, title in enumerate(titles) if _CLUE.fullmatch(title)]
            if hidden and clues:
                return _boards(_groups(lines, start, delimiter, [hidden[0], *clues], name))
    return []


def _groups(
    lines: list[str], header: int, delimiter: str, columns: list[int], name: str
) -> list[Group]:
    groups = []
    rows = csv.reader(lines[header + 1 :], delimiter=delimiter, skipinitialspace=True)
    try:
        for row in rows:
            cells = [row[place].strip(" \t\u00a0'*") for place in columns if place < len(row)]
            words = [cell for cell in cells if cell.strip("-:")]
            is_data = len(words) > 2 and not _HIDDEN.fullmatch(words[0]) and row[0][:2] != "# "
            if is_data:
                groups.append(_group(cells[0], [cell for cell in cells[1:] if cell]))
    except (csv.Error, InputError) as error:
        fault = error if isinstance(error, InputError) else InputError(error, "mend it")
        where = f"in line {header + 1 + rows.line_num} of {name}"
        raise InputError(f"{where}, {fault.cause}", *fault.remedies) from None
    return groups


def _group(hidden: str, clues: list[str]) -> Group:
    if not hidden:
        raise InputError("the hidden word is missing", "fill it in")
    group = Group(hidden, clues)
    size = len(group.hidden)
    odd = [clue for clue in group.clues if len(clue) != size and not edit_of(group.hidden, clue)]
    if odd or len(group.clues) != size:
        raise InputError(
            f"{capitals(group.hidden)} needs {size} clues of {size} letters", "mend it"
        )
    return group


def _boards(groups: list[Group]) -> list[Board]:
    runs = [(size, list(run)) for size, run in groupby(groups, lambda group: len(group.hidden))]
    return [
        Board(run[start : start + size]) for size, run in runs for start in range(0, len(run), size)
    ]
