"""Count the solutions of a length exactly, without listing them.

A solution is redundant if it is still one without its first word. The count includes those.

Example:
  letterloom box count AIE-RTK-MUL-BOH --length 3
"""

import argparse

from letterloom import box
from letterloom._base.text import counted
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, OUT_OF_TIME, note, print_json
from letterloom.cli.box import _options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser)
    _options.add_length(parser)
    shared.add_time_limit(parser)
    _options.add_filters(parser)


def run(args: argparse.Namespace) -> int:
    puzzle = _options.puzzle(args)
    result = box.count(puzzle, args.length, time_limit=args.time_limit, **_options.filters(args))
    amount = f"{counted(result.count, 'solution')} of {counted(args.length, 'word')}"
    if args.json:
        print_json({"board": str(puzzle.box), "length": args.length, **result.to_dict()})
    elif result.complete:
        print(f"{amount}, of which {result.redundant:,} redundant")
    else:
        print(f"At least {amount}")
    if not result.complete:
        note("The count is partial; raise --time-limit or --memory-limit, or use fewer repeats.")
    return ANSWERED if result.complete else OUT_OF_TIME
