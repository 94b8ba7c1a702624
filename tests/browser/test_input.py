"""What a player types, taps or drags is what the game gets."""

import re
from itertools import permutations
from string import ascii_lowercase

import pytest
from browser.playing import centre
from browser.puzzles import BOX, GROUPS, SQUARE
from daily.linking import link_to
from playwright.sync_api import expect

from letterloom import box
from letterloom.daily import play_document
from letterloom.words import WordList


def own_box(board, solution, *others, **options):
    """A puzzle, and a list with its solution and some other words."""
    puzzle = box.Puzzle(box=box.Box.parse(board, **options), solution=solution)
    return puzzle, WordList.from_words([*solution, *others])


DIET = own_box("DMR-ISE-TON-LAF", ("dimsoel", "lnartf"), "dit")

DRAG_TO_EVERY_SPOT = """() => {
    const [board, input] = [".board", "input"].map((part) => document.querySelector(part));
    board.setPointerCapture = () => {}; // which only a real pointer has
    const centres = [...board.querySelectorAll(".spot")].map((spot) => {
        const { x, y, width } = spot.getBoundingClientRect();
        return [x + width / 2, y + width / 2];
    });
    const drag = ([x, y], [u, v]) => {
        input.value = "";
        input.dispatchEvent(new Event("input"));
        const send = (type, share) => board.dispatchEvent(new PointerEvent(type, {
            isPrimary: true, clientX: x + (u - x) * share, clientY: y + (v - y) * share,
        }));
        send("pointerdown", 0);
        for (let step = 1; step <= 16; step++) send("pointermove", step / 16);
        send("pointerup", 1);
        return input.value;
    };
    const starts = centres.slice(0, 3);
    return starts.flatMap((a) => centres.filter((b) => b !== a).map((b) => drag(a, b)));
}"""

# Which button of the ending comes to lie under the pointer depends on the screen. This decides it.
PLAY_AGAIN_EVERYWHERE = """() => {
    const [sheet] = document.styleSheets;
    sheet.insertRule(".ending button:nth-child(2) { position: fixed; inset: 0; height: 100% }");
}"""


def test_a_typed_word_is_refused_whole_and_stays_as_typed(open_link):
    player = open_link(*DIET)
    for word, live, refusal in [
        ("diet", "I and E are on the same side.", "DIET: I and E are on the same side."),
        ("stone", "T and O are on the same side.", "STONE: T and O are on the same side."),
        ("dizt", "Z is not on the box.", "DIZT: Z is not on the box."),
        ("diit", "I cannot follow itself.", "DIIT: I cannot follow itself."),
        ("di t", "Play one word at a time.", "DI T: play one word at a time."),
        ("di", "", "DI is too short: a word needs 3 letters."),
        ("dim", "", "DIM is not in the word list."),
    ]:
        player.word.clear()
        player.spell(word)
        expect(player.page.get_by_role("status")).to_have_text(live)
        player.page.keyboard.press("Enter")
        player.is_told(refusal)
        player.has_spelt(word)
    player.spell("z")
    player.press("Hint")
    expect(player.page.locator(".hint")).to_be_visible()
    player.word.fill("dit ")
    player.page.keyboard.press("Enter")
    expect(player.chain).to_have_text(["DIT"])


def test_deleting_a_letter_inside_a_word_keeps_the_rest_and_the_caret(open_link):
    player = open_link()
    player.spell("kilometer")
    for key in ["Home", "ArrowRight", "ArrowRight", "ArrowRight", "Delete"]:
        player.page.keyboard.press(key)
    player.has_spelt("kilmeter")
    player.is_told("L and M are on the same side.")
    player.spell("o\n")
    expect(player.chain).to_have_text(["KILOMETER"])
    player.spell("r")
    player.is_told("Your word already starts with R.")
    player.spell("hubarb\n")
    player.sees("Solved in 2 words, 15 letters.")


def test_taps_and_drags_keep_a_letter_that_may_not_come_next(open_link):
    player = open_link(*DIET)
    player.stop_time()
    player.drag(*map(player.spot, "diet"))
    player.has_spelt("diet")
    player.is_told("I and E are on the same side.")
    player.word.clear()
    for letter in "diit":
        player.hit(player.spot(letter))
    player.has_spelt("diit")


def test_a_drag_carries_on_from_the_last_letter_and_skips_what_it_grazes(open_link):
    player = open_link()
    player.stop_time()
    player.drag(*map(player.spot, "kilom"))
    player.drag(*map(player.spot, "meter"))
    player.page.keyboard.press("Enter")
    expect(player.chain).to_have_text(["KILOMETER"])
    player.drag(*map(player.spot, "rm"))  # past T and K
    player.has_spelt("rm")


def test_a_drag_over_a_cubes_faces_takes_only_its_turns_and_rests(open_link):
    player = open_link(*own_box("AB-CD-EF-GH-IJ-KL", ("afgckbhdeilj",), shape="cube-faces:2"))
    player.stop_time()
    player.drag(*map(player.spot, "akeh"))  # down the middle, and then across it
    player.has_spelt("akeh")
    player.word.clear()
    player.page.mouse.move(**centre(player.spot("a")))
    player.page.mouse.down()
    player.page.mouse.move(**centre(player.spot("i")), steps=4)
    player.context.clock.run_for(400)
    player.page.mouse.move(**centre(player.spot("k")), steps=4)
    player.page.mouse.up()
    player.has_spelt("aik")


