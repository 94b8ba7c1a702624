import gzip
import json
import math
import os
import re
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from letterloom import InputError, NotFoundError, box, browser, daily, square
from letterloom._base import wall_clock
from letterloom.daily import Site, publish
from letterloom.daily._site.folders import Folders
from letterloom.daily._site.settings import read_settings
from letterloom.daily._site.word_parts import spelt_out
from letterloom.words import WordList

MONDAY = date(2099, 3, 9)
SPECIMEN = Path(__file__).parent / "specimens" / "site-1"


def contents(folder, pattern="**/*"):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.glob(pattern)
        if path.is_file()
    }


def hidden_sets(folder):
    puzzles = (square.read_puzzles(path)[0] for path in folder.glob("days/*-square.json"))
    return [frozenset(puzzle.board.hidden) for puzzle in puzzles]


def assert_works(folder):
    """Everything that the page names or the manifest promises is there."""
    site = json.loads((folder / "site.json").read_text())
    first, last = (date.fromisoformat(site[end]) for end in ("first", "last"))
    days = (first + timedelta(offset) for offset in range((last - first).days + 1))
    needed = [f"days/{day}-{game}.json" for day in days for game in ("box", "square")]
    needed += re.findall(r'(?:href|src)="([^#"]+)"', (folder / "index.html").read_text())
    assert [
        name
        for name in [*needed, "stock.json.gz", "lexicon.json.gz"]
        if not (folder / name).is_file()
    ] == []


def test_the_same_arguments_give_the_same_site_and_another_seed_does_not(tmp_path):
    for name, seed in [("a", 7), ("b", "7"), ("c", 8)]:
        site = publish(tmp_path / name, start=MONDAY, days=2, seed=seed)
    assert site == Site(title="letterloom", seed="8", first=MONDAY, last=MONDAY + timedelta(1))
    assert_works(tmp_path / "a")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")
    assert not set(contents(tmp_path / "a", "days/*").values()) & set(
        contents(tmp_path / "c").values()
    )


def test_a_box_embeds_its_words_and_the_site_has_the_whole_list(tmp_path):
    publish(tmp_path, start=MONDAY, days=1)
    path = tmp_path / f"days/{MONDAY}-box.json"
    puzzle = box.Puzzle.from_file(path)
    embedded = json.loads(path.read_text())["play"]["words"]
    assert embedded == list(box.playable_words(puzzle, allow_blocked=True))
    lexicon = json.loads(gzip.decompress((tmp_path / "lexicon.json.gz").read_bytes()))
    assert [word for part in lexicon["words"] for word in spelt_out(part)] == [*WordList.builtin()]
    assert {path.name for path in tmp_path.glob("*.gz")} == {"lexicon.json.gz", "stock.json.gz"}


def test_the_manual_counts_the_files_and_the_months_to_a_thousand(tmp_path):
    publish(tmp_path, start=MONDAY, days=1)
    files = sum(path.is_file() and path.parent.name != "days" for path in tmp_path.rglob("*"))
    month = math.ceil((1000 - files) / 2 / (365.25 / 12))
    manual = " ".join((Path(__file__).parents[2] / "docs" / "daily.md").read_text().split())
    assert f"A site has {files} files, and two more for each day." in manual
    assert f"passes in its {month}th month" in manual


def test_the_lists_of_0_3_0_go_when_its_pages_can_no_longer_be_open(tmp_path, set_clock):
    publish(tmp_path, start=MONDAY, days=1)
    old = [tmp_path / "words.txt.gz", tmp_path / "levels.json.gz"]
    for path in old:
        path.write_bytes(gzip.compress(b""))
    (own := tmp_path / "own.ftl").write_text("box-title = Other assets")
    publish(tmp_path, days=1, messages=own)
    assert [path.exists() for path in old] == [True, False]
    set_clock(wall_clock.now() + timedelta(8))
    publish(tmp_path, days=1)
    assert not old[0].exists()


def test_extending_changes_no_day_even_with_another_seed_and_list(tmp_path):
    publish(tmp_path, start=MONDAY, days=2, title="Mornings")
    before = contents(tmp_path, "days/*")
    site = publish(tmp_path, days=4, seed="new", words=WordList.builtin().up_to(50))
    assert (site.title, site.first, site.days) == ("Mornings", MONDAY, 4)
    assert before.items() < contents(tmp_path, "days/*").items()
    assert_works(tmp_path)


def test_a_site_never_shrinks_and_has_no_gaps(tmp_path):
    publish(tmp_path, start=MONDAY + timedelta(2), days=1)
    assert publish(tmp_path, start=MONDAY, days=1).days == 3
    assert publish(tmp_path, start=MONDAY + timedelta(4), days=1).days == 5
    assert publish(tmp_path, days=1).days == 5
    assert_works(tmp_path)


def test_a_new_day_avoids_the_hidden_sets_already_published(tmp_path):
    publish(tmp_path, start=MONDAY, days=1)
    # The same seed would now give Monday the very square that Tuesday has.
    (tmp_path / f"days/{MONDAY}-square.json").rename(
        tmp_path / f"days/{MONDAY + timedelta(1)}-square.json"
    )
    publish(tmp_path, days=2)
    assert len(set(hidden_sets(tmp_path))) == 2


