"""Connections JSON: version 2 is read and written, version 1 is read."""

from typing import Any

from letterloom._base.documents import Document, field, texts
from letterloom._base.errors import InputError
from letterloom.square._model.puzzle import PuzzleData
from letterloom.words import capitals

Category = tuple[str, list[str]]  # a title and its words

_NAME = "the Connections puzzle"


def write(puzzle: PuzzleData, *, number: int, date: str) -> Document:
    categories = [
        {
            "title": capitals(group.hidden, puzzle.language),
            "cards": [
                {"content": capitals(clue, puzzle.language), "position": puzzle.layout.index(clue)}
                for clue in group.clues
            ],
        }
        for group in puzzle.board.groups
    ]
    return {
        "status": "OK",
        "id": number,
        "print_date": date,
        "editor": "letterloom",
        "categories": categories,
    }


def is_connections(document: Document) -> bool:
    return "categories" in document or isinstance(document.get("groups"), dict)


def read(document: Document) -> tuple[list[Category], list[str]]:
    """The categories, easiest first, and the opening layout if there is one."""
    return _read_v2(document) if "categories" in document else _read_v1(document)


def _read_v2(document: Document) -> tuple[list[Category], list[str]]:
    categories = []
    layout: dict[float, str] = {}
    for category in _objects(field(document, "categories", list, _NAME), "categories"):
        cards = _objects(field(category, "cards", list, _NAME), "cards")
        if any("content" not in card for card in cards):
            raise InputError(
                "this is not a Levenshtein square, because its cards are not all words"
            )
        words = [field(card, "content", str, _NAME) for card in cards]
        categories.append((field(category, "title", str, _NAME, ""), words))
        places = (card.get("position") for card in cards)
        layout |= {
            place: word
            for place, word in zip(places, words, strict=True)
            if isinstance(place, int | float)
        }
    is_laid_out = set(layout) == set(range(sum(len(words) for _, words in categories)))
    return categories, [layout[place] for place in sorted(layout) if is_laid_out]


def _read_v1(document: Document) -> tuple[list[Category], list[str]]:
    groups = document["groups"]
    _objects(list(groups.values()), "groups")
    titles = sorted(groups, key=lambda title: field(groups[title], "level", int, _NAME, 0))
    rows: list[Any] = field(document, "startingGroups", list, _NAME, [])
    layout = [
        word for row in rows for word in texts({"startingGroups": row}, "startingGroups", _NAME)
    ]
    return [(title, texts(groups[title], "members", _NAME)) for title in titles], layout


def _objects(values: list[Any], key: str) -> list[Document]:
    if not all(isinstance(value, dict) for value in values):
        raise InputError(f'each of "{key}" in {_NAME} must be an object', "mend the file")
    return values
