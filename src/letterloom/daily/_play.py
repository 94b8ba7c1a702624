"""Play documents: a puzzle file, with what the browser needs besides under the key `play`."""

import json
from contextlib import suppress
from dataclasses import replace

from letterloom import box, square
from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, LimitError, NotFoundError
from letterloom.box._play.suggestions import in_familiar_words, shortest, suggest
from letterloom.box._solving.filters import ParsedFilters
from letterloom.daily._drawing import drawing
from letterloom.square._play.reasoning import reasoner_for
from letterloom.words import WordList

# The keys of `play` that hold the shortest solution in familiar words, and in all words.
SHORTEST = ("shortest_familiar", "shortest")


def play_document(puzzle: box.Puzzle | square.Puzzle) -> Document:
    """A puzzle file with what a page needs to draw the puzzle and to play on it, under `play`."""
    if isinstance(puzzle, square.Puzzle):
        return playable_square(puzzle)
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
    document, source = play_document(puzzle), None if puzzle.dictionary else words
    play = document["play"]
    filters = ParsedFilters(words=source, allow=_unlisted(puzzle, source))
    if not puzzle.solution:
        naming = replace(filters, ban=tuple(banned))
        if usual := suggest(puzzle, naming, "familiar", TimeLimit(time_limit)).best:
            play["solution"] = list(usual.words)
        elif _is_unsolvable(puzzle, source, time_limit):
            cause = f"{puzzle.box} has no solution, so nobody could win"
            raise NotFoundError(cause, "change its letters")
    for key, kept_to in zip(SHORTEST, (in_familiar_words(puzzle, filters), filters), strict=True):
        if found := shortest(puzzle, kept_to, TimeLimit(time_limit), banned):
            play[key] = found.to_dict()
    if embed_words and not puzzle.dictionary:
        # A blocked or banned word is never suggested, but it counts if a player thinks of it.
        play["words"] = list(box.playable_words(puzzle, words=words, allow_blocked=True))
    return document


def _unlisted(puzzle: box.Puzzle, words: WordList | None) -> tuple[str, ...]:
    """The page accepts the puzzle's own answer, whatever list it was made from."""
    return tuple(word for word in puzzle.solution if words is not None and word not in words)


def _is_unsolvable(puzzle: box.Puzzle, words: WordList | None, time_limit: float | None) -> bool:
    answer = box.solve(puzzle, best="words", words=words, allow_blocked=True, time_limit=time_limit)
    return answer.proven and not answer.best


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
        play["hints"] = []
        with suppress(InputError, NotFoundError, LimitError):
            play["hints"] = _hints(puzzle, words)
    return puzzle.to_dict() | {"play": play}


def _hints(puzzle: square.Puzzle, words: WordList) -> list[Document]:
    """The next step for each set of solved groups, which is read as the bits of its index."""
    groups, reasoner = puzzle.board.groups, reasoner_for(puzzle.board, puzzle.rules, words)
    steps = (
        reasoner.deduction(group for place, group in enumerate(groups) if solved >> place & 1)
        for solved in range(2 ** len(groups) - 1)
    )
    return [{"group": groups.index(group), **deduction.to_dict()} for group, deduction in steps]


def compact(document: Document) -> bytes:
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()
