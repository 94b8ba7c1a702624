"""`--batch`: a file of boards, each answered in its place."""

import argparse
import json
from collections.abc import Generator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial

from letterloom._base import limits
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LimitError, lower
from letterloom._base.files import name_of
from letterloom._base.parallel import in_order, worker_count
from letterloom._base.text import printable
from letterloom.box import Filters, Puzzle, Rating, parse_boards, rate, route, solve_all
from letterloom.cli.box_options import given_filters, parse_box, status_of
from letterloom.cli.options import own_list, read_puzzle_text
from letterloom.cli.output import ANSWERED, BAD_INPUT, OUT_OF_TIME, flags_of

_MANY_LINES = 3_000  # enough classic boxes to repay starting a process on each core
_PART_LINES = 200
_WORST_LAST = (ANSWERED, OUT_OF_TIME, BAD_INPUT)
_Output = tuple[str, int]  # some lines, and their exit status


def solve_batch(args: argparse.Namespace) -> int:
    lines, filters, cores = _lines(args), given_filters(args), worker_count(args.threads)
    solved = _in_processes if cores > 1 and len(lines) >= _MANY_LINES else _in_threads
    worst = ANSWERED
    with closing(solved(lines, args, filters, cores)) as outputs:
        for text, status in outputs:
            print(text)
            worst = max(worst, status, key=_WORST_LAST.index)
    return worst


def _in_processes(
    lines: list[str], args: argparse.Namespace, filters: Filters, cores: int
) -> Generator[_Output, None, None]:
    """Reading and writing a classic box takes as long as solving it, and holds the GIL."""
    from letterloom._base.processes import process_pool  # slow to load

    parts = (lines[start : start + _PART_LINES] for start in range(0, len(lines), _PART_LINES))
    try:
        with process_pool(partial(_solve_part, args, filters), cores) as submit:
            yield from in_order(submit, parts, cores)
    except BrokenExecutor:
        raise LimitError("a worker was lost", lower("threads"), lower("memory_limit")) from None


def _solve_part(args: argparse.Namespace, filters: Filters, lines: list[str]) -> _Output:
    texts, statuses = zip(*_in_threads(lines, args, filters, 1), strict=True)
    return "\n".join(texts), max(statuses, key=_WORST_LAST.index)


def _in_threads(
    lines: list[str], args: argparse.Namespace, filters: Filters, cores: int
) -> Generator[_Output, None, None]:
    chains = [list(filters["played"]), *([word] for word in filters["include"])]
    entries = [_parse(line, args, list(filter(None, chains))) for line in lines]
    answers = solve_all(
        (entry for entry in entries if not isinstance(entry, InputError)),
        best=args.best,
        top=args.top or 1,
        max_words=args.max_words,
        time_limit=args.time_limit,
        threads=cores,
        **filters,
    )
    with closing(answers):
        for line, entry in zip(lines, entries, strict=True):
            if isinstance(entry, InputError):
                yield _refusal(line, entry, args), BAD_INPUT
                continue
            answer = next(answers)
            found = "  ".join(map(str, answer.solutions)) or "no solution"
            text = _shown(answer.to_dict(), found + " (not proven)" * (not answer.proven), args)
            yield text, OUT_OF_TIME if status_of(answer) == OUT_OF_TIME else ANSWERED


def rate_batch(args: argparse.Namespace) -> int:
    status, words = ANSWERED, own_list(args)
    for line in _lines(args):
        if isinstance(puzzle := _parse(line, args, []), InputError):
            print(_refusal(line, puzzle, args))
            status = BAD_INPUT
            continue
        rating, names = rate(puzzle, words=words), {"board": str(puzzle.box), "title": puzzle.title}
        text = f"{headline(rating)}  {puzzle.title}".rstrip()
        print(_shown(names | rating.to_dict(), text, args))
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


def _refusal(line: str, error: InputError, args: argparse.Namespace) -> str:
    message = error.worded(flags_of(args))
    return _shown({"board": line, "error": message}, f"error: {message}", args)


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


def _shown(document: Document, text: str, args: argparse.Namespace) -> str:
    board = str(document["board"])[:80]
    return json.dumps(document) if args.json else printable(f"{board}  {text}")
