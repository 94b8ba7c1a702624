"""List the solutions of a length: fewest letters first, then alphabetically.

With --json, each is one object on a line.

Examples:
  letterloom box list AIE-RTK-MUL-BOH
  letterloom box list AIE-RTK-MUL-BOH --length 3 --level 35 --limit 20
"""

import argparse
import sys

from letterloom._base.text import counted
from letterloom.box.internal import parse_filters, solution_lines
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, NO, note
from letterloom.cli.box import _options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser)
    _options.add_length(parser)
    parser.add_argument("--limit", type=shared.whole_number(1), metavar="N", help="stop after N")
    parser.add_argument(
        "--redundant", action="store_true", help="also those that do not need their first word"
    )
    shared.add_time_limit(parser)
    _options.add_filters(parser)


def run(args: argparse.Namespace) -> int:
    lines = solution_lines(
        _options.puzzle(args),
        args.length,
        parse_filters(_options.filters(args)),
        as_json=args.json,
        redundant=args.redundant,
        limit=args.limit,
        time_limit=args.time_limit,
    )
    status = NO
    for text in lines:
        status = ANSWERED
        sys.stdout.write(text)
    if status == NO:
        note(f"There is no solution of {counted(args.length, 'word')}; try another --length.")
    return status
