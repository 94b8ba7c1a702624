"""The files that ship with the package, and the blocklist of slurs and obscenities among them."""

import gzip
import zlib
from functools import cache
from pathlib import Path
from typing import Any

from letterloom.words._letters import normalize

_FOLDER = Path(__file__).with_name("data")
BLOCKLIST = "blocklist.txt"


def data_words(name: str) -> list[str]:
    """The entries of a file, less its comments. A file that does not exist has none."""
    if name.endswith(".gz") and (path := _FOLDER / name).exists():
        return gzip.decompress(path.read_bytes()).decode().split()
    return " ".join(data_lines(name)).split()


def data_lines(name: str) -> list[str]:
    path = _FOLDER / name
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return [line for line in lines if line and line[0] != "#"]


def data_table(name: str) -> dict[str, Any]:
    import tomllib  # few commands need it

    return tomllib.loads((_FOLDER / name).read_text(encoding="utf-8"))


def data_checksum(*names: str) -> int:
    """Changes whenever one of the files does."""
    return zlib.crc32(b"".join((_FOLDER / name).read_bytes() for name in names))


def notices() -> str:
    """What must go with every copy of the built-in list."""
    names = "CREDITS.txt", "SCOWL-NOTICES.txt"
    return "\n\n".join(f"{name}\n\n{(_FOLDER / name).read_text('utf-8')}" for name in names)


@cache
def blocked_words() -> frozenset[str]:
    return frozenset(data_words(BLOCKLIST))


def is_blocked(word: str) -> bool:
    """Whether the word is on the blocklist."""
    return normalize(word) in blocked_words()
