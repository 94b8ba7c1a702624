"""A theme for a run of days."""

import json
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta

import pytest

from letterloom import InputError, daily, square
from letterloom.daily import Theme, proof, publish
from letterloom.daily._site import manifest as _site

FIRST = date(2099, 3, 9)
SECOND, THIRD = FIRST + timedelta(1), FIRST + timedelta(2)
WORDS = ["Cauldron", "Drácula", "mask", "cape", "Halloween", "trick or treat"]
SPOOKY = Theme(name=" All  Hallows ", words=WORDS, first=FIRST, last=THIRD)


@pytest.fixture(autouse=True)
def no_pages(monkeypatch):
    monkeypatch.setattr("letterloom.daily._publishing.run.write_pages", lambda *_: {})


def themed(site, game):
    """For each day, the name that its puzzle shows and the theme's words that it has."""
    found = []
    for path in sorted(site.glob(f"days/*-{game}.json")):
        [puzzle] = daily.read_puzzles(path)
        own = puzzle.solution if game == "box" else puzzle.board.hidden + puzzle.board.clues
        if game == "square":
            assert square.check(puzzle).fair
            own += (puzzle.secret.word,) if puzzle.secret else ()
        name = json.loads(path.read_bytes())["play"].get("theme")
        words = ("cauldron", "dracula", "mask", "cape", "halloween")
        found.append((name, *(word for word in own if word in words)))
    return found


def test_each_word_comes_once_and_what_is_left_over_is_named(tmp_path):
    site = tmp_path / "site"
    changes = publish(site, start=FIRST, days=3, seed=0, theme=SPOOKY).changes
    assert {*themed(site, "box")[:2]} == {("All Hallows", "cauldron"), ("All Hallows", "dracula")}
    *both, spelt = themed(site, "square")
    assert {*both} == {("All Hallows", "mask"), ("All Hallows", "cape")}
    assert (spelt, changes.unthemed) == (("All Hallows", "dracula"), ())
    assert dict(changes.unused) == {
        "halloween": "HALLOWEEN has a double letter",
        "trick or treat": "TRICK OR TREAT has a space",
    }
    assert "Theme: All Hallows" in daily.proof(site, start=FIRST, days=1).entries[0].grade


def test_a_word_that_cannot_stand_on_a_square_is_its_secret_once(tmp_path):
    theme = replace(SPOOKY, words=["cauldron", "Halloween"])
    publish(site := tmp_path / "site", start=FIRST, days=3, seed=0, theme=theme, games="square")
    *both, plain = themed(site, "square")
    assert ({*both}, plain) == (
        {("All Hallows", "cauldron"), ("All Hallows", "halloween")},
        (None,),
    )
    assert (
        f"The secret is {both[0][1].upper()}." in daily.proof(site, start=FIRST).entries[0].answer
    )
    publish(site, ban=["cauldron"])
    assert ("All Hallows", "cauldron") not in themed(site, "square")


def test_days_that_have_begun_stay_and_the_rest_keep_the_theme_until_it_is_lifted(
    tmp_path, set_clock
):
    site, theme = tmp_path / "site", replace(SPOOKY, words=["cauldron"], last=SECOND)
    publish(site, start=FIRST, days=2, seed=0, games="box")
    set_clock(datetime.combine(FIRST, time(), UTC))
    changes = publish(site, theme=theme).changes
    assert (changes.changed, changes.unthemed) == (((SECOND, "box"),), ((FIRST, "box"),))
    assert publish(site, theme=theme).changes.changed == ()
    publish(site, redo=[SECOND])
    assert themed(site, "box") == [(None,), ("All Hallows", "cauldron")]
    assert "auldron" not in (site / _site.MANIFEST).read_text()
    publish(site, theme=Theme(first=FIRST, last=THIRD))
    assert themed(site, "box") == [(None,), (None,)]


def test_a_banned_word_is_left_out(tmp_path):
    theme = replace(SPOOKY, words=["cauldron"], last=FIRST)
    site = publish(tmp_path / "site", start=FIRST, days=1, theme=theme, ban=["cauldron"])
    assert site.changes.unused == (("cauldron", "CAULDRON is banned"),)
    assert len(site.changes.unthemed) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"theme": replace(SPOOKY, first=THIRD, last=FIRST)}, "first day and then its last"),
        ({"theme": replace(SPOOKY, name=" ")}, "name has 1 to 60 characters"),
        ({"theme": SPOOKY, "start": date(2100, 1, 1)}, "not among the site's days"),
        ({"sponsor": "Ada", "sponsor_link": "javascript:alert(1)"}, "is not a site"),
        ({"sponsor_link": "https://example.org/"}, "no line to go on"),
    ],
)
def test_a_wrong_theme_or_sponsor_is_refused(tmp_path, options, cause):
    with pytest.raises(InputError, match=cause):
        publish(tmp_path / "site", **{"start": FIRST, "days": 1} | options)
    assert not (tmp_path / "site" / _site.MANIFEST).exists()


def test_the_proof_does_not_call_the_editors_own_names_rare(tmp_path):
    theme = replace(SPOOKY, words=["oliver"], last=FIRST)
    publish(tmp_path / "site", start=FIRST, days=1, seed=0, games="box", theme=theme)
    [entry] = proof(tmp_path / "site", start=FIRST, days=1).entries
    assert ("OLIVER" in entry.answer[0], entry.flags) == (True, ())
