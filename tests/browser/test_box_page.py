import json
import re

import pytest
from browser.playing import SPECIMENS
from browser.puzzles import THREE_WORDS
from daily.linking import link_to
from playwright.sync_api import expect

from letterloom import box
from letterloom.words import WordList


def test_the_last_letter_starts_the_next_word_and_deleting_it_reopens_the_last(open_link):
    player = open_link()
    player.play("kilometer")
    expect(player.word).to_have_value("R")
    expect(player.page.locator(".spot.used")).to_have_count(8)
    expect(player.page.locator(".thread")).to_have_count(8)
    player.word.fill("hub")
    player.is_told("HUB must start with R.")
    player.word.fill("")
    expect(player.word).to_have_value("R")
    player.page.keyboard.press("Backspace")
    expect(player.word).to_have_value("KILOMETER")
    expect(player.chain).to_have_count(0)
    player.press("Delete")
    expect(player.word).to_have_value("KILOMETE")
    player.press("Restart")
    expect(player.word).to_have_value("")
    expect(player.page.locator(".thread")).to_have_count(0)


def test_spots_work_from_the_keyboard_and_say_their_state(open_link):
    player = open_link()
    player.tab_to("A, side 1, unused")
    player.page.keyboard.press("Enter")
    expect(player.spot("a")).to_have_accessible_name("A, side 1, used, last letter")
    expect(player.spot("i")).to_have_accessible_name(re.compile("shares a side"))


def test_a_screen_reader_may_click_with_no_pointer_going_down(open_link):
    player = open_link()
    player.spot("k").dispatch_event("click", {"detail": 1})
    expect(player.word).to_have_value("K")


def test_hints_carry_on_from_the_chain_and_say_when_to_go_back(open_link):
    board = "TQL-WRN-HIE-FMU"
    player = open_link(box.Puzzle(box=box.Box.parse(board)))
    player.press("Hint")
    player.sees("It can be done in 2 words.")
    player.play("elf")
    player.does_not_see("It can be done")
    first, *others = box.hints(board, played=["elf"])
    assert first.text.endswith("Undo ELF, and you can solve the box in 2 words in all.")
    for hint in [first.text, *(one.text for one in others)]:
        player.press("Hint")
        expect(player.page.locator(".hint")).to_have_text(hint)
    player.reload().sees(others[-1].text)
    player.press("Hint")
    player.is_told("There are no more hints.")
    expect(player.page.locator(".hint")).to_be_visible()
    player.play(*others[-1].text.lower().split(", "))
    player.sees("With a helping hand")
    player.sees(f"with {len(others) + 2} hints")


def test_a_hint_that_is_followed_stays_and_is_not_charged_again(open_link):
    player = open_link()
    hint = player.page.locator(".hint")
    for text in ["It can be done in 2 words.", "K_______R(9), R_____B(7)"]:
        player.press("Hint")
        expect(hint).to_have_text(text)
    player.play("kilometer")
    expect(player.reload().page.locator(".hint")).to_have_text("R_____B(7)")
    player.press("Hint")
    expect(hint).to_have_text("RHU___B")
    player.play("rhubarb")
    player.sees("with 3 hints")


def test_a_hint_spells_nothing_rude(open_link):
    puzzle = box.Puzzle(box=box.Box.parse("TLS-IAE-NO-C"), solution=["titanic", "close"])
    player = open_link(puzzle, WordList.from_words(puzzle.solution))
    for hint in box.hints(puzzle, official=True)[:3]:
        player.press("Hint")
        expect(player.page.locator(".hint")).to_have_text(hint.text)
    player.sees("TI____C")


def test_advice_to_undo_stays_while_it_is_followed(open_link):
    player = open_link()
    player.play("kilometer", "rub")
    player.press("Hint")
    player.sees("Undo RUB, and you can solve the box in 2 words in all.")
    player.press("Delete")
    expect(player.page.locator(".hint")).to_have_text("It can be done in 1 more word.")
    player.press("Hint")
    expect(player.page.locator(".hint")).to_have_text("R_____B(7)")


def test_beyond_the_solver_hints_are_for_a_fresh_start(open_link):
    twice = box.Box.parse("AIE-RTK-MUL-BOHA", repeats=True)
    player = open_link(box.Puzzle(box=twice, solution=["kilometer", "rhubarb", "bra"]))
    player.play("milk")
    player.press("Hint")
    player.sees("If you start again: It can be done in 3 words.")
    player.press("Restart")
    expect(player.page.locator(".hint")).to_have_text("It can be done in 3 words.")


