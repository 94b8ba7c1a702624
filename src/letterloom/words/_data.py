"""The files that ship with the package, and the blocklist of slurs and obscenities among them."""

import os
import zlib
from functools import cache

from letterloom.words._letters import normalize

_FOLDER = os.path.join(os.path.dirname(__file__), "data")
BLOCKLIST = "blocklist.txt"


def data_words(name: str) -> list[str]:
    """The entries of a file, less its comments. A file that does not exist has none."""
    try:
        with open(os.path.join(_FOLDER, name), "rb") as file:
            data = file.read()
    except FileNotFoundError:
        return []
    if name.endswith(".gz"):
        return zlib.decompress(data, wbits=31).decode().split()
    return [word for line in data.decode().splitlines() if line[:1] != "#" for word in line.split()]


def data_checksum(*names: str) -> int:
    """Changes whenever one of the files does."""
    checksum = 0
    for name in names:
        with open(os.path.join(_FOLDER, name), "rb") as file:
            if name.endswith(".gz"):
                file.seek(-8, os.SEEK_END)  # gzip ends with a checksum of its contents
            checksum = zlib.crc32(file.read(), checksum)
    return checksum


def notices() -> str:
    """What must go with every copy of the built-in list."""
    texts = []
    for name in ("CREDITS.txt", "SCOWL-NOTICES.txt"):
        with open(os.path.join(_FOLDER, name), encoding="utf-8") as file:
            texts.append(f"{name}\n\n{file.read()}")
    return "\n\n".join(texts)


@cache
def blocked_words() -> frozenset[str]:
    return frozenset(data_words(BLOCKLIST))


def is_blocked(word: str) -> bool:
    """Whether the word is on the blocklist."""
    return normalize(word) in blocked_words()
