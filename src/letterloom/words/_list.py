"""A word list: its words, their familiarity, and where it came from."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property, lru_cache, wraps
from importlib.util import find_spec
from itertools import compress
from operator import ne
from typing import Any, TypeVar

from letterloom import __version__
from letterloom._base import cache, files, limits
from letterloom._base.deadline import Progress
from letterloom._base.errors import InputError, use, without
from letterloom._base.text import listed, quoted
from letterloom.words._audience import Audience, american_twins
from letterloom.words._data import BLOCKLIST, blocked_words, data_checksum, data_words
from letterloom.words._kernel import Index, quick_checksum
from letterloom.words._letters import ENGLISH, letters_of, normalize, parse_language, parse_word
from letterloom.words._levels import UNKNOWN, junk_file
from letterloom.words._reading import (
    Reading,
    Report,
    affix_file,
    folds_by_default,
    read_dictionary,
    read_list,
)

Prepared = TypeVar("Prepared")

# An edition's file, and then any that correct its levels.
_EDITIONS = {1: ["scowl.txt.gz"], 2: ["english.txt.gz"], 3: ["english.txt.gz", "edition-3.txt.gz"]}
LATEST_EDITION = max(_EDITIONS)
_COMMONEST = 4_000  # roughly how many built-in words have level 10
_FORMAT = 8  # part of the cache key: raise it when the bytes, or the reading of a file, change
_BLOCKED = 128
_ANYONE = Audience()
_ASCII = "abcdefghijklmnopqrstuvwxyz"


class WordList:
    """Words in lower case and alphabetical order, each with a level from 1 to 100.

    Make one with `builtin`, `from_file` or `from_words`. It never changes, so threads may share it.
    """

    def __init__(
        self,
        _packed: bytes | memoryview,
        _is_builtin: bool = False,
        _audience: Audience = _ANYONE,
        /,
    ) -> None:
        self._packed = _packed
        self._is_builtin = _is_builtin
        self._audience = _audience
        self._view_of: WordList | None = None
        self._kept: dict[object, Any] = {}
        self._cut_from: tuple[WordList, int] | None = None
        self._dictionary: str | None = None
        self._index, notes = _unpack_index(_packed)
        language, report, self._headwords = json.loads(notes or '[null, null, ""]')
        self._language: str | None = language
        self._report = Report(**report | {"notes": tuple(report["notes"])}) if report else None

    @staticmethod
    def builtin(edition: int = LATEST_EDITION) -> WordList:
        """The built-in English list: levels 10 (commonest) to 80.

        Edition 1 is SCOWL as it stands. Edition 2 adds today's words and corrects the levels.
        Edition 3 has the same words, and more of them are everyday.
        """
        if edition not in _EDITIONS:
            known = listed(map(str, _EDITIONS), "or")
            raise InputError(f"the built-in list has no edition {edition}", f"choose {known}")
        return _builtin(edition)

    @staticmethod
    def from_file(
        path: files.StrPath,
        *,
        keep_capitals: bool = False,
        fold_accents: bool | None = None,
        encoding: str | None = None,
        language: str | None = None,
        progress: Progress | None = None,
    ) -> WordList:
        """Read a list in any of the usual layouts and encodings; `-` is standard input.

        Capitalised entries among lower-case ones are taken for names unless `keep_capitals`.
        Levels come from a frequency column, or else from the built-in list for English, and from
        wordfreq for another `language`. A `.dic` file beside its `.aff` is a Hunspell dictionary,
        whose first reading is slow enough to report its `progress`.
        """
        data, name = files.read_bytes(path, limits.LIST_BYTES), files.name_of(path)
        affixes = files.read_bytes(aff) if (aff := affix_file(path)) else None
        how = Reading(
            is_sheet=name.lower().removesuffix(".gz").endswith((".csv", ".tsv")),
            keep_capitals=keep_capitals,
            fold_accents=folds_by_default(path, language) if fold_accents is None else fold_accents,
            encoding=encoding,
            language=parse_language(language),
        )

        def prepare() -> bytes:
            words, report, headwords = (
                read_list(data, name, how)
                if affixes is None
                else read_dictionary(data, affixes, name, how, progress)
            )
            return _pack(words, how.language, report, headwords)

        content = hashlib.blake2b(data, digest_size=16)
        rating = language and (bool(find_spec("wordfreq")), data_words(junk_file(how.language)))
        content.update(ascii([how, rating, affixes]).encode())
        words = _cached(content.hexdigest(), prepare)
        words._dictionary = None if affixes is None else os.path.abspath(path)
        return words

    @staticmethod
    def from_words(
        words: Iterable[str] | Mapping[str, int], *, language: str | None = None
    ) -> WordList:
        """A list of these words, at the levels given, or else at the built-in ones if English."""
        if isinstance(words, str):
            raise InputError("from_words takes several words", "split the text", "use from_file")
        language = parse_language(language)
        if not isinstance(words, Mapping):
            return WordList(_pack([parse_word(word, language) for word in words], language))
        return WordList(_pack(_checked(words, language), language))

    @property
    def language(self) -> str | None:
        """The code of the language that was named for the list, if one was."""
        return self._language

    @property
    def is_builtin(self) -> bool:
        """Whether this is the built-in list or a part of it."""
        return self._is_builtin

    @property
    def audience(self) -> Audience:
        """Whom the words that we choose from this list must suit."""
        return self._audience

    @property
    def report(self) -> Report | None:
        """How the file was read, if the list came from one."""
        return self._report

    @cached_property
    def fingerprint(self) -> str:
        """Equal for two lists just when they have the same words at the same levels."""
        entries = "".join(f"{word} {level}\n" for word, level in self.levels().items())
        return hashlib.sha256(entries.encode()).hexdigest()[:32]

    def level(self, word: str) -> int:
        """The word's level, or UNKNOWN if it is not in the list."""
        number = self._find(word)
        return self._index.level(number) if number >= 0 else UNKNOWN

    def levels(self, up_to: int = UNKNOWN) -> dict[str, int]:
        """Every word up to a level, with its level."""
        return self._index.select(0, max(0, min(up_to, UNKNOWN)))

    def of_length(self, length: int) -> dict[str, int]:
        """The words with this many letters, and their levels."""
        return self._index.select(length, UNKNOWN) if 0 < length <= limits.WORD_LETTERS else {}

    def up_to(self, level: int) -> WordList:
        """The words at this level or a more familiar one."""
        part = derived(self, self.levels(level))
        part._cut_from = self, level
        return part

    def for_audience(self, *, children: bool = False, spelling: str | None = None) -> WordList:
        """The same words, all accepted in play, of which we choose and show only those that suit.

        This replaces any audience that the list had. It must be English.
        """
        audience = Audience(children=children, spelling=spelling)
        whole = prepared(self, _for_anyone) if self._audience else self
        return prepared(whole, _view, audience) if audience else whole

    def _find(self, word: str) -> int:
        return self._index.find(normalize(word, language=self._language))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._find(word) >= 0

    def __iter__(self) -> Iterator[str]:
        return map(self._index.word, range(self._index.size))

    def __len__(self) -> int:
        return self._index.size

    def __reduce__(self) -> tuple[type[WordList], tuple[bytes, bool, Audience]]:
        return WordList, (bytes(self._packed), self._is_builtin, self._audience)

    def __repr__(self) -> str:
        return f"<WordList of {len(self):,} words>"


