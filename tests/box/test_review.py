import pytest

from letterloom import InputError, box
from letterloom._base.messages import message
from letterloom.box._play.hints import _half_hidden
from letterloom.words import WordList, is_blocked

BOARD = "AIE-RTK-MUL-BOH"
WORDS = WordList.from_words(["kilometer", "rhubarb", "rub", "bah", "bar", "milk", "hut"])


def test_each_word_is_judged_by_what_it_left_in_reach():
    review = box.review(BOARD, ["kilometer", "rub", "bah"], words=WORDS)
    assert review.message.splitlines() == [
        "That is the shortest of 2 three-word solutions.",
        "After KILOMETER, the box could still be solved in 2 words.",
        "After RUB, the best you could do was 3 words. RHUBARB would have solved it in 2 words.",
        "BAH solved it.",
        "The best in familiar words is 2 words, 15 letters: KILOMETER-RHUBARB.",
        "No solution has fewer than 2 words, because 1 word can visit at most 8 of the 12 letters.",
    ]
    assert box.review(BOARD, ["milk", "kilometer", "rhubarb"], words=WORDS).rank == 2


def test_an_unfinished_chain_has_no_standing_and_may_be_a_dead_end():
    review = box.review(BOARD, ["rub", "bah", "hut"], words=WORDS)
    assert (review.count, review.rank) == (None, None)
    assert review.turns[0] == box.Turn(
        word="rub", fewest=None, kept=False, better=("kilometer", "rhubarb"), before=2
    )
    assert review.turns[1].better == ()


@pytest.mark.parametrize(
    ("chain", "message"), [([], "nothing to review"), (["kilomet"], "not in the word list")]
)
def test_only_a_legal_chain_is_reviewed(chain, message):
    with pytest.raises((InputError, box.IllegalMoveError), match=message):
        box.review(BOARD, chain, words=WORDS)


def test_a_fault_is_told_in_whole_sentences():
    verdict = box.check(BOARD, ["kilometer", "rhubarb", "bar"], words=WORDS)
    assert verdict.message == "Word 3 breaks a rule. The box is solved before BAR."


def test_no_hint_to_a_known_word_starts_with_a_blocked_one():
    known = (word for word in WordList.builtin().levels(50) if not is_blocked(word))
    starts = {_half_hidden(word.upper()).partition("_")[0] for word in known if len(word) > 2}
    assert [*filter(is_blocked, starts)] == []


def test_places_are_in_english():
    places = [message("review-rank", rank=rank) for rank in (3, 6, 11, 22, 113, 1001)]
    assert places == [
        f"the {n} shortest" for n in ("third", "6th", "11th", "22nd", "113th", "1,001st")
    ]


def test_hints_can_lead_to_the_official_answer():
    puzzle = box.Puzzle(box=box.Box.parse(BOARD), solution=["kilometer", "rub", "bah"])
    assert box.hints(puzzle, official=True)[-1].text == "KILOMETER, RUB, BAH"
    assert box.hints(puzzle, official=True, played=["kilometer"])[-1].text == "RUB, BAH"
    with pytest.raises(InputError, match="does not begin with"):
        box.hints(puzzle, official=True, played=["milk"])
    with pytest.raises(InputError, match="no official answer"):
        box.hints(BOARD, official=True)
