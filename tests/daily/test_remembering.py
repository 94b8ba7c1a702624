"""A run does not repeat the last one's work, and still notices all that has changed since."""

import json
import os
import shutil
from datetime import timedelta

import pytest

from letterloom import InputError, daily
from letterloom._base import wall_clock
from letterloom.daily._site import remembering
from letterloom.daily._site.day_file import DayFile
from letterloom.words import WordList

FIRST = wall_clock.today().replace(day=1) - timedelta(40)
WORDS = WordList.builtin().up_to(35)
BOX = f"days/{FIRST}-box.json"


def contents(folder):
    files = filter(os.path.isfile, folder.rglob("[!.]*"))
    return {path.relative_to(folder): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    for _ in range(2):
        daily.publish(folder / "site", start=FIRST, days=2, seed=0, words=WORDS)
    return folder


@pytest.fixture
def site(published, tmp_path):
    return shutil.copytree(published, tmp_path / "copy") / "site"


def test_a_run_with_nothing_to_do_words_no_page_and_parses_no_past_day(site, monkeypatch):
    before = contents(site.parent)
    monkeypatch.setattr(DayFile, "parse", None)
    monkeypatch.setattr("letterloom._base.messages.catalogue.catalogue_for", None)
    monkeypatch.setattr("letterloom.daily._pages.lists._list_file", None)
    daily.publish(site, days=2)
    assert contents(site.parent) == before


def delete_files(site):
    for name in ("index.html", "lexicon.json.gz", next(site.glob("assets-*/site.css"))):
        (site / name).unlink()


def edit_files(site):
    for name in ("404.html", "stock.json.gz", "puzzle-page.txt"):
        (site / name).write_bytes(b"mine" + (site / name).read_bytes())


def add_the_hosts_manifest(site):
    (site / "manifest.json").write_text("{}")


def add_a_private_copy(site):
    (daily.private_folder(site) / "days").mkdir(exist_ok=True)
    shutil.copy(site / BOX, daily.private_folder(site) / BOX)


def outdate_a_day(site):
    document = json.loads((site / BOX).read_text())
    del document["play"]["shortest"]
    (site / BOX).write_text(json.dumps(document))


def edit_the_settings(site):
    path = daily.private_folder(site) / "settings.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"footer": "Mine"}))


def leave_as_it_is(site):
    pass


@pytest.mark.parametrize(
    ("change", "options"),
    [
        (delete_files, {}),
        (edit_files, {}),
        (add_the_hosts_manifest, {}),
        (add_a_private_copy, {}),
        (outdate_a_day, {}),
        (edit_the_settings, {}),
        (leave_as_it_is, {"title": "Other", "days": 9}),
        (leave_as_it_is, {"ban": ["lantern"]}),
        (leave_as_it_is, {"children": True}),
        (leave_as_it_is, {"redo": [FIRST], "force": True}),
    ],
)
def test_a_run_ends_as_one_that_remembers_nothing(site, tmp_path, monkeypatch, change, options):
    change(site)
    twin = shutil.copytree(site.parent, tmp_path / "twin") / "site"
    before = contents(site.parent)
    daily.publish(site, **{"days": 2} | options)
    monkeypatch.setattr(remembering, "_PROGRAM", [str(tmp_path)])
    monkeypatch.setattr("letterloom.daily._site.days.Days.settled_among", lambda *_: set())
    daily.publish(twin, **{"days": 2} | options)
    assert contents(site.parent) == contents(twin.parent) != before


def test_a_past_day_that_is_damaged_is_noticed(site):
    (site / BOX).write_bytes((site / BOX).read_bytes().replace(b'"play"', b'"pray"'))
    with pytest.raises(InputError, match="is damaged"):
        daily.publish(site, days=2)


def test_nothing_is_remembered_across_a_change_to_one_of_our_files(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    for text in ("old", "newer"):
        (tmp_path / "data" / "labels.txt").write_text(text)
        monkeypatch.setattr(remembering, "_PROGRAM", [*remembering.stamps_in(tmp_path)])
        assert remembering.remembered("labels", lambda text=text: text) == text
        assert remembering.remembered("labels", lambda: "made again") == text
