"""Survey Levenshtein squares under any variant: the exact counts and the best boards.

Examples:
  letterloom survey squares --level 35 --any-index --out counts.json
  letterloom survey squares --two-changes --shards 100000 --scheduler tcp://127.0.0.1:8786
"""

import argparse

from letterloom.cli import _options
from letterloom.cli._output import ANSWERED
from letterloom.cli.square import _arguments
from letterloom.cli.square._showing import print_board
from letterloom.cli.survey import _running
from letterloom.survey import SquareSurvey
from letterloom.survey.internal import SHARDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    number = _options.whole_number(1)
    parser.add_argument("--top", type=number, default=3, metavar="K", help="boards (default: 3)")
    parser.add_argument(
        "--shards", type=number, default=SHARDS, metavar="N", help=f"default: {SHARDS}"
    )
    _arguments.add_common(parser)
    _running.add_running(parser)
    _arguments.add_rules(parser)
    _arguments.add_steering(parser)


def run(args: argparse.Namespace) -> int:
    survey = SquareSurvey(
        _arguments.steered_rules(args),
        words=_options.word_list(args),
        steering=_arguments.steering(args),
        common=_arguments.common(args),
        top=args.top,
        shards=args.shards,
    )
    census = _running.run_and_write(survey, args)
    if not args.json:
        count = census.count
        print(
            f"{count.hidden_sets:,} hidden sets, {count.boards:,} boards, {count.unique:,} unique"
        )
        for found in census.best.boards:
            print(f"\n{found.common} of {len(found.board.clues)} clues are common")
            print_board(found.board)
    return ANSWERED
