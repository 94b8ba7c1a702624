"""What is on a booklet's pages."""

import io
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader
from reference.square import shows_rule

from letterloom import InputError, box, daily, square
from letterloom._base.picture.shapes import PAPER, Text
from letterloom.daily._games.box.booklet import Boxes
from letterloom.daily._games.paper import BLACK
from letterloom.daily._games.square import SquareGame
from letterloom.daily._games.square.booklet import Squares
from letterloom.daily._outlets import booklet as book
from letterloom.square import Rules
from letterloom.square._making.example import example_group
from letterloom.square._model.board import clue_fault
from letterloom.words import WordList, parse_words
from letterloom.words._marks import pleasant_in

BOX = box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution="kilometer rhubarb", par=5)
SQUARE = square.Puzzle.parse(
    "bale pale bile base ball feel reel fuel fell fees pins fins pans pies pint "
    "rust bust rest runt ruse"
)
CHILDREN = WordList.builtin().for_audience(children=True)


@pytest.fixture
def marks_of(monkeypatch):
    """The marks of each page, without the cost of a PDF."""
    monkeypatch.setattr(book, "to_pdf", lambda pages, _: [page._page[2] for page in pages])
    return daily.booklet


def texts(page):
    return [mark.text for mark in page if isinstance(mark, Text)]


def test_each_level_of_help_gives_more_away_and_the_key_is_apart(marks_of):
    def shown(hints):
        *pages, key = map(texts, marks_of([BOX, SQUARE], hints=hints))
        assert all({"Name:", "Date:"} <= {*page} for page in pages)
        assert ("KILOMETER - RHUBARB" in key, "Name:" in key) == (True, False)
        return [text for page in pages for text in page]

    none, letters, bank = map(shown, ("none", "letters", "bank"))
    more = [c for c in "BFKPR" for _ in range(letters.count(c) - none.count(c))]
    assert "".join(more) == "BFKPRR"
    for word in map(str.upper, (*BOX.solution, *SQUARE.board.hidden)):
        assert [word in " ".join(one) for one in (none, letters, bank)] == [False, False, True]
    with pytest.raises(InputError, match="hints are none, letters or bank"):
        daily.booklet([BOX], hints="all")


def test_the_rules_on_paper_warn_of_decoys(marks_of):
    booklet = " ".join(texts(marks_of([SQUARE])[0]))
    sheet = " ".join(re.findall(r">([^<]+)</text>", square.draw(SQUARE).to_svg()))
    for rules in (booklet, sheet, SquareGame().rules(SQUARE)):
        assert "Beware of decoys" in rules


def test_all_is_black_on_white_and_within_the_page(marks_of):
    plain = Rules(size=5, any_index=True, shared_letters=True, unbalanced=5)
    cube = box.Puzzle(box=box.Box.parse("NELO-BSRI-AHTU", shape="cube"))
    squares = [next(square.generate(rules, seed=0)) for rules in (plain, Rules(add_drop=True))]
    marks = [m for page in marks_of([BOX, cube, *squares], hints="bank") for m in page[1:]]
    colours = {getattr(mark, paint, None) for mark in marks for paint in ("fill", "stroke")}
    assert colours == {BLACK, PAPER, None}
    assert min(getattr(mark, "width", 1) for mark in marks) >= 0.8
    assert all(0 <= m.at[0] < 512 and 0 < m.at[1] < 758 for m in marks if isinstance(m, Text))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(size=3),
        Rules(),
        Rules(size=5, any_index=True),
        Rules(add_drop=True),
        Rules(transpose=True),
        Rules(size=3, two_changes=True, add_drop=True),
    ],
    ids=repr,
)
def test_an_example_group_has_the_size_and_shows_the_rule(rules):
    first = example_group(rules, CHILDREN, ())
    group = example_group(rules, CHILDREN, {first.hidden, *first.clues})
    assert {group.hidden, *group.clues}.isdisjoint({first.hidden, *first.clues})
    assert len(group.hidden) == len(set(group.clues)) == rules.size
    assert clue_fault(group, rules) is None
    assert shows_rule([group], rules)


def test_an_example_would_rather_share_a_clue_than_leave_the_easiest_list():
    easy = WordList.from_words(parse_words("tale pale tile tame talk"))
    [example] = Squares([SQUARE], [easy, WordList.builtin()]).examples.values()
    assert example.hidden == "tale"


@pytest.mark.parametrize("shape", ["4x3", "3x3"])
def test_an_example_box_has_the_usual_shape_and_spoils_nothing(shape):
    [puzzle] = box.generate_each(["heart"], shape=shape)
    first = Boxes({puzzle: puzzle.solution}, [CHILDREN]).example()
    other = Boxes({one: one.solution for one in (puzzle, first)}, [CHILDREN]).example()
    assert str(first.box.shape) == str(other.box.shape) == shape
    assert box.check(other, other.solution).solution
    assert {*other.solution}.isdisjoint(first.solution + puzzle.solution)


def test_a_book_in_another_language_takes_its_example_and_decoys_from_its_list():
    words = WordList.from_words(parse_words("sol col sal son pan van pon par luz"), language="es")
    assert str(example_group(Rules(size=3), words, {"sol"})) == "PAN: VAN, PON, PAR"
    spanish = replace(BOX, box=replace(BOX.box, language="es"))
    assert Boxes({spanish: BOX.solution}, [CHILDREN]).bank(spanish) == [*BOX.solution]


def test_a_bank_puts_only_pleasant_decoys_beside_a_name():
    words = WordList.builtin()
    for puzzle in box.generate_each(["sam", "maria", "daniel", "priya"], seed=0):
        bank = Boxes({puzzle: puzzle.solution}, [words]).bank(puzzle)
        assert set() != set(bank) - set(puzzle.solution) <= pleasant_in(words)


def test_a_list_with_no_example_still_gives_a_book():
    pdf = daily.booklet([BOX, SQUARE], words=WordList.from_words(["cat"]))
    text = PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    assert ("How to solve a square" in text, "example" in text) == (True, False)
