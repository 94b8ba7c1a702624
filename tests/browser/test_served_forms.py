"""The forms on a served site, where they can also ask the engine."""

import json
from dataclasses import replace

import pypdfium2
import pytest
from browser.puzzles import BOX, SQUARE
from playwright.sync_api import expect

from letterloom import box, daily

NYT = {"sides": ["AIE", "RTK", "MUL", "BOH"], "dictionary": ["KILOMETER", "RUB", "BAH", "RHUBARB"]}


@pytest.fixture
def form(visit, served):
    return lambda page: visit(served, f"#{page}")


def test_hints_come_first_and_never_hold_the_answer(form):
    setter = form("solve")
    setter.write("Letters, one side after another", "aie rtk mul boh")
    setter.write("Words played", "kilometer")
    hints = box.hints("AIE-RTK-MUL-BOH", played=["kilometer"])
    for hint in [*hints[:-1], hints[-2]]:
        setter.press("Hint")
        setter.sees(hint.text)
    expect(setter.page.locator("main")).not_to_contain_text(hints[-1].text)
    expect(setter.page.locator(".thread")).to_have_count(8)


def test_a_refused_word_is_struck_out_of_the_answers(form):
    setter = form("solve")
    setter.write("Letters, one side after another", "AIE-RTK-MUL-BOH")
    setter.press("Show answers")
    expect(setter.page.locator(".thread")).to_have_count(14)
    setter.button("Strike out RHUBARB").first.click()
    expect(setter.page.get_by_label("Words that were refused")).to_have_value("rhubarb")
    expect(setter.page.locator(".solutions")).not_to_contain_text("RHUBARB")


def test_an_nyt_file_brings_its_words_and_the_fields_still_decide_the_rules(form):
    setter = form("solve")
    setter.sees("Word list: the full list.")
    page = f"<html><script>window.gameData = {json.dumps(NYT)}</script>".encode("utf-16")
    setter.load("saved.html", page)
    setter.sees("Word list: the 4 words of saved.html.")
    setter.write("Letters, one side after another", "aie rtk mul boh ")
    setter.page.get_by_text("More options").click()
    setter.page.get_by_label("Order of answers").select_option("letters")
    setter.press("Show answers")
    setter.sees("Fewest letters: 3 words, 13 letters.")
    setter.reload().sees("Fewest letters: 3 words, 13 letters.")
    setter.write("Minimum length", "4")
    setter.press("Show answers")
    setter.sees("Fewest letters: 2 words, 15 letters.")
    setter.sees("In order of fewest letters, then fewest words.")
    setter.write("Letters, one side after another", "AIE-RTK-MUL-BOS")
    setter.sees("Word list: the full list. These are not the letters of saved.html.")
    setter.press("Remove the file")
    setter.does_not_see("saved.html")
    setter.does_not_see("Fewest letters: 2")


def test_a_loaded_puzzle_keeps_its_setters_answer_and_names(form):
    setter = form("solve")
    puzzle = replace(BOX, solution=("turik", *BOX.solution), extra_words=("turik",), title="For T")
    setter.load("mine.json", json.dumps(puzzle.to_dict()).encode())
    setter.sees("Word list: the full list, with TURIK.")
    setter.press("Show answers")
    setter.sees("Most familiar: 2 words")
    setter.press("Share or print this box")
    assert box.Puzzle.parse(setter.downloaded("Puzzle file").decode()) == puzzle
    assert daily.read_link(setter.link) == puzzle


def test_doubtful_played_words_are_pointed_out(form):
    setter = form("solve")
    setter.write("Letters, one side after another", "AIE-RTK-MUL-BOH")
    setter.write("Words played", "kilomet turik")
    for label, summary in [("Show answers", "Most familiar"), ("Hint", "Hint 1 of")]:
        setter.press(label)
        setter.sees(summary)
        setter.sees("KILOMET is not in the word list.")
        setter.sees("TURIK is not in the word list.")
    setter.write("Words played", "turik kilometer rhubarb")
    setter.press("Show answers")
    setter.sees("Most familiar: 3 words")
    setter.write("Words that were refused", "Turik")
    setter.press("Hint")
    setter.sees("TURIK is both played and refused")


