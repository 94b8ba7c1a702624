"""Telling the files that we wrote from those that a host has edited, or that are the host's own.

Each ends with a seal: a digest of what comes before it.
"""

import hashlib
import re
from pathlib import Path

from letterloom.daily._folders import update

_FORMS = {".html": "<!-- {} -->\n", ".js": "// {}\n", ".json": ',"seal":"{}"}}\n', ".txt": "{}\n"}
_SEAL = re.compile(r'(?:<!-- |// |,"seal": ?")?letterloom ([0-9a-f]{10})(?: -->|"\}?)?$\n?', re.M)
# How earlier releases began the files that they did not seal.
_UNSEALED = re.compile(
    r"const EDITION = \{|These pages and puzzles were made with letterloom\."
    r'|\{"name":.*"icons":\[\{"src":"assets-'
)
_FIRST_PAGE = "2c51803658"  # the digest of the first release's index.html, without the title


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
