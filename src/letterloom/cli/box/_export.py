"""Writing a puzzle to the files that `--out` names."""

import argparse
import os
from collections.abc import Sequence

from letterloom import box
from letterloom._errors import InputError
from letterloom._files import name_of, write_atomically
from letterloom.cli._output import note

_ENDINGS = (".json", ".pdf", ".svg", ".png")


def add_out(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--out",
        action="append",
        default=[],
        type=_checked,
        metavar="FILE",
        help="write a puzzle file (.json), a sheet (.pdf) or a picture (.svg, .png); may be repeated",
    )
    parser.add_argument("--title", default="", help="for the puzzle file and the sheet")


def _checked(path: str) -> str:
    if not path.lower().endswith(_ENDINGS):
        raise InputError(f"cannot tell the format of {name_of(path)}; use {', '.join(_ENDINGS)}")
    return path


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
