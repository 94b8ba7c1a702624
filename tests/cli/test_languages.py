"""Boards, typed words and puzzle files follow the language of the list."""

import json

import pytest

from letterloom import box, square
from letterloom.words import WordList

TURKISH = "KAPI IŞIK KİTAP PARA"
BOARD = "KR-Aİ-PŞ-IT"
CHAIN = "IŞIK KAPI IŞIK KİTAP PARA"


@pytest.fixture
def turkish(tmp_path):
    (tmp_path / "tr.txt").write_bytes(TURKISH.replace(" ", "\n").encode("cp1254"))
    return "--words tr.txt --language tr"


def test_what_is_printed_in_capitals_can_be_typed_back(cli, turkish):
    answer = json.loads(cli(f"box solve {BOARD} {turkish} --json").out)
    assert (answer["board"], answer["solutions"][0]["words"]) == (BOARD, ["ışık", "kitap", "para"])
    assert "IŞIK - KİTAP - PARA" in cli(f"box solve {BOARD} {turkish}").out
    assert cli(f"box check {BOARD} {CHAIN} {turkish}").status == 0
    assert str(box.Box.parse("KRAIPS-TUVWYZ")) == "KRAIPS-TUVWYZ"  # the language has not lingered


def test_a_box_file_remembers_its_language(cli, tmp_path, turkish):
    assert cli(f"box draw {BOARD} {turkish} --solution --out box.json").status == 0
    puzzle = box.Puzzle.from_file(tmp_path / "box.json")
    assert (puzzle.box.language, puzzle.box.letters) == ("tr", "kraipşıt")
    assert eval(repr(puzzle.box), {"Box": box.Box}) == puzzle.box
    assert cli(f"box check box.json {CHAIN} --words tr.txt").status == 0
    assert ">İ<" in box.draw(puzzle).to_svg()


def test_a_square_file_remembers_its_language():
    groups = "kıl kul kıs bıl  bas bus bal kas  tuz taz tul buz".upper()
    words = WordList.from_words(["kıl"], language="tr")
    [puzzle] = square.parse_puzzles(groups, words=words)
    assert "kıl" in puzzle.board.hidden
    assert square.Puzzle.from_dict(puzzle.to_dict()).language == "tr"


def test_a_board_is_folded_as_its_list_is(cli):
    run = cli("box solve ÁR-ÑB-ÓL --words - --language es --fold-accents --json", "año\nórbñal\n")
    assert json.loads(run.out)["board"] == "AR-ÑB-OL"


def test_an_assumed_encoding_is_noted_every_time(cli, tmp_path):
    (tmp_path / "cs.txt").write_bytes("kočka\nřeka\nměsto\n".encode("cp1250"))
    for _ in range(2):
        assert "read as windows-1250; --encoding" in cli("words cs.txt").err
    assert cli("words cs.txt --encoding cp1250").err == ""
    assert "try another --encoding" in cli("words cs.txt --encoding ascii").err


def test_clues_in_a_code_page_are_detected_unless_it_is_named(cli):
    clues = "čas řas čes časy".encode("cp1250")
    assert "read as windows-1250; --encoding" in cli("square solve", clues).err
    assert "ÈASY" in cli("square solve --encoding cp1252", clues).err


def test_the_built_in_list_is_english_and_has_editions(cli):
    assert "--words gives one for language fr" in cli("words --language fr").err
    assert cli("words --edition 1").out.startswith("254,506 words")
    assert cli("words --edition 1 --words -").status == 2
    assert "not a language code" in cli("words --language French").err


def test_each_vowel_sign_is_a_spot_and_stays_one():
    words = WordList.from_words(["किताब"])
    assert box.solve("कतब-िा", words=words).best.letters == 5
    tamil = box.Box(
        letters="கம\u0bc6\u0bbe", shape=box.Shape.parse("2x2")
    )  # the two signs would compose
    assert box.Box.parse(str(tamil)) == tamil
    assert square.parse_clues("किल काल किस मिल मास मिस माल कास कील")[:2] == ("किल", "काल")
