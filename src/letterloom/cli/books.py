"""The command that prints puzzles as one book."""

import argparse
import os
from contextlib import nullcontext

from letterloom import InputError, daily
from letterloom.cli import class_sets, options
from letterloom.cli.options import ROOT
from letterloom.cli.output import ANSWERED
from letterloom.cli.slips import expanded


def add_booklet_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sources", nargs="+", metavar="FILE", help="puzzle files, or a site")
    options.add_out(parser, (".pdf",), "the book")
    options.add_title(parser, "default: the site's, or Word puzzles")
    options.add_font(parser)
    parser.add_argument("--each", metavar="FILE", help="the class's list that they were made for")
    class_sets.add_book(parser)
    options.add_start(parser, "a site's first")
    options.add_number(parser, "--days", "of a site (default: all that are released)")
    options.add_audience(parser)
    options.add_word_list(parser)


@ROOT.command("print puzzles, or a site's days, as one book", add_booklet_arguments)
def run_booklet(args: argparse.Namespace) -> int:
    """Print puzzle files, or a site's days, as one numbered book with the rules and a key.

    Examples:
      letterloom booklet boxes-*.json squares.json --title "Class 5B" --hints bank --out book.pdf
      letterloom booklet boxes.jsonl --title "A Box a Day" --paper 6x9 --large-print --out book.pdf
      letterloom booklet site --start 2027-02-01 --days 28 --paper letter --out february.pdf
    """
    if not args.out:
        raise InputError("the book needs a file to go to", "add --out BOOK.pdf")
    if args.print_list and not args.each:
        raise InputError("--print-list needs the class's list", "add --each FILE")
    sources, words = expanded(args.sources), options.own_list(args)
    site = next(filter(os.path.isdir, sources), None)
    files = daily.SiteFiles(site, words=words)
    words = files.words if site else words
    title = args.title
    if title is None:
        title = daily.read_site(site).title if site else ""
    puzzles = [
        puzzle
        for source in sources
        for puzzle in daily.read_puzzles(source, start=args.start, days=args.days, words=words)
    ]
    options.fold_as_players_do(args, words)
    entries = class_sets.entries_of(args.each, args) if args.each else ()
    with files.worded() if site else nullcontext():
        class_sets.write_book(puzzles, args.out, title, words, args, entries)
    return ANSWERED
