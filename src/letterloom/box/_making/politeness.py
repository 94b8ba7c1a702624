"""Keeping rude words off the sides of a box that we make."""

from itertools import combinations

from letterloom._base.random import Random
from letterloom.box._model.box import Box
from letterloom.box._solving.layouts import shuffled
from letterloom.words import WordList
from letterloom.words._judgement import unsuitable_in

_SHUFFLES = 20


def polite(box: Box, words: WordList, random: Random) -> Box:
    """The same game, shuffled if need be until nothing rude reads along a side, either way."""
    unsuitable = unsuitable_in(words)
    for _ in range(_SHUFFLES):
        if unsuitable.isdisjoint(_readings(box)):
            break
        box = shuffled(box, random)
    return box


def _readings(box: Box) -> list[str]:
    return [
        line[start:end]
        for side in box.sides
        for line in (side, side[::-1])
        for start, end in combinations(range(len(line) + 1), 2)
    ]
