"""Hints and answers that we put before a player, as opposed to those that a solver is asked for.

We name only words that are known to be fit to print. What we say of lengths holds for every word
that counts, so the shortest solution is sometimes known by its length alone.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Unpack

from letterloom._base import limits
from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document, FieldsAsJson
from letterloom._base.errors import InputError, LimitError, higher, without
from letterloom._base.messages import in_its_language, message
from letterloom.box._model.box import BoxLike, PuzzleData, as_puzzle
from letterloom.box._model.chains import Answer, Solution
from letterloom.box._solving.position import Filters, ParsedFilters, Position, parse_filters
from letterloom.box._solving.solve import TIME_LIMIT, solve_position
from letterloom.words import UNKNOWN, WordList, capitals
from letterloom.words._list import or_builtin
from letterloom.words._marks import familiar_level, fit_level, fit_to_print, unsuitable_in

DETOUR = 2  # the words that a hint may add, to keep to everyday ones; the browser reads it too


@dataclass(frozen=True, kw_only=True)
class Hint(FieldsAsJson):
    """`kind` is count, outline, letters, word or answer."""

    kind: str
    text: str


@in_its_language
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

    By default they take up to two words more to keep to everyday ones. They avoid words that a
    family newspaper would, unless `allow_blocked`. They say when other words, or undoing some,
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
    unnamed: Iterable[str] = (),
) -> list[Hint]:
    """Hints to a finish. Of a shorter one in other words, they tell the length.

    The words in `unnamed` count, but are not shown.
    """
    naming = replace(filters, ban=(*filters.ban, *unnamed))
    answer, found = _finish(box, naming, best, deadline, max_words, rare)
    played, length = len(filters.played), len(found.words) if found else None
    rest = [capitals(word, answer.box.language) for word in found.words[played:]] if found else []
    if found and (best == "letters" or not rest):
        return _hints_to(rest, bool(played))
    other = fewest_words(box, filters, deadline, length - 1 if length else max_words)
    fewer = len(other.best.words) - played if other.best else 0
    if not (found or (answer.proven and (fewer or other.proven))):
        raise LimitError("no solution was found in time", higher("time_limit"))
    if not (found or fewer):
        return []
    undo = undo_advice(box, naming, best, deadline, length, rare)
    if not answer.best:
        only = "box-hint-unsuggested-left" if played else "box-hint-unsuggested"
        text = message(only, words=fewer)
        return [Hint(kind="count", text=f"{text} {undo}".strip())]
    is_rarer = played + fewer == len(answer.best.words)
    shorter = "box-hint-fewer-rarer" if is_rarer else "box-hint-fewer"
    return _hints_to(rest, bool(played), message(shorter, words=fewer) if fewer else "", undo)


def game_ladder(
    puzzle: PuzzleData, filters: ParsedFilters, deadline: TimeLimit, unnamed: Iterable[str]
) -> list[Hint]:
    """A present was made for its own words, so hints keep to them while the player does."""
    played, is_present = filters.played, puzzle.message or puzzle.extra_words
    if is_present and puzzle.solution and puzzle.solution[: len(played)] == played:
        return _official_hints(puzzle, played)
    return ladder(puzzle, filters, "familiar", deadline, unnamed=unnamed)


def _finish(
    box: BoxLike, filters: ParsedFilters, best: str, limit: TimeLimit, most: int | None, rare: bool
) -> tuple[Answer, Solution | None]:
    """The best in the words that we name, and the solution that hints lead to."""
    answer = suggest(box, filters, best, limit, most, rare=rare)
    if not answer.best or best != "familiar":
        return answer, answer.best
    longest = min(len(answer.best.words) + DETOUR, most or limits.CHAIN_WORDS)
    return answer, suggest(box, filters, best, limit, longest, everyday=True).best or answer.best


def undo_advice(
    box: BoxLike, filters: ParsedFilters, best: str, limit: TimeLimit, ahead: int | None, rare: bool
) -> str:
    """The least to take back for a solution of fewer words than the one that lies `ahead`."""
    for kept in reversed(range(len(filters.played))):
        start, undo = replace(filters, played=filters.played[:kept]), filters.played[kept:]
        _, found = _finish(box, start, best, limit, ahead and ahead - 1 + DETOUR, rare)
        if found and (ahead is None or len(found.words) < ahead):
            named = [capitals(word, found.box.language) for word in undo]
            wording = "box-hint-undo-counted" if len(undo) > 2 else "box-hint-undo-named"
            return message(wording, undo=named, words=len(undo), total=len(found.words))
    return ""


def _official_hints(puzzle: PuzzleData, played: tuple[str, ...]) -> list[Hint]:
    if not puzzle.solution:
        cause = "no official answer came with this box"
        raise InputError(cause, "give its puzzle file", without("official"))
    if puzzle.solution[: len(played)] != played:
        cause = "the official answer does not begin with the words played"
        raise InputError(cause, without("played"), without("official"))
    rest = puzzle.solution[len(played) :]
    return _hints_to([capitals(word, puzzle.box.language) for word in rest], bool(played))


def _hints_to(shown: Sequence[str], has_begun: bool, *remarks: str) -> list[Hint]:
    if not shown:
        return [Hint(kind="answer", text=message("box-hint-solved"))]
    length = message("box-hint-length-left" if has_begun else "box-hint-length", words=len(shown))
    return [
        Hint(kind="count", text=" ".join(filter(None, [length, *remarks]))),
        Hint(kind="outline", text=", ".join(f"{_blanked(w, 1)}({len(w)})" for w in shown)),
        Hint(kind="letters", text=", ".join(map(_half_hidden, shown))),
        *(
            Hint(kind="word", text=", ".join([*shown[:known], *map(_half_hidden, shown[known:])]))
            for known in range(1, len(shown))
        ),
        Hint(kind="answer", text=", ".join(shown)),
    ]


def _half_hidden(word: str) -> str:
    known = max(1, min(len(word) - 2, (len(word) + 2) // 3 + (len(word) < 7)))
    while word[:known] in message("box-hint-rude-starts").split():
        known -= 1
    return _blanked(word, known)


def _blanked(word: str, known: int) -> str:
    return word[:known].ljust(len(word) - 1, "_") + word[-1]


@dataclass(frozen=True, kw_only=True)
class Shortest:
    """The fewest `words`, and then `letters`. `solution` is one as short that we may name."""

    words: int
    letters: int
    proven: bool
    solution: Solution | None

    def to_dict(self) -> Document:
        costs = {"words": self.words, "letters": self.letters, "proven": self.proven}
        return costs | ({"chain": list(self.solution.words)} if self.solution else {})


def suggest(
    box: BoxLike,
    filters: ParsedFilters,
    best: str,
    deadline: TimeLimit,
    max_words: int | None = None,
    *,
    rare: bool = False,
    everyday: bool = False,
) -> Answer:
    """The best solution in words that are known to be fit, and those of the puzzle's own answer.

    With `rare`, it may have any word that is not marked as unsuitable, and with `everyday`, only
    the familiar ones.
    """
    counting = Position(box, filters.counting_blocked())
    if filters.allow_blocked:
        return solve_position(counting, best, 1, max_words, deadline)
    puzzle = counting.puzzle
    words = _source(puzzle, filters)
    rarest = UNKNOWN if rare else familiar_level(words) if everyday else fit_level(words)
    level = min(counting.max_level, rarest)
    own = [
        word
        for word in puzzle.solution
        if word in counting.words and counting.words.level(word) <= counting.max_level
        if word not in words or word in unsuitable_in(words) or words.level(word) > level
    ]
    printable = replace(
        filters,
        words=fit_to_print(words),
        allow=(*filters.allow, *own),
        max_level=level,
        allow_blocked=False,
    )
    return solve_position(Position(puzzle, printable), best, 1, max_words, deadline)


def an_answer(puzzle: PuzzleData, words: WordList | None) -> tuple[str, ...]:
    """What to print under a box, or show to a player who gives up."""
    if puzzle.solution:
        return puzzle.solution
    best = suggest(puzzle, ParsedFilters(words=words), "familiar", TimeLimit(TIME_LIMIT)).best
    return best.words if best else ()


def fewest_words(
    box: BoxLike, filters: ParsedFilters, deadline: TimeLimit, max_words: int | None = None
) -> Answer:
    """The shortest solution in all the words that count, which is not for showing."""
    position = Position(box, filters.counting_blocked())
    return solve_position(position, "words", 1, max_words, deadline)


def shortest(
    puzzle: PuzzleData, filters: ParsedFilters, deadline: TimeLimit, unnamed: Iterable[str] = ()
) -> Shortest | None:
    """How short a solution can be. The words in `unnamed` count, but are not shown."""
    answer = fewest_words(puzzle, filters, deadline)
    if not answer.best:
        return None
    words, letters = len(answer.best.words), answer.best.letters
    naming = replace(filters, ban=(*filters.ban, *unnamed))
    named = suggest(puzzle, naming, "words", deadline, words).best
    return Shortest(
        words=words,
        letters=letters,
        proven=answer.proven,
        solution=named if named and named.letters <= letters else None,
    )


def in_familiar_words(puzzle: PuzzleData, filters: ParsedFilters) -> ParsedFilters:
    """The filters, kept to everyday words, or to words no rarer than the puzzle's answer."""
    words = _source(puzzle, filters)
    listed = [word for word in puzzle.solution if word in words and word not in puzzle.extra_words]
    level = max([familiar_level(words), *map(words.level, listed)])
    return replace(filters, max_level=min(level, filters.max_level or level))


def _source(puzzle: PuzzleData, filters: ParsedFilters) -> WordList:
    return or_builtin(puzzle._own_list if filters.words is None else filters.words)
