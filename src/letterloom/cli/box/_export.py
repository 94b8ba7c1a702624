"""Writing a puzzle to the files that `--out` names."""

import argparse
import os
from collections.abc import Sequence

from letterloom import box
from letterloom.box.internal import render
from letterloom.cli import _options, _printing
from letterloom.cli._out_files import write_out


def add_out(parser: argparse.ArgumentParser) -> None:
    endings = (".json", ".pdf", ".svg", ".png")
    _options.add_out(parser, endings, "a puzzle file, a sheet to print, or a picture")
    _printing.add_title(parser, "for the puzzle file and the sheet", "")
    _printing.add_font(parser)


def export(
    puzzle: box.Puzzle, args: argparse.Namespace, chain: Sequence[str] = (), tag: str = ""
) -> None:
    """A `tag` goes before the ending of each name."""
    names = map(os.path.splitext, args.out)
    write_out(
        {stem + tag + end: render(puzzle, end[1:].lower(), chain) for stem, end in names}, args
    )
