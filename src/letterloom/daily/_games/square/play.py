"""A square's play document: its puzzle file, with what the browser needs besides under `play`."""

from contextlib import suppress

from letterloom import square
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LimitError, NotFoundError
from letterloom._base.messages import in_its_language
from letterloom.square._play.naming import fitting
from letterloom.square._play.reasoning import reasoner_for
from letterloom.words import WordList


@in_its_language
def playable_square(puzzle: square.Puzzle, words: WordList | None = None) -> Document:
    """With `words` it has other hidden words that fit, and any reasoning that settles the board."""
    play: Document = {"variant": puzzle.rules.name, "description": puzzle.rules.describe()}
    if words is not None:
        play["hints"] = []
        with suppress(InputError, NotFoundError, LimitError):
            play |= fitting(puzzle, words)._asdict()
            play["hints"] = _hints(puzzle, words)
    return puzzle.to_dict() | {"play": play}


def _hints(puzzle: square.Puzzle, words: WordList) -> list[Document]:
    """The next step for each set of solved groups, which is read as the bits of its index."""
    groups, reasoner = puzzle.board.groups, reasoner_for(puzzle.board, puzzle.rules, words)
    steps = (
        reasoner.easiest({group for place, group in enumerate(groups) if solved >> place & 1})
        for solved in range(2 ** len(groups) - 1)
    )
    return [{"group": groups.index(group), **why.to_dict()} for _, group, why, _ in steps]
