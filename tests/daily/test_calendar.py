import json
from datetime import date, timedelta

from letterloom import box, square
from letterloom.daily._calendar import Squares, box_for
from letterloom.daily._served import Days
from letterloom.words import EVERYDAY, WordList, is_blocked

MONDAY = date(2027, 3, 8)
WORDS = WordList.builtin()
WEEK = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]


def test_boxes_get_harder_through_the_week():
    puzzles = [box_for(MONDAY + timedelta(offset), "0", WORDS) for offset in range(7)]
    assert [box.rate(puzzle).difficulty for puzzle in puzzles] == WEEK
    assert all(box.check(puzzle, puzzle.solution).solution for puzzle in puzzles)


def test_squares_are_fair_everyday_and_new_and_get_harder_through_the_week():
    squares = Squares("0", WORDS)
    puzzles = [squares.deal(MONDAY + timedelta(offset)) for offset in range(28)]
    reports = [square.check(puzzle.board, puzzle.rules) for puzzle in puzzles]
    assert all(report.valid and report.fair for report in reports)
    assert [report.grade.difficulty for report in reports] == WEEK * 4
    assert len({frozenset(puzzle.board.hidden) for puzzle in puzzles}) == 28
    assert {puzzle.rules.is_perfect for puzzle in puzzles} == {True, False}
    words = {word for one in puzzles for word in (*one.board.hidden, *one.board.clues)}
    assert max(map(WORDS.level, words)) <= EVERYDAY
    assert not any(map(is_blocked, words))


def test_ten_years_of_wednesdays_are_perfect_while_they_last_and_hide_everyday_words():
    squares = Squares("0", WORDS)
    puzzles = [squares.deal(MONDAY + timedelta(2 + 7 * week)) for week in range(522)]
    assert all(puzzle.rules.is_perfect for puzzle in puzzles[: 5 * 52])
    assert not puzzles[-1].rules.is_perfect
    assert len({frozenset(puzzle.board.hidden) for puzzle in puzzles}) == 522
    assert max(WORDS.level(word) for one in puzzles for word in one.board.hidden) <= EVERYDAY


def test_a_list_with_no_familiar_words_still_gives_squares():
    rare = WordList.from_words(dict.fromkeys(WORDS.up_to(20).of_length(4), 90))
    puzzle = Squares("0", rare).deal(MONDAY + timedelta(2))
    assert square.check(puzzle.board, puzzle.rules, words=rare).fair


def test_served_squares_never_repeat_and_outlast_a_restart():
    wednesdays = [MONDAY + timedelta(2 + 7 * week) for week in range(12)]
    served = [Days("restart", WORDS).square(day) for day in wednesdays]
    groups = (json.loads(text)["groups"] for text in served)
    assert len({frozenset(group["hidden"] for group in four) for four in groups}) == 12
    restarted = Days("restart", WORDS)
    assert [restarted.square(day) for day in reversed(wednesdays)] == served[::-1]
