"""The boxes of a book: their rules with an example, and a panel for each."""

from collections import Counter
from collections.abc import Hashable, Sequence
from contextlib import suppress
from itertools import chain, zip_longest
from typing import NamedTuple

from letterloom._base.errors import LetterloomError
from letterloom._base.messages import message
from letterloom._base.picture.shapes import Text
from letterloom._base.random import Random
from letterloom.box import MIN_LENGTH, Box, Puzzle, Shape, playable_words, rate
from letterloom.box._making.answers import BoxWish
from letterloom.box._making.arranging import BoxTarget
from letterloom.box._making.maker import Used, make_to_order
from letterloom.box._model.drawing import side_notes
from letterloom.daily._games.paper import (
    BODY,
    FIGURE,
    GUTTER,
    HEADING,
    Column,
    Style,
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
_NARROWEST_BESIDE, _WIDE_BESIDE = 120, 240  # room for lines to write on, and for sentences too


class _Kind(NamedTuple):
    shape: Shape
    has_repeats: bool = False
    min_length: int = MIN_LENGTH


class Boxes:
    """`lists` are those to take examples and decoys from, easiest first."""

    def __init__(
        self,
        puzzles: Sequence[Puzzle],
        words: WordList | None,
        lists: Sequence[WordList],
        style: Style,
    ) -> None:
        answers = {one: one.answer(None if one.dictionary else words) for one in puzzles}
        self._answers, self._list, self._lists, self._style = answers, words, lists, style
        self._words = sorted({word for answer in answers.values() for word in answer})
        boxes = (puzzle.box for puzzle in answers)
        kinds = Counter(_Kind(box.shape, box.has_repeats, box.min_length) for box in boxes)
        plain_first = sorted(
            kinds, key=lambda kind: (kind.has_repeats, kind.min_length != MIN_LENGTH)
        )
        self._usual = max(plain_first, key=kinds.__getitem__)

    def rules(self) -> Column:
        style, example = self._style, self.example()
        figure = example and self._figure(example.box, example.solution[0])
        beside = style.width - figure.width - GUTTER if figure else 0
        text = Column(beside if beside >= _WIDE_BESIDE else style.width)
        text.write(message("booklet-boxes"), size=HEADING, bold=True)
        steps = "book-box-rules" if style.is_book else "booklet-box-rules"
        text.write_points(message(steps, length=self._usual.min_length))
        if self._usual.has_repeats:
            text.write_points(message("booklet-box-repeats"))
        if not (example and figure):
            return text
        first, *rest = (capitals(word, example.box.language) for word in example.solution)
        whole, told = Column(style.width), Column(text.width)
        told.write(" ".join(side_notes(example.box.shape, capitals(example.box.letters))))
        told.skip(4)
        told.write(message("booklet-box-example", first=first, letter=first[-1], rest=rest))
        if text.width < style.width:
            text.extend(told)
            whole.add_row(figure, text)
        else:
            told.add_centred(figure)
            whole.extend(text)
            whole.add_row(told)  # one row, to keep the picture with its words
        return whole

    def _figure(self, box: Box, word: str = "") -> Column:
        """In large print, a crowded box grows until its letters are as large as the text."""
        drawn = box_figure(box, word)
        least = min(mark.size for mark in drawn.marks() if isinstance(mark, Text))
        growth = max(1, BODY / least) if self._style.is_large else 1
        figure = Column(min(self._style.width, FIGURE * growth))
        figure.add_centred(drawn, figure.width / FIGURE)
        return figure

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

    def grade(self, puzzle: Puzzle) -> str:
        words = None if puzzle.dictionary else self._list
        return puzzle.difficulty or rate(puzzle, words=words).difficulty

    def hides(self, puzzle: Puzzle) -> tuple[str, ...]:
        return self._answers[puzzle]

    def likenesses(self, puzzle: Puzzle) -> dict[Hashable, str]:
        box, answer = puzzle.box, self._answers[puzzle]
        found: dict[Hashable, str] = {
            tuple(sorted(map(frozenset, box.sides), key=sorted)): f"the box {box}"
        }
        return found | ({frozenset(answer): f"the answer {self.key(puzzle)[0]}"} if answer else {})

    def panel(self, puzzle: Puzzle, heading: str) -> Column:
        """What to do stands beside the box or above it, and the room to write beside or below."""
        box, width, figure = puzzle.box, self._style.width, self._figure(puzzle.box)
        panel, beside = Column(width), Column(width - figure.width - GUTTER)
        text = beside if beside.width >= _WIDE_BESIDE else panel
        text.write(heading, size=HEADING, bold=True)
        if box.min_length != self._usual.min_length:
            text.write(message("booklet-min-length", length=box.min_length))
        if box.has_repeats and not self._usual.has_repeats:
            text.write(message("booklet-box-repeats"))
        text.write(" ".join(side_notes(box.shape, capitals(box.letters, box.language))))
        text.write(self._task(puzzle))
        if beside.width >= _NARROWEST_BESIDE:
            self._add_room(beside, puzzle, across=1)
            panel.add_row(figure, beside)
        else:
            panel.add_centred(figure)
            self._add_room(panel, puzzle, across=2)
        return panel

    def _task(self, puzzle: Puzzle) -> str:
        answer, hints, told = self._answers[puzzle], self._style.hints, []
        is_listed = [word in self._style.class_list for word in answer]
        if len(answer) == 2 and any(is_listed):
            told.append(message("booklet-box-listed", place="first" if is_listed[0] else "last"))
        if hints == "bank" and answer:
            told.append(message("booklet-box-bank", words=len(answer)))
        elif hints == "letters" and answer and not told:
            told.append(message("booklet-box-letters", words=len(answer)))
        par = "book-par" if self._style.is_book else "booklet-par"
        return " ".join(told) or message(par, words=puzzle.par or 0)

    def _add_room(self, room: Column, puzzle: Puzzle, across: int) -> None:
        answer, hints = self._answers[puzzle], self._style.hints
        if hints == "letters" and answer:
            for word in answer:
                room.skip(8)
                first = capitals(word[0], puzzle.language)
                room.add(letter_cells(first, len(word), room.width, _CELL), _CELL)
            room.skip(8)
            room.rule_lines(_FEWEST_LINES - len(answer), across)
        elif hints == "bank" and answer:
            words = capitals(", ".join(sorted(set(self.bank(puzzle)))), puzzle.language)
            room.extend(word_bank(words, room.width))
            room.rule_lines(max(_FEWEST_LINES - 1, len(answer)), across)
        else:
            room.rule_lines(max(_FEWEST_LINES, min(puzzle.par or 0, _MOST_LINES)), across)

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
