"""Large boxes, counting, listing, making and generating."""

import json
import os
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from statistics import median

from harness import LETTERLOOM, Row, cpu_timed, duration, weighed

from letterloom import box
from letterloom._base.random import Random
from letterloom.words import WordList

RICH_BOARD = "RLS-QNT-AIO-UBE"
BY_FREQUENCY = "esiarntolcdupmghbyfvkwzxqj"
SHAPES = {
    12: ("4x3", "6x2"), 16: ("4x4", "8x2"), 18: ("6x3", "3x6"), 20: ("5x4", "4x5", "10x2"),
    24: ("8x3", "4x6", "12x2"), 26: ("13x2", "7+7+6+6", "2x13"),
}  # fmt: skip
BOXES_PER_SIZE = 12


def run(options) -> Iterator[Row]:
    words = WordList.from_file(options.words)
    for spots in SHAPES:
        yield growth(spots, words, options.words)
    seconds = cpu_timed(partial(box.count, RICH_BOARD, 3, words=words), runs=5)
    total = box.count(RICH_BOARD, 3, words=words).count
    yield Row(f"counting the {total:,} three-word solutions of {RICH_BOARD}", duration(seconds))
    listing = (
        f"{LETTERLOOM} box list {RICH_BOARD} --length 3 --words '{options.words}' >{os.devnull}"
    )
    _, seconds, peak = weighed("/bin/sh", "-c", listing)
    yield Row("listing those that are not redundant", f"{duration(seconds)}, {peak:.0f} MB")
    yield from making()


def sample_boxes(spots: int) -> Iterator[box.Box]:
    """Half have the commonest letters, and so the most words; half have vowels and any others."""
    random = Random("growth", spots)
    for number in range(BOXES_PER_SIZE):
        others = [letter for letter in random.shuffled(BY_FREQUENCY) if letter not in "aeio"]
        letters = BY_FREQUENCY[:spots] if number % 2 else ["a", "e", "i", "o", *others][:spots]
        shape = SHAPES[spots][number // 2 % len(SHAPES[spots])]
        yield box.Box.parse("".join(random.shuffled(letters)), shape=shape)


def growth(spots: int, words: WordList, path: object) -> Row:
    runs = []
    for board in sample_boxes(spots):
        for best in ("words", "letters"):
            seconds = cpu_timed(partial(box.solve, board, best=best, words=words, time_limit=60))
            runs.append((seconds, str(board), best))
    _, board, best = max(runs)
    command = ["box", "solve", board, "--best", best, "--time-limit", 60, "--json", "--words", path]
    output, _, peak = weighed(LETTERLOOM, *command)
    if not json.loads(output)["proven"]:
        raise AssertionError(f"{board} was not proven by {best}")
    return Row(f"proofs on {spots} letters", f"{spread([run[0] for run in runs])} in {peak:.0f} MB")


def making() -> Iterator[Row]:
    random, everyday = Random("making"), list(WordList.builtin().up_to(35))
    sets = []
    while len(sets) < 200:
        given = [random.choice(everyday) for _ in range(1 + len(sets) % 4)]
        has_double = any(one == other for word in given for one, other in pairwise(word))
        is_traceable = min(map(len, given)) >= 3 and not has_double
        if is_traceable and len(set("".join(given))) <= 12:
            sets.append(given)
    decisions = [cpu_timed(partial(box.fits, given)) for given in sets]
    yield Row(f"deciding whether a box exists, {len(sets)} sets of 1 to 4 words", spread(decisions))
    fitting = list(filter(box.fits, sets[:40]))
    finished = [cpu_timed(partial(box.make, given), runs=3) for given in fitting]
    yield Row(f"making the box, {len(finished)} of those", spread(finished))
    year = cpu_timed(lambda: list(box.generate(count=365, seed=0)))
    yield Row("generating 365 classic puzzles", duration(year))


def spread(times: list[float]) -> str:
    return f"median {duration(median(times))}, slowest {duration(max(times))}"
