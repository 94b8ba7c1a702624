"""The kernel against its plain twin, under every combination of variants."""

import json
import os
import random
from functools import cache
from itertools import combinations
from math import prod

import pytest
from reference import square as twin
from reference.square_perfect import perfect_boards
from reference.square_samples import (
    AMBIGUOUS,
    CLUE_RULES,
    RIVALS,
    every_variant,
    made_up_list,
    plain,
    planted_board,
)  # fmt: skip

from letterloom._base.deadline import TimeLimit
from letterloom._base.random import Random
from letterloom.square import (
    Board,
    Count,
    Findings,
    Group,
    Rules,
    Steering,
    check,
    count,
    find,
    find_all,
    solve,
)  # fmt: skip
from letterloom.square._kernel.search import BoardCounter
from letterloom.square._model.board import from_spelling
from letterloom.square._solving.sampling import draws
from letterloom.square._solving.steering import Vocabulary
from letterloom.words import WordList

SEED = int(os.environ.get("SQUARE_SEED", "0"))
LARGE = [
    Rules(size=size, shared_letters=loose, unbalanced=int(loose), **clue_rule)
    for size in (5, 6)
    for clue_rule in CLUE_RULES
    for loose in (False, True)
    if size == 5 or not (loose and clue_rule)  # the twin is slow on those
]
VARIANTS = every_variant(3) + every_variant(4) + LARGE
every_rule = pytest.mark.parametrize("rules", VARIANTS, ids=repr)


@cache
def case(rules):
    """A list small enough for the twin, its options for the kernel, and all its boards."""
    for extra in (8, 6, 4, 3, 2, 1):
        levels, hidden = made_up_list(rules, SEED, extra, extra * (1 if rules.any_index else 3))
        words, hidden_words = WordList.from_words(levels), WordList.from_words(hidden)
        groups = [len(twin.groups_around(word, levels, rules)) for word in hidden]
        if sum(map(prod, combinations(filter(None, groups), rules.size))) > 30_000:
            continue
        if count(rules, words=words, steering=Steering(hidden_words=hidden_words)).boards <= 50:
            break
    boards = list(twin.boards(levels, rules, hidden))
    assert boards
    return levels, words, hidden_words, boards


def numbers(total):
    assert total.complete
    return total.hidden_sets, total.boards, total.unique


def ranks(findings):
    assert findings.proven
    return [(found.common, found.board.hidden) for found in findings.boards]


@every_rule
def test_count(rules):
    levels, words, hidden, boards = case(rules)
    options = {"words": words, "steering": Steering(hidden_words=hidden)}
    whole = count(rules, threads=1, **options)
    assert numbers(whole) == twin.count(boards, levels, rules)
    parts = Count.merge(count(rules, common=35, shard=(part, 3), **options) for part in range(3))
    assert numbers(parts) == numbers(whole)
    common = [sum(levels[clue] <= 35 for clue in twin.clues_of(board)) for board in boards]
    assert parts.by_common == tuple(map(common.count, range(rules.size**2 + 1)))


@every_rule
def test_find_all(rules):
    levels, words, hidden, boards = case(rules)
    parts = []
    find_all(parts.append, rules, words=words, steering=Steering(hidden_words=hidden))
    listed = [
        frozenset(
            (group["hidden"], frozenset(group["clues"])) for group in json.loads(line)["groups"]
        )
        for line in "".join(parts).splitlines()
    ]
    unique = {board for board in boards if twin.is_unique(board, levels, rules)}
    assert len(listed) == len(unique) and set(listed) == unique


@every_rule
def test_find(rules):
    levels, words, hidden, boards = case(rules)
    common = {word for word in levels if levels[word] <= 35}
    expected = twin.ranking(boards, levels, common, rules)
    options = {"words": words, "steering": Steering(hidden_words=hidden)}
    for top in (1, 3, 1000):
        findings = find(rules, top=top, **options)
        assert ranks(findings) == expected[:top]
        shards = [find(rules, top=top, shard=(part, 2), **options) for part in range(2)]
        assert Findings.merge(shards, top=top) == findings
    for found in findings.boards:
        assert plain(found.board) in boards
        assert twin.is_unique(plain(found.board), levels, rules)
        assert found.common == len(common.intersection(found.board.clues))


