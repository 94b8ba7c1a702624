"""The editor's desk: changing days to come, a site's look, the proof and the booklet."""

import json
import re
import shutil
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from pypdf import PdfReader
from reference.square_samples import PERFECT

from letterloom import box, daily, square
from letterloom._base import wall_clock
from letterloom.daily._site.colours import _PAPERS, _rgb, contrast, theme_css

FIRST = date(2099, 1, 5)  # a Monday
DAY = FIRST + timedelta(1)
BOX = box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution=["kilometer", "rhubarb"])
SETTINGS = Path("site.private/settings.json")
SPECIMEN = Path(__file__).parents[1] / "daily" / "specimens" / "site-1"


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    daily.publish(folder, start=FIRST, days=3, seed=0)
    return folder


def copy_site(source, target):
    shutil.copytree(source, target)
    shutil.copytree(f"{source}.private", f"{target}.private")


@pytest.fixture(autouse=True)
def site(cli, published):
    copy_site(published, "site")
    BOX.save("box.json")
    square.Puzzle(PERFECT).save("square.json")


def days():
    return {path.stem: path.read_bytes() for path in Path("site/days").iterdir()}


def changed_by(cli, options):
    before = days()
    assert cli(f"publish site {options}").status == 0
    return sorted(name for name, content in days().items() if content != before.get(name))


def test_redo_gives_a_day_other_puzzles_each_time(cli):
    seen = [daily.puzzles_of(DAY, site="site")]
    for _ in range(2):
        assert changed_by(cli, f"--redo {DAY}") == [f"{DAY}-box", f"{DAY}-square"]
        seen.append(daily.puzzles_of(DAY, site="site"))
    assert len({day.box for day in seen}) == len({day.square for day in seen}) == 3
    assert changed_by(cli, f"--redo {DAY} --only square") == [f"{DAY}-square"]


def test_a_ban_replaces_the_days_that_have_the_word_and_is_remembered(cli):
    today = daily.puzzles_of(DAY, site="site")
    copy_site("site", "ahead")
    daily.publish("ahead", days=4)
    later = daily.puzzles_of(FIRST + timedelta(3), site="ahead")
    words = [w for d in (today, later) for w in (d.box.solution[0], d.square.board.clues[0])]
    assert {f"{DAY}-box", f"{DAY}-square"} <= {*changed_by(cli, f"--ban {' '.join(words).upper()}")}
    assert len(changed_by(cli, "--days 4")) == 2
    shown = cli("proof site --days 4 --every-word").out.lower()
    assert not [word for word in words if re.search(rf"\b{word}\b", shown)]
    cli(f"publish site --unban {words[0]}")
    assert json.loads(SETTINGS.read_text())["banned"] == sorted(words[1:])


def test_a_banned_word_in_another_answer_costs_only_that_answer(cli):
    (longer := replace(BOX, solution=["built", "theorem", "make"])).save("box.json")
    cli(f"publish site --set {DAY} box.json")
    assert b'"chain":["kilometer"' in days()[f"{DAY}-box"]
    cli("publish site --ban kilometer")
    play = json.loads(days()[f"{DAY}-box"])["play"]
    assert daily.puzzles_of(DAY, site="site").box == longer
    assert play["shortest_familiar"] == {"words": 2, "letters": 15, "proven": True}
    assert "kilometer" in play["words"]


def test_set_makes_a_file_that_days_puzzle(cli):
    assert len(changed_by(cli, f"--set {DAY} box.json --set {DAY} square.json")) == 2
    day = daily.puzzles_of(DAY, site="site")
    assert (day.box, day.square.board) == (BOX, PERFECT)
    assert changed_by(cli, "--days 3") == []


def test_a_day_that_has_begun_anywhere_changes_only_by_name_and_force(cli, set_clock):
    def at(hour, minute):
        set_clock(datetime(FIRST.year, FIRST.month, FIRST.day, hour, minute, tzinfo=UTC))

    at(9, 59)
    assert changed_by(cli, f"--redo {DAY} --only box")
    at(10, 0)  # midnight in Kiritimati
    before, word = days(), daily.puzzles_of(DAY, site="site").box.solution[0]
    for options in (f"--redo {DAY}", f"--set {DAY} box.json"):
        refused = cli(f"publish site {options}")
        assert (refused.status, "add --force" in refused.err) == (2, True)
    assert f"that you set: the box of {DAY}" in cli(f"publish site --ban {word} --force").err
    assert days() == before
    assert changed_by(cli, f"--redo {DAY} --only box --force") == [f"{DAY}-box"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--redo 2199-02-01", "not among the site's days"),
        (f"--redo {DAY} --set {DAY} box.json", "changed twice"),
        (f"--set {DAY} box.json --ban rhubarb", "has RHUBARB, which this site bans"),
        (f"--set box.json {DAY}", "the date and then the file"),
        (f"--set {DAY} square.json --set {FIRST} unsolvable.json", "has no solution"),
        (f"--set {DAY} two.json", "holds 2 puzzles"),
        (f"--set {DAY} broken.json", "breaks its rules"),
        ("--only box", "--redo DATE"),
        ("--colour blurple", "is not a colour"),
        ("--logo box.json", "cannot be a logo"),
    ],
)
def test_a_refused_edit_changes_nothing(cli, options, cause):
    box.Puzzle(box=box.Box.parse("QX-ZJ")).save("unsolvable.json")
    square.save([square.Puzzle(PERFECT)] * 2, "two.json")
    Path("broken.json").write_text(Path("square.json").read_text().replace("pale", "sale"))
    before = days(), SETTINGS.read_text()
    refused = cli(f"publish site {options}")
    assert (refused.status > 0, cause in refused.err) == (True, True)
    assert (days(), SETTINGS.read_text()) == before


