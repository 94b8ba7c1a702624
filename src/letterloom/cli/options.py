"""Options that several commands share."""

import argparse
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date

from letterloom._base import wall_clock
from letterloom._base.errors import InputError
from letterloom._base.files import decode, name_of, read_bytes, read_pieces
from letterloom._base.fonts import Fonts, omission, waits_for_shaping
from letterloom._base.limits import LIST_BYTES, check_message, check_title
from letterloom._base.text import counted, listed, quoted
from letterloom.cli.output import note, progress_bar
from letterloom.cli.slips import refuse_files
from letterloom.words import (
    LATEST_EDITION,
    SPELLINGS,
    Report,
    WordList,
    folds_by_default,
    ignores_accents,
    parse_language,
    parse_words,
    show_in,
)

Run = Callable[[argparse.Namespace], int]
AddArguments = Callable[[argparse.ArgumentParser], None]

CHILDREN_HELP = "only words that a ten-year-old knows"
SEED_HELP = "any text; the same seed gives the same puzzles (default: a new one)"
TITLE_HELP = "shown on the puzzle's page, sheet and picture"


@dataclass(frozen=True)
class Command:
    """One to `run`, whose docstring is its help and ends with an example; or a group of others."""

    summary: str
    example: str = ""
    run: Run | None = None
    arguments: tuple[AddArguments, ...] = ()
    commands: dict[str, "Command"] = field(default_factory=dict)

    def group(self, name: str, summary: str, example: str) -> "Command":
        return self.commands.setdefault(name, Command(summary, f"letterloom {name} {example}"))

    def command(self, summary: str, *arguments: AddArguments) -> Callable[[Run], None]:
        """A decorator that makes the function `run_NAME` the command NAME of this group."""

        def add(run: Run) -> None:
            self.commands[run.__name__.removeprefix("run_")] = Command(summary, "", run, arguments)

        return add


ROOT = Command(
    "play, solve and make two word puzzles: Letter Boxed and Levenshtein squares",
    """\
# Play both games in a browser, or get unstuck on a box.
letterloom serve --open
letterloom box hint AIE-RTK-MUL-BOH
# Make a puzzle to send to a friend, or one for each of a class's spellings.
letterloom box make MARIA BIRTHDAY --message "Many happy returns!" --out maria.html
letterloom box generate --each spellings.txt --children --out class.pdf
# Start a daily site.
letterloom publish site
# Count the squares that everyday words allow.
letterloom square count --level 35""",
)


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


def add_number(
    parser: argparse._ActionsContainer,
    flag: str,
    help: str,
    most: int = 10**9,
    default: int | None = None,
) -> None:
    """An option that takes a whole number from 1 up."""
    usual = f" (default: {default:,})" if default else ""
    parser.add_argument(
        flag, type=whole_number(1, most), default=default, metavar="N", help=help + usual
    )


def add_words(parser: argparse._ActionsContainer, meanings: dict[str, str]) -> None:
    """Options that each take any number of words."""
    for flag, meaning in meanings.items():
        parser.add_argument(
            flag, nargs="+", action="extend", default=[], metavar="WORD", help=meaning
        )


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
    add_number(group, "--edition", "of the built-in list: 1 is SCOWL as it stands", LATEST_EDITION)
    group.add_argument(
        "--language",
        type=checked_by(parse_language),
        metavar="CODE",
        help="of the list and the puzzle, such as es",
    )
    group.add_argument(
        "--encoding",
        metavar="NAME",
        help="of the list, or else of the boards or clues (default: detect)",
    )
    group.add_argument("--keep-capitals", action="store_true", help="keep capitalised entries")
    group.add_argument(
        "--fold-accents",
        action=argparse.BooleanOptionalAction,
        help="read é as e, ü as u and so on (default: in a new puzzle if the list has no accents, "
        "and in a Hunspell dictionary of es, fr...)",
    )


