"""All layouts at once: against one at a time, with and without AVX2, and the exact census."""

from collections.abc import Iterator
from functools import partial

from harness import Row, cpu_timed, duration

from letterloom import box
from letterloom.box._solving.layouts import Layouts
from letterloom.box._solving.position import sieve_of
from letterloom.survey import ExactSurvey
from letterloom.words import WordList
from letterloom.words._list import prepared

LETTERS = "aiertkmulboh"
CLASSIC = box.Shape.parse("4x3")


def run(options) -> Iterator[Row]:
    words, portable = WordList.from_file(options.words), WordList.from_file(options.words)
    prepared(portable, sieve_of).forgo_avx2()
    yield against_one_at_a_time(words)
    fastest, plain = (ExactSurvey(words=one) for one in (words, portable))
    rounds = [[cpu_timed(partial(one._run_shard, n)) for one in (fastest, plain)] for n in range(3)]
    wide, narrow = (sum(times) / len(times) for times in zip(*rounds, strict=True))
    yield Row(f"one of the census's {fastest.shards} shards", duration(wide))
    yield Row("the same on the portable path", f"{narrow / wide:.2f} × as long")


def against_one_at_a_time(words: WordList) -> Row:
    def together() -> list[int]:
        return Layouts(LETTERS, CLASSIC, words=words, allow_blocked=True).solutions(2)

    boxes, counts = list(Layouts(LETTERS, CLASSIC, words=words)), []
    slow = cpu_timed(lambda: counts.extend(box.count(one, 2, words=words).count for one in boxes))
    if counts != together():
        raise AssertionError("the counts differ")
    fast = cpu_timed(together, runs=9)
    return Row(
        f"two-word counts on all layouts of {LETTERS.upper()}, against one at a time",
        f"{slow / fast:,.0f} × faster ({duration(fast)} and {duration(slow)})",
    )
