"""Fixed puzzles, so that no test depends on what a seed or the built-in list gives."""

import json
from datetime import timedelta

from daily.linking import unpacked

from letterloom import box, daily, square
from letterloom.words import WordList

BOX = box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution=("kilometer", "rhubarb"), par=4)
THREE_WORDS = ("kilometer", "rub", "bah")
THREE_LONGER_WORDS = ("milk", "kilometer", "rhubarb")
WORDS = WordList.from_words(["bar", *THREE_WORDS, *THREE_LONGER_WORDS])

BOARD = """bale: pale bile base ball
feel: reel fuel fell fees
pins: fins pans pies pint
rust: bust rest runt ruse"""
[SQUARE] = square.parse_puzzles(BOARD)
GROUPS = [line.split()[1:] for line in BOARD.splitlines()]


def square_of(*rows, **options):
    """Each row is a hidden word and its clues."""
    groups = (square.Group(hidden, clues) for hidden, *clues in map(str.split, rows))
    return square.Puzzle(square.Board(groups), **options)


ADD_DROP = square_of(
    "bale ale bales pale bake",
    "warm arm swarm worm warp",
    "mind mid minds wind mend",
    "rust rut trust must rest",
)
FIVE = square_of(
    "shore chore store share shone short",
    "lived loved liked liver lives dived",
    "tents dents tests tints texts tenth",
    "bully fully belly bulky burly bulls",
    "clank blank clink crank clang plank",
)


def play_document(puzzle, words=WORDS):
    return unpacked(daily.share_link(puzzle, words=words))


def publish_fixed(folder, first, days, **options):
    """A site that has BOX and SQUARE every day."""
    daily.publish(folder, start=first, days=1, **options)
    for game, puzzle in [("box", BOX), ("square", SQUARE)]:
        text = json.dumps(play_document(puzzle))
        for day in (first + timedelta(offset) for offset in range(days)):
            (folder / f"days/{day}-{game}.json").write_text(text)
    daily.publish(folder, days=days)
