import pytest
from browser.puzzles import FIVE, GROUPS, SQUARE
from daily.linking import link_to
from playwright.sync_api import expect

from letterloom import square


@pytest.fixture
def player(open_link):
    return open_link(SQUARE).learn()


def tiles(player):
    return player.page.get_by_role("group", name="Words").get_by_role("button")


def selected(player):
    return player.page.get_by_role("button", pressed=True)


def test_one_away_and_a_repeated_guess_is_free(player):
    player.guess("pale", "bile", "base", "reel")
    player.is_told("One away.")
    player.guess("reel", "base", "bile", "pale")
    player.is_told("One away. The same guess counts only once.")
    player.sees("3 mistakes left")
    player.guess("pale", "bile", "fuel", "reel")
    player.is_told("Not a group.")
    player.sees("2 mistakes left")


def test_a_guess_has_exactly_four_words(player):
    player.select("pale", "bile", "base")
    player.press("Submit")
    player.is_told("Select 4 words first.")
    player.select("reel", "ball")
    player.is_told("Deselect one first.")
    player.select("reel")
    expect(selected(player)).to_have_count(3)
    player.press("Deselect")
    expect(selected(player)).to_have_count(0)
    player.sees("4 mistakes left")


def test_shuffling_keeps_the_words_and_the_selection(player):
    before = tiles(player).all_inner_texts()
    player.select("pale")
    player.press("Shuffle")
    after = tiles(player).all_inner_texts()
    assert after != before
    assert sorted(after) == sorted(before)
    expect(selected(player)).to_have_text(["PALE"])


def test_arrow_keys_move_and_the_focus_survives_a_solved_group(player):
    words = tiles(player).all_inner_texts()
    player.tab_to(words[0])
    for key in ("ArrowDown", "ArrowRight", "Space"):
        player.page.keyboard.press(key)
    expect(selected(player)).to_have_text([words[5]])
    player.guess("pale", "bile", "base", "ball")
    expect(tiles(player).first).to_be_focused()


def test_a_solved_group_marks_its_changes_and_names_lenders_only_at_the_end(player):
    player.guess("pale", "bile", "base", "ball")
    player.press("Skip")
    expect(player.page.locator(".band mark")).to_have_text(["P", "I", "S", "L"])
    expect(player.page.locator("main")).not_to_contain_text("from PINS")
    player.give_up()
    player.sees("PALE: letter 1 is now P, from PINS")
    expect(player.page.locator(".loan")).to_have_count(16)


def test_hints_teach_the_reasoning_that_the_terminals_do(player):
    game = square.Game(SQUARE)
    for _ in range(2):
        for hint in (game.hint(), game.hint()):
            player.press("Hint")
            expect(player.page.get_by_label("Hints")).to_have_text(hint)
        clues = square.hint(SQUARE, solved=game.solved).group.clues
        game.guess(clues)
        player.guess(*clues)


def test_a_hint_stays_as_it_was_given_and_is_free_for_the_last_group(player):
    hints, hinted = player.page.get_by_label("Hints"), square.hint(SQUARE)
    others = [group for group in SQUARE.board.groups if group != hinted.group]
    player.press("Hint")
    player.press("Hint")
    for group in others:
        player.guess(*group.clues)
        expect(player.reload().page.get_by_label("Hints")).to_have_text(hinted.reason)
    player.press("Hint")
    player.is_told("The words that are left form a group.")
    expect(hints).to_have_text(hinted.reason)
    player.guess(*hinted.group.clues)
    player.sees("0 mistakes and 2 hints")


def test_the_last_group_is_never_charged_for(player):
    for clues in GROUPS[:3]:
        player.guess(*clues)
    player.press("Hint")
    player.guess(*GROUPS[3])
    player.sees("Solved, with 0 mistakes.")


def test_a_board_that_borrows_only_by_chance_claims_no_lenders(open_link):
    assert any(c.lenders for clue in FIVE.board.clues for c in FIVE.board.changes(clue))
    player = open_link(FIVE).learn()
    player.give_up()
    expect(player.page.get_by_role("figure")).to_have_count(0)
    player.does_not_see(", from ")
    assert "lent" not in square.draw(FIVE, answers=True).to_svg()


def test_a_square_that_came_without_its_reasoning_has_hints_that_reveal(visit, published):
    player = visit(published, link_to(SQUARE.to_dict())).learn()
    player.guess("pale", "bile", "base", "ball")
    for hint in [
        "REEL and FUEL belong together.",
        "REEL and FUEL come from FEEL.",
        "REEL, FUEL and FELL come from FEEL.",
        "FINS and PANS belong together.",
    ]:
        player.press("Hint")
        expect(player.page.get_by_label("Hints")).to_contain_text(hint)


def test_giving_up_can_be_called_off(player):
    player.press("Give up")
    player.page.keyboard.press("Escape")
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(tiles(player)).to_have_count(16)


def test_a_win_with_hints_is_not_flawless(player):
    player.press("Hint")
    for clues in GROUPS:
        player.guess(*clues)
    expect(player.page.get_by_role("heading", level=2)).to_have_text("With a helping hand")
    assert "Solved, with 0 mistakes and 1 hint." in player.shared_text()


def test_giving_up_is_told_as_that(visit, published):
    player = visit(published, "#square").learn()
    player.give_up()
    assert "Gave up before the first guess." in player.shared_text()
    player.go("#square/2027-03-08").guess(*GROUPS[0])
    player.give_up()
    assert "Gave up: 1 of 4 groups found, with 0 mistakes." in player.shared_text()
