"""What is on a booklet's pages."""

import io
import re
from dataclasses import replace
from itertools import pairwise

import pypdfium2
import pytest
from pypdf import PdfReader
from reference.square import shows_rule

from letterloom import InputError, box, daily, square
from letterloom._base.picture.shapes import PAPER, Text
from letterloom.daily._games.box.booklet import Boxes
from letterloom.daily._games.paper import BLACK, Style
from letterloom.daily._games.square import SquareGame
from letterloom.daily._games.square.booklet import Squares
from letterloom.daily._outlets import binding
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
STYLE = Style(width=500)
SECRET = replace(SQUARE, secret=square.Secret.on(SQUARE.board, "quit pal"))
CHILDREN = WordList.builtin().for_audience(children=True)


@pytest.fixture
def marks_of(monkeypatch):
    """The marks of each page, without the cost of a PDF."""
    monkeypatch.setattr(binding, "to_pdf", lambda pages, _: [page._page[2] for page in pages])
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
    assert "a word may fit two hidden words" in booklet
    for rules in (sheet, SquareGame().rules(SQUARE)):
        assert "Beware of decoys" in rules


def test_all_is_black_on_white_and_within_the_page(marks_of):
    plain = Rules(size=5, any_index=True, shared_letters=True, unbalanced=5)
    cube = box.Puzzle(box=box.Box.parse("NELO-BSRI-AHTU", shape="cube"))
    squares = [next(square.generate(rules, seed=0)) for rules in (plain, Rules(add_drop=True))]
    marks = [m for page in marks_of([BOX, cube, *squares], hints="bank") for m in page[1:]]
    colours = {getattr(mark, paint, None) for mark in marks for paint in ("fill", "stroke")}
    assert colours == {BLACK, PAPER, None}
    assert min(getattr(mark, "width", 1) for mark in marks) >= 0.8
    assert all(42 <= m.at[0] < 554 and 42 < m.at[1] < 800 for m in marks if isinstance(m, Text))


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
    [example] = Squares([SQUARE], None, [easy, WordList.builtin()], STYLE).examples.values()
    assert example.hidden == "tale"


@pytest.mark.parametrize("shape", ["4x3", "3x3"])
def test_an_example_box_has_the_usual_shape_and_spoils_nothing(shape):
    [puzzle] = box.generate_each(["heart"], shape=shape)
    first = Boxes([puzzle], None, [CHILDREN], STYLE).example()
    other = Boxes([puzzle, first], None, [CHILDREN], STYLE).example()
    assert str(first.box.shape) == str(other.box.shape) == shape
    assert box.check(other, other.solution).solution
    assert {*other.solution}.isdisjoint(first.solution + puzzle.solution)


def test_a_book_in_another_language_takes_its_example_and_decoys_from_its_list():
    words = WordList.from_words(parse_words("sol col sal son pan van pon par luz"), language="es")
    assert str(example_group(Rules(size=3), words, {"sol"})) == "PAN: VAN, PON, PAR"
    spanish = replace(BOX, box=replace(BOX.box, language="es"))
    assert Boxes([spanish], None, [CHILDREN], STYLE).bank(spanish) == [*BOX.solution]


def test_a_bank_puts_only_pleasant_decoys_beside_a_name():
    words = WordList.builtin()
    for puzzle in box.generate_each(["sam", "maria", "daniel", "priya"], seed=0):
        bank = Boxes([puzzle], None, [words], STYLE).bank(puzzle)
        assert set() != set(bank) - set(puzzle.solution) <= pleasant_in(words)


@pytest.mark.parametrize("word", ["cat", "quotidian"])
def test_a_list_with_no_example_still_gives_a_book(word):
    pdf = daily.booklet([BOX, SQUARE], words=WordList.from_words([word]))
    text = PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    assert ("How to solve a square" in text, "example" in text) == (True, False)


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def inked(page):
    """The distances in points from the paper's left, top, right and bottom edges to the ink."""
    image = page.render(grayscale=True).to_pil().convert("L").point(lambda shade: 255 - shade)
    left, top, right, bottom = image.getbbox()
    return left, top, image.width - right, image.height - bottom


@pytest.mark.parametrize(
    ("paper", "size"),
    [
        ("6x9", (432, 648)),
        ("A5", (420, 595)),
        ("8.5 x 11in", (612, 792)),
        ("13×19,8cm", (369, 561)),
    ],
)
def test_paper_has_any_size(paper, size):
    assert tuple(map(round, binding.paper_size(paper))) == size


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"paper": "quarto"}, "there is no paper 'quarto'"),
        ({"paper": "129x198"}, "give its unit"),
        ({"paper": "0x9"}, "do not fit"),
        ({"paper": "a6", "large_print": True}, "do not fit on 'a6'"),
        ({"layout": "scroll"}, "sheets or book"),
    ],
)
def test_a_paper_that_cannot_be_used_is_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        daily.booklet([BOX], **options)


