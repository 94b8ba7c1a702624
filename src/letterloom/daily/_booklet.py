"""One book to print: the rules, numbered puzzles of both games, and a key."""

from collections.abc import Sequence

from letterloom import box, square
from letterloom._base.errors import InputError
from letterloom._base.fonts import legible
from letterloom._base.messages import message
from letterloom._base.picture import Picture, paragraph, to_pdf
from letterloom._base.picture.shapes import FAINT, Line, Rectangle, Shape, Text, placed
from letterloom.box._model.box import MIN_LENGTH
from letterloom.box._model.drawing import box_marks
from letterloom.daily._days import Puzzle
from letterloom.daily._site import clean_title
from letterloom.words import WordList, capitals

_PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}

Block = tuple[Sequence[Shape], float]  # marks from the top left, and their height
Kinds = dict[square.Rules, str]

_MARGINS, _FOOT, _GUTTER = 84, 16, 28
_WRITING_LINES, _WRITING_PITCH = 3, 19
_BOX_WIDTH, _BOX_SHARE = 600, 0.95  # as drawn, and of a column
_GRID_HEIGHT, _TILE_GAP = 190, 6


def booklet(
    puzzles: Sequence[Puzzle], *, title: str = "", paper: str = "a4", words: WordList | None = None
) -> bytes:
    """A PDF on `a4` or `letter` paper: the rules, numbered puzzles four to a page, and a key."""
    if paper not in _PAPERS or not puzzles:
        raise InputError("a booklet needs a puzzle, and a4 or letter paper", "give those")
    title = clean_title(title or message("booklet-untitled"))
    book = _Book(_PAPERS[paper][0] - _MARGINS, _PAPERS[paper][1] - _MARGINS - _FOOT)
    book.write(legible(title) or message("booklet-untitled"), size=24, bold=True)
    kinds = _kinds(puzzles)
    _rules(book, puzzles, kinds)
    numbered = list(enumerate(puzzles, 1))
    for start in range(0, len(numbered), 2):
        book.add_row(
            [_panel(n, puzzle, book.column, kinds) for n, puzzle in numbered[start : start + 2]]
        )
    book.turn_page()
    book.write(message("booklet-answers"), size=16, bold=True)
    for start in range(0, len(numbered), 2):
        pair = numbered[start : start + 2]
        book.add_row([_key(n, puzzle, book.column, words) for n, puzzle in pair], gap=4)
    return to_pdf(book.pictures(title), _PAPERS[paper])


class _Book:
    def __init__(self, width: float, height: float) -> None:
        self._width, self._height = width, height
        self.column = (width - _GUTTER) / 2
        self._pages: list[list[Shape]] = []
        self.turn_page()

    def turn_page(self) -> None:
        self._pages.append([])
        self._y = 0.0

    def write(self, text: str, *, size: float = 9.5, bold: bool = False) -> None:
        self.add_row([paragraph(text, (0, size), self._width, size=size, bold=bold)], gap=-size / 2)

    def add_row(self, blocks: Sequence[Block], gap: float = 10) -> None:
        """Blocks side by side, on a new page if this one has no room for them."""
        height = max(height for _, height in blocks)
        if self._y and self._y + height > self._height:
            self.turn_page()
        for place, (marks, _) in enumerate(blocks):
            corner = place * (self.column + _GUTTER), self._y
            self._pages[-1] += (placed(mark, corner, 1) for mark in marks)
        self._y += height + gap

    def pictures(self, title: str) -> list[Picture]:
        foot = self._width / 2, self._height + _FOOT - 4
        return [
            Picture(
                self._width,
                self._height + _FOOT,
                [*marks, Text(str(n), foot, size=8, fill=FAINT)],
                title,
            )
            for n, marks in enumerate(self._pages, 1)
        ]


def _kinds(puzzles: Sequence[Puzzle]) -> Kinds:
    """A label for each variant, if there are several. Our names would tell a reader nothing."""
    variants = dict.fromkeys(one.rules for one in puzzles if isinstance(one, square.Puzzle))
    return {
        rules: message("booklet-kind", number=n) * (len(variants) > 1)
        for n, rules in enumerate(variants, 1)
    }


