"""Write a puzzle in another format: JSON, Connections JSON, CSV, text, SVG, PNG or PDF.

It reads what `check` reads. Without --out, it prints text to paste into a Connections maker.

Examples:
  letterloom square export monday.json tuesday.json --out sheets.pdf
  letterloom square export puzzle.json --out answer.png --answers
  letterloom square export puzzle.json --format connections
"""

import argparse

from letterloom.cli import _options
from letterloom.cli._output import ANSWERED
from letterloom.cli.square import _arguments, _input, _writing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _input.add_source(parser, "FILE", "files of one or more puzzles, or the words of a board")
    _writing.add_output(parser)
    _arguments.add_rules(parser)
    _options.add_word_list(parser)


def run(args: argparse.Namespace) -> int:
    _writing.check_output(args)
    words = _options.word_list(args)
    puzzles = _input.puzzles_of_every_file(args, words)
    for puzzle in puzzles:
        _input.warn_if_unfit(puzzle, words)
    _writing.write(_writing.titled(puzzles, args), args)
    return ANSWERED
