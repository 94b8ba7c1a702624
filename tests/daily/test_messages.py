"""Which language is spoken, and a host's own file of messages."""

import io
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from pathlib import Path
from threading import Barrier

import pytest
from browser.puzzles import ADD_DROP, BOX, SQUARE
from fastapi.testclient import TestClient
from pypdf import PdfReader
from reference.pseudo_language import disguised, english_in, pseudo_language

from letterloom import InputError, LetterloomError, box, daily, square
from letterloom._base.messages import catalogue, message, worded_in
from letterloom.daily._site.messages import read_messages
from letterloom.web import create_app
from letterloom.words import WordList

FIRST = date(2099, 1, 5)
PSEUDO = "qaa"  # a code for private use
OWN = "# Ours\ngame-hint = Señal\nword-count = { $words ->\n    [one] a word\n   *[other] many\n}\n"


@pytest.fixture(scope="module")
def pseudo_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("messages") / "site.ftl"
    path.write_text(pseudo_language(), encoding="utf-8")
    return path


@pytest.fixture
def shipped(pseudo_file, monkeypatch):
    """As if we shipped the pseudo-language."""
    real = catalogue.files_of
    monkeypatch.setattr(
        catalogue, "files_of", lambda code: [pseudo_file] if code == PSEUDO else real(code)
    )


@pytest.fixture(scope="module")
def published(tmp_path_factory, pseudo_file):
    folder = tmp_path_factory.mktemp("site")
    flagged = [(FIRST, BOX), (FIRST, SQUARE)]
    flagged += [(date(2099, 1, 6), puzzle) for _, puzzle in flagged]
    daily.publish(folder, start=FIRST, days=3, seed=0, messages=pseudo_file, set=flagged)
    return folder


@pytest.fixture
def site(cli, published):
    shutil.copytree(published, "site")
    shutil.copytree(f"{published}.private", "site.private")


def text_of(document):
    if isinstance(document, bytes):
        return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(document)).pages)
    return re.sub(r"<(style|script)>.*?</\1>|<.*?>|&\w+;", " ", document, flags=re.DOTALL)


def refusal(move, *arguments):
    with pytest.raises(LetterloomError) as caught:
        move(*arguments)
    return str(caught.value)


def test_a_box_is_played_and_printed_in_its_language(shipped):
    puzzle = replace(BOX, box=replace(BOX.box, language=PSEUDO))
    cube = box.Box.parse("NELO-BSRI-AHTU", shape="cube", language=PSEUDO)
    game = box.Game(puzzle)
    said = [game.hint(), refusal(game.play, "kk"), box.hints(puzzle)[0].text, game.share_text()]
    said += [judge(puzzle, "kilometer rub bah").message for judge in (box.check, box.review)]
    said += [text_of(puzzle.to_pdf()), text_of(box.draw(cube).to_svg())]
    game.give_up()
    assert [text for text in (*said, refusal(game.undo)) if english_in(text)] == []


@pytest.mark.parametrize("english", [SQUARE, ADD_DROP])
def test_a_square_is_played_and_printed_in_its_language(shipped, english):
    puzzle = square.Puzzle(english.board, language=PSEUDO, difficulty="easy")
    game = square.Game(puzzle)
    said = [game.hint(), game.hint(), refusal(game.guess, "onyx"), game.share_text()]
    said += [square.hint(puzzle).reason, square.grade(puzzle).steps[0].nudge]
    said += [square.check(puzzle).grade.steps[0].nudge]
    said += [text_of(puzzle.to_pdf()), text_of(square.draw(puzzle, answers=True).to_svg())]
    said += [daily.play_document(puzzle)["play"]["description"]]
    assert [text for text in said if english_in(text)] == []


def test_a_booklet_has_no_example_from_another_language(shipped):
    puzzles = [replace(BOX, box=replace(BOX.box, language=PSEUDO)), SQUARE]
    text = text_of(daily.booklet(puzzles, hints="bank"))
    assert (english_in(text), disguised("example") in text) == (set(), False)


def test_a_lists_language_stands_for_a_puzzle_that_names_none(shipped):
    words = WordList.from_words(BOX.solution, language=PSEUDO)
    assert not english_in(box.Game(BOX, words=words).share_text())
    assert not english_in(square.Game(SQUARE, words=words).share_text())
    with TestClient(create_app(words=words)) as client:
        assert '<html lang="ru" dir="ltr">' in client.get("/").text
        assert disguised("Give up") in client.get("/assets/catalogue.js").text


def test_threads_keep_their_own_languages(shipped):
    barrier = Barrier(3)

    def say(language):
        with worded_in(language):
            barrier.wait()
            said = message("close")
            barrier.wait()
        return said, message("close")

    with ThreadPoolExecutor(3) as pool:
        within, after = zip(*pool.map(say, [PSEUDO, "en", "xx"]), strict=True)
    assert (within, after) == ((disguised("Close"), "Close", "Close"), ("Close",) * 3)


