"""Classic boxes beside other solvers, on the same list and boards, with the answers compared."""

import re
import shlex
import subprocess
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from statistics import median

from harness import LETTERLOOM, Row, duration, process, timed

from letterloom import box
from letterloom._base.random import Random
from letterloom.words import WordList

HARD_BOARDS = 100
ROUNDS, TURN = 3, 100
SOLVE_TIME = re.compile(r"solve time: ([\d.]+)ms")
PAIR = re.compile(r"(\w+) -> (\w+)$", re.MULTILINE)


def run(options) -> Iterator[Row]:
    words, boards = WordList.from_file(options.words), usual_boards(options)
    if options.cpp_peer:
        yield from beside_cpp(shlex.split(options.cpp_peer), boards, words)
    if options.python_peer:
        yield beside_python(shlex.split(options.python_peer), boards, words, options.words)


def usual_boards(options) -> list[box.Box]:
    if options.boards is None:
        return [puzzle.box for puzzle in box.generate(count=100, seed=0)]
    return [box.Puzzle.parse(line).box for line in options.boards.read_text().splitlines()]


def hard_boards(words: WordList) -> Iterator[box.Box]:
    """Random boxes that need four or five words."""
    random = Random("hard")
    while True:
        board = box.Box.parse("".join(random.shuffled("abcdefghijklmnopqrstuvwxyz")[:12]))
        best = box.solve(board, best="words", words=words).best
        if best and len(best.words) in (4, 5):
            yield board


def two_words(board: box.Box, words: WordList) -> list[box.Solution]:
    return list(box.solutions(board, 2, words=words, redundant=True))


def agrees(pairs: list[tuple[str, str]], board: box.Box, words: WordList) -> bool:
    """Peers go on after a one-word solution, where our rules have ended the chain."""
    theirs = {pair for pair in pairs if len(set(pair[0])) < len(board.letters)}
    return theirs == {solution.words for solution in two_words(board, words)}


def beside_cpp(peer: list[str], boards: list[box.Box], words: WordList) -> Iterator[Row]:
    hard = list(islice(hard_boards(words), HARD_BOARDS))
    optimum, pairs = partial(box.solve, best="words", words=words), partial(two_words, words=words)
    name = f"{len(boards)} boards"
    agreed = sum(agrees(PAIR.findall(cpp_output(peer, one)), one, words) for one in boards)
    yield Row("the same answers as the C++ peer", f"on {agreed} of {name}")
    yield Row(f"all two-word solutions, {name}", compared(pairs, peer, boards))
    yield Row(f"the optimum by words, {name}", compared(optimum, peer, boards))
    name = f"{len(hard)} random boards that need 4 or 5 words"
    yield Row(f"the same, {name}", compared(optimum, peer, hard))


def cpp_output(peer: list[str], board: box.Box) -> str:
    """Empty if it crashes."""
    return subprocess.run([*peer, *board.sides], capture_output=True, text=True).stdout


def peer_times(peer: list[str], boards: list[box.Box]) -> list[float]:
    """The seconds that it says each search took, once its list was loaded."""
    reports = (SOLVE_TIME.search(cpp_output(peer, board)) for board in boards)
    return [float(report[1]) / 1000 for report in reports if report]


def compared(ours: Callable[[box.Box], object], peer: list[str], boards: list[box.Box]) -> str:
    """Both take the boards in turns, so that they share the machine's changes of pace."""
    own_times, their_times = [], []
    for start in range(0, ROUNDS * len(boards), TURN):
        turn = list(islice(cycle(boards), start, start + TURN))
        own_times += [timed(partial(ours, board)) for board in turn]
        their_times += peer_times(peer, turn)
    own, theirs = median(own_times), median(their_times)
    return f"{theirs / own:.1f} × as fast as the C++ peer ({duration(own)} and {duration(theirs)})"


def beside_python(peer: list[str], boards: list[box.Box], words: WordList, path: object) -> Row:
    own_times, their_times, agreed = [], [], 0
    for board in boards:
        own_times.append(
            timed(partial(process, LETTERLOOM, "box", "solve", board, "--words", path))
        )
        start = time.perf_counter()
        output = process(*peer, "-l", str(board).lower(), "-d", path).lower()
        their_times.append(time.perf_counter() - start)
        agreed += agrees(PAIR.findall(output), board, words)
    own, theirs = median(own_times), median(their_times)
    figure = (
        f"{theirs / own:.1f} × as fast as the Python peer ({duration(own)} and "
        f"{duration(theirs)}); the same two-word solutions on {agreed}"
    )
    return Row(f"`box solve`, whole process, {len(boards)} boards", figure)
