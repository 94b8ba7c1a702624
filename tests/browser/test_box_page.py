import re

import pytest
from playwright.sync_api import expect

from letterloom import box, daily
from letterloom.words import WordList

CLASSIC = box.Puzzle(box=box.Box.parse("AIE-RTK-MUL-BOH"), solution=("kilometer", "rhubarb"), par=4)


@pytest.fixture
def open_box(visit, published):
    def start(puzzle=CLASSIC, words=None, **options):
        link = daily.share_link(puzzle, site=published.address, words=words)
        return visit(published, link, **options)

    return start


def centre(element):
    area = element.bounding_box()
    return {"x": area["x"] + area["width"] / 2, "y": area["y"] + area["height"] / 2}


def test_a_refused_move_says_why_and_keeps_the_word(open_box):
    player = open_box()
    for keys, reason, word in [
        ("z", "Z is not on the box.", ""),
        ("kt", "K and T are on the same side.", "K"),
        ("ii", "I cannot follow itself.", "KI"),
        ("\n", "KI is too short: a word needs 3 letters.", "KI"),
        ("mhu\n", "KIMHU is not in the word list.", "KIMHU"),
    ]:
        player.page.keyboard.type(keys)
        player.is_told(reason)
        expect(player.word).to_have_value(re.compile(f"^{word}$", re.IGNORECASE))


def test_the_last_letter_starts_the_next_word_and_deleting_it_reopens_the_last(open_box):
    player = open_box()
    player.play("kilometer")
    expect(player.word).to_have_value("R")
    expect(player.page.locator(".spot.used")).to_have_count(8)
    expect(player.page.locator(".thread")).to_have_count(8)
    player.word.fill("hub")
    player.is_told("HUB must start with R.")
    player.page.keyboard.press("Backspace")
    expect(player.word).to_have_value("KILOMETER")
    expect(player.chain).to_have_count(0)
    player.press("Delete")
    expect(player.word).to_have_value("KILOMETE")
    player.press("Restart")
    expect(player.word).to_have_value("")
    expect(player.page.locator(".thread")).to_have_count(0)


def test_typing_a_whole_word_over_its_carried_letter_works(open_box):
    player = open_box()
    player.page.keyboard.type("KILOMETER\nrhubarb\n")
    player.sees("Solved in 2 words, 15 letters.")


def test_spots_work_from_the_keyboard_and_say_their_state(open_box):
    player = open_box()
    player.tab_to("A, side 1, unused")
    player.page.keyboard.press("Enter")
    expect(player.spot("a")).to_have_accessible_name("A, side 1, used, last letter")
    expect(player.spot("i")).to_have_accessible_name(re.compile("shares a side"))


def test_a_screen_reader_may_click_with_no_pointer_going_down(open_box):
    player = open_box()
    player.spot("k").dispatch_event("click", {"detail": 1})
    expect(player.word).to_have_value("K")


def test_a_finger_drags_a_word_quickly_and_the_next_tap_counts(open_box):
    player = open_box(touch=True)
    screen = player.context.new_cdp_session(player.page)
    for number, point in enumerate([centre(player.spot(letter)) for letter in "kilometer"]):
        kind = "touchMove" if number else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.press("Enter")
    expect(player.chain).to_have_text(["KILOMETER"])


def test_a_mouse_drags_a_word(open_box):
    player = open_box()
    player.spot("k").hover()
    player.page.mouse.down()
    for letter in "ilometer":
        player.page.mouse.move(**centre(player.spot(letter)), steps=6)
    player.page.mouse.up()
    player.page.keyboard.press("Enter")
    expect(player.chain).to_have_text(["KILOMETER"])


def test_a_drag_passes_over_a_spot_that_it_only_grazes(open_box):
    player = open_box()
    player.spot("k").hover()
    player.page.mouse.down()
    player.context.clock.pause_at(player.page.evaluate("Date.now() / 1000 + 60"))
    grazed, width = centre(player.spot("u")), player.spot("u").bounding_box()["width"]
    player.page.mouse.move(grazed["x"], grazed["y"] - 0.45 * width)
    player.page.mouse.move(**centre(player.spot("i")))
    player.page.mouse.up()
    expect(player.word).to_have_value("KI")


def test_hints_follow_the_stored_solution_and_never_give_all_of_it(open_box):
    player = open_box()
    for hint in ["in 2 words", "K-R(9), R-B(7)", "KIL·····R", "KILOM···R", "KILOMETER – RHUB··B"]:
        player.press("Hint")
        player.sees(hint)
    player.press("Hint")
    player.is_told("There are no more hints.")
    player.play("kilometer", "rhubarb")
    player.sees("with 5 hints")


def test_a_daily_box_takes_its_rarest_word_without_the_full_list(visit, published):
    player = visit(published, "#box")
    playable = box.playable_words(player.document("box")["board"])
    player.play(max(playable, key=playable.get))
    assert not any("words.txt" in address for address in player.requests)


def test_yesterdays_answer_is_shown_except_on_the_first_day(visit, published):
    player = visit(published, "#box")
    player.press("Yesterday")
    for word in player.document("box", "2027-03-08")["solution"]:
        expect(player.page.get_by_role("dialog")).to_contain_text(word.upper())
    expect(player.go("#box/2027-03-08").button("Yesterday")).to_have_count(0)


def test_a_replay_improves_the_result_only_until_the_answer_is_seen(visit, published):
    for peeks, counted in [(False, "1–2"), (True, "3")]:
        player = visit(published, "#box")
        puzzle = player.document("box")
        player.play(*next(box.solutions(puzzle["board"], 3)).words)
        if peeks:
            player.press("Show the answer")
        player.press("Play again")
        player.play(*puzzle["solution"])
        assert player.figures("The Box") == [1, 1, 1, 1]
        expect(player.page.get_by_role("row", name=f"{counted} 1", exact=True)).to_be_visible()


@pytest.mark.parametrize("shape", ["2+3+4", "cube-edges", "cube-faces:2", "tesseract-squares"])
def test_every_kind_of_shape_can_be_won_by_touch(open_box, shape):
    puzzle = next(box.generate(shape=shape))
    player = open_box(puzzle, touch=True)
    player.play(*puzzle.solution)
    player.sees("Solved in")


def test_a_cube_lights_the_sides_of_the_last_letter(open_box):
    puzzle = next(box.generate(shape="cube-edges"))
    player = open_box(puzzle)
    player.spell(puzzle.solution[0][0])
    expect(player.page.locator(".outline.lit")).to_have_count(2)
    expect(player.page.locator(".spot.blocked")).to_have_count(6)


def test_either_copy_of_a_repeated_letter_may_be_tapped(open_box):
    hello = box.Box.parse("HL-EO-L", repeats=True)
    player = open_box(box.Puzzle(box=hello, solution=("hello",)), touch=True)
    player.spell("he")
    player.spot("l").nth(1).tap()
    expect(player.spot("l").nth(1)).to_have_accessible_name(re.compile("last letter"))
    player.spot("l").nth(0).tap()
    player.spell("o")
    player.press("Enter")
    player.sees("Solved in 1 word, 5 letters")


@pytest.mark.parametrize(
    ("board", "word", "typed"), [("σφ-ο", "σοφος", "ΣΟΦΟΣ"), ("gü-rß-e", "grüße", "GRÜßE")]
)
def test_other_alphabets(open_box, board, word, typed):
    player = open_box(box.Puzzle(box=box.Box.parse(board)), WordList.from_words([word]))
    player.word.fill(typed)
    player.press("Enter")
    player.sees("Solved in 1 word")
    expect(player.chain).to_have_text([typed])
