"""Find the best solutions of a box, and prove that the first is optimal.

Examples:
  letterloom box solve AIE-RTK-MUL-BOH
  letterloom box solve --today --played KILOMETER
  letterloom box solve --batch boards.txt --best letters --json
"""

from __future__ import annotations

import argparse

from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.text import counted
from letterloom.box import Answer, IllegalMoveError, Puzzle, Solution, solve
from letterloom.box.internal import TIME_LIMIT, keywords
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, NO, note, print_json
from letterloom.cli.box import _display, _options
from letterloom.words import EVERYDAY
from letterloom.words.internal import capitals

_SHOWN = 5
_SECOND_LOOK = 0.2  # seconds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser)
    _options.add_best(parser)
    top = shared.whole_number(1, 100_000)
    parser.add_argument("--top", type=top, metavar="N", help="solutions (default: 5, in a batch 1)")
    parser.add_argument("--official", action="store_true", help="show the puzzle's own answer")
    parser.add_argument("--batch", metavar="FILE", help="solve a file of boards, one a line")
    threads = shared.whole_number(1, 1024)
    parser.add_argument("--threads", type=threads, metavar="N", help="for a batch (default: all)")
    shared.add_time_limit(parser, TIME_LIMIT)
    _options.add_filters(parser)


def run(args: argparse.Namespace) -> int:
    if args.batch is not None:
        if args.board or args.puzzle or args.today or args.date:
            raise InputError("--batch reads its boards from the file", "leave out the other box")
        from letterloom.cli.box._batch import run_batch

        return run_batch(args)
    puzzle = _options.puzzle(args)
    if args.official and not puzzle.solution:
        raise NotFoundError("this box comes with no answer of its own", "leave out --official")
    filters = _options.filters(args)
    try:
        answer = solve(
            puzzle,
            best=args.best,
            top=args.top or _SHOWN,
            max_words=args.max_words,
            time_limit=args.time_limit,
            **filters,
        )
    except IllegalMoveError as error:
        if not args.json:
            raise
        note(f"letterloom: {error}")
        print_json({"board": str(puzzle.box), "solutions": [], "proven": True, "error": str(error)})
        return NO
    if args.json:
        official = {"official": puzzle.solution} if args.official else {}
        print_json(answer.to_dict() | official)
    else:
        _print(puzzle, answer, args)
    if not answer.proven and _display.status_of(answer) == ANSWERED:
        note(_not_proven(answer, args.best))
    if answer.proven and not (args.allow_blocked or args.words or puzzle.dictionary):
        _note_what_blocked_words_do(puzzle, answer, filters, args)
    return _display.status_of(answer)


def _print(puzzle: Puzzle, answer: Answer, args: argparse.Namespace) -> None:
    print(_display.box_text(puzzle.box), end="\n\n")
    if answer.solutions:
        print(_display.solutions_text(answer.solutions, mark_rare=not puzzle.dictionary))
        is_rare = (
            max(answer.solutions[0].levels[len(args.played or ()) :], default=0)
            >= _display.RARE_FROM
        )
        if (
            is_rare
            and args.best == "familiar"
            and not (puzzle.dictionary or args.words or args.level)
        ):
            print(
                f"  For an answer in everyday words, perhaps a longer one, add --level {EVERYDAY}."
            )
    else:
        narrowing = (args.played, args.ban, args.include, args.level, args.max_words)
        print(_display.no_solution_text(answer, any(narrowing)))
    if args.official:
        print(f"\n  The puzzle's own answer: {capitals(' - '.join(puzzle.solution))}")


def _note_what_blocked_words_do(
    puzzle: Puzzle, answer: Answer, filters: keywords.Filters, args: argparse.Namespace
) -> None:
    def cost(solution: Solution) -> tuple[int, ...]:
        words, letters = len(solution.words), solution.letters
        return {"familiar": (words,), "words": (words, letters), "letters": (letters, words)}[
            args.best
        ]

    every_word: keywords.Filters = {**filters, "allow_blocked": True}
    other = solve(
        puzzle, best=args.best, max_words=args.max_words, time_limit=_SECOND_LOOK, **every_word
    )
    if other.best and not (answer.best and cost(answer.best) <= cost(other.best)):
        size = f"{counted(len(other.best.words), 'word')} and {other.best.letters} letters"
        note(f"With a slur or an obscenity it takes {size}; --allow-blocked shows how.")
    elif not other.proven:
        note("Slurs and obscenities were left out; --allow-blocked takes them in.")


def _not_proven(answer: Answer, best: str) -> str:
    words, letters = counted(answer.min_words, "word"), f"{answer.min_letters} letters"
    bound = letters if best == "letters" else f"{words} and {letters}"
    return f"Best found, not proven optimal: a limit ran out. Nothing can beat {bound}."
