"""Visitors get no more than they need, and an editor loses nothing."""

import gzip
import json
import shutil
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fastapi.testclient import TestClient

from letterloom import InputError, box, daily
from letterloom._base import wall_clock
from letterloom.daily._site.logo import drawing_only
from letterloom.web import create_app
from letterloom.words import WordList
from letterloom.words._marks import unsuitable_in

SECOND_RELEASE = Path(__file__).parent / "specimens" / "site-2"
START = date(2027, 2, 15)  # of that site, which has a week
HOSTS_FILES = ("manifest.json", "service-worker.js", "notices.txt", "404.html", "settings.json")


@pytest.fixture(autouse=True)
def set_day(cli, set_clock):
    """Sets the latest day that has begun anywhere. At first that is START."""

    def set_day(day):
        set_clock(datetime(day.year, day.month, day.day, 9, 59, tzinfo=UTC))

    set_day(START)
    return set_day


def day(offset):
    return START + timedelta(offset)


def released(folder="site"):
    return sorted({date.fromisoformat(path.name[:10]) for path in Path(folder, "days").iterdir()})


def uploaded(folder="site"):
    files = (path.read_bytes() for path in Path(folder).rglob("*") if path.is_file())
    return b"".join(gzip.decompress(one) if one[:2] == b"\x1f\x8b" else one for one in files)


def settings(folder="site"):
    return json.loads(Path(f"{folder}.private/settings.json").read_text())


def test_a_day_is_released_two_days_before_it_begins_anywhere(cli, set_day):
    assert "do not upload" in cli(f"publish site --start {START}").err
    assert released() == [START, day(1), day(2)]
    set_day(day(1))
    assert daily.publish("site").last == day(3)
    assert daily.publish("site", days=6).last == daily.publish("site").last == day(5)


def test_a_site_that_starts_later_has_no_days_yet(cli, set_day):
    assert f"no days before {day(9)}" in cli(f"publish site --start {day(9)}").out
    assert (released(), daily.publish("site").days) == ([], 0)
    set_day(day(7))
    assert daily.publish("site").days == 1


def test_the_seed_is_a_sites_own_and_stays_private_with_the_bans(cli):
    seeds = [daily.publish(name, start=START, days=1).seed for name in ("site", "other")]
    cli("publish site --ban zqxname wagon")
    assert settings()["seed"] == seeds[0] != seeds[1]
    assert not [
        word for word in (seeds[0], "zqxname", '"wagon') if word.encode() in levels_and_site()
    ]
    assert seeds[0].encode() not in uploaded()
    assert Path("site.private/.gitignore").read_text() == "*\n"


def levels_and_site():
    lists = (gzip.decompress(path.read_bytes()) for path in Path("site").glob("*.json.gz"))
    return b"".join(lists) + Path("site/site.json").read_bytes()


def test_a_site_within_another_keeps_its_secrets_outside_both():
    daily.publish("site", start=START, days=1)
    assert daily.publish("site/es", start=START, days=1).seed.encode() not in uploaded()
    assert Path("site.private/es.private/settings.json").exists()


def test_what_was_proofed_or_changed_is_what_is_released(cli, set_day):
    cli(f"publish site --start {START}")
    box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution="kilometer rhubarb").save("b.json")
    first = daily.puzzles_of(day(4), site="site")
    assert cli(f"publish site --redo {day(4)} --set {day(6)} b.json --seed other").status == 0
    proofs = json.loads(cli(f"proof site --start {day(3)} --days 4 --json").out)["proofs"]
    assert released()[-1] == day(2)
    set_day(day(4))
    cli("publish site --seed third")
    boards = [
        json.loads(path.read_text())["board"] for path in sorted(Path("site").rglob("*-box.json"))
    ]
    assert boards[3:] == [proof["board"][0] for proof in proofs[::2]]
    assert (boards[4] != str(first.box.box), boards[6]) == (True, "AIE-RTK-MUL-BOH")
    assert [path.name for path in Path("site.private/days").iterdir()] == [f"{day(6)}-box.json"]


