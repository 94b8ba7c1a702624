"""From the text of a word list to its words: which entries count, and how familiar they are."""

import math
import unicodedata
from bisect import bisect_left
from collections import Counter
from itertools import pairwise

from letterloom._base import limits
from letterloom._base.errors import InputError
from letterloom._base.text import listed
from letterloom.words._layouts import Entries, find_entries
from letterloom.words._letters import normalize
from letterloom.words._list import UNKNOWN, Report

# How many words the built-in list has up to each level, so that a level means the same in any list.
_RANK_LEVELS = ((1, 1), (4_000, 10), (11_000, 20), (39_000, 35), (62_000, 50), (254_000, 80))


def read_list(
    text: str, name: str, is_sheet: bool, keep_capitals: bool, fold_accents: bool
) -> tuple[list[str] | dict[str, int], Report]:
    """The normalized words, with levels if the file gives them, and how the file was read."""
    if text.count("\n") > limits.LIST_LINES:  # before they cost gigabytes as separate strings
        raise InputError(f"{name} has over {limits.LIST_LINES:,} lines", "give a shorter list")
    found = find_entries(unicodedata.normalize("NFKC", text), name, is_sheet)
    left_out = Counter({"title or header lines": found.titles})
    kept = _keep_words(found.texts, keep_capitals, left_out)
    causes = {cause: count for cause, count in left_out.items() if count}
    if not kept:
        held = listed(f"{count:,} {cause}" for cause, count in causes.items())
        raise InputError(
            f"{name} holds no words{f', only {held}' if held else ''}",
            "give a list with one word a line",
        )
    written = "\n".join(kept)
    normal = normalize(written, fold_accents=fold_accents)
    words = kept if normal == written else normal.split("\n")
    report = Report(layout=found.layout, left_out=causes)
    if not found.numbers:
        return words, report
    return _levels(dict(zip(kept, words, strict=True)), found), report


def _keep_words(entries: list[str], keep_capitals: bool, left_out: Counter[str]) -> list[str]:
    words = list(filter(str.isalpha, entries))
    if len(words) < len(entries):
        left_out.update(_cause(entry) for entry in entries if not entry.isalpha())
    if max(map(len, words), default=0) > limits.WORD_LETTERS:
        short = [word for word in words if len(word) <= limits.WORD_LETTERS]
        left_out[f"longer than {limits.WORD_LETTERS} letters"] = len(words) - len(short)
        words = short
    letters = "".join(words)
    if keep_capitals or letters == letters.lower():
        return words
    lower = [word for word in words if word == word.lower()]
    if 20 * len(lower) < len(words):  # capitals are the list's style, not a mark of names
        return words
    left_out["with capitals"] = len(words) - len(lower)
    return lower


def _cause(entry: str) -> str:
    if len(entry.split()) > 1:
        return "with spaces"
    return "with apostrophes" if "'" in entry or "’" in entry else "with digits or punctuation"


def _levels(word_of: dict[str, str], found: Entries) -> dict[str, int]:
    rarity: dict[str, float] = dict.fromkeys(word_of.values(), math.inf)
    sign = -1 if found.meaning == "frequency" else 1
    for text, number in zip(found.texts, found.numbers, strict=True):
        if number is not None and text in word_of:
            rarity[word_of[text]] = min(rarity[word_of[text]], sign * number)
    if found.meaning == "level":
        return {word: round(max(1, min(level, UNKNOWN))) for word, level in rarity.items()}
    order = sorted(rarity.values())
    level_of = {value: _level_of_rank(bisect_left(order, value) + 1) for value in set(order)}
    level_of[math.inf] = UNKNOWN
    return {word: level_of[value] for word, value in rarity.items()}


def _level_of_rank(rank: int) -> int:
    for (low, low_level), (high, high_level) in pairwise(_RANK_LEVELS):
        if rank <= high:
            share = math.log(rank / low) / math.log(high / low)
            return math.ceil(low_level + share * (high_level - low_level) - 1e-9)
    return _RANK_LEVELS[-1][1]
