"""Puzzle files: letterloom's own, and NYT's data as JSON or inside a saved page."""

import re
from typing import Any

from letterloom._base import limits
from letterloom._base.documents import Document, check_header, field, header, parse_json, texts
from letterloom._base.errors import InputError
from letterloom._base.pasted import unwrapped
from letterloom._base.text import printable, quoted
from letterloom.box._model.box import MIN_LENGTH, Box
from letterloom.box._model.puzzle import Puzzle
from letterloom.box._model.rules import follow
from letterloom.words import normalize
from letterloom.words.internal import parse_words

VERSION = 1
TYPE_IT_IN = "type the letters in, like AIE-RTK-MUL-BOH"


def parse_puzzle(text: str, name: str) -> Puzzle:
    text = unwrapped(text).strip()
    if text[:1] not in "[{" and (found := re.search(r"window\.gameData\s*=\s*", text)):
        return read_document(parse_json(text[found.end() :], name, allow_more=True), name)
    if text.startswith("<"):
        raise InputError(
            f"{name} is a web page with no puzzle data", "save the game's own page", TYPE_IT_IN
        )
    if text[:1] not in "[{":
        raise InputError(f"{name} is neither JSON nor a saved web page", TYPE_IT_IN)
    return read_document(parse_json(text, name), name)


def read_document(document: Any, name: str) -> Puzzle:
    if isinstance(document, list) and len(document) == 1:
        [document] = document
    if isinstance(document, dict) and "format" in document:
        return _from_own(check_header(document, "box", VERSION, name), name)
    if isinstance(document, dict) and "sides" in document:
        return _from_nyt(document, name)
    raise InputError(
        f"{name} is {_describe(document)}, not a Letter Boxed puzzle", "check the file"
    )


def write_document(puzzle: Puzzle) -> Document:
    optional = {
        "title": puzzle.title,
        "par": puzzle.par,
        "solution": list(puzzle.solution),
        "extra_words": list(puzzle.extra_words),
        "dictionary": list(puzzle.dictionary),
    }
    board = {"board": str(puzzle.box), **puzzle.box._options()}
    return header("box", VERSION) | board | {key: value for key, value in optional.items() if value}


def _from_own(document: Document, name: str) -> Puzzle:
    box = Box.parse(
        field(document, "board", str, name),
        shape=field(document, "shape", str, name, "") or None,
        repeats=field(document, "repeats", bool, name, False),
        joined=field(document, "joined", bool, name, False),
        min_length=field(document, "min_length", int, name, MIN_LENGTH),
    )
    solution = parse_words(texts(document, "solution", name))
    if solution and (flaw := _flaw(box, solution)):
        raise InputError(f"the solution in {name} is wrong ({flaw})", "mend or remove it")
    par, title = field(document, "par", int, name, 0), field(document, "title", str, name, "")
    if not 0 <= par <= limits.CHAIN_WORDS or len(title) > limits.TITLE_CHARACTERS:
        raise InputError(
            f"{name} may have a par up to {limits.CHAIN_WORDS} and a title up to "
            f"{limits.TITLE_CHARACTERS} characters",
            "mend that",
        )
    return Puzzle(
        box=box,
        solution=solution,
        par=par or None,
        title=title.encode(errors="replace").decode(),
        extra_words=parse_words(texts(document, "extra_words", name)),
        dictionary=parse_words(texts(document, "dictionary", name)),
    )


def _from_nyt(document: Document, name: str) -> Puzzle:
    """Only the sides are sure to be there, so anything else that is odd is passed over."""
    sides = document["sides"]
    if isinstance(sides, list) and all(isinstance(side, list) for side in sides):
        sides = ["".join(map(str, side)) for side in sides]
    text = sides if isinstance(sides, str) else "-".join(texts({"sides": sides}, "sides", name))
    box = Box.parse(text)
    solution = _usable_words(document.get("ourSolution"))
    par, date = str(document.get("par")), document.get("printDate")
    return Puzzle(
        box=box,
        solution=() if _flaw(box, solution) else solution,
        par=int(par) if re.fullmatch("[1-9][0-9]?", par) else None,
        title=printable(date)[: limits.TITLE_CHARACTERS] if isinstance(date, str) else "",
        dictionary=_usable_words(document.get("dictionary")),
    )


def _usable_words(value: object) -> tuple[str, ...]:
    entries = value if isinstance(value, list) else []
    words = (normalize(entry.strip()) for entry in entries if isinstance(entry, str))
    return tuple(word for word in words if word.isalpha() and len(word) <= limits.WORD_LETTERS)


def _flaw(box: Box, solution: tuple[str, ...]) -> str:
    if len(solution) > limits.CHAIN_WORDS:
        return f"it has over {limits.CHAIN_WORDS} words"
    progress = follow(box, solution)
    if progress.fault:
        return progress.fault.message
    return "it leaves letters unused" if progress.unused and progress.is_exhaustive else ""


def _describe(document: object) -> str:
    if not isinstance(document, dict):
        return "a JSON list" if isinstance(document, list) else "a JSON value"
    if "categories" in document or "startingGroups" in document:
        return "a Connections puzzle"
    if "errors" in document or document.get("status") == "ERROR":
        return "an error message from a server"
    keys = ", ".join(map(quoted, list(document)[:3])) or "no keys"
    return f'JSON of another kind (it has {keys}, but no "sides")'
