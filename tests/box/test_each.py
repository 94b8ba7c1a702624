"""A box for each word of a list, and every box of some words."""

from itertools import combinations, islice, permutations

import pytest

from letterloom import Deadline, InputError, LimitError, NotFoundError, box
from letterloom.words import WordList, parse_words
from letterloom.words._marks import concrete_in, pleasant_in, unchosen_in

WEEK = parse_words("jax because february balloon rhythm busy maria maria jo zoë committee")


@pytest.fixture(scope="module")
def children():
    return WordList.builtin().for_audience(children=True)


def test_each_word_has_its_puzzle_in_order_with_a_partner_of_its_own(children):
    puzzles = list(box.generate_each(WEEK, words=children, seed=0))
    partners = []
    for word, puzzle in zip(WEEK, puzzles, strict=True):
        [partner] = set(puzzle.solution) - {word}
        partners.append(partner)
        assert box.check(box.Puzzle.from_dict(puzzle.to_dict()), puzzle.solution).solution
        assert box.count(puzzle, 1).count == 0
        assert puzzle.box.has_repeats == (word in ("balloon", "committee"))
        assert puzzle.box.min_length == min(len(word), 3)
    assert len(set(partners)) == len(WEEK)
    assert unchosen_in(children).isdisjoint(partners)
    assert puzzles == list(box.generate_each(WEEK, words=children, seed=0))


def test_a_set_is_new_each_time_and_tells_its_seed():
    run = box.generate_each(WEEK[:4])
    assert run.seed != box.generate_each(WEEK[:4]).seed
    assert list(run) == list(box.generate_each(WEEK[:4], seed=run.seed))


@pytest.mark.parametrize("shape", [None, "3x3"])
def test_the_pupils_word_comes_first_where_a_partner_can_follow(shape):
    names = ["maria", "daniel", "sarah", "oliver", "priya", "lucas", "busy", "lucy", "zoe"]
    puzzles = box.generate_each(names, shape=shape, seed=0)
    assert [puzzle.solution[0] for puzzle in puzzles] == names


def test_a_word_that_no_partner_can_follow_comes_second():
    [puzzle] = box.generate_each(["york"], words=WordList.from_words(["family"]), seed=0)
    assert puzzle.solution == ("family", "york")


def test_children_get_a_small_box_and_a_short_concrete_partner(children):
    week = parse_words("because island knight february separate rhythm busy century build")
    puzzles = list(box.generate_each(week, words=children, seed=0))
    assert [puzzle.solution[0] for puzzle in puzzles] == list(week)
    assert {puzzle.solution[1] for puzzle in puzzles} <= concrete_in(children)
    assert max(len(puzzle.solution[1]) for puzzle in puzzles) <= 5
    assert max(puzzle.box.shape.spots for puzzle in puzzles) <= 9
    assert str(next(box.generate_each(week, seed=0)).box.shape) == "4x3"
    assert str(next(box.generate_each(week, shape="4x3", words=children)).box.shape) == "4x3"


def test_the_concrete_words_are_pleasant_and_known_to_children(children):
    assert concrete_in(children) <= pleasant_in(children) - unchosen_in(children)


def test_the_shape_that_was_asked_for_is_kept_where_a_word_allows():
    puzzles = box.generate_each("heart, background", shape="3x3", seed=0)
    assert [str(puzzle.box.shape) for puzzle in puzzles] == ["3x3", "4x3"]


def test_no_name_stands_beside_an_insult():
    words = WordList.from_words(["stupid", "trophy"])
    [puzzle] = box.generate_each(["matt"], words=words, seed=0)
    assert puzzle.solution == ("matt", "trophy")
    with pytest.raises(NotFoundError, match="DAN has no partner"):
        next(box.generate_each(["dan"], words=words))


def test_a_word_that_cannot_be_used_is_named_with_the_reason():
    errors = []
    given = ["don't", "Mary Jane", "a", "heart", "jaß"]
    [puzzle] = box.generate_each(given, skipped=errors.append, max_level=20, seed=0)
    assert "heart" in puzzle.solution
    reasons = [
        "DON'T has an apostrophe",
        "MARY JANE has a space",
        "A is only",
        "JAß has no partner",
    ]
    assert [e.cause[: len(r)] for e, r in zip(errors, reasons, strict=True)] == reasons
    with pytest.raises(InputError, match="501 words are too many"):
        box.generate_each(["heart"] * 501)


def test_cancelling_is_not_one_words_fault():
    errors = []
    with pytest.raises(LimitError), Deadline(0):
        list(box.generate_each(["heart"], skipped=errors.append))
    assert errors == []


def test_a_theme_names_what_it_skips():
    errors = []
    theme = ["balloon", "ox", "uncopyrightable", "sea lion", "planet"]
    [puzzle] = box.generate(theme=theme, skipped=errors.append, seed=0)
    assert "planet" in puzzle.solution
    assert [error.cause for error in errors] == [
        "BALLOON has a double letter",
        "OX has fewer than 3 letters",
        "SEA LION has a space",
        "UNCOPYRIGHTABLE leaves no spot for another word",
    ]


@pytest.mark.parametrize(
    ("given", "shape"), [("pat tone", "3x2"), ("pat", "2x2"), ("tone", "1+2+3"), ("top ant", "3x2")]
)
def test_every_box_is_listed_once_with_its_shortcuts(given, shape):
    words = WordList.from_words(
        parse_words("pat tone top ant pant tap note eat pen net ape open ate sat")
    )
    sizes = [len(side) for side in box.Shape.parse(shape).sides]
    own, expected = set(given) - {" "}, set()
    for added in combinations(set("patones") - own, sum(sizes) - len(own)):
        for order in map(iter, permutations([*own, *added])):
            sides = sorted("".join(sorted(islice(order, size))) for size in sizes)
            if set(given.split()) <= box.playable_words("-".join(sides), words=words).keys():
                expected.add("-".join(sides).upper())
    designs = list(box.make_all(given, shape=shape, words=words))
    assert sorted(str(design.puzzle.box) for design in designs) == sorted(expected)
    assert any(design.puzzle.solution for design in designs)
    for design in designs:
        lengths = range(1, len(design.puzzle.solution) + 1)
        count = sum(box.count(design.puzzle, n, words=words).count for n in lengths)
        assert design.shortcuts == (count - 1 if lengths else None)


def test_the_listing_agrees_with_make_and_starts_at_once():
    designs = list(box.make_all("kilometer rhubarb"))
    assert len(designs) == box.count_layouts("kilometer rhubarb")
    assert min(one.shortcuts for one in designs) == box.make("kilometer rhubarb").shortcuts
    assert "zed" in box.playable_words(next(box.make_all("zed", shape="4x4")).puzzle)


def test_what_cannot_be_listed_is_refused_before_the_first_box():
    with pytest.raises(InputError, match="a letter lies on several"):
        box.make_all("maria", shape="cube")
    with pytest.raises(box.NoBoxError, match="double P"):
        box.make_all("happy")
