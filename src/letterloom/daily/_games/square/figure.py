"""A square's clues as a grid that fits a narrow column."""

import math

from letterloom import square
from letterloom._base.picture import wrapped
from letterloom._base.picture.shapes import Shape
from letterloom.daily._games.paper import Column, tile
from letterloom.words import capitals

_SMALLEST_CLUE = 6.0  # points; a narrower grid has fewer tiles to a row


def grid_figure(puzzle: square.Puzzle, width: float, most_height: float) -> Column:
    clues, gap = [capitals(clue, puzzle.language) for clue in puzzle.layout], width / 60
    for across in range(puzzle.board.size, 0, -1):
        pitch, size = (width + gap) / across, width / 20 + 2
        while any(wrapped(clue, size, pitch - 2.8 * gap, bold=True)[1:] for clue in clues):
            size -= 0.25
        if size >= _SMALLEST_CLUE:
            break
    grid, rows = Column(width), math.ceil(len(clues) / across)
    height = max(1.8 * size, min(pitch / 2, most_height / rows) - gap)
    for start in range(0, len(clues), across):
        row = clues[start : start + across]
        marks: list[Shape] = []
        for place, clue in enumerate(row):
            left = (place + (across - len(row)) / 2) * pitch
            marks += tile(clue, left, pitch - gap, height, size)
        grid.add(marks, height + gap)
    return grid
