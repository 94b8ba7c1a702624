"""Writing a puzzle as a puzzle file, a picture, a sheet to print, or text for a terminal."""

from collections.abc import Iterable

from letterloom._base.documents import to_json
from letterloom._base.fonts import legible
from letterloom._base.messages import in_its_language, message
from letterloom._base.picture import Picture, captioned, to_pdf
from letterloom._base.picture.shapes import FAINT, Line, Text
from letterloom.box._formats.reading import read_document, to_document
from letterloom.box._model.box import BoxLike, PuzzleData, as_puzzle
from letterloom.box._model.chains import route
from letterloom.box._model.drawing import WIDTH, box_marks
from letterloom.box._model.geometry import Arrangement, Point, arrange, between
from letterloom.box._play.hints import an_answer
from letterloom.words import capitals, parse_words

_WRITING_LINES = 4


def export(box: BoxLike, format: str = "json", chain: Iterable[str] = ()) -> str | bytes:
    """The contents of a `pdf` sheet, an `svg` or `png` that shows a chain, or a puzzle file."""
    puzzle = as_puzzle(box)
    match format:
        case "pdf":
            return sheet(puzzle)
        case "svg":
            return draw(puzzle, chain).to_svg()
        case "png":
            return draw(puzzle, chain).to_png()
    # Reading it back refuses an unsound puzzle now, and not when someone opens the file.
    return to_json(to_document(read_document(to_document(puzzle), "the puzzle")))


def draw(box: BoxLike, chain: Iterable[str] = ()) -> Picture:
    """A picture of the box, with a puzzle's title, and the path of a chain if one is given."""
    puzzle = as_puzzle(box)
    words = parse_words(chain, puzzle.box.language)
    return puzzle.box._picture(puzzle.title, words, route(puzzle.box, words))


@in_its_language
def sheet(puzzle: PuzzleData) -> bytes:
    """The box and the rules on one page, and the answer on the next."""
    box, title = puzzle.box, legible(puzzle.title) or message("box-untitled")
    marks, y = box_marks(box.shape, capitals(box.letters, box.language), title)
    rules = message("sheet-box-rules", length=box.min_length, words=puzzle.par or 0).splitlines()
    marks += [Text(rule, (WIDTH / 2, y + 22 * row), size=14) for row, rule in enumerate(rules)]
    rows = [y + 100 + 40 * row for row in range(max(_WRITING_LINES, min(puzzle.par or 0, 8)))]
    marks += [Line(((60, row), (WIDTH - 60, row)), stroke=FAINT, width=0.7) for row in rows]
    pages = [Picture(WIDTH, rows[-1] + 10, marks, title)]
    if answer := an_answer(puzzle, None):
        key = box._picture(message("sheet-box-answer", title=title), answer, route(box, answer))
        pages.append(captioned(key, puzzle.message))
    return to_pdf(pages)


@in_its_language
def draw_text(box: BoxLike, chain: Iterable[str] = ()) -> str:
    """The box in box-drawing characters, with the letters that a chain visits in lower case."""
    box = as_puzzle(box).box
    visited = set(route(box, chain))
    letters = [c if spot in visited else capitals(c) for spot, c in enumerate(box.letters)]
    plan = arrange(box.shape)
    sides = [" ".join(letters[spot] for spot in side) for side in box.shape.sides]
    if plan.kind == "ring" or (plan.kind == "polygon" and len(sides) > 8):
        labels = [message("terminal-box-side", number=n) for n in range(1, len(sides) + 1)]
        width = len(labels[0]) + 1
        return "\n".join(f"  {a:<{width}}  {b}" for a, b in zip(labels, sides, strict=True))
    return _on_a_grid(plan, letters)


def _on_a_grid(plan: Arrangement, letters: list[str]) -> str:
    points = [*plan.spots, *(end for ends in plan.frame for end in ends)]
    left, top = min(x for x, _ in points), min(y for _, y in points)
    span = max(y for _, y in points) - top
    is_square = plan.kind == "polygon" and len(plan.frame) in (2, 4)
    rows = {"net": 16, "cube": 12}.get(plan.kind, 4 if is_square else 10)

    def cell(point: Point) -> tuple[int, int]:
        stretch = 4 if is_square else 2.25
        x, y = (point[0] - left) / span * rows * stretch, (point[1] - top) / span * rows
        return int(y + 0.501), int(x + 0.501)

    while len({*map(cell, plan.spots)} - {cell(end) for ends in plan.frame for end in ends}) < len(
        letters
    ) and not (plan.kind == "cube" or rows > 60):
        rows += 2
    grid: dict[tuple[int, int], str] = {}
    for start, end in plan.frame:
        (y0, x0), (y1, x1) = cell(start), cell(end)
        mark = "─" if y0 == y1 else "│" if x0 == x1 else "·"
        steps = abs(x1 - x0) if y0 == y1 else abs(y1 - y0)
        grid |= {cell(between(start, end, n / steps)): mark for n in range(steps and steps + 1)}
    corners = {cell(end) for ends in plan.frame for end in ends}
    grid |= {corner: _joint(grid, corner) for corner in corners}
    for y, x in map(cell, plan.spots):
        grid |= {(y, x - 1): " ", (y, x + 1): " "}
    grid |= dict(zip(map(cell, plan.spots), letters, strict=True))
    width = max(x for _, x in grid) + 1
    lines = ("".join(grid.get((y, x), " ") for x in range(-2, width)) for y in range(rows + 1))
    return "\n".join(line.rstrip() for line in lines)


def _joint(grid: dict[tuple[int, int], str], corner: tuple[int, int]) -> str:
    y, x = corner
    up, down = (grid.get((y + step, x)) == "│" for step in (-1, 1))
    left, right = (grid.get((y, x + step)) == "─" for step in (-1, 1))
    if not ((up or down) and (left or right)):
        return "·"
    return ("┌┐┬", "└┘┴", "├┤┼")[up + (up and down)][left + (left and right)]
