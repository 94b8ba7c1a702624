"""Only words that are labelled pleasant or neutral may stand beside a name."""

from collections import Counter

import pytest

from letterloom.words import WordList, normalize
from letterloom.words._data import data_words
from letterloom.words._marks import pleasant_in, unchosen_in

LANGUAGES = ["en", "es", "de", "fr"]


def list_in(language):
    return WordList.from_words(["taxi"], language=language)


@pytest.mark.parametrize(
    ("language", "pleasant", "hurtful"),
    [
        ("en", "sun star garden color colour", "fat troublemakers cancer mania hoe pig tool"),
        ("es", "sol árbol arbol otoño", "sucia gorda fea burro manía mania"),
        ("de", "sonne grün grun frühling", "übergewicht ubergewicht dick kuh doof"),
        ("fr", "soleil étoile etoile cœur coeur", "gros laide bête bete vache thon"),
    ],
)
def test_what_could_tease_is_left_out(language, pleasant, hurtful):
    labelled = pleasant_in(list_in(language))
    assert set(pleasant.split()) <= labelled
    assert labelled.isdisjoint(hurtful.split())


@pytest.mark.parametrize(("language", "word"), [("de", "oder"), ("es", "viola"), ("fr", "haie")])
def test_so_is_a_word_that_has_an_unkind_twin_once_accents_are_folded(language, word):
    assert word not in pleasant_in(list_in(language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_unsuitable_or_grim_is_pleasant(language):
    words = list_in(language)
    assert pleasant_in(words) & unchosen_in(words) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_file_is_sorted_and_has_enough_words_of_each_length(language):
    words = data_words(f"pleasant-{language}.txt.gz")
    assert words == sorted({normalize(word, language=language) for word in words})
    enough = Counter({3: 150, 4: 700, 5: 1_500, 6: 400, 7: 350, 8: 350, 9: 300})
    assert enough - Counter(map(len, words)) == Counter()


def test_a_list_that_names_no_language_has_labels_only_if_it_is_english():
    assert "garden" in pleasant_in(WordList.builtin())
    assert "garden" in pleasant_in(WordList.from_words(["garden", "river", "cloud"]))
    assert pleasant_in(WordList.from_words(["giardino", "fiume", "nuvola"])) is None


def test_a_language_has_no_labels_but_its_own():
    assert pleasant_in(list_in("it")) is None
    assert "colour" not in pleasant_in(list_in("es"))
