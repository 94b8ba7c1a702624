"""Make puzzles to order. A seed gives the same puzzles on every platform.

With --json, each is a puzzle document on a line. With --count, files get a number.

Examples:
  letterloom box generate --seed friday --difficulty hard --out friday.pdf
  letterloom box generate --shape cube-edges --count 7 --answers
"""

import argparse
import os

from letterloom import box
from letterloom.box.internal import MIN_LENGTH
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, note, print_json
from letterloom.cli.box import _display, _export, _options
from letterloom.words.internal import capitals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shape", default="4x3", help=_options.SHAPE_HELP)
    _options.add_rules(parser)
    parser.add_argument("--seed", help="any text (default: a new one)")
    parser.add_argument("--count", type=shared.whole_number(1), default=1, metavar="N")
    parser.add_argument("--difficulty", choices=box.DIFFICULTIES)
    parser.add_argument("--unique", action="store_true", help="just one short familiar solution")
    parser.add_argument("--theme", metavar="FILE", help="a list to draw the answer from")
    _options.add_level(parser, "how familiar the answer is (default: 35, everyday)")
    parser.add_argument("--answers", action="store_true", help="show the solutions too")
    _export.add_out(parser)
    shared.add_json(parser)
    shared.add_word_list(parser)


def run(args: argparse.Namespace) -> int:
    seed = os.urandom(3).hex() if args.seed is None else args.seed
    names_too = argparse.Namespace(**vars(args) | {"keep_capitals": True})
    puzzles = box.generate(
        shape=args.shape,
        seed=seed,
        count=args.count,
        difficulty=args.difficulty,
        unique=args.unique,
        theme=shared.read_list(args.theme, names_too) if args.theme else (),
        repeats=args.repeats,
        min_length=args.min_length or MIN_LENGTH,
        max_level=args.level,
        words=_options.own_list(args),
    )
    if args.seed is None:
        note(f"Seed: {seed}")
    for number, untitled in enumerate(puzzles, 1):
        puzzle = untitled.replace(title=args.title)
        if args.json:
            print_json(puzzle.to_dict())
        else:
            if args.count == 1:
                print(_display.box_text(puzzle.box), end="\n\n")
            answer = f"  {capitals('-'.join(puzzle.solution))}" if args.answers else ""
            print(f"{_display.board_arguments(puzzle.box)}  par {puzzle.par}{answer}")
        tag = f"-{number:0{len(str(args.count))}}" if args.count > 1 else ""
        _export.export(puzzle, args, tag=tag)
    return ANSWERED
