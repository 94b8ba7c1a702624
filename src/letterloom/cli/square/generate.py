"""Make fair puzzles from a seed, each with its own hidden words. Groups come easiest first.

Examples:
  letterloom square generate --seed 1
  letterloom square generate --count 10 --two-changes --difficulty hard --out book.pdf
"""

import argparse
from itertools import islice

from letterloom._base.errors import LetterloomError, LimitError
from letterloom.cli import _options
from letterloom.cli._output import ANSWERED, NO, OUT_OF_TIME, note, print_json
from letterloom.cli._progress import progress_bar
from letterloom.cli._wording import flags_of
from letterloom.cli.square import _arguments, _writing
from letterloom.cli.square._showing import print_board, print_grid
from letterloom.square import Puzzle
from letterloom.square.internal import collection


def add_arguments(parser: argparse.ArgumentParser) -> None:
    count = _options.whole_number(1)
    parser.add_argument("--count", type=count, default=1, metavar="N", help="how many (default: 1)")
    _options.add_json(parser)
    _arguments.add_generating(parser)
    _writing.add_output(parser)


def run(args: argparse.Namespace) -> int:
    _writing.check_output(args)
    is_seeded = args.seed is not None
    stream = _arguments.generated(args, _options.word_list(args))
    puzzles: list[Puzzle] = []
    shortfall = None
    with progress_bar("Generating") as progress:
        try:
            for puzzle in islice(stream, args.count):
                puzzles.append(puzzle)
                progress(len(puzzles), args.count)
        except LetterloomError as error:
            if not puzzles:
                raise
            shortfall = error
    _deliver(_writing.titled(puzzles, args), args)
    if not is_seeded:
        note(f"Made with --seed {args.seed}")
    if shortfall is None:
        return ANSWERED
    note(f"letterloom: {shortfall.worded(flags_of(args))}")
    return OUT_OF_TIME if isinstance(shortfall, LimitError) else NO


def _deliver(puzzles: list[Puzzle], args: argparse.Namespace) -> None:
    if args.out or (args.format and not args.json):
        _writing.write(puzzles, args)
    if args.json:
        print_json(collection(puzzles))
    elif not (args.out or args.format):
        for number, puzzle in enumerate(puzzles, 1):
            print(
                "\n" * (number > 1) + f"Puzzle {number} ({puzzle.rules.name}, {puzzle.difficulty})"
            )
            print_grid(puzzle.rows)
            print("Answer")
            print_board(puzzle.board)
