"""The browser's box maker agrees with Python's, on seeded inputs. It runs in Node."""

import gzip
import json
import random
from collections import Counter
from functools import cache
from itertools import islice, product
from pathlib import Path

import pytest
from browser.playing import run_node

from letterloom import box
from letterloom._base.messages.catalogue import catalogue_for
from letterloom._base.random import Dice
from letterloom._base.supply import is_for_practice
from letterloom.box._making.answers import Answers, BoxWish
from letterloom.box._making.generate import _wishes_for_a_class
from letterloom.box._model.chains import flaw_in
from letterloom.daily._games.box.play import playable_box
from letterloom.daily._pages.lists import lexicon_file, stock_file
from letterloom.words import EVERYDAY, WordList
from letterloom.words._marks import (
    concrete_in,
    inflected_in,
    pleasant_in,
    unchosen_in,
    unsuitable_in,
)

WORDS = WordList.builtin()
COMMON = [word for word in WORDS.levels(20) if len(word) > 2]
SHAPES = ["4x3", "4x3", "3x3", "3x4", "2x5", "5x2", "6x2", "2+3+4", "cube-edges", "5x3"]


@cache
def files(banned, words):
    makers = {"stock": stock_file, "lexicon": lexicon_file}
    return {name: gzip.decompress(make(words, banned)).decode() for name, make in makers.items()}


def in_node(task, orders, banned=frozenset(), words=WORDS):
    cases = [(task, order) for order in orders]
    catalogue = json.loads(catalogue_for("en").to_json())
    given = {"catalogue": catalogue, "files": files(banned, words), "cases": cases}
    return run_node(Path(__file__).with_name("box_maker_twin.js"), given=given)


def count_familiar(puzzle, length):
    options = {"max_level": EVERYDAY, "allow_blocked": True, "allow": puzzle.solution}
    return sum(box.count(puzzle, words, **options).count for words in range(1, length + 1))


@pytest.mark.parametrize("children", [False, True])
def test_a_seed_gives_both_the_same_answers(children):
    words = WORDS.for_audience(children=children)
    lines = (Path(__file__).parents[1] / "box" / "maker_cases.jsonl").read_text().splitlines()
    cases = [case for case in map(json.loads, lines) if case.get("children", False) == children]
    found = in_node("answers", [case | {"count": 12} for case in cases], words=words)
    for case, browsers in zip(cases, found, strict=True):
        wish = BoxWish(
            words=words,
            shape=box.Shape.parse(case["shape"]),
            include=tuple(case.get("include", ())),
            repeats=case.get("repeats", False),
            min_length=case.get("minLength", 3),
            most_words=case.get("mostWords"),
            longest_partner=case.get("longestPartner"),
            partners_for=case.get("partnersFor", ""),
            own_must_lead=case.get("ownMustLead", False),
        )
        is_hard, avoid = case.get("difficulty") == "hard", set(case.get("avoid", ()))
        rounds = Answers(wish, is_hard, avoid, Dice(case["seed"])).rounds()
        drafts = islice((draft for drafts in rounds for draft in drafts), 12)
        assert [] != browsers == [[list(draft.answer), draft.path] for draft in drafts], case


@pytest.mark.parametrize(("shape", "children"), [(None, False), (None, True), ("5x3", True)])
def test_both_try_a_class_sets_shapes_and_partners_in_one_order(shape, children):
    wishes = _wishes_for_a_class(BoxWish(words=WORDS.for_audience(children=children)), shape)
    expected = [
        [[*map(len, one.shape.sides)], one.own_must_lead, one.partners_for, one.longest_partner]
        for one in wishes
    ]
    assert in_node("wishes", [{"shape": shape or "4x3", "children": children}]) == [expected]


def test_both_decide_alike_whether_words_fit():
    chance = random.Random(23)
    orders = [
        {
            "words": chance.sample(COMMON, chance.choice([1, 2, 2, 3])),
            "shape": chance.choice(SHAPES),
            "repeats": chance.random() < 0.3,
        }
        for _ in range(1000)
    ]
    expected = [
        box.fits(one["words"], shape=one["shape"], repeats=one["repeats"]) for one in orders
    ]
    assert in_node("fits", orders) == expected
    kinds = Counter(zip(expected, (one["repeats"] for one in orders), strict=True))
    assert len(kinds) == 4 and min(kinds.values()) > 50


