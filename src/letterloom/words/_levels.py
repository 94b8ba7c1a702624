"""Levels of familiarity, and how a list gets them from its numbers or its language."""

import math
from bisect import bisect_left
from collections.abc import Container, Iterable, Sequence
from itertools import pairwise

from letterloom.words._data import data_words
from letterloom.words._letters import ENGLISH

EVERYDAY = 35
"""The level up to which words are everyday English. Lower is more familiar."""
UNKNOWN = 100
"""The level of a word whose familiarity is not known: the rarest of all."""

Scale = Sequence[tuple[int, int]]

# How many words SCOWL has up to each level, so that a level means the same in any list.
_BY_RANK: Scale = ((1, 1), (4_000, 10), (11_000, 20), (39_000, 35), (62_000, 50), (254_000, 80))
# In how many words of running text a word occurs once.
_BY_INTERVAL: Scale = ((10_000, 10), (100_000, 20), (400_000, 35), (2_000_000, 50), (10**8, 80))
_ENGLISH_SHARE = 0.03  # text in any language quotes some English
_WORDFREQ_CODES = {
    "bs": "sh", "cnr": "sh", "hr": "sh", "sr": "sh", "nn": "nb", "no": "nb", "tl": "fil",
    "in": "id", "iw": "he", "mo": "ro", "zsm": "ms",
}  # fmt: skip
_NOUN_ENDINGS = ("e", "en", "es", "n")


def levels_from_numbers(
    numbered: Iterable[tuple[str, float | None]], meaning: str
) -> dict[str, int]:
    """Levels from a column of levels, ranks or frequencies. A repeated word keeps its best."""
    rarity: dict[str, float] = {}
    sign = -1 if meaning == "frequency" else 1
    for word, number in numbered:
        own = math.inf if number is None else sign * number
        rarity[word] = min(own, rarity.get(word, own))
    if meaning == "level":
        return {word: round(max(1, min(level, UNKNOWN))) for word, level in rarity.items()}
    order = sorted(rarity.values())
    level_of = {value: _level(bisect_left(order, value) + 1, _BY_RANK) for value in set(order)}
    level_of[math.inf] = UNKNOWN
    return {word: level_of[value] for word, value in rarity.items()}


def levels_from_wordfreq(spellings: Sequence[str], language: str) -> dict[str, int]:
    """The levels of those spellings that wordfreq has met and that are not known to mislead it."""
    native, english = frequencies(language), frequencies(ENGLISH)
    from wordfreq.preprocess import preprocess_text

    # In wordfreq's own spelling: Serbian in Latin letters, Hebrew without its points, ß as ss.
    text = preprocess_text("\n".join(spellings), language)  # type: ignore[arg-type]
    junk = set(data_words(junk_file(language)))
    levels = {}
    for spelling, key in zip(spellings, text.split("\n"), strict=False):
        frequency = native.get(key, 0) - _ENGLISH_SHARE * english.get(key, 0)
        if frequency > 0 and spelling.lower() not in junk:
            levels[spelling] = _level(1 / frequency, _BY_INTERVAL)
    return levels


def frequencies(language: str) -> dict[str, float]:
    """Commonest first. Raises ImportError without wordfreq, and LookupError for a language.

    wordfreq itself would take the nearest language, which for Welsh is English.
    """
    import wordfreq

    code = _WORDFREQ_CODES.get(language, language)
    if code not in wordfreq.available_languages():
        raise LookupError(language)
    return wordfreq.get_frequency_dict(code)


def junk_file(language: str | None) -> str:
    """Words that are frequent only as names, abbreviations, English or slips."""
    return f"junk-{language}.txt"


def ordinary_among(spellings: Sequence[str]) -> list[str]:
    """Those that no capital marks as a name or an abbreviation."""
    if not any(map(str.islower, spellings)):
        return list(spellings)
    listed = set(spellings)
    return [one for one in spellings if one == one.lower() or _is_noun(one, listed)]


def _is_noun(spelling: str, spellings: Container[str]) -> bool:
    """A German noun is declined, which tells it from the names and abbreviations beside it."""
    stems = (spelling.removesuffix(end) for end in _NOUN_ENDINGS if spelling.endswith(end))
    forms = [*stems, *(spelling + end for end in _NOUN_ENDINGS)]
    return spelling.istitle() and any(form in spellings for form in forms)


def _level(rarity: float, scale: Scale) -> int:
    for (low, low_level), (high, high_level) in pairwise(scale):
        if rarity <= high:
            share = math.log(max(1, rarity / low)) / math.log(high / low)
            return math.ceil(low_level + share * (high_level - low_level) - 1e-9)
    return scale[-1][1]
