"""Counting and finding on the built-in list, whose levels are SCOWL's."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from reference.square_samples import PERFECT

from letterloom import InputError
from letterloom.square import Count, Findings, Rules, Steering, check, count, find, generate, solve
from letterloom.words import WordList, is_blocked

PERFECT_WORDS = [*PERFECT.hidden, *PERFECT.clues]


@pytest.mark.parametrize(
    ("rules", "level", "expected"),
    [
        (Rules(), 20, (0, 0, 0)),
        (Rules(), 35, (61, 92, 92)),
        (Rules(any_index=True), 20, (2, 2, 2)),
        (Rules(any_index=True, shared_letters=True), 20, (41, 56, 47)),
    ],
)
def test_known_counts(rules, level, expected):
    total = count(rules, words=WordList.builtin(1), steering=Steering(level=level))
    assert (total.hidden_sets, total.boards, total.unique) == expected
    assert total.estimate == total.boards


@pytest.mark.parametrize(
    ("rules", "level"),
    [
        (Rules(size=3, any_index=True), 20),
        (Rules(unbalanced=2), 20),
        (Rules(transpose=True), 20),
        (Rules(shared_letters=True), 35),
    ],
    ids=repr,
)
def test_a_word_is_either_on_a_board_or_not(rules, level):
    best, *others = find(rules, steering=Steering(level=level)).boards
    word = min(set(best.board.clues) - {*others[-1].board.hidden, *others[-1].board.clues})
    whole, on, off = (
        count(rules, steering=Steering(level=level, **role))
        for role in ({}, {"require": [word]}, {"ban": [word]})
    )
    assert min(on.boards, off.boards) > 0
    assert (whole.boards, whole.unique) == (on.boards + off.boards, on.unique + off.unique)


def test_more_shards_than_first_words_still_add_up():
    words = WordList.from_words(PERFECT_WORDS)
    parts = [count(words=words, shard=(index, 50), threads=1) for index in range(50)]
    assert Count.merge(parts) == Count(hidden_sets=1, boards=1, unique=1)


def test_shards_of_a_real_search_merge_exactly():
    options = {"steering": Steering(level=50), "common": 20}
    parts = [find(shard=(index, 5), **options).to_dict() for index in range(5)]
    stored = [Findings.from_dict(json.loads(json.dumps(part))) for part in parts]
    assert Findings.merge(stored) == find(threads=1, **options) == find(threads=3, **options)


def test_a_count_that_runs_out_of_time_says_so():
    assert count(time_limit=0) == Count(hidden_sets=0, boards=0, unique=0, searched=0)
    assert not count(Rules(unbalanced=4), time_limit=0.002).complete
    assert Count(hidden_sets=1, boards=1234, unique=1, searched=0.01).estimate == 120_000


def test_find_tells_proven_none_from_none_found():
    assert find(steering=Steering(level=20)) == Findings(boards=(), proven=True)
    assert find(time_limit=0) == Findings(boards=(), proven=False)


def test_find_falls_back_on_random_draws_where_the_orderly_search_is_stuck(monkeypatch):
    monkeypatch.setattr("letterloom.square._solving.find._Search.prove", lambda *_, **__: False)
    findings = find(steering=Steering(level=35), time_limit=600)
    assert not findings.proven
    assert [found.common for found in findings.boards] == [16] * 10
    assert all(check(found.board).unique for found in findings.boards)


def test_find_returns_to_sets_that_it_gave_up_on(monkeypatch):
    options = {"steering": Steering(level=20), "common": 10, "top": 3}
    patient = find(Rules(unbalanced=2), **options)
    monkeypatch.setattr("letterloom.square._solving.find._FIRST_PATIENCE", 1)
    hasty = find(Rules(unbalanced=2), **options)
    assert hasty.proven
    assert hasty == patient


def test_progress_rises_to_its_total_and_an_error_in_it_stops_the_search():
    calls = []
    count(steering=Steering(level=35), progress=lambda *call: calls.append(call))
    assert calls == sorted(calls)
    assert calls[-1][0] == calls[-1][1]

    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        count(Rules(any_index=True), progress=interrupt, threads=2)


def test_blocked_words_are_counted_but_not_found():
    words = WordList.from_words(["shit", "whit", "slit", "shut", "ship", *PERFECT_WORDS])
    rules = Rules(shared_letters=True, unbalanced=4)

    def rude_boards(steering):
        boards = [found.board for found in find(rules, words=words, steering=steering).boards]
        return sum(any(map(is_blocked, board.hidden)) for board in boards)

    assert rude_boards(Steering()) == 0
    assert rude_boards(Steering(allow_blocked=True)) == 4
    assert count(rules, words=words).hidden_sets == 5


def test_hidden_words_have_their_own_level():
    words = WordList.builtin()
    findings = find(Rules(any_index=True), steering=Steering(level=20, hidden_level=50))
    assert len(findings.boards) == 10
    assert all(words.level(clue) <= 20 for found in findings.boards for clue in found.board.clues)
    assert 20 < max(max(found.levels) for found in findings.boards) <= 50


@pytest.mark.parametrize(
    ("around", "rules", "cause"),
    [
        ("body brat", Rules(), "BODY and BRAT share B at index 1"),
        ("onyx", Rules(), "ONYX has no clue at index 1"),
        ("bale feel pins rush", Rules(), "at index 4, no word can borrow H"),
        ("bale feel pins rush", Rules(unbalanced=1), "use unbalanced=2"),
        ("bale feel pins onyx", Rules(any_index=True), "that can borrow from the others"),
    ],
)
def test_an_obstacle_names_its_index(around, rules, cause):
    steering = Steering(around=around.split())
    findings = find(rules, steering=steering)
    assert cause in f"{findings.obstacle}; {findings.remedies[0]}"
    assert count(rules, steering=steering).boards == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"steering": Steering(around=["bales"])}, "BALES cannot be on a board of 4-letter"),
        ({"steering": Steering(around=PERFECT_WORDS[:5])}, "4 hidden words"),
        ({"shard": (2, 2)}, "a shard is"),
        ({"top": 0}, "1 or more"),
        ({"words": WordList.from_words(chr(0x4E00 + n) * 4 for n in range(65))}, "limit is 64"),
    ],
)
def test_impossible_requests(options, cause):
    with pytest.raises(InputError, match=cause):
        find(**options)


def test_a_full_alphabet_and_an_empty_list():
    greek = str.maketrans("abefilnprstu", "αβεφιλνπρστυ")
    filler = [chr(0x400 + 48 + n) * 4 for n in range(48)] + ["aaaa", "bbbb", "cccc", "dddd"]
    words = WordList.from_words([word.translate(greek) for word in PERFECT_WORDS] + filler)
    assert count(Rules(unbalanced=4, two_changes=True), words=words).boards >= 1
    [found] = find(words=words).boards
    assert solve(found.board.clues, words=words).groupings[0].hidden == found.board.hidden
    assert count(Rules(size=6), words=words) == Count(hidden_sets=0, boards=0, unique=0)
    assert find(Rules(size=6), words=words) == Findings(boards=(), proven=True)


def test_many_threads_get_the_same_answers():
    def everything(_):
        steering = Steering(level=35)
        puzzles = list(islice(generate(seed=3), 3))
        return count(steering=steering), find(steering=steering), puzzles, check(PERFECT)

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(everything, range(12))) == [everything(0)] * 12
