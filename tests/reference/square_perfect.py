"""Perfect boards in plain Python, pruned enough to get through a real word list."""

from collections import defaultdict
from itertools import permutations, product


def perfect_boards(words, size):
    """Every perfect board, in the form that `reference.square` uses."""
    takes = letters_taken(words, size)
    candidates = sorted(word for word in words if all(takes[word]))
    for hidden in hidden_sets((), candidates, takes, size):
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


def hidden_sets(chosen, candidates, takes, size):
    """Sets with distinct letters in which every word can borrow a letter at every index."""
    if len(chosen) == size:
        yield chosen
        return
    if len(chosen) == size - 1:  # the last word must lend to each word that has no lender yet
        for word, index in product(chosen, range(size)):
            letters = takes[word][index]
            if candidates and not any(other[index] in letters for other in chosen):
                candidates = [last for last in candidates if last[index] in letters]
    for place, word in enumerate(candidates):
        later = candidates[place + 1 :] if len(chosen) < size - 1 else []
        later = [other for other in later if all(map(str.__ne__, word, other))]
        yield from hidden_sets((*chosen, word), later, takes, size)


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
