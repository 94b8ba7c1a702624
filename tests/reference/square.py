"""Levenshtein squares in plain Python: the rules as they are written, to check the kernel by.

A board here is a frozenset of (hidden word, frozenset of clues) pairs.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import combinations, product
from math import isqrt
from operator import ne


@lru_cache(1 << 16)
def changes(word, other):
    return [index for index in range(len(word)) if word[index] != other[index]]


def is_swap(word, other):
    return len(changes(word, other)) == 2 and sorted(word) == sorted(other)


@lru_cache(1 << 16)
def one_shorter(word):
    return {word[:index] + word[index + 1 :] for index in range(len(word))}


def is_resized(hidden, clue, rules):
    return rules.add_drop and (clue in one_shorter(hidden) or hidden in one_shorter(clue))


@lru_cache(1 << 16)
def edit_distance(word, other):
    if not (word and other):
        return len(word + other)
    return min(
        edit_distance(word[1:], other[1:]) + (word[0] != other[0]),
        edit_distance(word[1:], other) + 1,
        edit_distance(word, other[1:]) + 1,
    )


def is_group(hidden, clues, rules):
    clues = [clue for clue in clues if not is_resized(hidden, clue, rules)]
    if any(len(clue) != len(hidden) for clue in clues):
        return False
    changed = sorted(changes(hidden, clue) for clue in clues)
    if not rules.any_index:
        return changed == [[index] for index in range(rules.size)]
    rest = [clue for clue in clues if not (rules.transpose and is_swap(hidden, clue))]
    distances = Counter(len(changes(hidden, clue)) for clue in rest)
    return set(distances) <= {1, 2} and distances[2] <= rules.two_changes


def near(hidden, words, rules):
    """The words that could be clues of a hidden word."""
    farthest = 2 if rules.two_changes or rules.transpose else 1
    return [
        word
        for word in words
        if is_resized(hidden, word, rules)
        or (len(word) == len(hidden) and 1 <= sum(map(ne, hidden, word)) <= farthest)
    ]


def groups_around(hidden, words, rules):
    options = combinations(near(hidden, words, rules), rules.size)
    return [frozenset(clues) for clues in options if is_group(hidden, clues, rules)]


def is_board(board, rules):
    hidden = [word for word, _ in board]
    clues = [clue for _, group in board for clue in group]
    columns = list(zip(zip(*hidden, strict=True), zip(*clues, strict=True), strict=True))
    unbalanced = sum(sorted(own * rules.size) != sorted(shown) for own, shown in columns)
    return (
        unbalanced <= rules.unbalanced
        and len({*hidden, *clues}) == rules.size + rules.size**2
        and (rules.shared_letters or all(len(set(own)) == rules.size for own, _ in columns))
        and all(is_group(word, group, rules) for word, group in board)
    )


def boards(words, rules, hidden_words=None):
    """Every board, by trying every choice of hidden words and of their groups."""
    groups = {word: groups_around(word, words, rules) for word in hidden_words or words}
    for hidden in combinations([word for word in groups if groups[word]], rules.size):
        if not rules.shared_letters and any(map(clash, combinations(hidden, 2))):
            continue
        for choice in disjoint_choices([groups[word] for word in hidden], frozenset(hidden)):
            if is_board(board := frozenset(zip(hidden, choice, strict=True)), rules):
                yield board


def clash(pair):
    return len(changes(*pair)) < len(pair[0])


def disjoint_choices(options, used):
    if not options:
        yield ()
        return
    for group in options[0]:
        if not group & used:
            for others in disjoint_choices(options[1:], used | group):
                yield group, *others


def valid_groups(clues, hidden_words, rules):
    return {group for hidden in hidden_words for group in groups_around(hidden, clues, rules)}


def groupings(clues, hidden_words, rules):
    """Every partition of the clues into valid groups."""
    groups = valid_groups(clues, hidden_words, rules)

    @cache
    def partitions(left):
        if not left:
            return [frozenset()]
        firsts = [group for group in groups if min(left) in group and group <= left]
        return [others | {group} for group in firsts for others in partitions(left - group)]

    return set(partitions(frozenset(clues)))


def any_strings(clues):
    """Every string one or two changes from a clue, over their letters and one more."""
    letters = {*"".join(clues), "?"}
    strings = set(clues)
    for _ in range(2):
        strings |= {
            text[:index] + letter + text[index + 1 :]
            for text, letter in product(strings, letters)
            for index in range(len(text))
        }
    return strings


def edited_strings(clues):
    """Every string of a hidden word's length that is one edit from a clue, exchanges aside."""
    size, letters = isqrt(len(clues)), {*"".join(clues), "?", ""}
    strings = {
        clue[:start] + letter + clue[end:]
        for clue, letter in product(clues, letters)
        for start in range(len(clue) + 1)
        for end in (start, start + 1)
    }
    return {text for text in strings if len(text) == size}


def column_strings(clues):
    """Enough strings to stand for all, unless letters may be exchanged."""
    return map("".join, product(*({*column, "?"} for column in zip(*clues, strict=True))))


def clues_of(board):
    return [clue for _, group in board for clue in group]


def is_unique(board, words, rules):
    return has_one_grouping(frozenset(clues_of(board)), frozenset(words), rules)


@lru_cache(1 << 12)
def has_one_grouping(clues, words, rules):
    return len(groupings(clues, words, rules)) == 1


def is_fair(board, rules):
    return is_unique(board, any_strings(clues_of(board)), rules)


def count(every_board, words, rules):
    """The numbers of hidden sets, boards and unique boards."""
    found = list(every_board)
    hidden_sets = {frozenset(word for word, _ in board) for board in found}
    return len(hidden_sets), len(found), sum(is_unique(board, words, rules) for board in found)


def ranking(every_board, levels, common, rules):
    """The common clues and hidden words of each hidden set's best unique board, best first."""
    best = Counter()
    for board in every_board:
        if is_unique(board, levels, rules):
            hidden = tuple(sorted((levels[word], word) for word, _ in board))
            best[hidden] = max(best[hidden], sum(clue in common for clue in clues_of(board)))
    order = sorted(best, key=lambda h: (-best[h], h[-1][0], sum(level for level, _ in h), h))
    return [(best[hidden], tuple(word for _, word in hidden)) for hidden in order]


def shows_rule(groups, rules):
    """Whether the clues do all that the rules tell a player that they may."""
    pairs = [(group.hidden, clue) for group in groups for clue in group.clues]
    far = [pair for pair in pairs if len(pair[1]) == rules.size and changes(*pair)[1:]]
    swaps = [is_swap(*pair) for pair in far]
    lengths = {len(clue) for _, clue in pairs}
    if rules.edits:
        shown = (any(swaps), not all(swaps), lengths >= {rules.size - 1, rules.size + 1})
        return shown == (rules.transpose, rules.two_changes, rules.add_drop)
    ways = ({(*changes(group.hidden, clue),) for clue in group.clues} for group in groups)
    return rules.any_index == any(len(own) < rules.size for own in ways)


def gives_away(groups):
    """Whether counting the letters at an index, or a run, shows most of a group."""
    owners, runs = {}, []
    for group in groups:
        for clue in group.clues:
            for place in enumerate(clue):
                owners.setdefault(place, []).append(group.hidden)
            if len(clue) == len(groups) and len(indexes := changes(group.hidden, clue)) == 1:
                runs.append((group.hidden, *indexes))
    counted = any(len(own) == len(groups) - 1 and len({*own}) == 1 for own in owners.values())
    return counted or any(runs.count(run) >= len(groups) - 1 for run in runs)
