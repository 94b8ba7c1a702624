"""Words out of pasted text or a spreadsheet, whatever stands between and around them."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from letterloom._base.errors import InputError, use
from letterloom.square._model.board import Board, Group, is_uneven, usual_length
from letterloom.square._model.edits import Edit, changed, edit_of
from letterloom.square._model.puzzle import COLOURS, in_rows
from letterloom.square._model.rules import SIZES
from letterloom.words import normalize
from letterloom.words._letters import words_in

_COMMENT = re.compile(r"\s*(#|//|sep=)")
_LABELS = frozenset(
    [*COLOURS, "word", "words", "clue", "clues", "hidden", "group", "puzzle", "board", "index"]
)
MOST_WORDS = 100_000  # more than ten years of daily puzzles


def pasted_words(text: str, language: str | None, *, add_drop: bool) -> list[str]:
    """The words of the puzzle, without titles, headings and labels.

    If no reading gives the right number of words, it is the one that best shows what is wrong.
    """
    if next(islice(words_in(text), MOST_WORDS, None), None):
        raise InputError(
            f"there are over {MOST_WORDS:,} words", use("if this is a word list", words=None)
        )
    lines = normalize(text, language=language).splitlines()
    rows = [row for line in lines if not _COMMENT.match(line) and (row := [*words_in(line)])]
    rows = [row for row in rows if not _is_header(row)]
    size = usual_length(word for row in rows for word in row if word not in _LABELS)
    readings = []
    for words in _readings(rows, size):
        if set(map(len, words)) == {size} and (len(words) == size**2 or boards_in(words)):
            return words
        readings.append(words)
    for words in _readings(rows, size, by_length=False):
        if (add_drop and is_uneven(words)) or boards_in(words):
            return words
    sized = [[word for word in _unlabelled(row, size) if len(word) == size] for row in rows]
    if boards_in(groups := [word for row in sized if len(row) == size + 1 for word in row]):
        return groups  # whole groups, among remarks or beside a grid of their clues
    counts = (size**2, size**2 + size)
    return min(readings, key=lambda words: min(abs(len(words) - count) for count in counts))


def _readings(rows: list[list[str]], size: int, *, by_length: bool = True) -> Iterator[list[str]]:
    """What the puzzle's words might be, leaving out more and more."""
    unlabelled = [_unlabelled(row, size) for row in rows]
    without_headings = [row for row in unlabelled if not _LABELS.issuperset(row)]
    for reading in (rows, unlabelled, without_headings):
        yield list(chain(*reading))
        yield list(chain(*_trimmed(reading, size if by_length else None)))


def _is_header(row: list[str]) -> bool:
    """Such as `clue 1, clue 2, clue 3`."""
    return len(row) > 2 and row[-1] == row[-2] == row[-3] and row[-1] in _LABELS


def _trimmed(rows: list[list[str]], size: int | None) -> list[list[str]]:
    """Without the lines around the puzzle, known by their words' size or else by their number."""
    width = usual_length(rows)
    fitting = [
        place
        for place, row in enumerate(rows)
        if (set(map(len, row)) == {size} if size else len(row) == width)
    ]
    return rows[fitting[0] : fitting[-1] + 1] if fitting else rows


def _unlabelled(row: list[str], size: int) -> list[str]:
    """Without the labels of a line. BLUE and WORD can be clues too, so only spare ones go."""
    row = [word for word in row if len(word) == size or word not in _LABELS]
    if len(row) == size + 2 and row[0] in _LABELS:
        return row[1:]
    return row[:-1] if len(row) == size + 2 and row[-1] in _LABELS else row


def boards_in(words: Sequence[str]) -> list[Board]:
    """The boards that the words spell out with their hidden words, if they do."""
    return next(filter(None, (_boards_of_size(words, size) for size in SIZES)), [])


def _boards_of_size(words: Sequence[str], size: int) -> list[Board]:
    if len(words) % (size**2 + size) or any(abs(len(word) - size) > 1 for word in words):
        return []
    arrangements = []
    for block in in_rows(words, size**2 + size):
        rows = _arrange(block, size)
        if sum(not is_likely(row[0], row[1:]) for row in rows) > 1:
            return []
        if any(len(row[0]) != size for row in rows):
            return []
        arrangements.append(rows)
    return [Board(Group(row[0], row[1:]) for row in rows) for rows in arrangements]


def _arrange(words: Sequence[str], size: int) -> Sequence[Sequence[str]]:
    """A group a row, hidden word first. They may have come as columns, or in another order."""
    grids = [
        [(*row[hidden:], *row[:hidden]) for row in grid]
        for grid in (in_rows(words, size + 1), tuple(zip(*in_rows(words, size), strict=True)))
        for hidden in range(size + 1)
    ]
    return min(grids, key=lambda grid: sum(len(changed(r[0], word)) for r in grid for word in r))


def refuse_near_board(words: Sequence[str]) -> None:
    """If the words start as a board with its hidden words does, say that they fall short."""
    size = usual_length(words)
    if size not in SIZES or len(words) <= size**2 + 1 or set(map(len, words)) != {size}:
        return
    if is_likely(words[0], words[1 : size + 1]):
        raise InputError(
            f"a board is {size} hidden words, each followed by its {size} clues, and these "
            f"{len(words):,} words are not",
            "look for a missing or extra one",
        )


def is_likely(hidden: str, clues: Sequence[str]) -> bool:
    """Whether a word was meant as the hidden word of these clues, even if one has a slip."""
    close = [clue for clue in clues if clue == hidden or edit_of(hidden, clue)]
    simple = [clue for clue in close if edit_of(hidden, clue) not in (None, Edit.DOUBLE)]
    return len(close) >= len(clues) - 1 and len(simple) >= max(2, len(clues) - 2)