def test_a_run_that_stops_at_any_write_leaves_a_working_site(tmp_path, monkeypatch):
    first = publish(tmp_path / "site", start=date(2027, 1, 5), days=1).first
    rename, checked = os.replace, []

    def check_then_rename(draft, path):
        assert_works(tmp_path / "site")
        checked.append(Path(path).name)
        rename(draft, path)

    upgraded = shutil.copytree(browser.BUNDLE, tmp_path / "bundle")
    (upgraded / "new.js").write_text("// from a later release")
    monkeypatch.setattr(browser, "BUNDLE", upgraded)
    monkeypatch.setattr(os, "replace", check_then_rename)
    publish(tmp_path / "site", start=first - timedelta(1), days=3)
    assert {"new.js", "index.html", "site.json", "2027-01-04-box.json"} <= set(checked)


def test_the_days_are_the_same_however_the_runs_were_split(tmp_path):
    publish(tmp_path / "whole", start=MONDAY, days=9, seed=1)
    for days in (2, 3, 9):
        publish(tmp_path / "split", start=MONDAY, days=days, seed=1)
    assert contents(tmp_path / "whole") == contents(tmp_path / "split")


def test_a_second_run_is_refused_while_one_is_writing(tmp_path):
    def meanwhile(done, _):
        with pytest.raises(InputError, match="another run is writing"):
            publish(tmp_path, days=5)
        refusals.append(done)

    refusals = []
    assert publish(tmp_path, start=MONDAY, days=2, progress=meanwhile).days == 2
    assert (refusals, publish(tmp_path, days=3).days) == ([1, 2], 3)


def test_what_a_killed_run_left_is_swept_up(tmp_path):
    publish(tmp_path, start=MONDAY, days=1)
    for name in ("days/.0123456789abcdef.tmp", ".mine.tmp"):
        (tmp_path / name).touch()
    publish(tmp_path, days=1)
    assert [path.name for path in tmp_path.rglob("*.tmp")] == [".mine.tmp"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-40],
        lambda text: text.replace('"play"', '"pray"'),
        lambda text: re.sub(r'"letters":"\w+"', '"letters":"abcdefghijkl"', text),
        lambda text: re.sub(r'"solution":\["\w', '"solution":["zz', text),
    ],
)
def test_a_damaged_box_is_noticed(tmp_path, damage):
    publish(tmp_path, start=MONDAY, days=1)
    path = tmp_path / f"days/{MONDAY}-box.json"
    path.write_text(damage(path.read_text()))
    with pytest.raises(InputError, match=r"box\.json is damaged"):
        publish(tmp_path, days=2)


def test_a_site_keeps_its_own_list_and_language(tmp_path):
    levels = {word: 20 for word in WordList.builtin().up_to(35) if len(word) < 9}
    mine = WordList.from_words(levels, language="nl")
    publish(tmp_path / "whole", start=MONDAY, days=2, words=mine, seed=1)
    publish(tmp_path / "split", start=MONDAY, days=1, words=mine, seed=1)
    publish(tmp_path / "split", days=2)
    assert contents(tmp_path / "whole") == contents(tmp_path / "split")
    assert daily.puzzles_of(MONDAY + timedelta(1), site=tmp_path / "split").square.language == "nl"
    next(tmp_path.glob("split.private/word-levels-*")).unlink()
    with pytest.raises(InputError, match=r"word list, .* is missing"):
        publish(tmp_path / "split", days=3)


def test_a_site_carries_the_licences_and_links_to_them(tmp_path):
    publish(tmp_path, start=MONDAY, days=1)
    notices = (tmp_path / "notices.txt").read_text()
    assert (Path(__file__).parents[2] / "LICENSE").read_text() in notices
    assert all(name in notices for name in ("Kevin Atkinson", "WordNet", "wordfreq"))
    assert 'href="notices.txt"' in (tmp_path / "index.html").read_text()


@pytest.fixture
def first_release(tmp_path):
    shutil.copytree(SPECIMEN, tmp_path, dirs_exist_ok=True)
    return tmp_path


@pytest.mark.parametrize("is_own", [False, True])
def test_a_version_1_site_is_extended_with_the_list_that_it_had(first_release, is_own):
    had = WordList.builtin(1).up_to(35) if is_own else WordList.builtin(1)
    (first_release / "words.txt.gz").write_bytes(gzip.compress("\n".join(had).encode(), 1))
    assert publish(first_release, days=2).title == "Specimen"
    first = date(2027, 1, 5)
    assert daily.puzzles_of(first, site=first_release) == daily.puzzles_of(first, site=SPECIMEN)
    now = read_settings(Folders(first_release)).words
    assert list(now) == list(had if is_own else WordList.builtin())
    assert_works(first_release)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("index.html", "<p>My blog", "is no letterloom site"),
        ("site.json", '{"name": "blog"}', "is not a letterloom-site"),
        ("site.json", '{"format": "letterloom-site", "version": 2}', "upgrade letterloom"),
        ("days/2027-01-05-square.json", "[]", "2027-01-05-square.json is damaged"),
        ("days", "", "cannot make"),
    ],
)
def test_a_folder_with_something_else_in_it_is_left_alone(tmp_path, name, text, message):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        publish(tmp_path, days=1)
    assert contents(tmp_path, "**/[!.]*") == {name: text.encode()}


@pytest.mark.parametrize(
    "options", [{"days": 0}, {"days": 10**9}, {"start": date.max, "days": 1}, {"title": " "}]
)
def test_bad_arguments_write_nothing(tmp_path, options):
    with pytest.raises(InputError):
        publish(tmp_path / "site", **options)
    assert not (tmp_path / "site").exists()


def test_a_list_that_is_too_small_is_named(tmp_path):
    with pytest.raises(NotFoundError, match="use a larger list"):
        publish(tmp_path, days=1, words=WordList.from_words(["cat", "dog"]))
