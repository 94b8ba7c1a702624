"""Making boxes on a published site, behind a plain file server, on a phone."""

import json
from dataclasses import replace

import pypdfium2
import pytest
from browser.puzzles import BOX, SQUARE
from playwright.sync_api import expect

from letterloom import box, daily

WORDS = "A name, or a few words"
MESSAGE = "A message for whoever finishes it"


@pytest.fixture
def setter(visit, published):
    return visit(published, "#make", touch=True)


def answer(setter):
    return setter.page.get_by_label("Answer", exact=True)


def printed(setter):
    pages = pypdfium2.PdfDocument(setter.page.pdf(format="A4"))
    return [" ".join(page.get_textpage().get_text_range().split()) for page in pages]


def test_a_birthday_puzzle_goes_from_the_home_page_to_a_friend_and_to_python(visit, published):
    setter = visit(published, touch=True)
    setter.page.get_by_role("link", name="Make", exact=True).tap()
    setter.write(WORDS, "Emma")
    setter.sees("EMMA has a double M")
    setter.press("Let letters repeat")
    setter.write("Title", "For <b>Emma</b>")
    setter.write(MESSAGE, "Look under the stairs!")
    setter.press("Share the link")
    setter.sees("Copied")
    link = setter.page.evaluate("navigator.clipboard.readText()")
    puzzle = daily.read_link(link)
    assert (puzzle.title, puzzle.message) == ("For <b>Emma</b>", "Look under the stairs!")
    assert "emma" in puzzle.solution
    friend = visit(published, link)
    friend.sees("For <b>Emma</b>")
    friend.does_not_see("stairs")
    friend.play(*puzzle.solution)
    friend.sees("Look under the stairs!")


def test_nothing_of_a_box_can_be_shared_after_an_edit(setter):
    setter.write(WORDS, "kilometer rhubarb")
    setter.sees("No shortcuts")
    setter.stop_time()
    setter.write(WORDS, "kilometer rhubarbs")
    expect(setter.button("Share the link")).to_be_hidden()
    setter.write(WORDS, "")
    expect(setter.page.locator(".results")).to_have_text("")


def test_a_title_and_a_shape_stay_in_sight_until_the_setter_starts_afresh(setter):
    setter.page.get_by_text("Shape and options").tap()
    setter.page.get_by_label("Sides").select_option("A cube’s 12 edges")
    setter.write(WORDS, "zorvat")
    setter.write("Title", "For Z")
    setter.write(WORDS, "zorvath")
    expect(answer(setter)).to_contain_text("ZORVATH")
    link = setter.link
    puzzle = daily.read_link(link)
    assert (puzzle.title, puzzle.box.shape.name) == ("For Z", "cube-edges")
    setter.page.get_by_role("link", name="Try it").tap()
    setter.page.get_by_role("heading", name="For Z").wait_for()
    setter.page.go_back()
    assert setter.link == link
    setter.write(MESSAGE, "Love you")
    setter.write(WORDS, "oliver")
    expect(answer(setter)).to_contain_text("OLIVER")
    setter.button("Share the link").evaluate("button => button.scrollIntoView(false)")
    for label, text in [("Title", "For Z"), (MESSAGE, "Love you")]:
        expect(setter.page.get_by_label(label)).to_have_value(text)
        expect(setter.page.get_by_label(label)).to_be_in_viewport(ratio=1)
    setter.press("Start afresh")
    expect(setter.page.locator(".results")).to_have_text("")
    setter.write(WORDS, "maria")
    puzzle = daily.read_link(setter.link)
    assert (puzzle.title, puzzle.message, puzzle.box.shape.name) == ("", "", "4x3")


def test_offers_and_partners_are_a_tap_away_and_shortcuts_are_shown(setter):
    setter.write(WORDS, "congratulations Sophie")
    setter.sees("That is 14 different letters, and the box has room for 12.")
    setter.press("Use 5 sides of 3")
    assert daily.read_link(setter.link).box.shape.name == "5x3"
    setter.write(WORDS, "rhythm")
    expect(answer(setter)).to_contain_text("RHYTHM")
    setter.page.get_by_text("Try other words in place of").tap()
    partner = setter.page.locator(".results details .buttons button").first
    words = partner.inner_text().split(" + ")
    partner.tap()
    for word in words:
        expect(answer(setter)).to_contain_text(word)
    setter.press("Start afresh")  # these twelve letters fill the usual shape
    setter.write(WORDS, "planets scoured")
    expect(answer(setter)).to_contain_text("PLANETS")
    setter.page.get_by_text("7 shortcuts in everyday words").tap()
    shortcut = setter.page.locator(".results details .chain").first.get_by_role("listitem")
    assert box.check(daily.read_link(setter.link), shortcut.all_inner_texts()).solution


