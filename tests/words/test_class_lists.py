"""A class's list, as a teacher saves it."""

import tomllib
from pathlib import Path

import pytest

from letterloom import InputError
from letterloom.words import read_entries

CASES = tomllib.loads(Path(__file__).with_name("class-lists.toml").read_text(encoding="utf-8"))
NOTES = {
    "heading": "a heading",
    "column": "is under",
    "word": "the word",
    "first-name": "first name",
}


@pytest.fixture
def read(tmp_path):
    def saved_and_read(text, encoding="utf-8", **options):
        (tmp_path / "class").write_bytes(text.encode(encoding))
        return read_entries(tmp_path / "class", **options)

    return saved_and_read


@pytest.mark.parametrize("case", CASES["read"], ids=lambda case: case[0])
def test_a_list_gives_its_entries_in_order_and_says_what_was_assumed(read, case):
    text, expected, *kinds = case
    entries, report = read(text)
    assert entries == expected.split(", ")
    noted = [kind for note in report.notes for kind in NOTES if NOTES[kind] in note]
    assert sorted(noted) == sorted("".join(kinds).split())


@pytest.mark.parametrize(("text", "cause"), CASES["refused"])
def test_a_list_that_cannot_be_understood_is_refused(read, text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_no_pupil_is_taken_for_a_title_and_every_heading_is_named(read, encoding):
    entries, report = read("Class 4B\nNames\nZoë\nMary Jane\nJo Ann\nTom\nTom\nAl\n", encoding)
    assert entries == ["zoë", "mary jane", "jo ann", "tom", "tom", "al"]
    assert report.notes == ("took 'Class 4B' and 'Names' for a heading",)


def test_a_file_far_past_the_limit_is_refused_unread(read):
    with pytest.raises(InputError, match="too long; keep to the limit of 5 words"):
        read("ice cream\n" * 1000, most=5)
