"""Play a new puzzle, or one from a file. Type the words of a group; the fourth mistake loses.

Examples:
  letterloom square play
  letterloom square play --two-changes --difficulty hard
  letterloom square play puzzle.json
"""

import argparse
from contextlib import suppress

from letterloom._base.errors import InputError, LetterloomError
from letterloom._base.random import Random
from letterloom._base.text import counted, printable, sentence
from letterloom.cli._options import word_list
from letterloom.cli._output import ANSWERED, NO, styled, symbol
from letterloom.cli.square import _arguments, _input
from letterloom.cli.square._showing import group_line, print_board, print_grid, print_wrapped
from letterloom.square import Game, Outcome
from letterloom.square.internal import in_rows, named
from letterloom.words import normalize
from letterloom.words.internal import capitals, words_in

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
    game = Game(puzzle, words=words)
    _Player(game).play()
    print(f"\n{'You solved it!' if game.is_won else 'The answer:'}")
    print_board(puzzle.board)
    if game.is_over and (shareable := symbol(game.share_text(), "")):
        print(f"\n{shareable}")
    return ANSWERED if game.is_won else NO


class _Player:
    """The dialogue of one game."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._order = list(game.puzzle.layout)

    def play(self) -> None:
        puzzle = self._game.puzzle
        title = styled(printable(puzzle.title) or "Levenshtein square", "bold")
        print(f"{title} ({puzzle.difficulty})" if puzzle.difficulty else title)
        print_wrapped(puzzle.rules.describe())
        print(_HELP.format(size=puzzle.board.size))
        self._show()
        while not self._game.is_over:
            try:
                line = input(f"{counted(self._game.mistakes_left, 'mistake')} left> ")
            except (EOFError, UnicodeDecodeError):
                return
            typed = list(words_in(normalize(line, language=self._game.puzzle.language)))
            try:
                self._answer(typed)
            except LetterloomError as error:
                print(sentence(str(error)))

    def _answer(self, typed: list[str]) -> None:
        match typed:
            case ["quit"] | ["q"] | ["exit"] | ["give", "up"]:
                self._game.give_up()
            case ["hint"]:
                print_wrapped(self._game.hint())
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
            raise InputError(
                f"{capitals(start)} could be {named(matches, 'or')}", "type more of it"
            )
        return matches[0] if matches else start

    def _show(self) -> None:
        board = self._game.puzzle.board
        print()
        for group in self._game.solved:
            print(group_line(group, board.groups.index(group)))
        if self._game.solved:
            print()
        print_grid(in_rows((c for c in self._order if c in self._game.unsolved), board.size))
        print()
