"""A puzzle from the command line, a file or standard input."""

import argparse
import os
import re
import sys
from dataclasses import replace

from letterloom._base.errors import InputError
from letterloom._base.files import name_of
from letterloom._base.text import counted
from letterloom.cli import _options
from letterloom.cli._output import note
from letterloom.cli._slips import expanded, is_file_name, is_link, is_picture_name, refuse_files
from letterloom.cli.square import _arguments
from letterloom.square import Puzzle, Rules, check
from letterloom.square.internal import Clues, understand, with_answer
from letterloom.words import WordList, normalize

_PATH = re.compile(r"-|.*\.\w{2,5}|\.*[/\\]\S*|[^\s,;/\\]+([/\\][^\s,;/\\]+){0,4}")


def add_source(parser: argparse.ArgumentParser, metavar: str, meaning: str) -> None:
    parser.add_argument("source", nargs="*", metavar=metavar, help=meaning)
    parser.add_argument(
        "--puzzle", metavar="FILE", help="read it from a file, or - for standard input"
    )
    number = _options.whole_number(1)
    parser.add_argument("--number", type=number, metavar="N", help="which puzzle of several")


def read(
    args: argparse.Namespace, words: WordList, usual: Rules | None = None
) -> list[Puzzle] | Clues:
    """Puzzles or bare clues. Variant flags override a file's rules, and those override `usual`."""
    text, name = _text(args)
    if args.fold_accents:
        text = normalize(text, fold_accents=True, language=args.language)
    found = understand(text, name, usual, words)
    if isinstance(found, tuple):
        _check_size(args, len(found[0]))
        return found
    if args.number:
        if args.number > len(found):
            raise InputError(f"{name} holds {counted(len(found), 'puzzle')}", "lower --number")
        found = [found[args.number - 1]]
    _options.adopt_language(args, found[0].language)
    for puzzle in found:
        _check_size(args, puzzle.board.size)
    if not _arguments.has_variant(args):
        return found
    return [replace(puzzle, rules=_arguments.rules(args, puzzle.board.size)) for puzzle in found]


def puzzles(args: argparse.Namespace, words: WordList, usual: Rules | None = None) -> list[Puzzle]:
    found = read(args, words, usual)
    if isinstance(found, list):
        return found
    rules = _arguments.rules(args, len(found[0])) if _arguments.has_variant(args) else usual
    return [with_answer(found, rules, words)]


def puzzles_of_every_file(args: argparse.Namespace, words: WordList) -> list[Puzzle]:
    sources = expanded(args.source)
    if not any(map(is_file_name, sources)) or any(map(is_picture_name, sources)):
        return puzzles(args, words)
    each = (argparse.Namespace(**vars(args) | {"source": [source]}) for source in sources)
    return [puzzle for own in each for puzzle in puzzles(own, words)]


def first(puzzles: list[Puzzle]) -> Puzzle:
    if len(puzzles) > 1:
        note(f"This is the first of {len(puzzles):,} puzzles; --number chooses another.")
    return puzzles[0]


def warn_if_unfit(puzzle: Puzzle, words: WordList) -> None:
    report = check(puzzle, words=words)
    if not (report.valid and report.fair):
        fault = "is not fair" if report.valid else "breaks its rules"
        note(f"This board {fault}; 'letterloom square check' says how.")


def _check_size(args: argparse.Namespace, size: int) -> None:
    if args.size not in (None, size):
        raise InputError(f"the clues have {size} letters", f"leave out --size {args.size}")


def _text(args: argparse.Namespace) -> tuple[str, str]:
    path = args.puzzle
    if path is not None and args.source:
        raise InputError("give words or --puzzle, not both")
    if (
        len(args.source) == 1
        and not is_link(args.source[0])
        and (os.path.exists(args.source[0]) or _PATH.fullmatch(args.source[0]))
    ):
        path = args.source[0]
    elif args.source:
        refuse_files(args.source[::-1], "this command takes one file, or the words themselves")
        return " ".join(args.source), "the text"
    if path is None:
        path = "-"
        if sys.stdin and sys.stdin.isatty():
            end_of_input = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
            note(f"Paste the words, then press {end_of_input}.")
    return _options.read_puzzle_text(path, args), name_of(path)
