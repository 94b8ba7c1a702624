"""Boxes from given words, and puzzles to order."""

from itertools import islice, permutations, product

import pytest

from letterloom import InputError, NotFoundError, box
from letterloom.words import WordList, has_pleasant_labels, is_blocked
from letterloom.words._marks import inflected_in, pleasant_in, unsuitable_in, vivid_in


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


@pytest.mark.parametrize(
    ("given", "options"),
    [
        ("maria birthday", {}),
        ("maria birthday", {"seed": 4}),
        ("zelda", {"shape": "2x6", "seed": 21}),
        ("miss", {"shape": "3x5", "repeats": True, "seed": 12}),
    ],
)
def test_nothing_rude_reads_along_a_side(given, options):
    rude = unsuitable_in(WordList.builtin())
    board = "-".join(box.make(given, **options).puzzle.box.sides)
    assert [word for word in rude if word in board or word in board[::-1]] == []


def test_words_that_fit_but_cannot_all_be_used():
    design = box.make("stop spot post", shape="4x1")
    assert design.puzzle.solution == ()
    assert sorted(design.puzzle.box.letters) == sorted("stop")


@pytest.mark.parametrize(
    ("given", "reason", "remedy"),
    [
        ("happy birthday", "the double P in HAPPY", "add repeats=True"),
        ("quick brown foxes", "14 different letters, for 12 spots", "drop"),
        ("inliers restrictionisms imbricate", "all touch each other: 5 letters", "shape='5x3'"),
        ("arteriole overbears anesthesias", "fills the sides evenly", "shape='5x3'"),
        ("jo march", "JO has fewer than 3", "min_length=2"),
    ],
)
def test_why_there_is_no_box(given, reason, remedy):
    with pytest.raises(box.NoBoxError, match=reason) as caught:
        box.make(given)
    assert remedy in " ".join(caught.value.remedies)


def test_only_pleasant_base_forms_stand_beside_a_setters_word():
    names, words = ["sam", "susan", "sarah", "daniel", "zoe", "timo"], WordList.builtin()
    puzzles = [
        *(box.make([name], seed=seed).puzzle for name in names for seed in (1, 2)),
        *box.generate_each(names, seed=1),
        *box.generate(theme=names, count=6, seed=1),
        *(design.puzzle for design in islice(box.make_all("susan"), 60)),
    ]
    added = {word for puzzle in puzzles for word in puzzle.solution} - set(names)
    assert len(added) > 20
    assert added <= pleasant_in(words) - inflected_in(words)


@pytest.mark.parametrize("language", [None, "el"])
def test_a_list_without_labels_still_gives_partners(language):
    words = WordList.from_words(["ακτή", "ήλιος"], language=language)
    assert not has_pleasant_labels(words)
    assert box.make(["ακτή"], shape="4x2", words=words).added_words == ("ήλιος",)


@pytest.mark.parametrize(
    "given", ["happy birthday", "happy birthday sam", "charlotte birthday", "quick brown foxes"]
)
def test_every_remedy_gives_a_box_with_an_answer(given):
    with pytest.raises(box.NoBoxError) as caught:
        box.make(given)
    for remedy, seed in product(caught.value.remedies, range(3)):
        dropped = remedy.lower().split(" or ")[0].replace(",", "").split()[1:2]
        kept = [word for word in given.split() if word not in dropped]
        puzzle = box.make(kept, seed=seed, **remedy.options).puzzle
        assert set(kept) <= set(puzzle.solution), remedy


@pytest.mark.parametrize("shape", ["cube-corners", "square-corners"])
def test_a_shape_that_no_chain_can_cover_is_not_blamed_on_the_seed(shape):
    with pytest.raises(NotFoundError, match="every corner but the opposite one") as caught:
        next(box.generate(shape=shape))
    assert caught.value.remedies == ("use shape='cube-edges'",)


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
    assert (str(puzzle.box), puzzle.solution) == ("REO-LCS-AIJ-DTY", ("joyride", "elastic"))


@pytest.mark.parametrize("difficulty", box.DIFFICULTIES)
def test_to_order(difficulty):
    [puzzle] = box.generate(difficulty=difficulty, unique=True, seed=0)
    assert box.rate(puzzle).difficulty == difficulty
    assert box.count(puzzle, 2, max_level=35).count == 1


