"""Making and checking squares on a published site, behind a plain file server, on a phone."""

import json
import re
from dataclasses import replace

import pypdfium2
import pytest
from browser.puzzles import BOARD, SQUARE
from browser.test_make_page import printed
from playwright.sync_api import expect

from letterloom import daily, square

WORD = "A name, a short phrase or a list"
GROUPS = "Your groups, one a line, or just the clues"
ANY_POSITION = BOARD.replace("bile", "male")


@pytest.fixture
def maker(visit, published):
    return visit(published, "#make/square", touch=True)


@pytest.fixture
def checker(visit, published):
    return visit(published, "#make/check", touch=True)


def menu(setter, name):
    return setter.page.locator(f"[name={name}]")


def words_of(puzzle):
    return {*puzzle.board.hidden, *puzzle.board.clues}


def test_a_square_for_a_name_goes_to_a_friend_and_to_python(maker, visit, published):
    maker.write(WORD, "Kate")
    maker.press("Make a square")
    maker.write("Title", "For Kate")
    first = daily.read_link(maker.link)
    maker.press("Another")
    expect(maker.page.locator(".results [aria-busy=false]")).to_be_visible()
    link = maker.link
    puzzle = daily.read_link(link)
    assert {*puzzle.board.hidden} != {*first.board.hidden}
    assert "kate" in words_of(puzzle) & words_of(first)
    assert puzzle.title == "For Kate"
    report = square.check(puzzle)
    assert (report.valid, report.fair, report.grade.difficulty) == (True, True, puzzle.difficulty)
    assert maker.reload().link == link
    friend = visit(published, link)
    friend.page.keyboard.press("Escape")  # the lesson of a new rule
    friend.guess(*puzzle.board.groups[0].clues)
    friend.name(puzzle.board.hidden[0])
    friend.sees(f"Hidden word: {puzzle.board.hidden[0].upper()}")


def test_choices_are_kept_to_until_the_setter_starts_afresh(maker):
    maker.page.get_by_text("More options").tap()
    menu(maker, "rule").select_option("Swaps")
    menu(maker, "size").select_option("3 × 3")
    maker.press("Make a square")
    rules = daily.read_link(maker.link).rules
    assert (rules.size, rules.transpose) == (3, True)
    maker.press("Start afresh")
    expect(maker.page.locator(".results")).to_have_text("")
    expect(menu(maker, "rule")).to_have_value("")
    maker.write(WORD, "house")
    menu(maker, "size").select_option("3 × 3")
    menu(maker, "role").select_option("A clue")
    maker.press("Make a square")
    maker.sees("HOUSE cannot stand on this board")
    maker.press("Make that one")
    puzzle = daily.read_link(maker.link)
    assert (puzzle.board.size, puzzle.secret.word) == (3, "house")


def test_a_phrase_is_a_secret_that_fills_in_as_a_friend_plays(maker, visit, published):
    maker.write(WORD, "Well done, Quinn!")
    maker.press("Make a square")
    maker.sees("Secret: WELL DONE QUINN")
    puzzle = daily.read_link(maker.link)
    friend, game = visit(published, maker.link, touch=True), square.Game(puzzle)
    friend.page.keyboard.press("Escape")  # the lesson of a new rule
    friend.sees("Changed letters spell a secret.")
    for group in puzzle.board.groups:
        blanks = [letter.strip("_") for letter in game.secret.upper().replace(" ", "")]
        expect(friend.page.locator(".secret b")).to_have_text(blanks)
        assert "QUINN" not in friend.page.content()
        game.guess(group.clues)
        friend.guess(*group.clues)
        friend.name(group.hidden)
    friend.sees("Secret: WELL DONE QUINN")
    maker.press("A square for each word")
    maker.sees("Squares for 3 of the 3 words.")


def test_an_opened_file_keeps_its_secret_while_the_clues_spell_it(visit, published):
    puzzle = replace(SQUARE, secret=square.Secret("pi", ("pale", "bile")))
    setter = visit(published, "#make/open", touch=True)
    setter.load("mine.json", json.dumps(puzzle.to_dict()).encode())
    setter.sees("Secret: PI")
    setter.write(GROUPS, BOARD.replace("bust", "dust"))
    setter.sees("DUST")
    assert daily.read_link(setter.link).secret == puzzle.secret
    setter.write(GROUPS, BOARD.replace("pale", "tale"))
    setter.sees("TALE")
    assert daily.read_link(setter.link).secret is None


