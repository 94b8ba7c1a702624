"""Pictures of a puzzle and of its answer, and sheets to print."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from letterloom._base import picture
from letterloom._base.errors import InputError
from letterloom._base.fonts import legible
from letterloom._base.messages import in_its_language, message, worded_in
from letterloom._base.picture import Picture, paragraph
from letterloom._base.picture.shapes import FAINT, INK, PAPER, Line, Rectangle, Shape, Text, placed
from letterloom.square._model.board import Change, Group
from letterloom.square._model.puzzle import COLOURS, PuzzleData, in_rows
from letterloom.words import capitals

Puzzles = PuzzleData | Sequence[PuzzleData]

_FILLS = dict(
    zip(COLOURS, ("#f7d96b", "#a5d28a", "#a4c4f4", "#cfa6e6", "#f7b37e", "#f5a9c6"), strict=True)
)
_TILE = "#f0edf4"
_MARGIN, _GAP, _ROW = 28, 10, 74
_LETTER = 24  # the width of one letter's place in the answer
_LINE = 21
_HEADING = 84


@in_its_language
def draw(puzzle: PuzzleData, *, answers: bool = False) -> Picture:
    """The opening layout; or the answer, with each changed letter and whom it was borrowed from."""
    return _picture(puzzle, puzzle.title or message("square-untitled"), answers, blanks=False)


def draw_in_play(
    puzzle: PuzzleData, solved: Sequence[Group], unnamed: Sequence[Group], status: str
) -> Picture:
    title = puzzle.title or message("square-untitled")
    found = {group: "?" if group in unnamed else group.hidden for group in solved}
    return _picture(puzzle, title, answers=False, blanks=False, found=found, status=status)


def _picture(
    puzzle: PuzzleData,
    title: str,
    answers: bool,
    *,
    blanks: bool,
    found: Mapping[Group, str] | None = None,
    status: str = "",
) -> Picture:
    size, longest = puzzle.board.size, puzzle.rules.clue_lengths[-1]
    inner = max(540, size * (longest * 20 + 30))
    if answers:
        inner = (size + 1) * (longest * _LETTER + 38)
    heading, _ = paragraph(title, (_MARGIN, 36), inner, size=24, bold=True)
    level = puzzle.difficulty and message("difficulty", difficulty=puzzle.difficulty.value)
    labels = filter(
        None,
        (message("sheet-answer-groups" if answers else "sheet-groups", size=size), level, status),
    )
    shapes: list[Shape] = [
        Text(" · ".join(labels), (_MARGIN, 63), size=13, fill=FAINT, anchor="start")
    ]
    top: float = _HEADING + size * (_ROW + _GAP)
    if answers:
        shapes += _answer(puzzle, inner)
        caption = message("sheet-square-key" if _borrows(puzzle) else "sheet-square-edits-key")
    else:
        shapes += _grid(puzzle, inner, found)
        caption = puzzle.rules.describe()
    for line in textwrap.wrap(caption, int(inner / 7.7)):
        shapes.append(Text(line, (_MARGIN, top + 14), size=14, fill=FAINT, anchor="start"))
        top += _LINE
    if blanks:
        shapes += _blanks(size, top + 20, inner)
        top += 44 + size * 52
    if puzzle.secret and found is None:
        marks, height = secret_marks(puzzle, inner, 14, is_filled=answers)
        shapes += (placed(mark, (_MARGIN, top + 16), 1) for mark in marks)
        top += 16 + height
        for point in message("sheet-secret-rules").splitlines() if not answers else ():
            lines, below = paragraph(point, (_MARGIN, top + 14), inner, size=14)
            shapes += (replace(line, fill=FAINT) for line in lines)
            top = below - 10
    drop = heading[-1].at[1] - heading[0].at[1] if heading else 0  # for a title of several lines
    shapes = [*heading, *(placed(shape, (0, drop), 1) for shape in shapes)]
    name = message("sheet-square-answer", title=title) if answers else title
    return Picture(inner + 2 * _MARGIN, top + drop + _MARGIN, shapes, name)


def _grid(puzzle: PuzzleData, inner: int, found: Mapping[Group, str] | None) -> Iterator[Shape]:
    """Each group that is `found` is a band under its heading, above the clues that are left."""
    size, middle = puzzle.board.size, _MARGIN + inner / 2
    is_numbered, found = puzzle.secret and found is None, found or {}
    for row, (group, heading) in enumerate(found.items()):
        y, colour = _HEADING + row * (_ROW + _GAP), COLOURS[puzzle.board.groups.index(group)]
        yield Rectangle((_MARGIN, y), (inner, _ROW), 10, fill=_FILLS[colour])
        yield Text(capitals(heading, puzzle.language), (middle, y + 24), size=26, bold=True)
        yield Text(capitals(" · ".join(group.clues), puzzle.language), (middle, y + 55), size=18)
    left = (clue for clue in puzzle.layout if not any(clue in group.clues for group in found))
    pitch = (inner + _GAP) / size
    for row, clues in enumerate(in_rows(left, size), len(found)):
        for column, clue in enumerate(clues):
            x, y = _MARGIN + column * pitch, _HEADING + row * (_ROW + _GAP)
            yield Rectangle((x, y), (pitch - _GAP, _ROW), 10, fill=_TILE)
            centre = (x + (pitch - _GAP) / 2, y + _ROW / 2)
            yield Text(capitals(clue, puzzle.language), centre, size=26, bold=True)
            if is_numbered:
                yield Text(str(row * size + column + 1), (x + 8, y + 14), size=13, anchor="start")


def secret_marks(
    puzzle: PuzzleData, width: float, small: float, *, is_filled: bool = False
) -> tuple[list[Shape], float]:
    """A cell for each letter of the secret, above its clue's place in the layout, and the height.

    `small` is the size of the numbers. A letter that no clue gives is filled in.
    """
    assert puzzle.secret
    clues, cell, marks = iter(puzzle.secret.clues), small + 13, list[Shape]()
    label, top = paragraph(message("sheet-secret"), (0, small / 2), width, size=small)
    for line in textwrap.wrap(capitals(puzzle.secret.word, puzzle.language), int(width / cell)):
        for place, letter in enumerate(line):
            if letter == " ":
                continue
            clue, middle = next(clues), (place + 0.5) * cell
            marks.append(Rectangle((place * cell, top), (cell, cell), stroke=INK, width=1))
            if is_filled or not clue:
                marks.append(Text(letter, (middle, top + cell / 2), size=small + 4, bold=True))
            if clue and not is_filled:
                number = str(puzzle.layout.index(clue) + 1)
                marks.append(Text(number, (middle, top + cell + 0.8 * small), size=small))
        top += cell + 1.8 * small
    return [*label, *marks], top


def _borrows(puzzle: PuzzleData) -> bool:
    """Whether every new letter is another hidden word's. Where only some are, it may be chance."""
    board = puzzle.board
    return all(change.lenders for clue in board.clues for change in board.changes(clue))