def add_audience(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the words that are chosen; players may still use any")
    group.add_argument("--children", action="store_true", help=CHILDREN_HELP)
    group.add_argument(
        "--spelling", type=str.lower, choices=SPELLINGS, help="only words in this spelling"
    )


def adopt_language(args: argparse.Namespace, language: str | None) -> None:
    """Go on in a puzzle's own language, unless `--language` named one."""
    args.language = getattr(args, "language", None) or language
    show_in(args.language)
    path = getattr(args, "words", None)
    if path and args.fold_accents is None and folds_by_default(path, args.language):
        args.fold_accents = True


def own_list(args: argparse.Namespace) -> WordList | None:
    """The `named_list`, or else the built-in one if the command was given an audience."""
    words = named_list(args)
    children, spelling = getattr(args, "children", False), getattr(args, "spelling", None)
    if not (children or spelling):
        return words
    words = WordList.builtin() if words is None else words
    return words.for_audience(children=children, spelling=spelling)


def named_list(args: argparse.Namespace) -> WordList | None:
    """The list that `--words` or `--edition` names, if either does."""
    if args.words is not None and args.edition:
        raise InputError("--edition is of the built-in list", "leave out that or --words")
    if args.words is not None:
        return read_list(args.words, args)
    if args.language not in (None, "en"):
        note(f"The built-in list is English; --words gives one for language {args.language}.")
    return WordList.builtin(args.edition) if args.edition else None


def word_list(args: argparse.Namespace) -> WordList:
    words = own_list(args)
    return WordList.builtin() if words is None else words


def fold_as_players_do(args: argparse.Namespace, words: WordList | None) -> None:
    """An É among English words would need a spot of its own, which no other word could reach."""
    if args.fold_accents is None:
        args.fold_accents = ignores_accents(words, args.language)


def read_list(path: str, args: argparse.Namespace) -> WordList:
    """Read a list, and say what was left out or assumed."""
    if path.isalnum() and not os.path.exists(path):
        raise InputError(f"there is no file {path}", "give the path of a word list")
    with progress_bar(f"Reading {name_of(path)}") as progress:
        words = WordList.from_file(
            path,
            keep_capitals=args.keep_capitals,
            fold_accents=args.fold_accents,
            encoding=args.encoding,
            language=args.language,
            progress=progress,
        )
    if words.report:
        note_remarks(path, words.report, args)
    if left_out := left_out_of(words):
        total = counted(sum(left_out.values()), "entry", "entries")
        causes = listed(f"{count:,} {cause}" for cause, count in left_out.items())
        note(f"{name_of(path)}: left out {total}: {causes}")
    return words


def note_remarks(path: str, report: Report, args: argparse.Namespace) -> None:
    for remark in report.notes:
        note(f"{name_of(path)}: {remark}")
    _note_encoding(path, report.assumed_encoding, args)


def read_puzzle_text(path: str, args: argparse.Namespace) -> str:
    """The text of boards or clues. If it is not Unicode, say what was assumed."""
    encoding = None if args.words else args.encoding
    text, assumed = decode(read_bytes(path), name_of(path), encoding=encoding)
    _note_encoding(path, assumed, args)
    return text


def read_puzzle_pieces(path: str, args: argparse.Namespace) -> Iterator[str]:
    """The same, for a long list that is read as it goes."""
    for text, assumed in read_pieces(path, LIST_BYTES, None if args.words else args.encoding):
        _note_encoding(path, assumed, args)
        yield text


def _note_encoding(path: str, assumed: str, args: argparse.Namespace) -> None:
    if assumed:
        is_for_the_list = getattr(args, "words", None) not in (None, path)
        remedy = (
            "if that is wrong, save it as UTF-8" if is_for_the_list else "--encoding names another"
        )
        note(f"{name_of(path)}: is not Unicode, so it was read as {assumed}; {remedy}")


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


def add_title(parser: argparse._ActionsContainer, meaning: str, default: str | None = None) -> None:
    parser.add_argument("--title", type=checked_by(check_title), default=default, help=meaning)


def add_message(parser: argparse._ActionsContainer) -> None:
    meaning = "shown to whoever finishes the puzzle, and printed with its answer"
    parser.add_argument("--message", type=checked_by(check_message), metavar="TEXT", help=meaning)


def add_font(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--font",
        action="append",
        default=[],
        metavar="FILE",
        help="for a script that PDFs and PNGs lack, such as Chinese; may be repeated",
    )


@contextmanager
def fonts_in_use(paths: list[str]) -> Iterator[None]:
    """The fonts are opened before any work, and a note follows on what they could not draw."""
    with Fonts(*paths) as fonts:
        yield
    if fonts.left_out:
        remedy = "add --font FILE with a font that has it"
        if waits_for_shaping("".join(fonts.left_out)):
            remedy = f"run 'pip install uharfbuzz', and {remedy}"
        note(f"letterloom: {omission(fonts.left_out)}; {remedy}")


def calendar_date(text: str) -> date:
    """An argparse type."""
    try:
        return wall_clock.today() if text == "today" else date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date like 2027-01-31") from None


def add_games(group: argparse._ActionsContainer) -> None:
    choices = ("box", "square", "both")
    group.add_argument("--games", type=str.lower, choices=choices, help="default: both")


def add_start(parser: argparse.ArgumentParser, usual: str) -> None:
    meaning = f"the first day (default: {usual})"
    parser.add_argument("--start", type=calendar_date, metavar="DATE", help=meaning)