def test_a_pasted_list_gives_a_set_to_print_and_names_the_words_left_out(maker):
    maker.write(WORD, "Names:\r\n1. Tom\r\n2. Christopher\r\n3. light\r\n4. can't")
    maker.page.get_by_label("For children").check()
    maker.press("Make a square")
    maker.sees("Squares for 3 of the 4 words.")
    maker.sees("CAN'T cannot be used")
    tom, christopher, light = square.parse_puzzles(maker.downloaded("Puzzle file").decode())
    assert "tom" in words_of(tom) or tom.secret.word == "tom"
    assert (christopher.secret.word, light.secret.word) == ("christopher", "light")
    paper = " ".join(printed(maker))
    assert all(clue.upper() in paper for clue in (*tom.layout, *light.layout))
    assert "CAN'T" not in paper


def test_groups_are_checked_as_they_are_typed_and_only_a_fair_square_is_shared(checker):
    checker.write(GROUPS, ", ".join(SQUARE.layout))
    checker.sees("Fair, with just one answer: 4 × 4 · Every position")
    checker.sees("Hidden word: RUST")
    checker.sees("It is a perfect square")
    checker.write(GROUPS, BOARD.replace("bust", "zust"))
    checker.sees("The word list lacks ZUST")
    assert daily.read_link(checker.link).extra_words == ("zust",)
    checker.write(GROUPS, BOARD.replace("bust", "milk"))
    expect(checker.button("Share the link")).to_be_hidden()
    checker.sees("not ready")
    checker.sees("MILK differs from RUST in 4 letters")
    expect(checker.button("Share the link")).to_have_count(0)


def test_a_setter_is_told_when_a_hard_square_gives_a_group_away(checker):
    warning = checker.page.get_by_text("This board is easier than its grade")
    checker.write(GROUPS, "nor: for not now\nnet: pet nut new\nper: her par pen")
    expect(warning).to_be_visible()
    checker.write(GROUPS, BOARD)
    expect(checker.page.get_by_text("RUST").first).to_be_visible()
    expect(warning).to_have_count(0)


def test_a_rule_stays_until_the_setter_starts_afresh(checker):
    checker.write(GROUPS, ANY_POSITION)
    checker.sees("Any position")
    checker.sees("because of MALE and PALE from BALE")
    menu(checker, "rule").select_option("Every position")
    checker.sees("MALE and PALE change the same position of BALE")
    checker.write(GROUPS, BOARD)
    checker.sees("Fair")
    expect(menu(checker, "rule")).to_have_value("every-position")
    checker.press("Start afresh")
    expect(menu(checker, "rule")).to_have_value("")


def test_a_file_opens_for_editing_with_its_own_rule_title_and_layout(visit, published):
    puzzle = replace(SQUARE, title="Mine", rules=square.Rules(any_index=True))
    setter = visit(published, "#make/open", touch=True)
    setter.load("mine.json", json.dumps(puzzle.to_dict()).encode())
    setter.sees("Fair, with just one answer")
    shared = daily.read_link(setter.link)
    assert (shared.title, shared.rules, shared.layout) == ("Mine", puzzle.rules, puzzle.layout)
    for name in ("csv", "connections"):
        setter.go("#make/open").load("mine", square.export(SQUARE, name).encode("utf-16"))
        setter.sees("Every position")
        assert daily.read_link(setter.link).title == ""


def test_a_printed_square_says_what_the_booklet_says_and_has_its_secret(maker, tmp_path):
    puzzle = replace(SQUARE, secret=square.Secret.on(SQUARE.board, "quit pal"))
    puzzle.save(tmp_path / "secret.json")
    maker.go("#make/open").page.locator("[type=file]").set_input_files(tmp_path / "secret.json")
    maker.sees("Help in print")
    sheet, answers = printed(maker)
    booklet = pypdfium2.PdfDocument(daily.booklet([puzzle]))[0].get_textpage().get_text_range()
    sentences = re.findall(r"[A-Z][a-z]+ [^A-Z.:•]+ [a-z0-9]+\.", " ".join(booklet.split()))
    assert len(sentences) >= 9
    assert [one for one in sentences if one not in sheet] == []
    example = maker.page.locator(".sheets > .grid > *").all_text_contents()
    assert ("from the hidden word CART:" in sheet, example[::4]) == (
        True,
        ["DART", "change C to D"],
    )
    tiles = maker.page.locator(".sheet .grid > span").all_text_contents()
    assert tiles == [f"{n}{clue.upper()}" for n, clue in enumerate(puzzle.layout, 1)]
    cells = [str(puzzle.layout.index(clue) + 1) if clue else "Q" for clue in puzzle.secret.clues]
    assert maker.page.locator(".secret-cells > span > span").all_text_contents() == cells
    assert "The secret is QUIT PAL." in answers
