"""Packing words into the kernel's index, and the bytes that the cache keeps."""

from collections.abc import Callable, Iterable, Sequence

from letterloom._base import limits
from letterloom._base.errors import InputError, use
from letterloom.words._blocklist import blocked_words
from letterloom.words._kernel import Index
from letterloom.words._letters import letters_of

FORMAT = 6  # part of the cache key: raise it when the bytes, or the reading of a file, change
_BLOCKED = 128
_ASCII = "abcdefghijklmnopqrstuvwxyz"


def pack(words: Sequence[str], levels_of: Callable[[Index], bytearray], notes: str = "") -> bytes:
    """Three lines (alphabet, number of words, notes) and the index of words, sorted already."""
    if len(words) > limits.LIST_WORDS:
        raise InputError(f"a list holds up to {limits.LIST_WORDS:,} words", "give a shorter one")
    text = letters_of("".join(words))
    alphabet = "".join([c for c in _ASCII if c in text] if text.isascii() else sorted(set(text)))
    if len(alphabet) > limits.ALPHABET_LETTERS:
        raise InputError(
            f"the list has {len(alphabet):,} different letters, and the limit is "
            f"{limits.ALPHABET_LETTERS}",
            "keep to one alphabet",
            use(fold_accents=True),
        )
    codes = text.translate({ord(c): code for code, c in enumerate(alphabet)}).encode("latin-1")
    lengths = bytes(map(len, words))
    draft = Index(alphabet, len(words), lengths + bytes(len(words)) + codes)
    levels = levels_of(draft)
    blocked = blocked_words()
    _block(
        levels, draft, blocked.intersection(words) if len(words) < 20 * len(blocked) else blocked
    )
    return f"{alphabet}\n{len(words)}\n{notes}\n".encode() + lengths + levels + codes


def blocking(data: bytes | memoryview, words: Iterable[str]) -> bytes:
    """What `pack` made, with these words blocked too."""
    index, _ = unpack(data)
    marked = bytearray(data)
    start = len(data) - len(marked.split(b"\n", 3)[3]) + index.size
    _block(memoryview(marked)[start:], index, words)
    return bytes(marked)


def _block(levels: bytearray | memoryview, index: Index, words: Iterable[str]) -> None:
    for word in words:
        if (number := index.find(word)) >= 0:
            levels[number] |= _BLOCKED


def unpack(data: bytes | memoryview) -> tuple[Index, str]:
    """The index and the notes. Raises ValueError if the data is not what `pack` made."""
    alphabet, size, notes, _ = bytes(data[:4096]).split(b"\n", 3)
    start = len(alphabet) + len(size) + len(notes) + 3
    if not 0 <= int(size) <= limits.LIST_WORDS:
        raise ValueError("damaged index")
    return Index(alphabet.decode(), int(size), memoryview(data)[start:]), notes.decode()
