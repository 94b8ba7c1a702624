"""Play a box in the terminal. Without a box, play a new one.

Type a word, or: ? for a hint, - to undo, ! to start again, . to give up.

Examples:
  letterloom box play
  letterloom box play --today
"""

import argparse
import os
import sys
from contextlib import suppress

from letterloom import box
from letterloom._base.errors import InputError, LimitError, NotFoundError
from letterloom._base.text import counted, listed, sentence
from letterloom.box.internal import an_answer, follow_legal
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, NO, print_json, symbol
from letterloom.cli._wording import flags_of
from letterloom.cli.box import _display, _options
from letterloom.words import WordList
from letterloom.words.internal import capitals

_KEYS = "Type a word, or: ? hint, - undo, ! start again, . give up."
_REVIEW_SECONDS = 5.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser)


def run(args: argparse.Namespace) -> int:
    is_given = args.board or args.puzzle or args.today or args.date
    puzzle = _options.puzzle(args) if is_given else None
    words = _options.own_list(args)  # in the puzzle's language
    if not puzzle:
        shape, seed = args.shape or "4x3", os.urandom(8).hex()
        puzzle = next(box.generate(shape=shape, seed=seed, repeats=args.repeats, words=words))
    game = box.Game(puzzle, words=words)
    _Player(game, words, args).play()
    if args.json:
        print_json({"board": str(puzzle.box), "words": game.chain, "solved": game.is_won})
    return ANSWERED if game.is_won else NO


class _Player:
    """The dialogue of one game."""

    def __init__(self, game: box.Game, words: WordList | None, args: argparse.Namespace) -> None:
        self._game, self._words, self._args = game, words, args
        self._screen = sys.stderr if args.json else sys.stdout

    def play(self) -> None:
        game, puzzle = self._game, self._game.puzzle
        par = puzzle.par or box.rate(puzzle, words=self._words).par
        aim = f", in {counted(par, 'word')} or fewer" if par else ""
        self._say(f"Use every letter{aim}. {_KEYS}")
        self._show()
        while not game.is_over:
            self._say("> ", end="")
            if not (line := sys.stdin.readline()):
                return
            try:
                self._answer(line.strip())
            except (NotFoundError, LimitError) as error:
                self._say(sentence(error.worded(flags_of(self._args))))
            except InputError:
                self._say(_KEYS)
        if game.is_won:
            self._say(box.check(puzzle, game.chain, words=self._words).message)
            with suppress(LimitError):
                self._say(
                    box.review(
                        puzzle, game.chain, words=self._words, time_limit=_REVIEW_SECONDS
                    ).message
                )
        else:
            best = an_answer(puzzle, self._words)
            self._say(f"One answer: {best}" if best else "We have no answer to show.")
        if shareable := symbol(game.share_text(), ""):
            self._say(f"\n{shareable}")

    def _answer(self, entry: str) -> None:
        match entry:
            case "?":
                return self._say(self._game.hint())
            case ".":
                return self._game.give_up()
            case "-":
                self._game.undo()
            case "!":
                self._game.restart()
            case _:
                self._game.play(shared.typed_words([entry], self._args))
        return self._show()

    def _show(self) -> None:
        board, chain, unused = self._game.puzzle.box, self._game.chain, self._game.unused
        self._say(f"\n{_display.box_text(board, follow_legal(board, chain).route)}\n")
        if chain and unused:
            self._say(f"{capitals(' - '.join(chain))}. Left: {listed(capitals(unused))}.")

    def _say(self, text: str, end: str = "\n") -> None:
        print(text, end=end, file=self._screen, flush=True)
