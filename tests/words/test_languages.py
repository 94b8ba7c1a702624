"""A list's language decides its capitals, its alphabet and its familiarity."""

import pickle
import sys

import pytest

from letterloom import InputError
from letterloom.words import EVERYDAY, UNKNOWN, WordList, normalize
from letterloom.words._data import data_lines, data_words
from letterloom.words._letters import capitals, parse_words
from letterloom.words._levels import levels_from_wordfreq
from letterloom.words._marks import barred_pairs, inflected_in, unchosen_in, unsuitable_in, vivid_in

FRENCH = "pain avec maison école chat été oiseau tergiverser merde"


@pytest.fixture
def read(tmp_path):
    def read(words, **options):
        (tmp_path / "list.txt").write_text(words.replace(" ", "\n"), encoding="utf-8")
        return WordList.from_file(tmp_path / "list.txt", **options)

    return read


@pytest.mark.parametrize(
    ("language", "text", "plain", "folded"),
    [
        (None, "KAPI İÇİN Año", "kapi için año", "kapi icin ano"),
        ("tr", "KAPI İÇİN KÂR", "kapı için kâr", "kapı için kar"),
        ("es-MX", "CAÑÓN pingüino", "cañón pingüino", "cañon pinguino"),
        ("sv_SE.UTF-8", "SMÖRGÅS idé", "smörgås idé", "smörgås ide"),
        ("ru", "ЁЛКА ЧАЙ", "ёлка чай", "елка чай"),
        ("vi", "tiếng", "tiếng", "tiêng"),
        ("hi", "क्या", "क्या", "क्या"),
        (None, "がっこう", "がっこう", "がっこう"),
    ],
)
def test_case_and_folding(language, text, plain, folded):
    assert normalize(text, language=language) == plain
    assert normalize(text, language=language, fold_accents=True) == folded


def test_turkish_capitals_read_back():
    assert capitals("ışık için", "tr") == "IŞIK İÇİN"
    assert parse_words("IŞIK → İÇİN", "tr") == ("ışık", "için")


def test_a_list_keeps_its_language(read):
    words = read("KAPI KİTAP", language="TR")
    for kept in (words, words.up_to(UNKNOWN), pickle.loads(pickle.dumps(words))):
        assert (kept.language, list(kept)) == ("tr", ["kapı", "kitap"])
        assert "KAPI" in kept
        assert "KITAP" not in kept
    with pytest.raises(InputError, match="not a language code"):
        read("kapı", language="Turkish")


def test_vowel_signs_are_letters_but_do_not_start_words(read):
    words = read("किताब पानी घर िक ❤️ a️")
    assert list(words) == ["किताब", "घर", "पानी"]
    assert list(words.of_length(5)) == ["किताब"]


def test_only_an_english_list_borrows_english_levels(read):
    assert read(FRENCH).level("pain") == UNKNOWN
    assert WordList.from_words(["pain", "chat"], language="fr").level("pain") == UNKNOWN
    assert read(FRENCH, language="en").level("pain") <= EVERYDAY
    assert read("pain chat rhubarb zzyzx").level("pain") <= EVERYDAY


def test_an_english_list_full_of_rarities_still_borrows():
    common = list(WordList.builtin().up_to(10))
    rarities = [word + ending for word in common for ending in ("xq", "qx")]
    assert WordList.from_words(common + rarities).level("house") == 10


def test_familiarity_and_marks_follow_the_language(read):
    words = read(FRENCH, language="fr", fold_accents=True)
    assert words.level("ecole") < words.level("oiseau") < EVERYDAY < words.level("tergiverser")
    assert {"merde", "genocide"} <= unsuitable_in(words)
    assert "chats" not in inflected_in(words)


def test_german_nouns_are_familiar_but_not_names_or_abbreviations(read):
    words = read("gehen Hund Hunde Berlin Berlins CDU", language="de")
    assert list(words) == ["berlin", "berlins", "gehen", "hund", "hunde"]
    assert list(words.up_to(EVERYDAY)) == ["gehen", "hund", "hunde"]
    assert read("gehen CDU", language="de", keep_capitals=True).level("cdu") == UNKNOWN


