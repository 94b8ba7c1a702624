"""Writing into a site's folders: one run at a time, and only over what we wrote.

A text file of ours ends with a seal, a digest of what comes before it, which shows any edit.
"""

import hashlib
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from letterloom._base.deadline import check_deadlines
from letterloom._base.errors import InputError
from letterloom._base.files import name_of, write_atomically

_LOCK = ".lock"
_DRAFT = re.compile(r"\.[0-9a-f]{16}\.tmp")  # as `write_atomically` names them
_SECONDS_BETWEEN_CHECKS = 0.05
_FORMS = {".html": "<!-- {} -->\n", ".js": "// {}\n", ".json": ',"seal":"{}"}}\n', ".txt": "{}\n"}
_SEAL = re.compile(r'(?:<!-- |// |,"seal": ?")?letterloom ([0-9a-f]{10})(?: -->|"\}?)?$\n?', re.M)
# How earlier releases began the files that they did not seal.
_UNSEALED = re.compile(
    r"const EDITION = \{|These pages and puzzles were made with letterloom\."
    r'|\{"name":.*"icons":\[\{"src":"assets-'
)
_FIRST_PAGE = "2c51803658"  # the digest of the first release's index.html, without the title


@contextmanager
def locked(folder: Path, *, wait: bool) -> Iterator[None]:
    """A private folder to ourselves. The system frees the lock however the process ends."""
    if not folder.exists():
        make_folder(folder, 0o700)  # in case a web server can reach the folder above
        write_atomically(folder / ".gitignore", "*\n")
    lock = FileLock(folder / _LOCK)
    while not lock.is_locked:
        try:
            lock.acquire(timeout=_SECONDS_BETWEEN_CHECKS)
        except Timeout:
            if not wait:
                busy = f"another run is writing to {name_of(folder)}"
                raise InputError(busy, "wait for it to end", "stop it") from None
            check_deadlines()
        except OSError as error:
            raise _refusal("write to", folder, error) from None
    try:
        yield
    finally:
        lock.release()


def sweep_drafts(folder: Path) -> None:
    """Remove what a run that was killed left half written."""
    for path in folder.rglob(".*.tmp"):
        if _DRAFT.fullmatch(path.name):
            with suppress(OSError):
                path.unlink()


def update(path: Path, content: bytes) -> None:
    """A file that is already right keeps its date, so that an upload can skip it."""
    if not (path.is_file() and path.read_bytes() == content):
        make_folder(path.parent)
        write_atomically(path, content)


def make_folder(path: Path, mode: int = 0o777) -> None:
    try:
        path.mkdir(mode, parents=True, exist_ok=True)
    except OSError as error:
        raise _refusal("make", path, error) from None


def _refusal(verb: str, path: Path, error: OSError) -> InputError:
    cause = (error.strerror or "refused").lower()
    return InputError(f"cannot {verb} {name_of(path)}: {cause}", "choose another folder")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]


def is_hosts_own(path: Path) -> bool:
    return not (may_replace(path) or _SEAL.search(_text(path)))


def may_replace(path: Path) -> bool:
    """Whether the file is missing, or is just as we wrote it."""
    if not path.exists():
        return True
    text = _text(path)
    if seal := _SEAL.search(text):
        return seal.end() == len(text) and seal[1] == digest(text[: seal.start()].encode())
    untitled = re.sub(r"(?<=<title>)[^<]*|(?<=<span>)[^<]*", "", text)
    return bool(_UNSEALED.match(text)) or digest(untitled.encode()) == _FIRST_PAGE


def write_sealed(path: Path, text: str) -> bool:
    """Gives false, and writes nothing, if what is there is not ours to replace."""
    if not may_replace(path):
        return False
    body = text.removesuffix("}") if path.suffix == ".json" else text
    seal = _FORMS[path.suffix].format(f"letterloom {digest(body.encode())}")
    update(path, (body + seal).encode())
    return True


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