def or_builtin(words: WordList | None) -> WordList:
    """What a `words=None` argument means."""
    if words is None:
        return _builtin(LATEST_EDITION)
    if not isinstance(words, WordList):
        raise InputError("words must be a WordList", "use WordList.from_words or .from_file")
    return words


def index_of(words: WordList) -> Index:
    """The list as the kernels read it."""
    return words._index


def identity_of(words: WordList) -> str:
    """Quicker than the fingerprint, and differs whenever the list would behave differently."""
    return f"{hashlib.sha256(words._packed).hexdigest()} {words.is_builtin} {words.audience}"


def prepared(words: WordList, prepare: Callable[..., Prepared], *details: object) -> Prepared:
    """`prepare(words, *details)`, worked out once and kept for as long as the list."""
    key = prepare, details
    if key not in words._kept:
        words._kept.setdefault(key, prepare(words, *details))
    result: Prepared = words._kept[key]
    return result


def per_list(prepare: Callable[[WordList], Prepared]) -> Callable[[WordList], Prepared]:
    """A decorator for a function of a list alone, whose result is then `prepared`."""
    return wraps(prepare)(lambda words: prepared(words, prepare))


def derived(words: WordList, levels: dict[str, int]) -> WordList:
    """A list of normalized words that stands in for this one."""
    packed = _pack(levels, words.language, headwords=headwords_in(words).intersection(levels))
    return WordList(packed, words.is_builtin, words.audience)


