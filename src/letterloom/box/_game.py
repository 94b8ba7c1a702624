"""The state of one game, for any front end."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import cycle
from typing import Self

from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document, check_header, field, header, texts
from letterloom._base.errors import InputError, NotFoundError
from letterloom._base.messages import message
from letterloom._base.picture import Picture
from letterloom.box._formats.export import draw
from letterloom.box._model.box import Box, as_puzzle
from letterloom.box._model.chains import Solution, follow, follow_legal
from letterloom.box._play.hints import Hint, game_ladder
from letterloom.box._puzzle import Puzzle
from letterloom.box._solving.position import ParsedFilters, Position
from letterloom.box._solving.solve import TIME_LIMIT
from letterloom.words import WordList, parse_words
from letterloom.words._list import language_of
from letterloom.words._origin import Origin, in_its_wording
from letterloom.words._typed import folds_for, with_sharp_s

_KIND, _VERSION = "box-game", 1
_SWATCHES = "🟥🟩🟦🟨🟪"


class Game:
    """A box being played. It is over once it is solved or given up."""

    def __init__(self, puzzle: Box | Puzzle | str, *, words: WordList | None = None) -> None:
        given = as_puzzle(puzzle, language_of(words))
        self.puzzle = given if isinstance(given, Puzzle) else Puzzle(box=given.box)
        self._origin = self.puzzle._origin
        self._words = words = self._origin.words if words is None else words
        self._known = Position(self.puzzle, ParsedFilters(words=words, allow_blocked=True)).words
        self._hints_used = 0
        self._gave_up = False
        self._chain: tuple[str, ...] = ()
        self._ladder: list[Hint] = []  # from this chain, once it is asked for
        self._rung = 0

    @property
    def language(self) -> str | None:
        """That of the puzzle, or else of the list. All that the game says is in it."""
        return self.puzzle.language or language_of(self._words)

    @property
    def chain(self) -> tuple[str, ...]:
        """The words played."""
        return self._chain

    @property
    def unused(self) -> str:
        """The letters that are left."""
        return follow(self.puzzle.box, self._chain).unused

    @property
    def hints_used(self) -> int:
        return self._hints_used

    @property
    def is_won(self) -> bool:
        return not self.unused

    @property
    def is_over(self) -> bool:
        return self._gave_up or self.is_won

    @in_its_wording
    def play(self, words: Iterable[str]) -> None:
        """Add a word, or several. Raises IllegalMoveError, and adds none, if one breaks a rule."""
        self._go_on()
        letters = self.puzzle.box.letters
        folds = folds_for(letters, self.language, self._words)
        if not (added := parse_words(words, self.language, fold_accents=folds)):
            raise InputError(message("refusal-no-word"))
        if "ß" in letters and letters.count("s") < 2:
            added = tuple(map(with_sharp_s, added))
        # Those played already stand, even if the game was restored with a list that lacks them.
        known = {*self._chain, *(word for word in added if word in self._known)}
        follow_legal(self.puzzle.box, self._chain + added, known)
        self._move_to(self._chain + added)

    def undo(self) -> None:
        """Take back the last word, if there is one."""
        self._go_on()
        self._move_to(self._chain[:-1])

    def restart(self) -> None:
        """Take back every word. Hints that were used still count."""
        self._go_on()
        self._move_to(())

    @in_its_wording
    def hint(self) -> str:
        """The next hint from where the chain stands. Raises NotFoundError at a dead end."""
        self._go_on()
        here = ParsedFilters(words=self._words, played=self._chain)
        limit, banned = TimeLimit(TIME_LIMIT), self._origin.banned
        self._ladder = self._ladder or game_ladder(self.puzzle, here, limit, banned)
        if not self._ladder:
            raise NotFoundError(message("refusal-dead-end", words=len(self._chain)))
        self._hints_used += self._rung < len(self._ladder)
        self._rung = min(self._rung + 1, len(self._ladder))
        return self._ladder[self._rung - 1].text

    def give_up(self) -> None:
        self._go_on()
        self._gave_up = True

    @in_its_wording
    def share_text(self) -> str:
        """How the game went, with no spoiler. That of a site's day has the date and the link."""
        result = message(
            "share-box",
            status="won" if self.is_won else "gave-up" if self._gave_up else "started",
            words=len(self._chain),
            letters=Solution(box=self.puzzle.box, words=self._chain, levels=()).letters,
            hints=self._hints_used,
        )
        rows = [swatch * len(word) for word, swatch in zip(self._chain, cycle(_SWATCHES))]
        if self.is_won and self.puzzle.par:
            result += f" {message('box-par-is', par=self.puzzle.par)}"
        usual = message("box-title" if self._origin.date else "box-untitled")
        return self._origin.shared(self.puzzle.title or usual, result, *rows * self.is_won)

    @in_its_wording
    def draw(self) -> Picture:
        """A picture of the box, with the path of the words played."""
        return draw(self.puzzle, self._chain)

    def to_dict(self) -> Document:
        """The whole game as a versioned document. The word list is not in it."""
        return header(_KIND, _VERSION) | {
            "puzzle": self.puzzle.to_dict(),
            "chain": list(self._chain),
            "hints_used": self._hints_used,
            "hint_step": self._rung,
            "gave_up": self._gave_up,
            **self._origin.to_dict(),
        }

    @classmethod
    def from_dict(cls, document: Document, *, words: WordList | None = None) -> Self:
        """The game that `to_dict` wrote."""
        name = "the saved game"
        check_header(document, _KIND, _VERSION, name)
        puzzle = Puzzle.from_dict(field(document, "puzzle", dict, name))
        game = cls(replace(puzzle, _origin=Origin.from_dict(document, name)), words=words)
        game._move_to(parse_words(texts(document, "chain", name)))
        if fault := follow(game.puzzle.box, game._chain).fault:
            raise InputError(f"{name} breaks a rule ({fault.message})", "start a new one")
        game._hints_used = max(0, field(document, "hints_used", int, name, 0))
        game._rung = max(0, field(document, "hint_step", int, name, 0))
        game._gave_up = field(document, "gave_up", bool, name, False) and not game.is_won
        return game

    def _move_to(self, chain: tuple[str, ...]) -> None:
        self._chain, self._ladder, self._rung = chain, [], 0

    @in_its_wording
    def _go_on(self) -> None:
        if self.is_over:
            raise InputError(message("refusal-game-over"))
