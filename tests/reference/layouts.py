"""All layouts of some letters, found by trying every order and solving each box on its own."""

from itertools import combinations, permutations

from reference import box as twin

from letterloom.box import Box


def sharers(box):
    """The pairs of letters that share a side, which are all that tells one game from another."""
    return frozenset(frozenset(pair) for side in box.sides for pair in combinations(side, 2))


def layouts(letters, shape, playing=(), min_length=3):
    """The first box in alphabetical order of each different game, by its sharers."""
    found = {}
    for order in permutations(sorted(letters)):
        box = Box(letters="".join(order), shape=shape, min_length=min_length)
        found.setdefault(sharers(box), box)
    return {key: box for key, box in found.items() if all(twin.tracings(box, w) for w in playing)}


def census(alphabet, shape, words):
    counts = {
        str(box): (twin.count(box, words, 1), twin.count(box, words, 2))
        for letters in combinations(sorted(alphabet), shape.spots)
        for box in layouts(letters, shape).values()
    }
    most = max(two for _, two in counts.values())
    return {
        "boxes": len(counts),
        "in_one": sum(one > 0 for one, _ in counts.values()),
        "in_two": sum(one + two > 0 for one, two in counts.values()),
        "unique": sum(one + two == 1 for one, two in counts.values()),
        "most_solutions": most,
        "holders": sorted(board for board, (_, two) in counts.items() if two == most > 0)[:100],
    }
