"""Writing a puzzle out."""

import os
from collections.abc import Sequence

from letterloom._base.documents import to_json
from letterloom._base.files import StrPath, write_atomically
from letterloom.box._formats import puzzle_file
from letterloom.box._formats.drawing import draw
from letterloom.box._formats.pdf import sheet
from letterloom.box._model.puzzle import Puzzle


def render(puzzle: Puzzle, format: str, chain: Sequence[str] = ()) -> str | bytes:
    """The contents of a file. A picture shows the chain, and any other format is a puzzle file."""
    match format:
        case "pdf":
            return sheet(puzzle)
        case "svg":
            return draw(puzzle, chain).to_svg()
        case "png":
            return draw(puzzle, chain).to_png()
    # Reading it back refuses an unsound puzzle now, and not when someone opens the file.
    return to_json(puzzle_file.read(puzzle.to_dict(), "the puzzle").to_dict())


def save(puzzle: Puzzle, path: StrPath, chain: Sequence[str] = ()) -> None:
    write_atomically(path, render(puzzle, os.path.splitext(path)[1][1:].lower(), chain))
