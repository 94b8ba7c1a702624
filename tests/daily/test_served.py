"""A date's puzzles from Python, and the days that a server makes."""

import hashlib
import json
import shutil
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient
from reference.square_samples import PERFECT

from letterloom import InputError, NotFoundError, daily, square
from letterloom._base import cache, wall_clock
from letterloom.daily._games.square.play import playable_square
from letterloom.web import create_app
from letterloom.words import WordList

TODAY = wall_clock.today()


def test_a_served_day_never_changes_whatever_the_cache_or_the_order():
    days = [TODAY - timedelta(7 * week) for week in range(3)]
    with TestClient(create_app(seed="kept")) as client:
        served = [client.get(f"/days/{day}-square.json").json()["groups"] for day in days]
        assert "Kevin Atkinson" in client.get("/notices.txt").text
    shutil.rmtree(cache.folder(), ignore_errors=True)
    again = [daily.puzzles_of(day, seed="kept").square.to_dict()["groups"] for day in days[::-1]]
    assert again == served[::-1]
    hidden = [group["hidden"] for groups in served for group in groups]
    assert len(set(hidden)) == len(hidden) >= 12


def test_a_square_that_the_first_release_served_stays():
    key = hashlib.sha256(b"builtin old").hexdigest()[:32]
    cached = {str(TODAY): playable_square(square.Puzzle(PERFECT))}
    cache.store("served", key, json.dumps(cached).encode())
    assert daily.puzzles_of(seed="old").square.board == PERFECT


def test_days_are_served_even_with_nowhere_to_keep_them(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("LETTERLOOM_DATA", str(tmp_path / "file" / "below"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert daily.puzzles_of().date == TODAY


def test_a_published_site_gives_its_own_days_and_is_served_with_its_own_list(tmp_path):
    words = WordList.builtin().up_to(35)
    daily.publish(tmp_path, days=1, title="Ours", words=words)
    day = daily.puzzles_of(site=tmp_path)
    with TestClient(create_app(site=tmp_path)) as client:
        assert "<title>Ours" in client.get("/").text
        assert client.get(f"/days/{TODAY}-box.json").json()["board"] == str(day.box.box)
        assert client.get("/site.json").json()["has_api"]
        board = {"board": "AIE-RTK-MUL-BOH"}
        found = client.post("/api/v1/box/solve", json=board | {"best": "letters"}).json()
        assert max(found["solutions"][0]["levels"]) <= 35
        link = client.post("/api/v1/box/share", json=board).json()["link"]
        assert link.startswith("http://testserver/#play/")
    with pytest.raises(NotFoundError, match="not among the site's days"):
        daily.puzzles_of(TODAY - timedelta(1), site=tmp_path)
    with pytest.raises(InputError, match="no letterloom site"):
        create_app(site=tmp_path / "days")
