"""The commands that solve and judge a box."""

import argparse
import sys

from letterloom import box
from letterloom._base.errors import InputError, NotFoundError, without
from letterloom._base.messages import message, worded_in
from letterloom._base.text import counted, listed
from letterloom.box import Answer, Puzzle
from letterloom.cli import box_options, output
from letterloom.cli.box_batch import headline, rate_batch, solve_batch
from letterloom.cli.box_options import BOX, add_box, add_box_and_chain, add_search
from letterloom.cli.options import add_number, add_out, add_time_limit, own_list
from letterloom.cli.out_files import write_out
from letterloom.cli.output import ANSWERED, NO, OUT_OF_TIME, note, print_json, report
from letterloom.words import EVERYDAY, capitals

_SHOWN = 5
_SECOND_LOOK = 0.2  # seconds


def add_solve_arguments(parser: argparse.ArgumentParser) -> None:
    add_box(parser)
    box_options.add_best(parser)
    add_number(parser, "--top", "solutions (default: 5, in a batch 1)", 100_000)
    parser.add_argument("--official", action="store_true", help="show the puzzle's own answer")
    parser.add_argument("--explain", action="store_true", help="say why nothing shorter exists")
    add_out(parser, (".svg", ".png"), "the graph of letters and words, with the answer on it")
    parser.add_argument("--batch", metavar="FILE", help="solve a file of boards, one a line")
    add_number(parser, "--threads", "for a batch (default: one for each core)", 1024)
    add_search(parser)


@BOX.command("find the best solutions", add_solve_arguments)
def run_solve(args: argparse.Namespace) -> int:
    """Find the best solutions of a box, and prove that the first is optimal.

    Examples:
      letterloom box solve AIE-RTK-MUL-BOH
      letterloom box solve --today --played KILOMETER
      letterloom box solve AIE-RTK-MUL-BOH --explain --out graph.png
      letterloom box solve --batch boards.txt --best letters --json
    """
    if args.batch is not None:
        if args.explain or args.out:
            raise InputError("only one box can be explained or drawn", without("batch"))
        if args.official:
            raise InputError("a batch shows only our own answers", without("official"))
        return solve_batch(args)
    puzzle = box_options.given_puzzle(args)
    if args.official and not puzzle.solution:
        raise NotFoundError("this box comes with no answer of its own", "leave out --official")
    filters = box_options.given_filters(args)
    search = box.explain if args.explain or args.out else box.solve
    try:
        result = search(
            puzzle,
            best=args.best,
            top=args.top or _SHOWN,
            max_words=args.max_words,
            time_limit=args.time_limit,
            **filters,
        )
    except box.IllegalMoveError as error:
        if not args.json:
            raise
        note(f"letterloom: {error}")
        print_json({"board": str(puzzle.box), "solutions": [], "proven": True, "error": str(error)})
        return NO
    answer = result if isinstance(result, Answer) else result.answer
    if args.json:
        print_json(result.to_dict() | ({"official": puzzle.solution} if args.official else {}))
    else:
        _print_solve(puzzle, answer, args)
    if isinstance(result, box.Explanation):
        _show_explanation(result, args)
    if not answer.proven and box_options.status_of(answer) == ANSWERED:
        note(_not_proven(answer, args.best))
    if answer.proven and not (args.allow_blocked or args.words or puzzle.dictionary):
        _note_what_blocked_words_do(puzzle, answer, filters, args)
    return box_options.status_of(answer)


