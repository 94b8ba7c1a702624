"""A class's list, as a teacher saves it."""

import pytest

from letterloom import InputError
from letterloom.words import read_entries

WEEK = ["rhythm", "february", "zoë", "because"]


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("week.txt", "rhythm\r\nFebruary\r\nZoë\r\nbecause", "utf-8-sig"),
        ("week.txt", "RHYTHM \n\nFEBRUARY\nZOË\nBECAUSE\n", "utf-16"),
        ("week.txt", "Week 3 spellings\n\n1. rhythm\n2.February\n3) Zoë\n4.\tbecause\n", "utf-8"),
        ("week.txt", "Spellings\n• rhythm\n• February\nBonus words:\n☐ Zoë\n☐ because", "utf-8"),
        ("week.txt", "This week:\nrhythm, February, Zoë and because.", "utf-8"),
        ("week.txt", "rhythm,\nFebruary,\nZoë,\nbecause", "utf-8"),
        ("week.txt", "rhythm - a beat\nFebruary - a month\nZoë - a girl\nbecause - why", "utf-8"),
        ("class.csv", "Oak;\nNo;Name\n1;Rhythm\n2;February\n3;Zoë\n4;Because\n;\n", "utf-8"),
        ("class.csv", "Surname,First name\nA,Rhythm\nB,February\nC,Zoë\nD,Because", "utf-8"),
        ("class.csv", "sep=,\nOak School\n\nName\nRhythm\nFebruary\nZoë\nBecause", "utf-8"),
        ("week.json", '[\n"rhythm",\n"February",\n"Zoë",\n"because"\n]', "utf-8"),
    ],
)
def test_the_words_keep_their_order_and_names_count(tmp_path, name, text, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert read_entries(tmp_path / name)[0] == WEEK


def test_no_pupil_is_taken_for_a_title_and_every_heading_is_named(tmp_path):
    (tmp_path / "class").write_text("Class 4B\nNames\nAnna\nMary Jane\nJo Ann\nTom\nTom\nAl\n")
    entries, report = read_entries(tmp_path / "class")
    assert entries == ["anna", "mary jane", "jo ann", "tom", "tom", "al"]
    assert report.notes == ("took 'Class 4B' and 'Names' for a heading",)


@pytest.mark.parametrize(
    "text",
    [
        "Name\nAl Hill\nÉva van der Berg\nTom\nTom McCoy",
        "Al Hill, Éva Berg, Tom Lee, Tom McCoy",
        'Full Name,Age\n"Al Hill",9\n"Éva Berg",9\n"Tom Lee",10\n"Tom McCoy",9',
        "Al\nÉva\nTom L\nTom M.",
    ],
)
def test_a_register_gives_its_first_names_and_says_so(tmp_path, text):
    (tmp_path / "class").write_text(text, encoding="utf-8")
    entries, report = read_entries(tmp_path / "class")
    assert entries == ["al", "éva", "tom", "tom"]
    assert report.notes[-1].startswith("kept just the first name of '")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Week 3:\n", "holds no words"), ("ice cream\nhot dog\nbus stop", "one word a line")],
)
def test_a_list_that_cannot_be_understood_is_refused(tmp_path, text, cause):
    (tmp_path / "class").write_text(text)
    with pytest.raises(InputError, match=cause):
        read_entries(tmp_path / "class")
