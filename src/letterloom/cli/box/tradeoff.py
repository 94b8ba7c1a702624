"""Show the whole trade-off, from the fewest words to the fewest letters.

Example:
  letterloom box tradeoff RME-WCL-KGT-IPA
"""

import argparse

from letterloom import box
from letterloom.box.internal import TIME_LIMIT
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, NO, print_json
from letterloom.cli.box import _display, _options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser)
    shared.add_time_limit(parser, TIME_LIMIT)
    _options.add_filters(parser)


def run(args: argparse.Namespace) -> int:
    puzzle = _options.puzzle(args)
    front = box.tradeoff(puzzle, time_limit=args.time_limit, **_options.filters(args))
    if args.json:
        print_json({"board": str(puzzle.box), "solutions": [one.to_dict() for one in front]})
    else:
        print(_display.solutions_text(front) if front else "There is no solution.")
    return ANSWERED if front else NO
