"""The boxes of a book: their rules with an example, and a panel for each."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain, zip_longest
from typing import NamedTuple

from letterloom._base.errors import LetterloomError
from letterloom._base.messages import message
from letterloom._base.random import Random
from letterloom.box import MIN_LENGTH, Puzzle, Shape, playable_words
from letterloom.box._making.answers import BoxWish
from letterloom.box._making.arranging import BoxTarget
from letterloom.box._making.maker import Used, make_to_order
from letterloom.box._model.drawing import side_notes
from letterloom.daily._games.paper import (
    FIGURE,
    GUTTER,
    HEADING,
    Column,
    box_figure,
    letter_cells,
    word_bank,
)  # fmt: skip
from letterloom.words import WordList, capitals
from letterloom.words._letters import ENGLISH
from letterloom.words._marks import familiar_level, fit_to_choose, inflected_in, pleasant_in

_FEWEST_LINES, _MOST_LINES = 4, 8
_DECOYS = 4
_EXAMPLES_TRIED = 12
_CELL = 24


class _Kind(NamedTuple):
    shape: Shape
    has_repeats: bool = False
    min_length: int = MIN_LENGTH


class Boxes:
    """`lists` are those to take examples and decoys from, easiest first."""

    def __init__(self, answers: dict[Puzzle, tuple[str, ...]], lists: Sequence[WordList]) -> None:
        self._answers, self._lists = answers, lists
        self._words = sorted({word for answer in answers.values() for word in answer})
        boxes = (puzzle.box for puzzle in answers)
        kinds = Counter(_Kind(box.shape, box.has_repeats, box.min_length) for box in boxes)
        plain_first = sorted(
            kinds, key=lambda kind: (kind.has_repeats, kind.min_length != MIN_LENGTH)
        )
        self._usual = max(plain_first, key=kinds.__getitem__)

    def rules(self, width: float) -> Column:
        example = self.example()
        text = Column(width - (FIGURE + GUTTER) * bool(example))
        text.write(message("booklet-boxes"), size=HEADING, bold=True)
        steps = message("booklet-box-rules", length=self._usual.min_length).splitlines()
        for step in steps:
            text.write(step, label="•")
        if self._usual.has_repeats:
            text.write(message("booklet-box-repeats"), label="•")
        if not example:
            return text
        text.write(" ".join(side_notes(example.box.shape, capitals(example.box.letters))))
        words = [capitals(word, example.box.language) for word in example.solution]
        text.skip(4)
        first, *rest = words
        text.write(message("booklet-box-example", first=first, letter=first[-1], rest=rest))
        whole = Column(width)
        whole.add_row(box_figure(example.box, example.solution[0]), text)
        return whole

    def example(self) -> Puzzle | None:
        """A box of the usual kind, with short words, and none of the book's words or boxes."""
        shape, repeats, min_length = self._usual
        letters = {frozenset(puzzle.box.letters) for puzzle in self._answers}
        used = Used(banned={*self._words}, letters=letters)
        tries = _EXAMPLES_TRIED if shape.spots <= 12 and not repeats else 1
        for words in self._lists:
            wish = BoxWish(words=words, shape=shape, repeats=repeats, min_length=min_length)
            with suppress(LetterloomError):
                found = (make_to_order(wish, BoxTarget(), used, Random(n)) for n in range(tries))
                return min(
                    found, key=lambda one: (len(one.solution[0]), len("".join(one.solution)))
                )
        return None

    def untitled(self) -> str:
        return message("booklet-box")

    def key_note(self) -> str:
        return message("booklet-other-answers")

    def key(self, puzzle: Puzzle) -> list[str]:
        answer = capitals(" - ".join(self._answers[puzzle]), puzzle.language)
        return [answer or message("booklet-no-answer")]

    def panel(self, puzzle: Puzzle, heading: str, hints: str, width: float) -> Column:
        box, answer = puzzle.box, self._answers[puzzle]
        text = Column(width - FIGURE - GUTTER)
        text.write(heading, size=HEADING, bold=True)
        if box.min_length != self._usual.min_length:
            text.write(message("booklet-min-length", length=box.min_length))
        if box.has_repeats and not self._usual.has_repeats:
            text.write(message("booklet-box-repeats"))
        text.write(" ".join(side_notes(box.shape, capitals(box.letters, box.language))))
        if hints == "letters" and answer:
            text.write(message("booklet-box-letters", words=len(answer)))
            for word in answer:
                text.skip(8)
                first = capitals(word[0], box.language)
                text.add(letter_cells(first, len(word), text.width, _CELL), _CELL)
            text.skip(8)
            text.rule_lines(_FEWEST_LINES - len(answer))
        elif hints == "bank" and answer:
            text.write(message("booklet-box-bank", words=len(answer)))
            words = capitals(", ".join(sorted(set(self.bank(puzzle)))), box.language)
            text.add_row(word_bank(words, text.width))
            text.rule_lines(max(_FEWEST_LINES - 1, len(answer)))
        else:
            text.write(message("booklet-par", words=puzzle.par or 0))
            text.rule_lines(max(_FEWEST_LINES, min(puzzle.par or 0, _MOST_LINES)))
        panel = Column(width)
        panel.add_row(box_figure(box), text)
        return panel

    def bank(self, puzzle: Puzzle) -> list[str]:
        """Its answer among decoys: long words that can be traced, and the other boxes' answers."""
        answer, words, traceable = self._answers[puzzle], next(iter(self._lists), None), []
        if words and (puzzle.language or ENGLISH) == (words.language or ENGLISH):
            level, inflected = familiar_level(words), inflected_in(words)
            found = playable_words(
                puzzle.box, words=fit_to_choose(words), max_level=level, allow_blocked=False
            )
            kind = pleasant_in(words) or found  # the answer may have a pupil's name
            fit = filter(kind.__contains__, found)
            traceable = sorted(fit, key=lambda word: (word in inflected, -len(word)))
        others = Random("bank", *answer).shuffled(self._words)
        bank = [*answer]
        for word in filter(None, chain(*zip_longest(traceable, others))):
            is_new = not any(word in other or other in word for other in bank)
            if is_new and len(bank) < len(answer) + _DECOYS:
                bank.append(word)
        return bank
