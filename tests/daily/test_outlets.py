"""A site's feed, and its newspaper column."""

import io
import json
import re
import shutil
from datetime import UTC, date, datetime, timedelta, timezone
from xml.etree import ElementTree

import feedparser
import pypdfium2
import pytest
from fastapi.testclient import TestClient
from PIL import Image
from pypdf import PdfReader
from reference.pseudo_language import english_in, pseudo_language

from letterloom import InputError, NotFoundError, daily
from letterloom.web import create_app

START = date(2024, 1, 1)  # a Monday
ADDRESS = "https://example.org/word%20games/"
TITLE = "<Tom> & Jerry"


def day(offset):
    return START + timedelta(offset)


def at(offset, hour, zone=0):
    return datetime(2024, 1, 1 + offset, hour, tzinfo=timezone(timedelta(hours=zone)))


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    """Nine days, published on the first."""
    folder = tmp_path_factory.mktemp("outlets") / "site"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("letterloom._base.wall_clock.now", lambda: at(0, 8))
        daily.publish(
            folder, start=START, days=9, seed=1, title=TITLE, address=ADDRESS, sponsor="A & B"
        )
    return folder


@pytest.fixture
def site(original, tmp_path):
    return shutil.copytree(original.parent, tmp_path / "copy") / "site"


def answers(site, offset):
    """Texts that only the day's answers have."""
    box, square = (
        json.loads((site / f"days/{day(offset)}-{game}.json").read_bytes())
        for game in ("box", "square")
    )
    groups = (f"{group['hidden']}: {group['clues'][0]}" for group in square["groups"])
    return [text.upper() for text in (*box["solution"], *groups)]


def parsed(content):
    feed = feedparser.parse(io.BytesIO(content))
    assert (feed.bozo, feed.version) == (False, "atom10")
    return feed


def test_the_feed_has_a_week_of_days_that_have_begun(site, set_clock):
    assert len(parsed((site / "feed/atom.xml").read_bytes()).entries) == 1
    set_clock(at(7, 13))
    daily.publish(site, days=9)
    feed = parsed((site / "feed/atom.xml").read_bytes())
    assert (feed.feed.title, feed.feed.author, feed.feed.link) == (TITLE, TITLE, ADDRESS)
    assert feed.feed.updated == feed.entries[0].updated == at(7, 13).isoformat()
    assert feed.entries[0].title == "Monday 8 January 2024"
    assert len({entry.id for entry in feed.entries}) == 7
    for offset, entry in zip(range(7, 0, -1), feed.entries, strict=True):
        text, picture = entry.content[0].value, entry.enclosures[0].href
        assert entry.link == f"{ADDRESS}#box/{day(offset)}"
        assert all(part in text for part in (picture, f"#square/{day(offset)}", "A &amp; B"))
        assert all(answer in text for answer in answers(site, offset - 1))
        with Image.open(site / picture.removeprefix(ADDRESS)) as image:
            assert image.size == (1200, 630)
    assert len({path.read_bytes() for path in site.glob("feed/*.png")}) == 8
    assert (site / "index.html").read_text(encoding="utf-8").count('href="feed/atom.xml"') == 2


@pytest.mark.parametrize("zone", [-12, 0, 14])
def test_a_served_feed_answers_just_the_days_that_are_over_everywhere(site, set_clock, zone):
    files = daily.SiteFiles(site)
    for hour in (0, 1, 2, 11, 12, 23):
        set_clock(now := at(4, hour, zone))
        feed = parsed(files.read("feed/atom.xml"))
        assert feed.entries[0].link.endswith(str(day(4)))
        assert datetime.fromisoformat(feed.feed.updated) <= now
        last_today = (now.astimezone(UTC) - timedelta(hours=12)).date()
        text = " ".join(entry.content[0].value for entry in feed.entries)
        for offset in range(6):
            assert {one in text for one in answers(site, offset)} == {day(offset) < last_today}


def test_a_server_draws_the_pictures_of_begun_days_alone(site, set_clock):
    with TestClient(create_app(site=site)) as client:
        set_clock(at(3, 8))
        entries = parsed(client.get("/feed/atom.xml").content).entries
        newest, earlier = (one.enclosures[0].href.removeprefix(ADDRESS) for one in entries[:2])
        for name in (newest, earlier):
            (site / name).unlink()
        set_clock(at(2, 8))
        assert client.get(newest).status_code == 404
        assert client.get(earlier).content == (site / earlier).read_bytes()


def test_only_a_new_picture_is_drawn_and_an_old_one_goes(site, set_clock, monkeypatch):
    set_clock(at(0, 9))
    [first] = site.glob("feed/*.png")
    (old := site / "feed/2023-01-01-0123456789.png").touch()
    with monkeypatch.context() as patch:
        patch.delattr("letterloom.daily._pages.feed.to_pngs")
        daily.publish(site, days=9)
    assert first.exists() and not old.exists()
    daily.publish(site, redo=[START], force=True)
    [entry] = parsed((site / "feed/atom.xml").read_bytes()).entries
    assert [*site.glob("feed/*.png")] == [site / entry.enclosures[0].href.removeprefix(ADDRESS)]
    assert not first.exists()


