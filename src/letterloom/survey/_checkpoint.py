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
    name = name_of(path)
    document = check_header(parse_json(read_text(path), name), "survey", _VERSION, name)
    if document.get("checksum") != digest(
        {k: document.get(k) for k in ("survey", "done", "total")}
    ):
        raise InputError(f"{name} has been changed or damaged", "remove it to start afresh")
    stored = field(document, "survey", dict, name)
    if differing := [key for key in identity if stored.get(key) != identity[key]]:
        what = "kind" if "survey" in differing else listed(differing)
        raise InputError(
            f"{name} is from a survey with a different {what}",
            "repeat that survey",
            another("checkpoint"),
        )
    return field(document, "done", int, name), field(document, "total", dict, name)
