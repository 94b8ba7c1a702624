"""The options with which box commands name a box and narrow its words."""

from __future__ import annotations

import argparse

from letterloom._base import limits
from letterloom._base.errors import InputError, use
from letterloom._base.files import name_of, read_text
from letterloom._base.text import listed, quoted
from letterloom.box import Box, Puzzle
from letterloom.box.internal import MEMORY_LIMIT, MIN_LENGTH, ORDERS, keywords
from letterloom.cli import _options
from letterloom.cli._options import whole_number
from letterloom.cli._slips import is_file_name, refuse_files
from letterloom.words import UNKNOWN, WordList

SHAPE_HELP = "4x3, 2+3+4, cube-edges, cube-faces:2, tesseract-squares..."
_ONE_BOX = "give one box: its sides like AIE-RTK-MUL-BOH, --puzzle FILE, --today or --date"


def add_box(parser: argparse.ArgumentParser, also: str = "") -> None:
    """The box, its word list and `--json`. The positional arguments may `also` hold more."""
    parser.add_argument(
        "board",
        nargs="*",
        metavar="BOARD",
        help=f"sides like AIE-RTK-MUL-BOH, or a puzzle file{also}",
    )
    _options.add_json(parser)
    group = parser.add_argument_group("the box")
    group.add_argument("--puzzle", metavar="FILE", help="a puzzle file, NYT's JSON or a saved page")
    group.add_argument("--today", action="store_true", help="download today's NYT puzzle")
    group.add_argument(
        "--date",
        metavar="YYYY-MM-DD",
        help="that day's NYT puzzle, downloaded or from a .jsonl file",
    )
    group.add_argument("--shape", help=SHAPE_HELP)
    group.add_argument("--joined", action="store_true", help="one letter on several sides")
    add_rules(group)
    _options.add_word_list(parser)


def add_rules(group: argparse._ActionsContainer) -> None:
    group.add_argument("--repeats", action="store_true", help="each copy of a letter is a spot")
    length = whole_number(2, limits.WORD_LETTERS)
    group.add_argument("--min-length", type=length, metavar="N", help="of a word (default: 3)")


def add_filters(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the words to use")
    for flag, meaning in (
        ("--played", "carry on after these words"),
        ("--ban", "leave out words that the game refused"),
        ("--allow", "add words that the list lacks"),
        ("--include", "require these words"),
    ):
        group.add_argument(flag, nargs="+", action="extend", metavar="WORD", help=meaning)
    add_level(group, "only words this familiar: 20 common, 35 everyday, 80 all")
    group.add_argument("--allow-blocked", action="store_true", help="use slurs and obscenities")
    group.add_argument(
        "--memory-limit",
        type=whole_number(16),
        default=MEMORY_LIMIT,
        metavar="MB",
        help=f"for the search's tables (default: {MEMORY_LIMIT})",
    )


def add_level(group: argparse._ActionsContainer, meaning: str) -> None:
    group.add_argument("--level", type=whole_number(1, UNKNOWN), metavar="N", help=meaning)


def add_best(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--best",
        choices=ORDERS,
        default="familiar",
        help="familiar (default): fewest words, then the best known; words: fewest words, then "
        "letters; letters: fewest letters, then words",
    )
    parser.add_argument("--max-words", type=whole_number(1), metavar="N", help="in a solution")


def add_length(parser: argparse.ArgumentParser) -> None:
    length = whole_number(1, limits.CHAIN_WORDS)
    parser.add_argument("--length", type=length, default=2, metavar="K", help="words (default: 2)")


def puzzle(args: argparse.Namespace, board: list[str] | None = None) -> Puzzle:
    """The puzzle that the arguments name, in exactly one way."""
    board = args.board if board is None else board
    path = args.puzzle or (board[0] if len(board) == 1 and is_file(board[0]) else None)
    sources = {
        quoted(" ".join(board)): board,
        "--puzzle": args.puzzle,
        "--today": args.today,
        "--date": args.date and not path,
    }
    if len(named := [name for name, source in sources.items() if source]) != 1:
        raise InputError(
            f"{listed(named)} each name a box" if named else "there is no box", _ONE_BOX
        )
    if path and args.date:
        from letterloom.box.internal import from_archive

        found = from_archive(read_text(path, limits.LIST_BYTES), args.date, name_of(path))
    elif args.today or args.date:
        from letterloom.box import fetch

        found = fetch(args.date)
    elif path:
        found = Puzzle.from_file(path)
    else:
        return Puzzle(box=_typed_box(board, args))
    _options.adopt_language(args, found.box.language)
    if args.min_length:
        return found.replace(box=found.box.replace(min_length=args.min_length))
    return found


def is_file(argument: str) -> bool:
    return argument == "-" or is_file_name(argument)


def _typed_box(texts: list[str], args: argparse.Namespace) -> Box:
    refuse_files(texts, "this command takes one box")
    first, *rest = texts
    try:
        return parse_box(" ".join(texts), args)
    except InputError:
        if first.lower() == "today":
            raise InputError(f"{quoted(first)} is not a box", use(today=True)) from None
        if first.replace("-", "").isdecimal():
            raise InputError(f"{quoted(first)} is not a box", use(date=first)) from None
        if rest and first.count("-") > 1:
            extra = f"{quoted(' '.join(rest))} follows the box"
            raise InputError(extra, "put its option before it", "leave it out") from None
        raise


def parse_box(text: str, args: argparse.Namespace) -> Box:
    return Box.parse(
        text,
        shape=args.shape,
        repeats=args.repeats,
        joined=args.joined,
        min_length=args.min_length or MIN_LENGTH,
        fold_accents=args.fold_accents,
        language=args.language,
    )


def own_list(args: argparse.Namespace) -> WordList | None:
    return _options.own_list(args)


def filters(args: argparse.Namespace) -> keywords.Filters:
    return {
        "words": own_list(args),
        "played": _options.typed_words(args.played or (), args),
        "ban": _options.typed_words(args.ban or (), args),
        "allow": _options.typed_words(args.allow or (), args),
        "include": _options.typed_words(args.include or (), args),
        "max_level": args.level,
        "allow_blocked": args.allow_blocked or None,
        "memory_limit": args.memory_limit,
    }


def puzzle_and_chain(args: argparse.Namespace) -> tuple[Puzzle, tuple[str, ...]]:
    """For commands whose arguments are a box and then words."""
    texts = args.board
    if args.puzzle or args.today or (args.date and not (texts and is_file(texts[0]))):
        taken = 0
    elif len(texts) >= 4 and all(len(text) == 3 and text.isalpha() for text in texts[:4]):
        taken = 4  # the classic box's sides, one an argument
    else:
        taken = 1
    try:
        found = puzzle(args, texts[:taken])
    except InputError as error:
        if taken == 1 and texts[1:] and texts[0].isalpha():
            raise InputError(
                error.cause, "give the box before the words", *error.remedies[1:]
            ) from None
        raise
    return found, _options.typed_words(texts[taken:], args)
