"""A Hunspell dictionary gives the words that a spelling checker would accept."""

import json
import random
from itertools import product
from pathlib import Path

import pytest
from spylls.hunspell import Dictionary, readers

from letterloom import InputError, box
from letterloom._base import limits
from letterloom.words import EVERYDAY, UNKNOWN, WordList
from letterloom.words._hunspell import _Lines, parse_dictionary
from letterloom.words._list import from_text, headwords_in, to_text

SPANISH = Path("/usr/share/hunspell/es_ES.dic")
AFFIXES = """SET UTF-8
NEEDAFFIX N
FORBIDDENWORD F
ONLYINCOMPOUND O
CIRCUMFIX X
SFX S Y 2
SFX S 0 s [^y]
SFX S y ies y
SFX E Y 1
SFX E 0 er/SR .
SFX T Y 1
SFX T 0 t/X .
SFX A Y 1
SFX A 0 's .
PFX R Y 1
PFX R 0 re .
PFX U N 1
PFX U 0 un .
PFX G Y 1
PFX G 0 ge/XT .
"""
GERMAN = """SET UTF-8
CHECKSHARPS
COMPOUNDBEGIN x
COMPOUNDEND z
ONLYINCOMPOUND o
NOSUGGEST n
SFX E Y 1
SFX E 0 e .
SFX S Y 1
SFX S 0 s .
"""


@pytest.fixture
def write(tmp_path):
    def write(stems, affixes=AFFIXES, encoding="utf-8", newline="\n"):
        lines = "\n".join([str(len(stems.split())), "\tremark", *stems.split()])
        (tmp_path / "t.aff").write_text(affixes, encoding, newline=newline)
        (tmp_path / "t.dic").write_text(lines, encoding, newline=newline)
        return tmp_path / "t.dic"

    return write


@pytest.mark.parametrize(
    ("stems", "words"),
    [
        ("cat/SA fly/S Paris/S", "cat cats flies fly"),
        ("scissor/NS fugen/OS sheep/S sheeps/F", "scissors sheep"),
        ("read/E", "read reader readers rereader rereaders"),
        ("tie/SRU", "retie reties tie ties untie"),
        ("sag/G", "gesagt sag"),
    ],
)
def test_affixes_and_flags(write, stems, words):
    assert list(WordList.from_file(write(stems))) == words.split()


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("most_forms", [1000, 0])
def test_every_short_string_is_a_word_just_if_spylls_says_so(seed, most_forms, monkeypatch):
    monkeypatch.setattr(limits, "DICTIONARY_FORMS", most_forms)
    draw = random.Random(seed)
    stems = ["ab", "by", "ay"]
    entries = "\n".join(f"{stem}/{''.join(draw.sample('SETRUGNO', 3))}" for stem in stems)
    aff, context = readers.read_aff(_Lines(AFFIXES))
    checker = Dictionary(aff, readers.read_dic(_Lines(entries), aff=aff, context=context))
    strings = {
        start + stem + end
        for start in ("", "re", "un", "ge", "reun")
        for stem in (*stems, "b", "a")
        for end in ("", "s", "ies", "er", "ers", "t", "ser")
    }
    dictionary = parse_dictionary(entries.encode(), AFFIXES.encode(), "t.dic", None)
    forms = dictionary.forms(lambda: [*strings], None)
    assert forms.spellings == set(filter(checker.lookup, strings))


@pytest.mark.parametrize(
    ("declared", "encoding"), [("UTF-8", "utf-8-sig"), ("microsoft-cp1251", "cp1251")]
)
def test_the_affix_file_names_the_encoding(write, declared, encoding):
    path = write("кот/S", f"SET {declared}\nSFX S Y 1\nSFX S 0 ы .\n", encoding, "\r\n")
    assert list(WordList.from_file(path)) == ["кот", "коты"]


