"""Writing into a site's folders, one run at a time."""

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
