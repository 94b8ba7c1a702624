"""The box commands, as a script or a person meets them."""

import json

import pytest
from pypdf import PdfReader

BOARD = "AIE-RTK-MUL-BOH"


def test_solve(cli):
    text = cli("box solve aie rtk mul boh").out
    assert "┌─ A ── I ── E ─┐" in text
    assert "KILOMETER - RHUBARB " in text
    assert "HITMAKER - ROUBLE*" in text
    answer = json.loads(cli(f"box solve {BOARD} --json --top 1").out)
    assert (answer["board"], answer["proven"]) == (BOARD, True)
    assert [(s["words"], s["letters"]) for s in answer["solutions"]] == [
        (["kilometer", "rhubarb"], 15)
    ]


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("solve AIE-RTK-MUL-BOЖ", 1, "no playable word has Ж"),
        (f"solve {BOARD} --max-words 1", 1, "within these conditions"),
        (f"solve {BOARD} --played mother --ban rhubarb", 0, "MOTHER - "),
        (f"solve {BOARD} --played hum", 1, "U and M are on the same side"),
        ("solve AB-CD-EF-GH-IJ-KL-MN-OP-QR-ST-UV-WX-YZ --time-limit 0", 3, "raise --time-limit"),
        (f"solve {BOARD} --explain", 0, "because 1 word can visit at most 10 of the 12 letters"),
        (f"solve {BOARD} --max-words 1 --explain", 1, "No solution has fewer than 2 words"),
        (f"solve {BOARD} --out graph.png --out graph.svg", 0, "Wrote graph.png, graph.svg"),
        ("solve --batch boards.txt --explain", 2, "only one box can be explained"),
        ("solve ABCDEFGH --shape cube-corners", 1, "every corner but the opposite one"),
        ("make cab --shape tesseract-corners", 1, "every corner but the opposite one"),
        ("generate --shape 5-cube-vertices", 1, "use --shape cube-edges"),
        ("solve", 2, "give one box"),
        ("solve AIE-RTK-MUL-B0H", 2, "not a letter"),
        (f"solve {BOARD} --words missing.txt", 2, "no such file"),
        (f"solve {BOARD} --words .", 2, "is a directory"),
        (f"solve {BOARD} --words -", 2, "standard input holds no words"),
        (f"solve {BOARD} --top none", 2, "not a whole number"),
        ("solv", 2, "no command 'solv'"),
        (f"hint --played mother {BOARD}", 2, "put its sides before --played"),
        (f"hint {BOARD} --step 2", 0, "2. K_______R(9), R_____B(7)\n"),
        (f"check {BOARD} kilometer-rhubarb", 0, "Solved in 2 words and 15 letters"),
        ("check aie rtk mul boh kilometer", 1, "A, U, B and H are still unused"),
        (f"count {BOARD} --length 1", 0, "0 solutions of 1 word"),
        (f"list {BOARD} --limit 1", 0, "12  AUKLET-THROMBI\n"),
        (f"list {BOARD} --length 1", 1, "no solution of 1 word"),
        (f"words {BOARD} --played kilometer --level 35", 0, "RHUBARB\n"),
        ("tradeoff RME-WCL-KGT-IPA", 0, "4 words, 12 letters"),
        (f"rate {BOARD}", 0, "Familiar words"),
        (f"draw {BOARD}", 0, "<svg"),
        (f"draw {BOARD} --out box.gif", 2, "must end in"),
        (f"draw {BOARD} --out no/box.png", 2, "cannot write"),
        ("make happy birthday", 1, "You could add --repeats"),
        ("make kilometer rhubarb --layouts", 0, "Layouts"),
        ("make stop spot post --shape 4x1", 0, "no solution was found that uses them all"),
        ("make cat --shape 9x9", 2, "limit is 64"),
        ("generate --seed 1 --shape cube", 0, "--shape cube-edges  par"),
    ],
)
def test_status_and_words(cli, line, status, said):
    text = cli(f"box {line}")
    assert text.status == status
    assert said in text.out + text.err
    data = cli(f"box {line} --json")
    assert data.status == status
    if status == 2:
        assert (data.out, data.err.count("\n")) == ("", 1)
    elif not line.startswith("list"):
        assert isinstance(json.loads(data.out), dict)


def test_a_batch_answers_each_line_in_its_place(cli):
    lines = f"\ufeffBoard\r\n{BOARD}  # Monday\r\n\r\nABC\r\nAIE,RTK,MUL,BOЖ\r\n"
    run = cli("box solve --batch - --json", lines)
    first, bad, none = map(json.loads, run.out.splitlines())
    assert run.status == 2
    assert first["solutions"][0]["letters"] == 15
    assert (bad["board"], "3 letters" in bad["error"]) == ("ABC", True)
    assert (none["solutions"], none["proven"]) == ([], True)
    assert cli("box solve --batch -", "AIE-RTK-MUL-BOЖ").status == 0


