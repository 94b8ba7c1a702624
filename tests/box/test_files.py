"""Puzzle files, NYT's data, downloads and pictures."""

import datetime
import io
import json
import plistlib
import ssl
import sys
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from xml.etree import ElementTree

import pytest
import trustme
from PIL import Image

from letterloom import InputError, box
from letterloom.box import Box, Puzzle
from letterloom.box._formats.download import puzzle_day

MADE_UP = {
    "sides": ["AIE", "RTK", "MUL", "BOH"],
    "dictionary": ["KILOMETER", "RUB", "BAH", "MOTHER"],
    "ourSolution": ["KILOMETER", "RUB", "BAH"],
    "par": 4,
}
# Frozen: every later release must open this.
VERSION_1 = """{"format": "letterloom-box", "version": 1, "board": "BUR-YPD-OHI-ATP",
"repeats": true, "min_length": 4, "title": "For Zoë", "par": 5,
"solution": ["birthday", "youth", "happy"], "extra_words": ["phoab"]}"""


def test_version_1_opens_whole(tmp_path):
    puzzle = Puzzle.parse(VERSION_1)
    assert puzzle.box == Box.parse("BUR-YPD-OHI-ATP", repeats=True, min_length=4)
    assert puzzle.to_dict() == json.loads(VERSION_1)
    assert "phoab" in box.playable_words(
        replace(puzzle, extra_words=("phoab",), box=Box.parse("P-H-O-A-B"))
    )
    assert Puzzle.parse(VERSION_1.replace(": 5,", ": 5.0,")) == puzzle
    puzzle.save(tmp_path / "p.json")
    assert Puzzle.from_file(tmp_path / "p.json") == puzzle


def test_an_unsound_puzzle_is_not_saved(tmp_path):
    with pytest.raises(InputError, match="title"):
        replace(Puzzle.parse(VERSION_1), title="x" * 201).save(tmp_path / "p.json")
    assert not list(tmp_path.iterdir())
    with pytest.raises(TypeError, match="titel"):
        replace(Puzzle.parse(VERSION_1), titel="x")


def test_nyt_data_is_solved_with_its_own_words():
    page = f"<html><script>window.gameData = {json.dumps(MADE_UP)};</script><p>{{</p></html>"
    for text in (json.dumps(MADE_UP), page, f"```\n// saved\n{json.dumps(MADE_UP)}\n```"):
        assert box.solve(Puzzle.parse(text)).best.words == ("kilometer", "rub", "bah")
    assert str(box.solve(Puzzle.from_dict({"sides": MADE_UP["sides"]})).best) == "KILOMETER-RHUBARB"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"categories": []}', "a Connections puzzle"),
        ('{"solution": "crane"}', "JSON of another kind"),
        ('{"format": "letterloom-square", "version": 1}', "a square, not a box"),
        ("<!doctype html><title>Log in</title>", "web page with no puzzle data"),
        (json.dumps(MADE_UP)[:70], "cut off"),
        ("<script>window.gameData = " + json.dumps(MADE_UP)[:70], "cut off"),
        ("", "empty"),
        ("hello", "neither JSON"),
        ("[" * 100_000, "nests"),
        ('{"sides": 4}', "must be a list"),
        (VERSION_1.replace(": 1,", ": 2,"), "upgrade"),
        (VERSION_1.replace('"youth", ', ""), "HAPPY must start with Y"),
    ],
    ids=range(12),
)
def test_a_file_that_is_not_a_puzzle_says_what_it_is(text, cause):
    with pytest.raises(InputError, match=cause):
        Puzzle.parse(text)


@pytest.fixture
def site(monkeypatch, tmp_path, request):
    """A stand-in for the puzzle's address, on loopback; the day of the month picks its reply."""
    requests, release = [], threading.Event()
    replies = {1: (200, json.dumps(MADE_UP)), 2: (403, ""), 3: (404, ""), 4: (429, "")}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            day = int(self.path[-7:-5])
            if day == 6:
                release.wait(10)
                return
            status, body = replies.get(day, (200, "<html>Please log in</html>"))
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body.encode())

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    scheme = getattr(request, "param", "http")
    if scheme == "https":
        authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.cert_pem.write_to_path(tmp_path / "authority.pem")
        authority.issue_cert("127.0.0.1").configure_cert(context)
        server.socket = context.wrap_socket(server.socket, server_side=True)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    address = f"{scheme}://127.0.0.1:{server.server_port}/{{date}}.json"
    monkeypatch.setenv("LETTERLOOM_NYT_URL", address)
    monkeypatch.setenv("LETTERLOOM_CACHE", str(tmp_path))
    monkeypatch.setenv("no_proxy", "*")
    yield requests
    release.set()
    server.shutdown()
    server.server_close()