def test_a_theme():
    [pair] = box.generate(theme=["kilometer", "rhubarb", "beet"], seed=0)
    assert pair.solution == ("kilometer", "rhubarb")
    [named] = box.generate(theme=["Zelda"], seed=0)
    assert named.extra_words == ("zelda",)
    assert "zelda" in named.solution
    with pytest.raises(NotFoundError, match="theme"):
        box.generate(theme=["beet"], seed=0)


@pytest.mark.parametrize("shape", ["3x3", "2+3+4", "5x3", "cube-edges", "cube-faces:2"])
def test_generating_other_shapes(shape):
    [puzzle] = box.generate(shape=shape, seed=0)
    assert puzzle.box.shape.name == shape
    assert box.check(puzzle, puzzle.solution).solution


def test_more_spots_than_letters_needs_repeats():
    with pytest.raises(InputError, match="repeats=True"):
        next(box.generate(shape="9x3", seed=0))


def test_awkward_letters_make_a_box_harder():
    easy, hard = box.rate("ETA-OIN-SHR-DLU"), box.rate("JQZ-XVK-AEU-TNR")
    assert (easy.difficulty, hard.difficulty) == ("easy", "hard")
    assert set("qz") <= set(hard.awkward)


def test_a_made_box_takes_an_unsuitable_word_only_from_its_setter():
    words = WordList.from_words(["orgy", "yet", "toy", "yore", "erg"])
    assert "orgy" not in box.make(["yet"], shape="2+2+1+1", words=words).puzzle.solution
    assert box.make(["orgy"], shape="2+2+1+1", words=words).puzzle.solution == ("orgy", "yet")


def test_a_run_of_puzzles_has_vivid_answers_and_no_word_twice():
    puzzles = list(box.generate(count=40, seed=0))
    words = [word for puzzle in puzzles for word in puzzle.solution]
    assert len(set(words)) == 80
    assert set(words) <= vivid_in(WordList.builtin())
    assert len({*words} & {w for p in box.generate(count=40, seed=1) for w in p.solution}) < 10


def test_a_rising_run_gets_harder_repeats_no_word_and_its_files_keep_the_grades():
    puzzles = list(box.generate(count=9, difficulty="rising", seed=1))
    grades = 3 * ["easy"] + 3 * ["medium"] + 3 * ["hard"]
    assert [box.rate(puzzle).difficulty for puzzle in puzzles] == grades
    assert [box.Puzzle.from_dict(puzzle.to_dict()).difficulty for puzzle in puzzles] == grades
    assert len({word for puzzle in puzzles for word in puzzle.solution}) == 18
    with pytest.raises(InputError, match="has the difficulty 'rising'"):
        box.Puzzle.from_dict(puzzles[0].to_dict() | {"difficulty": "rising"})
    with pytest.raises(InputError, match="has the difficulty 'Hard'"):  # a book has no such section
        box.Puzzle(box=puzzles[0].box, difficulty="Hard")


def test_one_seed_gives_each_grade_its_own_answers():
    runs = (box.generate(count=8, difficulty=grade, seed=1) for grade in box.DIFFICULTIES)
    assert len({puzzle.solution for run in runs for puzzle in run}) == 24


def test_the_vivid_words_are_listed_base_forms_fit_to_print():
    words = WordList.builtin()
    assert max(map(words.for_audience(spelling="british").level, vivid_in(words))) <= 50
    assert not vivid_in(WordList.builtin()) & (inflected_in(words) | unsuitable_in(words))


def test_the_layout_has_the_fewest_shortcuts_of_all():
    [puzzle] = box.generate(theme=["painter", "rose"], shape="3x3", seed=0)
    counts = [
        box.count("-".join(sides), 2, max_level=35, allow_blocked=False).count
        for sides in {
            tuple(sorted("".join(sorted(order[n : n + 3])) for n in (0, 3, 6)))
            for order in permutations(puzzle.box.letters)
            if order[0] < order[1] < order[2] and order[3] < order[4] < order[5]
        }
        if box.check("-".join(sides), puzzle.solution, time_limit=0).solution
        if not box.count("-".join(sides), 1).count
    ]
    assert (
        box.count(puzzle, 2, max_level=35, allow_blocked=False).count == min(counts) < max(counts)
    )


def test_a_list_of_ones_own_gives_its_familiar_words():
    mine = WordList.from_words(list(WordList.builtin().up_to(70)))
    assert (
        max(mine.level(w) for p in box.generate(count=5, words=mine, seed=0) for w in p.solution)
        <= 35
    )
