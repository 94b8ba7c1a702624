"""`--batch`: a file of boards, each answered in its place."""

import argparse
import gc
import json
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from functools import partial
from itertools import chain

from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LimitError, lower
from letterloom._base.files import name_of
from letterloom._base.parallel import in_order, worker_count
from letterloom._base.text import printable
from letterloom.box import Answer, Box, Filters, Puzzle, Rating, rate, read_boards, route, solve_all
from letterloom.cli.box_options import given_filters, parse_box, status_of
from letterloom.cli.options import own_list, read_puzzle_pieces
from letterloom.cli.output import ANSWERED, BAD_INPUT, OUT_OF_TIME, flags_of

_MANY_LINES = 10_000  # enough classic boxes to repay starting a process on each core
_PART_LINES = 2_048
_OBJECTS_A_PART = 20 * _PART_LINES
_to_json = json.JSONEncoder(check_circular=False).encode
_WORST_LAST = (ANSWERED, OUT_OF_TIME, BAD_INPUT)
_Output = tuple[str, int]  # some lines, and their exit status


def solve_batch(args: argparse.Namespace) -> int:
    worst = ANSWERED
    with closing(_outputs(args)) as outputs:
        for text, status in outputs:
            print(text, flush=True)
            worst = max(worst, status, key=_WORST_LAST.index)
    return worst


def _outputs(args: argparse.Namespace) -> Generator[_Output, None, None]:
    """All that has been read is answered before more is awaited."""
    pieces, filters, cores = _pieces(args), given_filters(args), worker_count(args.threads)
    read = 0
    for lines in pieces:
        read += len(lines)
        if cores > 1 and read >= _MANY_LINES:
            yield from _in_processes(chain([lines], pieces), args, filters, cores)
        else:
            yield from _in_threads(lines, args, filters, cores)


def _in_processes(
    pieces: Iterable[list[str]], args: argparse.Namespace, filters: Filters, cores: int
) -> Generator[_Output, None, None]:
    """Reading and writing a classic box takes as long as solving it, and holds the GIL."""
    from letterloom._base.processes import process_pool  # slow to load

    try:
        with process_pool(partial(_solve_part, args, filters), cores) as submit:
            for lines in pieces:
                size = min(_PART_LINES, len(lines) // cores + 1)
                parts = (lines[start : start + size] for start in range(0, len(lines), size))
                yield from in_order(submit, parts, cores)
    except BrokenExecutor:
        raise LimitError("a worker was lost", lower("threads"), lower("memory_limit")) from None


def _solve_part(args: argparse.Namespace, filters: Filters, lines: list[str]) -> _Output:
    gc.set_threshold(_OBJECTS_A_PART)  # in a worker of our own, whose answers hold no cycles
    texts, statuses = zip(*_in_threads(lines, args, filters, 1), strict=True)
    return "\n".join(texts), max(set(statuses), key=_WORST_LAST.index)


def _in_threads(
    lines: list[str], args: argparse.Namespace, filters: Filters, cores: int
) -> Generator[_Output, None, None]:
    chains = list(filter(None, [list(filters["played"]), *([one] for one in filters["include"])]))
    entries = [_parse(line, args, chains) for line in lines]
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
            text = _to_json(answer.to_dict()) if args.json else _answer_text(answer)
            yield text, OUT_OF_TIME if status_of(answer) == OUT_OF_TIME else ANSWERED


def _answer_text(answer: Answer) -> str:
    found = "  ".join(map(str, answer.solutions)) or "no solution"
    return _beside(answer.box, found + " (not proven)" * (not answer.proven))


def rate_batch(args: argparse.Namespace) -> int:
    status, words = ANSWERED, own_list(args)
    for line in chain.from_iterable(_pieces(args)):
        if isinstance(entry := _parse(line, args, []), InputError):
            print(_refusal(line, entry, args))
            status = BAD_INPUT
            continue
        puzzle = entry if isinstance(entry, Puzzle) else Puzzle(box=entry)
        rating, names = rate(puzzle, words=words), {"board": str(puzzle.box), "title": puzzle.title}
        text = f"{headline(rating)}  {puzzle.title}".rstrip()
        print(_shown(names | rating.to_dict(), text, args))
    return status


def headline(rating: Rating) -> str:
    par = f"par {rating.par}" if rating.par else "no solution found"
    return f"{rating.difficulty.capitalize()}, {par} (score {rating.score:.2f})"


def _pieces(args: argparse.Namespace) -> Iterator[list[str]]:
    """The file's lines, some at a time. The first are read at once."""
    if args.board or args.puzzle or args.today or args.date:
        raise InputError("--batch reads its boards from the file", "leave out the other box")
    pieces = read_boards(read_puzzle_pieces(args.batch, args))
    if first := next(pieces, None):
        return chain([first], pieces)
    raise InputError(f"{name_of(args.batch)} has no boards", "give one a line")


def _refusal(line: str, error: InputError, args: argparse.Namespace) -> str:
    message = error.worded(flags_of(args))
    return _shown({"board": line, "error": message}, f"error: {message}", args)


def _parse(
    line: str, args: argparse.Namespace, chains: list[list[str]]
) -> Box | Puzzle | InputError:
    """The line's box or puzzle, on which each of the chains must be legal."""
    try:
        entry = Puzzle.parse(line) if line.startswith("{") else parse_box(line, args)
        for words in chains:
            route(entry if isinstance(entry, Box) else entry.box, words)
        return entry
    except InputError as error:
        return error


def _shown(document: Document, text: str, args: argparse.Namespace) -> str:
    return _to_json(document) if args.json else _beside(document["board"], text)


def _beside(board: object, text: str) -> str:
    return printable(f"{str(board)[:80]}  {text}")
