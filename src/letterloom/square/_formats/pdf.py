"""Puzzles to print."""

from collections.abc import Sequence

from letterloom._base import picture
from letterloom._base.errors import InputError
from letterloom.square._formats.drawing import picture_of
from letterloom.square._model.puzzle import PuzzleData


def to_pdf(puzzles: PuzzleData | Sequence[PuzzleData]) -> bytes:
    """A sheet to print for each puzzle, and then the answers."""
    puzzles = [puzzles] if isinstance(puzzles, PuzzleData) else list(puzzles)
    if not puzzles:
        raise InputError("there is no puzzle to print")
    titles = [
        f"{number}. " * (len(puzzles) > 1) + (picture.legible(puzzle.title) or "Levenshtein square")
        for number, puzzle in enumerate(puzzles, 1)
    ]
    return picture.to_pdf(
        [
            picture_of(puzzle, title, answers, blanks=not answers)
            for answers in (False, True)
            for puzzle, title in zip(puzzles, titles, strict=True)
        ]
    )