def test_a_run_that_adds_nothing_says_how_to_extend(cli):
    assert "No day was added" in cli("publish site --days 3").err
    assert "No day" not in cli("publish site --days 4").err
    assert json.loads(cli("publish new --start 2001-01-01 --days 1 --json").out)["added"] == 1
    yesterday = wall_clock.today() - timedelta(1)
    assert json.loads(cli(f"publish fresh --start {yesterday} --ahead 1 --json").out)["days"] == 2


def test_a_site_remembers_its_look(cli):
    Path("logo").write_text('<svg xmlns="http://www.w3.org/2000/svg"/>')
    cli("publish site --days 3 --logo logo --colour gold --byline 'By <Ann>' --footer 'A & B'")
    cli("publish site --days 3 --title Other")
    page = Path("site/index.html").read_text()
    assert "<p>By &lt;Ann&gt;</p><p>A &amp; B</p>" in page
    for name in re.search(r'href="(theme-[^"]+)".*src="(logo-\w+\.svg)"', page, re.DOTALL).groups():
        assert Path("site", name).is_file()
    cli("publish site --days 3 --colour '' --footer ''")
    assert re.findall("theme-\\w+\\.css|Ann|A &amp", Path("site/index.html").read_text()) == ["Ann"]


def test_a_sites_address_names_its_picture_in_full(cli):
    cli("publish site --days 3 --address https://example.org/games")
    cli("publish site --days 3 --title Other")
    page = Path("site/index.html").read_text()
    [picture] = re.findall(r'og:image" content="https://example.org/games/(.+?)"', page)
    assert Path("site", picture).is_file()
    assert "is not a site" in cli("publish site --address example.org").err


@pytest.mark.parametrize("colour", ["gold", "navy", "white", "black", "#1d7f7b"])
def test_any_colour_can_be_read_by_day_and_by_night(colour):
    shades = re.findall(r"#\w{6}", theme_css(colour))
    for shade, paper in zip(shades, _PAPERS.values(), strict=True):
        assert contrast(_rgb(shade), _rgb(paper)) >= 4.5
    assert contrast(_rgb("black"), _rgb("white")) == pytest.approx(21)


def pdf_pages(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def test_the_proof_flags_what_an_editor_should_see(cli):
    assert cli("proof site --days 3").out.endswith(f"3 days from {FIRST}, 0 with flags.\n")
    replace(BOX, solution=["auklet", "thrombi"]).save("rare.json")
    box.make(["lynching"]).puzzle.save("grim.json")
    square.Puzzle(PERFECT, square.Rules(shared_letters=True)).save("shy.json")
    edits = {FIRST: ("rare", "square"), DAY: ("rare", "shy"), DAY + timedelta(1): ("grim",)}
    sets = (f"--set {day} {name}.json" for day, names in edits.items() for name in names)
    assert cli(f"publish site --title '<b>' {' '.join(sets)}").status == 0
    assert cli("proof site --days 3 --out p.html --out p.pdf").status == 0
    page = Path("p.html").read_text()
    assert "<b>" not in page
    for shown in (cli("proof site --days 3").out, page, " ".join(pdf_pages("p.pdf"))):
        for flag in (
            "rare: AUKLET",
            f"repeated: THROMBI, also on {DAY}",
            "unsuitable: LYNCHING",
            "repeated hidden word: BALE, 1 day away",
            "no clue uses part of its rule",
            "BALE: PALE BILE BASE BALL",
        ):
            assert flag in " ".join(shown.split())


def test_the_proof_flags_a_hard_square_that_gives_a_group_away(cli):
    board = "nor: for not now\nnet: pet nut new\nper: her par pen"
    square.Puzzle.parse(board).save("spoilt.json")
    assert cli(f"publish site --set {DAY} spoilt.json").status == 0
    assert "a run gives a group away: NOT and NOW" in " ".join(cli("proof site").out.split())


def test_the_proof_reads_a_site_of_the_first_release_and_leaves_it_alone(cli):
    shutil.copytree(SPECIMEN, "old")
    proofs = json.loads(cli("proof old --start 2027-01-01 --json").out)["proofs"]
    assert [(proof["day"], proof["game"]) for proof in proofs] == [
        ("2027-01-05", "box"),
        ("2027-01-05", "square"),
    ]
    assert {path.name for path in Path("old").iterdir()} == {p.name for p in SPECIMEN.iterdir()}


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("Letter", 612)])
def test_a_booklet_has_the_rules_once_numbered_puzzles_and_a_key(cli, paper, width):
    title = "A very long title for the end of term puzzle of Class 5B, which has to wrap"
    replace(BOX, solution=(), title=title).save("titled.json")
    square.save([square.Puzzle(PERFECT, title="Class 5B")] * 13, "squares.json")
    assert cli(f"booklet titled.json squares.json site --paper {paper} --out b.pdf").status == 0
    pages = pdf_pages("b.pdf")
    puzzles, key = "\n".join(pages).split("Answers")
    assert len(pages) <= 10
    assert round(PdfReader("b.pdf").pages[0].mediabox.width) == width
    text = " ".join(puzzles.split())
    assert text.count("How to solve a box") == text.count("How to solve a square") == 1
    assert all(part in text for part in (f"1. {title}", "14. Class 5B", "20. Wednesday 7 January"))
    assert title not in pages[0]
    assert ("RHUBARB" in text, "KILOMETER - RHUBARB" in key, key.count("BALE:")) == (
        False,
        True,
        13,
    )


def test_a_booklet_needs_puzzles_and_a_file(cli):
    assert "add --out" in cli("booklet box.json").err
    assert "no letterloom site" in cli("booklet site/days --out b.pdf").err
    assert "before 2100-01-01" in cli("booklet site --start 2100-01-01 --out b.pdf").err
