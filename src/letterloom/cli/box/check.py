"""Judge a chain: the first broken rule, the letters left, or how it compares with the best.

Exits with 0 only if the chain is a solution.

Examples:
  letterloom box check AIE-RTK-MUL-BOH KILOMETER RHUBARB
  letterloom box check --today KILOMETER
"""

import argparse

from letterloom import box
from letterloom.box.internal import TIME_LIMIT
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, NO, print_json
from letterloom.cli.box import _options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser, ", and then the words")
    shared.add_time_limit(parser, TIME_LIMIT)
    _options.add_filters(parser)


def run(args: argparse.Namespace) -> int:
    puzzle, chain = _options.puzzle_and_chain(args)
    verdict = box.check(puzzle, chain, time_limit=args.time_limit, **_options.filters(args))
    if args.json:
        print_json({"board": str(puzzle.box), **verdict.to_dict()})
    else:
        print(verdict.message)
    return ANSWERED if verdict.solution else NO
