"""Hints that spoil one step at a time."""

from collections.abc import Sequence
from typing import Unpack

from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document
from letterloom._base.errors import LimitError, higher
from letterloom._base.record import Record
from letterloom._base.text import counted
from letterloom.box._model.box import Box
from letterloom.box._model.puzzle import Puzzle
from letterloom.box._solving.filters import keywords, parse_filters
from letterloom.box._solving.position import Position
from letterloom.box._solving.solve import TIME_LIMIT, solve_position
from letterloom.words.internal import capitals


class Hint(Record):
    """`kind` is count, outline, letters, word or answer."""

    kind: str
    text: str

    def to_dict(self) -> Document:
        return self._fields()


def hints(
    box: Box | Puzzle | str,
    *,
    best: str = "familiar",
    max_words: int | None = None,
    time_limit: float | None = TIME_LIMIT,
    **filters: Unpack[keywords.Filters],
) -> list[Hint]:
    """Hints to the best way to finish, each giving away more. None if there is no way."""
    position = Position(box, parse_filters(filters))
    answer = solve_position(position, best, 1, max_words, TimeLimit(time_limit))
    if not answer.best:
        if not answer.proven:
            raise LimitError("no solution was found in time", higher("time_limit"))
        return []
    return _hints_to(answer.best.words[len(position.played) :], bool(position.played))


def _hints_to(words: Sequence[str], has_begun: bool) -> list[Hint]:
    if not words:
        return [Hint(kind="answer", text="The box is solved already.")]
    shown = [capitals(word) for word in words]
    amount = counted(len(words), "more word" if has_begun else "word")
    return [
        Hint(kind="count", text=f"It can be done in {amount}."),
        Hint(kind="outline", text=", ".join(f"{w[0]}-{w[-1]}({len(w)})" for w in shown)),
        Hint(kind="letters", text=", ".join(map(_half_hidden, shown))),
        *(
            Hint(kind="word", text=", ".join([*shown[:known], *map(_half_hidden, shown[known:])]))
            for known in range(1, len(shown))
        ),
        Hint(kind="answer", text=", ".join(shown)),
    ]


def _half_hidden(word: str) -> str:
    known = max(1, min(len(word) - 2, (len(word) + 2) // 3 + (len(word) < 7)))
    return word[:known].ljust(len(word) - 1, "_") + word[-1]