def test_a_site_of_the_second_release_is_migrated_whole(cli):
    shutil.copytree(SECOND_RELEASE, "site")
    week = [daily.puzzles_of(day(offset), site="site") for offset in range(7)]
    assert (
        b"poufter" in Path(f"site/days/{day(4)}-box.json").read_bytes().partition(b'"best"')[2][:40]
    )
    assert "old seed was public" in cli("publish site").err
    assert released() == [START, day(1), day(2)]
    assert [daily.puzzles_of(one.date, site="site") for one in week] == week
    assert (settings()["banned"], settings()["byline"]) == (["zqxbanned"], "The Gazette")
    assert settings()["seed"] != "0"
    assert not [text for text in (b"zqxbanned", b'"seed"', b"<script>alert") if text in uploaded()]
    assert not list(Path("site").glob("letterloom-*"))
    play = json.loads(Path(f"site.private/days/{day(4)}-box.json").read_text())["play"]
    assert ("best" in play, play["shortest"]) == (
        False,
        {"words": 2, "letters": 14, "proven": True},
    )
    assert "steps" not in json.loads(Path(f"site/days/{START}-square.json").read_text())["play"]


def test_a_proof_volunteers_only_fit_words_and_can_list_all_that_a_day_shows(cli):
    proofs = json.loads(cli(f"proof {SECOND_RELEASE} --start {START} --json").out)["proofs"]
    words = WordList.builtin()
    assert "shortest: 2 words, 14 letters" in proofs[8]["answer"]
    for proof in proofs[::2]:
        assert not unsuitable_in(words).intersection(proof["words"])
        assert max(map(words.level, proof["words"])) <= 50
        puzzle = daily.puzzles_of(date.fromisoformat(proof["day"]), site=SECOND_RELEASE).box
        for played in list(box.playable_words(puzzle))[::150]:
            game = box.Game(puzzle)
            game.play(played)
            last_hint = [game.hint() for _ in range(9)][-1]
            assert set(last_hint.lower().split(", ")) <= set(proof["words"]) or "only" in last_hint
    shown = cli(f"proof {SECOND_RELEASE} --start {START} --days 1 --every-word").out.split()
    assert set(proofs[0]["words"]) <= set(shown)


@pytest.mark.parametrize("is_migrated", [False, True])
def test_lost_settings_are_not_silently_forgotten(cli, is_migrated):
    shutil.copytree(SECOND_RELEASE, "site")
    if is_migrated:
        daily.publish("site")
    Path("site.private" if is_migrated else "site", "settings.json").unlink()
    refused = cli("publish site")
    assert (refused.status, "settings.json is missing" in refused.err) == (2, True)
    assert cli("publish site --force --edition 2").status == 0


def test_a_lost_day_is_replaced_only_if_nobody_can_have_played_it(cli):
    cli(f"publish site --start {START}")
    Path(f"site/days/{day(1)}-box.json").unlink()
    assert f"Changed the box of {day(1)}" in cli("publish site").out
    Path(f"site/days/{START}-box.json").unlink()
    refused = cli("publish site")
    assert (refused.status, "people may have played it" in refused.err) == (2, True)
    assert cli("publish site --force").status == 2
    remedy = f"--redo {START} --only box --force"
    assert f"Changed the box of {START}." in cli(f"publish site {remedy}").out


def test_a_hosts_own_files_stay_and_ours_go_beside_them(cli):
    Path("site").mkdir()
    for name in HOSTS_FILES:
        Path("site", name).write_text('{"name": "mine"}')
    for _ in range(2):
        assert cli(f"publish site --start {START} --days 1").status == 0
    assert {Path("site", name).read_text() for name in HOSTS_FILES} == {'{"name": "mine"}'}
    for name in HOSTS_FILES[:3]:
        assert f'"letterloom-{name}"' in Path("site/index.html").read_text()
    assert json.loads(Path("site/letterloom-manifest.json").read_text())["name"] == "letterloom"


def test_an_svg_logo_keeps_only_its_drawing():
    logo = b"""<?xml-stylesheet href="x.xsl"?>
    <svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" onload="go()">
      <script>go()</script><g><s:script xmlns:s="http://www.w3.org/1999/xhtml">go()</s:script></g>
      <a x:href="javascript:go()"><circle r="4" ONCLICK="go()"><set to="go()"/></circle></a>
      <foreignObject><p>go()</p></foreignObject><use x:href="#a"/><use href="data:text/xml,go()"/>
    </svg>"""
    clean = drawing_only(logo)
    assert (b"go()" in clean, b"xsl" in clean, drawing_only(clean)) == (False, False, clean)
    tags = [one.tag.rpartition("}")[2] for one in ElementTree.fromstring(clean).iter()]
    assert (tags, b'href="#a"' in clean) == (["svg", "g", "g", "circle", "use", "use"], True)
    assert drawing_only(b"<html><svg></svg></html>") == b""


