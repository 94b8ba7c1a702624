"""From the bytes of a word list to its words: which entries count, and how familiar they are."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from letterloom._base import files, limits
from letterloom._base.deadline import Progress
from letterloom._base.documents import FieldsAsJson
from letterloom._base.errors import InputError
from letterloom._base.text import listed
from letterloom.words._data import data_words
from letterloom.words._entries import Entries, find_entries
from letterloom.words._letters import (
    CAPITAL_NOUNS,
    ENGLISH,
    PLAYED_UNACCENTED,
    is_word,
    normalize,
    parse_language,
)
from letterloom.words._levels import (
    UNKNOWN,
    frequencies,
    levels_from_numbers,
    levels_from_wordfreq,
    ordinary_among,
)


@dataclass(frozen=True, kw_only=True)
class Reading:
    is_sheet: bool
    keep_capitals: bool
    fold_accents: bool
    encoding: str | None
    language: str | None


@dataclass(frozen=True, kw_only=True)
class Report(FieldsAsJson):
    """What was understood from a file: its layout, and how many entries were left out, by cause.

    `assumed_encoding` is empty unless it had to be guessed. `notes` say what else was assumed.
    """

    layout: str
    left_out: dict[str, int] = field(hash=False)
    assumed_encoding: str = ""
    notes: tuple[str, ...] = ()


class Contents(NamedTuple):
    """Normalized words, with levels unless those are to be borrowed."""

    words: list[str] | dict[str, int]
    report: Report
    headwords: Iterable[str] = ()


def affix_file(path: files.StrPath) -> str | None:
    """The `.aff` file that makes this one a Hunspell dictionary."""
    stem, suffix = os.path.splitext(path)
    return stem + ".aff" if suffix == ".dic" and os.path.exists(stem + ".aff") else None


def folds_by_default(path: files.StrPath, language: str | None) -> bool:
    """Whether this is a Hunspell dictionary of a language whose word games ignore accents."""
    return parse_language(language) in PLAYED_UNACCENTED and affix_file(path) is not None


def read_list(data: bytes, name: str, how: Reading) -> Contents:
    text, assumed = files.decode(data, name, limits.LIST_BYTES, how.encoding)
    if text.count("\n") > limits.LIST_LINES:  # before they cost gigabytes as separate strings
        raise InputError(f"{name} has over {limits.LIST_LINES:,} lines", "give a shorter list")
    found = find_entries(unicodedata.normalize("NFKC", text), name, how.is_sheet)
    kept, words, causes = _words_of(found, name, how)
    notes, levels = list(found.notes), None
    if found.numbers:
        word_of = dict(zip(kept, words, strict=True))
        rows = zip(found.texts, found.numbers, strict=True)
        numbered = ((word_of[entry], number) for entry, number in rows if entry in word_of)
        levels = levels_from_numbers(numbered, found.meaning)
    elif _is_foreign(how) and (rated := _rated(ordinary_among(kept), how, notes)):
        levels = _best_levels(zip(kept, words, strict=True), rated)
    report = Report(
        layout=found.layout, left_out=causes, assumed_encoding=assumed, notes=tuple(notes)
    )
    return Contents(levels or words, report)


def read_dictionary(
    stems: bytes, affixes: bytes, name: str, how: Reading, progress: Progress | None
) -> Contents:
    from letterloom.words._hunspell import parse_dictionary  # slow to load

    used = cache(lambda: _used_words(how.language))
    dictionary = parse_dictionary(stems, affixes, name, how.encoding)
    forms = dictionary.forms(used, progress, how.language in CAPITAL_NOUNS)
    notes: list[str] = []
    if dictionary.has_compounds and not used():
        notes.append("took no compounds, which need a language that has frequencies")
    if not forms.is_whole:
        kept_to = "its stems and the forms in use" if used() else "its stems alone"
        rest = (
            "its rarer forms" if used() else "the rest, which need a language that has frequencies"
        )
        notes.append(
            f"has over {limits.DICTIONARY_FORMS:,} forms; kept {kept_to}, and left out {rest}"
        )
    if _is_foreign(how) and not data_words(f"unsuitable-{how.language}.txt"):
        notes.append(f"may give rude words, as language {how.language} has none marked; ban any")
    found = Entries(texts=sorted(forms.spellings), layout="a Hunspell dictionary")
    kept, words, causes = _words_of(found, name, how)
    word_of = dict(zip(kept, words, strict=True))
    heads = forms.headwords.intersection(kept)
    levels = None
    if _is_foreign(how) and (rated := _rated([*forms.ordinary], how, notes)):
        levels = _best_levels(word_of.items(), rated)
        # Without its accent, the everyday TENÍA (had) is the rare headword TENIA (tapeworm).
        heads = {head for head in heads if rated.get(head, UNKNOWN) == levels[word_of[head]]}
    report = Report(layout=found.layout, left_out=causes, notes=tuple(notes))
    return Contents(levels or words, report, {word_of[head] for head in heads})


def _used_words(language: str | None) -> list[str]:
    with suppress(ImportError, LookupError):
        return [*filter(is_word, frequencies(language))] if language else []
    return []


def _words_of(
    found: Entries, name: str, how: Reading
) -> tuple[list[str], list[str], dict[str, int]]:
    """The entries that count, the same normalized, and how many were left out, by cause."""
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
    return kept, kept if normal == written else normal.split("\n"), causes


def _is_foreign(how: Reading) -> bool:
    return how.language not in (None, ENGLISH)


def _rated(spellings: list[str], how: Reading, notes: list[str]) -> dict[str, int]:
    try:
        return levels_from_wordfreq(spellings, how.language or ENGLISH)
    except ImportError:
        notes.append("has no familiarity; install letterloom's languages extra for that")
    except LookupError:
        notes.append(f"has no familiarity for language {how.language}; add a frequency column")
    return {}


def _best_levels(spelled: Iterable[tuple[str, str]], rated: dict[str, int]) -> dict[str, int]:
    """Each word has the level of its most familiar spelling."""
    levels: dict[str, int] = {}
    for spelling, word in spelled:
        levels[word] = min(rated.get(spelling, UNKNOWN), levels.get(word, UNKNOWN))
    return levels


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
