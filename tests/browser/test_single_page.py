"""Pages that carry all their files, opened from disk with the network off."""

import html
from dataclasses import replace

import pytest
from browser.playing import FIRST_DAY, Site
from browser.puzzles import BOX, GROUPS, SQUARE
from browser.test_shared_puzzles import MARKUP
from playwright.sync_api import expect

from letterloom import box, daily
from letterloom.words import WordList


@pytest.fixture
def open_file(visit, tmp_path):
    """A Player with this page, for whom a request for any other file fails the test."""

    def start(page, address="", **options):
        path = tmp_path / f"{len([*tmp_path.iterdir()])}.html"
        path.write_bytes(page.encode() if isinstance(page, str) else page)
        return visit(Site(path.as_uri(), FIRST_DAY), address, offline=True, **options)

    return start


def test_a_box_has_its_words_hints_title_and_message(open_file):
    page = daily.puzzle_page(replace(BOX, title=MARKUP, message=f"<!-- <script> {MARKUP}"))
    assert len(page.encode()) < 400_000
    player = open_file(page, touch=True)
    assert player.page.title() == player.page.locator("h1").inner_text() == MARKUP
    player.spell("kilk")
    player.press("Enter")
    player.is_told("KILK")
    player.press("Restart")
    player.play("milk")
    player.take_hint()
    player.sees("It can be done in 2 more words.")  # which the stored answer could not tell
    player.reload().play("kilometer", "rhubarb")
    expect(player.page.locator(".greeting")).to_have_text(f"<!-- <script> {MARKUP}")
    assert "file:" not in player.shared_text()
    expect(player.page.locator("a:not([href^=https]):visible")).to_have_count(0)
    expect(player.button("Challenge")).to_have_count(0)


def test_a_set_keeps_each_game_and_its_place(open_file):
    player = open_file(daily.puzzle_page([BOX, SQUARE], title="Class 5B"))
    expect(player.page.locator(".masthead")).to_contain_text("Class 5B")
    player.play(*BOX.solution)
    player.press("Next puzzle")
    player.learn().guess(*GROUPS[0])
    player.name("bale")
    player.reload().sees("Hidden word: BALE")
    player.take_hint()
    player.page.get_by_label("Choose a puzzle").select_option(label="Puzzle 1 of 2")
    player.sees("Solved in 2 words")


def test_a_page_goes_by_its_own_list_and_speaks_its_language(open_file):
    words = WordList.from_words(["kilometer", "rhubarb", "mik"], language="de")
    puzzle = replace(BOX, box=box.Box.parse(str(BOX.box), language="de"))
    player = open_file(daily.puzzle_page(puzzle, words=words))
    player.page.keyboard.type("mik\n")
    expect(player.page.locator(".chain li")).to_have_text(["MIK"])
    expect(player.page.locator("html")).to_have_attribute("lang", "de")


def test_a_learning_platforms_sandboxed_frame_plays_it(browser):
    with browser.new_page() as page:
        inside = html.escape(daily.puzzle_page(BOX))
        page.set_content(f'<iframe sandbox="allow-scripts" height=800 srcdoc="{inside}"></iframe>')
        frame = page.frame_locator("iframe")
        frame.get_by_label("Your word", exact=True).press_sequentially("milk")
        frame.get_by_role("button", name="Enter").click()
        expect(frame.locator(".chain li")).to_have_text(["MILK"])
        frame.get_by_role("button", name="Hint").click()
        expect(frame.locator(".hint")).to_contain_text("2 more words")


def test_a_preview_without_scripts_and_a_cut_file_say_so(browser, open_file):
    whole = daily.puzzle_page(BOX)
    with browser.new_page(java_script_enabled=False) as page:
        page.set_content(whole)
        expect(page.locator("main")).to_contain_text("Save the file, and open it in a browser.")
    open_file(whole[:-200]).sees("This puzzle is damaged.")


def test_the_make_page_writes_one_for_a_box_and_for_a_set(visit, published, open_file):
    setter = visit(published, "#make")
    setter.write("A name, or a few words", "Maria")
    puzzle = daily.read_link(setter.link)
    setter.write("Title", MARKUP)
    player = open_file(page := setter.downloaded("Page to send"))
    assert len(page) < 400_000 and player.page.title() == MARKUP
    playable = box.playable_words(puzzle.box)
    player.play(max(playable, key=playable.get))
    player.press("Restart")
    player.take_hint()
    player.play(*puzzle.solution)
    player.sees("Solved in")

    setter.write("A name, or a few words", "1. Maria\n2. Noah\n3. Leo")
    expect(setter.page.locator(".set-item")).to_have_count(3)
    pupil = open_file(setter.downloaded("Page to send"))
    expect(pupil.page.get_by_role("option")).to_have_count(3)


def test_one_file_has_practice_solve_and_make(open_file):
    player = open_file(daily.app_page())
    player.follow("Play: The Box").give_up()
    player.go("#solve/board=AIE-RTK-MUL-BOH").press("Show answers")
    player.sees("RHUBARB")
    player.go("#make/square").write("A name, a short phrase or a list", "Mary")
    player.press("Make a square")
    group = daily.read_link(player.link).board.groups[0]
    player.sees("This link opens only on this machine")
    friend = open_file(player.downloaded("Page to send"))
    friend.learn().guess(*group.clues)
    friend.name(group.hidden)
    friend.sees(f"Hidden word: {group.hidden.upper()}")
