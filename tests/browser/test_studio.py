import json

import pytest
from playwright.sync_api import expect

from letterloom import box, square

BOARD = "bale: pale bile base ball\nfeel: reel fuel fell fees\npins: fins pans pies pint\n"
LAST_GROUP = "rust: bust rest runt ruse"


@pytest.fixture
def studio(visit, served):
    return lambda bench: visit(served, f"studio/#{bench}")


def write(setter, label, text):
    setter.page.get_by_label(label, exact=True).first.fill(text)


def downloaded(setter, label):
    with setter.page.expect_download() as download:
        setter.button(label).first.click()
    return download.value.path().read_bytes()


def test_hints_come_first_and_never_hold_the_answer(studio):
    setter = studio("solve")
    write(setter, "Letters, side by side", "aie rtk mul boh")
    write(setter, "Words played", "kilometer")
    hints = box.hints("AIE-RTK-MUL-BOH", played=["kilometer"])
    for hint in [*hints[:-1], hints[-2]]:
        setter.press("Hint")
        setter.sees(hint.text)
    expect(setter.page.locator("main")).not_to_contain_text(hints[-1].text)
    expect(setter.page.locator(".thread")).to_have_count(8)


def test_a_refused_word_is_struck_out_of_the_answers(studio):
    setter = studio("solve")
    write(setter, "Letters, side by side", "AIE-RTK-MUL-BOH")
    setter.press("Show answers")
    expect(setter.page.locator(".thread")).to_have_count(14)
    setter.button("Strike out RHUBARB").first.click()
    expect(setter.page.get_by_label("Words that were refused")).to_have_value("rhubarb")
    expect(setter.page.locator(".solutions")).not_to_contain_text("RHUBARB")


def test_an_nyt_file_brings_its_own_words(studio):
    setter = studio("solve")
    data = {"sides": ["AIE", "RTK", "MUL", "BOH"], "dictionary": ["KILOMETER", "RUB", "BAH"]}
    page = f"<html><script>window.gameData = {json.dumps(data)}</script>".encode("utf-16")
    file = {"name": "saved.html", "mimeType": "text/html", "buffer": page}
    setter.page.locator("[type=file]").set_input_files(file)
    setter.sees("with its own 3 words")
    setter.press("Show answers")
    setter.sees("The best: 3 words, 13 letters.")


def test_mistakes_are_named(studio):
    setter = studio("solve")
    write(setter, "Letters, side by side", "AIE-RTK-MUL-BOA")
    setter.press("Hint")
    setter.sees("A is written more than once")
    write(setter, "Letters, side by side", "AIE-RTK-MUL-BOH")
    write(setter, "Words played", "meat")
    setter.press("Check")
    setter.sees("E and A are on the same side")


def test_a_box_is_made_from_words_then_shared_and_downloaded(studio):
    setter = studio("make")
    write(setter, "Your words", "happy")
    setter.press("Make a box")
    setter.sees("double P in HAPPY")
    write(setter, "Your words", "Zorvath, hulk")
    setter.press("Make a box")
    write(setter, "Title", "For Z")
    puzzle = box.Puzzle.parse(downloaded(setter, "Puzzle file").decode())
    assert (puzzle.title, puzzle.extra_words) == ("For Z", ("zorvath",))
    assert downloaded(setter, "PDF").startswith(b"%PDF")
    setter.press("Make a link")
    setter.go(setter.page.get_by_label("Share link").input_value()).play(*puzzle.solution)
    setter.sees("Solved in")


def test_a_box_is_made_to_order(studio):
    setter = studio("make")
    write(setter, "Shape", "3x3")
    write(setter, "Seed", "7")
    setter.press("Make a box")
    setter.sees(str(next(box.generate(shape="3x3", seed=7)).box))


def test_squares_are_browsed_by_variant_and_difficulty(studio):
    setter = studio("browse")
    setter.page.get_by_label("Shared letters").check()
    setter.page.get_by_label("Difficulty").select_option("Medium")
    setter.press("Find squares")
    expect(setter.page.get_by_text("Medium · shared letters")).to_have_count(6)
    setter.page.get_by_text("Share or download").first.click()
    [puzzle] = square.parse_puzzles(downloaded(setter, "Connections JSON").decode())
    assert square.check(puzzle.board, puzzle.rules).fair


def test_a_pasted_square_is_solved_or_checked(studio):
    setter = studio("check")
    [puzzle] = square.parse_puzzles(BOARD + LAST_GROUP)
    write(setter, "The square", ", ".join(puzzle.layout))
    setter.press("Solve")
    setter.sees("1 grouping.")
    setter.sees("Hidden word: RUST")
    write(setter, "The square", BOARD + LAST_GROUP)
    setter.press("Check")
    setter.sees("Fit to publish. Variant: perfect.")
    write(setter, "The square", BOARD + LAST_GROUP.replace("bust", "zust"))
    setter.press("Check")
    setter.sees("the word list lacks ZUST")
    setter.sees("Not fit to publish.")
