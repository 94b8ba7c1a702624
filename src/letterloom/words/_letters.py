"""What counts as the same letter. Lists, boards and typed words all go through here."""

from __future__ import annotations

from collections.abc import Iterable

from letterloom._base import limits
from letterloom._base.errors import InputError
from letterloom._base.text import quoted

_BETWEEN_WORDS = dict.fromkeys(map(ord, ",;-–—>"), " ")


def normalize(text: str, *, fold_accents: bool = False) -> str:
    """Text as a word list holds it: lower case, accents composed or removed, ς ending a word."""
    if text.isascii():
        return text.lower()
    import re
    import unicodedata

    # İ is the one capital whose lower case is two characters.
    text = unicodedata.normalize("NFKC", text).replace("İ", "i").lower()
    if fold_accents:
        parts = unicodedata.normalize("NFD", text)
        text = "".join(c for c in parts if not unicodedata.combining(c))
    return re.sub(r"σ\b", "ς", letters_of(unicodedata.normalize("NFC", text)))


def letters_of(word: str) -> str:
    """The letters of a normalized word, in which σ and ς are one."""
    return word.replace("ς", "σ")


def capitals(word: str) -> str:
    """Upper case with one character a letter, so that ß does not become SS."""
    if word.isascii():
        return word.upper()
    return "".join(c.upper() if normalize(c.upper()) == normalize(c) else c for c in word)


def parse_word(text: str) -> str:
    """One word as a person typed it."""
    word = normalize(text.strip())
    if not word.isalpha():
        raise InputError(f"{quoted(text)} is not a word", "use letters only")
    if len(word) > limits.WORD_LETTERS:
        raise InputError(
            f"{quoted(text)} is too long", f"keep to the limit of {limits.WORD_LETTERS} letters"
        )
    return word


def parse_words(words: Iterable[str], *, fold_accents: bool = False) -> tuple[str, ...]:
    """Words from a sequence of them, or from one string such as `cat, dog` or `CAT-TEA`."""
    if isinstance(words, str):
        words = normalize(words, fold_accents=fold_accents).translate(_BETWEEN_WORDS).split()
    return tuple(map(parse_word, words))