@pytest.mark.parametrize("affixes", ["SFX S Y", "SFX S Y 1\nSFX S 0 s [", "FLAG odd\nNEEDAFFIX N"])
def test_a_damaged_affix_file_is_named(write, affixes):
    with pytest.raises(InputError, match=r"\.aff file are not a Hunspell dictionary"):
        WordList.from_file(write("cat/S", affixes))


def test_of_too_many_forms_the_stems_and_those_in_use_are_kept(write, monkeypatch):
    monkeypatch.setattr(limits, "DICTIONARY_FORMS", 10)
    path = write("read/E wombat/SE scissor/NS sheep/S sheeps/F Paris/S")
    words = WordList.from_file(path, language="en")
    assert " ".join(words) == "read reader readers scissors sheep wombat wombats"
    assert headwords_in(words) == {"read", "sheep", "wombat"}
    assert "kept its stems and the forms in use, and left out" in words.report.notes[0]
    words = WordList.from_file(path)
    assert " ".join(words) == "read sheep wombat"
    assert "kept its stems alone" in words.report.notes[0]


def test_a_sample_of_the_stems_foretells_too_many_forms(monkeypatch):
    monkeypatch.setattr(limits, "DICTIONARY_FORMS", 30_000)
    stems = ["".join(letters) for letters in product("abcdefghijk", repeat=4)]
    entries = "\n".join(f"{stem}/SE" for stem in stems)
    dictionary, totals = parse_dictionary(entries.encode(), AFFIXES.encode(), "t.dic", None), set()
    forms = dictionary.forms(lambda: ["abbas"], lambda _, total: totals.add(total))
    assert forms.spellings == {*stems, "abbas"}
    assert totals == {len(stems) + 1}


def test_the_commonest_forms_are_kept_if_there_is_no_time_for_all(monkeypatch):
    monkeypatch.setattr(limits, "DICTIONARY_FORMS", 1)
    monkeypatch.setattr("letterloom.words._hunspell._MOST_TRIES", 1)
    dictionary = parse_dictionary(b"cat/S\ndog/S", AFFIXES.encode(), "t.dic", None)
    assert dictionary.forms(lambda: ["dogs", "cats"], None).spellings == {"cat", "dog", "dogs"}


def test_hungarian_has_bytes_for_flags_in_a_file_of_utf8(write):
    path = write("ház/1")
    rules = b"# N\xe9meth\nSET UTF-8\nAF 1\nAF \xcb\xaf\nSFX \xaf Y 1\nSFX \xaf 0 "
    path.with_suffix(".aff").write_bytes(rules + "ról .\n".encode())
    assert list(WordList.from_file(path)) == ["ház", "házról"]


DUTCH = "SET UTF-8\nICONV 1\nICONV ij ĳ\nOCONV 1\nOCONV ĳ ij\nSFX E Y 1\nSFX E 0 en .\n"
DUTCH += "COMPOUNDMIN 2\nCOMPOUNDBEGIN x\nCOMPOUNDEND z\nFORCEUCASE u\n"


@pytest.mark.parametrize("most_forms", [1000, 1])
def test_dutch_has_ij_and_no_street_names(write, monkeypatch, most_forms):
    monkeypatch.setattr(limits, "DICTIONARY_FORMS", most_forms)
    used = ["tijden", "ijstijd", "kerkplein", "kerkpleinen"]
    monkeypatch.setattr("letterloom.words._reading._used_words", lambda _: used)
    path = write("tĳd/Ez ĳs/x kerk/x plein/Ezu bijou", DUTCH + f"# {most_forms}")
    words = WordList.from_file(path, language="nl")
    assert set(words) - {"pleinen"} == {"ijs", "ijstijd", "kerk", "plein", "tijd", "tijden"}
    assert words.level("tijd") <= EVERYDAY
    assert "tijd" in headwords_in(words)


