"""Look back over a game: where the answer stands, and which words kept the best finish in reach.

This gives the better words away. To learn only how good a chain is, use `box check`.

Example:
  letterloom box review AIE-RTK-MUL-BOH KILOMETER RUB BAH
"""

import argparse

from letterloom import box
from letterloom.box.internal import TIME_LIMIT
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, print_json
from letterloom.cli.box import _options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser, ", and then the words")
    shared.add_time_limit(parser, TIME_LIMIT)
    _options.add_filters(parser)


def run(args: argparse.Namespace) -> int:
    puzzle, chain = _options.puzzle_and_chain(args)
    review = box.review(puzzle, chain, time_limit=args.time_limit, **_options.filters(args))
    if args.json:
        print_json({"board": str(puzzle.box), **review.to_dict()})
    else:
        print(review.message)
    return ANSWERED
