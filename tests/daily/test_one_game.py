"""A site of one game, which may gain the other or drop one."""

import json
from datetime import date, timedelta

import pytest

from letterloom import InputError, NotFoundError, box, daily, square
from letterloom._base import wall_clock
from letterloom.daily import publish

MONDAY = date(2099, 3, 9)
TUESDAY = MONDAY + timedelta(1)


@pytest.fixture(autouse=True)
def no_pages(monkeypatch):
    monkeypatch.setattr("letterloom.daily._publishing.run.write_pages", lambda *_: {})


def days_in(folder):
    return {path.stem[8:]: path.read_bytes() for path in sorted(folder.glob("days/*"))}


@pytest.mark.parametrize(("game", "other"), [("box", "square"), ("square", "box")])
def test_a_site_of_one_game_has_only_that_until_it_gains_the_other(tmp_path, game, other):
    site, kind = tmp_path / "site", {"box": box, "square": square}[game].Puzzle
    publish(site, start=MONDAY, days=1, seed=0, games=game)
    assert publish(site, days=2, redo=[TUESDAY]).changes.changed == ((TUESDAY, game),)
    alone = days_in(site)
    assert [*alone] == [f"09-{game}", f"10-{game}"]
    assert [type(puzzle) for puzzle in daily.read_puzzles(site)] == [kind] * 2
    day = daily.puzzles_of(MONDAY + timedelta(2), site=site)
    assert (type(getattr(day, game)), getattr(day, other)) == (kind, None)
    assert [*day.to_dict()] == ["date", game]
    proof = daily.proof(site, start=MONDAY, days=2)
    assert [entry.game for entry in proof.entries] == [game] * 2
    assert proof.to_html().count("<th rowspan") == 2
    assert proof.to_pdf(every_word=True).startswith(b"%PDF")
    with pytest.raises(NotFoundError, match=f"has no {other}"):
        daily.SiteFiles(site).read(f"days/{MONDAY}-{other}.json")
    with pytest.raises(InputError, match=f"has no {other} on 2099-03-10.*both"):
        publish(site, redo=[TUESDAY], only=other)

    assert publish(site, days=2, games="both").games == ("box", "square")
    assert len(days_in(site)) == 4
    assert alone.items() < days_in(site).items()


def test_a_game_that_is_dropped_keeps_its_released_days_and_releases_no_more(tmp_path):
    site = tmp_path / "site"
    publish(site, start=MONDAY, days=1, seed=0)
    daily.proof(site, start=TUESDAY, days=1)
    dropped = publish(site, days=2, games="box")
    assert (dropped.games_on(MONDAY), dropped.games_on(TUESDAY)) == (("box", "square"), ("box",))
    assert [*days_in(site)] == ["09-box", "09-square", "10-box"]
    assert publish(site, days=2) == daily.read_site(site) == dropped
    switched = publish(site, days=3, games="square")
    assert [*days_in(site)][3:] == ["10-square", "11-square"]
    assert switched.both_until == TUESDAY


def test_a_game_is_offered_only_once_every_day_has_it(tmp_path, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    site = tmp_path / "site"
    publish(site, start=MONDAY, days=2, seed=0, games="box")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("letterloom.daily._games.square.dealer.SquareDealer.puzzle", interrupt)
        publish(site, days=2, games="both")
    assert daily.read_site(site).games == ("box",)
    assert publish(site, days=2, games="both").games == ("box", "square")


def test_days_made_on_demand_may_be_of_one_game():
    files = daily.SiteFiles(games="square")
    assert json.loads(files.read("site.json"))["games"] == ["square"]
    assert b"Two word puzzles" not in files.read("index.html")
    with pytest.raises(NotFoundError, match="has no box"):
        files.read(f"days/{wall_clock.today()}-box.json")
    with pytest.raises(InputError, match="box, square or both, not 'boxes'"):
        daily.SiteFiles(games="boxes")
