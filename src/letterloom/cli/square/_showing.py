"""Boards as text for a terminal."""

import textwrap
from collections.abc import Iterable, Sequence

from letterloom.cli._output import styled
from letterloom.square import Board, Group
from letterloom.square.internal import changed
from letterloom.words.internal import capitals

_STYLES = ("yellow", "green", "blue", "purple", "red", "cyan")  # the nearest to a puzzle's colours
_WIDTH = 88


def group_line(group: Group, place: int | None = None) -> str:
    """A hidden word and its clues, with the changed letters picked out."""
    colour = () if place is None else (_STYLES[place],)

    def marked(clue: str) -> str:
        indexes = changed(group.hidden, clue)
        return "".join(
            styled(letter, "bold", "underline", *colour) if index in indexes else letter
            for index, letter in enumerate(capitals(clue))
        )

    hidden = styled(capitals(group.hidden), "bold", *colour)
    return f"  {hidden}:  {'  '.join(map(marked, group.clues))}"


def print_board(board: Board) -> None:
    for place, group in enumerate(board.groups):
        print(group_line(group, place))


def print_grid(rows: Iterable[Sequence[str]]) -> None:
    for row in rows:
        print("  " + "   ".join(map(capitals, row)))


def print_wrapped(text: str, first: str = "") -> None:
    print(textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=" " * len(first)))
