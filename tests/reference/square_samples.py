"""Boards and small made-up word lists for the tests of squares."""

import random
from itertools import product

from reference import square as twin

from letterloom.square import Board, Group, Rules

PERFECT = Board(
    [
        Group("bale", "pale bile base ball"),
        Group("feel", "reel fuel fell fees"),
        Group("pins", "fins pans pies pint"),
        Group("rust", "bust rest runt ruse"),
    ]
)
AMBIGUOUS = Board(
    [
        Group("chow", "show clow chaw chop"),
        Group("slap", "clap shap slop slaw"),
        Group("bird", "mird bard bind bire"),
        Group("mane", "bane mine mare mand"),
    ]
)
RIVALS = ("claw", "shop")  # other hidden words for the first two groups
CLUE_RULES = [
    {},
    {"any_index": True},
    {"transpose": True},
    {"two_changes": True},
    {"two_changes": True, "transpose": True},
]


def every_variant(size):
    return [
        Rules(size=size, shared_letters=shared, unbalanced=unbalanced, **clue_rule)
        for clue_rule, shared, unbalanced in product(CLUE_RULES, (False, True), range(size + 1))
    ]


def plain(board):
    """A Board in the twin's form."""
    return frozenset((group.hidden, frozenset(group.clues)) for group in board.groups)


def planted_board(rules, chance):
    """A made-up board that keeps the rules. Random edits of a perfect one use their freedom."""
    size, letters = rules.size, "abcdefgh"[: rules.size + 1]
    while True:
        columns = [chance.sample(letters, size) for _ in range(size)]
        if rules.shared_letters:
            column = chance.choice(columns)
            column[0] = column[-1] if size > 3 else column[0]
        hidden = ["".join(word) for word in zip(*columns, strict=True)]
        clues = [list(word) for word in hidden for _ in range(size)]
        for index, column in enumerate(columns):
            for group, letter in enumerate(chance.sample(column, size)):
                clues[group * size + index][index] = letter
            while any(clues[g * size + index][index] == column[g] for g in range(size)):
                for group, letter in enumerate(chance.sample(column, size)):
                    clues[group * size + index][index] = letter
        if twin.is_board(_board(hidden, clues), rules):
            break
    for _ in range(300):
        edited = [clue.copy() for clue in clues]
        for _ in range(chance.randint(1, 3)):
            one, other, index = chance.choice(edited), chance.choice(edited), chance.randrange(size)
            if chance.random() < 0.1:
                one[index] = chance.choice(letters)
            else:
                one[index], other[index] = other[index], one[index]
        if len(set(map(tuple, edited))) == size**2 and twin.is_board(_board(hidden, edited), rules):
            clues = edited
    return _board(hidden, clues)


def _board(hidden, clues):
    size, words = len(hidden), ["".join(clue) for clue in clues]
    return frozenset(
        (word, frozenset(words[group * size : (group + 1) * size]))
        for group, word in enumerate(hidden)
    )


def made_up_list(rules, seed, extra_words, extra_hidden):
    """Words with levels around a planted board, and which of them may be hidden."""
    chance = random.Random(f"{rules} {seed}")
    board = planted_board(rules, chance)
    hidden = sorted(word for word, _ in board)
    words = {*hidden, *twin.clues_of(board)}
    wanted = len(words) + extra_words
    while len(words) < wanted:
        word, index = list(chance.choice(hidden)), chance.randrange(rules.size)
        other = chance.randrange(rules.size)
        if chance.random() < 0.25:
            word[index], word[other] = word[other], word[index]
        else:
            word[index] = chance.choice(hidden)[index if chance.random() < 0.8 else other]
        words.add("".join(word))
    others = sorted(words - set(hidden))
    levels = {word: chance.choice([10, 20, 35, 50]) for word in sorted(words)}
    return levels, hidden + chance.sample(others, min(extra_hidden, len(others)))
