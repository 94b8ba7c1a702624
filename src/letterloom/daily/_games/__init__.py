"""The table of games. The rest of `daily` knows a game only by its entry here."""

from typing import Any

from letterloom import box, square
from letterloom._base.documents import Document
from letterloom.daily._games.box import BoxGame
from letterloom.daily._games.game import Game
from letterloom.daily._games.square import SquareGame

Puzzle = box.Puzzle | square.Puzzle
GAMES: dict[str, Game[Any]] = {"box": BoxGame(), "square": SquareGame()}
ALL_GAMES = tuple(GAMES)


def game_of(puzzle: Puzzle) -> Game[Any]:
    return next(game for game in GAMES.values() if isinstance(puzzle, game.puzzle_type))


def play_document(puzzle: Puzzle) -> Document:
    """A puzzle file with what a page needs to draw the puzzle and to play on it, under `play`."""
    return game_of(puzzle).play_document(puzzle)
