"""Boxes solved together, and from tables of covered sets, get what the plain twin gives."""

import random
from functools import cache

import pytest
from reference import box as twin

from letterloom import InputError, box
from letterloom.box import Box, Shape
from letterloom.box._kernel.search import Strategy
from letterloom.box._solving import position
from letterloom.box._solving.batches import measure_all
from letterloom.box._solving.position import sieve_of
from letterloom.words import WordList
from letterloom.words._list import prepared

BOARD = "AIE-RTK-MUL-BOH"
LARGE = "TAPEVS-CIOMDX-GKUNLHZ-FJYRBWQ"
WIDE_ALPHABET = "abcdefghijklmnopqrstuvwxyzαβγδεζηθ"  # more letters than the sieve tells apart
CASES = {  # a shape, the letters that its boxes draw on, and the words in the list
    "2x2": ("abcde", 30),
    "1+2+3": ("abcdefg", 60),
    "4x2": ("abcdefηθz", 70),
    "4x3": ("abcdefghijkl", 75),
}
PATHS = {
    "one at a time": {"least_joint": 10**6, "cover_spots": 12, "cover_moves": 10**6},
    "joint sieve": {"least_joint": 1, "cover_spots": 12, "cover_moves": 10**6},
    "portable": {"least_joint": 1, "cover_spots": 12, "cover_moves": 10**6},
    "no covers": {"least_joint": 1},
}


@cache
def random_case(name):
    """Some boxes, a made-up list with levels, and the twin's best chains in each order."""
    (alphabet, size), shape, rng = CASES[name], Shape.parse(name), random.Random(name)
    levels = {
        "".join(rng.sample(alphabet, rng.randint(2, 4)) + rng.choices(alphabet, k=1)): level
        for level in rng.choices([10, 35, 80], k=size)
    } | ({WIDE_ALPHABET: 10} if "θ" in alphabet else {})
    draws = range(4 if shape.spots == 12 else 25)
    boxes = [Box(letters="".join(rng.sample(alphabet, shape.spots)), shape=shape) for _ in draws]
    best = {
        order: [twin.best(one, levels, order) for one in boxes] for order in ("words", "letters")
    }
    return boxes, levels, best | {"familiar": [twin.most_familiar(one, levels) for one in boxes]}


@pytest.fixture(params=PATHS)
def listed(request, monkeypatch):
    usual = {"effort_per_move": 12, "short_word_steps": 3, "page": 64, "runner_up_effort": 10**6}
    strategy = Strategy(tiers=[(15_000, 2, 0)], **usual, **PATHS[request.param])
    monkeypatch.setattr(position, "STRATEGY", strategy)

    def as_list(levels):
        words = WordList.from_words(levels)
        if request.param == "portable":
            prepared(words, sieve_of).forgo_avx2()
        return words

    return as_list


@pytest.mark.parametrize("name", CASES)
def test_optima_and_measures(name, listed):
    boxes, levels, best = random_case(name)
    words, lettering = listed(levels), [one.letters for one in boxes]
    assert any(best["words"])
    for order, chains in best.items():
        answers = list(box.solve_all(boxes, best=order, words=words, threads=1))
        assert [answer.best and answer.best.words for answer in answers] == chains
        assert all(answer.proven for answer in answers)
    expected = {
        "words": [len(chain or ()) for chain in best["words"]],
        "letters": [twin.letters(chain) if chain else 0 for chain in best["letters"]],
        "pairs": [twin.count(one, levels, 2) for one in boxes],
    }
    for measure, figures in expected.items():
        assert measure_all(lettering, boxes[0].shape, words, measure) == figures


def test_more_boxes_than_one_pass_of_the_sieve_takes():
    boxes, levels, best = random_case("1+2+3")
    lettering, words = [one.letters for one in boxes] * 190, WordList.from_words(levels)
    expected = [len(chain or ()) for chain in best["words"]] * 190
    assert measure_all(lettering, boxes[0].shape, words, "words") == expected


def test_boxes_with_too_many_words_to_sift_together():
    words, shape = WordList.builtin().up_to(50), Shape.parse("12x1")
    lettering = ["aeiorstnlcdp", "aeiorstnlcdm"]
    assert len(box.playable_words(Box(letters=lettering[1], shape=shape), words=words)) > 3600
    alone = measure_all(lettering, shape, words, "words")
    assert measure_all(lettering * 800, shape, words, "words") == alone * 800 and all(alone)


@pytest.mark.parametrize("asked", [{}, {"best": "letters"}, {"top": 3}, {"max_words": 3}])
def test_a_batch_gives_what_single_calls_give(asked):
    rng, words = random.Random(5), WordList.builtin().up_to(20)
    boards = ["".join(rng.sample("aeioubcdghlmnprstqx", 12)) for _ in range(450)]
    boards += ["AB-CD-EF", Box.parse("AES-ERT-ILN", repeats=True), "AIE-RTK-MUL-BOЖ", BOARD]
    boards += [Box.parse(BOARD, min_length=6), box.Puzzle(box=Box.parse(BOARD), dictionary=["bat"])]
    together = list(box.solve_all(boards, words=words, threads=2, **asked))
    assert together == [box.solve(board, words=words, **asked) for board in boards]
    assert 50 < sum(not answer.solutions for answer in together) < 400


def test_the_time_limit_is_for_each_box():
    assert all(answer.proven for answer in box.solve_all([BOARD] * 80, time_limit=0))


def test_a_bad_box_is_refused_in_its_turn():
    answers = box.solve_all([BOARD, "ABC", BOARD], threads=1)
    assert next(answers).proven
    with pytest.raises(InputError, match="3 letters"):
        next(answers)


def test_a_box_that_takes_too_much_effort_is_passed_over():
    large = Box.parse(LARGE)
    assert measure_all([large.letters], large.shape, WordList.builtin(), "letters", 1000) == [0]
