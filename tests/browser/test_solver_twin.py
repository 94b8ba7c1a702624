"""The browser's solver agrees with Python's, on seeded boxes. It runs in Node."""

import gzip
import json
import random
from dataclasses import replace
from itertools import combinations, islice
from pathlib import Path

import pytest
from browser.playing import run_node
from browser.puzzles import BOX

from letterloom import box, square
from letterloom._base.deadline import TimeLimit
from letterloom._base.messages.catalogue import catalogue_for
from letterloom.box._play.hints import ladder, suggest, undo_advice
from letterloom.box._solving.position import ParsedFilters, parse_filters
from letterloom.daily import play_document
from letterloom.daily._games.square.play import playable_square
from letterloom.daily._pages.lists import lexicon_file
from letterloom.words import WordList
from letterloom.words._marks import fit_to_print

SHAPES = ["4x3", "4x3", "3x3", "3x4", "2+3+4", "2x4", "5x2", "cube-edges", "7x2"]
ORDERS = ["familiar", "words", "letters"]
WORDS = WordList.builtin()


def in_node(cases, words=WORDS, banned=frozenset()):
    given = {
        "catalogue": json.loads(catalogue_for("en").to_json()),
        "list": json.loads(gzip.decompress(lexicon_file(words, banned))),
        "cases": [(task, play_document(puzzle), question) for task, puzzle, question in cases],
    }
    return run_node(Path(__file__).with_name("solver_twin.js"), given=given)


def random_position(chance, shape):
    """A puzzle, a few words played on it, and a ban on the word that would come next."""
    shape, vowels = box.Shape.parse(shape), chance.sample("aeiou", chance.choice([2, 3, 4]))
    letters = vowels + chance.sample("bcdfghklmnprstvwyz", shape.spots - len(vowels))
    chance.shuffle(letters)
    puzzle = box.Puzzle(box=box.Box(letters="".join(letters), shape=shape))
    played = []
    for _ in range(chance.choice([0, 0, 1, 2])):
        if options := list(box.playable_words(puzzle, played=played)):
            played.append(chance.choice(options))
    best = box.solve(puzzle, played=played).best
    ban = list(best.words[len(played) :][:1]) if best and chance.random() < 0.5 else []
    return puzzle, {"played": played, "ban": ban}


def test_both_rank_the_same_solutions_and_give_the_same_hints():
    chance, cases, expected = random.Random(15), [], []
    for shape in [*SHAPES * 4, "5x3", "4x4", "4x4"]:
        puzzle, position = random_position(chance, shape)
        for best in ORDERS:
            options = {"best": best, **position}
            level = chance.choice([None, 50])
            answer = box.solve(puzzle, top=3, words=fit_to_print(WORDS), max_level=level, **options)
            cases.append(("solve", puzzle, {"top": 3, "rare": not level, **options}))
            expected.append([[*s.words[len(position["played"]) :]] for s in answer.solutions])
        cases.append(("hint", puzzle, {"rare": True, **position}))
        texts = [hint.text for hint in box.hints(puzzle, **position)]
        expected.append(texts or at_a_dead_end(puzzle, parse_filters(position), rare=True))
    for (task, *_), found, wanted in zip(cases, in_node(cases), expected, strict=True):
        # Python spends only so much on runners-up, so it may give fewer.
        assert (found[: len(wanted) or None] if task == "solve" else found) == wanted
    lengths = {len(found[0]) for found in expected if found and isinstance(found[0], list)}
    assert lengths >= {2, 3, 4, 5}
    assert [] in expected


def test_both_give_the_same_reason_why_nothing_is_shorter():
    chance, cases, expected = random.Random(36), [], []
    words = WordList.from_words(word for word in WORDS if WORDS.level(word) <= 35)
    positions = [
        random_position(chance, s) for s in [*SHAPES, "3x2", "6x1", "4x2"] * 4 + ["4x4"] * 2
    ]
    for puzzle, position in [*positions, (box.Puzzle(box=box.Box.parse("CA-HT")), {"played": []})]:
        for best in ("familiar", "letters"):
            cases.append(("reason", puzzle, {"best": best, "rare": True, **position}))
            expected.append(box.explain(puzzle, best=best, words=words, **position).reason)
    # A page says nothing of the fewest letters when they take a word that it does not show.
    pairs = [pair for pair in zip(in_node(cases, words), expected, strict=True) if pair[0]]
    assert [found for found, _ in pairs] == [wanted for _, wanted in pairs]
    assert len(pairs) > 0.95 * len(cases)
    kinds = ["One word", "at most", "come back", "that many", "both", "No word can", "Under these"]
    assert [kind for kind in kinds if not any(kind in found for found, _ in pairs)] == []


def game_hints(puzzle, played, words=None):
    here = ParsedFilters(words=words, played=tuple(played))
    texts = [hint.text for hint in ladder(puzzle, here, "familiar", TimeLimit())]
    return texts or at_a_dead_end(puzzle, here, rare=False)


def at_a_dead_end(puzzle, here, rare):
    """Python has no hints there, for the sake of its exit status. A page says what to undo."""
    advice = undo_advice(puzzle, here, "familiar", TimeLimit(), None, rare)
    return [f"You cannot finish from here. {advice}"] if advice else []


def test_both_give_the_same_hints_in_a_game():
    chance, cases, expected = random.Random(23), [], []
    for shape in ["4x3", "3x3", "3x4"] * 12:
        puzzle, position = random_position(chance, shape)
        played = position["played"]
        if answer := chance.random() < 0.3 and box.solve(puzzle, best="words").best:
            puzzle, played = replace(puzzle, solution=answer.words), answer.words[:1]
        cases.append(("hint", puzzle, {"played": played}))
        expected.append(game_hints(puzzle, played))
    assert in_node(cases) == expected
    assert sum("Undo" in texts[0] for texts in expected if texts) > 3


