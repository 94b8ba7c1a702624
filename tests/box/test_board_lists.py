"""A batch finds the board on each line, whatever stands beside it."""

import gzip
import json

import pytest

from letterloom import box

BOARDS = ["AIE-RTK-MUL-BOH", "TOP-BAC-GUN-DIR"]


def rows(pattern, heading=""):
    return heading + "".join(
        pattern.format(board, *board.split("-"), n=n) + "\n" for n, board in enumerate(BOARDS, 1)
    )


FILES = {
    "date and board": rows("2024-01-0{n},{0}", "date,board\n"),
    "a title": rows("2024-01-0{n};{0}", "sep=;\nMy boards;\n\nDate;Board\n"),
    "a fence": f"```\n{rows('{0}')}```\n",
    "no heading": rows("0{n}/01/2024;{0}"),
    "board first, with an answer": rows('{0}\t"ONE-TWO-SIX"\t{n}', "Letters\tAnswer\tPar\n"),
    "an answer first": rows("ONE-TWO-SIX,{0}", "solution,box\n"),
    "a written date": rows('"Jan {n}, 2024",{0}'),
    "a weekday": rows("Monday,{0},easy"),
    "a column a side": rows("{n},{1},{2},{3},{4}", "id,side1,side2,side3,side4\n"),
    "sides by place": rows("2024-01-0{n},{1},{2},{3},{4}", "Date,Top,Right,Bottom,Left\n"),
    "sides after a date": rows("2024-01-0{n},{1},{2},{3},{4}"),
    "quoted sides": rows('{n},"{1},{2},{3},{4}"', "puzzle,sides\n"),
    "a date and a space": rows("2024-01-0{n} {0}"),
    "a count of letters": rows("{0},2,14", "board,words,letters\n"),
    "a title like a heading": rows("2024-01-0{n},{0},4", "Boards,,\ndate,board,par\n"),
    "a semicolon in quotes": rows('{0},"hard; fun"', "board,note\n"),
    "numbered titles": rows("Puzzle #{n},{0} # a remark", "title,board\n"),
    "a sign in JSON": rows('{{"sides": ["{1}", "{2}", "{3}", "{4}"], "editor": "No # {n}"}}'),
    "labels": rows("Top: {1}, Right: {2}, Bottom: {3}, Left: {4}"),
}


def batch(cli, text):
    run = cli("box solve --batch - --json", text)
    return run.status, [json.loads(line)["board"] for line in run.out.splitlines()]


@pytest.mark.parametrize("name", FILES)
def test_the_boards_are_found(cli, name):
    assert batch(cli, FILES[name]) == (0, BOARDS)


def test_a_side_is_neither_a_heading_nor_dropped_for_a_slip(cli):
    assert batch(cli, "TOP,BAC,GUN,DIR\n") == (0, BOARDS[1:])
    assert batch(cli, "A1E,RTK,MUL,BOH\n") == (2, ["A1E,RTK,MUL,BOH"])


@pytest.mark.parametrize("name", FILES)
def test_a_line_at_a_time_gives_the_same(name):
    pieces = box.read_boards(FILES[name].splitlines(keepends=True))
    assert [board for boards in pieces for board in boards] == box.parse_boards(FILES[name])


@pytest.mark.parametrize("line", ["AIERTKMULBOH", "AIE RTK MUL BOH", '{"sides": ["AB", "CD"]}'])
def test_a_first_board_is_given_before_more_is_read(line):
    pieces = iter([f"{line}\n", "day\n"])
    assert (next(box.read_boards(pieces)), [*pieces]) == ([line], ["day\n"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "gzip"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_that_is_read_in_pieces(cli, tmp_path, monkeypatch, encoding, end):
    monkeypatch.setattr("letterloom._base.files._PIECE_BYTES", 37)
    text = end.join([*BOARDS * 3, "# Décembre, à côté de la fenêtre, déjà très gelée", *BOARDS])
    data = gzip.compress(text.encode()) if encoding == "gzip" else text.encode(encoding)
    (tmp_path / "boards.txt").write_bytes(data)
    run = cli("box solve --batch boards.txt --json")
    assert [json.loads(line)["board"] for line in run.out.splitlines()] == BOARDS * 4


def test_a_batch_offers_only_options_that_would_apply(cli, tmp_path):
    (tmp_path / "boards.txt").write_bytes("# déjà très gelée à côté\nAB-CD\n".encode("cp1252"))
    (tmp_path / "list.txt").write_text("cad\n")
    assert "--encoding names another" in cli("box solve --batch boards.txt").err
    assert "save it as UTF-8" in cli("box solve --batch boards.txt --words list.txt").err
    assert cli("box solve --batch boards.txt --official").status == 2
