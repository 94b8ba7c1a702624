"""Writing a puzzle to the files that `--out` names."""

import argparse
import os
from collections.abc import Sequence

from letterloom import box
from letterloom._base.files import name_of, write_atomically
from letterloom.cli import _options
from letterloom.cli._output import note


def add_out(parser: argparse.ArgumentParser) -> None:
    endings = (".json", ".pdf", ".svg", ".png")
    _options.add_out(parser, endings, "a puzzle file, a sheet to print, or a picture")
    parser.add_argument("--title", default="", help="for the puzzle file and the sheet")


def export(puzzle: box.Puzzle, paths: Sequence[str], chain: Sequence[str] = ()) -> None:
    for path in paths:
        ending = os.path.splitext(path)[1].lower()
        if ending == ".json":
            puzzle.save(path)
        elif ending == ".pdf":
            write_atomically(path, puzzle.to_pdf())
        else:
            box.draw(puzzle, chain).save(path)
        note(f"Wrote {name_of(path)}")
