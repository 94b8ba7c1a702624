"""A puzzle to print: the box and the rules on one page, the answer on the next."""

from letterloom._base.picture import Line, Picture, Text, legible, to_pdf
from letterloom._base.picture.shapes import FAINT
from letterloom._base.text import counted
from letterloom.box._formats.drawing import WIDTH, box_marks
from letterloom.box._model.puzzle import Puzzle
from letterloom.box._play.suggestions import an_answer

_WRITING_LINES = 4


def sheet(puzzle: Puzzle) -> bytes:
    title = legible(puzzle.title) or "A box of letters"
    answer = puzzle.solution or ((best := an_answer(puzzle, None)) and best.words)
    pages = [_question(puzzle, title)]
    if answer:
        marks, bottom = box_marks(puzzle.box, answer, f"{title}: an answer")
        pages.append(Picture(WIDTH, bottom, marks, title))
    return to_pdf(pages)


def _question(puzzle: Puzzle, title: str) -> Picture:
    marks, y = box_marks(puzzle.box, (), title)
    aim = f" Aim for {counted(puzzle.par, 'word')} or fewer." if puzzle.par else ""
    rules = [
        f"Use every letter, in words of {puzzle.box.min_length} letters or more.{aim}",
        "Each word starts where the one before ended. Letters may be used again,",
        "but two in a row may never be on the same side.",
    ]
    marks += [Text(rule, (WIDTH / 2, y + 22 * row), size=14) for row, rule in enumerate(rules)]
    rows = [y + 100 + 40 * row for row in range(_WRITING_LINES)]
    marks += [Line(((60, row), (WIDTH - 60, row)), stroke=FAINT, width=0.7) for row in rows]
    return Picture(WIDTH, rows[-1] + 10, marks, title)
