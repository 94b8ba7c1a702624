import json
from dataclasses import replace

import pytest
from browser.puzzles import BOARD, BOX, SQUARE
from playwright.sync_api import expect

from letterloom import box, daily, square

NYT = {"sides": ["AIE", "RTK", "MUL", "BOH"], "dictionary": ["KILOMETER", "RUB", "BAH", "RHUBARB"]}
ANY_POSITION = BOARD.replace("bile", "male")


@pytest.fixture
def studio(visit, served):
    return lambda page: visit(served, f"studio/#{page}")


def write(setter, label, text):
    setter.page.get_by_label(label, exact=True).first.fill(text)


def load(setter, name, content):
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    setter.page.locator("[type=file]").set_input_files(file)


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


def test_an_nyt_file_brings_its_words_and_the_fields_still_decide_the_rules(studio):
    setter = studio("solve")
    setter.sees("Word list: the full list.")
    page = f"<html><script>window.gameData = {json.dumps(NYT)}</script>".encode("utf-16")
    load(setter, "saved.html", page)
    setter.sees("Word list: the 4 words of saved.html.")
    write(setter, "Letters, side by side", "aie rtk mul boh ")
    setter.page.get_by_text("More options").click()
    setter.page.get_by_label("Order of answers").select_option("letters")
    setter.press("Show answers")
    setter.sees("Fewest letters: 3 words, 13 letters.")
    setter.reload().sees("Fewest letters: 3 words, 13 letters.")
    write(setter, "Min length", "4")
    setter.press("Show answers")
    setter.sees("Fewest letters: 2 words, 15 letters.")
    setter.sees("In order of fewest letters, then fewest words.")
    write(setter, "Letters, side by side", "AIE-RTK-MUL-BOS")
    setter.sees("Word list: the full list. These are not the letters of saved.html.")
    setter.press("Put the file away")
    setter.does_not_see("saved.html")
    setter.does_not_see("Fewest letters: 2")


def test_a_loaded_puzzle_keeps_its_setters_answer_and_names(studio):
    setter = studio("solve")
    puzzle = replace(BOX, solution=("turik", *BOX.solution), extra_words=("turik",), title="For T")
    load(setter, "mine.json", json.dumps(puzzle.to_dict()).encode())
    setter.sees("Word list: the full list, with TURIK.")
    setter.press("Show answers")
    setter.sees("Most familiar: 2 words")
    setter.page.get_by_text("Share or download").click()
    assert box.Puzzle.parse(downloaded(setter, "Puzzle file").decode()) == puzzle
    setter.press("Make a link")
    assert daily.read_link(setter.page.get_by_label("Share link").input_value()) == puzzle


def test_doubtful_played_words_are_pointed_out(studio):
    setter = studio("solve")
    write(setter, "Letters, side by side", "AIE-RTK-MUL-BOH")
    write(setter, "Words played", "kilomet turik")
    for label, summary in [("Show answers", "Most familiar"), ("Hint", "Hint 1 of")]:
        setter.press(label)
        setter.sees(summary)
        setter.sees("KILOMET is not in the word list.")
        setter.sees("TURIK is not in the word list.")
    write(setter, "Words played", "turik kilometer rhubarb")
    setter.press("Show answers")
    setter.sees("Most familiar: 3 words")
    write(setter, "Words that were refused", "Turik")
    setter.press("Hint")
    setter.sees("TURIK is both played and refused")


def test_mistakes_are_named(studio):
    setter = studio("solve")
    write(setter, "Letters, side by side", "AIE-RTK-MUL-BOA")
    setter.press("Hint")
    setter.sees("A is written more than once")
    setter.sees("tick “Repeats”, or tick “Joined”.")
    write(setter, "Letters, side by side", "AIE-RTK-MUL-BOH")
    write(setter, "Words played", "meat")
    setter.press("Check")
    setter.sees("E and A are on the same side")


def test_remedies_name_the_forms_controls_and_no_others(studio):
    setter = studio("browse")
    remedies = [
        ("raise", {"time_limit": None}),
        ("raise", {"level": None}),
        ("set", {"two_changes": True, "unbalanced": 2}),
        ("set", {"size": 5, "top": 1}),
        ("unset", {"ban": None}),
        ("do", {}),
    ]
    refusal = {
        "cause": "there is none",
        "remedies": [{"text": "think again", "action": a, "options": o} for a, o in remedies],
    }
    setter.page.route("**/generate", lambda route: route.fulfill(status=422, json=refusal))
    setter.press("Find squares")
    setter.sees(
        "There is none; raise “Word level”, or tick “Double changes” and set “Unbalanced "
        "positions” to “Up to 2”, or clear “Words to ban”, or think again."
    )


def test_a_link_is_never_stale_and_says_who_can_open_it(studio):
    setter = studio("make")
    link = setter.page.get_by_label("Share link")
    write(setter, "Your words", " ".join(BOX.solution))
    setter.press("Make a box")
    for label, text, reach in [
        ("Title", "For Z", "this machine"),
        ("Site for the link", "http://192.168.1.9:8000/", "your own network"),
        ("Site for the link", "https://example.org/", None),
        ("Title", "For Y", None),
    ]:
        write(setter, label, text)
        expect(link).to_have_count(0)
        expect(setter.button("Copy")).to_have_count(0)
        setter.press("Make a link")
        expect(link).to_be_visible()
        setter.sees(f"opens only on {reach}") if reach else setter.does_not_see("opens only")
    setter.press("Copy")
    setter.sees("Copied")
    copied = setter.page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("https://example.org/#")
    assert daily.read_link(copied).title == "For Y"


