"""A survey's progress on disk: how many shards are done, counting from 0, and their total."""

import hashlib
import json
import os

from letterloom._base.documents import Document, check_header, field, header, parse_json, to_json
from letterloom._base.errors import InputError, another
from letterloom._base.files import StrPath, name_of, read_text, write_atomically
from letterloom._base.text import listed

_VERSION = 1


def digest(document: Document) -> str:
    return hashlib.sha256(json.dumps(document, sort_keys=True).encode()).hexdigest()[:24]


def save(path: StrPath, identity: Document, done: int, total: Document) -> None:
    body = {"survey": identity, "done": done, "total": total}
    write_atomically(path, to_json(header("survey", _VERSION) | body | {"checksum": digest(body)}))


def load(path: StrPath, identity: Document) -> tuple[int, Document]:
    """The number of shards done and their total; nothing yet if there is no such file."""
    if not os.path.exists(path):
        return 0, {}
    name, document = name_of(path), _read(path)
    if differing := _differences(document, identity, name):
        what = "kind" if "survey" in differing else listed(differing)
        raise InputError(
            f"{name} is from a survey with a different {what}",
            "repeat that survey",
            another("checkpoint"),
        )
    return field(document, "done", int, name), field(document, "total", dict, name)


def is_from_another(path: StrPath, identity: Document) -> bool:
    return os.path.exists(path) and bool(_differences(_read(path), identity, name_of(path)))


def _read(path: StrPath) -> Document:
    name = name_of(path)
    document = check_header(parse_json(read_text(path), name), "survey", _VERSION, name)
    body = {key: document.get(key) for key in ("survey", "done", "total")}
    if document.get("checksum") != digest(body):
        raise InputError(f"{name} has been changed or damaged", "remove it to start afresh")
    return document


def _differences(document: Document, identity: Document, name: str) -> list[str]:
    stored = field(document, "survey", dict, name)
    return [key for key in identity | stored if stored.get(key) != identity.get(key)]
