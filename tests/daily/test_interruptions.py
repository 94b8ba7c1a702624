"""A run that is stopped at any write has changed nothing, or is finished by the next."""

import os
import shutil
from datetime import date, timedelta
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from letterloom import InputError, box, browser, daily
from letterloom.daily._games.square import dealer
from letterloom.daily._pages import feed
from letterloom.words import WordList

FIRST = date(2099, 3, 9)
SECOND, THIRD, FOURTH = (FIRST + timedelta(n) for n in (1, 2, 3))
BOX = box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution=("kilometer", "rhubarb"))
WORDS = WordList.builtin().up_to(35)
SPECIMENS = Path(__file__).parent / "specimens"
WRITES = ("fsync", "replace", "unlink", "mkdir", "rmdir")

CHANGES = {
    "more days": {"start": FIRST - timedelta(1), "days": 4},
    "audience": {"children": True, "days": 2},
    "theme": {"theme": daily.Theme(name="Night", words=["cauldron"], first=SECOND, last=SECOND)},
    "ban": {"ban": ["kilometer"]},
    "redo": {"redo": [FIRST]},
    "set": {"set": [(FIRST, BOX), (FOURTH, BOX)]},
    "wording": {"messages": "own.ftl", "days": 2},
    "look": {"stylesheet": "own.css", "title": "Other", "colour": "teal", "days": 2},
    "list": {"words": WORDS.up_to(20), "days": 2},
    "game": {"games": "both", "days": 2},
}


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def small_pages(cli, monkeypatch):
    """Two assets stand for the rest, whose writes are all alike."""
    monkeypatch.setattr(browser, "asset_names", lambda: ["catalogue.js", "site.css"])
    Path("own.ftl").write_text("box-title = The Breakfast Box\n")
    Path("own.css").write_text("h1 { color: teal }")


@pytest.fixture(autouse=True)
def work_done_once(monkeypatch):
    """Each of a test's runs would build the same tables of clues, and draw the same picture."""
    monkeypatch.setattr(dealer, "Maker", cache(dealer.Maker))
    draw, drawn = feed.to_pngs, {}

    def to_pngs(pictures):
        key = tuple(picture.to_svg() for picture in pictures)
        return drawn.get(key) or drawn.setdefault(key, draw(pictures))

    monkeypatch.setattr(feed, "to_pngs", to_pngs)


def state():
    files = (path for path in Path("here").rglob("*") if path.is_file())
    return {
        str(path): path.read_bytes() for path in files if path.name not in (".lock", ".gitignore")
    }


def restore(source):
    shutil.rmtree("here", ignore_errors=True)
    shutil.copytree(source, "here")


def publish_stopping(at, options, is_final, monkeypatch):
    """Whether the run got that far. After a final stop, as in a kill, no write is carried out."""
    writes, has_stopped = count(), False

    def stopping(write):
        def stand_in(*args, **kwargs):
            nonlocal has_stopped
            if next(writes) == at or (has_stopped and is_final):
                has_stopped = True
                raise Killed if is_final else OSError(28, "No space left on device")
            return write(*args, **kwargs)

        return stand_in

    with monkeypatch.context() as patch:
        for name in WRITES:
            patch.setattr(os, name, stopping(getattr(os, name)))
        patch.setattr("letterloom._base.cache.store", lambda *_: None)
        try:
            daily.publish("here/site", **options)
        except (Killed, InputError):
            assert has_stopped
            return True, False
    return has_stopped, True


def assert_every_stop_is_safe(options, monkeypatch, next_run=None):
    """Stops are kills and a full disk in turn. The next run is `next_run`, or the same again."""
    shutil.copytree("here", "old")
    old = state()
    daily.publish("here/site", **options)
    finished, outcomes = state(), []
    assert finished != old
    for at in count():
        restore("old")
        has_stopped, has_ended = publish_stopping(at, options, at % 3 > 0, monkeypatch)
        if not has_stopped:
            break
        is_committed = Path("here/site.private/unfinished.json").exists()
        if not (is_committed or has_ended):
            assert {name: text for name, text in state().items() if ".tmp" not in name} == old
        if not has_ended:
            daily.publish("here/site", **(next_run if next_run and at % 2 else options))
        is_undone = next_run and at % 2 and not (is_committed or has_ended)
        assert state() == (old if is_undone else finished), f"stopped at write {at}"
        outcomes.append(is_committed)
    assert set(outcomes) == {False, True}


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(browser, "asset_names", lambda: ["catalogue.js", "site.css"])
        options = {"start": FIRST, "days": 2, "seed": 0, "games": "box", "words": WORDS}
        daily.publish(folder / "site", set=[(THIRD, BOX)], **options)
    return folder


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_to_a_site(published, change, monkeypatch):
    restore(published)
    assert_every_stop_is_safe(CHANGES[change], monkeypatch, next_run={"days": 2})


def test_replacing_the_hosts_edit_and_clearing_old_assets(published, monkeypatch):
    restore(published)
    for name in ("index.html", "assets-0123456789/main.js"):
        Path("here/site", name).parent.mkdir(exist_ok=True)
        with Path("here/site", name).open("a") as file:
            file.write("mine")
    assert_every_stop_is_safe({"days": 2}, monkeypatch)


def test_a_first_run_with_a_feed(monkeypatch):
    Path("here").mkdir()
    options = {"days": 1, "seed": 0, "games": "box", "words": WORDS, "address": "https://x.y/"}
    assert_every_stop_is_safe(options, monkeypatch)


def test_moving_a_site_of_the_second_release(monkeypatch):
    shutil.copytree(SPECIMENS / "site-2", "here/site")
    for path in sorted(Path("here/site/days").iterdir())[2:]:
        path.unlink()
    manifest = Path("here/site/site.json")
    manifest.write_text(manifest.read_text().replace("2027-02-21", "2027-02-15"))
    assert_every_stop_is_safe({"seed": 1, "words": WORDS}, monkeypatch)


def test_a_reader_finishes_a_run_before_it_makes_days(published, monkeypatch):
    for at in count():
        restore(published)
        publish_stopping(at, CHANGES["audience"], True, monkeypatch)
        if Path("here/site.private/unfinished.json").exists():
            break
    daily.puzzles_of(FOURTH, site="here/site")
    assert b'"children":true' in Path(f"here/site.private/days/{FOURTH}-box.json").read_bytes()
