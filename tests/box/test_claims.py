"""What we say of a box holds for every word that counts, and we name only words that are fit."""

import pytest

from letterloom import box
from letterloom.words import WordList, is_blocked
from letterloom.words._marks import unsuitable_in

TWO_WITH_AN_UNSUITABLE_WORD = "SLI-OUR-HKW-GJN"


def test_other_spellings_of_marked_words_are_marked():
    assert all(map(is_blocked, ["poofter", "poufter", "pouftahs"]))
    assert {"yanquis", "syph", "suckhole", "abortus"} <= unsuitable_in(WordList.builtin())


def test_a_hint_says_when_words_that_it_avoids_are_shorter():
    first, *_, last = box.hints(TWO_WITH_AN_UNSUITABLE_WORD)
    assert first.text == "It can be done in 3 words. With words that we do not suggest, 2 would do."
    review = box.review(TWO_WITH_AN_UNSUITABLE_WORD, last.text)
    assert (review.turns[0].kept, review.turns[0].before, review.turns[0].better) == (False, 2, ())
    assert "A word that we do not suggest would have solved it in 2 words." in review.message


def test_a_game_hints_at_no_rare_word_but_tells_its_length():
    game = box.Game("AIE-RTK-MUL-BOH", words=WordList.from_words({"kilometer": 35, "rhubarb": 55}))
    assert {game.hint(), game.hint()} == {
        "It can be done in 2 words, but only with words that we do not suggest."
    }


def test_familiar_words_include_those_that_we_do_not_print():
    words = WordList.from_words({"orgy": 20, "yet": 20})
    verdict = box.check("OG-RY-E-T", ["orgy", "yet"], words=words)
    assert verdict.familiar.best.words == ("orgy", "yet")
    assert box.review("OG-RY-E-T", ["orgy", "yet"], words=words).familiar is None


def test_the_command_says_when_a_blocked_word_is_shorter(cli):
    solved = cli("box solve URP-TCA-EFO-VNH --best words")
    assert "POUFTER" not in solved.out
    assert "it takes 2 words and 14 letters; --allow-blocked" in solved.err
    assert not cli("box solve AIE-RTK-MUL-BOH").err


def test_fewer_letters_are_not_said_to_take_more_words_than_the_players():
    words = WordList.from_words(["abcabcd", "abc", "cad", "bca", "cab"])
    message = box.check("A-B-C-D", ["bca", "abc", "cad"], words=words).message
    assert message.endswith("By letters alone, the best is 2 words and 5 letters.")


@pytest.mark.parametrize("given", ["gwendolyn", "sofia mateo", "zelda", "tom leo"])
def test_shortcuts_count_the_setters_own_words(given):
    design = box.make(given)
    lengths = range(1, len(design.puzzle.solution) + 1)
    counts = (box.count(design.puzzle, n, max_level=35, allow=given).count for n in lengths)
    assert design.shortcuts == sum(counts) - 1


def test_a_made_box_has_the_layout_with_the_fewest_of_those():
    design = box.make("idris", shape="4x2")
    puzzle, counts = design.puzzle, []

    def layouts(letters):
        for partner in letters[1:]:
            rest = letters[1:].replace(partner, "")
            for others in layouts(rest) if rest else [[]]:
                yield [letters[0] + partner, *others]

    for sides in map("-".join, layouts(puzzle.box.letters)):
        if box.check(sides, puzzle.solution, allow="idris", time_limit=0).solution:
            counts.append(
                sum(box.count(sides, n, max_level=35, allow="idris").count for n in (1, 2))
            )
    assert design.shortcuts + 1 == min(counts) < max(counts)


def test_a_puzzles_own_answer_counts_whatever_list_it_came_from():
    game = box.Game(box.Puzzle(box=box.Box.parse("QX-ZJ"), solution="qzxj"))
    game.play("qzxj")
    assert game.is_won