def _answer(puzzle: PuzzleData, inner: int) -> Iterator[Shape]:
    board, language, borrows = puzzle.board, puzzle.language, _borrows(puzzle)
    fills = dict(zip(board.hidden, _FILLS.values(), strict=False))
    pitch = inner / (board.size + 1)
    for row, group in enumerate(board.groups):
        y = _HEADING + row * (_ROW + _GAP)
        yield Rectangle((_MARGIN, y), (inner, _ROW), 10, fill=_TILE)
        yield Rectangle((_MARGIN, y), (pitch - 4, _ROW), 10, fill=_FILLS[COLOURS[row]])
        centre = (_MARGIN + pitch / 2 - 2, y + _ROW / 2)
        yield Text(capitals(group.hidden, language), centre, size=26, bold=True)
        for column, clue in enumerate(group.clues, 1):
            middle = _MARGIN + (column + 0.5) * pitch
            changes = [one if borrows else replace(one, lenders=()) for one in board.changes(clue)]
            yield from _spelled(capitals(clue, language), changes, fills, middle, y + 28)
            source = _source(changes, language) if borrows else _edit(changes, language)
            size = min(12, 1.45 * pitch / len(source))
            yield Text(source, (middle, y + 59), size=size, fill=FAINT)


def _spelled(
    clue: str, changes: Sequence[Change], fills: dict[str, str], middle: float, y: float
) -> Iterator[Shape]:
    changes = [change for change in changes if change.kind != "dropped"]
    places = [middle + (index - (len(clue) - 1) / 2) * _LETTER for index in range(len(clue))]
    for change in changes:
        fill = fills[change.lenders[0]] if change.lenders else PAPER
        corner = (places[change.index] - _LETTER / 2, y - 16)
        yield Rectangle(corner, (_LETTER, 32), 6, fill=fill, stroke=INK, width=1)
    for index, letter in enumerate(clue):
        is_changed = any(change.index == index for change in changes)
        yield Text(letter, (places[index], y), size=21, bold=is_changed)


def _source(changes: Sequence[Change], language: str | None) -> str:
    lenders = dict.fromkeys(capitals("/".join(c.lenders), language) for c in changes)
    return message("sheet-borrowed", lenders=", ".join(lenders))


def _edit(changes: Sequence[Change], language: str | None) -> str:
    letters = [capitals(change.letter, language) for change in changes]
    return message("sheet-edit", kind=changes[0].kind if changes else "changed", letters=letters)


def _blanks(size: int, top: float, inner: int) -> Iterator[Shape]:
    """Room to write each group in."""
    pitch = inner / (size + 1)
    for x, label in ((0, message("sheet-hidden-word")), (pitch, message("sheet-clues"))):
        yield Text(label, (_MARGIN + x, top + 8), size=13, bold=True, anchor="start")
    for row in range(size):
        y = top + 26 + row * 52
        yield Rectangle((_MARGIN, y), (pitch - 16, 40), 8, stroke=FAINT, width=1)
        for column in range(1, size + 1):
            x = _MARGIN + column * pitch
            yield Line(((x, y + 40), (x + pitch - 14, y + 40)), stroke=FAINT, width=1)


def as_list(puzzles: Puzzles) -> list[PuzzleData]:
    if several := [puzzles] if isinstance(puzzles, PuzzleData) else list(puzzles):
        return several
    raise InputError("there is no puzzle to write")


def to_pdf(puzzles: Puzzles) -> bytes:
    """A sheet to print for each puzzle, and then the answers."""
    puzzles = as_list(puzzles)
    with worded_in(puzzles[0].language):
        titles = [legible(puzzle.title) or message("square-untitled") for puzzle in puzzles]
        if len(titles) > 1:
            titles = [f"{number}. {title}" for number, title in enumerate(titles, 1)]
        titled = list(zip(puzzles, titles, strict=True))
        pages = [_picture(*one, answers=False, blanks=True) for one in titled]
        for puzzle, title in titled:
            key = _picture(puzzle, title, answers=True, blanks=False)
            pages.append(picture.captioned(key, puzzle.message))
    return picture.to_pdf(pages)
