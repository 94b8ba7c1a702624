"""Options that several commands share."""

from __future__ import annotations

import argparse
import os

from letterloom._base.errors import InputError
from letterloom._base.files import decode_as, name_of, read_bytes
from letterloom._base.limits import DOCUMENT_BYTES
from letterloom._base.text import counted, listed, quoted
from letterloom.cli._output import note
from letterloom.cli._slips import refuse_files
from letterloom.words import WordList
from letterloom.words.internal import (
    ENGLISH,
    LATEST_EDITION,
    or_builtin,
    parse_language,
    parse_words,
    show_in,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence


def whole_number(least: int, most: int = 10**9) -> Callable[[str], int]:
    """An argparse type for a whole number in a range."""

    def parse(text: str) -> int:
        if text[:1].isdecimal() and not text.isdecimal():
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number in digits alone"
            )
        if not (text.isdecimal() and len(text) < 30 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"{quoted(text)} is not a whole number from {least:,} to {most:,}"
            )
        return int(text)

    return parse


def seconds(text: str) -> float:
    """An argparse type for a time limit; `inf` is none."""
    try:
        if float(text) >= 0:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number of seconds")


def checked_by(check: Callable[[str], object]) -> Callable[[str], object]:
    """An argparse type that keeps the words of the library's refusal."""

    def parse(text: str) -> object:
        try:
            return check(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return parse


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")


def add_time_limit(parser: argparse.ArgumentParser, default: float | None = None) -> None:
    usual = f"{default:g}; inf for none" if default else "no limit"
    parser.add_argument(
        "--time-limit",
        type=seconds,
        default=default,
        metavar="SECONDS",
        help=f"stop searching after this long (default: {usual})",
    )


def add_out(parser: argparse.ArgumentParser, endings: tuple[str, ...], what: str) -> None:
    """`--out FILE`, any number of times."""

    def checked(path: str) -> str:
        if not path.lower().endswith(endings):
            raise argparse.ArgumentTypeError(f"{quoted(path)} must end in {listed(endings, 'or')}")
        return path

    parser.add_argument(
        "-o",
        "--out",
        action="append",
        default=[],
        type=checked,
        metavar="FILE",
        help=f"write {what} ({', '.join(endings)}); may be repeated",
    )


def add_word_list(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("word list")
    group.add_argument("--words", metavar="FILE", help="your own list, or - for standard input")
    group.add_argument(
        "--edition",
        type=whole_number(1, LATEST_EDITION),
        metavar="N",
        help=f"of the built-in list: 1 is SCOWL as it stands (default: {LATEST_EDITION})",
    )
    add_reading(group)


def add_reading(group: argparse._ActionsContainer) -> None:
    group.add_argument(
        "--language",
        type=checked_by(parse_language),
        metavar="CODE",
        help="of the list and the puzzle, such as es",
    )
    group.add_argument("--encoding", metavar="NAME", help="of the list (default: detect it)")
    group.add_argument("--keep-capitals", action="store_true", help="keep capitalised entries")
    group.add_argument("--fold-accents", action="store_true", help="read é as e, ü as u and so on")


def adopt_language(args: argparse.Namespace, language: str | None) -> None:
    """Go on in a puzzle's own language, unless `--language` named one."""
    args.language = getattr(args, "language", None) or language
    show_in(args.language)


def own_list(args: argparse.Namespace) -> WordList | None:
    """The list that `--words` or `--edition` names, if either does."""
    if args.words is not None and args.edition:
        raise InputError("--edition is of the built-in list", "leave out that or --words")
    if args.words is not None:
        return read_list(args.words, args)
    if args.language not in (None, ENGLISH):
        note(f"The built-in list is English; --words gives one for language {args.language}.")
    return WordList.builtin(args.edition) if args.edition else None


def word_list(args: argparse.Namespace) -> WordList:
    return or_builtin(own_list(args))


def read_list(path: str, args: argparse.Namespace) -> WordList:
    """Read a list, and say what was left out or assumed."""
    if path.isalnum() and not os.path.exists(path):
        raise InputError(f"there is no file {path}", "give the path of a word list")
    words = WordList.from_file(
        path,
        keep_capitals=args.keep_capitals,
        fold_accents=args.fold_accents,
        encoding=args.encoding,
        language=args.language,
    )
    remarks = [*words.report.notes] if words.report else []
    if words.report and (encoding := words.report.assumed_encoding):
        remarks.append(f"is not Unicode, so it was read as {encoding}; --encoding names another")
    if left_out := left_out_of(words):
        total = counted(sum(left_out.values()), "entry", "entries")
        causes = listed(f"{count:,} {cause}" for cause, count in left_out.items())
        remarks.append(f"left out {total}: {causes}")
    for remark in remarks:
        note(f"{name_of(path)}: {remark}")
    return words


def read_puzzle_text(path: str, args: argparse.Namespace, limit: int = DOCUMENT_BYTES) -> str:
    """The text of boards or clues. If it is not Unicode, say what was assumed."""
    name, language = name_of(path), args.language or ENGLISH
    text, assumed = decode_as(read_bytes(path, limit), name, limit, None, language)
    if assumed:
        note(f"{name}: is not Unicode, so it was read as {assumed}; --language may correct that")
    return text


def left_out_of(words: WordList) -> dict[str, int]:
    """How many entries of a list's file were left out, by cause, with any flag that keeps them."""
    flags = {"with capitals": " (--keep-capitals keeps them)"}
    causes = words.report.left_out if words.report else {}
    return {cause + flags.get(cause, ""): count for cause, count in causes.items()}


def typed_words(texts: Sequence[str], args: argparse.Namespace) -> tuple[str, ...]:
    """Words from arguments, which may each hold several: `cat dog`, `cat,dog` or `CAT-DOG`."""
    refuse_files(texts, "a word is expected there")
    text = " ".join(texts)
    words = parse_words(text, args.language, fold_accents=args.fold_accents)
    if text.strip() and not words:
        raise InputError(f"{quoted(text)} holds no word", "use letters")
    return words
