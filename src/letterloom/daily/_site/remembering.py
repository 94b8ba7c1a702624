"""Keeping results in the user's cache, as most runs of `publish` would only repeat the last."""

import hashlib
import marshal
import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar, cast

from letterloom._base import cache

Made = TypeVar("Made")


def stamps_in(folder: Path | str) -> Iterator[str]:
    """As Python tells that a module has changed: by its size and its time."""
    for entry in sorted(os.scandir(folder), key=os.fspath):
        if entry.is_file():
            yield f"{entry.path} {entry.stat().st_size} {entry.stat().st_mtime_ns}"
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from stamps_in(entry.path)


# Taken now, so that a server that outlives an upgrade does not speak for the new release.
_PROGRAM = [sys.version, *stamps_in(Path(__file__).parents[2])]


def remembered(name: str, make: Callable[[], Made], *inputs: object) -> Made:
    """What `make` gives, which must be plain data that follows from the inputs and our files."""
    key = hashlib.sha256(ascii((_PROGRAM, name, inputs)).encode()).hexdigest()[:32]
    stored = cache.load("sites", key)
    made: Any = marshal.loads(stored) if stored else make()
    if not stored:
        cache.store("sites", key, marshal.dumps(made))
    return cast(Made, made)
