"""Count the solutions of a length exactly, without listing them.

A solution is redundant if it is still one without its first word. The count includes those.

Example:
  letterloom box count AIE-RTK-MUL-BOH --length 3
"""

import argparse

from letterloom._base.text import counted
from letterloom.box.internal import count_with_cause, parse_filters
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, OUT_OF_TIME, note, print_json
from letterloom.cli._progress import progress_bar
from letterloom.cli._wording import flags_of
from letterloom.cli.box import _options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser)
    _options.add_length(parser)
    shared.add_time_limit(parser)
    _options.add_filters(parser)


def run(args: argparse.Namespace) -> int:
    puzzle = _options.puzzle(args)
    filters = parse_filters(_options.filters(args))
    with progress_bar("Counting") as progress:
        result, cause = count_with_cause(puzzle, args.length, args.time_limit, progress, filters)
    amount = f"{counted(result.count, 'solution')} of {counted(args.length, 'word')}"
    if args.json:
        print_json({"board": str(puzzle.box), "length": args.length, **result.to_dict()})
    elif result.complete:
        print(f"{amount}, of which {result.redundant:,} redundant")
    elif result.count:
        print(f"At least {amount}")
    if cause:
        state = "is partial" if result.count else "had not yet come to a solution"
        note(f"The count {state}: {cause.worded(flags_of(args))}.")
    return ANSWERED if result.complete else OUT_OF_TIME