@pytest.mark.parametrize(
    ("everyday", "solution", "first", "last"),
    [
        ("rub bah", (), "2 more words. With rarer words, 1 would do.", "RUB, BAH"),
        ("rub bar rah", (), "3 more words. With rarer words, 1 would do.", "RUB, BAR, RAH"),
        ("rub bat tar rah", (), "1 more word.", "RHUBARB"),
        ("rub bah", BOX.solution, "1 more word.", "RHUBARB"),
    ],
)
def test_a_hint_takes_up_to_two_words_more_to_avoid_a_rare_one(everyday, solution, first, last):
    levels = dict.fromkeys(["kilometer", *everyday.split()], 20) | {"rhubarb": 50}
    words, puzzle = WordList.from_words(levels), replace(BOX, solution=solution)
    hints = game_hints(puzzle, ["kilometer"], words)
    assert (hints[0], hints[-1]) == (f"It can be done in {first}", last)
    case = ("hint", puzzle, {"played": ["kilometer"]})
    assert in_node([case], words) == [hints]
    assert [hint.text for hint in box.hints(puzzle, words=words, played=["kilometer"])] == hints
    game = box.Game(puzzle, words=words)
    game.play("kilometer")
    assert game.hint() == hints[0]


def test_what_the_solver_leaves_out_is_measured_over_every_word():
    chance, cases, expected = random.Random(17), [], []
    puzzles = [box.Puzzle(box=box.Box.parse(one)) for one in ("SLI-OUR-HKW-GJN", "URP-TCA-EFO-VNH")]
    for puzzle in puzzles + [random_position(chance, shape)[0] for shape in SHAPES]:
        for best in ("words", "letters"):
            cases.append(("claims", puzzle, {"played": [], "best": best}))
            found = box.solve(puzzle, best=best, allow_blocked=True).best
            expected.append(found and {"words": len(found.words), "letters": found.letters})
    claims = in_node(cases)
    for found, wanted in zip(claims, expected, strict=True):
        shown = [
            {"words": len(c), "letters": len("".join(c)) - len(c) + 1} for c in found["finishes"]
        ]
        assert [*filter(None, [found["withheld"], found["rarer"], *shown]), None][0] == wanted
    assert all(any(found[key] for found in claims) for key in ("withheld", "rarer"))


def test_both_give_the_same_hint_on_a_square_whichever_groups_are_solved():
    cases, expected = [], []
    for rules in (square.Rules(unbalanced=2), square.Rules(any_index=True, shared_letters=True)):
        for puzzle in islice(square.generate(rules, seed=1), 8):
            document = playable_square(puzzle, WORDS)
            for solved in (some for count in range(4) for some in combinations(range(4), count)):
                step = square.hint(puzzle, solved=[puzzle.board.groups[n] for n in solved])
                cases.append(("squareHints", BOX, {"document": document, "solved": solved}))
                expected.append([step.nudge, step.reason])
    assert in_node(cases) == expected


def test_both_review_alike():
    chance, cases, reviews = random.Random(16), [], []
    for shape in ["4x3", "3x3", "5x2", "3x4"] * 6:
        puzzle, position = random_position(chance, shape)
        ending = suggest(
            puzzle, ParsedFilters(played=(*position["played"],)), "words", TimeLimit()
        ).best
        if chain := [*ending.words] if ending and chance.random() < 0.8 else position["played"]:
            cases.append(("review", puzzle, {"played": chain}))
            reviews.append(box.review(puzzle, chain))
    for found, review in zip(in_node(cases), reviews, strict=True):
        standing = review.count and {"count": min(review.count, 10_000), "rank": review.rank}
        assert found["standing"] == standing
        assert found["turns"] == review.to_dict()["turns"]
        assert (found["familiar"] or {}).get("chain") == (
            review.familiar and [*review.familiar.words]
        )
        assert all(text in review.message for text in found["texts"])
    assert {turn.kept for review in reviews for turn in review.turns} == {True, False}
    assert len({review.rank for review in reviews}) > 3


@pytest.mark.parametrize(
    ("banned", "solution", "expected"),
    [((), (), "rub bah"), ((), ("kilometer", "rhubarb"), "rhubarb"), (("bah",), (), "")],
)
def test_a_sites_bans_and_unsuitable_words_are_kept_out(monkeypatch, banned, solution, expected):
    monkeypatch.setattr(
        "letterloom.daily._pages.lists.unsuitable_in", lambda _: frozenset({"rhubarb"})
    )
    words = WordList.from_words(["kilometer", "rhubarb", "rub", "bah"])
    puzzle = box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution=solution)
    case = ("solve", puzzle, {"played": ["kilometer"]})
    assert in_node([case], words, frozenset(banned)) == [[expected.split()] * bool(expected)]


@pytest.mark.parametrize("letters", ["abcdef", "αβγδεζ", "𐐨𐐩𐐪𐐫𐐬𐐭"])
def test_the_lexicon_keeps_long_words_and_those_of_any_script(letters):
    a, b, c, d, e, f = letters
    start = (a + c) * 29
    listed = [a + a + c, start, start + b + e, start + e, start + e + b + d + f, a + b + c]
    puzzle = box.Puzzle(box=box.Box.parse(f"{a}{b}-{c}{d}-{e}{f}"))
    case = ("solve", puzzle, {"played": [], "rare": True, "top": 1})
    assert in_node([case], WordList.from_words(listed)) == [[[listed[4]]]]