def test_no_english_is_left_in_a_sites_files_booklet_or_proof(cli, site):
    assert cli("publish site --days 3").err.count("English") == 0
    assert cli("booklet site --hints letters --out book.pdf").status == 0
    assert cli("proof site --start 2099-01-05 --days 3 -o proof.pdf -o proof.html").status == 0
    read = {path: path.read_text(encoding="utf-8") for path in Path().rglob("*.html")}
    assert all('<html lang="ru" dir="ltr">' in page for page in read.values())
    assert text_of(read.pop(Path("site/embed.html"))).split() == ["letterloom"]  # only a title
    texts = [*map(text_of, read.values()), *(text_of(p.read_bytes()) for p in Path().glob("*.pdf"))]
    texts.append(cli("proof site --start 2099-01-05 --days 3").out)
    assert disguised("repeated") in texts[-1]
    texts.append(Path("site/notices.txt").read_text(encoding="utf-8").partition("\n")[0])
    texts.append(json.loads(Path("site/manifest.json").read_bytes())["description"])
    entries = daily.proof("site", start=FIRST, days=3).entries
    allowed = {"python", "http", "server"}.union(*(entry.words for entry in entries))
    assert english_in(" ".join(texts)) - allowed == set()


def test_a_site_keeps_its_messages_until_they_are_cleared(cli, site):
    def says():
        with daily.SiteFiles("site").worded():
            return message("game-hint"), message("chain-size", words=1, letters=2)

    Path("own.ftl").write_text(OWN, encoding="utf-8")
    assert cli("publish site --days 3 --messages own.ftl").status == 0
    Path("own.ftl").unlink()
    assert cli("publish site --days 3 --title Ours").status == 0
    assert says() == ("Señal", "a word, 2 letters")
    assert cli("publish site --days 3 --messages ''").status == 0
    assert says() == ("Hint", "1 word, 2 letters")


def test_a_remembered_message_that_this_release_cannot_show_falls_back():
    with worded_in(None, "gone = Old\nclose = { $gone }\ncopied = { gone }!\ngame-hint = Clue"):
        said = [message("close"), message("copied"), message("game-hint")]
    assert said == ["Close", "Old!", "Clue"]


def test_a_message_brings_those_that_it_includes_into_its_script():
    own = "close = { booklet-name } { mine }\nmine = Mine"
    assert {"booklet-name", "mine"} < {
        *json.loads(catalogue.catalogue_for(None, own).to_json("site"))
    }


def test_a_language_that_we_lack_is_noted_and_its_template_supplies_it(cli, site):
    Path("list.txt").write_text("\n".join(word[::-1] for word in WordList.builtin().up_to(20)))
    options = "publish site --days 3 --words list.txt --language it"
    assert "letterloom messages --language it --out it.ftl" in cli(f"{options} --messages ''").err
    assert '<html lang="en" dir="ltr">' in Path("site/index.html").read_text(encoding="utf-8")
    assert cli("messages --language it --out it.ftl").status == 0
    assert "English" not in cli(f"{options} --messages it.ftl").err
    assert '<html lang="it" dir="ltr">' in Path("site/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_windows_reads_as_a_clean_one(tmp_path, encoding):
    saved = OWN.replace("\n    ", "\n\t").replace("\n", "\r\n")
    (tmp_path / "own.ftl").write_bytes(saved.encode(encoding))
    assert read_messages(tmp_path / "own.ftl", None) == OWN


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("close: Shut", "line 7: 'close: Shut' does not begin a whole message; write 'id = text'"),
        ("close = { $words", "line 7: 'close = { $words' does not"),
        ("# Why\nclsoe = Shut", "line 8: there is no message clsoe; write close"),
        ("close = { copeid }", "line 7: there is no message copeid; write copied"),
        ("box-par = { $pra }", "line 7: box-par has no $pra; use $par"),
        ("close = { day-count }", "line 7: close has no $days; take it out"),
        ("close = { mine }\nmine = { $x }", "line 7: close has no $x"),
        ("close = { copied }\ncopied = { close }", "line 7: close includes itself"),
        ("game-hint = Again", "line 7: game-hint is on line 2 already"),
        ("day-status = { $status ->\n *[wno] Yes\n}", "line 7: $status is never wno; use "),
        ("-brand = Ours", "line 7: terms"),
        ("box-par = { NUMBER($par) }", "line 7: terms"),
        ("close = Shut\n  .title = Shut", "line 7: terms"),
        (f"close = {'x' * 2600}", "line 7: close is too long"),
        *(
            (f"locale = {name}", "line 7: that is not a known")
            for name in ("pt_BR", "xx", "de.UTF-8")
        ),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, source, told):
    (tmp_path / "own.ftl").write_bytes((OWN + source).replace("\n", "\r\n").encode())
    with pytest.raises(InputError, match=re.escape(f"own.ftl, {told}")):
        daily.publish(tmp_path / "site", messages=tmp_path / "own.ftl")
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(
    ("data", "told"), [(OWN.encode("cp1252"), "save it as UTF-8"), (b"# Soon", "has no messages")]
)
def test_a_file_that_would_be_garbled_or_change_nothing_is_refused(tmp_path, data, told):
    (tmp_path / "own.ftl").write_bytes(data)
    with pytest.raises(InputError, match=told):
        read_messages(tmp_path / "own.ftl", None)
