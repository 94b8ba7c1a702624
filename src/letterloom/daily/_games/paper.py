"""What a sheet is drawn with. All is solid black on white, which is what a photocopier keeps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from letterloom._base.picture import paragraph
from letterloom._base.picture.shapes import PAPER, Line, Point, Rectangle, Shape, Text, placed
from letterloom.box import Box, route
from letterloom.box._model.drawing import WIDTH, box_marks
from letterloom.words import capitals

BLACK = "#000000"
SMALL, BODY, HEADING = 9.0, 11.0, 14.0  # sizes of text
FIGURE, GUTTER = 200.0, 22.0
_THINNEST = 0.8
_BOX_MARGIN = 40  # of a box as it is drawn
_PADDING = 10
_PITCH = 27  # of lines for a child's handwriting


@dataclass(frozen=True, kw_only=True)
class Style:
    """What a game's part of a booklet must suit. It is laid out `width` wide, and then scaled.

    Large print is scaled up, and has no text smaller than the body.
    """

    width: float
    is_book: bool = False
    is_large: bool = False
    hints: str = "none"
    class_list: frozenset[str] = frozenset()

    @property
    def small(self) -> float:
        return BODY if self.is_large else SMALL


class Column:
    """Rows of marks that are added one below another, from the top left."""

    def __init__(self, width: float) -> None:
        self.width, self.height = width, 0.0
        self.rows: list[tuple[Sequence[Shape], float]] = []

    def marks(self, corner: Point = (0, 0), scale: float = 1) -> Iterator[Shape]:
        left, top = corner
        for marks, height in self.rows:
            yield from (placed(mark, (left, top), scale) for mark in marks)
            top += scale * height

    def add(self, marks: Sequence[Shape], height: float) -> None:
        """A row, which the end of a page never cuts."""
        self.rows.append((marks, height))
        self.height += height

    def extend(self, column: "Column") -> None:
        self.rows += column.rows
        self.height += column.height

    def add_row(self, *columns: "Column", gutter: float = GUTTER) -> None:
        marks, left = list[Shape](), 0.0
        for column in columns:
            marks += column.marks((left, 0))
            left += column.width + gutter
        self.add(marks, max(column.height for column in columns))

    def add_centred(self, column: "Column", scale: float = 1) -> None:
        corner = (self.width - scale * column.width) / 2, 0
        self.add([*column.marks(corner, scale)], scale * column.height)

    def write(
        self,
        text: str,
        *,
        size: float = BODY,
        bold: bool = False,
        label: str = "",
        centred: bool = False,
    ) -> None:
        """A paragraph, with any label in its margin."""
        indent = size * (0.6 * len(label) + 0.5) if label else 0
        at, room = (self.width / 2 if centred else indent, size / 2), self.width - indent
        lines, below = paragraph(
            text, at, room, size=size, bold=bold, anchor="middle" if centred else "start"
        )
        tag = [Text(label, (0, size / 2), size=size, bold=True, anchor="start")] * bool(label)
        self.add([*tag, *lines], below - size / 5 if lines else 0)

    def write_points(self, text: str) -> None:
        for point in text.splitlines():
            self.write(point, label="•")

    def skip(self, height: float) -> None:
        self.add([], height)

    def rule_lines(self, count: int, across: int = 1) -> None:
        pitch = (self.width + GUTTER) / across
        row = [blank(n * pitch, (n + 1) * pitch - GUTTER, _PITCH - 4) for n in range(across)]
        for _ in range(0, count, across):
            self.add(row, _PITCH)


def blank(left: float, right: float, y: float) -> Line:
    return Line(((left, y), (right, y)), width=_THINNEST)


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
