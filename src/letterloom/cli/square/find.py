"""Search a word list for the best unique boards, one for each set of hidden words.

Best is most common clues, then the most familiar hidden words.

Examples:
  letterloom square find
  letterloom square find --level 20 --any-index
  letterloom square find --around bale feel
"""

import argparse

from letterloom._base.errors import advice
from letterloom.cli import _options
from letterloom.cli._output import ANSWERED, NO, OUT_OF_TIME, note, print_json
from letterloom.cli._progress import progress_bar
from letterloom.cli._wording import flags_of
from letterloom.cli.square import _arguments
from letterloom.cli.square._showing import print_board
from letterloom.square import Findings, find
from letterloom.square.internal import FINDING_TIME_LIMIT


def add_arguments(parser: argparse.ArgumentParser) -> None:
    top = _options.whole_number(1)
    parser.add_argument("--top", type=top, default=10, metavar="K", help="how many (default: 10)")
    _arguments.add_common(parser)
    _options.add_json(parser)
    _options.add_time_limit(parser, FINDING_TIME_LIMIT)
    _arguments.add_threads(parser)
    _arguments.add_rules(parser)
    _arguments.add_steering(parser)


def run(args: argparse.Namespace) -> int:
    rules, words = _arguments.steered_rules(args), _options.word_list(args)
    common = _arguments.common(args)
    with progress_bar("Searching") as progress:
        findings = find(
            rules,
            words=words,
            common=common,
            top=args.top,
            steering=_arguments.steering(args),
            threads=args.threads,
            time_limit=args.time_limit,
            progress=progress,
        )
    if args.json:
        print_json(findings.to_dict())
    elif findings.boards:
        _print_boards(findings, args.top)
    if findings.boards:
        return ANSWERED
    message = _why_none(findings, args)
    (note if args.json else print)(message)
    return NO if findings.proven else OUT_OF_TIME


def _print_boards(findings: Findings, top: int) -> None:
    for number, found in enumerate(findings.boards, 1):
        print(f"{number}. {found.common} of {len(found.board.clues)} clues are common")
        print_board(found.board)
        print()
    if not findings.proven:
        print("Best found in the time, not proven. A longer --time-limit may find better.")
    elif len(findings.boards) < top:
        print("Proven best. No other hidden set has a unique board.")
    else:
        print("Proven best.")


def _why_none(findings: Findings, args: argparse.Namespace) -> str:
    status = "proven none" if findings.proven else "none found"
    cause = f": {findings.obstacle}" if findings.obstacle else ""
    board = "board" if findings.obstacle else "unique board"
    return f"No {board} ({status}){cause}. You could {advice(findings.remedies, flags_of(args))}."
