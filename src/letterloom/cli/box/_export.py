"""Writing a puzzle to the files that `--out` names."""

import argparse
from collections.abc import Sequence

from letterloom import box
from letterloom._base.files import name_of
from letterloom.box.internal import save
from letterloom.cli import _options, _printing
from letterloom.cli._output import note


def add_out(parser: argparse.ArgumentParser) -> None:
    endings = (".json", ".pdf", ".svg", ".png")
    _options.add_out(parser, endings, "a puzzle file, a sheet to print, or a picture")
    _printing.add_title(parser, "for the puzzle file and the sheet", "")
    _printing.add_font(parser)


def export(puzzle: box.Puzzle, paths: Sequence[str], chain: Sequence[str] = ()) -> None:
    for path in paths:
        save(puzzle, path, chain)
        note(f"Wrote {name_of(path)}")
