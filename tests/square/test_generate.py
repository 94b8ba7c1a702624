from itertools import islice

import pytest

from letterloom import InputError, LimitError, NotFoundError
from letterloom.square import Difficulty, Rules, Steering, check, generate, grade
from letterloom.words import WordList, is_blocked

EVERYDAY = Steering(level=35)


def first(number, *args, **options):
    return list(islice(generate(*args, **options), number))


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
    assert puzzle.board.hidden == ("pick", "tale", "bend", "dual")
    assert puzzle.rows[0] == ("tend", "dull", "dead", "puck")
    assert first(3, seed=7) == first(5, seed="7")[:3] != first(3, seed=8)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_difficulty_is_met(difficulty):
    for puzzle in first(4, difficulty=difficulty):
        assert puzzle.difficulty == grade(puzzle.board).difficulty == difficulty


def test_a_pool_that_runs_out_says_what_would_widen_it():
    puzzles = []
    with pytest.raises(
        NotFoundError, match=r"ran out after 5\d .* raise level, add any_index=True"
    ):
        puzzles.extend(generate(steering=EVERYDAY))
    assert hidden_sets(first(len(puzzles), seed=5)) == hidden_sets(puzzles)
    assert len(hidden_sets(first(len(puzzles) + 9))) == len(puzzles) + 9


def test_plurals_are_put_off():
    def plurals(puzzles):
        return sum(clue.endswith("s") for puzzle in puzzles for clue in puzzle.board.clues)

    puzzles = first(50, steering=EVERYDAY)
    assert 2 * plurals(puzzles[:10]) < plurals(puzzles[-10:])


def test_sets_to_avoid_may_be_added_on_the_way():
    usual, avoid = first(3), set()
    stream = generate(avoid=avoid)
    assert next(stream) == usual[0]
    avoid.add(frozenset(usual[1].board.hidden))
    assert not hidden_sets(islice(stream, 40)) & avoid


def test_steering():
    steering = Steering(around=["care"], require=["love"], ban=["dare"])
    for puzzle in first(3, Rules(unbalanced=4, shared_letters=True), steering=steering):
        assert "care" in puzzle.board.hidden
        assert {*puzzle.board.hidden, *puzzle.board.clues} & {"love", "dare"} == {"love"}
    with pytest.raises(NotFoundError, match="share B at index 1"):
        first(1, steering=Steering(around=["body", "brat"]))


def test_limits_and_bad_options():
    with pytest.raises(LimitError):
        first(1, time_limit=0)
    with pytest.raises(InputError, match="easy, medium or hard"):
        generate(difficulty="fiendish")
