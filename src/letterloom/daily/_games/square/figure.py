"""A square's words on tiles, in a grid that fits a column however narrow."""

import math
from collections.abc import Sequence

from letterloom import square
from letterloom._base.picture import wrapped
from letterloom._base.picture.shapes import Rectangle, Shape, Text
from letterloom.daily._games.paper import BLACK, Column
from letterloom.words import capitals

_SMALLEST_CLUE = 6.0  # points, in a newspaper


def fitted(
    words: Sequence[str], across: int, width: float, gap: float, sizes: tuple[float, float]
) -> tuple[int, float]:
    """The tiles to a row and the size of their words. A row has fewer only to keep the least."""
    least, size = sizes
    room = (width + gap) / across - 2.8 * gap
    while size > 1 and any(wrapped(word, size, room, bold=True)[1:] for word in words):
        size -= 0.25
    is_legible = size >= least or across == 1
    return (across, size) if is_legible else fitted(words, across - 1, width, gap, sizes)


def tiles(
    words: Sequence[str],
    across: int,
    width: float,
    *,
    height: float,
    gap: float,
    size: float,
    numbers: float = 0,
) -> Column:
    """`numbers` is the size of a number in each tile's corner, if they are to have one."""
    grid, pitch = Column(width), (width + gap) / across
    for start in range(0, len(words), across):
        row, marks = words[start : start + across], list[Shape]()
        for place, word in enumerate(row):
            left, drop = (place + (across - len(row)) / 2) * pitch, numbers
            middle = left + (pitch - gap) / 2, drop + height / 2
            marks.append(
                Rectangle((left, 0), (pitch - gap, height + drop), 4, stroke=BLACK, width=1)
            )
            marks.append(Text(word, middle, size=size, bold=True))
            if numbers:
                corner = left + 3, 0.7 * numbers
                marks.append(Text(str(start + place + 1), corner, size=numbers, anchor="start"))
        grid.add(marks, height + drop + gap)
    return grid


def grid_figure(puzzle: square.Puzzle, width: float, most_height: float) -> Column:
    clues, gap = [capitals(clue, puzzle.language) for clue in puzzle.layout], width / 60
    across, size = fitted(clues, puzzle.board.size, width, gap, (_SMALLEST_CLUE, width / 20 + 2))
    room = min((width + gap) / across / 2, most_height / math.ceil(len(clues) / across))
    return tiles(clues, across, width, height=max(1.8 * size, room - gap), gap=gap, size=size)
