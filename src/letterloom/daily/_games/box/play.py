"""A box's play document: its puzzle file, with what the browser needs besides under `play`."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from letterloom import box
from letterloom._base.deadline import TimeLimit
from letterloom._base.documents import Document, field, texts
from letterloom._base.errors import InputError, NotFoundError
from letterloom.box._play.hints import in_familiar_words, shortest, suggest
from letterloom.box._solving.position import ParsedFilters
from letterloom.daily._games.box.drawing import drawing
from letterloom.words import WordList
from letterloom.words._list import derived

# The keys of `play` that hold the shortest solution in familiar words, and in all words.
SHORTEST = ("shortest_familiar", "shortest")
_OUTDATED_KEYS = ("best", "familiar")  # they could be untrue, or unfit to print


def play_document(puzzle: box.Puzzle) -> Document:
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


def read_day(document: Document) -> box.Puzzle:
    play = document["play"]
    puzzle = box.Puzzle.from_dict(document | {"play": {}})  # the site has the list, with its levels
    if field(play, "letters", str, "it") != puzzle.box.letters:
        raise InputError("its letters are not its board's")
    for key, kind in (("sides", list), ("drawing", dict)):
        field(play, key, kind, "it")
    for key in SHORTEST:
        texts(field(play, key, dict, "it", {}), "chain", "it")
    texts(play, "solution", "it")
    if "words" in play and not set(puzzle.solution) <= set(texts(play, "words", "it")):
        raise InputError("its words lack its answer")
    return puzzle


def accepted(puzzle: box.Puzzle, play: Document, words: WordList) -> WordList:
    own = play.get("words")
    if not own or own == [*box.playable_words(puzzle, words=words, allow_blocked=True)]:
        return words
    return derived(words, {word: words.level(word) for word in own})


def mended(
    puzzle: box.Puzzle,
    play: Document,
    words: WordList,
    banned: frozenset[str],
    is_unwanted: Callable[[str], bool],
) -> Document:
    """Players have measured themselves against its figures, so only an answer's words change."""

    def is_fit(chain: Sequence[str]) -> bool:
        return not any(is_unwanted(word) for word in chain if word not in puzzle.solution)

    figures = {key: play[key] for key in SHORTEST if key in play}
    unfit = [key for key, found in figures.items() if not is_fit(found.get("chain", ()))]
    if "shortest" in play and not unfit and is_fit(play.get("solution", ())):
        return play
    fresh = daily_box(puzzle, accepted(puzzle, play, words), banned)["play"]
    for key in unfit:
        unnamed = {part: figures[key][part] for part in figures[key] if part != "chain"}
        figures[key] = fresh[key] if unnamed.items() <= fresh.get(key, {}).items() else unnamed
    stale = (*_OUTDATED_KEYS, "solution")
    return {**fresh, **{key: play[key] for key in play if key not in stale}, **figures}
