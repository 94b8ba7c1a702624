"""The page looks words up in the parts that Python packs."""

import random

from browser.playing import run_node

from letterloom import browser
from letterloom.daily._site.word_parts import packed_parts, spelt_out

LOOK_UP = """
import { readFileSync } from "node:fs";
const { listTest } = await import(process.argv[1]);
const { parts, asked } = JSON.parse(readFileSync(0, "utf8"));
const has = listTest(parts);
console.log(JSON.stringify(asked.map((word) => [has(word), has(word, false)])));
"""


def test_both_read_back_the_words_that_were_packed():
    chance = random.Random(0)
    asked = ["".join(chance.choices("abé𐐨𐐩", k=chance.randint(1, 6))) for _ in range(2000)]
    asked += ["a" * 40, "a" * 40 + "b"]
    words = sorted({*asked[1000:]})
    parts = [text for _, text in packed_parts(words)]
    assert [word for part in parts for word in spelt_out(part)] == words
    module = (browser.ASSETS / "shared" / "word-parts.js").as_uri()
    given = {"parts": parts, "asked": asked}
    assert run_node("--input-type=module", "--eval", LOOK_UP, module, given=given) == [
        [word in words, any(one.startswith(word) for one in words)] for word in asked
    ]