def test_a_review_names_better_words_only_when_asked(visit, published):
    player = visit(published, "#box")
    player.play(*THREE_WORDS)
    player.press("Review")
    player.sees("That is the shortest of 2 three-word solutions.")
    lost = "After RUB, the best you could do was 3 words."
    player.sees(f"{lost} Another word would have solved it in 2 words.")
    player.sees("No solution has fewer than 2 words, because 1 word can visit at most 8 of the 12")
    player.does_not_see("RHUBARB")
    player.press("Show the words")
    link = player.page.get_by_role("dialog").get_by_role("link", name="RHUBARB").first
    search = "https://en.wiktionary.org/w/index.php?search=rhubarb#English"
    expect(link).to_have_attribute("href", search)
    player.press("Close")
    expect(player.button("Show the answer")).to_have_count(0)


def test_a_daily_box_takes_its_rarest_word_without_the_full_list(visit, served):
    player = visit(served, "#box")
    playable = box.playable_words(player.document("box")["board"])
    player.play(max(playable, key=playable.get))
    assert not any("lexicon" in address for address in player.requests)


@pytest.mark.parametrize("shape", ["2+3+4", "cube-edges", "cube-faces:2", "tesseract-squares"])
def test_every_kind_of_shape_can_be_won_by_touch(open_link, shape):
    puzzle = next(box.generate(shape=shape, seed=0))
    player = open_link(puzzle, touch=True)
    player.play(*puzzle.solution)
    player.sees("Solved in")


def test_a_cube_lights_the_sides_of_the_last_letter(open_link):
    puzzle = next(box.generate(shape="cube-edges", seed=0))
    player = open_link(puzzle)
    player.spell(puzzle.solution[0][0])
    expect(player.page.locator(".outline.lit")).to_have_count(2)
    expect(player.page.locator(".spot.blocked")).to_have_count(6)


@pytest.mark.parametrize(
    ("board", "word", "typed"), [("σφ-ο", "σοφος", "ΣΟΦΟΣ"), ("gü-rß-e", "grüße", "GRÜßE")]
)
def test_other_alphabets(open_link, board, word, typed):
    player = open_link(box.Puzzle(box=box.Box.parse(board)), WordList.from_words([word]))
    player.word.fill(typed)
    player.press("Enter")
    player.sees("Solved in 1 word")
    expect(player.chain).to_have_text([typed])


def test_a_word_is_looked_up_in_its_own_language(open_link):
    puzzle = box.Puzzle(box=box.Box.parse("añ-o-sb", language="es"), solution=["baosño"])
    player = open_link(puzzle, WordList.from_words(["baosño"], language="es"))
    player.give_up()
    expect(player.page.locator(".look-up")).to_have_attribute(
        "href", re.compile("es.wiktionary.*o#Español$")
    )


def test_a_hint_holds_for_the_copies_of_letters_that_were_tapped(open_link):
    player = open_link(box.Puzzle(box=box.Box.parse("AA-B-R", repeats=True), solution="bar rab"))
    for second_a, hint in [
        (0, "letter 2 of RAB must be another copy of A."),
        (1, "Solved in 2 words, 5 letters, with 1 hint."),
    ]:
        for letter, copy in [("b", 0), ("a", 0), ("r", 0)]:
            player.spot(letter).nth(copy).click()
        player.press("Enter")
        if not second_a:
            player.press("Hint")
        player.sees("It can be done in 1 more word.")
        player.spot("a").nth(second_a).click()
        player.spot("b").click()
        player.press("Enter")
        if not second_a:
            player.press("Hint")
        player.sees(hint)
        player.does_not_see("solved already")
        if not second_a:
            player.press("Restart")


def test_a_hint_to_the_same_words_is_not_charged_again(open_link):
    twice = box.Box.parse("AIE-RTK-MUL-BOHA", repeats=True)
    player = open_link(box.Puzzle(box=twice, solution=["kilometer", "rhubarb", "bra"]))
    outline = "K_______R(9), R_____B(7), B_A(3)"
    for text in ["It can be done in 3 words.", outline]:
        player.press("Hint")
        player.sees(text)
    player.word.focus()
    player.play("milk")
    player.press("Hint")
    player.sees(f"If you start again: {outline}")
    player.press("Restart")
    player.play("kilometer", "rhubarb", "bra")
    player.sees("with 2 hints")


def test_a_link_of_an_earlier_release_gives_only_the_length_of_its_shortest(visit, published):
    document = json.loads((SPECIMENS / "site-2/days/2027-02-19-box.json").read_text())
    assert "poufter" in document["play"]["best"]["words"]
    player = visit(published, link_to(document))
    player.give_up()
    player.sees("The shortest known: 2 words, 14 letters")
    player.does_not_see("POUFTER")


def test_hints_keep_to_a_presents_own_words(open_link):
    own = {"solution": ["kilometer", "rub", "bah"], "message": "Love, Sam"}
    player = open_link(box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), **own))
    player.play("kilometer")
    for text in ["It can be done in 2 more words.", "R_B(3), B_H(3)"]:
        player.press("Hint")
        expect(player.page.locator(".hint")).to_have_text(text)
