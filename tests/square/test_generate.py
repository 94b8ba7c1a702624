from itertools import combinations, islice

import pytest
from reference import square as twin

from letterloom import InputError, LimitError, NotFoundError
from letterloom.square import Difficulty, Puzzle, Rules, Steering, check, generate, grade, solve
from letterloom.square._making.supply import POLICY
from letterloom.words import WordList, is_blocked
from letterloom.words._marks import barred_pairs, clumsy_in, pleasant_in, unsuitable_in

EVERYDAY = Steering(level=35)


def first(number, *args, **options):
    return list(islice(generate(*args, **{"seed": 0} | options), number))


def hidden_sets(puzzles):
    return {frozenset(puzzle.board.hidden) for puzzle in puzzles}


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(any_index=True),
        Rules(two_changes=True),
        Rules(transpose=True, shared_letters=True),
        Rules(unbalanced=4),
        Rules(size=3),
        Rules(size=5, any_index=True, unbalanced=3),
        Rules(size=6, any_index=True, shared_letters=True, unbalanced=6),
    ],
    ids=repr,
)
def test_puzzles_are_fair_clean_everyday_and_different(rules):
    puzzles = first(6, rules, seed=1, steering=EVERYDAY)
    assert len(hidden_sets(puzzles)) == 6
    for puzzle in puzzles:
        report = check(puzzle.board, rules)
        assert (report.valid, report.fair, puzzle.rules) == (True, True, rules)
        assert tuple(step.group for step in report.grade.steps) == puzzle.board.groups
        for word in puzzle.board.hidden + puzzle.board.clues:
            assert WordList.builtin().level(word) <= 35
            assert not is_blocked(word)


def test_a_seed_gives_the_same_puzzles_everywhere():
    """If this fails, so has that promise, or else the generator or the list changed on purpose."""
    [puzzle] = first(1, Rules(two_changes=True), seed="letterloom")
    assert puzzle.board.hidden == ("dire", "gent", "slam", "trip")
    assert puzzle.rows[0] == ("trap", "tent", "dirt", "slim")
    assert first(3, seed=7) == first(5, seed="7")[:3] != first(3, seed=8)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_difficulty_is_met(difficulty):
    for puzzle in first(4, difficulty=difficulty):
        assert puzzle.difficulty == grade(puzzle.board).difficulty == difficulty


def test_a_pool_that_runs_out_says_what_would_widen_it():
    puzzles = []
    with pytest.raises(
        NotFoundError, match=r"ran out after 3\d .* raise level, add any_index=True"
    ):
        puzzles.extend(generate(Rules(), steering=EVERYDAY, seed=0))
    assert hidden_sets(first(len(puzzles), Rules(), seed=5, steering=EVERYDAY)) == hidden_sets(
        puzzles
    )
    assert len(hidden_sets(first(len(puzzles) + 9, Rules()))) == len(puzzles) + 9


def test_plurals_are_put_off(monkeypatch):
    def plurals():
        boards = [puzzle.board for puzzle in first(20, Rules(unbalanced=1))]
        return sum(word.endswith("s") for board in boards for word in board.hidden + board.clues)

    with_taste = plurals()
    monkeypatch.setitem(POLICY, "flaws", {"inflected": 0, "above": []})
    assert 3 * with_taste < 2 * plurals()


def test_sets_to_avoid_may_be_added_on_the_way():
    usual, avoid = first(3), set()
    stream = generate(avoid=avoid, seed=0)
    assert next(stream) == usual[0]
    avoid.add(frozenset(usual[1].board.hidden))
    assert not hidden_sets(islice(stream, 40)) & avoid


def test_steering():
    steering = Steering(around=["care"], require=["line"], ban=["dare"])
    for puzzle in first(3, Rules(unbalanced=4, shared_letters=True), steering=steering):
        assert "care" in puzzle.board.hidden
        assert {*puzzle.board.hidden, *puzzle.board.clues} & {"line", "dare"} == {"line"}
    with pytest.raises(NotFoundError, match="share B at index 1"):
        first(1, Rules(), steering=Steering(around=["body", "brat"]))


