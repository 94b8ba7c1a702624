"""A puzzle from any text or JSON that holds one."""

import re
from typing import Any

from letterloom._base.documents import parse_json
from letterloom._base.errors import InputError, use
from letterloom._base.pasted import refuse_link, unwrapped
from letterloom._base.text import quoted
from letterloom.box._formats import nyt, puzzle_file
from letterloom.box._model.puzzle import Puzzle

TYPE_IT_IN = "type the letters in, like AIE-RTK-MUL-BOH"
_ARCHIVE = re.compile(r'\{(?=.*"printDate").*\}\s*\n\{')


def parse_puzzle(text: str, name: str) -> Puzzle:
    text = unwrapped(text).strip()
    refuse_link(text, name)
    if text[:1] not in "[{" and (found := nyt.DATA_IN_A_PAGE.search(text)):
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


def read_document(document: Any, name: str) -> Puzzle:
    if isinstance(document, list) and len(document) == 1:
        [document] = document
    if isinstance(document, dict) and "format" in document:
        return puzzle_file.read(document, name)
    if isinstance(document, dict) and "sides" in document:
        return nyt.read(document, name)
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
