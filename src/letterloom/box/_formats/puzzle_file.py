"""The puzzle file of a box."""

from letterloom._base import limits
from letterloom._base.documents import Document, check_header, field, header, texts
from letterloom._base.errors import InputError
from letterloom.box._model.box import MIN_LENGTH, Box, options_of
from letterloom.box._model.puzzle import Puzzle
from letterloom.box._model.rules import flaw_in
from letterloom.words import WordList
from letterloom.words.internal import parse_words

VERSION = 1


def write(puzzle: Puzzle) -> Document:
    optional = {
        "title": puzzle.title,
        "par": puzzle.par,
        "solution": list(puzzle.solution),
        "extra_words": list(puzzle.extra_words),
        "dictionary": list(puzzle.dictionary),
    }
    board = {"board": str(puzzle.box), **options_of(puzzle.box)}
    return header("box", VERSION) | board | {key: value for key, value in optional.items() if value}


def read(document: Document, name: str) -> Puzzle:
    check_header(document, "box", VERSION, name)
    box = Box.parse(
        field(document, "board", str, name),
        shape=field(document, "shape", str, name, "") or None,
        repeats=field(document, "repeats", bool, name, False),
        joined=field(document, "joined", bool, name, False),
        min_length=field(document, "min_length", int, name, MIN_LENGTH),
        language=field(document, "language", str, name, "") or None,
    )
    solution = parse_words(texts(document, "solution", name), box.language)
    if solution and (flaw := flaw_in(box, solution)):
        raise InputError(f"the solution in {name} is wrong ({flaw})", "mend or remove it")
    par, title = field(document, "par", int, name, 0), field(document, "title", str, name, "")
    if not 0 <= par <= limits.CHAIN_WORDS or len(title) > limits.TITLE_CHARACTERS:
        raise InputError(
            f"{name} may have a par up to {limits.CHAIN_WORDS} and a title up to "
            f"{limits.TITLE_CHARACTERS} characters",
            "mend that",
        )
    extra_words = parse_words(texts(document, "extra_words", name), box.language)
    dictionary = texts(document, "dictionary", name) or _site_words(document, extra_words, name)
    return Puzzle(
        box=box,
        solution=solution,
        par=par or None,
        title=title.encode(errors="replace").decode(),
        extra_words=extra_words,
        dictionary=parse_words(dictionary, box.language),
    )


def _site_words(document: Document, extra_words: tuple[str, ...], name: str) -> list[str]:
    """The words that a day or a link accepts, unless the built-in list has them all."""
    accepted = texts(field(document, "play", dict, name, {}), "words", name)
    is_builtin = all(word in extra_words or word in WordList.builtin() for word in accepted)
    return [] if is_builtin else accepted
