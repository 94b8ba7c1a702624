"""Each sentence of an explanation is true, by brute force on random boxes."""

import random
import re
from collections import Counter
from functools import cache
from itertools import islice
from xml.etree import ElementTree

import pytest
from box.test_against_twin import random_case
from reference import box as twin

from letterloom import NotFoundError, box, survey
from letterloom.box._solving import explain as explaining
from letterloom.words import WordList

BOARD = "AIE-RTK-MUL-BOH"


def named(letters):
    *others, last = [letter.upper() for letter in letters]
    return f"{', '.join(others)} and {last}" if others else last


@cache
def cases():
    """A box, its list, the words played, and the sets of spots that 1, 2, 3... words visit."""
    found = []
    for seed in range(200):
        board, levels, words = random_case(seed)
        if len(board.letters) > 6 and board.has_repeats:  # too slow by brute force
            continue
        options = [*twin.playable(board, levels)]
        played = [random.Random(seed).choice(options)] if options and seed % 4 == 0 else []
        visits = [*twin.visits(board, levels, played)] or [set()]
        found.append((board, levels, words, played, visits))
    return found


def is_solvable(board, visits):
    return any(len(spots) == len(board.letters) for spots in visits[-1])


@pytest.mark.parametrize(("rare_spots", "effort"), [(10, 3_000_000), (2, 30)])
def test_the_reach_is_the_most_and_its_chains_attain_it(monkeypatch, rare_spots, effort):
    monkeypatch.setattr(explaining, "_RARE_SPOTS", rare_spots)
    monkeypatch.setattr(explaining, "_FIRST_EFFORT", effort)
    lengths = set()
    for board, levels, words, played, visits in cases():
        if not is_solvable(board, visits):
            continue
        most, total = [max(map(len, sets)) for sets in visits], len(board.letters)
        most = most[: most.index(total) + 1]
        found = box.explain(board, words=words, played=played)
        assert (found.to_dict()["reach"], found.to_dict()["reach_proven"]) == (most, True)
        for count, one in enumerate(found.reach, 1):
            assert len(one.chain) <= one.words == count
            assert [*one.chain[: len(played)]] == played
            *_, ways = islice(twin.visits(board, levels, one.chain), len(one.chain))
            missed = [[c for n, c in enumerate(board.letters) if n not in way] for way in ways]
            assert [*one.missed] in missed
            assert len(one.missed) == total - one.spots
            chain = "-".join(one.chain).upper()
            line = one.missed and f"is {one.spots} of {total} letters: {chain} misses "
            line = line + named(one.missed) if line else f"{chain} visits all {total}"
            assert re.search(rf"With {count} words?, (the most )?{line}\.", found.message)
        if len(most) == 1:
            assert found.reason.startswith("One word solves this box")
        else:
            claim = rf"fewer than {len(most)} words, because {len(most) - 1} words? can visit at"
            assert re.search(rf"{claim} most {most[-2]} of the {total} letters", found.reason)
            assert found.reason.startswith("Under these conditions") == bool(played)
        lengths.add(len(most))
    assert lengths >= {1, 2, 3, 4, 5}


def test_by_letters_it_names_each_second_visit():
    extras = set()
    for board, levels, words, played, visits in cases():
        if played or not is_solvable(board, visits):
            continue
        chain, total = twin.best(board, levels, "letters"), len(board.letters)
        found = box.explain(board, words=words, best="letters")
        path = Counter(chain[0] + "".join(word[1:] for word in chain[1:]))
        assert Counter(found.revisited) == path - Counter(board.letters)
        why = ", because the box has that many"
        if found.revisited:
            again = [c + f" ({n}×)" * (n > 1) for c, n in Counter(found.revisited).items()]
            why = f": the best visits all {total} and has to come back to {named(again)}"
        assert found.reason == f"No solution has fewer than {twin.letters(chain)} letters{why}."
        assert len(found.reach) == len(twin.best(board, levels, "words"))
        extras.add(len(found.revisited))
    assert extras >= {0, 1, 2, 3}


def test_with_no_solution_it_names_letters_that_conflict_and_needs_them_all():
    kinds = set()
    for board, levels, words, played, visits in cases():
        if is_solvable(board, visits):
            continue
        found, playable = (
            box.explain(board, words=words, played=played),
            twin.playable(board, levels),
        )

        def is_visited(letters, board=board, visits=visits):
            spots = {spot for spot, letter in enumerate(board.letters) if letter in letters}
            return any(spots <= visited for visited in visits[-1])

        used = set("".join(playable))
        if absent := set(board.letters) - used:
            assert set(found.conflict) == absent
            assert found.reason == f"No word can use {named(found.conflict)}."
        else:
            assert all(is_visited({*found.conflict} - {letter}) for letter in found.conflict)
            assert found.reason.endswith(f" {named(found.conflict)}.")
            assert ("every copy" in found.reason) == board.has_repeats
            kinds.add((min(len(found.conflict), 3), board.has_repeats))
        assert not is_visited(found.conflict)
        assert set(found.dead_ends) == used - {word[0] for word in playable}
        assert not found.dead_ends or found.message.endswith(f": {named(found.dead_ends)}.")
        assert found.reach == ()
    assert kinds >= {(1, False), (2, False), (3, False), (1, True), (2, True)}


