"""Reading a puzzle from our own file, NYT's data, its saved page or an archive."""

import datetime
import re
from typing import Any

from letterloom._base import documents, limits
from letterloom._base.documents import Document, field, parse_json, texts
from letterloom._base.errors import InputError, use
from letterloom._base.grades import check_grade
from letterloom._base.text import printable, quoted
from letterloom.box._model.box import MIN_LENGTH, Box, PuzzleData
from letterloom.box._model.chains import flaw_in
from letterloom.words import WordList, normalize
from letterloom.words._letters import is_word, parse_words

TYPE_IT_IN = "type the letters in, like AIE-RTK-MUL-BOH"
_ARCHIVE = re.compile(r'\{(?=.*"printDate").*\}\s*\n\{')
VERSION = 1
_DATA_IN_A_PAGE = re.compile(r"window\.gameData\s*=\s*")
_FIRST_DAY = datetime.date(2018, 12, 17)


def parse_puzzle(text: str, name: str) -> PuzzleData:
    text = documents.unwrapped(text).strip()
    documents.refuse_link(text, name)
    if text[:1] not in "[{" and (found := _DATA_IN_A_PAGE.search(text)):
        return read_document(parse_json(text[found.end() :], name, allow_more=True), name)
    if text.startswith("<"):
        raise InputError(
            f"{name} is a web page with no puzzle data", "save the game's own page", TYPE_IT_IN
        )
    if text[:1] not in "[{":
        raise InputError(f"{name} is neither JSON nor a saved web page", TYPE_IT_IN)
    if _ARCHIVE.match(text):
        raise InputError(f"{name} holds several puzzles", use("to pick one", date=None))
    return read_document(parse_json(text, name), name)


def read_document(document: Any, name: str) -> PuzzleData:
    if isinstance(document, list) and len(document) == 1:
        [document] = document
    if isinstance(document, dict) and "format" in document:
        return _from_puzzle_file(document, name)
    if isinstance(document, dict) and "sides" in document:
        return _from_nyt(document, name)
    raise InputError(
        f"{name} is {_describe(document)}, not a Letter Boxed puzzle", "check the file"
    )


def _describe(document: object) -> str:
    if not isinstance(document, dict):
        return "a JSON list" if isinstance(document, list) else "a JSON value"
    if "categories" in document or "startingGroups" in document:
        return "a Connections puzzle"
    if "errors" in document or document.get("status") == "ERROR":
        return "an error message from a server"
    keys = ", ".join(map(quoted, list(document)[:3])) or "no keys"
    return f'JSON of another kind (it has {keys}, but no "sides")'


def to_document(puzzle: PuzzleData) -> Document:
    optional = {
        "title": puzzle.title,
        "message": puzzle.message,
        "difficulty": puzzle.difficulty,
        "par": puzzle.par,
        "solution": list(puzzle.solution),
        "extra_words": list(puzzle.extra_words),
        "dictionary": list(puzzle.dictionary),
    }
    board = {"board": str(puzzle.box), **puzzle.box.options}
    return (
        documents.header("box", VERSION)
        | board
        | {key: value for key, value in optional.items() if value}
    )


def _from_puzzle_file(document: Document, name: str) -> PuzzleData:
    documents.check_header(document, "box", VERSION, name)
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
    grade = check_grade(field(document, "difficulty", str, name, ""), name)
    extra_words = parse_words(texts(document, "extra_words", name), box.language)
    dictionary = texts(document, "dictionary", name) or _site_words(document, extra_words, name)
    return PuzzleData(
        box=box,
        solution=solution,
        par=par or None,
        difficulty=grade,
        title=title.encode(errors="replace").decode(),
        message=limits.check_message(field(document, "message", str, name, "")),
        extra_words=extra_words,
        dictionary=parse_words(dictionary, box.language),
    )


def _site_words(document: Document, extra_words: tuple[str, ...], name: str) -> list[str]:
    """The words that a day or a link accepts, unless the built-in list has them all."""
    accepted = texts(field(document, "play", dict, name, {}), "words", name)
    is_builtin = all(word in extra_words or word in WordList.builtin() for word in accepted)
    return [] if is_builtin else accepted


def _from_nyt(document: Document, name: str) -> PuzzleData:
    """Only the sides are sure to be there, so anything else that is odd is passed over."""
    sides = document["sides"]
    if isinstance(sides, list) and all(isinstance(side, list) for side in sides):
        sides = ["".join(map(str, side)) for side in sides]
    text = sides if isinstance(sides, str) else "-".join(texts({"sides": sides}, "sides", name))
    box = Box.parse(text)
    solution = _usable_words(document.get("ourSolution"))
    par, date = str(document.get("par")), document.get("printDate")
    return PuzzleData(
        box=box,
        solution=() if flaw_in(box, solution) else solution,
        par=int(par) if re.fullmatch("[1-9][0-9]?", par) else None,
        title=printable(date)[: limits.TITLE_CHARACTERS] if isinstance(date, str) else "",
        dictionary=_usable_words(document.get("dictionary")),
    )


def _usable_words(value: object) -> tuple[str, ...]:
    entries = value if isinstance(value, list) else []
    words = (normalize(entry.strip()) for entry in entries if isinstance(entry, str))
    return tuple(word for word in words if is_word(word) and len(word) <= limits.WORD_LETTERS)


class FetchError(InputError):
    """A puzzle could not be downloaded."""


def parse_date(date: datetime.date | str) -> datetime.date:
    try:
        day = datetime.date.fromisoformat(date) if isinstance(date, str) else date
    except ValueError:
        raise InputError(f"{quoted(date)} is not a date", "write it like 2024-03-22") from None
    day = datetime.date(day.year, day.month, day.day)
    if day < _FIRST_DAY:
        raise InputError(f"the puzzles begin on {_FIRST_DAY}", "give a later date")
    return day


def from_archive(text: str, date: datetime.date | str, name: str) -> PuzzleData:
    day = parse_date(date).isoformat()
    for number, line in enumerate(text.split("\n"), 1):
        if day in line:
            place = f"line {number} of {name}"
            document = parse_json(line, place)
            if isinstance(document, dict) and document.get("printDate") == day:
                return read_document(document, place)
    raise InputError(f"{name} has no puzzle dated {day}", "choose another date")
