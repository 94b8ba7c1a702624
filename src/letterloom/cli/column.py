"""The command that prints a day for a newspaper."""

import argparse

from letterloom import InputError, daily
from letterloom.cli import options
from letterloom.cli.class_sets import is_pdf
from letterloom.cli.options import ROOT
from letterloom.cli.out_files import write_out
from letterloom.cli.output import ANSWERED


def add_column_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a published site")
    meaning = "the day, which may be still to come (default: today)"
    parser.add_argument("--date", type=options.calendar_date, metavar="DATE", help=meaning)
    meaning = "in millimetres, from 35 to 150 (default: 60)"
    parser.add_argument("--width", type=_millimetres, default=60, metavar="MM", help=meaning)
    parser.add_argument("--only", choices=("box", "square"), help="the one game to print")
    options.add_out(parser, (".pdf", ".svg"), "the column")
    options.add_font(parser)


def _millimetres(text: str) -> float:
    try:
        return float(text.lower().removesuffix("mm").replace(",", "."))
    except ValueError:
        raise argparse.ArgumentTypeError("give a number of millimetres, such as 60") from None


@ROOT.command("print a site's day as a newspaper's column", add_column_arguments)
def run_column(args: argparse.Namespace) -> int:
    """Print a site's day as one column in black and white, with the answers to the day before.

    Examples:
      letterloom column site --out today.pdf
      letterloom column site --date 2027-02-01 --width 45 --only square --out monday.svg
    """
    if not args.out:
        raise InputError("the column needs a file to go to", "add --out COLUMN.pdf")
    column = daily.newspaper_column(args.folder, args.date, width=args.width, only=args.only)
    files = {path: column.to_pdf() if is_pdf(path) else column.to_svg() for path in args.out}
    write_out(files, args, f", {column.width:g} by {column.height:.0f} mm")
    return ANSWERED