@per_list
def headwords_in(words: WordList) -> frozenset[str]:
    """The words that other words are forms of, if the list came from a dictionary that says."""
    return frozenset(words._headwords.split())


def dictionary_of(words: WordList) -> str | None:
    """The `.dic` file that the list, or the one that it is part of, was read from."""
    whole = words._cut_from[0] if words._cut_from else words._view_of
    return words._dictionary if whole is None else dictionary_of(whole)


def to_text(words: WordList) -> str:
    """A line for each word and its level, which has a plus sign for a headword."""
    heads = headwords_in(words)
    return "".join(f"{w} {'+' * (w in heads)}{level}\n" for w, level in words.levels().items())


def from_text(text: str, language: str | None, is_builtin: bool) -> WordList:
    """The reverse of `to_text`. Raises ValueError for any other text."""

    def prepare() -> bytes:
        fields = text.split()
        entries = dict(zip(fields[::2], fields[1::2], strict=True))
        levels = {word: int(level) for word, level in entries.items()}
        if is_builtin:
            return _pack(levels, None)
        heads = (word for word, level in entries.items() if level[0] == "+")
        return _pack(_checked(levels, language), language, headwords=heads)

    content = hashlib.blake2b(f"{language} {is_builtin} {text}".encode(), digest_size=16)
    return _cached(content.hexdigest(), prepare, is_builtin)


def _checked(levels: Mapping[str, int], language: str | None) -> dict[str, int]:
    for word, level in levels.items():
        if not 1 <= level <= UNKNOWN:
            raise InputError(f"{quoted(word)} has level {level}", f"use levels from 1 to {UNKNOWN}")
    return {parse_word(word, language): level for word, level in levels.items()}


def _for_anyone(words: WordList) -> WordList:
    return WordList(words._packed, words.is_builtin) if words._view_of is None else words._view_of


def _view(words: WordList, audience: Audience) -> WordList:
    if not is_english(words):
        labelled = "children's words" if audience.children else "spellings"
        remedy = without("children" if audience.children else "spelling")
        raise InputError(f"{labelled} are labelled for English only, and this list is not", remedy)
    packed = bytearray(words._packed)
    if audience.spelling == "british":  # COLOUR becomes as familiar as COLOR
        levels, builtin = _levels_in(packed, words), _builtin(LATEST_EDITION)
        for british, american in american_twins().items():
            if (number := words._index.find(british)) >= 0:
                level = min(words._index.level(number), builtin.level(american))
                levels[number] = levels[number] & _BLOCKED | level
    view = WordList(bytes(packed), words.is_builtin, audience)
    view._view_of = words
    return view


def in_edition(words: WordList, edition: int) -> WordList:
    """What the list was when the built-in levels, its own or borrowed, were an edition's."""
    if words._cut_from:
        whole, level = words._cut_from
        return in_edition(whole, edition).up_to(level)
    then = _builtin(edition)
    if words.is_builtin:
        return then
    borrows = bytes(words.levels().values()) == _levels_if_english(words._index)
    if edition > 1 and not borrows:  # the first release lent its levels to any list
        return words
    return WordList(_pack_index(list(words), lambda own: own.levels_in(then._index, UNKNOWN)))


def language_of(words: object) -> str | None:
    """The language of a `words` argument, which may be None or a mistake."""
    return words.language if isinstance(words, WordList) else None


