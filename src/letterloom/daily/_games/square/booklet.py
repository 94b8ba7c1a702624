"""The squares of a book: their rules with an example, and a panel for each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from letterloom._base.messages import message
from letterloom._base.picture import paragraph, wrapped
from letterloom._base.picture.shapes import Shape, Text
from letterloom.daily._games.paper import (
    BODY,
    GUTTER,
    HEADING,
    Column,
    blank,
    letter_cells,
    tile,
    word_bank,
)  # fmt: skip
from letterloom.square import Group, Puzzle, Rules
from letterloom.square._making.example import example_group
from letterloom.square._model.edits import changed, edit_of
from letterloom.square._model.rules import rule_of
from letterloom.words import WordList, capitals

_LARGEST_BESIDE = 4  # a larger grid leaves no room to write beside it
_GRID_WIDTH = 228
_ROW, _GAP = 25, 5
_CELL = 18
_SMALL = 9.0


class Squares:
    """`lists` are those to take examples from, easiest first."""

    def __init__(self, puzzles: Sequence[Puzzle], lists: Sequence[WordList]) -> None:
        self._kinds = Counter(_kind(puzzle.rules) for puzzle in puzzles)
        self._usual = max(self._kinds, key=self._kinds.__getitem__)
        self._language = lists[0].language if lists else None
        hidden = {word for puzzle in puzzles for word in puzzle.board.hidden}
        shown = hidden.union(*(puzzle.board.clues for puzzle in puzzles))
        self.examples: dict[Rules, Group | None] = {}
        for kind in self._kinds:  # a long book may leave too few words unless clues can recur
            ways = product(lists, (shown, hidden))
            groups = (example_group(kind, words, avoid) for words, avoid in ways)
            self.examples[kind] = next(filter(None, groups), None)

    def rules(self, width: float) -> Column:
        text = Column(width)
        text.write(message("booklet-squares"), size=HEADING, bold=True)
        for step in message("booklet-square-rules").splitlines():
            text.write(step, label="•")
        is_mixed = len(self._kinds) > 1
        text.write(message("booklet-square-mixed") if is_mixed else rule_of(self._usual), label="•")
        if example := self.examples[self._usual]:
            hidden = capitals(example.hidden, self._language)
            text.skip(4)
            text.write(message("booklet-square-example", hidden=hidden))
            text.add_row(*self._explained(example, width), gutter=_GAP)
        return text

    def _explained(self, example: Group, width: float) -> list[Column]:
        """Each clue on a tile, above what was done to the hidden word."""
        columns = []
        for clue in example.clues:
            column = Column(min(120, (width + _GAP) / len(example.clues) - _GAP))
            hidden, shown = (capitals(word, self._language) for word in (example.hidden, clue))
            column.add(tile(shown, 0, column.width, _ROW, HEADING), _ROW)
            edit, indexes = edit_of(example.hidden, clue), changed(example.hidden, clue)
            old, new = ([word[i] for i in indexes if i < len(word)] for word in (hidden, shown))
            told = message("booklet-edit", edit=str(edit), old=old, new=new)
            at = column.width / 2, _SMALL
            column.add(*paragraph(told, at, column.width, size=_SMALL + 1, anchor="middle"))
            columns.append(column)
        return columns

    def untitled(self) -> str:
        return message("booklet-square")

    def key_note(self) -> str:
        return ""

    def key(self, puzzle: Puzzle) -> list[str]:
        return answer_lines(puzzle)

    def panel(self, puzzle: Puzzle, heading: str, hints: str, width: float) -> Column:
        panel, kind = Column(width), _kind(puzzle.rules)
        if puzzle.difficulty and hints == "none":  # it is not true of a puzzle with help
            level = message("difficulty", difficulty=puzzle.difficulty.value)
            heading = message("booklet-graded", title=heading, level=level)
        panel.write(heading, size=HEADING, bold=True)
        told = [message("booklet-square-groups", size=kind.size)]
        if len(self._kinds) > 1:
            told.append(rule_of(kind))
            if kind != self._usual and (example := self.examples[kind]):
                hidden, *clues = (
                    capitals(w, self._language) for w in (example.hidden, *example.clues)
                )
                told.append(message("booklet-square-short-example", hidden=hidden, clues=clues))
        panel.write(" ".join(told))
        if kind.size <= _LARGEST_BESIDE:
            grid = Column(_GRID_WIDTH)
            grid.skip(_SMALL + _GAP)
            grid.add_row(_grid(puzzle, _GRID_WIDTH))
            panel.add_row(grid, _blanks(puzzle, hints, width - _GRID_WIDTH - GUTTER))
        else:
            panel.add_row(_grid(puzzle, width))
            panel.add_row(_blanks(puzzle, hints, width))
        if hints == "bank":
            words = [capitals(word, puzzle.language) for word in sorted(puzzle.board.hidden)]
            panel.add_row(word_bank(message("booklet-square-bank", words=words), width))
        return panel


def answer_lines(puzzle: Puzzle) -> list[str]:
    groups = sorted(puzzle.board.groups, key=lambda group: group.hidden)
    return [capitals(f"{g.hidden}: {', '.join(g.clues)}", puzzle.language) for g in groups]


def _kind(rules: Rules) -> Rules:
    """What a solver needs of the rules: the size, and how a clue is made."""
    return replace(rules, shared_letters=True, unbalanced=rules.size)


def _grid(puzzle: Puzzle, width: float) -> Column:
    grid, pitch = Column(width), (width + _GAP) / puzzle.board.size
    size, shown = HEADING, [capitals(clue, puzzle.language) for clue in puzzle.layout]
    while any(wrapped(clue, size, pitch - 3 * _GAP, bold=True)[1:] for clue in shown):
        size -= 0.5
    for row in puzzle.rows:
        marks: list[Shape] = []
        for place, clue in enumerate(row):
            marks += tile(capitals(clue, puzzle.language), place * pitch, pitch - _GAP, _ROW, size)
        grid.add(marks, _ROW + _GAP)
    return grid


def _blanks(puzzle: Puzzle, hints: str, width: float) -> Column:
    """For each group, cells for its hidden word and a line for its clues."""
    blanks, cells = Column(width), max(_CELL * puzzle.board.size, 6 * BODY)
    labels = (0, message("sheet-hidden-word")), (cells + 2 * _GAP, message("booklet-square-group"))
    marks = [Text(text, (x, _SMALL / 2), size=_SMALL, anchor="start") for x, text in labels]
    blanks.add(marks, _SMALL + _GAP)
    for hidden in sorted(puzzle.board.hidden):
        first = capitals(hidden[0], puzzle.language) if hints == "letters" else ""
        room = letter_cells(first, len(hidden), cells, _ROW)
        blanks.add([*room, blank(cells + 2 * _GAP, width, _ROW)], _ROW + _GAP)
    return blanks
