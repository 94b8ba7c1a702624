"""Letter Boxed, written the obvious way. The kernel and the maker are compared with this."""

import heapq
from itertools import pairwise, permutations, product


def sides_of(box, spot):
    return set(box.shape.sides_of[spot])


def tracings(box, word):
    """Every (first spot, last spot, spots visited) of a word."""
    options = [[s for s, letter in enumerate(box.letters) if letter == c] for c in word]
    return {
        (route[0], route[-1], frozenset(route))
        for route in product(*options)
        if not any(sides_of(box, a) & sides_of(box, b) for a, b in pairwise(route))
    }


def playable(box, words):
    moves = {word: tracings(box, word) for word in sorted(words) if len(word) >= box.min_length}
    return {word: found for word, found in moves.items() if found}


def is_solution(box, moves, chain):
    """Whether some tracing completes the visit in the last word and not before."""
    states = {(None, frozenset())}
    for word in chain:
        states = {
            (last, visited | spots)
            for at, visited in states
            if len(visited) < len(box.letters)
            for first, last, spots in moves[word]
            if at in (None, first)
        }
    return any(len(visited) == len(box.letters) for _, visited in states)


def letters(chain):
    return 1 + len("".join(chain)) - len(chain)


def solutions(box, words, length):
    """Each solution and whether it is redundant: fewest letters first, then alphabetically."""
    moves = playable(box, words)
    chains = [()]
    for _ in range(length):
        chains = [(*c, word) for c in chains for word in moves if not c or c[-1][-1] == word[0]]
    found = [chain for chain in chains if is_solution(box, moves, chain)]
    found.sort(key=lambda chain: (letters(chain), chain))
    return [(chain, is_solution(box, moves, chain[1:])) for chain in found]


def best(box, words, order, include=()):
    """Dijkstra over (last spot, spots visited, required words still wanted)."""

    def cost(chain):
        pair = len(chain), letters(chain)
        return (*(pair if order == "words" else pair[::-1]), chain)

    moves, seen = playable(box, words), set()
    onward = {
        at: [(word, *move[1:]) for word in moves for move in moves[word] if at in (-1, move[0])]
        for at in range(-1, len(box.letters))
    }
    queue = [(cost(()), (-1, frozenset(), frozenset(include)))]
    while queue:
        (*_, chain), state = heapq.heappop(queue)
        at, visited, wanted = state
        if len(visited) == len(box.letters):
            if not wanted:
                return chain
        elif state not in seen:
            seen.add(state)
            for word, last, spots in onward[at]:
                if (after := (last, visited | spots, wanted - {word})) not in seen:
                    heapq.heappush(queue, (cost((*chain, word)), after))
    return None


def visits(box, words, played=()):
    """For 1, 2, 3... words, the sets of spots that so many or fewer visit, while any are new."""
    moves, states = playable(box, words), {(None, frozenset())}
    for options in [*([word] for word in played), *[moves] * 100]:
        after = {
            (last, visited | spots)
            for at, visited in states
            for word in options
            for first, last, spots in moves[word]
            if at in (None, first)
        }
        if after <= states and options is moves:
            return
        states = after | states if options is moves else after
        yield {visited for _, visited in states}


def most_familiar(box, levels):
    fewest = best(box, levels, "words")
    for limit in sorted(set(levels.values())) if fewest else ():
        chain = best(box, [word for word in levels if levels[word] <= limit], "words")
        if chain and len(chain) == len(fewest):
            return chain
    return None


def count(box, words, length):
    """The number of solutions on a box of different letters, for lengths too long to list."""
    moves = [move for found in playable(box, words).values() for move in found]
    chains = {(None, frozenset()): 1}
    for _ in range(length):
        after = {}
        for (at, visited), ways in chains.items():
            for first, last, spots in moves:
                if at in (None, first) and len(visited) < len(box.letters):
                    after[last, visited | spots] = after.get((last, visited | spots), 0) + ways
        chains = after
    return sum(ways for (_, visited), ways in chains.items() if len(visited) == len(box.letters))


def layouts(words, box_of, spots, repeats=False):
    """Every box on which all the words can be traced; `?` is a spare spot."""
    used = sorted(set("".join(words)))
    if repeats:
        fillings = product(used, repeat=spots)
    else:
        fillings = set(permutations(used + ["?"] * (spots - len(used)), spots))
    boxes = (box_of("".join(filling)) for filling in fillings)
    return (box for box in boxes if all(tracings(box, word) for word in words))
