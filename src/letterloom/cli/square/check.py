"""Examine a board: which rules hold, whether it is unique and fair, its decoys and its tallies.

Give each hidden word followed by its clues, or a puzzle file, Connections JSON or CSV. The exit
status is 0 if the board keeps the rules and is unique and fair.

Examples:
  letterloom square check "bale: pale bile base ball" "feel: reel fuel fell fees" \\
      "pins: fins pans pies pint" "rust: bust rest runt ruse"
  letterloom square check puzzle.csv --any-index
"""

import argparse

from letterloom._base.text import counted
from letterloom.cli import _options
from letterloom.cli._output import ANSWERED, NO, print_json
from letterloom.cli.square import _arguments, _input
from letterloom.cli.square._showing import group_line, print_board, print_wrapped
from letterloom.square import Board, Report, Rules, Verdict, check
from letterloom.square.internal import MOST_GROUPINGS, TIME_LIMIT, named
from letterloom.words.internal import capitals

_TITLES = {
    "words": "Known, different words",
    "changes": "One change per index",
    "letters": "Distinct letters",
    "balance": "Balance",
}
_LABEL_WIDTH = 24
_SHOWN = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _input.add_source(parser, "WORD", "the board, or a file that holds it")
    _options.add_json(parser)
    _options.add_time_limit(parser, TIME_LIMIT)
    _arguments.add_rules(parser)
    _options.add_word_list(parser)


def run(args: argparse.Namespace) -> int:
    words = _options.word_list(args)
    puzzle = _input.first(_input.puzzles(args, words, usual=Rules()))
    report = check(puzzle, words=words, time_limit=args.time_limit)
    if args.json:
        print_json(puzzle.board.to_dict() | report.to_dict())
    else:
        print_board(puzzle.board)
        print()
        _print_rules(report)
        as_played = report
        if report.strictest and not _keeps_clue_rule(report):
            as_played = check(puzzle, report.strictest, words=words, time_limit=args.time_limit)
        _print_play(as_played, puzzle.board)
        print()
        _print_tallies(report)
    return ANSWERED if report.valid and report.unique and report.fair else NO


def _keeps_clue_rule(report: Report) -> bool:
    return any(verdict.rule == "changes" and verdict.holds for verdict in report.verdicts)


def _print_rules(report: Report) -> None:
    for verdict in report.verdicts:
        _print_line(_TITLES[verdict.rule], _judgement(verdict))
    if report.strictest is None:
        _print_line("Variant", "none allows these clues")
    elif report.strictest.is_perfect:
        _print_line("Variant", "perfect")
    else:
        assumed = "" if _keeps_clue_rule(report) else ", which the next lines assume"
        _print_line("Variant", f"needs {report.strictest.flags}{assumed}")
    if report.blocked:
        _print_line("Blocked words", named(report.blocked))


def _judgement(verdict: Verdict) -> str:
    if not verdict.departures:
        return "yes"
    return f"{'no, as allowed' if verdict.holds else 'NO'}: {'; '.join(verdict.departures)}"


def _print_play(report: Report, board: Board) -> None:
    total = len(report.groupings)
    if not total:
        why = "the word list lacks a hidden word" if report.fair else "there is no grouping"
        _print_line("Unique and fair", f"not judged: {why}")
        return
    many = f"{'at least ' * (total == MOST_GROUPINGS)}{counted(total, 'grouping')}"
    _print_line("Unique", "yes" if report.unique else f"NO: {many}")
    own = [set(group.clues) for group in board.groups]
    rivals = [g for other in report.groupings for g in other.groups if set(g.clues) not in own]
    for group in list(dict.fromkeys(rivals))[:_SHOWN]:
        print(" " * (_LABEL_WIDTH - 2) + group_line(group))
    unfair = "NO: it has another grouping if any string may be hidden" if report.unique else "NO"
    _print_line("Fair", "yes" if report.fair else unfair)
    _print_line("Decoys", f"{len(report.decoys) or 'none'}")
    for decoy in report.decoys[:_SHOWN]:
        print(" " * (_LABEL_WIDTH - 2) + group_line(decoy))
    if grade := report.grade:
        _print_line("Difficulty", f"{grade.difficulty}; the hardest step is {grade.technique}")


def _print_tallies(report: Report) -> None:
    for index, tally in enumerate(report.tallies, 1):
        counts = (f"{capitals(letter)}{times}" for letter, times in sorted(tally.items()))
        _print_line(f"Letters at index {index}", " ".join(counts))
    for place, giveaway in enumerate(report.giveaways):
        where = f"{capitals(giveaway.letter)} at index {giveaway.index + 1}"
        _print_line("" if place else "Counting gives away", f"{where}: {named(giveaway.clues)}")
    if not report.giveaways:
        _print_line("Counting gives away", "nothing")


def _print_line(label: str, text: str) -> None:
    print_wrapped(text, label.ljust(_LABEL_WIDTH))
