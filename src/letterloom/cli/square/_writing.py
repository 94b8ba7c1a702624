"""Writing puzzles to files or standard output."""

import argparse
import datetime
import sys
from dataclasses import replace
from pathlib import Path

from letterloom._base.errors import InputError
from letterloom._base.text import quoted
from letterloom.cli import _printing
from letterloom.cli._out_files import write_out
from letterloom.square import Puzzle
from letterloom.square.internal import FORMATS, choose_format, files_for, render


def add_output(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("output")
    group.add_argument(
        "-o",
        "--out",
        action="append",
        default=[],
        metavar="FILE",
        help="write a .json, .csv, .txt, .svg, .png or .pdf file; may be repeated",
    )
    group.add_argument("--format", choices=FORMATS, help="default: by the ending of --out")
    group.add_argument("--answers", action="store_true", help="draw the answer in an SVG or PNG")
    _printing.add_title(group, "for pictures, sheets and puzzle files")
    _printing.add_font(group)
    group.add_argument("--date", type=_date, help="for Connections JSON (default: today)")


def check_output(args: argparse.Namespace) -> None:
    """Refuse a bad file name before any work is done."""
    for path in args.out:
        if path != "-":
            choose_format(Path(path), args.format)


def titled(puzzles: list[Puzzle], args: argparse.Namespace) -> list[Puzzle]:
    return puzzles if args.title is None else [replace(p, title=args.title) for p in puzzles]


def write(puzzles: list[Puzzle], args: argparse.Namespace) -> None:
    for path in args.out or ["-"]:
        if path == "-":
            _print(puzzles, args)
            continue
        files = files_for(puzzles, Path(path), args.format, args.answers, args.date)
        write_out({str(name): content for name, content in files.items()}, args)


def _print(puzzles: list[Puzzle], args: argparse.Namespace) -> None:
    if args.format in ("svg", "png") and len(puzzles) > 1:
        raise InputError("a picture holds one puzzle", "use --out for numbered files")
    if args.format in ("png", "pdf") and sys.stdout.isatty():
        raise InputError(f"a terminal cannot show a {args.format.upper()}", "use --out")
    content = render(puzzles, args.format or "text", args.answers, args.date)
    sys.stdout.buffer.write(content.encode() if isinstance(content, str) else content)


def _date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date like 2025-07-22") from None
