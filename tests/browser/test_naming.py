"""After finding a group, the player may name its hidden word."""

import json
import random
from dataclasses import replace

import pytest
from browser.playing import run_node
from browser.puzzles import ADD_DROP, GROUPS, SQUARE, square_of
from daily.linking import link_to
from playwright.sync_api import expect

from letterloom import browser, square
from letterloom.square._model.board import _CLUE_RULES, clue_fault
from letterloom.words import WordList

AMBIGUOUS = square.Puzzle(
    square.Board([square.Group("bale", "pale tale sale male"), *SQUARE.board.groups[1:]])
)
FITS = """
import { readFileSync } from "node:fs";
const { fits } = await import(process.argv[1]);
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map((one) => fits(...one))));
"""


def test_a_word_is_kept_secret_until_it_is_named_skipped_or_hinted(open_link):
    player, game = open_link(SQUARE, touch=True).learn(), square.Game(SQUARE)
    bale, feel, pins, rust = GROUPS
    player.guess(*bale)
    player.name("bake")
    player.is_told("BAKE does not fit.")
    player.sees("4 mistakes left")
    assert "BALE" not in player.page.content().upper()
    expect(player.page.locator(".band mark")).to_have_count(0)
    player.press("Skip")
    player.sees("Hidden word: BALE")
    player.guess(*feel)
    player.press("Hint")
    player.press("Hint")
    player.guess(*pins)
    player.guess(*rust)
    player.reload().sees("Solved, with 0 mistakes and 2 hints.")
    expect(player.asking).to_have_count(2)
    player.name(" Rust")
    player.sees("Named 1 of 4 hidden words.")
    assert "FEEL" not in player.page.content().upper()
    expect(player.page.get_by_role("figure")).to_have_count(0)
    player.press("Show the word")
    expect(player.page.get_by_role("figure")).to_be_visible()

    for clues in GROUPS:
        game.guess(clues)
    game.name("rust")
    _, _, *rows = game.share_text().splitlines()
    assert "\n".join(["Named 1 of 4 hidden words.", *rows]) in player.shared_text()


def test_letters_typed_anywhere_name_the_latest_group_and_play_goes_on(open_link):
    player = open_link(SQUARE).learn()
    player.guess(*GROUPS[0])
    player.page.keyboard.type("ba")
    player.guess(*GROUPS[1])
    player.page.keyboard.type("feel\n")
    player.is_told("Yes, they all come from FEEL.")
    expect(player.asking).to_have_value("ba")
    expect(player.page.locator(".tile").first).to_be_focused()


def test_a_right_word_counts_as_it_is_typed_and_a_wrong_one_has_a_button(open_link):
    player = open_link(SQUARE, touch=True).learn()
    player.guess(*GROUPS[0])
    player.asking.fill("bake")
    expect(player.button("Skip")).to_have_count(0)
    player.asking.blur()
    player.does_not_see("Try again")
    player.press("OK")
    player.is_told("BAKE does not fit.")
    expect(player.button("Skip")).to_be_visible()
    player.asking.fill("bale")
    player.is_told("Yes, they all come from BALE.")


def test_the_enter_after_a_right_word_submits_no_guess(open_link):
    player = open_link(SQUARE).learn()
    player.guess(*GROUPS[0])
    player.select("reel", "fuel", "fins", "pans")
    player.page.keyboard.type("bale\n")
    player.is_told("Yes, they all come from BALE.")
    player.page.keyboard.press("Enter")
    player.sees("3 mistakes left")


def test_giving_up_warns_of_lost_stars_and_those_won_are_in_stats_and_the_archive(visit, published):
    player = visit(published, "#square").learn()
    for clues, hidden in zip(GROUPS, ["bale", "feel"], strict=False):
        player.guess(*clues)
        player.name(hidden)
    player.guess(*GROUPS[2])
    player.press("Give up")
    player.sees("You can still name a hidden word for a star, but not after giving up.")
    player.press("Show the answer")
    player.sees("Named 2 of 4")
    player.go("#stats").sees("2 stars for naming hidden words")
    day = player.go("#archive").page.get_by_role("link", name="2 stars for naming hidden words")
    expect(day).to_contain_text("★2")


