"""What the commands that serve a class share: its list of words, and the book that is printed."""

import argparse
from collections.abc import Sequence
from typing import Any

from letterloom._base.errors import InputError, LetterloomError, NotFoundError
from letterloom._base.files import name_of
from letterloom._base.limits import EACH_WORDS
from letterloom._base.messages import message
from letterloom._base.text import counted, printable
from letterloom.cli import options
from letterloom.cli.out_files import write_out
from letterloom.cli.output import flag, flags_of, note
from letterloom.words import WordList, has_pleasant_labels, read_entries

_HINTS = ("none", "letters", "bank")
_OF_A_BOOKLET = ("hints", "print_list", "paper", "layout", "large_print", "byline")


def add_each(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("a class set, whose PDF is one booklet")
    group.add_argument("--each", metavar="FILE", help="one puzzle for each word of this list")
    add_book(group)


def add_book(group: argparse._ActionsContainer) -> None:
    meaning = "help for the solver: none (default), first letters and lengths, or a word bank"
    group.add_argument("--hints", type=str.lower, choices=_HINTS, help=meaning)
    group.add_argument(
        "--print-list", action="store_true", help="put the class's list on the sheet"
    )
    group.add_argument(
        "--paper", metavar="SIZE", help="a4 (default), letter, a5, 6x9, 129x198mm..."
    )
    meaning = "default: sheets for a class and on a4 or letter, and otherwise a book"
    group.add_argument("--layout", type=str.lower, choices=("sheets", "book"), help=meaning)
    group.add_argument("--large-print", action="store_true", help="16 points or more throughout")
    group.add_argument("--byline", metavar="TEXT", help="a line below the title")


def check_each(args: argparse.Namespace, **unset: object) -> None:
    """Refuse options that need `--each`, and with it any that has not its `unset` value."""
    if args.each is None:
        if used := next((name for name in _OF_A_BOOKLET if getattr(args, name)), None):
            remedy = "add --each FILE, or give the puzzle files to 'letterloom booklet'"
            raise InputError(f"{flag(used)} is for a class set", remedy)
    elif used := next((name for name in unset if getattr(args, name) != unset[name]), None):
        raise InputError("--each makes one puzzle for each word", f"leave out {flag(used)}")


def entries_of(path: str, args: argparse.Namespace, most: int | None = EACH_WORDS) -> list[str]:
    """The entries of a list in their order. Say what was assumed."""
    entries, report = read_entries(
        path,
        fold_accents=bool(args.fold_accents),
        encoding=None if args.words else args.encoding,
        language=args.language,
        most=most,
    )
    options.note_remarks(path, report, args)
    return entries


def note_skipped(error: LetterloomError, args: argparse.Namespace) -> None:
    note(f"Left out: {printable(error.worded(flags_of(args)))}")


def note_if_unchecked(words: WordList | None) -> None:
    """For a command that chose words to stand beside the setter's own."""
    if words is not None and not has_pleasant_labels(words):
        note(message("make-unchecked"))


def check_any(puzzles: Sequence[object], args: argparse.Namespace) -> None:
    if not puzzles:
        raise NotFoundError(f"no word of {name_of(args.each)} could be used")


def write_book(
    puzzles: Sequence[Any],
    paths: Sequence[str],
    title: str,
    words: WordList | None,
    args: argparse.Namespace,
    entries: Sequence[str] = (),
) -> None:
    """`entries` are the class's list that the puzzles were made for."""
    if paths:
        from letterloom.daily import booklet  # a box command otherwise needs nothing of it

        book = booklet(
            puzzles,
            title=title,
            byline=args.byline or "",
            paper=args.paper or "a4",
            layout=args.layout,
            large_print=args.large_print,
            hints=args.hints or _HINTS[0],
            class_list=entries,
            print_list=args.print_list,
            words=words,
            repeated=note,
        )
        write_out(dict.fromkeys(paths, book), args, f", with {counted(len(puzzles), 'puzzle')}")
        if entries and not args.print_list:
            note("Add --print-list to put the list's words on the sheet.")


def is_pdf(path: str) -> bool:
    return path.lower().endswith(".pdf")
