"""From the bytes of a word list to its words: which entries count, and how familiar they are."""

import unicodedata
from collections import Counter
from dataclasses import dataclass, field

from letterloom._base import files, limits
from letterloom._base.documents import Document, as_document
from letterloom._base.errors import InputError
from letterloom._base.text import listed
from letterloom.words._entries import find_entries
from letterloom.words._letters import CAPITAL_NOUNS, ENGLISH, is_word, normalize
from letterloom.words._levels import levels_from_numbers, levels_from_wordfreq


@dataclass(frozen=True, kw_only=True)
class Reading:
    is_sheet: bool
    keep_capitals: bool
    fold_accents: bool
    encoding: str | None
    language: str | None


@dataclass(frozen=True, kw_only=True)
class Report:
    """What was understood from a file: its layout, and how many entries were left out, by cause.

    `assumed_encoding` is empty unless it had to be guessed. `notes` say what else was assumed.
    """

    layout: str
    left_out: dict[str, int] = field(hash=False)
    assumed_encoding: str = ""
    notes: tuple[str, ...] = ()

    def to_dict(self) -> Document:
        return as_document(self)


def read_list(data: bytes, name: str, how: Reading) -> tuple[list[str] | dict[str, int], Report]:
    """The normalized words, with levels unless they are to be borrowed, and how they were read."""
    text, assumed = files.decode(data, name, limits.LIST_BYTES, how.encoding)
    if text.count("\n") > limits.LIST_LINES:  # before they cost gigabytes as separate strings
        raise InputError(f"{name} has over {limits.LIST_LINES:,} lines", "give a shorter list")
    found = find_entries(unicodedata.normalize("NFKC", text), name, how.is_sheet)
    left_out = Counter({"title or header lines": found.titles})
    kept = _without_names(_only_words(found.texts, left_out), how, left_out)
    causes = {cause: count for cause, count in left_out.items() if count}
    if not kept:
        held = listed(f"{count:,} {cause}" for cause, count in causes.items())
        raise InputError(
            f"{name} holds no words{f', only {held}' if held else ''}",
            "give a list with one word a line",
        )
    written = "\n".join(kept)
    normal = normalize(written, fold_accents=how.fold_accents, language=how.language)
    words = kept if normal == written else normal.split("\n")
    notes, levels = list(found.notes), None
    if found.numbers:
        word_of = dict(zip(kept, words, strict=True))
        rows = zip(found.texts, found.numbers, strict=True)
        numbered = ((word_of[entry], number) for entry, number in rows if entry in word_of)
        levels = levels_from_numbers(numbered, found.meaning)
    elif how.language and how.language != ENGLISH:
        try:
            levels = levels_from_wordfreq(dict(zip(kept, words, strict=True)), how.language)
        except ImportError:
            notes.append("has no familiarity; install letterloom's languages extra for that")
        except LookupError:
            notes.append(f"has no familiarity for language {how.language}; add a frequency column")
    report = Report(
        layout=found.layout, left_out=causes, assumed_encoding=assumed, notes=tuple(notes)
    )
    return levels or words, report


def _only_words(entries: list[str], left_out: Counter[str]) -> list[str]:
    words = list(filter(str.isalpha, entries))
    if len(words) < len(entries):
        for entry in entries:
            if not entry.isalpha():
                if is_word(entry):
                    words.append(entry)
                else:
                    left_out[_cause(entry)] += 1
    if max(map(len, words), default=0) <= limits.WORD_LETTERS:
        return words
    short = [word for word in words if len(word) <= limits.WORD_LETTERS]
    left_out[f"longer than {limits.WORD_LETTERS} letters"] = len(words) - len(short)
    return short


def _cause(entry: str) -> str:
    if len(entry.split()) > 1:
        return "with spaces"
    return "with apostrophes" if "'" in entry or "’" in entry else "with digits or punctuation"


def _without_names(words: list[str], how: Reading, left_out: Counter[str]) -> list[str]:
    letters = "".join(words)
    if how.keep_capitals or letters == letters.lower():
        return words
    start = 1 if how.language in CAPITAL_NOUNS else 0
    lower = [word for word in words if word[start:] == word[start:].lower()]
    if 20 * len(lower) < len(words):  # capitals are the list's style, not a mark of names
        return words
    left_out["with capitals"] = len(words) - len(lower)
    return lower
