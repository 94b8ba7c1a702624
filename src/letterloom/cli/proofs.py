"""The command that shows an editor the coming days."""

import argparse
import textwrap
from itertools import groupby, zip_longest

from letterloom import daily
from letterloom._base.messages import capitalized, message, written
from letterloom._base.text import printable
from letterloom.cli import options
from letterloom.cli.options import ROOT
from letterloom.cli.out_files import write_out
from letterloom.cli.output import ANSWERED, progress_bar, report, styled


def add_proof_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a published site")
    options.add_start(parser, "today")
    options.add_number(parser, "--days", "how many", default=14)
    parser.add_argument("--flagged", action="store_true", help="only the days that have a flag")
    meaning = "list all that a box's hints and reviews can show"
    parser.add_argument("--every-word", action="store_true", help=meaning)
    options.add_out(parser, (".html", ".pdf"), "the proof as a page or to print")
    options.add_font(parser)
    options.add_json(parser)


@ROOT.command("read a site's coming days before its players do", add_proof_arguments)
def run_proof(args: argparse.Namespace) -> int:
    """Read a site's coming days: the puzzles, their answers and grades, and what to look at twice.

    It flags rare, repeated, unsuitable and banned words. To change a day, see
    'letterloom publish --help'.

    Examples:
      letterloom proof site
      letterloom proof site --days 365 --flagged
      letterloom proof site --days 31 --out proof.html --out proof.pdf
    """
    with progress_bar("Making days") as progress:
        proof = daily.proof(
            args.folder, start=args.start, days=args.days, flagged=args.flagged, progress=progress
        )
    for path in args.out:
        render = proof.to_pdf if path.lower().endswith(".pdf") else proof.to_html
        write_out({path: render(every_word=args.every_word)}, args)
    with daily.SiteFiles(args.folder).worded():
        shown = () if args.out or args.json else proof.entries
        for day, entries in groupby(shown, lambda entry: entry.day):
            print(styled(f"{capitalized(written(day, 'EEEE'))} {day}", "bold"))
            for entry in entries:
                _print_proof(entry, args.every_word)
            print()
    report(args, proof.to_dict(), proof.summary)
    return ANSWERED


def _print_proof(proof: daily.ProofEntry, every_word: bool) -> None:
    print(printable(f"  {message('proof-game', game=proof.game, grade=proof.grade)}"))
    width = max([19, *map(len, proof.board)])
    for row, answer in zip_longest(proof.board, proof.answer, fillvalue=""):
        print(printable(f"    {row:<{width}}   {answer}"))
    if every_word and proof.game == "box":
        print(textwrap.indent(textwrap.fill(" ".join(proof.words), 92), "    "))
    for flag in proof.flags:
        print(styled(printable(f"  ! {flag}"), "red"))
