"""`--batch`: a file of boards, each answered in its place."""

import argparse

from letterloom._base import limits
from letterloom._base.documents import Document
from letterloom._base.errors import InputError
from letterloom._base.files import name_of
from letterloom._base.text import printable
from letterloom.box import Puzzle, Rating, parse_boards, rate, route, solve_all
from letterloom.cli.box_options import given_filters, parse_box, status_of
from letterloom.cli.options import own_list, read_puzzle_text
from letterloom.cli.output import ANSWERED, BAD_INPUT, OUT_OF_TIME, flags_of, report


def solve_batch(args: argparse.Namespace) -> int:
    lines = _lines(args)
    filters = given_filters(args)
    chains = [list(filters["played"]), *([word] for word in filters["include"])]
    entries = [_parse(line, args, chains) for line in lines]
    answers = solve_all(
        (entry for entry in entries if not isinstance(entry, InputError)),
        best=args.best,
        top=args.top or 1,
        max_words=args.max_words,
        time_limit=args.time_limit,
        threads=args.threads,
        **filters,
    )
    status = ANSWERED
    try:
        for line, entry in zip(lines, entries, strict=True):
            if isinstance(entry, InputError):
                status = _refuse_line(line, entry, args)
                continue
            answer = next(answers)
            if status == ANSWERED and status_of(answer) == OUT_OF_TIME:
                status = OUT_OF_TIME
            found = "  ".join(map(str, answer.solutions)) or "no solution"
            _show(answer.to_dict(), found + " (not proven)" * (not answer.proven), args)
    finally:
        answers.close()
    return status


def rate_batch(args: argparse.Namespace) -> int:
    status, words = ANSWERED, own_list(args)
    for line in _lines(args):
        if isinstance(puzzle := _parse(line, args, []), InputError):
            status = _refuse_line(line, puzzle, args)
            continue
        rating, names = rate(puzzle, words=words), {"board": str(puzzle.box), "title": puzzle.title}
        _show(names | rating.to_dict(), f"{headline(rating)}  {puzzle.title}".rstrip(), args)
    return status


def headline(rating: Rating) -> str:
    par = f"par {rating.par}" if rating.par else "no solution found"
    return f"{rating.difficulty.capitalize()}, {par} (score {rating.score:.2f})"


def _lines(args: argparse.Namespace) -> list[str]:
    if args.board or args.puzzle or args.today or args.date:
        raise InputError("--batch reads its boards from the file", "leave out the other box")
    if lines := parse_boards(read_puzzle_text(args.batch, args, limits.LIST_BYTES)):
        return lines
    raise InputError(f"{name_of(args.batch)} has no boards", "give one a line")


def _refuse_line(line: str, error: InputError, args: argparse.Namespace) -> int:
    message = error.worded(flags_of(args))
    _show({"board": line, "error": message}, f"error: {message}", args)
    return BAD_INPUT


def _parse(line: str, args: argparse.Namespace, chains: list[list[str]]) -> Puzzle | InputError:
    """The line's puzzle, on which each of the chains must be legal."""
    try:
        is_json = line.startswith("{")
        puzzle = Puzzle.parse(line) if is_json else Puzzle(box=parse_box(line, args))
        for chain in chains:
            route(puzzle.box, chain)
        return puzzle
    except InputError as error:
        return error


def _show(document: Document, text: str, args: argparse.Namespace) -> None:
    report(args, document, printable(f"{str(document['board'])[:80]}  {text}"))
