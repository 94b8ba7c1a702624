"""Play a new puzzle, or one from a file. Type the words of a group; the fourth mistake loses.

Examples:
  letterloom square play
  letterloom square play --two-changes --difficulty hard
  letterloom square play puzzle.json
"""

import argparse
import re
from contextlib import suppress

from letterloom._base.errors import InputError, LetterloomError
from letterloom._base.random import Random
from letterloom._base.text import counted, printable
from letterloom.cli._options import word_list
from letterloom.cli._output import ANSWERED, NO, styled
from letterloom.cli.square import _arguments, _input
from letterloom.cli.square._showing import group_line, print_board, print_grid, print_wrapped
from letterloom.square import Game, Outcome, hint
from letterloom.square._model.board import named
from letterloom.square._model.puzzle import in_rows
from letterloom.words import WordList, normalize

_HELP = "Type {size} words, or just their starts. You can also type hint, shuffle or quit."
_REPLIES = {
    Outcome.RIGHT: "Right!",
    Outcome.ONE_AWAY: "One away.",
    Outcome.WRONG: "Not a group.",
    Outcome.REPEATED: "You have tried that already; it costs nothing.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _input.add_source(parser, "FILE", "a puzzle to play (default: a new one)")
    _arguments.add_generating(parser)


def run(args: argparse.Namespace) -> int:
    words = word_list(args)
    if args.source == ["-"] or args.puzzle == "-":
        raise InputError("standard input is needed for your guesses", "save the puzzle to a file")
    if args.source or args.puzzle:
        puzzle = _input.first(_input.puzzles(args, words))
        _input.warn_if_unfit(puzzle, words)
    else:
        puzzle = next(_arguments.generated(args, words))
    with suppress(ImportError):
        import readline  # noqa: F401 - gives `input` line editing and history
    game = Game(puzzle)
    _Player(game, words).play()
    print(f"\n{'You solved it!' if game.is_won else 'The answer:'}")
    print_board(puzzle.board)
    return ANSWERED if game.is_won else NO


class _Player:
    """The dialogue of one game."""

    def __init__(self, game: Game, words: WordList) -> None:
        self._game = game
        self._words = words
        self._order = list(game.puzzle.layout)
        self._nudged = ""

    def play(self) -> None:
        puzzle = self._game.puzzle
        labels = ", ".join(filter(None, (puzzle.rules.name, puzzle.difficulty)))
        print(f"{styled(printable(puzzle.title) or 'Levenshtein square', 'bold')} ({labels})")
        print_wrapped(puzzle.rules.describe())
        print(_HELP.format(size=puzzle.board.size))
        self._show()
        while not self._game.is_over:
            try:
                line = input(f"{counted(self._game.mistakes_left, 'mistake')} left> ")
            except (EOFError, UnicodeDecodeError):
                return
            typed = re.findall(r"[^\W\d_]+", normalize(line))
            if typed in (["quit"], ["q"], ["exit"], ["give", "up"]):
                return
            try:
                self._answer(typed)
            except LetterloomError as error:
                message = str(error)
                print(f"{message[0].upper()}{message[1:]}.")

    def _answer(self, typed: list[str]) -> None:
        match typed:
            case ["hint"]:
                self._hint()
            case ["shuffle"]:
                self._order = Random(*self._order).shuffled(self._order)
                self._show()
            case [] | ["help"]:
                print(_HELP.format(size=self._game.puzzle.board.size))
            case _:
                outcome = self._game.guess(map(self._completed, typed))
                print(_REPLIES[outcome])
                if outcome == Outcome.RIGHT and not self._game.is_over:
                    self._show()

    def _completed(self, start: str) -> str:
        matches = [clue for clue in self._game.unsolved if clue.startswith(start)]
        if len(matches) > 1:
            raise InputError(f"{start.upper()} could be {named(matches, 'or')}", "type more of it")
        return matches[0] if matches else start

    def _hint(self) -> None:
        """First where to look; asked again, the whole step."""
        puzzle = self._game.puzzle
        step = hint(puzzle.board, puzzle.rules, solved=self._game.solved, words=self._words)
        print_wrapped(step.reason if self._nudged == step.group.hidden else step.nudge)
        self._nudged = step.group.hidden

    def _show(self) -> None:
        board = self._game.puzzle.board
        print()
        for group in self._game.solved:
            print(group_line(group, board.groups.index(group)))
        if self._game.solved:
            print()
        print_grid(in_rows((c for c in self._order if c in self._game.unsolved), board.size))
        print()
