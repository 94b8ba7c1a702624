"""The built-in list knows today's words, how familiar they are, and which are fit to print."""

import pytest

from letterloom import InputError, box
from letterloom.words import EVERYDAY, WordList, is_blocked
from letterloom.words._marks import (
    clumsy_in,
    fit_to_print,
    inflected_in,
    unchosen_in,
    unsuitable_in,
    vivid_in,
)

WORDS = WordList.builtin()
FIRST_EDITION = WordList.builtin(1)


def test_the_first_edition_is_as_it_was_released():
    assert FIRST_EDITION.fingerprint == "4d025a783db0caaec5a1b2295bf8f42e"
    assert FIRST_EDITION.is_builtin
    with pytest.raises(InputError, match="no edition 4; choose 1, 2 or 3"):
        WordList.builtin(4)


def test_so_is_the_second_and_the_third_only_makes_some_of_its_words_everyday():
    second = WordList.builtin(2)
    assert second.fingerprint == "f5b257a881fa5c43ecfad7d02cc45e6f"
    assert list(second) == list(WORDS)
    changed = dict(WORDS.levels().items() - second.levels().items())
    assert set(changed.values()) == {EVERYDAY}
    assert all(second.level(word) > EVERYDAY for word in changed)
    assert {"binoculars", "violinist", "violinists", "reboot", "rebooted"} <= changed.keys()


def test_every_word_of_the_first_edition_stays():
    assert set(FIRST_EDITION) < set(WORDS)


@pytest.mark.parametrize("word", ["chatbot", "keychains", "livestreaming", "placemat", "declutter"])
def test_newer_words_come_with_their_forms(word):
    assert word not in FIRST_EDITION
    assert WORDS.level(word) <= 50


def test_levels_are_corrected_in_both_directions():
    for word in ("balds", "vasts", "ancienter", "automobiled"):
        assert FIRST_EDITION.level(word) <= EVERYDAY < 60 <= WORDS.level(word)
    for word in ("ramen", "bullseye", "cupcake", "gecko"):
        assert WORDS.level(word) <= EVERYDAY < FIRST_EDITION.level(word)


def test_unsuitable_words_are_marked_in_every_form_but_not_by_their_spelling():
    unsuitable = unsuitable_in(WORDS)
    assert {"orgy", "orgies", "massacre", "massacring", "pogroms", "overdosed"} <= unsuitable
    assert not {"sextant", "heroines", "scrape", "analyst", "cocktail", "lesbian"} & unsuitable
    assert all(word in WORDS or is_blocked(word) for word in unsuitable)


def test_little_known_short_words_are_clumsy():
    clumsy = clumsy_in(WORDS)
    assert {
        "lats",
        "pecs",
        "mics",
        "fess",
        "cant",
        "wend",
        "cods",
        "peps",
        "awl",
        "ovoid",
    } <= clumsy
    assert not {"cat", "care", "shore", "basket"} & clumsy


def test_grim_words_may_be_shown_but_are_not_chosen():
    grim = {"earthquake", "earthquakes", "eulogy", "drowned", "measles", "tumour"}
    assert grim <= unchosen_in(WORDS) - unsuitable_in(WORDS)
    assert unchosen_in(WORDS).isdisjoint(vivid_in(WORDS))


def test_inflected_forms_are_marked_but_not_words_that_look_like_them():
    inflected = inflected_in(WORDS)
    assert {"cats", "boxes", "cried", "hoping", "stopped", "mice", "took", "happier"} <= inflected
    assert not {"cat", "news", "glass", "herring", "seed", "butter", "forest", "lens"} & inflected


def test_a_list_fit_to_print_leaves_out_unsuitable_words_only_with_the_blocked_ones():
    board, printable = "OAE-RTK-GUL-YBH", fit_to_print(WORDS)
    usual = set(box.playable_words(board))
    assert "orgy" in usual
    assert set(box.playable_words(board, words=printable)) == usual - unsuitable_in(WORDS)
    assert "orgy" in box.playable_words(board, words=printable, allow_blocked=True)
    assert printable.fingerprint == WORDS.fingerprint
