"""A site does not give its bans away, and does give its dictionary's notices."""

import gzip
import io
import json
import re
import shutil
from collections import Counter
from datetime import date
from pathlib import Path

import pytest
from pypdf import PdfReader

from letterloom import daily
from letterloom.daily._pages.lists import LIST_FILES
from letterloom.words import WordList
from letterloom.words._notices import dictionary_notices

FIRST = date(2099, 3, 9)
BUILT_IN = WordList.builtin()
SPANISH = Path("/usr/share/hunspell/es_ES.dic")


def looks(words, banned):
    """All that the published lists say of each word."""
    lexicon, stock = (
        json.loads(gzip.decompress(make(words, banned))) for make in LIST_FILES.values()
    )
    named = {*lexicon["blocked"], *lexicon["unsuitable"]}
    assert stock["unsuitable"] == lexicon["unsuitable"]
    kinds = {word: tuple(kind) for those, *kind in stock["words"] for word in those.split()}
    return {
        word: (level, word in named, kinds.get(word))
        for word, level in zip(words, "".join(lexicon["levels"]), strict=True)
    }


@pytest.mark.parametrize(
    ("words", "fewest_alike"),
    [
        (BUILT_IN, 20_000),
        (BUILT_IN.for_audience(children=True), 20_000),
        (WordList.from_words(dict.fromkeys(BUILT_IN.up_to(35), 100)), 100),
    ],
    ids=["built in", "children", "no levels"],
)
def test_a_banned_word_looks_like_many_that_are_not_offered(words, fewest_alike):
    plain, banning = looks(words, frozenset()), looks(words, frozenset({"wagon", "zqxname"}))
    assert [word for word in plain if plain[word] != banning[word]] == ["wagon"]
    assert Counter(plain.values())[banning["wagon"]] >= fewest_alike
    kind = banning["wagon"][-1]
    assert kind is None or "withheld" in kind


def test_a_sites_booklet_has_no_banned_word_in_its_examples(tmp_path):
    def words_in_the_book():
        pdf = daily.booklet(daily.read_puzzles(tmp_path / "site"), hints="bank")
        text = " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)
        return {word.lower() for word in re.findall(r"\b[A-Z]{4,}\b", text)}

    daily.publish(tmp_path / "site", start=FIRST, days=1, seed=0)
    own = {word for entry in daily.proof(tmp_path / "site").entries[:2] for word in entry.answer}
    examples = words_in_the_book() - set(re.findall(r"\w+", " ".join(own).lower()))
    assert len(examples) >= 7
    daily.publish(tmp_path / "site", ban=examples)
    assert examples.isdisjoint(words_in_the_book())


@pytest.fixture
def dictionary(cli):
    stems = [word for word in BUILT_IN.up_to(20) if len(word) > 4]
    Path("own.dic").write_text("\n".join([str(len(stems)), *stems]))
    Path("own.aff").write_text("SET UTF-8\n")
    return f"publish site --start {FIRST} --days 1 --games box"


def test_a_dictionarys_header_and_licence_go_with_its_words(cli, dictionary):
    assert "No licence was found" in cli(f"{dictionary} --words own.dic").err
    Path("own.aff").write_text("# Made by the Tea Society\nSET UTF-8\nTRY abc\n# a remark\n")
    Path("LICENSE_own.txt").write_text("The Tea Licence, version 2")
    Path("other.dic").touch()
    Path("README_other.txt").write_text("The Coffee Licence")
    assert "No licence" not in cli(f"{dictionary} --words own.dic").err
    for options in ("--title Other", "--force"):
        cli(f"{dictionary} {options}")
        notices = Path("site/notices.txt").read_text()
        signs = ("Tea Society", "Tea Licence", "SUBTLEX is freely available", "Coffee", "a remark")
        assert [sign in " ".join(notices.split()) for sign in signs] == [1, 1, 1, 0, 0]
        shutil.rmtree("site.private")


@pytest.mark.skipif(not SPANISH.exists(), reason="needs Debian's hunspell-es")
def test_debians_copyright_file_is_cut_to_the_dictionary_and_its_licences_are_whole():
    notices = dictionary_notices(str(SPANISH))
    assert "dictionaries/es/*" in notices and "dictionaries/af_ZA" not in notices
    assert "GNU GENERAL PUBLIC LICENSE" in notices
