"""List the words that can be played on a box, alphabetically. A star marks a rare word.

With --played, only those that can come next.

Example:
  letterloom box words AIE-RTK-MUL-BOH --level 20
"""

import argparse

from letterloom import box
from letterloom.cli._output import ANSWERED, print_json
from letterloom.cli.box import _display, _options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser)
    _options.add_filters(parser)


def run(args: argparse.Namespace) -> int:
    puzzle = _options.puzzle(args)
    levels = box.playable_words(puzzle, **_options.filters(args))
    if args.json:
        print_json({"board": str(puzzle.box), "words": [*levels], "levels": [*levels.values()]})
    else:
        for word, level in levels.items():
            print(_display.marked(word, level))
    return ANSWERED
