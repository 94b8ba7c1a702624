"""Find every way to group shuffled clues, with the hidden words.

The clues may be pasted in any layout, or come from a puzzle file, Connections JSON or CSV.

Examples:
  letterloom square solve pale fuel pies ruse bile fell pint bust base fees fins rest \\
      ball reel pans runt
  letterloom square solve puzzle.json --hint
"""

import argparse
from dataclasses import replace

from letterloom._base.text import counted
from letterloom.cli import _options
from letterloom.cli._output import ANSWERED, NO, note, print_json
from letterloom.cli.square import _arguments, _input
from letterloom.cli.square._showing import group_line, print_board, print_wrapped
from letterloom.square import Rules, Solution, Step, grade, solve
from letterloom.square.internal import MOST_GROUPINGS, TIME_LIMIT, Clues, clue_rules, words_for
from letterloom.words import WordList


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _input.add_source(parser, "CLUE", "the clues, or a file that holds them")
    parser.add_argument(
        "--hint",
        action="count",
        default=0,
        help="reveal one step, not the answer; repeat it for more steps",
    )
    parser.add_argument("--explain", action="store_true", help="show every step of the reasoning")
    parser.add_argument(
        "--top",
        type=_options.whole_number(1),
        default=MOST_GROUPINGS,
        metavar="K",
        help=f"stop after this many groupings (default: {MOST_GROUPINGS})",
    )
    _arguments.add_allow_blocked(parser)
    _options.add_json(parser)
    _options.add_time_limit(parser, TIME_LIMIT)
    _arguments.add_rules(parser)
    _options.add_word_list(parser)


def run(args: argparse.Namespace) -> int:
    words = _options.word_list(args)
    found = _input.read(args, words)
    if isinstance(found, tuple):
        clues, rules = found, _arguments.rules(args, len(found[0]))
    else:
        puzzle = _input.first(found)
        clues, rules, words = puzzle.layout, puzzle.rules, words_for(puzzle, words)
    solution = solve(
        clues,
        rules,
        words=words,
        allow_blocked=args.allow_blocked,
        top=args.top,
        time_limit=args.time_limit,
    )
    if solution.groupings and (args.hint or args.explain):
        steps = grade(solution.groupings[0], rules, words=words).steps
        _print_steps(steps[: args.hint or None], args.json)
        return ANSWERED
    if args.json:
        print_json(solution.to_dict())
    elif solution.groupings:
        _print_groupings(solution)
    if solution.groupings:
        return ANSWERED
    (note if args.json else print)(f"No grouping. {_advice(clues, rules, words)}")
    return NO


def _print_groupings(solution: Solution) -> None:
    total = len(solution.groupings)
    if total == 1 and solution.complete:
        print_board(solution.groupings[0])
        return
    for number, board in enumerate(solution.groupings, 1):
        print(f"Grouping {number}")
        print_board(board)
        print()
    more = "" if solution.complete else "more than "
    print(f"These clues have {more}{counted(total, 'grouping')}, so the puzzle is not unique.")


def _print_steps(steps: tuple[Step, ...], as_json: bool) -> None:
    if as_json:
        print_json({"steps": [step.to_dict() for step in steps]})
        return
    for number, step in enumerate(steps, 1):
        print_wrapped(step.reason, f"{number}. ")
        print(" " + group_line(step.group, number - 1))


def _advice(clues: Clues, rules: Rules, words: WordList) -> str:
    def has_grouping(rules: Rules, allow_blocked: bool = False) -> bool:
        return bool(solve(clues, rules, words=words, allow_blocked=allow_blocked, top=1).groupings)

    if has_grouping(rules, allow_blocked=True):
        return "There is one with a blocked hidden word; --allow-blocked shows it."
    for looser in clue_rules(rules.size):
        if has_grouping(looser):
            return f"There is one with {replace(looser, size=Rules.size).flags}."
    return "Check the spelling of the clues, or try a larger list."
