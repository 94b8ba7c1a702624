"""Reading and writing puzzles."""

import csv
import datetime
import io
import json
import random
from itertools import islice
from xml.etree import ElementTree

import pytest
from PIL import Image
from reference.square_samples import PERFECT

from letterloom import InputError, LetterloomError
from letterloom.square import (
    Board,
    Group,
    Puzzle,
    Rules,
    check,
    draw,
    export,
    generate,
    parse_clues,
    parse_puzzles,
    read_puzzles,
    save,
    to_pdf,
)  # fmt: skip

PUZZLE = Puzzle(PERFECT)
CLUES = PUZZLE.layout
GRID = "\n".join(" ".join(row) for row in PUZZLE.rows)
ROWS = [(group.hidden, *group.clues) for group in PERFECT.groups]
COLOURS = ("Yellow", "Green", "Blue", "Purple")
TEXT_FORMATS = ("json", "connections", "csv", "text")


def lines(rows, separator=" "):
    return "\n".join(separator.join(row) for row in rows)


def connections(titles, rows):
    cards = [[{"content": word} for word in row] for row in rows]
    categories = [{"title": t, "cards": c} for t, c in zip(titles, cards, strict=True)]
    return json.dumps({"categories": categories})


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        GRID.upper().replace(" ", "\t").replace("\n", "\r\n\r\n"),
        ", ".join(CLUES),
        "\ufeff" + "\u00a0\u200b".join(CLUES),
        json.dumps(CLUES),
        json.dumps({"clues": CLUES}),
        "\n".join(f"{number}. “{clue}”" for number, clue in enumerate(CLUES, 1)),
        "\n".join(f"- **{clue}**" for clue in CLUES),
        lines(PUZZLE.rows, " | ").replace("\n", "\n|---|---|---|---|\n", 1),
        f"Levenshtein square no. 12\n\n{GRID}\n\nGood luck, everybody!",
        f"# from my blog\n{GRID}",
        "word\n" + "\n".join(CLUES),
        f"sep=;\nclue 1;clue 2;clue 3;clue 4\n{GRID.replace(' ', ';')}",
        f"Clues: {' '.join(CLUES)}",
    ],
)
def test_clues_in_any_layout(text):
    assert parse_clues(text) == CLUES


@pytest.mark.parametrize(
    "text",
    [
        lines(ROWS),
        lines(zip(*ROWS, strict=True), ","),
        lines(row[::-1] for row in ROWS),
        lines(row[1:] for row in ROWS),
        "\n\n".join(f"{row[0]}\n{', '.join(row[1:])}" for row in ROWS),
        lines((colour, *row) for colour, row in zip(COLOURS, ROWS, strict=True)),
        "| hidden | index 1 | index 2 | index 3 | index 4 |\n" + lines(ROWS, " | "),
        connections(["Like a bale", "", "FISH", "rust"], [row[1:] for row in ROWS]),
        lines((row[1], row[0], *row[2:], "checked") for row in ROWS),
        f"Puzzle 1 (perfect, easy)\n{GRID}\nAnswer\n\x1b[1m{PERFECT}\x1b[0m",
        "note,clue1,clue2,clue3,clue4,hidden\n"
        + lines((('"good, fine"', *row[1:], row[0]) for row in ROWS), ","),
        f"```json\n// my puzzle\n{export(PUZZLE)}```",
        json.dumps({"boards": [PERFECT.to_dict()]}),
    ],
)
def test_boards_in_any_layout(text):
    assert [puzzle.board for puzzle in parse_puzzles(text)] == [PERFECT]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("had bid bag lit hot hid bog lag lot ham bit log", "9 clues, not 12"),
        (" ".join(PERFECT.clues) + " most past port pose", "16 clues, not 20"),
        ("word " * 100_001, "over 100,000 words"),
    ],
    ids=["12", "20", "a word list"],
)
def test_too_many_clues_are_not_taken_for_hidden_words(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_clues(text)


def test_a_label_that_is_also_a_clue_is_kept():
    clues = ("blue", "word", "clue", "pink", *CLUES[4:])
    assert parse_clues("\n".join(clues)) == clues


@pytest.mark.parametrize(
    ("cell", "cause"), [("", "FEEL needs 4 clues"), ("#REF!", "'#REF!' is not a word")]
)
def test_a_bad_cell_is_named_with_its_line(cell, cause):
    with pytest.raises(InputError, match=f"line 3 of the text, {cause}"):
        parse_puzzles(export(PUZZLE, "csv").replace("FUEL", cell))


def test_connections_version_1():
    groups = {
        row[0]: {"level": level, "members": row[1:]} for level, row in reversed([*enumerate(ROWS)])
    }
    assert parse_puzzles(json.dumps({"groups": groups, "startingGroups": PUZZLE.rows})) == [PUZZLE]


def test_connections_version_2_has_the_usual_fields():
    document = json.loads(export(PUZZLE, "connections", date=datetime.date(2030, 1, 2)))
    cards = [card for category in document["categories"] for card in category["cards"]]
    assert list(document) == ["status", "id", "print_date", "editor", "categories", "instructions"]
    assert document["print_date"] == "2030-01-02"
    assert {card["position"]: card["content"].lower() for card in cards} == dict(enumerate(CLUES))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("oak elm birch sycamore red teal mauve vermilion a bb ccc dddd e ff ggg hhhh", "1 to 9"),
        ("bass pike carp sole iron gold lead zinc mars ruby jade onyx wolf bear lion deer", "BASS"),
        ("x-ray " + " ".join(CLUES[1:]), "'x-ray' is not one word"),
    ],
)
def test_an_ordinary_connections_puzzle(words, cause):
    rows = zip(*[iter(words.split())] * 4, strict=True)
    with pytest.raises(InputError, match=f"not a Levenshtein square, because .*{cause}"):
        parse_puzzles(connections(["FISH", "METALS", "GEMS", "BEASTS"], rows))


