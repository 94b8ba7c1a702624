"""Levels of familiarity, and how a list gets them from its numbers or its language."""

import math
from bisect import bisect_left
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import pairwise

from letterloom.words._letters import ENGLISH, normalize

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


def levels_from_wordfreq(word_of: Mapping[str, str], language: str) -> dict[str, int]:
    """The levels of normalized words, given by their spellings in the list.

    Raises ImportError without wordfreq, and LookupError if it lacks the language.
    """
    import wordfreq

    code = "nb" if language == "no" else language
    if code not in wordfreq.available_languages():
        raise LookupError(language)
    native, english = wordfreq.get_frequency_dict(code), wordfreq.get_frequency_dict(ENGLISH)
    capitals_tell = any(map(str.islower, word_of))
    levels = dict.fromkeys(word_of.values(), UNKNOWN)
    for spelling, word in word_of.items():
        key = normalize(spelling, language=language).casefold()
        is_marked = capitals_tell and spelling != spelling.lower()
        if key not in native or (is_marked and not _is_noun(spelling, word_of)):
            continue
        if (frequency := native[key] - _ENGLISH_SHARE * english.get(key, 0)) > 0:
            levels[word] = min(levels[word], _level(1 / frequency, _BY_INTERVAL))
    return levels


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
