"""Play a box in the terminal. Without a box, play a new one.

Type a word, or: ? for a hint, - to undo, ! to start again, . to give up.

Examples:
  letterloom box play
  letterloom box play --today
"""

import argparse
import os
import sys
from collections.abc import Iterator

from letterloom import box
from letterloom._base.errors import InputError
from letterloom._base.text import counted, listed
from letterloom.box._model.rules import follow
from letterloom.box._solving.position import Position
from letterloom.cli import _options as shared
from letterloom.cli._output import ANSWERED, NO, print_json
from letterloom.cli.box import _display, _options
from letterloom.words import WordList
from letterloom.words.internal import capitals, parse_word

_KEYS = "Type a word, or: ? hint, - undo, ! start again, . give up."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _options.add_box(parser)


def run(args: argparse.Namespace) -> int:
    words = _options.own_list(args)
    if args.board or args.puzzle or args.today or args.date:
        puzzle = _options.puzzle(args)
    else:
        shape, seed = args.shape or "4x3", os.urandom(8).hex()
        puzzle = next(box.generate(shape=shape, seed=seed, repeats=args.repeats, words=words))
    game = _Game(puzzle, words, args)
    solved = game.play()
    if args.json:
        print_json({"board": str(puzzle.box), "words": game.chain, "solved": solved})
    return ANSWERED if solved else NO


class _Game:
    def __init__(
        self, puzzle: box.Puzzle, words: WordList | None, args: argparse.Namespace
    ) -> None:
        self.chain: list[str] = []
        self._puzzle, self._words, self._args = puzzle, words, args
        self._known = Position(puzzle, words=words, allow_blocked=True).words
        self._hints: Iterator[box.Hint] = iter(())
        self._screen = sys.stderr if args.json else sys.stdout

    def play(self) -> bool:
        par = self._puzzle.par or box.rate(self._puzzle, words=self._words).par
        aim = f", in {counted(par, 'word')} or fewer" if par else ""
        self._say(f"Use every letter{aim}. {_KEYS}")
        self._show()
        while (entry := self._ask()) != ".":
            if entry == "?":
                self._hint()
            elif entry in ("-", "!"):
                del self.chain[-1 if entry == "-" else 0 :]
                self._show()
            elif entry and self._add(entry) and not follow(self._puzzle.box, self.chain).unused:
                self._say(box.check(self._puzzle, self.chain, words=self._words).message)
                return True
        return False

    def _ask(self) -> str:
        self._say("> ", end="")
        line = sys.stdin.readline()
        if line.strip() == ".":
            best = box.solve(self._puzzle, words=self._words).best
            self._say(f"One answer: {best}" if best else "This box has no solution.")
        return line.strip() if line else "."

    def _add(self, entry: str) -> bool:
        try:
            typed = [parse_word(word) for word in shared.typed_words([entry], self._args)]
        except InputError:
            self._say(_KEYS)
            return False
        if fault := follow(self._puzzle.box, self.chain + typed, self._known).fault:
            self._say(f"{fault.message}.")
            return False
        self.chain += typed
        self._show()
        return True

    def _hint(self) -> None:
        hint = next(self._hints, None)
        if hint is None:
            self._hints = iter(box.hints(self._puzzle, words=self._words, played=self.chain))
            hint = next(self._hints, None)
        self._say(hint.text if hint else "There is no way to finish from here; undo a word with -")

    def _show(self) -> None:
        self._hints = iter(())
        progress = follow(self._puzzle.box, self.chain)
        self._say(f"\n{_display.box_text(self._puzzle.box, progress.route)}\n")
        if self.chain and progress.unused:
            self._say(
                f"{capitals(' - '.join(self.chain))}. Left: {listed(capitals(progress.unused))}."
            )

    def _say(self, text: str, end: str = "\n") -> None:
        print(text, end=end, file=self._screen, flush=True)
