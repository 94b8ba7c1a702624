"""Reading files as people save them, and writing them whole or not at all."""

import gzip
import io
import os
import plistlib
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from letterloom._base import limits
from letterloom._base.errors import InputError, another
from letterloom._base.text import printable, quoted

StrPath = str | os.PathLike[str]
DRAFT_NAMES = f".{'[0-9a-f]' * 16}.tmp"  # a glob for what `write_draft` makes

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
# Those that people's files are in. Rarer ones would only be mistaken for them.
_ENCODINGS = (
    "ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp874", "cp1250",
    "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "iso-8859-2", "iso-8859-5",
    "iso-8859-7", "koi8-r", "koi8-u",
)  # fmt: skip
_PIECE_BYTES = limits.MEGABYTE
_PAUSES_ON_WINDOWS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)


def name_of(path: StrPath) -> str:
    """What to call a file in a message."""
    return "standard input" if path == "-" else printable(os.fspath(path))


def read_bytes(path: StrPath, limit: int = limits.DOCUMENT_BYTES) -> bytes:
    """The contents of a file, or of standard input for `-`."""
    with _opened(path) as file:
        return _within(limit, file.read(limit + 1), name_of(path))


@contextmanager
def _opened(path: StrPath) -> Iterator[io.BufferedIOBase]:
    try:
        if path == "-":
            yield cast(io.BufferedIOBase, sys.stdin.buffer) if sys.stdin else io.BytesIO()
        else:
            with open(path, "rb") as file:
                yield file
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(
            f"cannot read {name_of(path)}: {_cause(error)}", "check the path"
        ) from None


def read_pieces(path: StrPath, limit: int, encoding: str | None) -> Iterator[tuple[str, str]]:
    """What `decode` gives, in pieces of whole lines and as soon as they come.

    That goes on while the file is UTF-8. Any rest is decoded at once, and must keep to the limit.
    """
    name, data = name_of(path), b""
    with _opened(path) as file:
        while not encoding and len(data) <= _PIECE_BYTES and (more := file.read1(_PIECE_BYTES)):
            data += more
            end = data.rfind(b"\n") + 1
            try:
                piece = decode(data[:end], name, limit, "utf-8")
            except InputError:
                break
            if b"\0" in data:
                break
            data = data[end:]
            yield piece
        data = _within(limit, data + file.read(limit + 1), name)
    if data:
        yield decode(data, name, limit, encoding)


def read_text(
    path: StrPath, limit: int = limits.DOCUMENT_BYTES, encoding: str | None = None
) -> str:
    """The text of a file, as `decode` understands it."""
    return decode(read_bytes(path, limit), name_of(path), limit, encoding)[0]


def decode(
    data: bytes, name: str, limit: int = limits.DOCUMENT_BYTES, encoding: str | None = None
) -> tuple[str, str]:
    """Text with `\\n` line ends, gzipped or not, and any code page that had to be assumed."""
    if data.startswith(b"\x1f\x8b"):
        data = _gunzip(data, name, limit)
    if data.startswith(b"bplist00"):
        data = _archived_page(data, name)
    for mark, kind in _NOT_TEXT.items():
        if data.startswith(mark):
            raise InputError(f"{name} is {kind}", "save or unpack it as plain text")
    used = encoding or _detected_encoding(data)
    try:
        text = data.decode(used)
    except UnicodeError:
        cause = f"is not in {printable(used)}" if encoding else "is damaged, cut off or not text"
        raise InputError(f"{name} {cause}", "save it as UTF-8", another("encoding")) from None
    except (LookupError, ValueError):
        remedy = "name one like utf-8, cp1250 or koi8-r"
        raise InputError(f"{quoted(used)} is not an encoding", remedy) from None
    assumed = "" if encoding or used.startswith(("utf", "ascii")) else used
    if "\0" in text:
        raise InputError(f"{name} has zero bytes, so it is not text", "give a plain text file")
    text = text.replace("\ufeff", "").removesuffix("\x1a")  # old DOS files end with Ctrl-Z
    return text.replace("\r\n", "\n").replace("\r", "\n"), assumed


def _detected_encoding(data: bytes) -> str:
    import chardet  # slow to load

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return (found["encoding"] or "utf-8").lower()


def _archived_page(data: bytes, name: str) -> bytes:
    """The page inside a Safari web archive."""
    try:
        page = plistlib.loads(data)["WebMainResource"]["WebResourceData"]
    except (ValueError, LookupError, TypeError, RecursionError):
        page = None
    if not isinstance(page, bytes):
        raise InputError(f"{name} is not a whole web archive", "save the page again")
    return page


def _gunzip(data: bytes, name: str, limit: int) -> bytes:
    try:
        return _within(limit, gzip.GzipFile(fileobj=io.BytesIO(data)).read(limit + 1), name)
    except (OSError, EOFError, zlib.error):
        raise InputError(f"{name} is a damaged or cut-off gzip file", "fetch it again") from None


def _within(limit: int, data: bytes, name: str) -> bytes:
    if len(data) > limit:
        size = limit // limits.MEGABYTE
        raise InputError(f"{name} holds more than the limit of {size} MB", "give a smaller file")
    return data


def check_place(path: StrPath) -> None:
    """Refuse, before the work, a file that could not be written after it."""
    folder = os.path.dirname(path)
    if os.path.isdir(path):
        raise InputError(f"cannot write {name_of(path)}: it is a folder", "name a file")
    if folder and not os.path.isdir(folder):
        raise InputError(
            f"cannot write {name_of(path)}: there is no folder {name_of(folder)}",
            "make it",
            "choose another place",
        )


def write_atomically(path: StrPath, content: bytes | str) -> None:
    """Replace a file in one step, so that a crash or a full disk leaves the old one whole."""
    data = content.encode() if isinstance(content, str) else content
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            with open(path, "wb") as stream:  # a pipe or a device must not be replaced
                stream.write(data)
        else:
            _replace(path, data)
    except (OSError, ValueError) as error:
        may_be_open = sys.platform == "win32" and isinstance(error, PermissionError)
        remedy = "close it if another program has it open" if may_be_open else "mend that"
        raise InputError(
            f"cannot write {name_of(path)}: {_cause(error)}", remedy, "choose another place"
        ) from None


def _replace(path: StrPath, data: bytes) -> None:
    draft = write_draft(os.path.dirname(os.path.realpath(path)), data)
    try:
        put_in_place(draft, path)
    except BaseException:
        _remove(draft)
        raise


def write_draft(folder: StrPath, data: bytes) -> str:
    """The name of a new hidden file that has the data safely on disk."""
    draft = os.path.join(folder, f".{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        _remove(draft)
        raise
    return draft


def put_in_place(draft: StrPath, path: StrPath) -> None:
    """The draft takes a file's place and permissions, and any link to that file stays."""
    if os.path.exists(path):
        os.chmod(draft, os.stat(path).st_mode)
    _rename(os.fspath(draft), os.path.realpath(path))


def _remove(draft: str) -> None:
    if os.path.exists(draft):
        os.chmod(draft, 0o600)  # Windows will not remove a read-only file
        os.unlink(draft)


def _rename(draft: str, path: str) -> None:
    """Windows refuses while either file is open, as it often briefly is in a virus scanner."""
    for pause in _PAUSES_ON_WINDOWS if sys.platform == "win32" else ():
        try:
            return os.replace(draft, path)
        except PermissionError:
            time.sleep(pause)
    return os.replace(draft, path)


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
