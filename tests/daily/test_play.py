"""What a play document tells the browser."""

from letterloom import box
from letterloom.daily._play import playable_box
from letterloom.words import EVERYDAY, WordList


def test_the_best_in_known_words_stands_beside_the_optimum():
    words = WordList.builtin()
    puzzle = box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution=["built", "theorem", "make"])
    play = playable_box(puzzle, words, embed_words=False)["play"]
    assert play["familiar"] == {"words": ["kilometer", "rhubarb"], "proven": True}
    assert len("".join(play["best"]["words"])) == 13
    assert max(map(words.level, play["best"]["words"])) > EVERYDAY
