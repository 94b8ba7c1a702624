"""The user's cache folder. Nothing here ever fails: a cache that cannot be used is a miss."""

import os
import zlib
from collections.abc import Callable

import platformdirs

from letterloom._base.errors import InputError
from letterloom._base.files import write_atomically

Checksum = Callable[[bytes | memoryview, int], int]

_KEPT_FILES = 40
_CHECKSUM_BYTES = 4


def folder() -> str:
    return os.environ.get("LETTERLOOM_CACHE") or platformdirs.user_cache_dir("letterloom", False)


def load(kind: str, key: str, checksum: Checksum = zlib.crc32) -> memoryview | None:
    """What was stored under the key, unless it is missing or has changed since."""
    try:
        with open(os.path.join(folder(), kind, key), "rb") as file:
            stored = memoryview(file.read())
    except OSError:
        return None
    data = stored[:-_CHECKSUM_BYTES]
    return data if stored[-_CHECKSUM_BYTES:] == _seal(key, data, checksum) else None


def store(kind: str, key: str, data: bytes, checksum: Checksum = zlib.crc32) -> None:
    """Keep the data for later, and drop the oldest files of its kind."""
    shelf = os.path.join(folder(), kind)
    try:
        os.makedirs(shelf, exist_ok=True)
        write_atomically(os.path.join(shelf, key), data + _seal(key, data, checksum))
        by_age = sorted(os.scandir(shelf), key=lambda entry: entry.stat().st_mtime)
        for entry in by_age[:-_KEPT_FILES]:
            os.unlink(entry)
    except (OSError, InputError):
        pass


def _seal(key: str, data: bytes | memoryview, checksum: Checksum) -> bytes:
    return checksum(data, zlib.crc32(key.encode())).to_bytes(_CHECKSUM_BYTES)
