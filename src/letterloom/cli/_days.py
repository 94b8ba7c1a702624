"""What the commands about a site share: dates, and files that may hold either game."""

import argparse
import re
from datetime import date

from letterloom import box, square
from letterloom._base.errors import InputError
from letterloom._base.text import quoted
from letterloom.box.internal import parse_puzzle
from letterloom.words import WordList

_SIGNS_OF_A_BOX = re.compile(r'"letterloom-box"|"sides"\s*:|^\s*<')


def day(text: str) -> date:
    """An argparse type."""
    try:
        return date.today() if text == "today" else date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a date like 2027-01-31") from None


def puzzles_in(text: str, name: str, words: WordList) -> list[box.Puzzle] | list[square.Puzzle]:
    if not text.strip():
        raise InputError(f"{name} is empty", "give a puzzle file")
    if _SIGNS_OF_A_BOX.search(text):
        return [parse_puzzle(text, name)]
    try:
        return square.parse_puzzles(text, words=words)
    except InputError as error:
        raise InputError(
            f"{name} is not a box's puzzle file, and as a square: {error.cause}", *error.remedies
        ) from None
