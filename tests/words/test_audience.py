"""A list for children, or in one spelling, accepts every word but chooses only those that suit."""

import json
import pickle
from datetime import date
from itertools import islice

import pytest

from letterloom import InputError, box, daily, square
from letterloom.daily._site.folders import Folders
from letterloom.daily._site.settings import read_settings
from letterloom.words import EVERYDAY, Audience, WordList
from letterloom.words._marks import childrens_in, offensive_in, unchosen_in, unsuitable_in

WORDS = WordList.builtin()
YOUNG = WORDS.for_audience(children=True)
BRITISH = WORDS.for_audience(spelling="british")
AMERICAN = WORDS.for_audience(spelling="american")
KNOWN = childrens_in(WORDS)


def test_an_audience_changes_no_word_and_makes_none_rarer():
    assert YOUNG.fingerprint == AMERICAN.fingerprint == WORDS.fingerprint
    assert list(BRITISH) == list(WORDS)
    assert all(map(int.__le__, BRITISH.levels().values(), WORDS.levels().values()))
    board = "AIE-RTK-MUL-BOH"
    assert box.playable_words(board, words=YOUNG) == box.playable_words(board)


def test_an_audience_replaces_the_last_and_survives_pickling():
    assert YOUNG.for_audience(spelling="british") is BRITISH
    assert BRITISH.for_audience() is WORDS
    assert not YOUNG.up_to(10).for_audience().audience
    assert pickle.loads(pickle.dumps(YOUNG)).audience == Audience(children=True)


def test_childrens_words_are_everyday_and_fit_for_school():
    assert {"dinosaur", "dinosaurs", "giggled", "mice", "pinned"} <= KNOWN
    assert KNOWN.isdisjoint({"mortgage", "whiskey", "pistol", "stripping", "caned"})
    assert KNOWN.isdisjoint(unchosen_in(WORDS))
    assert all(BRITISH.level(word) <= EVERYDAY for word in KNOWN)


@pytest.mark.parametrize(
    "pair", ["color colour", "gray grey", "theater theatre", "realize realise", "cozy cosy"]
)
def test_each_spelling_has_its_own_twin_as_everyday(pair):
    american, british = pair.split()
    assert american in unsuitable_in(BRITISH) and american not in unsuitable_in(AMERICAN)
    assert british in unsuitable_in(AMERICAN) and british not in unsuitable_in(BRITISH)
    assert BRITISH.level(british) <= EVERYDAY
    assert british not in unsuitable_in(WORDS.for_audience(children=True, spelling="british"))


def test_words_that_both_spellings_have_stay_in_both():
    for words in (BRITISH, AMERICAN):
        assert unsuitable_in(words).isdisjoint({"check", "tire", "size", "surprise", "hour", "axe"})
        assert offensive_in(words) == offensive_in(WORDS)


def test_a_users_english_list_takes_an_audience_and_another_language_is_refused():
    own = WordList.from_words(["rabbit", "mortgage"]).for_audience(children=True)
    assert unsuitable_in(own) & set(own) == {"mortgage"}
    for words in (
        WordList.from_words(["perro", "queso"]),
        WordList.from_words(["pain"], language="fr"),
    ):
        with pytest.raises(InputError, match="English only"):
            words.for_audience(children=True)
    with pytest.raises(InputError, match="american or british, not"):
        WORDS.for_audience(spelling="canadian")


@pytest.mark.parametrize(("shape", "level"), [("4x3", None), ("3x3", 80), ("5x3", None)])
def test_boxes_for_children_have_answers_that_they_know(shape, level):
    for puzzle in box.generate(shape=shape, count=3, max_level=level, words=YOUNG, seed=0):
        assert KNOWN.issuperset(puzzle.solution)


def test_a_setters_word_is_allowed_and_its_partners_suit():
    design = box.make(["mortgage"], words=YOUNG)
    assert "mortgage" in design.puzzle.solution
    assert design.added_words and KNOWN.issuperset(design.added_words)


@pytest.mark.parametrize("size", [3, 4])
def test_squares_for_children_have_words_that_they_know(size):
    rules, steering = square.Rules(size=size, unbalanced=2), square.Steering(allow_blocked=True)
    for puzzle in islice(square.generate(rules, words=YOUNG, steering=steering, seed=0), 3):
        assert KNOWN.issuperset((*puzzle.board.hidden, *puzzle.board.clues))


def test_a_site_remembers_its_audience_until_it_is_told_otherwise(tmp_path):
    site, start = tmp_path / "site", date(2040, 1, 2)
    daily.publish(site, start=start, days=1, seed=1, spelling="british", words=WORDS.up_to(35))
    adult = box.make(["mortgage"]).puzzle
    daily.publish(site, set=[(start, adult)])
    assert daily.publish(site, days=1, children=True).changes.spared == ((start, "box"),)
    daily.publish(site, redo=[start], only="box")
    assert not daily.publish(site, days=2).changes.changed
    assert read_settings(Folders(site)).words.audience == Audience(
        children=True, spelling="british"
    )
    for puzzle in daily.read_puzzles(site):
        is_box = isinstance(puzzle, box.Puzzle)
        assert KNOWN.issuperset(puzzle.solution if is_box else puzzle.board.clues)
    for options, words in [
        ({"spelling": ""}, YOUNG),
        ({"children": False, "spelling": "british"}, BRITISH),
    ]:
        daily.publish(site, days=2, words=WORDS, **options)
        assert read_settings(Folders(site)).words is words


def test_the_commands_take_an_audience(cli):
    made = json.loads(cli("box generate --children --spelling British --seed 1 --json").out)
    british = WORDS.for_audience(children=True, spelling="british")
    assert box.Puzzle.from_dict(made) == next(box.generate(seed="1", words=british))
    [made] = json.loads(cli("square generate --children --size 3 --seed 1 --json").out)["puzzles"]
    assert KNOWN.issuperset(square.Puzzle.from_dict(made).board.clues)
