"""Give away a solution one step at a time: how many words, their outline, letters, words.

Examples:
  letterloom box hint AIE-RTK-MUL-BOH
  letterloom box hint AIE-RTK-MUL-BOH --step 2 --played MOTHER
  letterloom box hint --today --official
"""

import argparse

from letterloom import box
from letterloom.box.internal import TIME_LIMIT
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, NO, note, print_json
from letterloom.cli.box import _options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser)
    step = shared.whole_number(1)
    parser.add_argument("--step", type=step, default=1, metavar="N", help="show the first N hints")
    parser.add_argument("--official", action="store_true", help="towards the puzzle's own answer")
    _options.add_best(parser)
    shared.add_time_limit(parser, TIME_LIMIT)
    _options.add_filters(parser)


def run(args: argparse.Namespace) -> int:
    hints = box.hints(
        _options.puzzle(args),
        best=args.best,
        official=args.official,
        max_words=args.max_words,
        time_limit=args.time_limit,
        **_options.filters(args),
    )
    shown = hints[: args.step]
    if args.json:
        print_json({"hints": [hint.to_dict() for hint in shown], "steps": len(hints)})
    elif not hints:
        print("There is no way to finish from here." if args.played else "There is no solution.")
    else:
        for number, hint in enumerate(shown, 1):
            print(f"{number}. {hint.text}")
        if len(shown) < len(hints):
            note(f"Add --step {len(shown) + 1} for the next of {len(hints)} hints.")
    return ANSWERED if hints else NO