def test_a_title_stays_with_its_words_through_another_search_and_a_reload(studio):
    setter = studio("make")
    write(setter, "Your words", " ".join(BOX.solution))
    setter.press("Make a box")
    write(setter, "Title", "For Z")
    write(setter, "Your words", "pragmatic cakewalk")
    setter.press("Make a box")
    expect(setter.page.get_by_label("Title")).to_have_value("")
    write(setter, "Title", "For Y")
    write(setter, "Seed", "5")
    setter.press("Make a box")
    setter.sees("CAKEWALK")
    before = setter.page.locator(".results").inner_text()
    setter.reload().sees("CAKEWALK")
    assert setter.page.locator(".results").inner_text() == before
    expect(setter.page.get_by_label("Your words")).to_have_value("pragmatic cakewalk")
    expect(setter.page.get_by_label("Title")).to_have_value("For Y")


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
    write(setter, "Title", "For 周")
    assert downloaded(setter, "PDF").startswith(b"%PDF")
    setter.sees("The file left out '周'")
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
    write(setter, "The square", ", ".join(SQUARE.layout))
    setter.press("Solve")
    setter.sees("1 grouping.")
    setter.sees("Hidden word: RUST")
    write(setter, "The square", BOARD)
    setter.press("Check")
    setter.sees("Fit to publish. Variant: perfect.")
    write(setter, "The square", BOARD.replace("bust", "zust"))
    setter.press("Check")
    setter.sees("the word list lacks ZUST")
    setter.sees("Not fit to publish.")


def test_a_hidden_word_that_is_not_listed_is_not_called_fair(studio):
    setter = studio("check")
    groups = [
        ["zaq", "xaq", "zxq", "zax"],
        ["jvk", "wvk", "jwk", "jvw"],
        ["qqj", "vqj", "qvj", "qqv"],
    ]
    write(setter, "The square", "\n".join(map(" ".join, groups)))
    setter.press("Check")
    setter.sees("Not judged: the word list lacks a hidden word")
    expect(setter.page.get_by_role("rowheader", name="Fair", exact=True)).to_have_count(0)


def test_only_the_setter_or_a_files_own_rules_loosen_the_variant(studio):
    setter = studio("check")
    write(setter, "The square", ANY_POSITION)
    setter.press("Check")
    setter.sees("Not fit to publish. Variant: perfect.")
    setter.sees("Not judged: no grouping keeps these rules")
    setter.press("Use that variant")
    setter.sees("Fit to publish. Variant: any position, 2 unbalanced positions.")
    expect(setter.page.get_by_label("Any position")).to_be_checked()
    setter.press("Solve")
    setter.sees("1 grouping.")
    load(setter, "mine.json", json.dumps(SQUARE.to_dict()).encode())
    setter.sees("Fit to publish. Variant: perfect.")
    expect(setter.page.get_by_label("Any position")).not_to_be_checked()


def test_a_verdict_and_its_share_buttons_go_with_an_edit(studio):
    setter = studio("check")
    write(setter, "The square", BOARD)
    setter.press("Check")
    setter.sees("Fit to publish")
    write(setter, "The square", ANY_POSITION)
    expect(setter.page.locator(".results")).to_have_text("")


def test_the_words_to_allow_go_with_a_shared_box(studio):
    setter = studio("solve/board=AIE-RTK-MUL-BOH&allow=Turik")
    setter.press("Show answers")
    setter.page.get_by_text("Share or download").click()
    setter.press("Make a link")
    link = setter.page.get_by_label("Share link").input_value()
    assert daily.read_link(link).extra_words == ("turik",)
    setter.go(link).play("turik")


def test_a_shape_outlasts_a_mended_letter_but_not_the_next_box(studio):
    setter = studio("solve")
    cube = box.Puzzle(box=box.Box.parse("AB-CD-EF-GH-IJ-KL", shape="cube-faces:2"))
    load(setter, "cube.json", json.dumps(cube.to_dict()).encode())
    setter.sees("Loaded")
    write(setter, "Letters, side by side", "AB-CD-EF-GH-IJ-KS")
    expect(setter.page.get_by_label("Shape")).to_have_value("cube-faces:2")
    write(setter, "Letters, side by side", "AIE-RTK-MUL-BOH")
    expect(setter.page.get_by_label("Shape")).to_have_value("")
    setter.press("Show answers")
    setter.sees("RHUBARB")


def test_a_variant_outlasts_a_mended_clue_but_not_the_next_square(studio):
    setter = studio("check")
    write(setter, "The square", ANY_POSITION)
    setter.press("Check")
    setter.press("Use that variant")
    setter.sees("Fit to publish")
    write(setter, "The square", BOARD)
    expect(setter.page.get_by_label("Any position")).to_be_checked()
    write(setter, "The square", "chap chow claw clop")
    expect(setter.page.get_by_label("Any position")).not_to_be_checked()
