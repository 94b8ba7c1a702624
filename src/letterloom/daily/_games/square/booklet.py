"""The squares of a book: their rules with an example, and a panel for each."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import product

from letterloom._base.messages import message
from letterloom.daily._games.paper import (
    BODY,
    GUTTER,
    HEADING,
    Column,
    Style,
    blank,
    letter_cells,
    word_bank,
)  # fmt: skip
from letterloom.daily._games.square.figure import fitted, tiles
from letterloom.square import Group, Puzzle, Rules, check
from letterloom.square._formats.drawing import secret_marks
from letterloom.square._making.example import example_group
from letterloom.square._making.wish import plain_ladder
from letterloom.square._model.edits import changed, edit_of
from letterloom.square._model.rules import rule_of
from letterloom.words import WordList, capitals

_LARGEST_BESIDE = 4  # a larger grid leaves no room to write beside it
_GRID_WIDTH, _BLANKS_WIDTH = 228, 220
_ROW, _ADULTS_ROW, _GAP = 25, 20, 5
_NUMBERED_ROW = 16  # below its number
_CELL = 18


class Squares:
    """`lists` are those to take examples from, easiest first."""

    def __init__(
        self,
        puzzles: Sequence[Puzzle],
        words: WordList | None,
        lists: Sequence[WordList],
        style: Style,
    ) -> None:
        self._list, self._style = words, style
        self._row = _ADULTS_ROW if style.is_book else _ROW
        self._has_secrets = any(puzzle.secret for puzzle in puzzles)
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

    def rules(self) -> Column:
        text, is_mixed = Column(self._style.width), len(self._kinds) > 1
        text.write(message("booklet-squares"), size=HEADING, bold=True)
        if self._style.is_book:
            text.write_points(
                message("book-square-rules", size=0 if is_mixed else self._usual.size)
            )
        else:
            text.write_points(message("booklet-square-rules"))
        text.write_points(message("booklet-square-mixed") if is_mixed else rule_of(self._usual))
        if example := self.examples[self._usual]:
            hidden = capitals(example.hidden, self._language)
            text.skip(4)
            text.write(message("booklet-square-example", hidden=hidden))
            self._explain(example, text)
        if self._has_secrets:
            text.skip(4)
            text.write(message("booklet-secrets"), bold=True)
            text.write_points(message("sheet-secret-rules"))
        return text

    def _explain(self, example: Group, text: Column) -> None:
        """Each clue on a tile, above what was done to the hidden word."""
        hidden, *clues = (capitals(w, self._language) for w in (example.hidden, *example.clues))
        across, size = fitted(clues, len(clues), text.width, _GAP, (BODY, HEADING))
        columns = []
        for clue, shown in zip(example.clues, clues, strict=True):
            width = min(120, (text.width + _GAP) / across - _GAP)
            columns.append(column := tiles([shown], 1, width, height=_ROW, gap=_GAP, size=size))
            edit, indexes = edit_of(example.hidden, clue), changed(example.hidden, clue)
            old, new = ([word[i] for i in indexes if i < len(word)] for word in (hidden, shown))
            told = message("booklet-edit", edit=str(edit), old=old, new=new)
            column.write(told, size=max(self._style.small, BODY - 1), centred=True)
        for start in range(0, len(columns), across):
            text.add_row(*columns[start : start + across], gutter=_GAP)

    def untitled(self) -> str:
        return message("booklet-square")

    def key_note(self) -> str:
        return ""

    def key(self, puzzle: Puzzle) -> list[str]:
        return answer_lines(puzzle)

    def grade(self, puzzle: Puzzle) -> str:
        """A square that reasoning cannot solve is hard."""
        found = puzzle if puzzle.difficulty else check(puzzle, words=self._list).grade
        return str(found.difficulty) if found else "hard"

    def hides(self, puzzle: Puzzle) -> list[str]:
        secret = [puzzle.secret.word] if puzzle.secret else []
        return [*puzzle.board.hidden, *puzzle.board.clues, *secret]

    def likenesses(self, puzzle: Puzzle) -> dict[Hashable, str]:
        board, language = puzzle.board, puzzle.language
        whole = capitals(", ".join(sorted(board.hidden)), language)
        found: dict[Hashable, str] = {frozenset(board.clues): f"the square of {whole}"}
        return found | {frozenset(g.clues): f"the group {_line(g, language)}" for g in board.groups}

    def panel(self, puzzle: Puzzle, heading: str) -> Column:
        style, kind = self._style, _kind(puzzle.rules)
        panel, beside = Column(style.width), style.width - _GRID_WIDTH - GUTTER
        panel.write(heading, size=HEADING, bold=True)
        panel.write(self._task(kind))
        if kind.size <= _LARGEST_BESIDE and beside >= _BLANKS_WIDTH:
            grid = Column(_GRID_WIDTH)
            grid.skip(style.small + _GAP)
            grid.extend(self._grid(puzzle, _GRID_WIDTH))
            panel.add_row(grid, self._blanks(puzzle, beside))
        else:
            panel.add_row(self._grid(puzzle, style.width))
            panel.add_row(self._blanks(puzzle, style.width))
        if style.hints == "bank":
            words = [capitals(word, puzzle.language) for word in sorted(puzzle.board.hidden)]
            panel.extend(word_bank(message("booklet-square-bank", words=words), style.width))
        if puzzle.secret:
            panel.skip(_GAP)
            panel.add(*secret_marks(puzzle, style.width, style.small))
        return panel

    def _task(self, kind: Rules) -> str:
        """A book of one kind says it just once, in its rules."""
        told = message("booklet-square-groups", size=kind.size)
        if len(self._kinds) == 1:
            return "" if self._style.is_book else told
        told += f" {rule_of(kind)}"
        if kind != self._usual and (example := self.examples[kind]):
            hidden, *clues = (capitals(w, self._language) for w in (example.hidden, *example.clues))
            told += f" {message('booklet-square-short-example', hidden=hidden, clues=clues)}"
        return told

    def _grid(self, puzzle: Puzzle, width: float) -> Column:
        """With a secret, every clue has a number, so that having one tells nothing."""
        clues, small = (
            [capitals(clue, puzzle.language) for clue in puzzle.layout],
            self._style.small,
        )
        across, size = fitted(clues, puzzle.board.size, width, _GAP, (small, HEADING))
        height, numbers = (_NUMBERED_ROW, small) if puzzle.secret else (self._row, 0)
        return tiles(clues, across, width, height=height, gap=_GAP, size=size, numbers=numbers)

    def _blanks(self, puzzle: Puzzle, width: float) -> Column:
        """For each group, cells for its hidden word and a line for its clues."""
        cells = max(_CELL * puzzle.board.size, 8 * self._style.small)
        blanks, labels = Column(width), (Column(cells + _GAP), Column(width - cells - 2 * _GAP))
        labels[0].write(message("sheet-hidden-word"), size=self._style.small)
        labels[1].write(message("booklet-square-group"), size=self._style.small)
        blanks.add_row(*labels, gutter=_GAP)
        for hidden in sorted(puzzle.board.hidden):
            first = capitals(hidden[0], puzzle.language) if self._style.hints == "letters" else ""
            room = letter_cells(first, len(hidden), cells, self._row)
            blanks.add([*room, blank(cells + 2 * _GAP, width, self._row)], self._row + _GAP)
        return blanks


def answer_lines(puzzle: Puzzle) -> list[str]:
    groups = sorted(puzzle.board.groups, key=lambda group: group.hidden)
    return [*(_line(group, puzzle.language) for group in groups), *secret_lines(puzzle)]


def secret_lines(puzzle: Puzzle) -> list[str]:
    if not puzzle.secret:
        return []
    return [message("square-secret-is", secret=capitals(puzzle.secret.word, puzzle.language))]


def _line(group: Group, language: str | None) -> str:
    return capitals(f"{group.hidden}: {', '.join(group.clues)}", language)


def _kind(rules: Rules) -> Rules:
    """What a solver needs of the rules: the size, and how a clue is made."""
    return plain_ladder(rules)[0]
