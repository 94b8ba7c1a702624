"""Print puzzle files, or a site's days, as one numbered book with the rules and a key.

Examples:
  letterloom booklet boxes-*.json squares.json --title "Class 5B" --out book.pdf
  letterloom booklet site --start 2027-02-01 --days 28 --paper letter --out february.pdf
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from letterloom import box
from letterloom._base.errors import InputError
from letterloom._base.files import name_of, read_text
from letterloom._base.text import counted
from letterloom.cli import _options, _printing
from letterloom.cli._days import day, puzzles_in
from letterloom.cli._out_files import write_out
from letterloom.cli._output import ANSWERED
from letterloom.cli._slips import expanded
from letterloom.daily.internal import (
    BOOK_TITLE,
    GAMES,
    PAPERS,
    Puzzle,
    SiteFolder,
    booklet,
    clean_title,
    read_site,
)
from letterloom.words import WordList


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources", nargs="+", metavar="FILE", help="puzzle files, or a site's folder"
    )
    _options.add_out(parser, (".pdf",), "the book")
    _printing.add_title(parser, f"default: the site's, or {BOOK_TITLE}")
    _printing.add_font(parser)
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    parser.add_argument("--start", type=day, metavar="DATE", help="a site's first day to print")
    number = _options.whole_number(1)
    parser.add_argument(
        "--days", type=number, metavar="N", help="of a site (default: all that are released)"
    )
    _options.add_word_list(parser)


def run(args: argparse.Namespace) -> int:
    if not args.out:
        raise InputError("the book needs a file to go to", "add --out BOOK.pdf")
    sources = expanded(args.sources)
    sites = (read_site(Path(source)).title for source in sources if Path(source).is_dir())
    title = clean_title(next(sites, BOOK_TITLE) if args.title is None else args.title)
    words = _options.word_list(args)
    puzzles = [puzzle for source in sources for puzzle in _read(source, words, args)]
    book = booklet(puzzles, title, args.paper, words)
    write_out(dict.fromkeys(args.out, book), args, f", with {counted(len(puzzles), 'puzzle')}")
    return ANSWERED


def _read(source: str, words: WordList, args: argparse.Namespace) -> Iterator[Puzzle]:
    if not Path(source).is_dir():
        yield from puzzles_in(read_text(source), name_of(source), words)
        return
    folder = SiteFolder(Path(source))
    for when in folder.dates(args.start or folder.site.first, args.days):
        for game in GAMES:
            file = folder.read(when, game)
            puzzle = file.puzzle
            if isinstance(puzzle, box.Puzzle) and not puzzle.solution:
                puzzle = replace(puzzle, solution=file.play.get("solution", ()))
            yield replace(puzzle, title=puzzle.title or f"{when:%A} {when.day} {when:%B %Y}")
