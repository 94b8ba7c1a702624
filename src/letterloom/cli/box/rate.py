"""Grade a box by its familiar words, short solutions and awkward letters, and suggest a par.

Example:
  letterloom box rate AIE-RTK-MUL-BOH
"""

import argparse

from letterloom import box
from letterloom._base.text import listed
from letterloom.cli._output import ANSWERED, print_json
from letterloom.cli.box import _options
from letterloom.words.internal import capitals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser)


def run(args: argparse.Namespace) -> int:
    puzzle = _options.puzzle(args)
    rating = box.rate(puzzle, words=_options.own_list(args))
    if args.json:
        print_json({"board": str(puzzle.box), **rating.to_dict()})
        return ANSWERED
    par = f"par {rating.par}" if rating.par else "no solution found"
    print(f"{rating.difficulty.capitalize()}, {par} (score {rating.score:.2f})")
    print(f"  Familiar words         {rating.familiar_words:,}")
    print(f"  Fewest familiar words  {rating.fewest_words or 'no solution'}")
    print(
        f"  Short solutions        {rating.short_solutions:,} (up to {rating.short_length} words)"
    )
    print(f"  Awkward letters        {listed(capitals(rating.awkward)) or 'none'}")
    return ANSWERED
