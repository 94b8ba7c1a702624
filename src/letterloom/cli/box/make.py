"""Make a box from your own words, names too, or learn why none exists.

Letters and linking words are added if the words are too few or do not chain.

Examples:
  letterloom box make MARIA BIRTHDAY --title "For Maria" --out maria.json --out maria.pdf
  letterloom box make HAPPY BIRTHDAY --repeats
"""

import argparse

from letterloom import box
from letterloom._base.errors import InputError, LetterloomError, LimitError
from letterloom._base.text import counted, listed
from letterloom.box.internal import MIN_LENGTH, TIME_LIMIT
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, NO, OUT_OF_TIME, note, print_json
from letterloom.cli._wording import flags_of
from letterloom.cli.box import _display, _export, _options
from letterloom.words.internal import capitals


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("given", nargs="+", metavar="WORD")
    parser.add_argument("--shape", default="4x3", help=_options.SHAPE_HELP)
    _options.add_rules(parser)
    parser.add_argument("--seed", default="0", help="another seed gives another box")
    parser.add_argument("--layouts", action="store_true", help="count the layouts of the words")
    _export.add_out(parser)
    shared.add_time_limit(parser, TIME_LIMIT)
    shared.add_json(parser)
    shared.add_word_list(parser)


def run(args: argparse.Namespace) -> int:
    if args.layouts and args.repeats:
        raise InputError("layouts are counted for different letters only", "leave out --repeats")
    given = shared.typed_words(args.given, args)
    try:
        design = box.make(
            given,
            shape=args.shape,
            repeats=args.repeats,
            min_length=args.min_length or MIN_LENGTH,
            seed=args.seed,
            title=args.title,
            words=_options.own_list(args),
            time_limit=args.time_limit,
        )
    except (box.NoBoxError, LimitError) as error:
        return _refuse(error, args)
    layouts = None
    if args.layouts:
        layouts = box.count_layouts(given, shape=args.shape, time_limit=args.time_limit)
    if args.json:
        print_json(design.to_dict() | ({"layouts": layouts} if layouts else {}))
    else:
        _print(design, layouts)
    if not design.puzzle.solution:
        note("All the words can be played, but no solution was found that uses them all.")
    _export.export(design.puzzle, args)
    return ANSWERED


def _refuse(error: LetterloomError, args: argparse.Namespace) -> int:
    remedies = [remedy.worded(flags_of(args)) for remedy in error.remedies]
    if args.json:
        print_json({"board": None, "reason": error.cause, "remedies": remedies})
    else:
        print(f"No box: {error.cause}.")
        for remedy in remedies:
            print(f"  You could {remedy}.")
    return OUT_OF_TIME if isinstance(error, LimitError) else NO


def _print(design: box.Design, layouts: int | None) -> None:
    puzzle = design.puzzle
    added = [*capitals(design.added_letters)], [*map(capitals, design.added_words)]
    shortcuts = "too many to count" if design.shortcuts is None else f"{design.shortcuts:,}"
    meaning = "other solutions as short, in familiar words or yours"
    rows = {
        "Board": _display.board_arguments(puzzle.box),
        "Solution": capitals(" - ".join(puzzle.solution)),
        "Added": "; ".join(listed(items) for items in added if items),
        "Par": puzzle.par and counted(puzzle.par, "word"),
        "Shortcuts": puzzle.solution and f"{shortcuts} ({meaning})",
        "Layouts": layouts and f"{layouts:,}",
    }
    print(_display.box_text(puzzle.box), end="\n\n")
    for label, value in rows.items():
        if value:
            print(f"  {label:<10} {value}")
