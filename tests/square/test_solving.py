"""Solving, checking, grading and hints."""

from itertools import islice

import pytest
from reference import square as twin
from reference.square_samples import AMBIGUOUS, PERFECT, RIVALS

from letterloom import InputError, LimitError, NotFoundError
from letterloom.square import (
    Board,
    Group,
    Rules,
    Steering,
    Technique,
    check,
    generate,
    grade,
    hint,
    solve,
)  # fmt: skip
from letterloom.words import WordList

RHYMES = [start + "ill" for start in "bdfghjkmnprstvwy"]


def with_group(group):
    return Board([group, *PERFECT.groups[1:]])


def failures(report):
    return {v.rule: " ".join(v.departures) for v in report.verdicts if not v.holds}


def test_solve_recovers_the_board():
    solution = solve(sorted(PERFECT.clues))
    assert solution.groupings == (PERFECT,)
    assert solution.complete


def test_a_hidden_word_may_have_a_letter_that_no_clue_shows():
    clues = ["dale", "gale", "kale", "male", *PERFECT.clues[4:]]
    words = WordList.from_words(["vale", *PERFECT.hidden[1:]])
    [board] = solve(clues, Rules(any_index=True), words=words).groupings
    assert "vale" in board.hidden


def test_a_flood_of_groupings_is_cut_short():
    words, rules = WordList.from_words(["zill"]), Rules(any_index=True)
    solution = solve(RHYMES, rules, words=words, top=7)
    assert len(set(solution.groupings)) == 7
    assert not solution.complete
    with pytest.raises(LimitError):
        solve(RHYMES, rules, words=words, time_limit=0)


def test_a_blocked_hidden_word_is_withheld_only_from_the_built_in_list():
    clues = ["whit", "slit", "shut", "ship", *PERFECT.clues[4:]]
    assert not solve(clues).groupings
    assert solve(clues, allow_blocked=True).groupings
    assert solve(clues, words=WordList.from_words(["shit", *PERFECT.hidden])).groupings


@pytest.mark.parametrize(
    ("clues", "cause"),
    [
        (PERFECT.clues[1:], "16 clues, not 15; add 1"),
        ((*PERFECT.clues, "onyx"), "not 17; remove 1"),
        ((*PERFECT.clues[1:], "pales"), r"most have 4 letters, but not PALES \(5\)"),
        ((*PERFECT.clues[1:], "BILE"), "repeat BILE"),
        (("ab", "cd", "ef", "gh"), "3 to 6 letters"),
        ((*PERFECT.clues[1:], "p4le"), "not a word"),
        ((), "no clues"),
    ],
)
def test_wrong_clues_are_named(clues, cause):
    with pytest.raises(InputError, match=cause):
        solve(clues)


def test_a_perfect_board_passes():
    report = check(PERFECT)
    assert (report.valid, report.unique, report.fair) == (True, True, True)
    assert report.strictest == Rules()
    assert report.tallies[0] == {"p": 4, "b": 4, "r": 4, "f": 4}
    assert report.giveaways == report.decoys == ()


def test_each_broken_rule_is_named():
    assert failures(check(with_group(Group("bale", "tale bile base ball")))) == {
        "balance": "it fails at index 1"
    }
    broken = failures(check(with_group(Group("bale", "pale tale baqe bale"))))
    assert broken["words"] == "the word list lacks BAQE the board repeats BALE"
    assert broken["changes"] == "BALE differs from BALE at 0 indexes"
    shared = check(with_group(Group("fale", "pale file fase fall")))
    assert failures(shared)["letters"] == "at index 1, FALE and FEEL share a letter"


def test_a_loosened_rule_holds_and_still_shows_its_departures():
    board = with_group(Group("bale", "pale tale base ball"))
    assert "PALE and TALE change the same index" in failures(check(board))["changes"]
    report = check(board, Rules(any_index=True, unbalanced=2))
    assert report.valid
    assert report.strictest == report.rules
    assert report.verdicts[1].departures


def test_counting_letters_gives_away_an_unbalanced_board():
    report = check(with_group(Group("bale", "tale bile base ball")), Rules(unbalanced=1))
    assert [(g.index, g.letter, g.clues) for g in report.giveaways] == [
        (0, "p", ("pans", "pies", "pint"))
    ]
    assert report.grade.steps[0].technique == Technique.TALLY
    assert report.grade.steps[0].group.hidden == "pins"


def test_unique_is_not_always_fair():
    own = [*AMBIGUOUS.hidden, *AMBIGUOUS.clues]
    report = check(AMBIGUOUS, words=WordList.from_words(own))
    assert (report.valid, report.unique, report.fair) == (True, True, False)
    assert report.grade
    words = WordList.from_words([*own, *RIVALS])
    assert not check(AMBIGUOUS, words=words).unique
    with pytest.raises(NotFoundError, match="more than one grouping"):
        grade(AMBIGUOUS, words=words)


def test_hints_follow_the_steps_whatever_is_solved():
    steps = grade(PERFECT).steps
    assert hint(PERFECT) == steps[0]
    assert hint(PERFECT, solved=[steps[0].group]) == steps[1]
    assert hint(PERFECT, solved=PERFECT.groups[:3]).group == PERFECT.groups[3]
    assert steps[0].group.hidden.upper() not in steps[0].nudge
    with pytest.raises(NotFoundError):
        hint(PERFECT, solved=PERFECT.groups)


def test_rare_words_make_a_board_harder():
    def difficulty(level):
        words = WordList.from_words(dict.fromkeys(PERFECT.hidden + PERFECT.clues, level))
        return grade(PERFECT, words=words).difficulty

    assert (difficulty(10), difficulty(80)) == ("medium", "hard")


def test_each_step_is_justified_by_its_technique():
    rules, seen = Rules(two_changes=True, shared_letters=True), set()
    for puzzle in islice(generate(rules, seed=1, steering=Steering(level=35)), 12):
        left = set(puzzle.board.clues)
        for step in grade(puzzle.board, rules).steps:
            own = set(step.group.clues)
            near = [{o for o in left if len(twin.changes(clue, o)) <= 2} for clue in own]
            shown = [{o for o in left if o[i] == clue[i]} for clue in own for i in range(4)]
            if step.technique == Technique.TALLY:
                assert any(len(holders) == 3 and holders < own for holders in shown)
            elif step.technique != Technique.LEFTOVER:
                assert (own in near) == (step.technique == Technique.PAIRS)
            if step.technique in (Technique.FORCED, Technique.ELIMINATION, Technique.TRIAL):
                groups = twin.valid_groups(left, twin.column_strings(left), rules)
                is_forced = any(sum(clue in group for group in groups) == 1 for clue in own)
                assert is_forced == (step.technique == Technique.FORCED)
            seen.add(step.technique)
            left -= own
        assert not left
    assert seen >= set(Technique) - {Technique.TRIAL}
