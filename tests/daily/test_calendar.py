"""The puzzles that days get: the week's ramp, and no repeats."""

from datetime import date, timedelta
from itertools import combinations, pairwise
from types import SimpleNamespace

import pytest
from reference import square as twin

from letterloom import box, square
from letterloom._base.supply import is_for_practice
from letterloom.daily._games import GAMES
from letterloom.daily._games.calendar import Calendar
from letterloom.daily._games.square.dealer import Trace
from letterloom.square._making.judging import toughness
from letterloom.square._making.variety import Variety
from letterloom.square._model.board import traps
from letterloom.words import EVERYDAY, WordList
from letterloom.words._marks import inflected_in, unsuitable_in

MONDAY = date(2027, 3, 8)
TUESDAYS = MONDAY + timedelta(1), MONDAY + timedelta(8)
WORDS = WordList.builtin()
trace_of = GAMES["square"].trace
WEEK = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]


def dealers(seed, words):
    calendar = Calendar(seed, words)
    return SimpleNamespace(**{name: game.dealer(calendar).puzzle for name, game in GAMES.items()})


CALENDAR = dealers("0", WORDS)


@pytest.fixture(scope="module")
def weeks():
    answers, boards, boxes, squares = {}, {}, [], []
    for day in (MONDAY + timedelta(offset) for offset in range(21)):
        boxes.append(CALENDAR.box(day, answers))
        squares.append(CALENDAR.square(day, boards))
        answers[day], boards[day] = boxes[-1].solution, trace_of(squares[-1])
    return boxes, squares


def rises_all_week(values):
    return all(a < b for place, (a, b) in enumerate(pairwise(values)) if place % 7 < 6)


def test_each_box_is_harder_than_the_day_befores(weeks):
    ratings = [box.rate(puzzle) for puzzle in weeks[0]]
    assert [rating.difficulty for rating in ratings] == WEEK * 3
    assert rises_all_week([rating.score for rating in ratings])
    assert rises_all_week([-rating.short_solutions for rating in ratings])


def test_no_day_has_a_puzzle_that_practice_may_deal(weeks):
    assert not any(is_for_practice(puzzle.box.letters) for puzzle in weeks[0])
    assert not any(is_for_practice(puzzle.board.hidden) for puzzle in weeks[1])


def test_answers_are_two_everyday_base_words_and_none_comes_twice(weeks):
    assert all(box.check(puzzle, puzzle.solution).solution for puzzle in weeks[0])
    words = {word for puzzle in weeks[0] for word in puzzle.solution}
    assert len(words) == 42
    assert max(map(WORDS.level, words)) <= EVERYDAY
    assert not words & (inflected_in(WORDS) | unsuitable_in(WORDS))


def test_each_square_is_fair_and_only_mondays_gives_a_group_away(weeks):
    reports = [square.check(puzzle) for puzzle in weeks[1]]
    assert all(report.valid and report.fair for report in reports)
    assert all(report.strictest == report.rules for report in reports)
    given_away = [twin.gives_away(puzzle.board.groups) for puzzle in weeks[1]]
    assert given_away == [bool(r.giveaways or r.runs) for r in reports] == [1, 0, 0, 0, 0, 0, 0] * 3
    assert all(report.grade.steps[0].technique == "tally" for report in reports[::7])
    assert [not report.rules.unbalanced for report in reports] == [0, 1, 1, 0, 1, 0, 0] * 3
    assert [report.rules.is_perfect for report in reports[1::7]] in ([1, 0, 1], [0, 1, 0])


def test_squares_grow_tougher_with_a_few_traps_from_wednesday_on(weeks):
    reports = [square.check(puzzle) for puzzle in weeks[1]]
    points = [toughness(report.grade, report.rules) for report in reports]
    assert rises_all_week([sum(points[day::7]) for day in range(7)])
    for place, (puzzle, report) in enumerate(zip(weeks[1], reports, strict=True)):
        assert place % 7 < 2 or 1 <= len(traps(puzzle.board, puzzle.rules)) <= 5
        assert len(report.decoys) <= 24
    assert [{report.grade.difficulty for report in reports[day::7]} for day in (0, 2, 5, 6)] == [
        {"easy"}, {"medium"}, {"hard"}, {"hard"}
    ]  # fmt: skip