@pytest.mark.parametrize("shape", ["cube-faces:2", "tesseract-squares", "6x3"])
def test_a_word_that_is_dragged_in_straight_lines_is_spelt_whole(open_link, shape):
    puzzle = box.make(["cupcake"], shape=shape).puzzle
    player = open_link(puzzle)
    player.stop_time()
    words = box.playable_words(puzzle, max_level=20)
    for word in [*puzzle.solution, *sorted(words, key=len)[-6:]]:
        player.word.clear()
        player.drag(*map(player.spot, word))
        player.has_spelt(word)


def test_a_backspace_that_is_held_stops_at_the_start_of_the_word(open_link):
    player = open_link()
    player.play("kilometer")
    player.spell("hub")
    for _ in range(20):
        player.page.keyboard.down("Backspace")
    player.page.keyboard.up("Backspace")
    player.has_spelt("r")
    expect(player.chain).to_have_text(["KILOMETER"])
    player.page.keyboard.press("Backspace")
    player.has_spelt("kilometer")


@pytest.mark.parametrize("game", ["#box", "#square"])
def test_a_double_tap_spends_one_hint(visit, published, game):
    player = visit(published, game, touch=True)
    if game == "#square":
        player.learn()
    player.take_hint()
    player.stop_time()
    hints = player.page.locator(".hint, .hints")
    first = hints.inner_text()
    player.hit(player.button("Hint"))
    expect(hints).not_to_have_text(first)
    player.hit(player.button("Hint"))
    player.give_up()
    player.sees("2 hints")


@pytest.mark.parametrize("shape", ["4x3", "6x3", "cube-faces:2", "cube-edges"])
def test_a_straight_drag_between_two_spots_takes_no_third(visit, published, shape):
    letters = ascii_lowercase[: box.Shape.parse(shape).spots]
    board = box.Box(letters=letters, shape=box.Shape.parse(shape))
    document = play_document(box.Puzzle(box=board, dictionary=("word",)))
    player = visit(published, link_to(document))
    player.stop_time()
    spelt = player.page.evaluate(DRAG_TO_EVERY_SPOT)
    assert spelt == [a + b for a, b in permutations(letters.upper(), 2) if a in "ABC"]


def test_a_finger_drags_a_word_quickly_and_the_next_tap_counts(open_link):
    player = open_link(touch=True)
    screen = player.context.new_cdp_session(player.page)
    for number, point in enumerate([centre(player.spot(letter)) for letter in "kilometer"]):
        kind = "touchMove" if number else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.press("Enter")
    expect(player.chain).to_have_text(["KILOMETER"])


def test_the_copy_of_a_letter_that_is_tapped_is_the_one_that_is_used(open_link):
    puzzle, words = own_box("BDT-PHT-HIY-RAP", ("bpdhtitha", "ayrhp"), "hat", repeats=True)
    player = open_link(puzzle, words, touch=True)
    lit = player.page.locator(".spot.used, .spot.traced")
    tapped = [player.spot("h").nth(1), player.spot("a"), player.spot("t").nth(1)]
    for spot in tapped:
        spot.tap()
    player.press("Enter")
    player.reload()
    expect(lit).to_have_count(3)
    for spot in tapped:
        expect(spot).to_have_accessible_name(re.compile(", used"))
    player.spot("p").nth(0).tap()
    player.is_told("T and P are on the same side.")
    player.press("Delete")
    player.spot("p").nth(1).tap()
    expect(player.spot("p").nth(1)).to_have_accessible_name(re.compile("last letter"))


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_a_double_click_does_one_thing(visit, published, touch):
    player = visit(published, "#box", touch=touch)
    player.stop_time()
    player.word.fill("kilometer")
    player.hit(player.button("Enter"), times=2)
    player.is_told("KILOMETER played.")
    player.word.press_sequentially("hubarb")
    player.page.evaluate(PLAY_AGAIN_EVERYWHERE)
    player.hit(player.button("Enter"), times=2)
    player.sees("Solved in 2 words")
    player.go("#square").learn().select(*GROUPS[0][:3], GROUPS[1][0])
    player.hit(player.button("Submit"), times=2)
    expect(player.page.get_by_role("status")).to_have_text("One away. 3 mistakes left.")


def test_enter_plays_the_move_after_a_click_on_any_button(open_link):
    player = open_link()
    player.spell("kilometerb")
    player.button("Hint").focus()
    player.button("Delete").click()
    player.page.keyboard.press("Enter")
    expect(player.chain).to_have_text(["KILOMETER"])
    player.spell("hubarb")
    player.button("Hint").click()
    player.sees("It can be done")
    player.page.keyboard.press("Enter")
    player.sees("with 1 hint.")
    player = open_link(SQUARE).learn()
    for label in [*GROUPS[0], "Shuffle"]:
        player.page.get_by_role("button", name=label).click()
    player.page.keyboard.press("Enter")
    expect(player.asking).to_have_count(1)


def test_restart_can_be_undone_even_after_a_reload(open_link):
    player = open_link()
    player.play(BOX.solution[0])
    player.spell("hu")
    player.press("Restart")
    expect(player.chain).to_have_count(0)
    player.spell("m")
    player.press("Restart")
    player.reload().press("Undo")
    expect(player.chain).to_have_text(["KILOMETER"])
    player.has_spelt("rhu")
