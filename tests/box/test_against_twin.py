"""The solver, the counter and the maker agree with their plain twins on random shapes."""

import random
from copy import copy
from functools import cache

import pytest
from reference import box as twin

from letterloom import box
from letterloom.box import Box, Shape
from letterloom.box._kernel.search import Strategy
from letterloom.box._solving import position
from letterloom.words import WordList
from letterloom.words._list import prepared

SHAPES = ["2x2", "3x2", "2x3", "4x2", "1+2+3", "5x1", "3x3", "square-corners", "cube-corners"]


@cache
def random_case(seed):
    """A box and a made-up list with levels, in which most words can be played."""
    rng = random.Random(seed)
    shape = Shape.parse(rng.choice(SHAPES))
    alphabet = rng.choice(["abcdefghijk", "αβγδεζηθικλ"])
    if seed % 3 == 0:
        letters = "".join(rng.choices(alphabet[:5], k=shape.spots))
    else:
        letters = "".join(rng.sample(alphabet, shape.spots))
    board = Box(letters=letters, shape=shape, min_length=rng.choice([2, 3, 3]))
    levels = {"".join(rng.choices(alphabet, k=rng.randint(1, 4))): 10 for _ in range(10)}
    for _ in range(rng.randint(4, 30)):
        route = [rng.randrange(shape.spots)]
        for _ in range(rng.randint(1, 4)):
            apart = [s for s in range(shape.spots) if not shape._clashes[route[-1]] >> s & 1]
            route.append(rng.choice(apart))
        levels["".join(letters[spot] for spot in route)] = rng.choice([10, 35, 80])
    return board, levels, WordList.from_words(levels)


def hasty(*pattern_sizes, short_word_steps=0):
    """A strategy that has no patience, and so builds these tables at once, and has tiny pages."""
    return Strategy(
        tiers=[(0, size, 2) for size in pattern_sizes],
        effort_per_move=0,
        short_word_steps=short_word_steps,
        page=3,
        runner_up_effort=1_000_000,
    )


STRATEGIES = {
    "usual": position.STRATEGY,
    "small tables": hasty(1, 4),
    "large tables": hasty(9),
    "scarce steps": hasty(3, 9, short_word_steps=9),
}


@pytest.fixture(params=STRATEGIES)
def case(request, monkeypatch):
    """Small boxes never need the strong bounds or several pages, so some runs force them."""
    monkeypatch.setattr(position, "STRATEGY", STRATEGIES[request.param])

    def with_new_list(seed):
        """A list keeps the strategy of its first search."""
        board, levels, words = random_case(seed)
        return board, levels, copy(words)

    return with_new_list


@cache
def twin_solutions(seed, length):
    board, levels, _ = random_case(seed)
    return twin.solutions(board, levels, length)


@cache
def twin_best(seed, order, required=0):
    board, levels, _ = random_case(seed)
    if order == "familiar":
        return twin.most_familiar(board, levels)
    return twin.best(board, levels, order, list(twin.playable(board, levels))[:required])


def words_of(answer):
    assert answer.proven
    return answer.best and answer.best.words


def test_optima(case):
    solved = 0
    for seed in range(80):
        board, levels, words = case(seed)
        assert list(box.playable_words(board, words=words)) == list(twin.playable(board, levels))
        for order in ("familiar", "words", "letters"):
            expected = twin_best(seed, order)
            assert words_of(box.solve(board, words=words, best=order)) == expected, seed
        solved += expected is not None
    assert 30 < solved < 80


def test_required_words(case):
    solved = 0
    for seed in range(70):
        board, levels, words = case(seed)
        include = list(twin.playable(board, levels))[: 1 + seed % 2]
        for order in ("words", "letters"):
            expected = twin_best(seed, order, len(include))
            answer = box.solve(board, words=words, best=order, include=include)
            assert words_of(answer) == expected, seed
        solved += expected is not None
    assert solved > 15


def test_lists_counts_and_runners_up(case):
    redundant_seen = 0
    for seed in range(80):
        board, levels, words = case(seed)
        shortest = []
        for length in range(1, 5 if len(levels) < 24 else 4):
            expected = twin_solutions(seed, length)
            chains = [chain for chain, _ in expected]
            plain = [chain for chain, redundant in expected if not redundant]
            listed = box.solutions(board, length, words=words, redundant=True)
            assert [s.words for s in listed] == chains, seed
            assert [s.words for s in box.solutions(board, length, words=words)] == plain, seed
            count = box.count(board, length, words=words)
            assert (count.count, count.redundant) == (len(chains), len(chains) - len(plain)), seed
            redundant_seen += count.redundant
            shortest = shortest or chains
        if shortest:
            shortest.sort(key=lambda chain: max(map(levels.get, chain)))
            top = box.solve(board, words=words, top=6).solutions
            assert [s.words for s in top] == shortest[:6], seed
    assert redundant_seen > 100


