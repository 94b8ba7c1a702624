"""Solutions that we put before a player, as opposed to those that a solver is asked for."""

from letterloom._base.deadline import TimeLimit
from letterloom.box._model.box import Box
from letterloom.box._model.puzzle import Puzzle
from letterloom.box._model.solution import Answer, Solution
from letterloom.box._solving.filters import Filters
from letterloom.box._solving.position import Position
from letterloom.box._solving.solve import TIME_LIMIT, solve_position
from letterloom.words import WordList
from letterloom.words.internal import familiar_level, fit_to_print, or_builtin, unsuitable_in


def suggest(
    box: Box | Puzzle | str,
    filters: Filters,
    best: str,
    deadline: TimeLimit,
    max_words: int | None = None,
) -> Answer:
    """The best solution that is fit to print, apart from words of the puzzle's own answer.

    A box that comes without an answer and has no such solution gets what there is.
    """
    position = Position(box, filters)
    puzzle = position.puzzle
    if not filters.allow_blocked:
        words = _source(puzzle, filters)
        own = sorted(unsuitable_in(words).intersection(puzzle.solution).difference(filters.ban))
        printable = filters.replace(
            words=fit_to_print(words), allow=(*filters.allow, *own), allow_blocked=False
        )
        answer = solve_position(Position(puzzle, printable), best, 1, max_words, deadline)
        if answer.best or puzzle.solution:
            return answer
    return solve_position(position, best, 1, max_words, deadline)


def an_answer(puzzle: Puzzle, words: WordList | None) -> Solution | None:
    """What to print under a box, or show to a player who gives up."""
    return suggest(puzzle, Filters(words=words), "familiar", TimeLimit(TIME_LIMIT)).best


def best_in_known_words(puzzle: Puzzle, filters: Filters, deadline: TimeLimit) -> Answer:
    """The shortest solution in everyday words, or in words no rarer than the puzzle's answer."""
    words = _source(puzzle, filters)
    listed = [word for word in puzzle.solution if word not in puzzle.extra_words]
    level = max([familiar_level(words), *map(words.level, listed)])
    known = filters.replace(max_level=min(level, filters.max_level or level), allow_blocked=False)
    return suggest(puzzle, known, "words", deadline)


def _source(puzzle: Puzzle, filters: Filters) -> WordList:
    return or_builtin(puzzle._own_list if filters.words is None else filters.words)