def test_limits_and_bad_options():
    with pytest.raises(LimitError):
        first(1, time_limit=0)
    with pytest.raises(InputError, match="easy, medium or hard"):
        generate(difficulty="fiendish", seed=0)


@pytest.mark.parametrize(
    ("rules", "length"), [(None, 40), (Rules(unbalanced=1), 40), (Rules(), 15)], ids=repr
)
def test_a_book_repeats_nothing_and_is_its_seeds_own(rules, length):
    boards = [puzzle.board for puzzle in first(length, rules)]
    assert len({group for board in boards for group in board.groups}) == 4 * length
    for (one, a), (other, b) in combinations(enumerate(boards), 2):
        assert len({*a.hidden} & {*b.hidden}) <= (0 if other - one <= 14 else 2)
    words = {word for board in boards for word in board.hidden + board.clues}
    assert not words & (unsuitable_in(WordList.builtin()) | clumsy_in(WordList.builtin()))
    assert len(hidden_sets(first(20, rules)) & hidden_sets(first(20, rules, seed=1))) <= 10


def test_a_list_of_ones_own_gives_its_familiar_words():
    mine = WordList.from_words(list(WordList.builtin().of_length(4)))
    for puzzle in first(5, words=mine):
        assert max(map(mine.level, puzzle.board.hidden + puzzle.board.clues)) <= 35


@pytest.mark.parametrize("name", ["mile", "kate", "ann", "sam", "zoe", "nick", "maria"])
def test_a_name_stands_among_pleasant_words(name):
    for puzzle in first(2, steering=Steering(require=[name])):
        puzzle = Puzzle.from_dict(puzzle.to_dict())
        shown, report = {*puzzle.board.hidden, *puzzle.board.clues}, check(puzzle)
        assert shown - pleasant_in(WordList.builtin()) <= {name} <= shown
        assert puzzle.extra_words == (() if name in WordList.builtin() else (name,))
        assert (report.valid, report.fair, report.strictest) == (True, True, puzzle.rules)
        assert puzzle.difficulty == "easy" or not twin.gives_away(puzzle.board.groups)
        assert f"{name}s" not in puzzle.layout


def test_thirty_seeds_give_nearly_thirty_squares_and_two_books_share_few():
    assert len(hidden_sets(first(1, seed=seed)[0] for seed in range(30))) >= 27
    assert len(hidden_sets(first(12)) & hidden_sets(first(12, seed=1))) <= 2


@pytest.mark.parametrize("difficulty", ["medium", "hard", None])
@pytest.mark.parametrize("size", [3, 4, 5])
def test_only_an_easy_square_gives_a_group_away(size, difficulty):
    puzzles = first(3, size=size, difficulty=difficulty)
    assert not any(twin.gives_away(puzzle.board.groups) for puzzle in puzzles)


def test_words_that_may_not_stand_together_never_do(monkeypatch):
    rules = Rules(any_index=True, shared_letters=True, unbalanced=4)
    [usual] = first(1, rules)
    assert not barred_pairs(WordList.builtin(), usual.layout)
    pair = usual.board.clues[0], usual.board.clues[-1]
    monkeypatch.setattr("letterloom.words._marks._barred_with", lambda _: {pair[0]: {pair[1]}})
    assert not {*pair} <= {*first(1, rules)[0].layout}


