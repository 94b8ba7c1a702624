"""A teacher's commands: a puzzle for each word, a theme, and every box of some words."""

import json
import re
from pathlib import Path

import pytest
from pypdf import PdfReader


def test_a_class_set_of_boxes_as_json_files_and_one_book(cli):
    Path("week.txt").write_text("Week 3\r\n1. heart\r\n2. don't\r\n3. Maria", newline="")
    run = cli("box generate --each week.txt --json --hints bank --out b.json --out b.pdf")
    made = [json.loads(line) for line in run.out.splitlines()]
    assert [{"heart", "maria"} & {*one["solution"]} for one in made] == [{"heart"}, {"maria"}]
    assert (run.status, "DON'T has an apostrophe" in run.err) == (0, True)
    assert sorted(map(str, Path().glob("b*"))) == ["b-1.json", "b-2.json", "b.pdf"]
    assert "MARIA" in PdfReader("b.pdf").pages[0].extract_text()
    assert "with 2 puzzles" in cli("booklet - --out again.pdf", run.out).err


def test_a_sheet_offers_to_print_the_list_and_a_booklet_names_a_repeat(cli):
    Path("week.txt").write_text("island\nheart\n")
    run = cli("box generate --each week.txt --json --out b.pdf")
    assert "Add --print-list" in run.err
    text = PdfReader("b.pdf").pages[0].extract_text()
    assert ("Each puzzle hides" in text, "ISLAND" in text) == (True, False)
    again = cli("booklet - --each week.txt --print-list --paper a5 --out b.pdf", 2 * run.out)
    assert "Your list: HEART, ISLAND" in PdfReader("b.pdf").pages[0].extract_text()
    key = re.findall(r"(\d)\.\s+(\w+)", PdfReader("b.pdf").pages[-1].extract_text())
    one, other = (number for number, word in key if word == "HEART")
    assert f"Puzzles {one} and {other} have the box" in again.err


def test_a_class_set_of_squares(cli):
    run = cli("square generate --each - --seed 1 --json --out set.pdf", "February\ncake\nΖωή")
    february, cake = json.loads(run.out)["puzzles"]
    assert (february["secret"]["word"], "cake" in str(cake["groups"])) == ("february", True)
    assert (run.status, "cannot spell ΖΩ" in run.err) == (0, True)
    assert "How to solve a square" in PdfReader("set.pdf").pages[0].extract_text()


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("box generate --each -", 1, "no word of standard input could be used"),
        ("box generate --each - --count 3", 2, "leave out --count"),
        ("box generate --hints bank", 2, "--hints is for a class set"),
        ("booklet - --print-list --out b.pdf", 2, "add --each FILE"),
        ("box make maria --all --repeats", 2, "leave out --repeats"),
        ("box make maria --all --out a.json", 2, "--out is for one box"),
    ],
)
def test_refusals(cli, line, status, cause):
    run = cli(line, "isn't\n")
    assert (run.status, cause in run.err) == (status, True)


def test_a_theme_names_the_words_that_it_skips(cli):
    run = cli("box generate --theme - --answers", "Balloon\nplanet\n")
    assert "PLANET" in run.out
    assert "Left out: BALLOON has a double letter; add --repeats" in run.err


def test_every_box_is_a_line(cli):
    lines = cli("box make kilometer rhubarb --all --json").out.splitlines()
    assert (
        len(lines) == json.loads(cli("box make kilometer rhubarb --layouts --json").out)["layouts"]
    )
    assert {"board", "shortcuts"} <= json.loads(lines[0]).keys()
    assert json.loads(cli("box make happy --all --json").out)["board"] is None


@pytest.mark.parametrize("command", ["make heart", "generate --each -", "generate --theme -"])
def test_a_box_says_when_its_added_words_are_unchecked(cli, command):
    Path("words.txt").write_text("trophy\ntulip\n")
    runs = (
        cli(f"box {command} --shape 3x3 --words words.txt --language {language}", "heart")
        for language in ("en", "nl")
    )
    said = [(run.status, "have not been checked" in run.err) for run in runs]
    assert said == [(0, False), (0, True)]


@pytest.mark.parametrize("each", ["", "--each -"])
def test_a_new_seed_is_told_as_the_flag_that_gives_the_same_boxes(cli, each):
    run = cli(f"box generate {each}", "heart")
    flag = run.err.removeprefix("Made with ")
    assert cli(f"box generate {each} {flag}", "heart").out == run.out
