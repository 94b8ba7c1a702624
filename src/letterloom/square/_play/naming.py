"""The words that a player may give as a group's hidden word."""

from letterloom._base.deadline import TimeLimit
from letterloom.square._model.puzzle import PuzzleData, words_for
from letterloom.square._solving.solve import TIME_LIMIT, Grouper
from letterloom.words import WordList, normalize


def alternatives(puzzle: PuzzleData, words: WordList | None) -> list[list[str]]:
    """For each group, the listed words that fit it as well as its hidden word does."""
    board = puzzle.board
    grouper = Grouper(board.clues, puzzle.rules, words_for(puzzle, words), TimeLimit(TIME_LIMIT))
    grouper.keep_to_list()
    return [
        sorted({*map(normalize, grouper.hidden_words(grouper.mask(group.clues)))} - {group.hidden})
        for group in board.groups
    ]