def test_a_word_is_not_said_to_lack_a_clue_that_is_only_unchosen():
    rules = Rules(any_index=True, shared_letters=True, unbalanced=4)
    with pytest.raises(
        NotFoundError, match=r"BODY has \d clues? among the words that may be chosen"
    ):
        first(1, rules, steering=Steering(around=["body", "brat"]))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(any_index=True, shared_letters=True),
        Rules(transpose=True),
        Rules(two_changes=True),
        Rules(two_changes=True, transpose=True, shared_letters=True, unbalanced=4),
    ],
    ids=repr,
)
def test_every_board_shows_its_rule_and_none_is_monotonous(rules):
    for puzzle in first(12, rules, seed=3):
        groups = puzzle.board.groups
        ways = [[(*twin.changes(g.hidden, clue),) for clue in g.clues] for g in groups]
        far = [(g.hidden, c) for g in groups for c in g.clues if twin.changes(g.hidden, c)[1:]]
        swaps = [twin.is_swap(*pair) for pair in far]
        assert any(swaps) >= rules.transpose
        assert (not all(swaps)) == rules.two_changes
        assert far or any(len(set(own)) < 4 for own in ways)
        assert all(len(set(own)) > 1 for own in ways)
        assert all(max(map(one.count, one)) < 12 for one in zip(*puzzle.layout, strict=True))


def test_without_rules_a_size_gets_the_strictest_variant_that_has_good_boards():
    assert not any(
        one.rules.unbalanced or one.rules.any_index for one in first(1, size=3) + first(1)
    )
    [puzzle] = first(1, size=5)
    assert (puzzle.board.size, check(puzzle).valid, check(puzzle).fair) == (5, True, True)
    assert (puzzle.rules.is_perfect, puzzle.rules.edits) == (False, ())


def test_without_rules_a_run_goes_on_to_the_next_variant_rather_than_repeat_itself():
    puzzles = first(30, steering=Steering(level=20))
    assert (puzzles[0].rules.any_index, puzzles[-1].rules.any_index) == (False, True)
    assert len({group for puzzle in puzzles for group in puzzle.board.groups}) == 120


@pytest.mark.parametrize(("word", "size"), [("at", 3), ("knight", 5), ("planets", 6)])
def test_a_word_that_no_board_of_its_length_takes_is_a_clue_of_another_size(word, size):
    [puzzle] = first(1, steering=Steering(require=[word], level=35))
    assert word in puzzle.layout
    assert (puzzle.rules.add_drop, puzzle.board.size) == (True, size)


def test_a_whole_hidden_set_gives_one_puzzle_under_the_variant_that_it_needs():
    puzzles = []
    with pytest.raises(NotFoundError, match="ran out after 1"):
        puzzles.extend(generate(steering=Steering(around=["bale", "feel", "pins", "rush"]), seed=0))
    assert (check(puzzles[0]).valid, puzzles[0].rules.is_perfect) == (True, False)


def test_a_name_may_be_hidden():
    [puzzle] = first(1, Rules(unbalanced=4, any_index=True), steering=Steering(around=["kate"]))
    assert "kate" in solve(puzzle).groupings[0].hidden
    with pytest.raises(NotFoundError, match="no variant gave a board of suitable words with ЖЖЖЖ"):
        first(1, steering=Steering(require=["жжжж"]))


def test_another_language_loosens_the_rules_rather_than_use_rare_words():
    levels = {
        word: level if level <= 20 else 80
        for word, level in WordList.builtin().of_length(4).items()
    }
    words = WordList.from_words(levels, language="sco")
    for puzzle in islice(generate(words=words, seed=0), 3):
        assert (puzzle.rules != Rules(), puzzle.language) == (True, "sco")
        assert max(map(words.level, puzzle.board.hidden + puzzle.board.clues)) <= 20


def test_a_rising_run_has_a_third_of_each_grade_and_no_group_twice():
    puzzles = list(generate(seed=0, count=9, difficulty="rising"))
    assert [one.difficulty for one in puzzles] == ["easy"] * 3 + ["medium"] * 3 + ["hard"] * 3
    assert len({group for puzzle in puzzles for group in puzzle.board.groups}) == 36
    with pytest.raises(InputError, match="must know its length"):
        generate(difficulty="rising")


def test_balanced_boards_of_five_letters_are_found_though_they_are_scarce():
    rules = Rules(size=5, any_index=True, shared_letters=True)
    for puzzle in generate(rules, seed=0, count=2):
        assert (check(puzzle, rules).valid, check(puzzle, rules).fair) == (True, True)
