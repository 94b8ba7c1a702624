"""The commands that solve, check and search for squares."""

import argparse
import sys
import time

from letterloom import square
from letterloom._base.errors import advice
from letterloom._base.text import counted
from letterloom.cli import options, output, square_options
from letterloom.cli.output import ANSWERED, NO, OUT_OF_TIME, note, print_json
from letterloom.cli.square_options import SQUARE, print_board, print_wrapped
from letterloom.square import Board, Findings, Puzzle, Report, Rules, grade
from letterloom.words import WordList, capitals, named

_TITLES = {
    "words": "Known, different words",
    "changes": "One change per index",
    "letters": "Distinct letters",
    "balance": "Balance",
}
_LABEL_WIDTH = 24
_SHOWN = 5
_TELLING_SHARE = 0.01
_UNITS = {"year": 31_557_600, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def add_solve_arguments(parser: argparse.ArgumentParser) -> None:
    square_options.add_source(parser, "CLUE", "the clues, or a file that holds them")
    parser.add_argument(
        "--hint",
        action="count",
        default=0,
        help="reveal one step, not the answer; repeat it for more steps",
    )
    parser.add_argument("--explain", action="store_true", help="show every step of the reasoning")
    options.add_number(
        parser, "--top", "stop after this many groupings", default=square.MOST_GROUPINGS
    )
    square_options.add_allow_blocked(parser)
    options.add_json(parser)
    options.add_time_limit(parser, square.TIME_LIMIT)
    square_options.add_rules(parser)
    options.add_word_list(parser)


@SQUARE.command("find the groups among shuffled clues, or get a hint", add_solve_arguments)
def run_solve(args: argparse.Namespace) -> int:
    """Find every way to group shuffled clues, with the hidden words.

    The clues may be pasted in any layout, or come from a puzzle file, Connections JSON or CSV.

    Examples:
      letterloom square solve pale fuel pies ruse bile fell pint bust base fees fins rest \\
          ball reel pans runt
      letterloom square solve puzzle.json --hint
    """
    words = options.word_list(args)
    found = square_options.given_source(args, words)
    clues: tuple[str, ...] | Puzzle
    if isinstance(found, tuple):
        clues, rules = found, square_options.given_rules(args, square_options.size_of(found))
    else:
        puzzle = square_options.first_of(found)
        clues, rules = puzzle, puzzle.rules
    solution = square.solve(
        clues,
        rules,
        words=words,
        allow_blocked=args.allow_blocked,
        top=args.top,
        time_limit=args.time_limit,
    )
    if solution.groupings and (args.hint or args.explain):
        extra = clues.extra_words if isinstance(clues, Puzzle) else ()
        steps = grade(Puzzle(solution.groupings[0], rules, extra_words=extra), words=words).steps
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


def _print_groupings(solution: square.Solution) -> None:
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


def _print_steps(steps: tuple[square.Step, ...], as_json: bool) -> None:
    if as_json:
        print_json({"steps": [step.to_dict() for step in steps]})
        return
    for number, step in enumerate(steps, 1):
        print_wrapped(step.reason, f"{number}. ")
        print(" " + square_options.group_line(step.group, number - 1))


def _advice(clues: tuple[str, ...] | Puzzle, rules: Rules, words: WordList) -> str:
    def has_grouping(rules: Rules, allow_blocked: bool = False) -> bool:
        return bool(
            square.solve(clues, rules, words=words, allow_blocked=allow_blocked, top=1).groupings
        )

    if has_grouping(rules, allow_blocked=True):
        return "There is one with a blocked hidden word; --allow-blocked shows it."
    for names in (["any_index"], ["transpose"], ["two_changes"], ["two_changes", "transpose"]):
        looser = Rules.from_dict(dict.fromkeys(names, True) | {"add_drop": rules.add_drop})
        if has_grouping(looser):
            return f"There is one with {looser.flags}."
    return "Check the spelling of the clues, or try a larger list."


def add_check_arguments(parser: argparse.ArgumentParser) -> None:
    square_options.add_source(parser, "WORD", "the board, or a file that holds it")
    options.add_json(parser)
    options.add_time_limit(parser, square.TIME_LIMIT)
    square_options.add_rules(parser)
    options.add_word_list(parser)


@SQUARE.command("examine a board that you have set", add_check_arguments)
def run_check(args: argparse.Namespace) -> int:
    """Examine a board: which rules hold, whether it is unique and fair, its decoys and its tallies.

    Give each hidden word followed by its clues, or a puzzle file, Connections JSON or CSV. The exit
    status is 0 if the board keeps the rules and is unique and fair.

    Examples:
      letterloom square check "bale: pale bile base ball" "feel: reel fuel fell fees" \\
          "pins: fins pans pies pint" "rust: bust rest runt ruse"
      letterloom square check puzzle.csv --any-index
    """
    words = options.word_list(args)
    puzzle = square_options.first_of(square_options.given_puzzles(args, words, usual=Rules()))
    report = square.check(puzzle, words=words, time_limit=args.time_limit)
    if args.json:
        print_json(puzzle.board.to_dict() | report.to_dict())
    else:
        print_board(puzzle.board)
        print()
        _print_rules(report)
        as_played = report
        if report.strictest and not _keeps_clue_rule(report):
            as_played = square.check(
                puzzle, report.strictest, words=words, time_limit=args.time_limit
            )
        _print_play(as_played, puzzle.board)
        print()
        _print_tallies(report)
    return ANSWERED if report.valid and report.unique and report.fair else NO


def _keeps_clue_rule(report: Report) -> bool:
    return any(verdict.rule == "changes" and verdict.holds for verdict in report.verdicts)


def _print_rules(report: Report) -> None:
    for verdict in report.verdicts[: 2 if report.rules.add_drop else None]:
        no = f"{'no, as allowed' if verdict.holds else 'NO'}: {'; '.join(verdict.departures)}"
        _print_line(_TITLES[verdict.rule], no if verdict.departures else "yes")
    if report.strictest is None:
        _print_line("Variant", "none allows these clues")
    elif report.strictest.is_perfect:
        _print_line("Variant", "perfect")
    else:
        assumed = "" if _keeps_clue_rule(report) else ", which the next lines assume"
        _print_line("Variant", f"needs {report.strictest.flags}{assumed}")
    if report.blocked:
        _print_line("Blocked words", named(report.blocked))


def _print_play(report: Report, board: Board) -> None:
    total = len(report.groupings)
    if not total:
        why = "the word list lacks a hidden word" if report.fair else "there is no grouping"
        _print_line("Unique and fair", f"not judged: {why}")
        return
    many = f"{'at least ' * (total == square.MOST_GROUPINGS)}{counted(total, 'grouping')}"
    _print_line("Unique", "yes" if report.unique else f"NO: {many}")
    own = [set(group.clues) for group in board.groups]
    rivals = [g for other in report.groupings for g in other.groups if set(g.clues) not in own]
    for group in list(dict.fromkeys(rivals))[:_SHOWN]:
        print(" " * (_LABEL_WIDTH - 2) + square_options.group_line(group))
    unfair = "NO: it has another grouping if any string may be hidden" if report.unique else "NO"
    _print_line("Fair", "yes" if report.fair else unfair)
    _print_line("Decoys", f"{len(report.decoys) or 'none'}")
    for decoy in report.decoys[:_SHOWN]:
        print(" " * (_LABEL_WIDTH - 2) + square_options.group_line(decoy))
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
    for place, run in enumerate(report.runs):
        _print_line("" if place else "Runs", f"at index {run.index + 1}: {named(run.clues)}")
    if not report.runs:
        _print_line("Runs", "none")


def _print_line(label: str, text: str) -> None:
    print_wrapped(text, label.ljust(_LABEL_WIDTH))


def add_find_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_number(parser, "--top", "how many", default=10)
    parser.add_argument(
        "--all", action="store_true", help="list every one as a line of JSON, with no time limit"
    )
    square_options.add_common(parser)
    options.add_json(parser)
    options.add_time_limit(parser, square.TIME_LIMIT)
    parser.set_defaults(time_limit=None)
    square_options.add_threads(parser)
    square_options.add_rules(parser)
    square_options.add_steering(parser)


@SQUARE.command("search a word list for the best boards", add_find_arguments)
def run_find(args: argparse.Namespace) -> int:
    """Search a word list for the best unique boards, one for each set of hidden words.

    Best is most common clues, then the most familiar hidden words.

    Examples:
      letterloom square find
      letterloom square find --level 20 --any-index
      letterloom square find --around bale feel
      letterloom square find --level 35 --all
    """
    rules, words = square_options.steered_rules(args), options.word_list(args)
    steering = square_options.given_steering(args)
    if args.all:
        square.find_all(
            sys.stdout.write, rules, words=words, steering=steering, time_limit=args.time_limit
        )
        return ANSWERED
    common = square_options.given_common(args)
    with output.progress_bar("Searching") as progress:
        findings = square.find(
            rules,
            words=words,
            common=common,
            top=args.top,
            steering=steering,
            threads=args.threads,
            time_limit=square.TIME_LIMIT if args.time_limit is None else args.time_limit,
            progress=progress,
        )
    if args.json:
        print_json(findings.to_dict())
    elif findings.boards:
        _print_boards(findings, args.top)
    if findings.boards:
        return ANSWERED
    message = _why_none(findings, args)
    (note if args.json else print)(message)
    return NO if findings.proven else OUT_OF_TIME


def _print_boards(findings: Findings, top: int) -> None:
    for number, found in enumerate(findings.boards, 1):
        print(f"{number}. {found.common} of {len(found.board.clues)} clues are common")
        print_board(found.board)
        print()
    if not findings.proven:
        print("Best found in the time, not proven. A longer --time-limit may find better.")
    elif len(findings.boards) < top:
        print("Proven best. No other hidden set has a unique board.")
    else:
        print("Proven best.")


def _why_none(findings: Findings, args: argparse.Namespace) -> str:
    status = "proven none" if findings.proven else "none found"
    cause = f": {findings.obstacle}" if findings.obstacle else ""
    board = "board" if findings.obstacle else "unique board"
    remedies = advice(findings.remedies, output.flags_of(args))
    return f"No {board} ({status}){cause}. You could {remedies}."


def add_count_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_json(parser)
    options.add_time_limit(parser)
    parser.add_argument(
        "--common", metavar="FILE", help="also count by common clues: a list of words, or a level"
    )
    square_options.add_threads(parser)
    square_options.add_rules(parser)
    square_options.add_steering(parser)


@SQUARE.command("count the boards in a word list", add_count_arguments)
def run_count(args: argparse.Namespace) -> int:
    """Count the boards in a word list, their hidden sets, and how many boards are unique.

    Examples:
      letterloom square count --level 50
      letterloom square count --level 50 --common 20
      letterloom square count --two-changes --time-limit 10
    """
    rules, words = square_options.steered_rules(args), options.word_list(args)
    steering, started = square_options.given_steering(args), time.monotonic()
    with output.progress_bar("Counting") as progress:
        total = square.count(
            rules,
            words=words,
            common=None if args.common is None else square_options.given_common(args),
            steering=steering,
            threads=args.threads,
            time_limit=args.time_limit,
            progress=progress,
        )
    if args.json:
        print_json(total.to_dict())
    else:
        print(
            f"{'' if total.complete else 'At least '}{counted(total.boards, 'board')} "
            f"({total.unique:,} unique) from {counted(total.hidden_sets, 'hidden set')}"
        )
        _print_by_common(total.by_common)
    if total.complete:
        return ANSWERED
    note(f"The count is partial: time ran out {_outlook(total, time.monotonic() - started)}.")
    return OUT_OF_TIME


def _print_by_common(by_common: tuple[int, ...]) -> None:
    if any(by_common):
        print(f"{'common clues':>12}{'boards':>14}{'with so many or more':>22}")
    for clues, boards in reversed(list(enumerate(by_common))):
        if boards:
            print(f"{clues:>12}{boards:>14,}{sum(by_common[clues:]):>22,}")


def _outlook(total: square.Count, seconds: float) -> str:
    if total.estimate is None:
        return "before there was enough for an estimate; try a lower --level or stricter rules"
    whole = seconds / total.searched
    unit = next((unit for unit, length in _UNITS.items() if whole >= 2 * length), "second")
    duration = counted(max(1, round(whole / _UNITS[unit])), unit)
    caveat = ", or far more, as small parts finish first" * (total.searched < _TELLING_SHARE)
    return (
        f"after {100 * total.searched:.2g}% of the search, which suggests about "
        f"{total.estimate:,} boards in {duration}{caveat}"
    )
