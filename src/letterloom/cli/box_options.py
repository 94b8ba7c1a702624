"""What the box commands share: naming a box, narrowing its words, and showing it."""

import argparse
import re
from collections.abc import Iterable
from dataclasses import replace

from letterloom import box
from letterloom._base import limits
from letterloom._base.errors import InputError, use
from letterloom._base.messages import message
from letterloom._base.text import counted, listed, quoted
from letterloom.box import MEMORY_LIMIT, MIN_LENGTH, TIME_LIMIT, Answer, Box, Puzzle, Solution
from letterloom.cli import options
from letterloom.cli.options import ROOT
from letterloom.cli.output import ANSWERED, NO, OUT_OF_TIME, flag, styled, symbol
from letterloom.cli.slips import is_file_name, refuse_files
from letterloom.words import UNKNOWN, capitals

BOX = ROOT.group("box", "solve, make and play Letter Boxed", "solve AIE-RTK-MUL-BOH")
SHAPE_HELP = "4x3, 2+3+4, cube-edges, cube-faces:2, tesseract-squares..."
_ONE_BOX = "give one box: its sides like AIE-RTK-MUL-BOH, --puzzle FILE, --today or --date"
_ASCII_LINES = str.maketrans("─│·┌┐└┘├┤┬┴┼", "-|.+++++++++")
RARE_FROM = 60  # SCOWL's levels from here on are beyond an ordinary spelling dictionary


def add_box(parser: argparse.ArgumentParser, also: str = "") -> None:
    """The box, its word list and `--json`. The positional arguments may `also` hold more."""
    parser.add_argument(
        "board",
        nargs="*",
        metavar="BOARD",
        help=f"sides like AIE-RTK-MUL-BOH, or a puzzle file{also}",
    )
    options.add_json(parser)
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
    options.add_word_list(parser)


def add_box_and_chain(parser: argparse.ArgumentParser) -> None:
    add_box(parser, ", and then the words")


def add_search(parser: argparse.ArgumentParser) -> None:
    options.add_time_limit(parser, TIME_LIMIT)
    add_filters(parser)


def add_rules(group: argparse._ActionsContainer) -> None:
    group.add_argument("--repeats", action="store_true", help="each copy of a letter is a spot")
    length = options.whole_number(2, limits.WORD_LETTERS)
    group.add_argument("--min-length", type=length, metavar="N", help="of a word (default: 3)")


def add_filters(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the words to use")
    meanings = {
        "--played": "carry on after these words",
        "--ban": "leave out words that the game refused",
        "--allow": "add words that the list lacks",
        "--include": "require these words",
    }
    options.add_words(group, meanings)
    options.add_number(
        group, "--level", "only words up to this level: 20 is common, 35 everyday", UNKNOWN
    )
    group.add_argument("--allow-blocked", action="store_true", help="allow slurs and obscenities")
    group.add_argument(
        "--memory-limit",
        type=options.whole_number(16),
        default=MEMORY_LIMIT,
        metavar="MB",
        help=f"for the search's tables (default: {MEMORY_LIMIT})",
    )


def add_best(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--best",
        choices=box.ORDERS,
        default="familiar",
        help="familiar (default): fewest words, then the best known; words: fewest words, then "
        "letters; letters: fewest letters, then words",
    )
    options.add_number(parser, "--max-words", "in a solution")


def add_length(parser: argparse.ArgumentParser) -> None:
    options.add_number(parser, "--length", "words", limits.CHAIN_WORDS, 2)


def given_puzzle(args: argparse.Namespace, board: list[str] | None = None) -> Puzzle:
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
        cause = f"{listed(named)} each name a box" if named else "there is no box"
        if not named and getattr(args, "played", None):
            raise InputError(cause, "put its sides before --played, which takes all that follows")
        raise InputError(cause, _ONE_BOX)
    if path:
        found = Puzzle.from_file(path, date=args.date)
    elif args.today or args.date:
        found = box.fetch(args.date)
    else:
        return Puzzle(box=_typed_box(board, args))
    options.adopt_language(args, found.box.language)
    if args.min_length:
        return replace(found, box=replace(found.box, min_length=args.min_length))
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


def given_filters(args: argparse.Namespace) -> box.Filters:
    return {
        "words": options.own_list(args),
        "played": options.typed_words(args.played, args),
        "ban": options.typed_words(args.ban, args),
        "allow": options.typed_words(args.allow, args),
        "include": options.typed_words(args.include, args),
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
        found = given_puzzle(args, texts[:taken])
    except InputError as error:
        if taken == 1 and texts[1:] and texts[0].isalpha():
            raise InputError(
                error.cause, "give the box before the words", *error.remedies[1:]
            ) from None
        raise
    return found, options.typed_words(texts[taken:], args)


def box_text(board: Box, chain: Iterable[str] = ()) -> str:
    """Visited letters are in lower case, so that colour is never needed."""
    text = box.draw_text(board, chain)
    text = symbol(text, text.translate(_ASCII_LINES))
    return re.sub(
        r"\S+", lambda part: styled(part[0], "bold" if part[0].isupper() else "dim"), text
    )


def board_arguments(board: Box) -> str:
    """What to type to name this box."""
    return " ".join([str(board), *(flag(name, value) for name, value in board.options.items())])


def marked(word: str, level: int) -> str:
    return capitals(word) + ("*" if level >= RARE_FROM else "")


def solutions_text(solutions: Iterable[Solution], mark_rare: bool = True) -> str:
    rows = [
        (" - ".join(map(marked, one.words, one.levels if mark_rare else [0] * len(one.words))), one)
        for one in solutions
    ]
    width = max(len(chain) for chain, _ in rows)
    lines = [
        f"  {styled(chain.ljust(width), *['bold'] * (row == 0))}   "
        f"{counted(len(one.words), 'word')}, {one.letters} letters ({one.typed} typed)"
        for row, (chain, one) in enumerate(rows)
    ]
    if any("*" in chain for chain, _ in rows):
        lines.append(styled("  * a rare word", "dim"))
    return "\n".join(lines)


def status_of(answer: Answer) -> int:
    return ANSWERED if answer.solutions else NO if answer.proven else OUT_OF_TIME


def no_solution_text(answer: Answer, is_narrowed: bool) -> str:
    if not answer.proven:
        return "No solution was found within the limits; raise --time-limit or --memory-limit."
    if answer.box.shape.name.endswith("-corners"):
        return message("explain-corners")
    if answer.unreachable:
        return f"No solution: no playable word has {listed(capitals(answer.unreachable), 'or')}."
    if is_narrowed:
        return "No solution within these conditions; loosen them, or take back a word."
    return "No solution: every letter is in some playable word, but no chain has them all."