def test_the_words_to_allow_go_with_the_link_which_says_who_can_open_it(setter):
    setter.page.get_by_text("Shape and options").tap()
    setter.write("Words to allow", "Turik")
    setter.write(WORDS, "kilometer rhubarb")
    setter.sees("opens only on this machine")
    setter.write("Site for the link", "https://example.org/")
    setter.does_not_see("opens only")
    assert setter.link.startswith("https://example.org/#play/")
    assert daily.read_link(setter.link).extra_words == ("turik",)


def test_a_link_from_python_opens_for_editing_as_it_is(setter, published):
    puzzle = replace(BOX, title="For T", message="Well done", extra_words=("turik",), par=6)
    link = daily.share_link(puzzle)
    setter.go("#make/open")
    setter.write("A puzzle’s link, or several", f"Try {link[:90]}\n{link[90:]}. It is fun")
    setter.press("Open")
    expect(setter.page.get_by_label(WORDS)).to_have_value("kilometer rhubarb")
    assert daily.read_link(setter.link) == puzzle
    assert box.Puzzle.parse(setter.downloaded("Puzzle file").decode()) == puzzle
    assert setter.downloaded("Picture").startswith(b"\x89PNG")
    setter.write("Title", "For U")
    assert daily.read_link(setter.reload().link) == replace(puzzle, title="For U")
    sheet, answers = printed(setter)
    assert "Name:" in sheet and "6 words" in sheet and "RHUBARB" not in sheet
    assert "KILOMETER – RHUBARB" in answers and "Share" not in sheet + answers
    expect(setter.page.locator(".sheet .blank")).to_have_count(6)


def test_a_reopened_box_keeps_its_title_and_message_through_any_edit(setter):
    link = daily.share_link(replace(BOX, title="For T", message="Well done"))
    setter.go("#make/" + link.partition("#")[2])
    setter.write(WORDS, "maria")
    expect(answer(setter)).to_contain_text("MARIA")
    puzzle = daily.read_link(setter.link)
    assert (puzzle.title, puzzle.message) == ("For T", "Well done")


@pytest.mark.parametrize(("puzzle", "own"), [(BOX, ""), (BOX, "Mine"), (SQUARE, "")])
def test_a_saved_set_keeps_its_title_and_message(setter, puzzle, own):
    lines = [json.dumps(replace(puzzle, title=title).to_dict()) for title in (own, "")]
    setter.go("#make/open").load("set.jsonl", "\n".join(lines).encode())
    setter.write("Title", "Week 3")
    setter.write(MESSAGE, "Well done")
    saved = setter.downloaded("Puzzle file")
    setter.press("Start afresh")
    setter.load("saved.json", saved)
    expect(setter.page.get_by_label("Title")).to_have_value("Week 3")
    expect(setter.page.get_by_label(MESSAGE)).to_have_value("Well done")
    setter.write("Title", "Week 4")
    links = setter.page.get_by_role("link", name="Play")
    expect(links).to_have_count(2)
    titles = [daily.read_link(link.get_attribute("href")).title for link in links.all()]
    assert titles == [own or "Week 4", "Week 4"]


def test_a_file_of_many_puzzles_opens_as_a_set(setter):
    setter.go("#make/open")
    lines = [json.dumps(puzzle.to_dict()) for puzzle in (BOX, SQUARE)]
    setter.load("set.jsonl", "\r\n".join(lines).encode("utf-16"))
    setter.sees("2 puzzles.")
    expect(setter.page.get_by_role("link", name="Play")).to_have_count(2)
    links = [a.get_attribute("href") for a in setter.page.get_by_role("link", name="Play").all()]
    assert daily.read_link(links[0]).box == BOX.box
    assert set(daily.read_link(links[1]).layout) == set(SQUARE.layout)


