"""Play documents: a puzzle file, with what the browser needs besides under the key `play`."""

import json
from contextlib import suppress

from letterloom import box, square
from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LimitError, NotFoundError
from letterloom.box.internal import Filters, best_in_known_words, suggest
from letterloom.daily._drawing import drawing
from letterloom.square.internal import reasoner_for
from letterloom.words import WordList


def drawn_box(puzzle: box.Puzzle) -> Document:
    """Enough to draw the box and to trace words on it."""
    shape = puzzle.box.shape
    sides = [list(side) for side in shape.sides]
    play = {"letters": puzzle.box.letters, "sides": sides, "drawing": drawing(shape)}
    return puzzle.to_dict() | {"play": play}


def playable_box(
    puzzle: box.Puzzle,
    words: WordList,
    *,
    embed_words: bool,
    time_limit: float | None = None,
    banned: frozenset[str] = frozenset(),
) -> Document:
    """Unless it embeds its words or has a dictionary, the browser uses the site's full list."""
    document, source = drawn_box(puzzle), None if puzzle.dictionary else words
    play = document["play"]
    filters = Filters(words=source, ban=tuple(banned))
    shortest = suggest(puzzle, filters, "words", TimeLimit(time_limit))
    if shortest.best:
        play["best"] = {"words": list(shortest.best.words), "proven": shortest.proven}
        if not puzzle.solution:
            usual = suggest(puzzle, filters, "familiar", TimeLimit(time_limit)).best
            play["solution"] = list((usual or shortest.best).words)
        known = best_in_known_words(puzzle, filters, TimeLimit(time_limit))
        if known.best:
            play["familiar"] = {"words": list(known.best.words), "proven": known.proven}
    elif shortest.proven and not puzzle.solution:
        raise NotFoundError(
            f"{puzzle.box} has no solution, so nobody could win", "change its letters"
        )
    if embed_words and not puzzle.dictionary:
        # A blocked or banned word is never suggested, but it counts if a player thinks of it.
        play["words"] = list(box.playable_words(puzzle, words=words, allow_blocked=True))
    return document


def daily_box(
    puzzle: box.Puzzle, words: WordList, banned: frozenset[str] = frozenset()
) -> Document:
    document = playable_box(puzzle, words, embed_words=True, banned=banned)
    document["play"]["difficulty"] = box.rate(puzzle, words=words).difficulty
    return document


def playable_square(puzzle: square.Puzzle, words: WordList | None = None) -> Document:
    """With `words` it has the reasoning that hints teach, if reasoning can settle the board."""
    play: Document = {"variant": puzzle.rules.name, "description": puzzle.rules.describe()}
    if words is not None:
        with suppress(InputError, NotFoundError, LimitError):
            play["steps"] = _steps(puzzle, words)
    return puzzle.to_dict() | {"play": play}


def _steps(puzzle: square.Puzzle, words: WordList) -> list[Document]:
    groups, steps = puzzle.board.groups, reasoner_for(puzzle.board, puzzle.rules, words).steps()
    return [{"group": groups.index(s.group), "nudge": s.nudge, "reason": s.reason} for s in steps]


def compact(document: Document) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
