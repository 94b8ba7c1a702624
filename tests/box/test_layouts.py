"""Counts on all layouts at once agree with each layout solved on its own."""

import random

import pytest
from reference import box as twin
from reference import layouts as layouts_twin

from letterloom import InputError, box
from letterloom._base.deadline import OutOfEffortError
from letterloom.box import Shape
from letterloom.box._model.shape import number_of_layouts
from letterloom.box._solving.layouts import Layouts
from letterloom.box._solving.position import sieve_of
from letterloom.words import EVERYDAY, WordList
from letterloom.words._list import prepared
from letterloom.words._marks import fit_to_print

SHAPES = ["2x2", "3x2", "2x3", "1+2+3", "1+1+2+2", "5x1", "square-corners", "cube-faces:1"]
CLASSIC = Shape.parse("4x3")


@pytest.fixture(params=["fastest", "portable"])
def listed(request):
    """Makes word lists, on which the kernels take one path or the other."""

    def make(words):
        made = WordList.from_words(words)
        if request.param == "portable":
            prepared(made, sieve_of).forgo_avx2()
        return made

    return make


def made_up_words(rng, alphabet, count, longest=6):
    words = ("".join(rng.sample(alphabet, rng.randint(2, longest))) for _ in range(count))
    return {word + rng.choice(["", *alphabet]): rng.choice([10, 35, 80]) for word in words}


def test_small_shapes_against_the_twin(listed):
    solutions_seen = 0
    for seed in range(24):
        rng, shape = random.Random(seed), Shape.parse(SHAPES[seed % len(SHAPES)])
        alphabet = rng.choice(["abcdefg", "αβγδεζη"])[: shape.spots + 1]
        levels = made_up_words(rng, alphabet, 40, longest=4)
        letters, level = "".join(rng.sample(alphabet, shape.spots)), rng.choice([35, 100])
        playing, shortest = [letters[:3]][: seed % 2], rng.choice([2, 3])
        found = Layouts(
            letters, shape, playing, words=listed(levels), max_level=level, min_length=shortest
        )
        boxes, words = list(found), [word for word in levels if levels[word] <= level]
        expected = layouts_twin.layouts(letters, shape, playing, shortest)
        assert len(boxes) == len(expected) and set(boxes) == set(expected.values()), seed
        playable = [twin.playable(one, words) for one in boxes]
        assert found.words() == list(map(len, playable))
        assert found.words(letters[0]) == [sum(letters[0] in w for w in ws) for ws in playable]
        for length in (1, 2, 3):
            counts = found.solutions(length)
            assert counts == [twin.count(one, words, length) for one in boxes], seed
            solutions_seen += sum(counts)
    assert solutions_seen > 1000


@pytest.mark.parametrize(("shape", "playing"), [("4x3", []), ("7x2", ["abcdefghijklmnacegikm"])])
def test_three_words_on_many_strips_and_past_twelve_spots_against_the_solver(
    listed, shape, playing
):
    letters = "abcdefghijklmn"[: Shape.parse(shape).spots]
    words = listed(made_up_words(random.Random(2), letters, 700, longest=9))
    found = Layouts(letters, Shape.parse(shape), playing, words=words, allow_blocked=True)
    counts = found.solutions(3)
    assert len(counts) > 2048
    for layout in [*range(0, len(counts), len(counts) // 11), -1]:
        assert counts[layout] == box.count(found[layout], 3, words=words).count > 100


def test_many_strips_and_batches_against_the_solver(listed):
    letters = "abcdefghijkl"
    words = listed(made_up_words(random.Random(1), letters, 9000, longest=9))
    found = Layouts(letters, CLASSIC, words=words, allow_blocked=True)
    counts = found.solutions(2)
    assert len(counts) == len(found) == 15_400
    for layout in [*range(0, 15_400, 1023), 15_399]:
        assert counts[layout] == box.count(found[layout], 2, words=words).count > 100


@pytest.mark.parametrize(
    ("shape", "layouts"),
    [("4x3", 15_400), ("2+3+4", 1260), ("cube-corners", 105), ("cube-edges", 9_979_200)],
)
def test_the_number_of_layouts(shape, layouts):
    assert number_of_layouts(Shape.parse(shape)) == layouts


def test_words_that_no_layout_plays():
    for word in ("abba", "abz"):
        found = Layouts("abcd", Shape.parse("2x2"), [word], words=WordList.builtin())
        assert list(found) == found.solutions(2) == []
    found = Layouts("abcd", Shape.parse("2x2"), ["abca"], words=WordList.builtin())
    assert list(found) == found.solutions(2) == []


def test_the_first_layouts_are_written_in_order():
    found = Layouts("lkjihgfedcba", CLASSIC, words=WordList.builtin())
    assert str(found[0]) == "ABC-DEF-GHI-JKL"


def test_effort_is_bounded():
    found = Layouts("aeioulnrstcd", CLASSIC, words=WordList.builtin(), effort=2_000_000)
    with pytest.raises(OutOfEffortError):
        found.solutions(3)


def test_too_many_layouts_are_refused():
    with pytest.raises(InputError, match="6x3 has 190,590,400 layouts, too many to hold"):
        Layouts("abcdefghijklmnopqr", Shape.parse("6x3"), words=WordList.builtin())


@pytest.mark.parametrize("given", ["education notes", "maria", "maria birthday", "grin stole"])
def test_make_picks_the_layout_with_the_fewest_shortcuts(given):
    design = box.make(given.split())
    made, solution = design.puzzle.box, design.puzzle.solution
    words = fit_to_print(WordList.builtin()).up_to(EVERYDAY)
    found = Layouts(made.letters, CLASSIC, solution, words=words)
    counts = [found.solutions(length) for length in range(1, min(len(solution), 3) + 1)]
    totals = dict(
        zip(map(layouts_twin.sharers, found), map(sum, zip(*counts, strict=True)), strict=True)
    )
    assert totals[layouts_twin.sharers(made)] == min(totals.values()) < max(totals.values())
    assert not box.check(design.puzzle, solution).fault


def test_make_never_answers_with_a_word_twice():
    words = WordList.from_words(["aaa", "aba"])
    assert box.solve(box.Box.parse("AA-AA", repeats=True), words=words).best.words == ("aaa", "aaa")
    for seed in range(5):
        design = box.make(["aaa"], shape="2x2", repeats=True, words=words, seed=seed)
        assert design.puzzle.solution in [(), ("aaa", "aba"), ("aba", "aaa")]
