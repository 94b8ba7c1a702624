"""Read a site's coming days: both puzzles, their answers and grades, and what to look at twice.

It flags rare, repeated, unsuitable and banned words. To change a day, see
'letterloom publish --help'.

Examples:
  letterloom proof site
  letterloom proof site --days 365 --flagged
  letterloom proof site --days 31 --out proof.html --out proof.pdf
"""

import argparse
from datetime import date
from itertools import zip_longest
from pathlib import Path

from letterloom._base.files import name_of, write_atomically
from letterloom._base.text import printable
from letterloom.cli import _options, _printing
from letterloom.cli._days import day
from letterloom.cli._output import ANSWERED, note, print_json, styled
from letterloom.daily.internal import (
    Proof,
    days_within,
    proof_of,
    proof_page,
    proof_pdf,
    read_site,
    summary,
)

_DAYS = 14


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a published site")
    parser.add_argument("--start", type=day, metavar="DATE", help="the first day (default: today)")
    number = _options.whole_number(1)
    parser.add_argument("--days", type=number, default=_DAYS, metavar="N", help=f"default: {_DAYS}")
    parser.add_argument("--flagged", action="store_true", help="only the days that have a flag")
    _options.add_out(parser, (".html", ".pdf"), "the proof as a page or to print")
    _printing.add_font(parser)
    _options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    folder = Path(args.folder)
    site = read_site(folder)
    start = args.start or (date.today() if date.today() <= site.last else site.first)
    proofs = list(proof_of(folder, days_within(site, start, args.days)))
    overview, flagged = summary(proofs), {proof.day for proof in proofs if proof.flags}
    shown = [proof for proof in proofs if proof.day in flagged or not args.flagged]
    for path in args.out:
        render = proof_pdf if path.lower().endswith(".pdf") else proof_page
        write_atomically(path, render(f"Proof of {site.title}", overview, shown))
        note(f"Wrote {name_of(path)}")
    if args.json:
        print_json({"proofs": [proof.to_dict() for proof in shown]})
        return ANSWERED
    for proof in [] if args.out else shown:
        _print(proof)
    print(overview)
    return ANSWERED


def _print(proof: Proof) -> None:
    if proof.game == "box":
        print(styled(f"{proof.day:%A} {proof.day}", "bold"))
    print(f"  {proof.game.capitalize()} ({proof.grade})")
    width = max(19, *map(len, proof.board))
    for row, answer in zip_longest(proof.board, proof.answer, fillvalue=""):
        print(printable(f"    {row:<{width}}   {answer}"))
    for flag in proof.flags:
        print(styled(printable(f"  ! {flag}"), "red"))
    if proof.game == "square":
        print()
