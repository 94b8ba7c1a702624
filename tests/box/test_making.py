"""Boxes from given words, and puzzles to order."""

import pytest

from letterloom import InputError, NotFoundError, box
from letterloom.words import WordList, is_blocked


def test_words_that_chain_are_the_solution():
    design = box.make(["rhubarb", "kilometer"])
    assert design.puzzle.solution == ("kilometer", "rhubarb")
    assert (design.added_letters, design.added_words, design.shortcuts) == ("", (), 0)
    assert box.make("rhubarb kilometer") == design
    assert box.make("rhubarb kilometer", seed=1).puzzle.box != design.puzzle.box


@pytest.mark.parametrize(
    ("given", "options"),
    [("zelda", {}), ("tom leo", {}), ("happy", {"repeats": True}), ("maria", {"shape": "cube"})],
)
def test_letters_and_familiar_words_are_added(given, options):
    design = box.make(given, **options)
    assert set(given.split()) | set(design.added_words) == set(design.puzzle.solution)
    assert all(WordList.builtin().level(word) <= 35 for word in design.added_words)
    assert design.added_letters
    assert box.check(design.puzzle, design.puzzle.solution).solution


def test_words_that_fit_but_cannot_all_be_used():
    design = box.make("stop spot post", shape="4x1")
    assert design.puzzle.solution == ()
    assert sorted(design.puzzle.box.letters) == sorted("stop")


@pytest.mark.parametrize(
    ("given", "reason", "remedy"),
    [
        ("happy birthday", "the double P in HAPPY", "add repeats=True"),
        ("quick brown foxes", "14 different letters, for 12 spots", "drop"),
        ("inliers restrictionisms imbricate", "all touch each other: 5 letters", "shape='6x2'"),
        ("arteriole overbears anesthesias", "fills the sides evenly", "shape='6x2'"),
        ("jo march", "JO has fewer than 3", "min_length=2"),
    ],
)
def test_why_there_is_no_box(given, reason, remedy):
    with pytest.raises(box.NoBoxError, match=reason) as caught:
        box.make(given)
    assert remedy in " ".join(caught.value.remedies)


def test_twelve_free_letters_have_every_layout():
    assert box.count_layouts(list("abcdefghijkl")) == 15_400


def test_generated_puzzles_keep_their_promises():
    puzzles = list(box.generate(seed="test", count=12))
    assert len({puzzle.box for puzzle in puzzles}) == 12
    for puzzle in puzzles:
        solution = box.check(puzzle, puzzle.solution).solution
        assert len(solution.words) == 2 < puzzle.par
        assert max(solution.levels) <= 35
        assert not any(map(is_blocked, solution.words))
        assert box.count(puzzle, 1).count == 0


def test_a_seed_means_the_same_on_every_platform():
    [puzzle] = box.generate(seed="friday")
    assert (str(puzzle.box), puzzle.solution) == ("AEI-NDM-PTS-RCG", ("misdirecting", "gap"))


@pytest.mark.parametrize("difficulty", box.DIFFICULTIES)
def test_to_order(difficulty):
    [puzzle] = box.generate(difficulty=difficulty, unique=True)
    assert box.rate(puzzle).difficulty == difficulty
    assert box.count(puzzle, 2, max_level=35).count == 1


def test_a_theme():
    [pair] = box.generate(theme=["kilometer", "rhubarb", "beet"])
    assert pair.solution == ("kilometer", "rhubarb")
    [named] = box.generate(theme=["Zelda"])
    assert named.extra_words == ("zelda",)
    assert "zelda" in named.solution
    with pytest.raises(NotFoundError, match="theme"):
        box.generate(theme=["beet"])


@pytest.mark.parametrize("shape", ["3x3", "2+3+4", "5x3", "cube-edges", "cube-faces:2"])
def test_generating_other_shapes(shape):
    [puzzle] = box.generate(shape=shape)
    assert puzzle.box.shape.name == shape
    assert box.check(puzzle, puzzle.solution).solution


def test_more_spots_than_letters_needs_repeats():
    with pytest.raises(InputError, match="repeats=True"):
        next(box.generate(shape="9x3"))


def test_awkward_letters_make_a_box_harder():
    easy, hard = box.rate("ETA-OIN-SHR-DLU"), box.rate("JQZ-XVK-AEU-TNR")
    assert (easy.difficulty, hard.difficulty) == ("easy", "hard")
    assert set("qz") <= set(hard.awkward)


def test_a_made_box_takes_an_unsuitable_word_only_from_its_setter():
    words = WordList.from_words(["orgy", "yet", "toy", "yore", "erg"])
    assert "orgy" not in box.make(["yet"], shape="2+2+1+1", words=words).puzzle.solution
    assert box.make(["orgy"], shape="2+2+1+1", words=words).puzzle.solution == ("orgy", "yet")
