"""The state of one game, for any front end."""

from collections.abc import Iterable
from dataclasses import replace
from enum import StrEnum
from typing import Any, Self

from letterloom._base.documents import Document, check_header, field, header, texts
from letterloom._base.errors import InputError, LimitError, NotFoundError
from letterloom._base.messages import message
from letterloom._base.picture import Picture
from letterloom.square._formats.drawing import draw_in_play
from letterloom.square._model.board import Group, clue_fault, repeated
from letterloom.square._model.puzzle import words_for
from letterloom.square._play.naming import fitting
from letterloom.square._play.reasoning import hint, reasoner_for
from letterloom.square._puzzle import Puzzle
from letterloom.words import WordList, capitals, parse_words
from letterloom.words._list import language_of
from letterloom.words._origin import Origin, in_its_wording
from letterloom.words._typed import folds_for, with_sharp_s

MISTAKES = 4
_KIND, _VERSION = "square-game", 1
_SWATCHES = "🟨🟩🟦🟪🟧🟥"  # the nearest to COLOURS
_STAR = "⭐"
_TELLING_HINT = 2  # a group's second hint has its hidden word


class Outcome(StrEnum):
    """What a guess came to. `ONE_AWAY` and `WRONG` are mistakes; `REPEATED` is free."""

    RIGHT = "right"
    ONE_AWAY = "one away"
    WRONG = "wrong"
    REPEATED = "repeated"


