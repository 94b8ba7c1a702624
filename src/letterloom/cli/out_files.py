"""Writing the files that `--out` names, without destroying any that the user needs."""

import argparse
import json
import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress

from letterloom._base import limits
from letterloom._base.errors import InputError
from letterloom._base.files import check_place, name_of, write_atomically
from letterloom.cli.output import note
from letterloom.cli.slips import expanded

_NOT_INPUTS = ("out", "title", "seed")
_OTHER_NAME = "choose another name"
_PUZZLE_FORMATS = ("letterloom-box", "letterloom-square", "letterloom-squares")


def check_out(path: str, args: argparse.Namespace, content: str | bytes | None = None) -> None:
    """Refuse an input of the command, a site's file, or JSON of another kind than the content."""
    from letterloom.daily import is_site_file  # most commands need nothing else of it

    check_place(path)
    if not _identities(path).isdisjoint(_inputs(args)):
        raise InputError(f"{name_of(path)} is also read by this command", _OTHER_NAME)
    if is_site_file(path):
        raise InputError(f"{name_of(path)} is one of a site's own files", _OTHER_NAME)
    if content is not None and os.path.isfile(path) and os.path.getsize(path):
        with open(path, "rb") as file:
            if _kind_of(file.read(limits.DOCUMENT_BYTES)) != _kind_of(content):
                raise InputError(f"{name_of(path)} holds something else", _OTHER_NAME, "delete it")


def write_out(files: Mapping[str, str | bytes], args: argparse.Namespace, remark: str = "") -> None:
    """Write all the files, unless one is refused."""
    for path, content in files.items():
        check_out(path, args, content)
    for path, content in files.items():
        write_atomically(path, content)
    if names := [name_of(path) for path in files]:
        note(
            f"Wrote {', '.join(names) if len(names) < 4 else f'{names[0]} to {names[-1]}'}{remark}"
        )


def _inputs(args: argparse.Namespace) -> Iterator[object]:
    """Any argument may name a file that is read, and standard input may come from one."""
    for name, value in vars(args).items():
        texts = [one for one in (value if isinstance(value, list) else [value]) if type(one) is str]
        for path in expanded(texts) if name not in _NOT_INPUTS else ():
            if name == "checkpoint" or os.path.isfile(path):
                yield from _identities(path)
    with suppress(OSError, ValueError, AttributeError):
        status = os.fstat(sys.stdin.fileno())
        yield status.st_dev, status.st_ino


def _identities(path: str) -> set[object]:
    """Its whole name, and what all names of one ordinary file share."""
    status = os.stat(path) if os.path.isfile(path) else None
    return {os.path.realpath(path), *([(status.st_dev, status.st_ino)] if status else [])}


def _kind_of(content: str | bytes) -> object:
    """Equal for two puzzle files, two results of one kind, or two files that are not JSON."""
    try:
        document = json.loads(content)
    except (ValueError, RecursionError):
        return None
    if not isinstance(document, dict):
        return type(document)
    kind = str(document.get("format", sorted(document)))
    is_survey = kind.endswith(("-census", "-hardest-box"))
    return "puzzle" if kind in _PUZZLE_FORMATS else "survey" if is_survey else kind