@pytest.mark.parametrize("format", TEXT_FORMATS)
@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(size=3), Rules(two_changes=True), Rules(size=5, unbalanced=5)],
    ids=repr,
)
def test_every_export_is_read_back(format, rules, tmp_path):
    puzzles = list(islice(generate(rules, seed=0), 2))
    files = save(puzzles, tmp_path / "puzzles", format)
    read = [puzzle for file in files for puzzle in read_puzzles(file)]
    assert [(p.board, p.layout) for p in read] == [(p.board, p.layout) for p in puzzles]
    assert all(check(puzzle.board, puzzle.rules).valid for puzzle in read)
    assert format != "json" or read == puzzles


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_sheet_as_a_spreadsheet_saves_it(encoding, tmp_path):
    board = Board([Group("bâle", "pâle bile bâse bâll"), *PERFECT.groups[1:]])
    text = "My puzzle;;\r\n" + export(Puzzle(board), "csv").replace(",", ";") + ";;;;\r\n"
    (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
    assert read_puzzles(tmp_path / "sheet.csv")[0].board == board


def test_no_cell_of_a_csv_can_be_a_formula():
    with pytest.raises(InputError):
        Group("=sum", PERFECT.groups[0].clues)
    text = export(Puzzle(PERFECT, title="=cmd()"), "csv")
    assert all(cell.isalnum() for row in csv.reader(io.StringIO(text)) for cell in row)


def test_pictures_show_the_clues_and_only_the_answer_shows_more():
    def texts(picture):
        nodes = ElementTree.fromstring(picture.to_svg()).iter("{http://www.w3.org/2000/svg}text")
        return [node.text for node in nodes]

    puzzle = Puzzle(PERFECT, title="<script>&")
    question, answer = texts(draw(puzzle)), texts(draw(puzzle, answers=True))
    assert question[0] == "<script>&"
    assert question[2:18] == [clue.upper() for clue in CLUES]
    assert "BALE" not in " ".join(question)
    assert answer[2:8] == ["BALE", "P", "A", "L", "E", "from PINS"]
    assert Image.open(io.BytesIO(draw(puzzle).to_png())).format == "PNG"


def test_a_pdf_has_a_sheet_and_an_answer_for_each_puzzle():
    assert b"/Count 6" in to_pdf([PUZZLE] * 3)


def test_unknown_formats_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"end it in \.json"):
        save(PUZZLE, tmp_path / "puzzle.doc")
    with pytest.raises(InputError, match="no text format 'png'"):
        export(PUZZLE, "png")
    assert not list(tmp_path.iterdir())


def damaged_text(text, chance):
    junk = ["", "\n", ",", '"', "{", "]", "é", "ς", "İ", "ß", "²", "\ud800", "\0", "9", "blue", "?"]
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(text) + 1)
        text = text[:start] + chance.choice(junk) + text[start + chance.choice([0, 1, 1, 9]) :]
    return text


def damaged_value(value, chance):
    if not isinstance(value, dict | list) or not value or chance.random() < 0.15:
        return chance.choice(
            [None, True, -1, 10**30, 1.5, "", "pale", "\ud800", [], {}, [[]], [{}]]
        )
    copy = value.copy()
    key = chance.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[key] = damaged_value(value[key], chance)
    if chance.random() < 0.1:
        del copy[key]
    return copy


def test_damaged_input_is_read_or_refused_and_never_crashes():
    chance, read = random.Random(1), 0
    samples = [GRID, export([PUZZLE] * 2), *(export(PUZZLE, format) for format in TEXT_FORMATS)]
    groups = {row[0]: {"level": 0, "members": list(row[1:])} for row in ROWS}
    samples.append(json.dumps({"groups": groups, "startingGroups": PUZZLE.rows}))
    for _ in range(2000):
        text = chance.choice(samples)
        if text.startswith("{") and chance.random() < 0.7:
            text = json.dumps(damaged_value(json.loads(text), chance))
        else:
            text = damaged_text(text, chance)
        try:
            [puzzle, *_] = parse_puzzles(text)
        except LetterloomError:
            continue
        assert check(puzzle).rules == puzzle.rules
        assert parse_puzzles(export(puzzle).encode().decode()) == [puzzle]
        read += 1
    assert 100 < read < 1900
