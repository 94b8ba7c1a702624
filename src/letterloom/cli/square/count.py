"""Count the boards in a word list, their hidden sets, and how many boards are unique.

Examples:
  letterloom square count --level 50
  letterloom square count --level 50 --common 20
  letterloom square count --two-changes --time-limit 10
"""

import argparse
import time

from letterloom._base.text import counted
from letterloom.cli import _options
from letterloom.cli._output import ANSWERED, OUT_OF_TIME, note, print_json
from letterloom.cli._progress import progress_bar
from letterloom.cli.square import _arguments
from letterloom.square import Count, count

_TELLING_SHARE = 0.01
_UNITS = {"year": 31_557_600, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_json(parser)
    _options.add_time_limit(parser)
    parser.add_argument(
        "--common", metavar="FILE", help="also count by common clues: a list of words, or a level"
    )
    _arguments.add_threads(parser)
    _arguments.add_rules(parser)
    _arguments.add_steering(parser)


def run(args: argparse.Namespace) -> int:
    rules, words = _arguments.steered_rules(args), _options.word_list(args)
    steering, started = _arguments.steering(args), time.monotonic()
    with progress_bar("Counting") as progress:
        total = count(
            rules,
            words=words,
            common=None if args.common is None else _arguments.common(args),
            steering=steering,
            threads=args.threads,
            time_limit=args.time_limit,
            progress=progress,
        )
    if args.json:
        print_json(total.to_dict())
    else:
        print(
            f"{'' if total.complete else 'At least '}{counted(total.boards, 'board')} "
            f"({total.unique:,} unique) from {counted(total.hidden_sets, 'hidden set')}"
        )
        _print_by_common(total.by_common)
    if total.complete:
        return ANSWERED
    note(f"The count is partial: time ran out {_outlook(total, time.monotonic() - started)}.")
    return OUT_OF_TIME


def _print_by_common(by_common: tuple[int, ...]) -> None:
    if any(by_common):
        print(f"{'common clues':>12}{'boards':>14}{'with so many or more':>22}")
    for clues, boards in reversed(list(enumerate(by_common))):
        if boards:
            print(f"{clues:>12}{boards:>14,}{sum(by_common[clues:]):>22,}")


def _outlook(total: Count, seconds: float) -> str:
    if total.estimate is None:
        return "before there was enough for an estimate; try a lower --level or stricter rules"
    whole = seconds / total.searched
    unit = next((unit for unit, length in _UNITS.items() if whole >= 2 * length), "second")
    duration = counted(max(1, round(whole / _UNITS[unit])), unit)
    caveat = ", or far more, as small parts finish first" * (total.searched < _TELLING_SHARE)
    return (
        f"after {100 * total.searched:.2g}% of the search, which suggests about "
        f"{total.estimate:,} boards in {duration}{caveat}"
    )
