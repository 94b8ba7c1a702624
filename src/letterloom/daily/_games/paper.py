"""What a sheet is drawn with. All is solid black on white, which is what a photocopier keeps."""

from collections.abc import Sequence
from dataclasses import replace

from letterloom._base.picture import paragraph
from letterloom._base.picture.shapes import PAPER, Line, Rectangle, Shape, Text, placed
from letterloom.box import Box, route
from letterloom.box._model.drawing import WIDTH, box_marks
from letterloom.words import capitals

BLACK = "#000000"
BODY, HEADING = 11.0, 14.0  # sizes of text
FIGURE, GUTTER = 200.0, 22.0
_THINNEST = 0.8
_BOX_MARGIN = 40  # of a box as it is drawn
_PADDING = 10
_PITCH = 27  # of lines for a child's handwriting


class Column:
    """Marks that are added one below another, from the top left."""

    def __init__(self, width: float) -> None:
        self.width, self.height = width, 0.0
        self.marks: list[Shape] = []

    def add(self, marks: Sequence[Shape], height: float) -> None:
        self.marks += (placed(mark, (0, self.height), 1) for mark in marks)
        self.height += height

    def add_row(self, *columns: "Column", gutter: float = GUTTER) -> None:
        marks, left = [], 0.0
        for column in columns:
            marks += [placed(mark, (left, 0), 1) for mark in column.marks]
            left += column.width + gutter
        self.add(marks, max(column.height for column in columns))

    def write(self, text: str, *, size: float = BODY, bold: bool = False, label: str = "") -> None:
        """A paragraph, with any label in its margin."""
        indent = size * (0.6 * len(label) + 0.5) if label else 0
        lines, below = paragraph(
            text, (indent, size / 2), self.width - indent, size=size, bold=bold
        )
        tag = [Text(label, (0, size / 2), size=size, bold=True, anchor="start")] * bool(label)
        self.add([*tag, *lines], below - size / 5 if lines else 0)

    def skip(self, height: float) -> None:
        self.height += height

    def rule_lines(self, count: int) -> None:
        for _ in range(count):
            self.add([blank(0, self.width, _PITCH - 4)], _PITCH)


def blank(left: float, right: float, y: float) -> Line:
    return Line(((left, y), (right, y)), width=_THINNEST)


def tile(text: str, left: float, width: float, height: float, size: float) -> list[Shape]:
    frame = Rectangle((left, 0), (width, height), 4, stroke=BLACK, width=1)
    return [frame, Text(text, (left + width / 2, height / 2), size=size, bold=True)]


def letter_cells(first: str, length: int, width: float, height: float) -> list[Shape]:
    """A cell for each letter of a word, with the `first` filled in."""
    pitch = min(height, width / length)
    cells = [
        Rectangle((n * pitch, 0), (pitch, height), stroke=BLACK, width=1) for n in range(length)
    ]
    return [*cells, Text(first, (pitch / 2, height / 2), size=min(HEADING, pitch), bold=True)]


def word_bank(text: str, width: float) -> Column:
    lines, below = paragraph(text, (_PADDING, 13), width - 2 * _PADDING, size=BODY, bold=True)
    bank = Column(width)
    bank.add([Rectangle((0, 2), (width, below - 6), 8, stroke=BLACK, width=1.6), *lines], below - 4)
    return bank


def box_figure(box: Box, word: str = "") -> Column:
    """The box, with the path of one word."""
    letters, traced = capitals(box.letters, box.language), [word] * bool(word)
    spots, shown = route(box, traced), [capitals(one, box.language) for one in traced]
    marks, height = box_marks(box.shape, letters, "", shown, spots, is_small=True)
    figure, scale = Column(FIGURE), FIGURE / (WIDTH - 2 * _BOX_MARGIN)
    corner = -scale * _BOX_MARGIN, -scale * _BOX_MARGIN
    figure.add([placed(mark, corner, scale) for mark in marks], scale * (height - 2 * _BOX_MARGIN))
    return figure


def in_black(mark: Shape) -> Shape:
    """The mark with no colour, tint or hairline."""
    if isinstance(mark, Text):
        return replace(mark, fill=_black_or_white(mark.fill))
    stroke = mark.stroke and _black_or_white(mark.stroke)
    if isinstance(mark, Line):
        return replace(mark, stroke=BLACK, width=max(mark.width, _THINNEST))
    fill = mark.fill and _black_or_white(mark.fill)
    return replace(mark, fill=fill, stroke=stroke, width=max(mark.width, _THINNEST))


def _black_or_white(colour: str) -> str:
    return PAPER if min(bytes.fromhex(colour[1:])) > 160 else BLACK