def test_a_download_is_cached(site, cli):
    assert box.fetch("2024-03-01") == box.fetch(datetime.date(2024, 3, 1))
    assert "own answer" not in cli("box solve --date 2024-03-01").out
    assert "own answer: KILOMETER - RUB" in cli("box solve --date 2024-03-01 --official").out
    assert site == ["/2024-03-01.json"]


@pytest.mark.parametrize(
    ("day", "cause"), [(2, "403"), (3, "no puzzle"), (4, "429"), (5, "web page"), (6, "no reply")]
)
def test_a_failed_download_says_how_to_type_the_letters(site, day, cause):
    for _ in range(2):
        with pytest.raises(box.FetchError, match=f"{cause}.*type the letters in"):
            box.fetch(f"2024-03-0{day}", timeout=0.5 if day == 6 else 10)
    assert len(site) == 2


@pytest.mark.skipif(sys.platform != "linux", reason="sets the system's trust the Linux way")
@pytest.mark.parametrize("site", ["https"], indirect=True)
def test_the_system_decides_which_certificates_to_trust(site, monkeypatch, tmp_path):
    with pytest.raises(box.FetchError, match="does not trust the site's certificate"):
        box.fetch("2024-03-01")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    assert box.fetch("2024-03-01").solution == ("kilometer", "rub", "bah")


def test_dates_are_checked_before_any_request(site):
    for date, cause in (("2018-12-16", "begin on 2018-12-17"), ("22/3/24", "not a date")):
        with pytest.raises(InputError, match=cause):
            box.fetch(date)
    assert site == []


@pytest.mark.parametrize(
    ("moment", "day"),
    [
        ("2024-01-10T07:59Z", "2024-01-09"),
        ("2024-01-10T08:00Z", "2024-01-10"),
        ("2024-03-10T06:59Z", "2024-03-09"),
        ("2024-03-10T07:00Z", "2024-03-10"),
        ("2024-11-03T07:59Z", "2024-11-02"),
        ("2024-11-03T08:00Z", "2024-11-03"),
    ],
)
def test_the_day_turns_at_three_in_new_york(moment, day):
    assert puzzle_day(datetime.datetime.fromisoformat(moment)).isoformat() == day


@pytest.mark.parametrize("shape", ["2x3", "4x3", "7x2", "cube", "cube-faces:2", "tesseract", "8x8"])
def test_every_spot_is_drawn(shape):
    letters = ("abcdefghijklmnopqrstuvwxyz" * 3)[: box.Shape.parse(shape).spots]
    board = Box.parse(letters, shape=shape, repeats=True)
    texts = ElementTree.fromstring(board._repr_svg_()).iter("{http://www.w3.org/2000/svg}text")
    assert "".join(text.text for text in texts if len(text.text) == 1) == letters.upper()


def test_a_path_has_a_colour_and_a_dash_for_each_word():
    picture = box.draw("AIE-RTK-MUL-BOH", ["kilometer", "rub", "bah"])
    lines = ElementTree.fromstring(picture.to_svg()).iter("{http://www.w3.org/2000/svg}polyline")
    styles = {(line.get("stroke"), line.get("stroke-dasharray")) for line in lines}
    assert len({colour for colour, _ in styles}) == 4  # one is the frame's
    assert len({dash for _, dash in styles}) == 3
    assert (0, 114, 178) in {
        c for _, c in Image.open(io.BytesIO(picture.to_png())).getcolors(10**6)
    }


def test_the_sheet_has_its_answer_on_a_second_page():
    assert b"/Count 2" in Puzzle.parse(VERSION_1).to_pdf()


def test_a_page_that_safari_archived(tmp_path):
    page = b'<html><script>window.gameData = {"sides":["AIE","RTK","MUL","BOH"]}</script>'
    archive = plistlib.dumps(
        {"WebMainResource": {"WebResourceData": page}}, fmt=plistlib.FMT_BINARY
    )
    path = tmp_path / "game.webarchive"
    path.write_bytes(archive)
    assert str(box.Puzzle.from_file(path).box) == "AIE-RTK-MUL-BOH"
    path.write_bytes(archive[:-20])
    with pytest.raises(InputError, match="not a whole web archive"):
        box.Puzzle.from_file(path)
