import gzip
import json
import re
import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from letterloom import InputError, NotFoundError, box, browser, square
from letterloom.daily import Site, _pages, _publish, publish
from letterloom.words import WordList

MONDAY = date(2027, 3, 8)
SPECIMEN = Path(__file__).parent / "specimens" / "site-1"


@pytest.fixture(autouse=True)
def small_word_file(monkeypatch, request):
    """Packing the full list takes longer than everything else that most of these tests do."""
    if "whole_list" not in request.node.name:
        monkeypatch.setattr(_pages, "word_file", lambda words: str(len(words)).encode())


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
    assert [name for name in [*needed, "words.txt.gz"] if not (folder / name).is_file()] == []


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
    listed = gzip.decompress((tmp_path / "words.txt.gz").read_bytes()).decode().split()
    assert listed == list(WordList.builtin())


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


def test_by_default_a_site_starts_today_and_is_kept_a_year_ahead(tmp_path, monkeypatch):
    monkeypatch.setattr(_publish, "DAYS", 2)
    today = date.today()
    assert publish(tmp_path / "new").first == today
    publish(tmp_path / "old", start=today - timedelta(2))
    assert publish(tmp_path / "old").last == today + timedelta(1)


def test_a_new_day_avoids_the_hidden_sets_already_published(tmp_path):
    publish(tmp_path, start=MONDAY, days=1)
    # The same seed would now give Monday the very square that Tuesday has.
    (tmp_path / f"days/{MONDAY}-square.json").rename(tmp_path / "days/2027-03-09-square.json")
    publish(tmp_path, days=2)
    assert len(set(hidden_sets(tmp_path))) == 2


def test_a_run_that_stops_at_any_write_leaves_a_working_site(tmp_path, monkeypatch):
    shutil.copytree(SPECIMEN, tmp_path / "site")
    first = publish(tmp_path / "site", days=1).first
    write, checked = _publish.write_atomically, []

    def check_then_write(path, content):
        assert_works(tmp_path / "site")
        checked.append(path.name)
        write(path, content)

    upgraded = shutil.copytree(browser.ASSETS.parent, tmp_path / "pages") / "assets"
    (upgraded / "new.js").write_text("// from a later release")
    monkeypatch.setattr(browser, "ASSETS", upgraded)
    monkeypatch.setattr(_publish, "write_atomically", check_then_write)
    publish(tmp_path / "site", start=first - timedelta(1), days=3)
    assert {"new.js", "index.html", "site.json", "2027-01-04-box.json"} <= set(checked)


def test_an_interrupted_first_run_works_and_can_be_finished(tmp_path):
    def interrupt(done, total):
        if (done, total) == (2, 4):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        publish(tmp_path, start=MONDAY, days=4, progress=interrupt)
    assert_works(tmp_path)
    before = contents(tmp_path, "days/*")
    assert publish(tmp_path, days=4).days == 4
    assert before.items() < contents(tmp_path, "days/*").items()


def test_a_version_1_site_can_be_extended_for_ever(tmp_path):
    shutil.copytree(SPECIMEN, tmp_path, dirs_exist_ok=True)
    assert publish(tmp_path, days=2).title == "Specimen"
    assert contents(SPECIMEN, "days/*").items() < contents(tmp_path, "days/*").items()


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
    assert contents(tmp_path) == {name: text.encode()}


@pytest.mark.parametrize(
    "options", [{"days": 0}, {"days": 10**9}, {"start": date.max}, {"title": " "}]
)
def test_bad_arguments_write_nothing(tmp_path, options):
    with pytest.raises(InputError):
        publish(tmp_path / "site", **options)
    assert not (tmp_path / "site").exists()


def test_a_list_that_is_too_small_is_named(tmp_path):
    with pytest.raises(NotFoundError, match="use a larger list"):
        publish(tmp_path, days=1, words=WordList.from_words(["cat", "dog"]))
