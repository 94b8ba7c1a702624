"""Reading files as people save them, and writing them whole or not at all."""

from __future__ import annotations

import os
import sys
import time

from letterloom._base import limits
from letterloom._base.errors import InputError, another
from letterloom._base.text import printable, quoted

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
_PAUSES_ON_WINDOWS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1)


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
    """Text from Unicode or Windows-1252, gzipped or not, with `\\n` line ends."""
    return decode_as(data, name, limit, None, "en")[0]


def decode_as(
    data: bytes, name: str, limit: int, encoding: str | None, language: str | None
) -> tuple[str, str]:
    """The text, and the code page that was assumed if it is not Unicode and none was named."""
    if data.startswith(b"\x1f\x8b"):
        data = _gunzip(data, name, limit)
    if data.startswith(b"bplist00"):
        data = _archived_page(data, name)
    for mark, kind in _NOT_TEXT.items():
        if data.startswith(mark):
            raise InputError(f"{name} is {kind}", "save or unpack it as plain text")
    text, assumed = (_as(encoding, data, name), "") if encoding else _guess(data, name, language)
    if "\0" in text:
        raise InputError(f"{name} has zero bytes, so it is not text", "give a plain text file")
    text = text.replace("\ufeff", "").removesuffix("\x1a")  # old DOS files end with Ctrl-Z
    return text.replace("\r\n", "\n").replace("\r", "\n"), assumed


def _as(encoding: str, data: bytes, name: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise InputError(f"{name} is not in {printable(encoding)}", another("encoding")) from None
    except (LookupError, ValueError):
        raise InputError(
            f"{quoted(encoding)} is not an encoding", "name one like utf-8, cp1250 or koi8-r"
        ) from None


def _guess(data: bytes, name: str, language: str | None) -> tuple[str, str]:
    encoding = _kind_of_unicode(data)
    try:
        return data.decode(encoding), ""
    except UnicodeDecodeError:
        pass
    beyond_ascii = len(data) - len(data.decode("ascii", "ignore"))
    undecodable = len(data) - len(data.decode("utf-8", "ignore").encode())
    if encoding == "utf-8" and 2 * undecodable >= beyond_ascii:  # or else it is damaged UTF-8
        from letterloom._base.code_pages import WESTERN, guess_code_page

        page = guess_code_page(data, language)
        is_gibberish = page == WESTERN and 2 * beyond_ascii > len(data) > 16  # another script
        if not is_gibberish and "\ufffd" not in (text := data.decode(page, "replace")):
            return text, page
    raise InputError(f"{name} is damaged, cut off or in an unknown encoding", "save it as UTF-8")


def _kind_of_unicode(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > 8 * min(even, odd) + len(data[:4096]) // 64:  # zeros fall on one side
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8"


def _archived_page(data: bytes, name: str) -> bytes:
    """The page inside a Safari web archive."""
    import plistlib

    try:
        page = plistlib.loads(data)["WebMainResource"]["WebResourceData"]
    except (ValueError, LookupError, TypeError, RecursionError):
        page = None
    if not isinstance(page, bytes):
        raise InputError(f"{name} is not a whole web archive", "save the page again")
    return page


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
            _replace(os.path.realpath(path), data)
    except (OSError, ValueError) as error:
        may_be_open = sys.platform == "win32" and isinstance(error, PermissionError)
        remedy = "close it if another program has it open" if may_be_open else "mend that"
        raise InputError(
            f"cannot write {name_of(path)}: {_cause(error)}", remedy, "choose another place"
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
        _rename(draft, path)
    finally:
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
