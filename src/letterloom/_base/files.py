"""Reading files as people save them, and writing them whole or not at all."""

from __future__ import annotations

import os
import sys

from letterloom._base import limits
from letterloom._base.errors import InputError
from letterloom._base.text import printable

StrPath = str | os.PathLike[str]

_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or an Office file",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\xd0\xcf\x11\xe0": "an Office file",
    b"{\\rtf": "rich text",
    b"BZh9": "a bzip2 archive",
    b"\xfd7zXZ": "an xz archive",
}
_BYTE_ORDER_MARKS = {
    b"\xff\xfe\0\0": "utf-32",
    b"\0\0\xfe\xff": "utf-32",
    b"\xff\xfe": "utf-16",
    b"\xfe\xff": "utf-16",
}


def name_of(path: StrPath) -> str:
    """What to call a file in a message."""
    return "standard input" if path == "-" else printable(os.fspath(path))


def read_bytes(path: StrPath, limit: int = limits.DOCUMENT_BYTES) -> bytes:
    """The contents of a file, or of standard input for `-`."""
    try:
        if path == "-":
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        else:
            with open(path, "rb") as file:
                data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise InputError(
            f"cannot read {name_of(path)}: {_cause(error)}", "check the path"
        ) from None
    return _within(limit, data, name_of(path))


def read_text(path: StrPath, limit: int = limits.DOCUMENT_BYTES) -> str:
    """The text of a file, as `decode` understands it."""
    return decode(read_bytes(path, limit), name_of(path), limit)


def decode(data: bytes, name: str, limit: int = limits.DOCUMENT_BYTES) -> str:
    """Text from UTF-8, UTF-16, UTF-32 or Windows-1252, gzipped or not, with `\\n` line ends."""
    if data.startswith(b"\x1f\x8b"):
        data = _gunzip(data, name, limit)
    for mark, kind in _NOT_TEXT.items():
        if data.startswith(mark):
            raise InputError(f"{name} is {kind}", "save or unpack it as plain text")
    try:
        text = _guess_text(data, name)
    except UnicodeDecodeError:
        raise InputError(
            f"{name} is cut off or in an unknown encoding", "save it as UTF-8"
        ) from None
    if "\0" in text:
        raise InputError(f"{name} has zero bytes, so it is not text", "give a plain text file")
    text = text.replace("\ufeff", "").removesuffix("\x1a")  # old DOS files end with Ctrl-Z
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _guess_text(data: bytes, name: str) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding)
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > 8 * min(even, odd) + len(data[:4096]) // 64:  # zeros fall on one side
        return data.decode("utf-16-be" if even > odd else "utf-16-le")
    try:
        return data.decode()
    except UnicodeDecodeError:
        pass
    beyond_ascii = len(data) - len(data.decode("ascii", "ignore"))
    undecodable = len(data) - len(data.decode("utf-8", "ignore").encode())
    # Damaged UTF-8, or a Greek or Cyrillic code page, would pass as Windows-1252 gibberish.
    if 2 * undecodable < beyond_ascii or 2 * beyond_ascii > len(data) > 16:
        raise InputError(f"{name} is neither clean UTF-8 nor Windows-1252", "save it as UTF-8")
    return data.decode("cp1252")


def _gunzip(data: bytes, name: str, limit: int) -> bytes:
    import gzip
    import io
    import zlib

    try:
        return _within(limit, gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1), name)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name} is a damaged or cut-off gzip file", "fetch it again") from None


def _within(limit: int, data: bytes, name: str) -> bytes:
    if len(data) > limit:
        size = limit // limits.MEGABYTE
        raise InputError(f"{name} holds more than the limit of {size} MB", "give a smaller file")
    return data


def write_atomically(path: StrPath, content: bytes | str) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as stream:  # a pipe or a device must not be replaced
                stream.write(data)
        else:
            _replace(os.path.realpath(path), data)
    except (OSError, ValueError) as error:
        raise InputError(
            f"cannot write {name_of(path)}: {_cause(error)}", "mend that or choose another place"
        ) from None


def _replace(path: str, data: bytes) -> None:
    draft = os.path.join(os.path.dirname(path), f".{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(path):
            os.chmod(draft, os.stat(path).st_mode)
        os.replace(draft, path)
    finally:
        if os.path.exists(draft):
            os.unlink(draft)


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
