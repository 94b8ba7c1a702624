"""What the square commands share: rules, steering, reading a puzzle, and showing it."""

import argparse
import os
import re
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from math import isqrt

from letterloom import square
from letterloom._base.errors import InputError, without
from letterloom._base.files import name_of
from letterloom._base.grades import GRADES, RISING
from letterloom._base.random import or_new
from letterloom._base.text import counted
from letterloom.cli import options
from letterloom.cli.options import ROOT
from letterloom.cli.output import note, styled
from letterloom.cli.slips import LINK_MARK, expanded, is_file_name, is_picture_name, refuse_files
from letterloom.square import SIZES, Board, Group, Puzzle, Rules
from letterloom.words import EVERYDAY, UNKNOWN, WordList, capitals, named, normalize

SQUARE = ROOT.group("square", "find, solve and play Levenshtein squares", "play")
_GENERATING_SECONDS = 30
_PATH = re.compile(r"-|.*\.\w{2,5}|\.*[/\\]\S*|[^\s,;/\\]+([/\\][^\s,;/\\]+){0,4}")
_STYLES = ("yellow", "green", "blue", "purple", "red", "cyan")  # the nearest to a puzzle's colours
_WIDTH = 88


def add_rules(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("variants, which combine freely")
    size = options.whole_number(SIZES[0], SIZES[-1])
    group.add_argument(
        "--size", type=size, metavar="N", help="letters in a word, 3 to 6 (usually 4)"
    )
    for flag, meaning in {
        "--any-index": "several clues of a group may change the same index",
        "--two-changes": "one clue in each group may differ at two indexes",
        "--transpose": "a clue may be its hidden word with two letters exchanged",
        "--add-drop": "a clue may be its hidden word with a letter added or dropped",
        "--shared-letters": "hidden words may have the same letter at the same index",
    }.items():
        group.add_argument(flag, action="store_true", help=meaning)
    group.add_argument(
        "--unbalanced",
        type=options.whole_number(0, SIZES[-1]),
        metavar="K",
        help="at up to K indexes, new letters need not be borrowed",
    )


def given_rules(args: argparse.Namespace, size: int = Rules.size) -> Rules:
    return Rules(
        size=args.size or size,
        any_index=args.any_index,
        two_changes=args.two_changes,
        transpose=args.transpose,
        add_drop=args.add_drop,
        shared_letters=args.shared_letters,
        unbalanced=args.unbalanced or 0,
    )


def has_variant(args: argparse.Namespace) -> bool:
    flags = (args.any_index, args.two_changes, args.transpose, args.add_drop, args.shared_letters)
    return any(flags) or args.unbalanced is not None


def add_steering(parser: argparse.ArgumentParser, usual_level: str = "every word") -> None:
    group = parser.add_argument_group("steering")
    meaning = f"only words up to this level: 20 is common, 35 everyday (default: {usual_level})"
    options.add_number(group, "--level", meaning, UNKNOWN)
    options.add_number(group, "--hidden-level", "the same for hidden words", UNKNOWN)
    group.add_argument("--hidden-words", metavar="FILE", help="a separate list for hidden words")
    meanings = {
        "--around": "words that must be hidden",
        "--require": "words that must be on the board, hidden or as clues; names will do",
        "--ban": "words that must not be on the board",
    }
    options.add_words(group, meanings)
    add_allow_blocked(group)
    options.add_word_list(parser)


def add_allow_blocked(group: argparse._ActionsContainer) -> None:
    group.add_argument("--allow-blocked", action="store_true", help="allow slurs and obscenities")


def given_steering(args: argparse.Namespace) -> square.Steering:
    return square.Steering(
        level=args.level,
        hidden_level=args.hidden_level,
        hidden_words=args.hidden_words and options.read_list(args.hidden_words, args),
        around=options.typed_words(args.around, args),
        require=options.typed_words(args.require, args),
        ban=options.typed_words(args.ban, args),
        allow_blocked=args.allow_blocked,
    )


def steered_rules(args: argparse.Namespace) -> Rules:
    """Words to build around tell the size, if it is not given."""
    lengths = [*map(len, options.typed_words(args.around + args.require, args))]
    if args.add_drop and not args.around and lengths:  # the size nearest the usual that takes them
        lengths = [min(max(Rules.size, max(lengths) - 1), min(lengths) + 1)]
    return given_rules(args, next((length for length in lengths if length in SIZES), Rules.size))


def add_common(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--common",
        default=str(EVERYDAY),
        metavar="FILE",
        help=f"a list of common words, or the level up to which they are (default: {EVERYDAY})",
    )


def given_common(args: argparse.Namespace) -> WordList | int:
    is_level = args.common.isdecimal() and len(args.common) <= 3
    return int(args.common) if is_level else options.read_list(args.common, args)


def add_threads(parser: argparse.ArgumentParser) -> None:
    options.add_number(parser, "--threads", "how many to use (default: one for each core)", 1024)


def add_generating(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", help=options.SEED_HELP)
    rising = "rising goes from easy to hard, and repeats no group"
    parser.add_argument("--difficulty", choices=(*GRADES, RISING), help=rising)
    parser.add_argument(
        "--secret", nargs="+", metavar="WORD", help="a name or phrase for the new letters to spell"
    )
    options.add_time_limit(parser, _GENERATING_SECONDS)
    add_rules(parser)
    add_steering(parser, "up to 50, familiar ones first")


def generated(args: argparse.Namespace, words: WordList, count: int = 1) -> Iterator[Puzzle]:
    """The puzzles that the options ask for. Chooses `args.seed` if it was not given."""
    args.seed = or_new(args.seed)
    options.fold_as_players_do(args, words)
    asked_for = given_steering(args)
    if unlisted := [word for word in (*asked_for.around, *asked_for.require) if word not in words]:
        note(f"The word list lacks {named(unlisted)}, so the puzzle brings it along.")
    if args.secret and args.unbalanced is not None and args.unbalanced < given_rules(args).size:
        raise InputError("a board that spells a secret cannot be balanced", without("unbalanced"))
    secret = args.secret and normalize(
        " ".join(args.secret), fold_accents=args.fold_accents, language=args.language
    )
    puzzles = square.generate(
        steered_rules(args) if has_variant(args) else None,
        size=args.size,
        seed=args.seed,
        count=count,
        difficulty=args.difficulty,
        words=words,
        steering=asked_for,
        secret=secret,
        time_limit=args.time_limit,
    )
    return puzzles if has_variant(args) or secret else _naming_variant(puzzles)


def _naming_variant(puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
    """Says when the boards stop being balanced."""
    for puzzle in puzzles:
        if puzzle.rules.unbalanced:
            note(f"The strictest variant that has good boards here is {puzzle.rules.flags}")
            yield from chain([puzzle], puzzles)
        else:
            yield puzzle


def add_source(parser: argparse.ArgumentParser, metavar: str, meaning: str) -> None:
    parser.add_argument("source", nargs="*", metavar=metavar, help=meaning)
    parser.add_argument(
        "--puzzle", metavar="FILE", help="read it from a file, or - for standard input"
    )
    options.add_number(parser, "--number", "which puzzle of several")


def given_source(
    args: argparse.Namespace, words: WordList, usual: Rules | None = None
) -> list[Puzzle] | tuple[str, ...]:
    """Puzzles or bare clues. Variant flags override a file's rules, and those override `usual`."""
    text, name = _text(args)
    if args.fold_accents:
        text = normalize(text, fold_accents=True, language=args.language)
    found = square.parse(
        text, Rules(add_drop=True) if args.add_drop else usual, words=words, name=name
    )
    if isinstance(found, tuple):
        _check_size(args, size_of(found))
        return found
    if args.number:
        if args.number > len(found):
            raise InputError(f"{name} holds {counted(len(found), 'puzzle')}", "lower --number")
        found = [found[args.number - 1]]
    options.adopt_language(args, found[0].language)
    for puzzle in found:
        _check_size(args, puzzle.board.size)
    if not has_variant(args):
        return found
    return [replace(puzzle, rules=given_rules(args, puzzle.board.size)) for puzzle in found]


def given_puzzles(
    args: argparse.Namespace, words: WordList, usual: Rules | None = None
) -> list[Puzzle]:
    found = given_source(args, words, usual)
    if isinstance(found, list):
        return found
    rules = given_rules(args, size_of(found)) if has_variant(args) else usual
    return [Puzzle.from_clues(found, rules, words=words)]


def puzzles_of_every_file(args: argparse.Namespace, words: WordList) -> list[Puzzle]:
    sources = expanded(args.source)
    if not any(map(is_file_name, sources)) or any(map(is_picture_name, sources)):
        return given_puzzles(args, words)
    each = (argparse.Namespace(**vars(args) | {"source": [source]}) for source in sources)
    return [puzzle for own in each for puzzle in given_puzzles(own, words)]


def first_of(puzzles: list[Puzzle]) -> Puzzle:
    if len(puzzles) > 1:
        note(f"This is the first of {len(puzzles):,} puzzles; --number chooses another.")
    return puzzles[0]


def warn_if_unfit(puzzle: Puzzle, words: WordList) -> None:
    report = square.check(puzzle, words=words)
    if not (report.valid and report.fair):
        fault = "is not fair" if report.valid else "breaks its rules"
        note(f"This board {fault}; 'letterloom square check' says how.")


def size_of(clues: Sequence[str]) -> int:
    return isqrt(len(clues))


def _check_size(args: argparse.Namespace, size: int) -> None:
    if args.size not in (None, size):
        raise InputError(f"the board has {size} groups", f"leave out --size {args.size}")


def _text(args: argparse.Namespace) -> tuple[str, str]:
    path = args.puzzle
    if path is not None and args.source:
        raise InputError("give words or --puzzle, not both")
    only = args.source[0] if len(args.source) == 1 else ""
    if LINK_MARK not in only and (os.path.exists(only) or _PATH.fullmatch(only)):
        path = only
    elif args.source:
        refuse_files(args.source[::-1], "this command takes one file, or the words themselves")
        return " ".join(args.source), "the text"
    if path is None:
        path = "-"
        if sys.stdin and sys.stdin.isatty():
            end_of_input = "Ctrl-Z and Enter" if os.name == "nt" else "Ctrl-D"
            note(f"Paste the words, then press {end_of_input}.")
    return options.read_puzzle_text(path, args), name_of(path)


def group_line(group: Group, place: int | None = None) -> str:
    """A hidden word and its clues, with the changed letters picked out."""
    colour = () if place is None else (_STYLES[place],)

    def marked(clue: str) -> str:
        new = group.new_letters(clue)
        return "".join(
            styled(letter, "bold", "underline", *colour) if index in new else letter
            for index, letter in enumerate(capitals(clue))
        )

    hidden = styled(capitals(group.hidden), "bold", *colour)
    return f"  {hidden}:  {'  '.join(map(marked, group.clues))}"


def print_board(board: Board) -> None:
    for place, group in enumerate(board.groups):
        print(group_line(group, place))


def print_answer(puzzle: Puzzle, label: str = "Secret") -> None:
    print_board(puzzle.board)
    if secret := puzzle.secret:
        clues = " ".join(capitals(clue or "-") for clue in secret.clues)
        print(f"  {label}:  {styled(capitals(secret.word), 'bold')}  ({clues})")


def print_grid(rows: Iterable[Sequence[str]]) -> None:
    rows = list(rows)
    width = max((len(clue) for row in rows for clue in row), default=0)
    for row in rows:
        print("  " + "   ".join(capitals(clue).ljust(width) for clue in row).rstrip())


def print_wrapped(text: str, first: str = "") -> None:
    print(textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=" " * len(first)))
