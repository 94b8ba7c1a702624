"""What the feed and the newspaper's column both show of a puzzle."""

import math

from letterloom import box, square
from letterloom._base.messages import message
from letterloom._base.picture import wrapped
from letterloom._base.picture.shapes import Shape, placed
from letterloom.box._model.drawing import side_notes
from letterloom.daily._games.paper import FIGURE, Column, box_figure, tile
from letterloom.daily._games.square.booklet import rule_of
from letterloom.daily._site.days import DayFile
from letterloom.words import capitals

_SMALLEST_CLUE = 6.0  # points; a narrower grid has fewer tiles to a row


def name_of_game(file: DayFile) -> str:
    return message("box-title") if file.game == "box" else message("square-title")


def heading_of(file: DayFile) -> str:
    title = file.puzzle.title or name_of_game(file)
    if difficulty := file.play.get("difficulty") or file.document.get("difficulty"):
        level = message("difficulty", difficulty=str(difficulty))
        title = message("booklet-graded", title=title, level=level)
    theme = file.play.get("theme")
    return f"{title} · {message('game-theme', name=str(theme))}" if theme else title


def rules_of(file: DayFile) -> str:
    puzzle = file.puzzle
    if isinstance(puzzle, square.Puzzle):
        return f"{message('column-square-rules', size=puzzle.board.size)} {rule_of(puzzle.rules)}"
    own = puzzle.box
    told = message("sheet-box-rules", length=own.min_length, words=puzzle.par or 0).splitlines()
    told += [message("booklet-box-repeats")] * own.has_repeats
    return " ".join([*told, *side_notes(own.shape, capitals(own.letters, own.language))])


def board_of(file: DayFile) -> str:
    """The puzzle as text, for whoever does not see its picture."""
    puzzle = file.puzzle
    if isinstance(puzzle, box.Puzzle):
        return message("picture-box", box=str(puzzle.box))
    return capitals(", ".join(puzzle.layout), puzzle.language)


def answer_of(file: DayFile) -> list[str]:
    """A box's chain, or a line for each group of a square."""
    puzzle = file.puzzle
    if isinstance(puzzle, box.Puzzle):
        chain = capitals(" – ".join(puzzle.solution or file.play["solution"]), puzzle.language)
        return [message("terminal-box-answer", chain=chain)]
    groups = sorted(puzzle.board.groups, key=lambda group: group.hidden)
    return [capitals(f"{g.hidden}: {', '.join(g.clues)}", puzzle.language) for g in groups]


def figure_of(file: DayFile, width: float, most_height: float) -> Column:
    """The box or the grid, in the middle of the width."""
    if isinstance(file.puzzle, square.Puzzle):
        return _grid(file.puzzle, width, most_height)
    drawn, figure = box_figure(file.puzzle.box), Column(width)
    scale = min(width, most_height) / FIGURE
    corner = (width - scale * FIGURE) / 2, 0
    figure.add([placed(mark, corner, scale) for mark in drawn.marks], scale * drawn.height)
    return figure


def _grid(puzzle: square.Puzzle, width: float, most_height: float) -> Column:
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