class Game:
    """A puzzle being played. It is lost on the fourth mistake, or when it is given up."""

    def __init__(self, puzzle: Puzzle, *, words: WordList | None = None) -> None:
        self.puzzle, self._origin = puzzle, puzzle._origin
        self._words = self._origin.words if words is None else words
        self._hinted: list[str] = []  # the hidden word that each hint was about
        self._answered: dict[str, bool] = {}  # by hidden word: whether it was named, or skipped
        self._gave_up = False
        self._guesses: dict[frozenset[str], tuple[str, ...]] = {}

    @property
    def language(self) -> str | None:
        """That of the puzzle, or else of the list. All that the game says is in it."""
        return self.puzzle.language or language_of(self._words)

    @property
    def guesses(self) -> tuple[tuple[str, ...], ...]:
        """The guesses that counted, in order."""
        return tuple(self._guesses.values())

    @property
    def solved(self) -> tuple[Group, ...]:
        groups = {frozenset(group.clues): group for group in self.puzzle.board.groups}
        return tuple(groups[guess] for guess in self._guesses if guess in groups)

    @property
    def unsolved(self) -> tuple[str, ...]:
        """The clues that are left, in the order of the layout."""
        gone = {clue for group in self.solved for clue in group.clues}
        return tuple(clue for clue in self.puzzle.layout if clue not in gone)

    @property
    def unnamed(self) -> tuple[Group, ...]:
        """The solved groups whose hidden word is still to be named, and so must not be shown."""
        return tuple(
            group
            for group in self.solved
            if group.hidden not in self._answered and not self._gave_up
            if self._hinted.count(group.hidden) < _TELLING_HINT
        )

    @property
    def named(self) -> tuple[Group, ...]:
        """The groups whose hidden word the player has named."""
        return tuple(group for group in self.solved if self._answered.get(group.hidden))

    @property
    def secret(self) -> str | None:
        """The puzzle's secret, if it has one, with `_` for each letter still to be found."""
        found = [clue for group in self.solved for clue in group.clues]
        return self.puzzle.secret.shown(found) if self.puzzle.secret else None

    @property
    def mistakes_left(self) -> int:
        return MISTAKES - len(self._guesses) + len(self.solved)

    @property
    def hints_used(self) -> int:
        return len(self._hinted)

    @property
    def is_won(self) -> bool:
        return not self.unsolved

    @property
    def is_over(self) -> bool:
        return self._gave_up or self.is_won or not self.mistakes_left

    @in_its_wording
    def guess(self, clues: Iterable[str]) -> Outcome:
        """Try some clues as a group. Raises InputError, at no cost, if they cannot be one."""
        board, clues = self.puzzle.board, self._spelt(clues)
        self._go_on()
        if frozenset(clues) in self._guesses and len(clues) == board.size:
            return Outcome.REPEATED
        if absent := [clue for clue in clues if clue not in self.unsolved]:
            raise InputError(message("refusal-absent", clues=[*map(capitals, absent[:6])]))
        if twice := repeated(clues):
            raise InputError(message("refusal-repeated", clues=[*map(capitals, twice)]))
        if len(clues) != board.size:
            raise InputError(message("refusal-guess-size", size=board.size, count=len(clues)))
        self._guesses[frozenset(clues)] = clues
        missing = min(len(set(group.clues) - set(clues)) for group in board.groups)
        return (Outcome.RIGHT, Outcome.ONE_AWAY, Outcome.WRONG)[min(missing, 2)]

    @in_its_wording
    def decoy(self, clues: Iterable[str]) -> str | None:
        """What to tell a player whose wrong guess fits a listed word. None for any other clues."""
        puzzle, guess = self.puzzle, self._guesses.get(frozenset(self._spelt(clues)))
        if not guess or any({*guess} == {*group.clues} for group in self.solved):
            return None
        words = fitting(puzzle, self._words).decoy_words
        if all(clue_fault(Group(word, guess), puzzle.rules) for word in words):
            return None
        try:
            reasoner_for(puzzle.board, puzzle.rules, words_for(puzzle, self._words))
        except (InputError, NotFoundError, LimitError):  # there may be a second grouping
            return message("square-decoy", rest="unknown")
        return message("square-decoy", rest="stuck")

    def _spelt(self, typed: Iterable[str]) -> tuple[str, ...]:
        """In the list's letters. Only a word that would be too long has SS for ß."""
        clues, size = self.puzzle.layout, self.puzzle.board.size
        letters = "".join((*clues, *self.puzzle.board.hidden))
        folds = folds_for(letters, self.language, self._words)
        words = parse_words(typed, self.language, fold_accents=folds)
        if "ß" not in letters:
            return words
        return tuple(w if len(w) <= size or w in clues else with_sharp_s(w) for w in words)

    def name(self, word: str) -> Group | None:
        """The unnamed group that a word fits, which now counts as named. A miss costs nothing."""
        [word] = self._spelt([word])
        groups = self.puzzle.board.groups
        others = dict(zip(groups, fitting(self.puzzle, self._words).alternatives, strict=True))
        for group in self.unnamed:
            if word == group.hidden or word in others[group]:
                self._answered[group.hidden] = True
                return group
        return None

    def skip(self) -> None:
        """Do without naming the groups that are solved so far."""
        self._answered |= {group.hidden: False for group in self.unnamed}

    @in_its_wording
    def hint(self) -> str:
        """First where to look for the easiest group; asked again, the whole step.

        With one group left there is nothing to work out, so a hint is not counted.
        """
        self._go_on()
        if len(self.unsolved) == self.puzzle.board.size:
            return message("square-nudge-leftover")
        step = hint(self.puzzle, solved=self.solved, words=self._words)
        given = self._hinted.count(step.group.hidden)
        if given < _TELLING_HINT:
            self._hinted.append(step.group.hidden)
        return step.reason if given else step.nudge

    def give_up(self) -> None:
        self._go_on()
        self._gave_up = True

    @in_its_wording
    def share_text(self) -> str:
        """How the game went, with no spoiler. That of a site's day has the date and the link."""
        ending = "won" if self.is_won else "gave-up" if self._gave_up else "lost"
        mistakes, status = MISTAKES - self.mistakes_left, ending if self.is_over else "started"
        result = message("share-square", status=status, mistakes=mistakes, hints=self.hints_used)
        groups = zip(self.puzzle.board.groups, _SWATCHES, strict=False)
        swatches = {clue: swatch for group, swatch in groups for clue in group.clues}
        stars = {frozenset(group.clues): _STAR for group in self.named}
        rows = (
            "".join(map(swatches.__getitem__, guess)) + stars.get(frozenset(guess), "")
            for guess in self.guesses
        )
        if stars:
            credit = message("square-named-count", named=len(stars), size=self.puzzle.board.size)
            result += f" {credit}"
        usual = message("square-title" if self._origin.date else "square-untitled")
        return self._origin.shared(self.puzzle.title or usual, result, *rows)

    @in_its_wording
    def draw(self) -> Picture:
        """A picture of the groups found and the clues left. It shows no `unnamed` hidden word."""
        status = message("square-mistakes-left", mistakes=self.mistakes_left)
        return draw_in_play(self.puzzle, self.solved, self.unnamed, status)

    def to_dict(self) -> Document:
        """The whole game as a versioned document. The word list is not in it."""
        return header(_KIND, _VERSION) | {
            "puzzle": self.puzzle.to_dict(),
            "guesses": [list(guess) for guess in self.guesses],
            "hinted": list(self._hinted),
            "named": [group.hidden for group in self.named],
            "unnamed": [group.hidden for group in self.unnamed],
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
        guesses: list[Any] = field(document, "guesses", list, name, [])
        for guess in guesses:
            clues = texts({"guesses": guess}, "guesses", name)
            try:
                game.guess(clues)
            except InputError as error:
                raise InputError(
                    f"{name} breaks a rule ({error.cause})", "start a new one"
                ) from None
        game._hinted = list(texts(document, "hinted", name))
        credited, waiting = (texts(document, key, name) for key in ("named", "unnamed"))
        found = (group.hidden for group in game.solved)
        game._answered = {word: word in credited for word in found if word not in waiting}
        game._gave_up = field(document, "gave_up", bool, name, False) and not game.is_over
        return game

    @in_its_wording
    def _go_on(self) -> None:
        if self.is_over:
            raise InputError(message("refusal-game-over"))