def test_a_book_has_a_title_page_rules_for_adults_sections_and_a_gutter():
    puzzles = [replace(SQUARE, difficulty="hard"), BOX, replace(SECRET, difficulty="medium")]
    pdf = daily.booklet(puzzles, title="Teasers", byline="by Ada", paper="6x9")
    pages = pages_of(pdf)
    assert (pages[0], len(pages) % 2) == ("Teasers 3 puzzles by Ada", 0)
    contents = dict(re.findall(r"(\w+) (\d+)", pages[1]))
    assert [*contents] == ["Rules", "Easy", "Medium", "Hard", "Answers"]
    for heading, number in contents.items():
        page = pages[int(number) - 1]
        foot = f"{heading} {number}" if int(number) % 2 else f"{number} {heading}"
        assert (page.startswith(heading), page.endswith(foot)) == (True, True)
    assert pages[int(contents["Easy"]) - 1].startswith("Easy Puzzle 1 Par: 5 words")
    assert "1. KILOMETER - RHUBARB" in pages[int(contents["Answers"]) - 1]
    assert ("Consecutive letters" in pages[2], "Name:" in " ".join(pages)) == (True, False)
    recto, verso = (inked(pypdfium2.PdfDocument(pdf)[index]) for index in (2, 3))
    assert [*recto[::2], *verso[::2]] == pytest.approx([54, 36, 36, 54], abs=1.5)
    fonts = PdfReader(io.BytesIO(pdf)).pages[2]["/Resources"]["/Font"].values()
    assert [*{"/FontFile2" in one["/DescendantFonts"][0]["/FontDescriptor"] for one in fonts}] == [
        True
    ]


@pytest.mark.parametrize(
    ("options", "is_for_pupils"),
    [
        ({"paper": "letter"}, True),
        ({"paper": "a5", "class_list": ["kilometer"]}, True),
        ({"paper": "a5", "layout": "sheets"}, True),
        ({"paper": "a4", "layout": "book"}, False),
    ],
)
def test_a_class_keeps_its_name_line_and_simple_rules(marks_of, options, is_for_pupils):
    text = " ".join(text for page in marks_of([BOX], **options) for text in texts(page))
    assert ["Name:" in text, "Join up letters" in text] == [is_for_pupils] * 2


@pytest.mark.parametrize(("paper", "hints"), [("6x9", "letters"), ("a4", "bank")])
def test_large_print_has_16_points_throughout_and_stays_on_the_paper(paper, hints):
    plain = Rules(size=5, any_index=True, shared_letters=True, unbalanced=5)
    puzzles = [BOX, SECRET, next(square.generate(plain, seed=0))]
    puzzles.append(next(box.generate(shape="5x3", seed=0)))
    pdf, sizes = daily.booklet(puzzles, paper=paper, hints=hints, large_print=True), set()
    for page in PdfReader(io.BytesIO(pdf)).pages:
        page.extract_text(visitor_text=lambda text, *rest: text.strip() and sizes.add(rest[-1]))
    assert min(sizes) == 16
    filled = (page for page in pypdfium2.PdfDocument(pdf) if page.get_textpage().count_chars())
    assert min(min(inked(page)) for page in filled) >= 27


def test_a_sheet_says_that_a_word_of_the_list_is_hidden_only_if_it_is(marks_of):
    def said(*class_list, **options):
        *pages, _ = marks_of([BOX, SECRET], class_list=class_list, **options)
        return " ".join(text for page in pages for text in texts(page))

    first, last = said("Kilometer", "quit pal"), said("rhubarb", "bale", print_list=True)
    assert "Each puzzle hides one of the words on your list" in first
    assert ("Start with a word from your list" in first, "KILOMETER" in first) == (True, False)
    assert ("The second one is a word" in last, "Your list: BALE, RHUBARB" in last) == (True, True)
    assert ("Each puzzle hides" in said("kilometer"), "your list" in said()) == (False, False)


def test_a_secret_can_be_read_off_the_page_and_every_clue_has_a_number(marks_of):
    *pages, key = marks_of([SECRET], layout="sheets")
    shown = [text for page in pages for text in texts(page)]
    for printed in (shown, re.findall(r">([^<]+)</text>", square.draw(SECRET).to_svg())):
        numbered = {b: a for a, b in pairwise(printed) if a.lower() in SECRET.layout}
        assert [*numbered] == [str(number) for number in range(1, 17)]
        start = printed.index("The new letters spell a secret.") + 1
        spelt = ""
        for cell in printed[start : start + 7]:
            clue = numbered.get(cell, "").lower()
            spelt += SECRET.board.changes(clue)[0].letter if clue else cell
        assert spelt == "Quitpal"
        assert "so its new letter is H" in " ".join(printed)
    assert ("QUIT PAL" in " ".join(shown), "The secret is QUIT PAL." in texts(key)) == (False, True)
    sheet, answer = pages_of(SECRET.to_pdf())
    assert ("QUIT" in sheet.replace(" ", ""), "QUITPAL" in answer.replace(" ", "")) == (False, True)


def test_a_puzzle_or_an_answer_that_comes_twice_is_named(marks_of):
    turned = replace(BOX, box=box.Box.parse("KTR-MUL-BOH-AIE"))
    other = next(one for one in box.make_all(BOX.solution) if one.shortcuts).puzzle
    said = []
    marks_of([BOX, SQUARE, turned, SECRET, other], repeated=said.append)
    assert said == [
        "Puzzles 1 and 3 have the box AIE-RTK-MUL-BOH.",
        "Puzzles 1, 3 and 5 have the answer KILOMETER - RHUBARB.",
        "Puzzles 2 and 4 have the square of BALE, FEEL, PINS, RUST.",
    ]


def test_a_class_set_is_not_in_the_order_of_its_list_but_rises_in_grade():
    given = parse_words("heart busy early fruit guard learn often")
    made = [replace(one, difficulty=None) for one in box.generate_each(given, seed=0)]

    def printed(puzzles):
        key = pages_of(daily.booklet(puzzles, class_list=given))[-1]
        return tuple(sorted(given, key=lambda word: key.index(word.upper())))

    assert printed(made) != given
    graded = [replace(one, difficulty="easy" if n else "hard") for n, one in enumerate(made)]
    assert printed(graded)[-1] == "heart"
