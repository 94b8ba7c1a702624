"""Draw a box, with or without the path of a chain. Without --out, print it as SVG.

Examples:
  letterloom box draw AIE-RTK-MUL-BOH KILOMETER RHUBARB --out box.png
  letterloom box draw birthday.json --out sheet.pdf
"""

import argparse

from letterloom import box
from letterloom._base.errors import NotFoundError
from letterloom.box.internal import an_answer, follow_legal
from letterloom.cli._output import ANSWERED, print_json
from letterloom.cli.box import _export, _options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser, ", and then any words to trace")
    parser.add_argument(
        "--solution", action="store_true", help="trace the puzzle's own answer, or else the best"
    )
    _export.add_out(parser)


def run(args: argparse.Namespace) -> int:
    puzzle, typed = _options.puzzle_and_chain(args)
    chain = tuple(typed)
    if chain and not follow_legal(puzzle.box, chain).unused:
        puzzle = puzzle.replace(solution=chain)
    elif not puzzle.solution and (
        args.solution or any(p.lower().endswith(".pdf") for p in args.out)
    ):
        best = an_answer(puzzle, _options.own_list(args))
        puzzle = puzzle.replace(solution=best.words if best else ())
    if args.solution and not (chain := puzzle.solution):
        raise NotFoundError("no solution in known words was found", "give the words to draw")
    puzzle = puzzle.replace(title=args.title or puzzle.title)
    _export.export(puzzle, args, chain)
    svg = box.draw(puzzle, chain).to_svg()
    if args.json:
        print_json({"board": str(puzzle.box), "words": chain, "files": args.out, "svg": svg})
    elif not args.out:
        print(svg.encode("ascii", "xmlcharrefreplace").decode(), end="")
    return ANSWERED
