"""Solutions that we put before a player, as opposed to those that a solver is asked for.

We name only words that are known to be fit to print. What we say of lengths holds for every word
that counts, so the shortest solution is sometimes known by its length alone.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document
from letterloom.box._model.puzzle import BoxLike, PuzzleData
from letterloom.box._model.solution import Answer, Solution
from letterloom.box._solving.filters import ParsedFilters
from letterloom.box._solving.position import Position
from letterloom.box._solving.solve import TIME_LIMIT, solve_position
from letterloom.words import UNKNOWN, WordList
from letterloom.words._judgement import familiar_level, fit_level, fit_to_print, unsuitable_in
from letterloom.words._list import or_builtin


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
) -> Answer:
    """The best solution in words that are known to be fit, and those of the puzzle's own answer.

    With `rare`, it may have any word that is not marked as unsuitable.
    """
    counting = Position(box, filters.counting_blocked())
    if filters.allow_blocked:
        return solve_position(counting, best, 1, max_words, deadline)
    puzzle = counting.puzzle
    words = _source(puzzle, filters)
    level = min(counting.max_level, UNKNOWN if rare else fit_level(words))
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
    box: BoxLike,
    filters: ParsedFilters,
    deadline: TimeLimit,
    max_words: int | None = None,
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