def test_a_long_batch_gives_the_same_in_processes(cli, monkeypatch):
    monkeypatch.setattr("letterloom.cli.box_batch._MANY_LINES", 4)
    monkeypatch.setattr("letterloom.cli.box_batch._PART_LINES", 2)
    lines = f"{BOARD}\nRME-WCL-KGT-IPA\nABC\nAIE-RTK-MUL-BOЖ\nXOY-TWS-APV-KRI\n"
    one, two = (cli(f"box solve --batch - --ban mother --threads {n}", lines) for n in (1, 2))
    assert (two.status, two.out) == (2, one.out) and len(one.out.splitlines()) == 5
    refused = cli("box solve --batch - --ban mother --allow mother --threads 2", lines)
    assert refused.status == 2 and "both banned and asked for; choose one" in refused.err


def test_a_word_that_cannot_be_played_keeps_the_usual_keys(cli):
    batch = cli("box solve --batch - --include rhubarb --json", f"RME-WCL-KGT-IPA\n{BOARD}\n")
    refused, solved = map(json.loads, batch.out.splitlines())
    assert (refused["board"], "H is not on" in refused["error"]) == ("RME-WCL-KGT-IPA", True)
    assert "rhubarb" in solved["solutions"][0]["words"]
    assert json.loads(cli(f"box solve {BOARD} --played read --json").out)["solutions"] == []


def test_every_command_reads_a_made_puzzle(cli, tmp_path):
    made = json.loads(cli("box make zelda --json --title Hi -o z.json -o z.pdf -o z.png").out)
    assert made["extra_words"] == ["zelda"]
    assert (tmp_path / "z.pdf").read_bytes().startswith(b"%PDF")
    assert cli(f"box check z.json {' '.join(made['solution'])}").status == 0
    assert "ZELDA" in cli("box words --puzzle -", (tmp_path / "z.json").read_text()).out
    for command in (
        "solve",
        "hint",
        "list --length 3",
        "count",
        "tradeoff",
        "rate",
        "draw --solution",
    ):
        assert cli(f"box {command} --puzzle z.json").status == 0


@pytest.mark.parametrize(
    "board",
    [
        "OAU-TBI-FNS",
        "AHBID-UREMY",
        "SEO-AR-OT-AI --repeats",
        "NELO-BSRI-NBHA-ESTU-LRHT-OIAU --joined",
        "HOSW-LATE-DUPI --shape cube-edges",
        "ROL-HCB-NME-GSI-UDA-YWP --shape cube-faces",
        "N-I-E-S-O-H-A-L-Y-T --min-length 5",
    ],
)
def test_every_shape_in_every_command(cli, board):
    words = json.loads(cli(f"box solve {board} --json").out)["solutions"][0]["words"]
    picture = cli(f"box solve {board}").out.partition("\n\n")[0]
    assert set(filter(str.isupper, picture)) == set(filter(str.isupper, board))
    for command in ("hint", "count", f"list --limit 1 --length {len(words)}", "draw"):
        assert cli(f"box {command} {board}").status == 0
    assert cli(f"box check {board} {' '.join(words)}").status == 0
    assert cli(f"box play {board}", "\n".join(words) + "\n").status == 0


def test_play(cli):
    game = cli(f"box play {BOARD}", "hum\nmother\n-\n?\n?\nkilometer\n?\n123\nrhubarb\n")
    for said in (
        "U and M are on",
        "K_______R(9)",
        "1 more word",
        "Left: A, U, B and H",
        "Solved in 2",
    ):
        assert said in game.out
    assert game.status == 0
    assert "One answer: KILOMETER-RHUBARB" in cli(f"box play {BOARD}", ".\n").out
    assert cli("box play").status == 1


def test_the_board_is_read_like_the_list(cli, tmp_path):
    (tmp_path / "es.txt").write_text("año\nMadrid\n", encoding="utf-8")
    run = cli("box solve Á-Ñ-O --words es.txt --fold-accents")
    assert "ANO" in run.out
    assert run.err == "es.txt: left out 1 entry: 1 with capitals (--keep-capitals keeps them)\n"
    assert cli("box solve A-N-O --words es.txt").status == 1
    assert json.loads(cli("words es.txt --json --list").out)["words"] == ["año"]


def test_a_name_loses_its_accents_unless_the_list_has_some(cli, tmp_path):
    def made(line):
        return json.loads(cli(f"{line} --json").out)

    (names := tmp_path / "names.txt").write_text("José\n", encoding="utf-8")
    (accented := tmp_path / "words.txt").write_text("café\n", encoding="utf-8")
    assert "jose" in made("box make José")["solution"]
    assert "jose" in made(f"box generate --each {names}")["solution"]
    assert made("square generate --secret José")["puzzles"][0]["secret"]["word"] == "jose"
    assert "É" in made("box make José --no-fold-accents")["board"]
    assert "É" in made(f"box make José --shape 2x2 --words {accented}")["board"]


@pytest.mark.parametrize("command", ["box make MARIA", "square generate --secret MARIA --seed 1"])
def test_a_present_keeps_its_message(cli, tmp_path, command):
    assert cli(f"{command} --message 'Love, <Sam>' -o present.json -o p.pdf").status == 0
    sheet, key = (page.extract_text() for page in PdfReader(tmp_path / "p.pdf").pages)
    assert ("Love" in sheet, "Love, <Sam>" in key) == (False, True)
    assert json.loads((tmp_path / "present.json").read_text())["message"] == "Love, <Sam>"
    assert "the message is too long" in cli(f"{command} --message {'x' * 5000}").err