def test_both_count_the_same_layouts():
    chance = random.Random(24)
    shapes = ["4x3", "3x3", "3x4", "5x2", "2+3+4"]
    orders = [
        {"words": chance.sample(COMMON, 2), "shape": chance.choice(shapes)} for _ in range(200)
    ]
    expected = [box.count_layouts(one["words"], shape=one["shape"]) for one in orders]
    assert in_node("layouts", orders) == expected
    assert max(expected) > 500


def test_both_grade_a_box_alike_and_count_the_same_shortcuts():
    chance, orders, expected = random.Random(25), [], []
    for number in range(1000):
        shape = box.Shape.parse(SHAPES[number % 9])
        vowels = chance.sample("aeiou", chance.choice([2, 3]))
        letters = vowels + chance.sample("bcdfghklmnprstvwyz", shape.spots - len(vowels))
        if has_repeats := number % 7 == 0:
            letters[-1] = chance.choice(letters[:-1])
        chance.shuffle(letters)
        puzzle = box.Puzzle(box=box.Box(letters="".join(letters), shape=shape))
        length = 3 if number % 5 == 1 else 2
        orders.append({"letters": "".join(letters), "shape": shape.name, "length": length})
        expected.append((count_familiar(puzzle, length), not has_repeats and box.rate(puzzle)))
    for found, (solutions, rating) in zip(in_node("judge", orders), expected, strict=True):
        assert found["solutions"] == solutions
        if rating:
            assert found["score"] == rating.score
            assert found["difficulty"] == rating.difficulty or not rating.fewest_words
    assert {rating.difficulty for _, rating in expected if rating} == {"easy", "medium", "hard"}


def test_a_made_box_has_the_words_and_its_claims_are_pythons():
    given = [
        ("Maria", "4x3", False),
        ("amy", "4x3", False),
        ("Jo", "4x3", False),
        ("José", "4x3", False),
        ("Emma", "4x3", True),
        ("happy birthday", "4x3", True),
        ("zorvath hulk", "4x3", False),
        ("O’Brien", "3x4", False),
        ("anna", "cube-edges", True),
        ("olivia", "6x3", False),
    ]
    orders = [{"words": w.split(), "shape": s, "repeats": r, "seed": 1} for w, s, r in given]
    for order, design in zip(orders, in_node("makeBox", orders), strict=True):
        puzzle, play = box.Puzzle.from_dict(design["document"]), design["document"]["play"]
        own = {word.lower().replace("’", "").replace("é", "e") for word in order["words"]}
        assert set(puzzle.solution) == own | set(design["added"])
        assert puzzle.box.shape.name == order["shape"]
        assert unchosen_in(WORDS).isdisjoint(design["added"])
        if shortcuts := design["shortcuts"]:
            assert shortcuts["count"] == count_familiar(puzzle, len(puzzle.solution)) - 1
            assert not any(flaw_in(puzzle.box, chain) for chain in shortcuts["shown"])
            assert all(unsuitable_in(WORDS).isdisjoint(chain) for chain in shortcuts["shown"])
        if "shortest" in play:
            pythons = playable_box(puzzle, WORDS, embed_words=False)["play"]
            for key, fact in product(("shortest", "shortest_familiar"), ("words", "letters")):
                assert play[key][fact] == pythons[key][fact]


def test_no_layout_of_a_two_word_answer_has_fewer_shortcuts():
    chains = [["kilometer", "rhubarb"], ["planets", "scoured"], ["monster", "radical"]]
    orders = [{"words": chain, "shape": "4x3", "seed": 2} for chain in chains]
    found = [design["shortcuts"]["count"] for design in in_node("makeBox", orders)]
    assert found == [box.make(chain).shortcuts for chain in chains]
    assert any(found)


def test_every_offer_gives_a_box():
    given = ["emma", "happy birthday maria", "congratulations sophie", "abcdeacebda", "qqq"]
    orders = [{"words": words.split(), "shape": "4x3", "seed": 3} for words in given]
    refusals = in_node("makeBox", orders)
    reasons = ["double M", "double P", "14 different letters", "A, B, C, D and E", "double Q"]
    assert all(part in one["reason"] for part, one in zip(reasons, refusals, strict=True))
    offers = [offer | {"seed": 3} for refusal in refusals for offer in refusal["offers"]]
    assert len(offers) >= 6
    assert all("document" in design for design in in_node("makeBox", offers))