def test_mistakes_are_named(form):
    setter = form("solve")
    setter.write("Letters, one side after another", "AIE-RTK-MUL-BOA")
    setter.press("Hint")
    setter.sees("A is written more than once")
    setter.sees("tick “Repeats”, or tick “Joined”.")
    setter.write("Letters, one side after another", "AIE-RTK-MUL-BOH")
    setter.write("Words played", "meat")
    setter.press("Check")
    setter.sees("E and A are on the same side")


def test_the_words_to_allow_go_with_a_shared_box(form):
    setter = form("solve/board=AIE-RTK-MUL-BOH&allow=Turik")
    setter.press("Show answers")
    setter.press("Share or print this box")
    link = setter.link
    assert daily.read_link(link).extra_words == ("turik",)
    setter.go(link).play("turik")


def test_a_shape_stays_until_the_setter_starts_afresh(form):
    setter = form("solve")
    cube = box.Puzzle(box=box.Box.parse("AB-CD-EF-GH-IJ-KL", shape="cube-faces:2"))
    setter.load("cube.json", json.dumps(cube.to_dict()).encode())
    setter.sees("Loaded")
    setter.write("Letters, one side after another", "AB-CD-EF-GH-IJ-KS")
    expect(setter.page.get_by_label("Shape")).to_have_value("cube-faces:2")
    setter.press("Start afresh")
    setter.write("Letters, one side after another", "AIE-RTK-MUL-BOH")
    expect(setter.page.get_by_label("Shape")).to_have_value("")
    setter.press("Show answers")
    setter.sees("RHUBARB")


def test_the_server_says_why_nothing_is_shorter_and_why_corners_have_no_solution(form):
    solver, board = form("solve"), "DOC-RPZ-ABT-SWE-MNL-IGY"
    solver.write("Letters, one side after another", board)
    solver.press("Show answers")
    solver.sees(box.explain(board).reason)
    solver.page.get_by_text("More options").click()
    solver.write("Shape: if not as written", "cube-corners")
    solver.write("Letters, one side after another", "ABCDEFGH")
    solver.press("Show answers")
    solver.sees("a corner shares a side with every corner but the opposite one")


def test_a_shape_beyond_the_browser_is_made_by_the_server_which_writes_any_file(form):
    setter = form("make")
    setter.page.get_by_text("Shape and options").click()
    setter.write("Another shape: uneven, or any cube", "cube-faces:2")
    setter.write("A name, or a few words", "happy")
    setter.sees("The double P in HAPPY needs a letter to follow itself; tick “Repeats”")
    setter.write("A name, or a few words", "Zorvath")
    setter.write("Title", "For 周")
    puzzle = daily.read_link(setter.link)
    assert (puzzle.box.shape.name, puzzle.extra_words) == ("cube-faces:2", ("zorvath",))
    assert setter.downloaded("PDF").startswith(b"%PDF")
    setter.sees("The file leaves out some characters")


def test_a_list_follows_a_shape_that_only_the_server_makes(form):
    setter = form("make")
    setter.page.get_by_text("Shape and options").click()
    setter.write("Another shape: uneven, or any cube", "cube-faces:2")
    setter.write("A name, or a few words", "1. heart 2. happy")
    links = setter.page.get_by_role("link", name="Play")
    expect(links).to_have_count(2)
    for word, link in zip(["heart", "happy"], links.all(), strict=True):
        puzzle = daily.read_link(link.get_attribute("href"))
        assert (puzzle.box.shape.name, word in puzzle.solution) == ("cube-faces:2", True)


@pytest.mark.parametrize(("puzzle", "level"), [(BOX, "letters"), (SQUARE, "bank")])
def test_the_pdf_has_the_message_and_the_level_of_help(form, puzzle, level):
    setter = form("make/" + daily.share_link(puzzle).partition("#")[2])
    setter.write("A message for whoever finishes it", "Look under the stairs")

    def pages(hints):
        setter.page.get_by_label("Help in print").select_option(hints)
        pdf = pypdfium2.PdfDocument(setter.downloaded("PDF"))
        return [page.get_textpage().get_text_range() for page in pdf]

    *sheets, key = pages(level)
    assert "Look under the stairs" in key and "stairs" not in "".join(sheets)
    assert sheets != pages("none")[:-1]
