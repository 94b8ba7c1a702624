"""Read a site's coming days: both puzzles, their answers and grades, and what to look at twice.

It flags rare, repeated, unsuitable and banned words. To change a day, see
'letterloom publish --help'.

Examples:
  letterloom proof site
  letterloom proof site --days 365 --flagged
  letterloom proof site --days 31 --out proof.html --out proof.pdf
"""

import argparse
import textwrap
from datetime import date, timedelta
from itertools import zip_longest
from pathlib import Path

from letterloom._base.text import printable
from letterloom.cli import _options, _printing
from letterloom.cli._days import day
from letterloom.cli._out_files import write_out
from letterloom.cli._output import ANSWERED, print_json, styled
from letterloom.cli._progress import progress_bar
from letterloom.daily.internal import Proof, SiteFolder, proof_of, proof_page, proof_pdf, summary

_DAYS = 14


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a published site")
    parser.add_argument("--start", type=day, metavar="DATE", help="the first day (default: today)")
    number = _options.whole_number(1)
    parser.add_argument("--days", type=number, default=_DAYS, metavar="N", help=f"default: {_DAYS}")
    parser.add_argument("--flagged", action="store_true", help="only the days that have a flag")
    parser.add_argument(
        "--every-word", action="store_true", help="list all that a box's hints and reviews can show"
    )
    _options.add_out(parser, (".html", ".pdf"), "the proof as a page or to print")
    _printing.add_font(parser)
    _options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    folder = SiteFolder(Path(args.folder))
    site = folder.site
    start = args.start or min(date.today(), site.last + timedelta(folder.settings.rolling))
    with progress_bar("Making days") as progress:
        proofs = list(proof_of(folder, folder.dates(start, args.days), progress))
    overview, flagged = summary(proofs), {proof.day for proof in proofs if proof.flags}
    shown = [proof for proof in proofs if proof.day in flagged or not args.flagged]
    for path in args.out:
        render = proof_pdf if path.lower().endswith(".pdf") else proof_page
        write_out({path: render(f"Proof of {site.title}", overview, shown, args.every_word)}, args)
    if args.json:
        print_json({"proofs": [proof.to_dict() for proof in shown]})
        return ANSWERED
    for proof in [] if args.out else shown:
        _print(proof, args.every_word)
    print(overview)
    return ANSWERED


def _print(proof: Proof, every_word: bool) -> None:
    if proof.game == "box":
        print(styled(f"{proof.day:%A} {proof.day}", "bold"))
    print(f"  {proof.game.capitalize()} ({proof.grade})")
    width = max([19, *map(len, proof.board)])
    for row, answer in zip_longest(proof.board, proof.answer, fillvalue=""):
        print(printable(f"    {row:<{width}}   {answer}"))
    if every_word and proof.game == "box":
        print(textwrap.indent(textwrap.fill(" ".join(proof.words), 92), "    "))
    for flag in proof.flags:
        print(styled(printable(f"  ! {flag}"), "red"))
    if proof.game == "square":
        print()
