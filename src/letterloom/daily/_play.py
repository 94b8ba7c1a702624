"""Play documents: a puzzle file, with what the browser needs besides under the key `play`."""

import json

from letterloom import box, square
from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document
from letterloom._base.errors import NotFoundError
from letterloom.box.internal import Filters, best_in_known_words, suggest
from letterloom.daily._drawing import drawing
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


def playable_square(puzzle: square.Puzzle) -> Document:
    play = {"variant": puzzle.rules.name, "description": puzzle.rules.describe()}
    return puzzle.to_dict() | {"play": play}


def compact(document: Document) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