def with_blocked(words: WordList, blocked: Iterable[str]) -> WordList:
    marked = bytearray(words._packed)
    _block(_levels_in(marked, words), words._index, blocked)
    return WordList(bytes(marked), words.is_builtin, words.audience)


def _levels_in(packed: bytearray, words: WordList) -> memoryview:
    """Where a copy of the list's bytes has its levels."""
    return memoryview(packed)[len(packed) - len(packed.split(b"\n", 3)[3]) + len(words) :]


def _pack(
    words: list[str] | dict[str, int],
    language: str | None,
    report: Report | None = None,
    headwords: Iterable[str] = (),
) -> bytes:
    ordered = sorted(words, key=letters_of if "ς" in "".join(words) else None)
    distinct = [*compress(ordered, map(ne, ordered, ordered[1:])), *ordered[-1:]]
    notes = json.dumps([language, report and asdict(report), " ".join(sorted(headwords))])
    if isinstance(words, dict):
        return _pack_index(distinct, lambda _: bytearray(map(words.__getitem__, distinct)), notes)
    return _pack_index(distinct, lambda own: _borrowed_levels(own, language), notes)


def _borrowed_levels(own: Index, language: str | None) -> bytearray:
    """The built-in levels, for an English list only: French PAIN is not the English word."""
    levels = _levels_if_english(own)
    return levels if _is_english(levels, language) else bytearray([UNKNOWN]) * own.size


def _levels_if_english(own: Index) -> bytearray:
    return own.levels_in(_builtin(LATEST_EDITION)._index, UNKNOWN)


def is_english(words: WordList) -> bool:
    """Whether the list names English, or names no language and looks like English."""
    return _is_english(_levels_if_english(words._index), words.language)


def _is_english(levels: bytearray, language: str | None) -> bool:
    seems_english = 2 * levels.count(UNKNOWN) <= len(levels) or levels.count(10) > _COMMONEST // 2
    return language == ENGLISH if language else seems_english


@lru_cache(len(_EDITIONS))
def _builtin(edition: int) -> WordList:
    def prepare() -> bytes:
        fields, *corrections = map(data_words, _EDITIONS[edition])

        def levels(index: Index) -> bytearray:
            numbers = {str(level): level for level in range(UNKNOWN)}
            found = bytearray(map(numbers.__getitem__, fields[1::2]))
            for entries in corrections:
                for word, level in zip(entries[::2], entries[1::2], strict=True):
                    found[index.find(word)] = numbers[level]
            return found

        return _pack_index(fields[::2], levels)

    return _cached(f"builtin{edition}", prepare, is_builtin=True)


def _cached(content: str, prepare: Callable[[], bytes], is_builtin: bool = False) -> WordList:
    checksum = data_checksum(*_EDITIONS[LATEST_EDITION], BLOCKLIST)
    key = f"{content}-{__version__}-{_FORMAT}-{checksum:08x}"
    if stored := cache.load("lists", key, quick_checksum):
        try:
            return WordList(stored, is_builtin)
        except (ValueError, TypeError, KeyError):
            pass
    packed = prepare()
    cache.store("lists", key, packed, quick_checksum)
    return WordList(packed, is_builtin)


def _pack_index(
    words: Sequence[str], levels_of: Callable[[Index], bytearray], notes: str = ""
) -> bytes:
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


def _block(levels: bytearray | memoryview, index: Index, words: Iterable[str]) -> None:
    for word in words:
        if (number := index.find(word)) >= 0:
            levels[number] |= _BLOCKED


def _unpack_index(data: bytes | memoryview) -> tuple[Index, str]:
    """The index and the notes. Raises ValueError if the data is not a packed index."""
    lines = re.match(rb"(.*\n){3}", data)
    alphabet, size, notes, _ = bytes(data[: lines.end() if lines else 0]).split(b"\n")
    start = len(alphabet) + len(size) + len(notes) + 3
    if not 0 <= int(size) <= limits.LIST_WORDS:
        raise ValueError("damaged index")
    return Index(alphabet.decode(), int(size), memoryview(data)[start:]), notes.decode()
