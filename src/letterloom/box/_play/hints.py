"""Hints that spoil one step at a time."""

from collections.abc import Sequence
from typing import Unpack

from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LimitError, higher, without
from letterloom._base.record import Record
from letterloom._base.text import counted
from letterloom.box._model.box import Box
from letterloom.box._model.puzzle import Puzzle, as_puzzle
from letterloom.box._play.suggestions import suggest
from letterloom.box._solving.filters import keywords, parse_filters
from letterloom.box._solving.solve import TIME_LIMIT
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
    official: bool = False,
    max_words: int | None = None,
    time_limit: float | None = TIME_LIMIT,
    **filters: Unpack[keywords.Filters],
) -> list[Hint]:
    """Hints to the best way to finish, each giving away more. None if there is no way.

    They avoid words that a family newspaper would, unless `allow_blocked`. With `official`, they
    lead to the answer that came with the puzzle.
    """
    parsed = parse_filters(filters)
    if official:
        return _official_hints(as_puzzle(box), parsed.played)
    answer = suggest(box, parsed, best, TimeLimit(time_limit), max_words)
    if not answer.best:
        if not answer.proven:
            raise LimitError("no solution was found in time", higher("time_limit"))
        return []
    rest = answer.best.words[len(parsed.played) :]
    return _hints_to([capitals(word, answer.box.language) for word in rest], bool(parsed.played))


def _official_hints(puzzle: Puzzle, played: tuple[str, ...]) -> list[Hint]:
    if not puzzle.solution:
        cause = "no official answer came with this box"
        raise InputError(cause, "give its puzzle file", without("official"))
    if puzzle.solution[: len(played)] != played:
        cause = "the official answer does not begin with the words played"
        raise InputError(cause, without("played"), without("official"))
    rest = puzzle.solution[len(played) :]
    return _hints_to([capitals(word, puzzle.box.language) for word in rest], bool(played))


def _hints_to(shown: Sequence[str], has_begun: bool) -> list[Hint]:
    if not shown:
        return [Hint(kind="answer", text="The box is solved already.")]
    amount = counted(len(shown), "more word" if has_begun else "word")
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