def test_every_page_has_a_content_security_policy(cli):
    cli(f"publish site --start {START} --days 1")
    cli(f"proof site --start {START} --days 1 --out proof.html")
    for page in ("site/index.html", "site/404.html", "proof.html"):
        assert 'http-equiv="Content-Security-Policy"' in Path(page).read_text()


@pytest.mark.parametrize("is_migrated", [False, True])
def test_a_server_gives_out_only_the_sites_files_and_the_days_that_are_due(set_day, is_migrated):
    shutil.copytree(SECOND_RELEASE, "site")
    if is_migrated:
        daily.publish("site")
    for name in (".git/config", "notes.txt"):
        Path("site", name).parent.mkdir(exist_ok=True)
        Path("site", name).write_text("secret")
    hidden = [".git/config", "notes.txt", "settings.json", "../site.private/settings.json"]
    hidden += [f"days/{day(3)}-box.json", f"days//{day(3)}-box.json", "site.json/", "days/"]
    with TestClient(create_app(site="site")) as client:
        assert {client.get(f"/{path}").status_code for path in hidden} == {404}
        assert client.get("/site.json").json().keys().isdisjoint(["seed"])
        for path in ("/stock.json.gz", "/lexicon.json.gz"):
            assert b"zqxbanned" not in gzip.decompress(client.get(path).content)
        set_day(day(2))
        assert client.get("/site.json").json()["last"] == str(day(4))
        assert "best" not in client.get(f"/days/{day(4)}-box.json").json()["play"]
        assert client.get("/").status_code == 200


def test_a_server_without_a_site_keeps_its_seed_and_the_days_to_come(monkeypatch, set_day):
    set_day(today := wall_clock.today())
    boards = set()
    for home in ("one", "other"):
        monkeypatch.setenv("LETTERLOOM_DATA", home)
        with TestClient(create_app()) as client:
            assert "seed" not in client.get("/site.json").json()
            assert client.get(f"/days/{today + timedelta(3)}-box.json").status_code == 404
            boards.add(client.get(f"/days/{today + timedelta(2)}-box.json").json()["board"])
    assert len(boards) == 2


def test_a_damaged_day_blocks_no_other_and_names_no_folder(cli, monkeypatch, set_day, tmp_path):
    set_day(today := wall_clock.today())
    monkeypatch.setenv("LETTERLOOM_DATA", str(tmp_path))
    daily.puzzles_of(today)
    next(tmp_path.rglob("*-box.json")).write_text("{")
    with TestClient(create_app()) as client:
        refusal = client.get(f"/days/{today}-box.json")
        assert (refusal.status_code, tmp_path.name in refusal.text) == (500, False)
        assert client.get(f"/days/{today - timedelta(1)}-box.json").status_code == 200
    shutil.copytree(SECOND_RELEASE, "site")
    Path(f"site/days/{START}-box.json").write_text("{")
    assert cli(f"proof site --start {START} --days 2").out.count("is damaged") == 1
    with pytest.raises(InputError, match="is damaged"):
        daily.publish("site")


def test_a_server_answers_only_to_its_own_names():
    with TestClient(create_app(hosts=["Games.example.org"])) as client:
        names = ["localhost:8000", "127.0.0.1:1", "[::1]:80", "games.example.org", "evil.example"]
        statuses = [client.get("/", headers={"Host": name}).status_code for name in names]
    assert statuses == [200, 200, 200, 200, 400]


def test_a_day_in_another_language_brings_its_words():
    levels = {word[::-1]: 20 for word in WordList.builtin().up_to(35) if len(word) < 9}
    daily.publish("site", start=START, days=1, words=WordList.from_words(levels, language="es"))
    puzzle = daily.puzzles_of(START, site="site").box
    game = box.Game(puzzle)
    game.play(next(word for word in puzzle.dictionary if word not in WordList.builtin()))
    game.restart()
    game.play(puzzle.solution)
    assert game.is_won