GREETINGS = ["happy birthday sam", "charlotte birthday", "emma"]


def test_an_offer_gives_a_box_whichever_seed_it_is_taken_up_with():
    orders = [{"words": words.split(), "shape": "4x3", "seed": 0} for words in GREETINGS]
    offers = [offer for refusal in in_node("makeBox", orders) for offer in refusal["offers"]]
    assert any(offer["shape"] == "5x3" and offer["repeats"] for offer in offers)
    taken = [offer | {"seed": seed} for offer in offers for seed in range(1, 9)]
    for offer, design in zip(taken, in_node("makeBox", taken), strict=True):
        puzzle = box.Puzzle.from_dict(design["document"])
        assert set(offer["words"]) <= set(puzzle.solution)
        assert not flaw_in(puzzle.box, puzzle.solution)


def test_a_language_without_labels_is_said_to_be_unchecked():
    order = [{"words": ["matt"], "shape": "3x3", "repeats": True, "seed": 1}]
    for language, is_unchecked in (("en", False), ("nl", True)):
        words = WordList.from_words(["trophy"], language=language)
        [design] = in_node("makeBox", order, words=words)
        assert (design["added"], design["isUnchecked"]) == (["trophy"], is_unchecked)


def test_a_box_with_uneven_sides_keeps_its_answer():
    orders = [{"words": ["heart"], "shape": "2+3+4", "seed": seed} for seed in range(6)]
    for design in in_node("makeBox", orders):
        puzzle = box.Puzzle.from_dict(design["document"])
        assert not flaw_in(puzzle.box, puzzle.solution)


def test_a_list_gets_a_box_for_each_word_in_words_for_children():
    words = ["because", "balloon", "Maria", "a", "February", "r2d2"]
    order = {"words": words, "shape": "4x3", "seed": 4, "children": True}
    [made] = in_node("makeBoxes", [order])
    assert [one["word"] for one in made["left"]] == ["a", "r2d2"]
    own = ["because", "balloon", "maria", "february"]
    answers = [document["solution"] for document in made["documents"]]
    assert [answer[0] for answer in answers] == own
    assert {answer[1] for answer in answers} <= concrete_in(WORDS)
    added = [word for answer in answers for word in answer if word not in own]
    assert len(set(added)) == len(added)
    assert unsuitable_in(WORDS.for_audience(children=True)).isdisjoint(added)


def test_only_pleasant_base_forms_stand_beside_a_name():
    names = ["sam", "kate", "tom", "ben", "dan", "pat", "meg", "max", "susan", "sarah"]
    boxes = in_node("makeBox", [{"words": [name], "shape": "4x3", "seed": 1} for name in names])
    chosen = {word for one in boxes for added in (one["added"], *one["partners"]) for word in added}
    assert len(chosen) > 15
    assert chosen <= pleasant_in(WORDS) - inflected_in(WORDS)


def test_a_dealt_box_has_its_grade_and_no_word_that_is_stale_or_banned():
    kinds = [*product(["4x3", "3x4", "5x2", "6x2", "cube-edges"], ["easy", "medium", "hard"])]
    orders = [{"shape": shape, "difficulty": grade, "seed": 5} for shape, grade in kinds]
    dealt = [box.Puzzle.from_dict(document) for document in in_node("dealBox", orders)]
    assert [(one.box.shape.name, box.rate(one).difficulty) for one in dealt] == kinds
    assert all(is_for_practice(one.box.letters) for one in dealt[:3])
    stale, banned = dealt[0].solution, dealt[1].solution
    again = in_node(
        "dealBox", [one | {"avoid": [" ".join(stale)]} for one in orders[:2]], frozenset(banned)
    )
    assert {*stale, *banned}.isdisjoint(word for one in again for word in one["solution"])


def test_a_pupils_word_never_solves_its_box_alone():
    words = ["knowledge", "accident", "question", "strange"]
    [made] = in_node("makeBoxes", [{"words": words, "shape": "4x3", "seed": 1, "children": True}])
    puzzles = [box.Puzzle.from_dict(one) for one in made["documents"]]
    assert [len(puzzle.solution) for puzzle in puzzles] == [2] * len(words)
    assert not any(box.count(puzzle, 1).count for puzzle in puzzles)