@pytest.mark.parametrize(
    ("affixes", "stems", "words"),
    [
        ("IGNORE aeiou\nPFX A Y 1\nPFX A 0 re .", "cat read/A", "cat read reread"),
        ("IGNORE \u064e\u0640", "ك\u064eت\u0640ب", "كتب"),
        (
            "COMPLEXPREFIXES\nPFX A Y 1\nPFX A 0 tek .\nPFX B Y 1\nPFX B 0 met/A .",
            "ouro/B",
            "metouro ouro tekmetouro",
        ),
        ("NEEDAFFIX Na\nFLAG long\nSFX Sa Y 1\nSFX Sa 0 s .", "scissor/NaSa", "scissors"),
    ],
)
def test_ignored_characters_double_prefixes_and_a_late_flag_line(write, affixes, stems, words):
    assert list(WordList.from_file(write(stems, f"SET UTF-8\n{affixes}\n"))) == words.split()


def test_only_a_first_reading_has_progress_and_new_affixes_make_one(write):
    def is_read(path):
        reports = []
        WordList.from_file(path, progress=lambda *report: reports.append(report))
        return bool(reports)

    assert is_read(write("wombat/S"))
    assert not is_read(write("wombat/S"))
    assert is_read(write("wombat/S", AFFIXES.replace("0 s ", "0 z ")))


def test_german_has_the_compounds_that_people_write_and_no_familiar_names(write, monkeypatch):
    monkeypatch.setattr("letterloom.words._hunspell._COMPOUNDS_AMONG", 40_000)
    stems = "Haus/x Fuß/x Tür tür/oz Ball/S ball/ozS Hund/E Berlin/S Nutte/En gehen"
    words = WordList.from_file(write(stems, GERMAN), language="de")
    assert {"haustür", "fußball", "fußballs"} <= set(words)
    assert "fußtür" not in words
    assert max(map(words.level, ["haustür", "tür", "hund", "gehen"])) <= EVERYDAY
    assert words.levels()["berlin"] == words.levels()["nutte"] == UNKNOWN
    assert {"fußball", "hund"} <= headwords_in(words) <= set(words) - {"hunde", "fußballs"}
    assert "no compounds" in WordList.from_file(write(stems, GERMAN)).report.notes[0]


def test_accents_go_by_language_unless_asked(write, cli):
    path = write("été œuf/S")
    assert list(WordList.from_file(path, language="fr")) == ["ete", "oeuf", "oeufs"]
    assert list(WordList.from_file(path, language="de")) == ["été", "œuf", "œufs"]
    assert "été" in cli(f"words {path} --language fr --no-fold-accents --list").out
    solved = cli(f"box solve É-T --words {path} --language fr --json")
    assert json.loads(solved.out)["solutions"][0]["words"] == ["ete"]


def test_headwords_outlast_cutting_and_storing(write):
    words = WordList.from_file(write("cat/S the"))
    for kept in words.up_to(EVERYDAY), from_text(to_text(words), None, False):
        assert (kept.levels(), headwords_in(kept)) == (words.levels(), {"cat"})


@pytest.fixture(scope="module")
def spanish():
    if not SPANISH.exists():
        pytest.skip("needs Debian's hunspell-es")
    return WordList.from_file(SPANISH, language="es")


def test_debians_spanish(spanish):
    assert {"casas", "comieron", "cancion", "niño", "damelo"} <= set(spanish.up_to(60))
    assert "madrid" not in spanish
    assert {"casa", "cancion"} <= headwords_in(spanish)
    assert headwords_in(spanish).isdisjoint(["comieron", "tenia", "etc"])


def test_spanish_answers_are_everyday_headwords(spanish):
    puzzles = box.generate(words=spanish, seed=1, count=3)
    answers = {word for puzzle in puzzles for word in puzzle.solution}
    assert len(answers) == 6
    assert answers <= headwords_in(spanish).intersection(spanish.levels(EVERYDAY))


def test_a_language_with_no_rude_words_marked_says_so(write):
    assert WordList.from_file(write("casa/S"), language="it").report.notes == ()
    assert (
        "may give rude words" in WordList.from_file(write("casa/S"), language="ro").report.notes[0]
    )