def test_a_week_has_six_rules_that_a_player_can_tell_apart(weeks):
    def rule_met(board):
        pairs = [(group.hidden, clue) for group in board.groups for clue in group.clues]
        if board.size > 4 or any(len(clue) != 4 for clue in board.clues):
            return "5 x 5" if board.size == 5 else "add-drop"
        if far := [pair for pair in pairs if twin.changes(*pair)[1:]]:
            return "swaps" if all(twin.is_swap(*pair) for pair in far) else "doubles"
        is_strict = all(twin.is_group(g.hidden, g.clues, square.Rules()) for g in board.groups)
        return "every" if is_strict else "any"

    week = ["every", "every", "any", "swaps", "doubles", "5 x 5", "add-drop"]
    assert [rule_met(puzzle.board) for puzzle in weeks[1]] == week * 3


def test_a_childrens_week_gives_nothing_away_either():
    calendar = dealers("0", WORDS.for_audience(children=True))
    boards = [calendar.square(MONDAY + timedelta(day), {}).board for day in range(1, 7)]
    assert not any(twin.gives_away(board.groups) for board in boards)


def test_a_thursday_has_four_exchanges():
    for week in range(12):
        board = CALENDAR.square(MONDAY + timedelta(7 * week + 3), {}).board
        assert sum(sorted(c) == sorted(g.hidden) for g in board.groups for c in g.clues) >= 4


def test_a_clue_that_a_year_has_often_shown_is_not_shown_again():
    usual = CALENDAR.square(MONDAY, {}).board
    worn = Trace((("none", usual.clues[:1]),), "")
    others = {MONDAY - timedelta(20 * times): worn for times in range(1, 16)}
    assert usual.clues[0] not in CALENDAR.square(MONDAY, others).board.clues


def test_three_hidden_words_of_a_5_by_5_are_a_repeat():
    def board(words):
        return tuple((word, (words,)) for word in words.split())

    variety = Variety([(100, board("light house plant shore brave"))])
    assert variety.repeats(board("light house plant crown stale"))
    assert not variety.repeats(board("light house match crown stale"))


def test_squares_repeat_nothing_and_are_fit_to_print(weeks):
    boards = [puzzle.board for puzzle in weeks[1]]
    assert len({group for board in boards for group in board.groups}) == 4 * 21 + 3
    for (one, a), (other, b) in combinations(enumerate(boards), 2):
        assert len({*a.hidden} & {*b.hidden}) <= (0 if other - one <= 14 else 2)
    assert unsuitable_in(WORDS).isdisjoint(w for b in boards for w in b.hidden + b.clues)


@pytest.mark.parametrize("side", [-1, 1])
def test_a_day_avoids_the_days_on_either_side_for_just_so_long(side):
    day = MONDAY + timedelta(1)
    answer, puzzle = CALENDAR.box(day, {}).solution, CALENDAR.square(day, {})

    def with_the_same_puzzles(days_away):
        other = day + timedelta(side * days_away)
        return (
            CALENDAR.box(day, {other: answer}).solution == answer,
            CALENDAR.square(day, {other: trace_of(puzzle)}).board == puzzle.board,
        )

    assert with_the_same_puzzles(365) == (False, False)
    assert with_the_same_puzzles(366) == (True, False)
    assert with_the_same_puzzles(3 * 365 + 1) == (True, True)


def test_every_other_tuesday_is_perfect_for_years_and_they_differ_between_seeds():
    def perfect_tuesdays(seed, weeks):
        calendar, boards = dealers(seed, WORDS), {}
        first = next(day for day in TUESDAYS if calendar.square(day, {}).rules.is_perfect)
        for day in (first + timedelta(7 * week) for week in range(0, weeks, 2)):
            puzzle = calendar.square(day, boards)
            assert puzzle.rules.is_perfect
            boards[day] = trace_of(puzzle)
        return [frozenset(dict(trace.board)) for trace in boards.values()]

    many = perfect_tuesdays("0", 3 * 52)
    assert all(len(set(many[start : start + 26])) == 26 for start in range(52))
    assert len({*many[:9]} & {*perfect_tuesdays("tea", 18)}) <= 5


def test_a_list_with_no_familiar_words_still_gives_squares():
    rare = WordList.from_words(dict.fromkeys(WORDS.up_to(20).of_length(4), 90))
    puzzle = dealers("0", rare).square(MONDAY + timedelta(2), {})
    assert square.check(puzzle, words=rare).fair