def _print_solve(puzzle: Puzzle, answer: Answer, args: argparse.Namespace) -> None:
    print(box_options.box_text(puzzle.box), end="\n\n")
    if answer.solutions:
        print(box_options.solutions_text(answer.solutions, mark_rare=not puzzle.dictionary))
        is_rare = (
            max(answer.solutions[0].levels[len(args.played or ()) :], default=0)
            >= box_options.RARE_FROM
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
        print(box_options.no_solution_text(answer, any(narrowing)))
    if args.official:
        print(f"\n  The puzzle's own answer: {capitals(' - '.join(puzzle.solution))}")


def _show_explanation(explanation: box.Explanation, args: argparse.Namespace) -> None:
    if args.explain and not args.json:
        print(f"\n{explanation.message}")
    if args.out:
        picture = explanation.draw()
        is_svg = {path: path.lower().endswith(".svg") for path in args.out}
        write_out({p: picture.to_svg() if is_svg[p] else picture.to_png() for p in args.out}, args)


def _note_what_blocked_words_do(
    puzzle: Puzzle, answer: Answer, filters: box.Filters, args: argparse.Namespace
) -> None:
    def cost(solution: box.Solution) -> tuple[int, ...]:
        words, letters = len(solution.words), solution.letters
        return {"familiar": (words,), "words": (words, letters), "letters": (letters, words)}[
            args.best
        ]

    every_word: box.Filters = {**filters, "allow_blocked": True}
    other = box.solve(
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


def add_hint_arguments(parser: argparse.ArgumentParser) -> None:
    add_box(parser)
    add_number(parser, "--step", "show the first N hints", default=1)
    parser.add_argument("--official", action="store_true", help="towards the puzzle's own answer")
    box_options.add_best(parser)
    add_search(parser)


@BOX.command("give away a solution one step at a time", add_hint_arguments)
def run_hint(args: argparse.Namespace) -> int:
    """Give away a solution one step at a time: how many words, their outline, letters, words.

    Examples:
      letterloom box hint AIE-RTK-MUL-BOH
      letterloom box hint AIE-RTK-MUL-BOH --step 2 --played MOTHER
      letterloom box hint --today --official
    """
    hints = box.hints(
        box_options.given_puzzle(args),
        best=args.best,
        official=args.official,
        max_words=args.max_words,
        time_limit=args.time_limit,
        **box_options.given_filters(args),
    )
    shown = hints[: args.step]
    lines = [f"{number}. {hint.text}" for number, hint in enumerate(shown, 1)]
    with worded_in(args.language):
        none = message("box-hint-no-finish" if args.played else "box-hint-no-solution")
    document = {"hints": [hint.to_dict() for hint in shown], "steps": len(hints)}
    report(args, document, *lines or [none])
    if len(shown) < len(hints) and not args.json:
        note(f"Add --step {len(shown) + 1} for the next of {len(hints)} hints.")
    return ANSWERED if hints else NO


@BOX.command("judge a chain of words", add_box_and_chain, add_search)
def run_check(args: argparse.Namespace) -> int:
    """Judge a chain: the first broken rule, the letters left, or how it compares with the best.

    Exits with 0 only if the chain is a solution.

    Examples:
      letterloom box check AIE-RTK-MUL-BOH KILOMETER RHUBARB
      letterloom box check --today KILOMETER
    """
    puzzle, chain = box_options.puzzle_and_chain(args)
    verdict = box.check(
        puzzle, chain, time_limit=args.time_limit, **box_options.given_filters(args)
    )
    report(args, {"board": str(puzzle.box), **verdict.to_dict()}, verdict.message)
    return ANSWERED if verdict.solution else NO


@BOX.command("look back over a game, word by word", add_box_and_chain, add_search)
def run_review(args: argparse.Namespace) -> int:
    """Look back over a game: where the answer stands, and which words kept the best in reach.

    This gives the better words away. To learn only how good a chain is, use `box check`.

    Example:
      letterloom box review AIE-RTK-MUL-BOH KILOMETER RUB BAH
    """
    puzzle, chain = box_options.puzzle_and_chain(args)
    review = box.review(
        puzzle, chain, time_limit=args.time_limit, **box_options.given_filters(args)
    )
    report(args, {"board": str(puzzle.box), **review.to_dict()}, review.message)
    return ANSWERED


def add_list_arguments(parser: argparse.ArgumentParser) -> None:
    add_box(parser)
    box_options.add_length(parser)
    add_number(parser, "--limit", "stop after N")
    parser.add_argument(
        "--redundant", action="store_true", help="also those that do not need their first word"
    )
    add_time_limit(parser)
    box_options.add_filters(parser)


@BOX.command("list the solutions of a length", add_list_arguments)
def run_list(args: argparse.Namespace) -> int:
    """List the solutions of a length: fewest letters first, then alphabetically.

    With --json, each is one object on a line.

    Examples:
      letterloom box list AIE-RTK-MUL-BOH
      letterloom box list AIE-RTK-MUL-BOH --length 3 --level 35 --limit 20
    """
    lines = box.solution_lines(
        box_options.given_puzzle(args),
        args.length,
        as_json=args.json,
        redundant=args.redundant,
        limit=args.limit,
        time_limit=args.time_limit,
        **box_options.given_filters(args),
    )
    status = NO
    for text in lines:
        status = ANSWERED
        sys.stdout.write(text)
    if status == NO:
        note(f"There is no solution of {counted(args.length, 'word')}; try another --length.")
    return status


@BOX.command(
    "count the solutions of a length",
    add_box,
    box_options.add_length,
    add_time_limit,
    box_options.add_filters,
)
def run_count(args: argparse.Namespace) -> int:
    """Count the solutions of a length exactly, without listing them.

    A solution is redundant if it is still one without its first word. The count includes those.

    Example:
      letterloom box count AIE-RTK-MUL-BOH --length 3
    """
    puzzle = box_options.given_puzzle(args)
    filters = box_options.given_filters(args)
    with output.progress_bar("Counting") as progress:
        result = box.count(
            puzzle, args.length, time_limit=args.time_limit, progress=progress, **filters
        )
    amount = f"{counted(result.count, 'solution')} of {counted(args.length, 'word')}"
    if args.json:
        print_json({"board": str(puzzle.box), "length": args.length, **result.to_dict()})
    elif result.complete:
        print(f"{amount}, of which {result.redundant:,} redundant")
    elif result.count:
        print(f"At least {amount}")
    if result.limit:
        state = "is partial" if result.count else "had not yet come to a solution"
        note(f"The count {state}: {result.limit.worded(output.flags_of(args))}.")
    return ANSWERED if result.complete else OUT_OF_TIME


@BOX.command("list the playable words", add_box, box_options.add_filters)
def run_words(args: argparse.Namespace) -> int:
    """List the words that can be played on a box, alphabetically. A star marks a rare word.

    With --played, only those that can come next.

    Example:
      letterloom box words AIE-RTK-MUL-BOH --level 20
    """
    puzzle = box_options.given_puzzle(args)
    levels = box.playable_words(puzzle, **box_options.given_filters(args))
    document = {"board": str(puzzle.box), "words": [*levels], "levels": [*levels.values()]}
    report(args, document, *map(box_options.marked, levels, levels.values()))
    return ANSWERED


@BOX.command("show how more words save letters", add_box, add_search)
def run_tradeoff(args: argparse.Namespace) -> int:
    """Show the whole trade-off, from the fewest words to the fewest letters.

    Example:
      letterloom box tradeoff RME-WCL-KGT-IPA
    """
    puzzle = box_options.given_puzzle(args)
    front = box.tradeoff(puzzle, time_limit=args.time_limit, **box_options.given_filters(args))
    report(
        args,
        {"board": str(puzzle.box), "solutions": [one.to_dict() for one in front]},
        box_options.solutions_text(front) if front else "There is no solution.",
    )
    return ANSWERED if front else NO


def add_rate_arguments(parser: argparse.ArgumentParser) -> None:
    add_box(parser)
    parser.add_argument("--batch", metavar="FILE", help="rate each board or puzzle, one a line")


@BOX.command("grade a box and suggest a par", add_rate_arguments)
def run_rate(args: argparse.Namespace) -> int:
    """Grade a box by its familiar words, short solutions and awkward letters, and suggest a par.

    Examples:
      letterloom box rate AIE-RTK-MUL-BOH
      letterloom box rate --batch archive.jsonl
    """
    if args.batch:
        return rate_batch(args)
    puzzle = box_options.given_puzzle(args)
    rating = box.rate(puzzle, words=own_list(args))
    short = f"{rating.short_solutions:,} (up to {rating.short_length} words)"
    report(
        args,
        {"board": str(puzzle.box), **rating.to_dict()},
        headline(rating),
        f"  Familiar words         {rating.familiar_words:,}",
        f"  Fewest familiar words  {rating.fewest_words or 'no solution'}",
        f"  Short solutions        {short}",
        f"  Awkward letters        {listed(capitals(rating.awkward)) or 'none'}",
    )
    return ANSWERED
