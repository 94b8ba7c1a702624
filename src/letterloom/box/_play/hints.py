"""Hints that spoil one step at a time."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Unpack

from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LimitError, higher, without
from letterloom._base.text import counted
from letterloom.box._model.puzzle import BoxLike, PuzzleData, as_puzzle
from letterloom.box._play.suggestions import fewest_words, suggest
from letterloom.box._solving.filters import Filters, ParsedFilters, parse_filters
from letterloom.box._solving.solve import TIME_LIMIT
from letterloom.words._letters import capitals


@dataclass(frozen=True, kw_only=True)
class Hint:
    """`kind` is count, outline, letters, word or answer."""

    kind: str
    text: str

    def to_dict(self) -> Document:
        return asdict(self)


def hints(
    box: BoxLike,
    *,
    best: str = "familiar",
    official: bool = False,
    max_words: int | None = None,
    time_limit: float | None = TIME_LIMIT,
    **filters: Unpack[Filters],
) -> list[Hint]:
    """Hints to the best way to finish, each giving away more. None if there is no way.

    They avoid words that a family newspaper would, unless `allow_blocked`, and say so when those
    make a shorter finish. With `official`, they lead to the answer that came with the puzzle.
    """
    parsed = parse_filters(filters)
    if official:
        return _official_hints(as_puzzle(box), parsed.played)
    return ladder(box, parsed, best, TimeLimit(time_limit), max_words, rare=True)


def ladder(
    box: BoxLike,
    filters: ParsedFilters,
    best: str,
    deadline: TimeLimit,
    max_words: int | None = None,
    *,
    rare: bool = False,
) -> list[Hint]:
    """Hints to what `suggest` gives. Of a shorter finish in other words, they tell the length."""
    answer = suggest(box, filters, best, deadline, max_words, rare=rare)
    played, found = len(filters.played), answer.best
    rest = [capitals(word, answer.box.language) for word in found.words[played:]] if found else []
    if found and (best == "letters" or len(rest) <= 1):
        return _hints_to(rest, bool(played))
    other = fewest_words(box, filters, deadline, len(found.words) - 1 if found else max_words)
    fewer = len(other.best.words) - played if other.best else 0
    if found:
        remark = f" With words that we do not suggest, {fewer} would do." * bool(fewer)
        return _hints_to(rest, bool(played), remark)
    if not (answer.proven and (fewer or other.proven)):
        raise LimitError("no solution was found in time", higher("time_limit"))
    text = f"{_can_be_done(fewer, bool(played))}, but only with words that we do not suggest."
    return [Hint(kind="count", text=text)] if fewer else []


def _official_hints(puzzle: PuzzleData, played: tuple[str, ...]) -> list[Hint]:
    if not puzzle.solution:
        cause = "no official answer came with this box"
        raise InputError(cause, "give its puzzle file", without("official"))
    if puzzle.solution[: len(played)] != played:
        cause = "the official answer does not begin with the words played"
        raise InputError(cause, without("played"), without("official"))
    rest = puzzle.solution[len(played) :]
    return _hints_to([capitals(word, puzzle.box.language) for word in rest], bool(played))


def _can_be_done(words: int, has_begun: bool) -> str:
    return f"It can be done in {counted(words, 'more word' if has_begun else 'word')}"


def _hints_to(shown: Sequence[str], has_begun: bool, remark: str = "") -> list[Hint]:
    if not shown:
        return [Hint(kind="answer", text="The box is solved already.")]
    return [
        Hint(kind="count", text=f"{_can_be_done(len(shown), has_begun)}.{remark}"),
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
