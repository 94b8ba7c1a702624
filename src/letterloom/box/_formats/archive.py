"""One day's puzzle out of a file of NYT's, one a line."""

from letterloom._base.documents import parse_json
from letterloom._base.errors import InputError
from letterloom.box._formats.download import parse_date
from letterloom.box._formats.reading import read_document
from letterloom.box._model.puzzle import Puzzle


def from_archive(text: str, date: str, name: str) -> Puzzle:
    day = parse_date(date).isoformat()
    for number, line in enumerate(text.split("\n"), 1):
        if day in line:
            place = f"line {number} of {name}"
            document = parse_json(line, place)
            if isinstance(document, dict) and document.get("printDate") == day:
                return read_document(document, place)
    raise InputError(f"{name} has no puzzle dated {day}", "choose another date")