def test_a_language_without_frequencies_says_so(read, monkeypatch):
    assert "no familiarity for language eo" in read("hundo kato", language="eo").report.notes[0]
    assert read("chien chat", language="fr").level("chien") < UNKNOWN
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    words = read("chien chat", language="fr")
    assert words.level("chien") == UNKNOWN
    assert "languages extra" in words.report.notes[0]


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("hr", "kuća"),
        ("bs", "kuća"),
        ("sr", "кућа"),
        ("sr-Latn", "kuća"),
        ("tl", "bahay"),
        ("nn", "hus"),
        ("no", "hus"),
        ("iw", "בית"),
        ("he", "שָׁלוֹם"),
        ("ar", "كِتَاب"),
        ("ro", "ştiu"),
        ("ro", "știu"),
        ("tr", "KAPI"),
        ("el", "δρόμος"),
    ],
)
def test_frequencies_are_found_under_wordfreqs_own_code_and_spelling(read, language, word):
    assert read(word, language=language).level(word) <= EVERYDAY


@pytest.mark.parametrize("language", ["cy", "lb", "gl"])
def test_a_language_does_not_take_its_neighbours_frequencies(read, language):
    assert set(read("the und que", language=language).levels().values()) == {UNKNOWN}


@pytest.mark.parametrize(
    ("language", "unsuitable", "grim", "junk", "harmless"),
    [
        ("es", "mierdas violo sudacas", "murio tumores", "srta henry", "año anillo viola pollo"),
        ("de", "mohr mohren mordfall", "starb todesfälle", "resp bochum", "marsch lesbar möhre"),
        ("fr", "merdes violees boches", "meurt tumeurs", "janv girls", "violon violent cone"),
    ],
)
def test_labels_cover_inflections_but_not_lookalikes(
    read, language, unsuitable, grim, junk, harmless
):
    text = f"{unsuitable} {grim} {junk} {harmless}"
    words = read(text, language=language, fold_accents=language != "de")
    assert set(words) & unsuitable_in(words) == set(unsuitable.split())
    assert set(words) & unchosen_in(words) == set(f"{unsuitable} {grim}".split())
    assert {words.level(word) for word in junk.split()} == {UNKNOWN}
    assert UNKNOWN not in map(words.level, harmless.split())


def test_german_answers_are_base_forms_that_we_may_choose():
    words = WordList.from_words(["haus"], language="de")
    vivid = vivid_in(words)
    assert {"regenbogen", "flughafen", "wandern"} <= vivid
    assert vivid.isdisjoint(["gesagt", "brüder", "anzurufen", "schrieb"])
    assert vivid.isdisjoint([*unchosen_in(words), *data_words("junk-de.txt")])


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("de", "heil", "sieg"),
        ("es", "horno", "judio"),
        ("fr", "juif", "sale"),
        (None, "blow", "job"),
    ],
)
def test_some_words_may_not_share_a_square(language, one, other):
    words = WordList.from_words([one, other, "tal"], language=language)
    assert barred_pairs(words) == barred_pairs(words, {other, "tal", one}) == [(one, other)]
    assert barred_pairs(words, {one, "tal"}) == []


@pytest.mark.parametrize("language", ["de", "en", "es", "fr"])
def test_each_line_of_pairs_has_two_sides_with_no_word_on_both(language):
    for line in data_lines(f"pairs-{language}.txt"):
        before, after = (side.split() for side in line.split("+"))
        assert before and after and set(before).isdisjoint(after), line


def test_drugs_are_unsuitable_and_rivers_are_not_familiar():
    assert {"porro", "porros", "hachis"} <= unsuitable_in(WordList.from_words(["a"], language="es"))
    assert levels_from_wordfreq(["Weser", "Kassel", "Wiese"], "de").keys() == {"Wiese"}


@pytest.mark.parametrize(
    ("language", "unsuitable", "grim", "fine"),
    [
        ("it", "cazzo figa duce", "abuso", "fico anno"),
        ("nl", "kont wiet abortus", "moord", "kant negeren"),
        ("pl", "dupa srać suka", "trup", "duma cechuje"),
        ("pt", "porra bunda", "guerra", "porta drogaria"),
    ],
)
def test_more_languages_have_words_that_we_avoid(language, unsuitable, grim, fine):
    words = WordList.from_words(["a"], language=language)
    assert set(unsuitable.split()) <= unsuitable_in(words)
    assert grim in unchosen_in(words) - unsuitable_in(words)
    assert unchosen_in(words).isdisjoint(fine.split())
