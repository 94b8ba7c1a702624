"""Grade a box by its familiar words, short solutions and awkward letters, and suggest a par.

Examples:
  letterloom box rate AIE-RTK-MUL-BOH
  letterloom box rate --batch archive.jsonl
"""

import argparse

from letterloom import box
from letterloom._base.documents import Document
from letterloom._base.errors import InputError
from letterloom._base.text import listed
from letterloom.cli._output import ANSWERED, print_json
from letterloom.cli.box import _options
from letterloom.cli.box._batch import each_in_batch
from letterloom.words.internal import capitals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser)
    parser.add_argument("--batch", metavar="FILE", help="rate each board or puzzle, one a line")


def run(args: argparse.Namespace) -> int:
    if args.batch:
        return _rate_batch(args)
    puzzle = _options.puzzle(args)
    rating = box.rate(puzzle, words=_options.own_list(args))
    if args.json:
        print_json({"board": str(puzzle.box), **rating.to_dict()})
        return ANSWERED
    print(_headline(rating))
    print(f"  Familiar words         {rating.familiar_words:,}")
    print(f"  Fewest familiar words  {rating.fewest_words or 'no solution'}")
    print(
        f"  Short solutions        {rating.short_solutions:,} (up to {rating.short_length} words)"
    )
    print(f"  Awkward letters        {listed(capitals(rating.awkward)) or 'none'}")
    return ANSWERED


def _rate_batch(args: argparse.Namespace) -> int:
    if args.board or args.puzzle or args.today or args.date:
        raise InputError("--batch reads its boards from the file", "leave out the other box")
    words = _options.own_list(args)

    def judge(puzzle: box.Puzzle) -> tuple[Document, str]:
        rating = box.rate(puzzle, words=words)
        names = {"board": str(puzzle.box), "title": puzzle.title}
        return names | rating.to_dict(), f"{_headline(rating)}  {puzzle.title}".rstrip()

    return each_in_batch(args, judge)


def _headline(rating: box.Rating) -> str:
    par = f"par {rating.par}" if rating.par else "no solution found"
    return f"{rating.difficulty.capitalize()}, {par} (score {rating.score:.2f})"
