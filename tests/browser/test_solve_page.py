"""The solver's page, on a published site."""

import json

import pytest
from playwright.sync_api import expect

from letterloom import box, daily

BOARD = "AIE-RTK-MUL-BOH"
SIDES = "Letters, one side after another"


def field(player, label):
    return player.page.get_by_label(label, exact=True)


def load(player, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    player.page.locator("[type=file]").set_input_files(file)


def test_a_box_is_typed_on_its_picture_and_given_away_only_when_asked(visit, published):
    player = visit(published, "#solve", touch=True)
    field(player, "Top side, letter 1").tap()
    player.page.keyboard.type("aiertkmulbo")
    player.press("Hint")
    player.sees("The box has 11 letters")
    field(player, "Left side, letter 3").fill("h")
    expect(field(player, SIDES)).to_have_value(BOARD)
    field(player, "Words played").fill("kilometer")
    for number, hint in enumerate(box.hints(BOARD, played=["kilometer"])[:2], 1):
        player.press("Hint")
        player.sees(f"Hint {number} of 3: {hint.text}")
    player.reload().sees("Hint 2 of 3")
    player.does_not_see("RHUBARB")
    player.press("Show answers")
    expect(player.page.locator(".thread")).to_have_count(14)
    player.sees("no solution has fewer than 2 words, because 1 word can visit at most 8 of the 12")
    player.press("Strike out RHUBARB")
    player.sees("Most familiar: 3 words")

    friend = visit(published, player.page.url)
    expect(field(friend, "Words that were refused")).to_have_value("rhubarb")
    expect(field(friend, "Right side, letter 2")).to_have_value("T")
    expect(friend.page.locator(".solutions")).to_have_count(0)
    field(friend, "Bottom side, letter 2").fill("tql, wrn, hie, fmu")  # a paste
    expect(field(friend, SIDES)).to_have_value("TQL-WRN-HIE-FMU")
    for board, message in [
        ("TQL-WRN-HIE-FMU", "Word 1 breaks a rule"),
        ("AIE-RTK-MUL-BOA", "A is written more than once"),
        ("ABCDEF-GHIJKL-MNOPQR", "solves up to 16 letters"),
    ]:
        field(friend, SIDES).fill(board)
        friend.press("Hint")
        friend.sees(message)


def test_a_day_is_picked_from_an_archive_and_hints_lead_to_its_own_answer(visit, published):
    player = visit(published, "#solve")
    words = ["KILOMETER", "RUB", "BAH"]
    days = [
        {"printDate": "2024-01-01", "sides": BOARD.split("-"), "ourSolution": words},
        {"printDate": "2024-01-02", "sides": ["TQL", "WRN", "HIE", "FMU"]},
    ]
    load(player, "notes.txt", "no puzzle")
    player.sees("That file holds no Letter Boxed puzzle")
    load(player, "all.jsonl", "\n".join(map(json.dumps, days)))
    player.sees("Loaded TQL-WRN-HIE-FMU.")
    player.page.get_by_label("Date").select_option("2024-01-01")
    player.sees(f"Loaded {BOARD}.")
    dates = player.reload().page.get_by_label("Date")
    expect(dates.locator(":checked")).to_have_text("2024-01-01")
    expect(dates.locator("option")).to_have_count(2)
    player.page.get_by_text("More options").click()
    player.page.get_by_label("Order of answers").select_option("official")
    player.press("Hint")
    player.sees("It can be done in 3 words.")
    field(player, "Words played").fill("kilometer rhubarb")
    player.press("Check")
    player.sees(box.review(BOARD, ["kilometer", "rhubarb"]).message.splitlines()[0])


def test_an_answer_says_what_it_leaves_out_and_rare_words_wait_to_be_asked_for(visit, published):
    player = visit(published, "#solve/board=SLI-OUR-HKW-GJN")
    player.press("Show answers")
    player.sees("Most familiar, without rare words: 3 words")
    player.sees("With a word that we do not show: 2 words")
    player.go(f"#solve/board={BOARD}&best=words").press("Show answers")
    player.sees("With rare words: 2 words, 12 letters.")
    player.does_not_see("AUKLET")
    player.press("Show rare words")
    player.sees("Fewest words: 2 words, 12 letters.")
    player.sees("AUKLET")


def test_the_words_played_outlast_a_file_with_the_sides_in_another_order(visit, published):
    player = visit(published, f"#solve/board={BOARD}&played=kilometer")
    load(player, "same.json", json.dumps({"sides": ["HOB", "AEI", "MUL", "RTK"]}))
    player.sees("Loaded HOB-AEI-MUL-RTK.")
    expect(field(player, "Words played")).to_have_value("kilometer")
    load(player, "other.json", json.dumps({"sides": ["TQL", "WRN", "HIE", "FMU"]}))
    expect(field(player, "Words played")).to_have_value("")


def test_answers_go_with_an_edit_but_a_hint_stays_while_it_is_followed(visit, published):
    player = visit(published, f"#solve/board={BOARD}")
    player.press("Hint")
    player.sees("Hint 1 of")
    field(player, "Words played").fill("kilometer")
    player.sees("Hint 1 of")
    player.press("Show answers")
    player.sees("RHUBARB")
    field(player, "Left side, letter 3").fill("s")
    expect(player.page.locator(".results")).to_have_text("")
    expect(player.reload().page.locator(".results")).to_have_text("")


def test_results_come_into_view_on_a_phone(visit, published):
    player = visit(published, f"#solve/board={BOARD}", touch=True)
    player.press("Hint")
    for part in (player.page.get_by_text("Hint 1 of"), player.button("Hint")):
        expect(part).to_be_in_viewport(ratio=1)
    player.press("Show answers")
    for part in (".results > .status", ".solutions > li"):
        expect(player.page.locator(part).first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("board", "warning"),
    [
        ("AIE-RTK-MUL-BO", "11 letters on 4 sides"),
        ("AIE-RTK-MUL", "9 letters on 3 sides"),
        ("QXZ-JVK-WFP", "9 letters on 3 sides"),  # it has no answer
    ],
)
def test_a_box_that_looks_mistyped_gets_a_warning(visit, published, board, warning):
    player = visit(published, f"#solve/board={board}")
    player.press("Show answers")
    player.sees(f"This box has {warning}")


def test_a_box_that_is_pasted_on_the_picture_keeps_its_sides(visit, published):
    player = visit(published, "#solve")
    field(player, "Top side, letter 1").fill("AIER-TKMU-LBOH")
    expect(field(player, SIDES)).to_have_value("AIER-TKMU-LBOH")
    player.press("Show answers")
    player.sees("Most familiar")
    player.does_not_see("This box has")


def test_the_full_stop_that_a_phone_adds_is_passed_over(visit, published):
    player = visit(published, "#solve")
    field(player, SIDES).fill("aie rtk mul boh. ")
    field(player, "Words played").fill("Kilometer. Rhubarb. ")
    player.press("Check")
    player.sees("Solved in 2 words")


def test_an_address_that_asks_for_a_files_answer_works_without_the_file(visit, published):
    friend = visit(published, f"#solve/board={BOARD}&best=official")
    friend.press("Hint")
    friend.sees("It can be done in 2 words.")
    friend.press("Show answers")
    friend.sees("RHUBARB")
    friend.sees("No answer came with this box, so the order is “Most familiar”.")


def test_sharing_a_loaded_box_does_not_show_its_answer(visit, published):
    nyt = {"sides": ["AIE", "RTK", "MUL", "BOH"], "ourSolution": ["KILOMETER", "RHUBARB"]}
    player = visit(published, "#solve")
    player.load("nyt.json", json.dumps(nyt).encode())
    player.press("Share or print this box")
    assert daily.read_link(player.link).box == box.Box.parse(BOARD)
    assert "kilometer" not in player.page.content().lower()
    expect(player.page.get_by_label("A name, or a few words")).to_have_value("")