def _rules(book: _Book, puzzles: Sequence[Puzzle], kinds: Kinds) -> None:
    if any(isinstance(puzzle, box.Puzzle) for puzzle in puzzles):
        book.write(message("booklet-boxes"), size=12, bold=True)
        book.write(message("booklet-box-rules", length=MIN_LENGTH))
    if kinds:
        told = {kind: rules._sentences() for rules, kind in kinds.items()}
        first = next(iter(told.values()))
        shared = [sentence for sentence in first if all(sentence in own for own in told.values())]
        book.write(message("booklet-squares"), size=12, bold=True)
        book.write(" ".join([message("booklet-square-rules"), *shared]))
        for kind, own in told.items() if len(told) > 1 else ():
            book.write(f"{kind.capitalize()}: {' '.join(one for one in own if one not in shared)}")


def _panel(number: int, puzzle: Puzzle, width: float, kinds: Kinds) -> Block:
    usual = message("booklet-box" if isinstance(puzzle, box.Puzzle) else "booklet-square")
    heading, y = paragraph(
        f"{number}. {legible(puzzle.title) or usual}", (0, 16), width, size=12, bold=True
    )
    note, y = paragraph(_note(puzzle, kinds), (0, y - 2), width, size=8.5, fill=FAINT)
    figure, y = (
        _box(puzzle, y, width) if isinstance(puzzle, box.Puzzle) else _square(puzzle, y, width)
    )
    lines = puzzle.board.size if isinstance(puzzle, square.Puzzle) else _WRITING_LINES
    rows = [y + _WRITING_PITCH * row for row in range(1, lines + 1)]
    blanks = [Line(((0, row), (width, row)), stroke=FAINT, width=0.4) for row in rows]
    return [*heading, *note, *figure, *blanks], rows[-1]


def _note(puzzle: Puzzle, kinds: Kinds) -> str:
    if isinstance(puzzle, square.Puzzle):
        level = puzzle.difficulty and message("difficulty", difficulty=puzzle.difficulty.value)
        return ", ".join(filter(None, (kinds[puzzle.rules], level)))
    notes = [message("booklet-par", par=puzzle.par)] if puzzle.par else []
    if puzzle.box.min_length != MIN_LENGTH:
        notes.append(message("booklet-min-length", length=puzzle.box.min_length))
    return ", ".join(notes) or message("booklet-no-par")


def _box(puzzle: box.Puzzle, top: float, width: float) -> Block:
    marks, height = box_marks(
        puzzle.box.shape, capitals(puzzle.box.letters, puzzle.box.language), ""
    )
    scale = _BOX_SHARE * width / _BOX_WIDTH
    corner = (1 - _BOX_SHARE) * width / 2, top - 12
    return [placed(mark, corner, scale) for mark in marks], corner[1] + scale * height - 10


def _square(puzzle: square.Puzzle, top: float, width: float) -> Block:
    size = puzzle.board.size
    across, down = (width + _TILE_GAP) / size, _GRID_HEIGHT / size
    marks: list[Shape] = []
    for row, clues in enumerate(puzzle.rows):
        for column, clue in enumerate(clues):
            x, y, tile = column * across, top + row * down, (across - _TILE_GAP, down - _TILE_GAP)
            centre = x + tile[0] / 2, y + tile[1] / 2
            marks.append(Rectangle((x, y), tile, 5, stroke=FAINT, width=0.6))
            shown = capitals(clue, puzzle.language)
            marks.append(Text(shown, centre, size=min(14, tile[0] / size / 0.9), bold=True))
    return marks, top + _GRID_HEIGHT


def _key(number: int, puzzle: Puzzle, width: float, words: WordList | None) -> Block:
    marks: list[Shape] = [Text(f"{number}.", (20, 8), size=8.5, bold=True, anchor="end")]
    y = 8.0
    for line in _answer(puzzle, words):
        written, y = paragraph(line, (26, y), width - 26, size=8.5)
        marks += written
    return marks, y - 6


def _answer(puzzle: Puzzle, words: WordList | None) -> list[str]:
    if isinstance(puzzle, square.Puzzle):
        lines = (f"{group.hidden}: {', '.join(group.clues)}" for group in puzzle.board.groups)
        return [capitals(line, puzzle.language) for line in lines]
    answer = puzzle.answer(None if puzzle.dictionary else words)
    return [capitals(" - ".join(answer), puzzle.box.language) or message("booklet-no-answer")]