def test_a_file_for_each_puzzle_opens_as_one_set_in_their_order(setter, tmp_path):
    paths = [tmp_path / f"week-{number}.json" for number in (10, 9)]
    for path in paths:
        path.write_text(json.dumps(replace(BOX, title=path.stem).to_dict(), indent=2))
    setter.go("#make/open").page.locator("[type=file]").set_input_files(paths)
    expect(setter.page.locator(".set-item")).to_contain_text(["week-9", "week-10"])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"solution": ["milk"]}, "does not solve its box"),
        ({"version": 2}, "newer"),
        ({"shape": "cube-faces:2"}, "cannot draw that shape"),
        ({"board": 7, "solution": 7}, "damaged"),
        ({"solution": [7], "min_length": "["}, "damaged"),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(setter, changes, cause):
    setter.go("#make/open")
    setter.load("box.json", json.dumps(BOX.to_dict() | changes).encode())
    setter.sees(cause)


def test_a_pasted_list_gives_a_set_to_print(setter):
    setter.page.get_by_label("For children").check()
    setter.write(WORDS, "Week 3 spellings\n1. island\n2) balloon.\n3. a\n• don’t\n- ice cream")
    setter.sees("2 boxes, from a list of 5.")
    setter.sees("DON’T cannot be used")
    setter.sees("ICE CREAM cannot be used")
    setter.sees("No box for A. A is too short")
    setter.page.get_by_label("Help in print").select_option("letters")
    sheet, answers = printed(setter)
    assert "I _ _ _ _ _" in sheet and "ISLAND" not in sheet
    assert answers.index("ISLAND") < answers.index("BALLOON")
    assert "Each puzzle hides one of the words on your list" in sheet
    assert sheet.count("Start with a word from your list") == 2
    setter.page.get_by_label("Print the list of words").check()
    assert "BALLOON, ISLAND" in printed(setter)[0]


def test_a_list_shows_what_was_understood_and_an_entry_can_be_removed(setter):
    setter.write(WORDS, "Name\nLiam Hill\nMaria Berg\nLiam Fox")
    setter.sees("3 boxes, from a list of 3.")
    setter.sees("Taken for a heading: Name")
    setter.sees("Just the first name was kept, as in: Liam Hill")
    setter.press("Remove MARIA")
    setter.sees("2 boxes, from a list of 2.")
    expect(setter.page.locator(".set-item")).to_contain_text(["LIAM", "LIAM"])
    setter.write(WORDS, "Monday: heart, island")
    expect(setter.page.locator(".set-item")).to_contain_text(["HEART", "ISLAND"])
    for count in (61, 5000):
        setter.write(WORDS, "heart\t" * count)
        setter.sees("give up to 60 words")
        setter.write(WORDS, "")


def test_a_word_bank_always_has_more_than_the_answer(setter):
    setter.write(WORDS, "1. island 2. light 3. go 4. house 5. water")
    setter.page.get_by_label("Help in print").select_option("bank")
    expect(setter.page.locator(".bank")).to_have_count(5)
    assert all(bank.count(",") >= 7 for bank in setter.page.locator(".bank").all_text_contents())
    first, *others = printed(setter)
    assert "a word with 3 letters or more" in first
    assert " ".join(others).count("In this box, words can have 2 letters") == 1
    assert others[-1].startswith("Answers")
    setter.write(WORDS, "because, jump, quickly")
    setter.press("A box for each word, as for a class")
    setter.sees("3 boxes")
    setter.press("Start afresh")
    setter.write(WORDS, "Tom & Sue, 40!")
    expect(answer(setter)).to_contain_text("SUE")
    expect(setter.page.get_by_label("Help in print")).not_to_contain_text("bank")


def test_any_box_comes_to_order_and_can_then_be_edited(setter):
    setter.page.get_by_text("Shape and options").tap()
    setter.page.get_by_label("Difficulty").select_option("hard")
    setter.press("Any box, without my words")
    puzzle = daily.read_link(setter.link)
    assert box.rate(puzzle).difficulty == "hard"
    expect(setter.page.get_by_label(WORDS)).to_have_value(" ".join(puzzle.solution))
