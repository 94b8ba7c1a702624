"""Perfect boards in plain Python, pruned enough to get through a real word list."""

from collections import defaultdict
from itertools import permutations, product
from operator import ne


def perfect_boards(words, size):
    """Every perfect board, in the form that `reference.square` uses."""
    takes = letters_taken(words, size)
    for hidden in hidden_sets([word for word in words if all(takes[word])], takes, size):
        for columns in product(*(trades(hidden, index, takes) for index in range(size))):
            yield frozenset(zip(hidden, map(frozenset, zip(*columns, strict=True)), strict=True))


def letters_taken(words, size):
    """For each word and index, the other letters that make a word."""
    families = defaultdict(set)
    for word, index in product(words, range(size)):
        families[word[:index], word[index + 1 :]].add(word[index])
    return {
        word: [families[word[:i], word[i + 1 :]] - {word[i]} for i in range(size)] for word in words
    }


def hidden_sets(candidates, takes, size):
    """Sets with distinct letters in which every word can borrow a letter at every index."""
    order = sorted(candidates, key=lambda word: (sum(map(len, takes[word])), word))
    partners = {
        word: {other for other in order[place + 1 :] if all(map(ne, word, other))}
        for place, word in enumerate(order)
    }
    lenders = {
        word: [{other for other in order if other[i] in takes[word][i]} for i in range(size)]
        for word in order
    }

    def extend(chosen, options, needs):
        """Each need is a set of lenders, none of which has been chosen yet."""
        if len(chosen) == size - 1:
            for need in needs:
                if not (options := options & need):
                    return
        for word in options:
            unmet = [need for need in needs if word not in need]
            unmet += [need for need in lenders[word] if need.isdisjoint(chosen)]
            if len(chosen) < size - 1:
                yield from extend((*chosen, word), options & partners[word], unmet)
            elif not unmet:
                yield (*chosen, word)

    return extend((), set(order), [])


def trades(hidden, index, takes):
    """The clues that change one index, for each way in which the words can trade letters there."""
    return [
        [
            word[:index] + letter + word[index + 1 :]
            for word, letter in zip(hidden, deal, strict=True)
        ]
        for deal in permutations(word[index] for word in hidden)
        if all(letter in takes[word][index] for word, letter in zip(hidden, deal, strict=True))
    ]
