"""Levenshtein squares: counting, finding, solving and generating."""

import random
import sys
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from harness import LETTERLOOM, Row, duration, process, timed, weighed

from letterloom.square import Rules, Steering, Technique, check, count, find, generate, solve
from letterloom.words import WordList

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from reference import square as twin
from reference.square_perfect import perfect_boards

EVERYDAY = Steering(level=35)
PUZZLES = 50  # the familiar words hold only about 80 perfect sets
FIND_AND_WEIGH = """
import re, sys, time
from letterloom.square import find
from letterloom.words import WordList
words, start = WordList.from_file(sys.argv[1]), time.perf_counter()
assert find(words=words).proven
print(time.perf_counter() - start)
print(re.search("VmHWM:(.*)kB", open("/proc/self/status").read())[1])
"""


def run(options) -> Iterator[Row]:
    builtin = WordList.builtin()
    yield against_the_twin(builtin)
    yield on_two_threads(WordList.from_file(options.words), "the given list")
    yield on_two_threads(builtin, "the built-in list")
    yield finding()
    yield listing(options.words)
    if sys.platform == "linux":
        yield with_ten_times_the_words(builtin)
    yield loose_counting()
    yield solving()
    for rules, steering in [
        (Rules(), Steering(level=50)),
        (Rules(any_index=True), EVERYDAY),
        (Rules(add_drop=True), EVERYDAY),
        (Rules(two_changes=True), EVERYDAY),
    ]:
        yield generating(rules, steering)


def against_the_twin(builtin: WordList) -> Row:
    words = {word for word, level in builtin.of_length(4).items() if level <= EVERYDAY.level}
    answers = []
    slow = timed(lambda: answers.append(twin.count(perfect_boards(words, 4), words, Rules())))
    total = count(steering=EVERYDAY)
    if answers != [(total.hidden_sets, total.boards, total.unique)]:
        raise AssertionError(f"the twin counts {answers}, and the kernel {total}")
    fast = timed(lambda: count(steering=EVERYDAY, threads=1), 9)
    return Row(
        f"square count, {len(words):,} words, one thread, against the plain twin",
        f"{slow / fast:,.0f} × faster ({duration(fast)} and {duration(slow)})",
    )


def on_two_threads(words: WordList, name: str) -> Row:
    one, two = (timed(partial(count, words=words, threads=threads), 3) for threads in (1, 2))
    return Row(
        f"square count, {name} ({len(words.of_length(4)):,} of 4 letters), two threads against one",
        f"{one / two:.2f} × faster ({duration(two)} and {duration(one)})",
    )


def finding() -> Row:
    found, counted = timed(find, 5), timed(count)
    return Row(
        "square find --top 10, the built-in list, against counting it",
        f"{counted / found:.0f} × faster ({duration(found)} and {duration(counted)})",
    )


def listing(path: Path) -> Row:
    command = f"{LETTERLOOM} square find --all --json --words '{path}' | wc -l"
    start = time.perf_counter()
    lines, _, peak = weighed("/bin/sh", "-c", command)
    figure = f"{int(lines):,} boards in {duration(time.perf_counter() - start)}, {peak:.0f} MB"
    return Row("square find --all --json, the given list, the whole command", figure)


def with_ten_times_the_words(builtin: WordList) -> Row:
    """The extra words are made up, with the real ones' letters at each index."""
    real, chance = list(builtin.of_length(4)), random.Random(1)
    many = set(real)
    while len(many) < 10 * len(real):
        many.add("".join(chance.choice(real)[index] for index in range(4)))
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        for words in (real, many):
            path = Path(folder, f"{len(words)}.txt")
            rows = (f"{word},{builtin.level(word)}" for word in sorted(words))
            path.write_text("\n".join(["word,level", *rows]))
            command = (sys.executable, "-c", FIND_AND_WEIGH, path)
            process(*command)  # prepares the list's index
            seconds, kilobytes = map(float, process(*command).split())
            figures.append(f"{len(words):,} words: {duration(seconds)}, {kilobytes / 1024:.0f} MB")
    return Row("square find, time and peak memory as the list grows", "; ".join(figures))


def loose_counting() -> Row:
    rules = Rules(any_index=True, shared_letters=True)
    seconds = timed(lambda: count(rules, steering=Steering(level=20)), 3)
    return Row(f"square count {rules.flags} --level 20", duration(seconds))


def solving() -> Row:
    layouts = [puzzle.layout for puzzle in islice(generate(Rules(), seed=0), PUZZLES)]
    seconds = timed(lambda: list(map(solve, layouts)), 5) / len(layouts)
    return Row("square solve, one board, list loaded", duration(seconds))


def generating(rules: Rules, steering: Steering) -> Row:
    seconds = timed(lambda: list(islice(generate(rules, steering=steering, seed=0), PUZZLES)))
    work = f"square generate --count {PUZZLES} --level {steering.level} {rules.flags}"
    return Row(work.strip(), duration(seconds))


def letter_count_attack(boards: int = PUZZLES) -> Iterator[str]:
    """How far counting letters gets on generated boards, by the number of unbalanced indexes."""
    yield "| rules | a group is given away | solved by counting alone |"
    yield "| --- | --- | --- |"
    for unbalanced in (4, 2, 1, 0):
        rules = Rules(unbalanced=unbalanced)
        puzzles = islice(generate(rules, seed=1, steering=Steering(level=50)), boards)
        reports = [check(puzzle.board, rules) for puzzle in puzzles]
        opened = sum(bool(report.giveaways) for report in reports)
        solved = sum(report.grade.technique == Technique.TALLY for report in reports)
        yield f"| {rules.name} | {opened} of {boards} | {solved} of {boards} |"


if __name__ == "__main__":
    print(*letter_count_attack(), sep="\n")
