"""Options that the square commands share."""

import argparse
import os
from collections.abc import Iterator

from letterloom.cli import _options
from letterloom.cli._output import note
from letterloom.square import Difficulty, Puzzle, Rules, Steering, generate
from letterloom.square.internal import SIZES, named
from letterloom.words import EVERYDAY, UNKNOWN, WordList

level = _options.whole_number(1, UNKNOWN)

_GENERATING_SECONDS = 30


def add_rules(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("variants, which combine freely")
    size = _options.whole_number(SIZES[0], SIZES[-1])
    group.add_argument(
        "--size", type=size, metavar="N", help="letters in a word, 3 to 6 (usually 4)"
    )
    for flag, meaning in {
        "--any-index": "several clues of a group may change the same index",
        "--two-changes": "one clue in each group may differ at two indexes",
        "--transpose": "a clue may be its hidden word with two letters exchanged",
        "--shared-letters": "hidden words may have the same letter at the same index",
    }.items():
        group.add_argument(flag, action="store_true", help=meaning)
    group.add_argument(
        "--unbalanced",
        type=_options.whole_number(0, SIZES[-1]),
        metavar="K",
        help="at up to K indexes, new letters need not be borrowed",
    )


def rules(args: argparse.Namespace, size: int = Rules.size) -> Rules:
    return Rules(
        size=args.size or size,
        any_index=args.any_index,
        two_changes=args.two_changes,
        transpose=args.transpose,
        shared_letters=args.shared_letters,
        unbalanced=args.unbalanced or 0,
    )


def has_variant(args: argparse.Namespace) -> bool:
    flags = (args.any_index, args.two_changes, args.transpose, args.shared_letters)
    return any(flags) or args.unbalanced is not None


def add_steering(parser: argparse.ArgumentParser, usual_level: str = "every word") -> None:
    group = parser.add_argument_group("steering")
    group.add_argument(
        "--level",
        type=level,
        help=f"only words up to this level: 20 is common, 35 everyday (default: {usual_level})",
    )
    group.add_argument(
        "--hidden-level", type=level, metavar="LEVEL", help="the same for hidden words"
    )
    group.add_argument("--hidden-words", metavar="FILE", help="a separate list for hidden words")
    for flag, meaning in {
        "--around": "words that must be hidden",
        "--require": "words that must be on the board, hidden or as clues; names will do",
        "--ban": "words that must not be on the board",
    }.items():
        group.add_argument(
            flag, nargs="+", action="extend", default=[], metavar="WORD", help=meaning
        )
    add_allow_blocked(group)
    _options.add_word_list(parser)


def add_allow_blocked(group: argparse._ActionsContainer) -> None:
    group.add_argument("--allow-blocked", action="store_true", help="allow slurs and obscenities")


def steering(args: argparse.Namespace) -> Steering:
    return Steering(
        level=args.level,
        hidden_level=args.hidden_level,
        hidden_words=args.hidden_words and _options.read_list(args.hidden_words, args),
        around=_options.typed_words(args.around, args),
        require=_options.typed_words(args.require, args),
        ban=_options.typed_words(args.ban, args),
        allow_blocked=args.allow_blocked,
    )


def steered_rules(args: argparse.Namespace) -> Rules:
    """Words to build around tell the size, if it is not given."""
    lengths = map(len, _options.typed_words(args.around + args.require, args))
    return rules(args, next((length for length in lengths if length in SIZES), Rules.size))


def add_common(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--common",
        default=str(EVERYDAY),
        metavar="FILE",
        help=f"a list of common words, or the level up to which they are (default: {EVERYDAY})",
    )


def common(args: argparse.Namespace) -> WordList | int:
    is_level = args.common.isdecimal() and len(args.common) <= 3
    return int(args.common) if is_level else _options.read_list(args.common, args)


def add_threads(parser: argparse.ArgumentParser) -> None:
    threads = _options.whole_number(1, 1024)
    parser.add_argument("--threads", type=threads, metavar="N", help="default: one for each core")


def add_generating(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", help="any text; the same seed gives the same puzzles")
    parser.add_argument("--difficulty", choices=[difficulty.value for difficulty in Difficulty])
    _options.add_time_limit(parser, _GENERATING_SECONDS)
    add_rules(parser)
    add_steering(parser, "up to 50, familiar ones first")


def generated(args: argparse.Namespace, words: WordList) -> Iterator[Puzzle]:
    """The puzzles that the options ask for. Chooses `args.seed` if it was not given."""
    if args.seed is None:
        args.seed = os.urandom(3).hex()
    asked_for = steering(args)
    if unlisted := [word for word in (*asked_for.around, *asked_for.require) if word not in words]:
        note(f"The word list lacks {named(unlisted)}, so the puzzle brings it along.")
    is_free = not (has_variant(args) or args.size) and (asked_for.require or not asked_for.around)
    return generate(
        None if is_free else steered_rules(args),
        seed=args.seed,
        difficulty=args.difficulty,
        words=words,
        steering=asked_for,
        time_limit=args.time_limit,
    )
