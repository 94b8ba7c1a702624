"""The listed words that fit a board's clues, besides its hidden words."""

from typing import NamedTuple

from letterloom._base.deadline import TimeLimit
from letterloom.square._model.puzzle import PuzzleData, words_for
from letterloom.square._play.reasoning import MOST_GROUPS
from letterloom.square._solving.solve import TIME_LIMIT, Grouper
from letterloom.words import WordList, normalize


class Fitting(NamedTuple):
    alternatives: list[list[str]]  # by group: those that fit it as well as its hidden word does
    decoy_words: list[str]  # enough that one fits each set of clues that only looks like a group


def fitting(puzzle: PuzzleData, words: WordList | None) -> Fitting:
    board = puzzle.board
    grouper = Grouper(board.clues, puzzle.rules, words_for(puzzle, words), TimeLimit(TIME_LIMIT))
    grouper.keep_to_list(also=board.hidden)

    def hidden_words(mask: int) -> set[str]:
        return {*map(normalize, grouper.hidden_words(mask))}

    answers = {grouper.mask(group.clues): group.hidden for group in board.groups}
    decoys = (mask for mask in grouper.groups(MOST_GROUPS) if mask not in answers)
    return Fitting(
        [sorted(hidden_words(mask) - {hidden}) for mask, hidden in answers.items()],
        sorted({min(hidden_words(mask)) for mask in decoys}),
    )
