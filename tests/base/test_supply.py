"""The calendar and practice agree on whose a puzzle is."""

import random

from browser.playing import run_node

from letterloom import browser
from letterloom._base.supply import is_for_practice

JUDGE_ALL = """
import { readFileSync } from "node:fs";
const { isForPractice } = await import(process.argv[1]);
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(isForPractice)));
"""


def test_python_and_the_browser_give_practice_the_same_fifth():
    chance, alphabet = random.Random(0), "abcdefghijklmnopqrstuvwxyzñßσжあ𐐨"
    boxes = ["".join(chance.sample(alphabet, 12)) for _ in range(500)]
    squares = [["".join(chance.choices(alphabet, k=4)) for _ in range(4)] for _ in range(500)]
    verdicts = [is_for_practice(puzzle) for puzzle in (*boxes, *squares)]
    module = (browser.ASSETS / "maker" / "supply.js").as_uri()
    script = ("--input-type=module", "--eval", JUDGE_ALL, module)
    assert run_node(*script, given=[*boxes, *squares]) == verdicts
    assert 160 < sum(verdicts) < 240