def test_conditions_on_a_solution_do_not_change_the_reach():
    for conditions in ({"include": ["mother"]}, {"max_words": 1}):
        found = box.explain(BOARD, **conditions)
        assert found.answer == box.solve(BOARD, **conditions)
        assert [one.spots for one in found.reach] == [10, 12]
        assert found.reason.startswith("No solution has fewer than 2 words")
    assert "with or without the required" in box.explain(BOARD, include=["mother"]).message
    assert box.explain(BOARD, best="letters", max_words=2, max_level=35).reason.startswith(
        "Under these"
    )


def test_whenever_time_runs_out_it_claims_only_what_is_so(monkeypatch):
    """The clock is one that advances each time that it is read."""
    board, seen = "VSHTYG-ALMFJI-RPXKBC-NEQZUW", set()
    truth = [one.spots for one in box.explain(board).reach]
    for looks in (0, 4, 8, 12, 16, 24, 32, 48, 64):
        monkeypatch.setattr("letterloom._base.deadline.monotonic", iter(range(10**6)).__next__)
        found = box.explain(board, time_limit=looks)
        for one, most in zip(found.reach, truth, strict=False):
            assert one.spots == len(set("".join(one.chain))) <= most
            assert one.spots == most or not one.proven
        is_whole = found.to_dict()["reach_proven"]
        assert ("A limit ran out" in found.message) != is_whole
        assert not is_whole or found.to_dict()["reach"] == truth
        assert found.message.count("the most found") == sum(not one.proven for one in found.reach)
        for fewest in re.findall(r"fewer than (\d+) words", found.message):
            assert int(fewest) <= len(truth)
        for words, spots in re.findall(r"(\d+) words? can visit at most (\d+)", found.message):
            assert truth[int(words) - 1] == int(spots)
        assert ("A limit ran out" in " ".join(texts_of(found))) != is_whole
        seen.add(is_whole)
    assert seen == {True, False}


def texts_of(explanation):
    picture = ElementTree.fromstring(explanation._repr_svg_())
    return [element.text for element in picture if element.tag.endswith("text")]


def test_the_graph_has_an_arrow_for_each_pair_of_ends_and_for_each_word_of_the_answer():
    words = WordList.from_words(["kilometer", "rhubarb", "rub", "tilt", "bah"])
    found = box.explain(BOARD, words=words)
    assert found._repr_svg_().count("<polygon") == len({"kr", "rb", "tt", "bh"}) + 2
    assert {*BOARD.replace("-", ""), "1  KILOMETER", "2  RHUBARB"} <= set(texts_of(found))
    assert found.reason in " ".join(texts_of(found))


def test_a_review_gives_the_reason_over_all_words():
    review = box.review(BOARD, ["mother"])
    assert review.reason == box.explain(BOARD, allow_blocked=True).reason
    assert review.message.endswith("at most 10 of the 12 letters.")


@pytest.mark.parametrize("name", ["square-corners", "cube-corners", "tesseract-corners"])
def test_corners_are_refused_with_a_true_reason_but_their_files_still_open(name):
    letters = "abcdefghijklmnop"[: {"s": 4, "c": 8, "t": 16}[name[0]]]
    for ask in (box.make, box.make_all, box.generate_each):
        with pytest.raises(NotFoundError, match="every corner but the opposite one"):
            next(ask(letters, shape=name))
    with pytest.raises(NotFoundError, match="can never be solved"):
        survey.BoxSurvey(sample=1, shape=name)
    stored = {"format": "letterloom-box", "version": 1, "board": letters.upper(), "shape": name}
    puzzle = box.Puzzle.from_dict(stored)
    assert puzzle.to_dict() == stored
    assert box.solve(puzzle).proven
    assert box.explain(puzzle).conflict
    for spot, sides in enumerate(all_sides := puzzle.box.shape.sides_of):
        apart = [other for other, own in enumerate(all_sides) if set(own).isdisjoint(sides)]
        assert apart == [len(letters) - 1 - spot]


def test_a_letter_that_only_a_level_shuts_out_is_not_said_to_be_in_no_word():
    assert "jam" in box.playable_words("AIE-RTK-MUL-BOJ")
    reason = box.explain("AIE-RTK-MUL-BOJ", max_level=10).reason
    assert reason == "Under these conditions, no word can use J."