@pytest.mark.parametrize("is_old", [False, True])
def test_any_listed_word_that_fits_counts(visit, open_link, published, is_old):
    player = visit(published, link_to(AMBIGUOUS.to_dict())) if is_old else open_link(AMBIGUOUS)
    player.learn().guess("pale", "tale", "sale", "male")
    player.name("xale")
    player.is_told("XALE is not in the word list.")
    player.name("gale")
    player.is_told("Yes, GALE fits. We had BALE.")
    assert any("lexicon" in address for address in player.requests) == is_old


def test_a_word_may_be_typed_with_its_accents_and_in_capitals(open_link):
    rows = ["φως πως φας φων", "και ναι κοι καν", "μια δια μνα μιν"]
    puzzle = square_of(*rows, language="el")
    player = open_link(puzzle, WordList.from_words(" ".join(rows).split())).learn()
    for group, typed in zip(puzzle.board.groups, ["ΦΩΣ", "καί", "Μία"], strict=True):
        player.guess(*group.clues)
        player.name(typed)
    player.sees("Named 3 of 3 hidden words.")


def test_added_and_dropped_letters_are_hinted_named_and_marked(open_link):
    player, game = open_link(ADD_DROP), square.Game(ADD_DROP)
    expect(player.page.get_by_role("dialog")).to_contain_text("drops a letter")
    player.learn().guess("ale", "bales", "pale", "bake")
    player.name("bale")
    player.sees("ALE: letter 1, B, is dropped")
    player.sees("BALES: S is added as letter 5")
    expect(player.page.locator(".band :is(.dropped, .added)")).to_have_text(["B", "S"])
    game.guess("ale bales pale bake")
    for hint in (game.hint(), game.hint()):
        player.press("Hint")
        expect(player.page.get_by_label("Hints")).to_have_text(hint)
    player.give_up()
    player.sees("SWARM: S is added as letter 1")
    expect(player.page.get_by_role("figure")).to_have_count(0)


def test_a_game_saved_before_naming_asks_for_no_word_that_it_showed(visit, published):
    player = visit(published, "#square").learn()
    player.guess(*GROUPS[0])
    [(key, text)] = player.page.evaluate(
        "Object.entries(localStorage).filter(([key]) => key.includes(':square/'))"
    )
    record = json.loads(text)
    del record["progress"]["named"]
    player.page.evaluate("([key, text]) => localStorage[key] = text", [key, json.dumps(record)])
    player.reload().guess(*GROUPS[1])
    player.sees("Hidden word: BALE")
    expect(player.asking).to_have_count(1)


def test_the_page_and_python_agree_on_what_fits():
    chance, cases, expected = random.Random(24), [], []

    def edited(word):
        letters, (one, other) = list(word), chance.sample(range(len(word)), 2)
        match chance.randrange(12):
            case 0:
                letters[one], letters[other] = letters[other], letters[one]
            case 1:
                letters[one], letters[other] = chance.choices("abcd", k=2)
            case 2:
                letters[one : one + chance.randrange(3)] = chance.choices(
                    "ab", k=chance.randrange(3)
                )
            case _:
                letters[one] = chance.choice("defgh")
        return "".join(letters)

    for rules in _CLUE_RULES * 400:
        rules = replace(rules, size=chance.choice([3, 4]), add_drop=chance.random() < 0.4)
        word = "".join(chance.choices("abcd", k=rules.size))
        clues = [edited(word) for _ in word]
        if len({*clues}) == rules.size:
            cases.append((rules.to_dict(), word, clues))
            expected.append(not clue_fault(square.Group(word, clues), rules))
    module = (browser.ASSETS / "games/square/edits.js").as_uri()
    assert run_node("--input-type=module", "--eval", FITS, module, given=cases) == expected
    assert 0.2 < sum(expected) / len(expected) < 0.8
