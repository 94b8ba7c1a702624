"""Reads Hunspell dictionaries afresh, and compares samples with the `hunspell` command both ways.

    python benchmarks/dictionaries.py /usr/share/hunspell/{it_IT,nl,pl_PL}.dic

"Ours" is the share of our words that hunspell accepts. "Theirs" is the share that we hold of the
words that hunspell accepts among the language's 100,000 commonest.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path

from letterloom.words import WordList, normalize
from letterloom.words._letters import CAPITAL_NOUNS, is_word
from letterloom.words._levels import frequencies

SAMPLE, COMMONEST = 5_000, 100_000


def first_reading(path: Path, language: str) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    command = ["letterloom", "words", str(path), "--language", language, "--no-fold-accents"]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"{path} was not read")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def accepted(path: Path, language: str, words: list[str]) -> set[str]:
    """In small letters, or with a capital where nouns have one."""
    asked = [*words, *(map(str.title, words) if language in CAPITAL_NOUNS else ())]
    command = ["hunspell", "-d", str(path.with_suffix("")), "-i", "utf-8", "-G"]
    environment = os.environ | {"LC_ALL": "C.UTF-8"}
    text = "\n".join(asked) + "\n"
    good = subprocess.check_output(command, input=text, encoding="utf-8", env=environment)
    return {normalize(word, language=language) for word in good.split()}.intersection(words)


def agreement(sample: set[str], missed: set[str]) -> str:
    examples = " ".join(sorted(missed)[:: len(missed) // 5 + 1])
    return f"{1 - len(missed) / len(sample):.2%} of {len(sample):,} {examples}".strip()


def compare(path: Path) -> str:
    language, draw = re.split("[_-]", path.stem)[0], random.Random(1)
    seconds, megabytes = first_reading(path, language)
    words = WordList.from_file(path, language=language, fold_accents=False)
    ours = draw.sample([*words], SAMPLE)
    used = [*filter(is_word, islice(frequencies(language), COMMONEST))]
    theirs = accepted(path, language, [normalize(w) for w in draw.sample(used, 2 * SAMPLE)])
    cells = [
        f"{len(words):,}",
        f"{seconds:.0f} s",
        f"{megabytes:.0f} MB",
        agreement({*ours}, {*ours} - accepted(path, language, ours)),
        agreement(theirs, {word for word in theirs if word not in words}),
    ]
    return f"| {path.name} | {' | '.join(cells)} |"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["LETTERLOOM_CACHE"]:
        print("| dictionary | words | CPU time | memory | ours | theirs |")
        for name in sys.argv[1:]:
            # A process of its own, as a child's peak memory counts from its parent's.
            with ProcessPoolExecutor(1) as pool:
                print(pool.submit(compare, Path(name)).result(), flush=True)
