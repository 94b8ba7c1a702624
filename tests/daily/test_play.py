"""What a play document tells the browser."""

import pytest
from daily.linking import unpacked

from letterloom import box, daily
from letterloom.daily._games.box.play import playable_box
from letterloom.words import WordList

WORDS = WordList.builtin()


def play_of(board, solution=(), **options):
    puzzle = box.Puzzle(box=box.Box.parse(board), solution=solution)
    return playable_box(puzzle, WORDS, embed_words=False, **options)["play"]


def test_a_solution_in_rare_words_is_told_by_its_length_alone():
    play = play_of("AIE-RTK-MUL-BOH", ["built", "theorem", "make"])
    known = {"words": 2, "letters": 15, "proven": True, "chain": ["kilometer", "rhubarb"]}
    assert play["shortest_familiar"] == known
    assert play["shortest"] == {"words": 2, "letters": 12, "proven": True}


@pytest.mark.parametrize("board", ["URP-TCA-EFO-VNH", "SLI-OUR-HKW-GJN", "RME-WCL-KGT-IPA"])
@pytest.mark.parametrize(("key", "level"), [("shortest", None), ("shortest_familiar", 35)])
def test_lengths_hold_for_every_word_that_counts(board, key, level):
    best = box.solve(board, best="words", allow_blocked=True, max_level=level).best
    found = play_of(board)[key]
    assert (found["words"], found["letters"]) == (len(best.words), best.letters)
    assert not {"poufter", "showgirl", "crampet"} & set(found.get("chain", ()))


def test_a_box_with_no_answer_that_is_fit_to_print_is_shared_without_one():
    words = WordList.from_words(["orgy", "yet"])
    puzzle = box.Puzzle(box=box.Box.parse("OG-RY-E-T"))
    play = unpacked(daily.share_link(puzzle, words=words))["play"]
    assert "solution" not in play
    assert play["shortest"] == {"words": 2, "letters": 6, "proven": True}