@pytest.mark.parametrize("seed", range(4))
def test_large_tables_and_the_portable_path_change_no_answer(seed, monkeypatch):
    """These boxes, too large for the twin, have spots beyond a table's and many strips of moves."""
    rng = random.Random(seed)
    letters = rng.sample([*"aeiou", *rng.sample("bcdfghklmnprstvwy", 13)], 18)
    board, answers = Box(letters="".join(letters), shape=Shape.parse("6x3")), []
    for size in (0, 9, 12):
        monkeypatch.setattr(position, "STRATEGY", hasty(size))
        words = copy(WordList.builtin())
        if size == 9:
            prepared(words, position.sieve_of).forgo_avx2()
        orders = (box.solve(board, words=words, best=best, max_level=50) for best in box.ORDERS)
        answers.append([words_of(answer) for answer in orders])
    assert answers[0] == answers[1] == answers[2] and all(answers[0])


def test_carrying_on_after_a_word():
    carried = 0
    for seed in range(80):
        board, _, words = random_case(seed)
        chains = [chain for chain, _ in twin_solutions(seed, 3)]
        for first in {chain[0] for chain in chains[:3]}:
            expected = [chain for chain in chains if chain[0] == first]
            listed = box.solutions(board, 3, words=words, played=[first])
            assert [s.words for s in listed] == expected, seed
            assert box.count(board, 3, words=words, played=[first]).count == len(expected)
            assert box.check(board, expected[0], words=words).solution.words == expected[0]
            carried += 1
    assert carried > 30


def test_a_word_that_is_played_and_included_may_be_played_again_whatever_its_level():
    again = 0
    for seed in range(80):
        board, levels, words = random_case(seed)
        for word in [w for w in twin.playable(board, levels) if levels[w] > 35 and w[0] == w[-1]][
            :1
        ]:
            usable = {w: level for w, level in levels.items() if level <= 35 or w == word}
            chains = [c for c, _ in twin.solutions(board, usable, 3) if c[0] == word]
            filters = {"words": words, "played": [word], "include": [word], "max_level": 35}
            assert box.count(board, 3, **filters).count == len(chains), seed
            again += any(word in chain[1:] for chain in chains)
    assert again > 3


def test_long_counts_do_not_overflow():
    counts = []
    for seed in (seed for seed in range(30) if seed % 3):
        board, levels, words = random_case(seed)
        counts.append(box.count(board, 60, words=words).count)
        assert counts[-1] == twin.count(board, levels, 60), seed
    assert max(counts) > 2**64


def test_a_wide_alphabet_shares_rows_of_the_sieve():
    rng = random.Random(1)
    alphabet = [chr(0x4E00 + number) for number in range(90)]
    board = Box.parse("-".join(alphabet[a] + alphabet[b] for a, b in [(0, 32), (64, 1), (33, 5)]))
    pool = [*board.letters * 9, *alphabet]
    words = {"".join(rng.choices(pool, k=rng.randint(3, 4))) for _ in range(3000)}
    expected = list(twin.playable(board, words))
    assert expected
    assert_scanning_and_rows_find(expected, board, WordList.from_words(words))


@pytest.mark.parametrize("seed", range(6))
def test_the_sieve_on_a_list_of_several_blocks(seed):
    rng = random.Random(seed)
    letters = rng.choices("abcde", k=6) if seed % 2 else rng.sample("abcdefgh", 6)
    board = Box(letters="".join(letters), shape=Shape.parse("3x2"))
    words = {"".join(rng.choices("abcdefgh", k=rng.randint(2, 6))) for _ in range(4000)}
    expected = list(twin.playable(board, words))
    assert expected
    assert_scanning_and_rows_find(expected, board, WordList.from_words(words))


def assert_scanning_and_rows_find(expected, board, words):
    """A list is scanned for its first dozen searches, and only then gets the sieve's rows."""
    for _ in range(30):
        assert list(box.playable_words(board, words=words)) == expected


@pytest.mark.parametrize("repeats", [False, True])
def test_making(repeats):
    verdicts = set()
    for seed in range(70):
        rng = random.Random(seed)
        shape = Shape.parse(rng.choice(["2x2", "3x2", "2x3", "1+2+2", "1+1+3", "square-corners"]))
        alphabet = "abcdefg"[: rng.randint(3, 4 if repeats else 7)]
        draw = (lambda k, r=rng, a=alphabet: r.choices(a, k=k)) if repeats else None
        given = [
            "".join(draw(4) if draw else rng.sample(alphabet, 3)) for _ in range(rng.randint(1, 4))
        ]
        found = list(
            twin.layouts(
                given, lambda text, s=shape: Box(letters=text, shape=s), shape.spots, repeats
            )
        )
        assert box.fits(given, shape=shape, repeats=repeats) == bool(found), seed
        if not (repeats or shape.dimensions):
            sharings = {tuple(sorted("".join(sorted(side)) for side in b.sides)) for b in found}
            assert box.count_layouts(given, shape=shape) == len(sharings), seed
        elif not repeats:
            assert box.count_layouts(given, shape=shape) == len(found), seed
        if found and seed % 5 == 0:
            made = box.make(given, shape=shape, repeats=repeats).puzzle.box
            assert all(twin.tracings(made, word) for word in given), seed
        verdicts.add(bool(found))
    assert verdicts == {False, True}
