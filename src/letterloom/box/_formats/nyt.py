"""NYT's Letter Boxed data."""

import re

from letterloom._base import limits
from letterloom._base.documents import Document, texts
from letterloom._base.text import printable
from letterloom.box._model.box import Box
from letterloom.box._model.puzzle import Puzzle
from letterloom.box._model.rules import flaw_in
from letterloom.words import normalize
from letterloom.words.internal import is_word

DATA_IN_A_PAGE = re.compile(r"window\.gameData\s*=\s*")


def read(document: Document, name: str) -> Puzzle:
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
        solution=() if flaw_in(box, solution) else solution,
        par=int(par) if re.fullmatch("[1-9][0-9]?", par) else None,
        title=printable(date)[: limits.TITLE_CHARACTERS] if isinstance(date, str) else "",
        dictionary=_usable_words(document.get("dictionary")),
    )


def _usable_words(value: object) -> tuple[str, ...]:
    entries = value if isinstance(value, list) else []
    words = (normalize(entry.strip()) for entry in entries if isinstance(entry, str))
    return tuple(word for word in words if is_word(word) and len(word) <= limits.WORD_LETTERS)