def test_without_an_address_there_is_no_feed(site):
    daily.publish(site, days=9, address="")
    assert not (site / "feed/atom.xml").exists()
    assert "atom" not in (site / "index.html").read_text(encoding="utf-8")
    for files in (daily.SiteFiles(site), daily.SiteFiles()):
        with pytest.raises(NotFoundError):
            files.read("feed/atom.xml")


def text_of(column):
    return " ".join(" ".join(ElementTree.fromstring(column.to_svg()).itertext()).split())


@pytest.mark.parametrize("width", [35, 60, 150])
def test_a_column_has_its_day_and_the_answers_to_the_one_before(original, width):
    for offset in range(7):
        column = daily.newspaper_column(original, day(offset), width=width)
        text, clues = text_of(column), daily.puzzles_of(day(offset), site=original).square.layout
        assert " ".join(clues).upper() in text
        assert not any(answer in text for answer in answers(original, offset))
        assert ("Yesterday" in text) == (offset > 0)
        assert not offset or all(answer in text for answer in answers(original, offset - 1))
        assert set(re.findall(r"#\w{6}", column.to_svg())) == {"#000000", "#ffffff"}


def test_the_command_prints_a_day_to_come_at_its_size(site, cli):
    run = cli(f"column '{site}' --date {day(10)} --width 45mm --out day.pdf --out day.svg")
    assert "45 by" in run.err
    [page] = PdfReader("day.pdf").pages
    svg = ElementTree.parse("day.svg").getroot()
    size = [float(svg.get(side).removesuffix("pt")) for side in ("width", "height")]
    assert page.mediabox[2:] == pytest.approx(size, abs=0.01)
    assert size[0] == pytest.approx(45 / 25.4 * 72, abs=0.01)
    assert "Thursday 11 January 2024" in page.extract_text()
    assert not (site / f"days/{day(10)}-box.json").exists()
    with pypdfium2.PdfDocument("day.pdf") as document:
        letters = document[0].get_textpage()
        assert all(letters.get_charbox(n)[2] <= size[0] for n in range(letters.count_chars()))


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("--width 10", 2, "from 35 to 150"),
        ("--width nan", 2, "from 35 to 150"),
        ("--width wide", 2, "millimetres"),
        ("--date 2023-12-31", 1, "not among the site's days"),
    ],
)
def test_a_column_that_cannot_be_printed(original, cli, options, status, cause):
    run = cli(f"column '{original}' {options} --out day.svg")
    assert (run.status, cause in run.err) == (status, True)


def test_both_follow_a_sites_one_game_and_its_language(tmp_path, set_clock):
    set_clock(at(1, 13))
    (own := tmp_path / "own.ftl").write_text(pseudo_language(), encoding="utf-8")
    site = tmp_path / "site"
    daily.publish(site, start=START, days=2, games="square", messages=own, address="http://x.y/")
    entry = parsed((site / "feed/atom.xml").read_bytes()).entries[0]
    assert entry.link.endswith(f"#square/{day(1)}") and "#box" not in entry.content[0].value
    assert english_in(entry.title + re.sub("<.*?>", " ", entry.content[0].value)) == set()
    assert english_in(text_of(daily.newspaper_column(site, day(1)))) == set()
    with pytest.raises(NotFoundError, match="no box"):
        daily.newspaper_column(site, day(1), only="box")
    with pytest.raises(InputError, match="box and square"):
        daily.newspaper_column(site, only="both")


def test_an_entry_has_the_time_of_the_run_that_first_had_it(site, set_clock):
    for now in (at(1, 10), at(1, 11), at(2, 9), at(2, 13)):
        set_clock(now)
        daily.publish(site, days=9)
    entries = parsed((site / "feed/atom.xml").read_bytes()).entries
    assert [(one.published, one.updated) for one in entries] == [
        (first.isoformat(), last.isoformat())
        for first, last in [(at(2, 9), at(2, 13)), (at(1, 10), at(2, 9)), (at(0, 8), at(0, 8))]
    ]
    for entry in entries + parsed(daily.SiteFiles(site).read("feed/atom.xml")).entries:
        [picture] = entry.enclosures
        assert int(picture.length) == (site / picture.href.removeprefix(ADDRESS)).stat().st_size


@pytest.mark.parametrize(
    ("language", "title", "sentence"),
    [("es", "Martes", "Soluciones del lunes,"), ("fr", "Mardi", "Solutions du lundi ")],
)
def test_a_weekday_has_a_capital_only_where_it_starts(
    tmp_path, set_clock, language, title, sentence
):
    set_clock(at(1, 13))
    (own := tmp_path / "own.ftl").write_text(daily.message_template(language), encoding="utf-8")
    site = tmp_path / "site"
    daily.publish(site, start=START, days=2, games="square", messages=own, address="http://x.y/")
    entry = parsed((site / "feed/atom.xml").read_bytes()).entries[0]
    assert entry.title.startswith(title) and sentence in entry.content[0].value