@every_rule
def test_steering(rules):
    levels, words, hidden, boards = case(rules)
    chance = random.Random(repr(rules))
    sample = chance.choice(sorted(boards, key=lambda board: sorted(twin.clues_of(board))))
    around = min(word for word, _ in sample)
    required = chance.sample(sorted(twin.clues_of(sample)), 2)
    banned = chance.choice(sorted(set(levels) - {*dict(sample), *twin.clues_of(sample)}))
    wanted = [
        board
        for board in boards
        if around in dict(board)
        and {*dict(board), *twin.clues_of(board)} & {*required, banned} == {*required}
    ]
    steering = Steering(hidden_words=hidden, around=[around], require=required, ban=[banned])
    total = count(rules, words=words, steering=steering, threads=1)
    assert numbers(total) == twin.count(wanted, levels, rules)
    findings = find(rules, words=words, common=100, steering=steering, threads=1)
    assert ranks(findings) == twin.ranking(wanted, levels, levels, rules)[:10]


@pytest.mark.parametrize("rules", every_variant(3) + every_variant(4)[::3], ids=repr)
def test_the_sampler_finds_every_fair_hidden_set_once(rules):
    _, words, hidden, boards = case(rules)
    lexicon = Vocabulary(rules, words, Steering(hidden_words=hidden), blocking=False).lexicon()
    wants_traps = rules.shared_letters
    drawn = draws(
        rules, lexicon, Random(0), TimeLimit(), wants_traps=wants_traps, wants_swap=rules.transpose
    )
    made = [from_spelling(some[0]) for some in drawn if some]
    assert all(plain(board) in boards for board in made)
    assert all(twin.is_fair(plain(board), rules) for board in made[:1])
    as_boards = [Board(Group(word, clues) for word, clues in board) for board in boards]
    fair = {frozenset(board.hidden) for board in as_boards if check(board, rules, words=words).fair}
    assert sorted(sorted(board.hidden) for board in made) == sorted(map(sorted, fair))


@pytest.mark.parametrize("clue_rule", CLUE_RULES, ids=repr)
@pytest.mark.parametrize(("size", "seeds"), [(3, 12), (4, 4), (5, 1)])
def test_groupings_fairness_and_decoys(size, seeds, clue_rule):
    rules = Rules(size=size, shared_letters=True, unbalanced=size, **clue_rule)
    for seed in range(seeds):
        chance = random.Random(seed)
        planted = planted_board(Rules(size=size, shared_letters=seed % 2, **clue_rule), chance)
        clues = sorted(twin.clues_of(planted))
        strings = sorted(twin.any_strings(clues))
        listed = [text.replace("?", "z") for text in strings if chance.random() < 0.4]
        listed += dict(planted)
        words, expected = WordList.from_words(listed), twin.groupings(clues, listed, rules)

        solution = solve(clues, rules, words=words, top=10**6)
        groups = {group for board in solution.groupings for group in board.groups}
        assert len(solution.groupings) == len(expected)
        assert {
            frozenset(frozenset(g.clues) for g in b.groups) for b in solution.groupings
        } == expected
        assert all(g.hidden in words and twin.is_group(g.hidden, g.clues, rules) for g in groups)

        report = check(Board(Group(word, own) for word, own in planted), rules, words=words)
        decoys = twin.valid_groups(clues, listed, rules).difference(*expected)
        assert {frozenset(decoy.clues) for decoy in report.decoys} == decoys
        assert report.fair == (len(twin.groupings(clues, strings, rules)) == 1)


@pytest.mark.parametrize(("size", "letters", "length"), [(3, "abcde", 45), (4, "abcd", 150)])
def test_perfect_boards_of_a_dense_list(size, letters, length):
    chance = random.Random(size)
    listed = {"".join(chance.choices(letters, k=size)) for _ in range(length)}
    listed |= {*twin.clues_of(board := planted_board(Rules(size=size), chance)), *dict(board)}
    listed |= {word for word in (*AMBIGUOUS.hidden, *AMBIGUOUS.clues, *RIVALS) if len(word) == size}
    rules = Rules(size=size)
    expected = twin.count(perfect_boards(listed, size), listed, rules)
    assert expected[1] > expected[2] > 0
    assert numbers(count(rules, words=WordList.from_words(listed))) == expected


def test_counting_by_pattern_agrees_with_counting_board_by_board(monkeypatch):
    chance, rules = random.Random(SEED), Rules(shared_letters=True)
    words = WordList.from_words("".join(chance.choices("abcd", k=4)) for _ in range(200))
    by_pattern = count(rules, words=words)
    monkeypatch.setattr("letterloom.square._solving.count.PatternCounter", BoardCounter)
    assert count(rules, words=words) == by_pattern
    assert by_pattern.boards > by_pattern.unique > 0
