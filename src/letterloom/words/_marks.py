"""What a maker of puzzles asks of a list: which words are familiar, fit to print or inflected."""

from collections.abc import Collection
from functools import cache
from itertools import product

from letterloom.words._audience import in_both_spellings, spelled_otherwise
from letterloom.words._data import blocked_words, data_lines, data_words
from letterloom.words._letters import ENGLISH, normalize
from letterloom.words._levels import EVERYDAY, UNKNOWN
from letterloom.words._list import (
    WordList,
    headwords_in,
    is_english,
    per_list,
    prepared,
    with_blocked,
)

_VETTED = 50  # every built-in word up to this level has been read, and marked if it is unsuitable
_COMMONEST = 10
_ENOUGH_WORDS = 3_000  # to make puzzles from, however many rarer ones the list has


@per_list
def familiar_level(words: WordList) -> int:
    """EVERYDAY, unless the list has too few such words: then every word counts as familiar."""
    enough = min(len(words) / 8, _ENOUGH_WORDS)
    return EVERYDAY if words.is_builtin or len(words.levels(EVERYDAY)) >= enough else UNKNOWN


def fit_level(words: WordList) -> int:
    """The level up to which a word that is not marked is known to be fit to print."""
    return max(_VETTED, familiar_level(words))


@per_list
def unsuitable_in(words: WordList) -> frozenset[str]:
    """The words that we never choose or show: offensive ones, and those not for its audience."""
    return offensive_in(words) | beyond_audience_in(words)


@per_list
def beyond_audience_in(words: WordList) -> frozenset[str]:
    """The words that are too hard for the list's audience, or that it spells otherwise."""
    audience = words.audience
    beyond = spelled_otherwise(audience.spelling) if audience.spelling else frozenset()
    if audience.children:
        beyond |= words.levels().keys() - childrens_in(words)
    return beyond


def childrens_in(words: WordList) -> frozenset[str]:
    """The words that a ten-year-old knows, if the list's language has them marked."""
    return in_both_spellings(f"children-{words.language or ENGLISH}.txt.gz")


def offensive_in(words: WordList) -> frozenset[str]:
    """The words that a family newspaper would not print, the blocked ones among them."""
    return _offensive(words.language or ENGLISH)


@cache
def _offensive(language: str) -> frozenset[str]:
    return blocked_words() | _with_folded(data_words(f"unsuitable-{language}.txt"), language)


def _with_folded(marked: Collection[str], language: str) -> frozenset[str]:
    folded = normalize(" ".join(marked), fold_accents=True, language=language).split()
    return frozenset((*marked, *folded))


def barred_pairs(words: WordList, among: Collection[str] | None = None) -> list[tuple[str, str]]:
    """The pairs that may never share a square: those of the list, or those `among` some words."""
    present = words if among is None else among
    barred = _barred_with(words.language or ENGLISH)
    firsts = filter(barred.__contains__, present)
    return sorted({(one, other) for one in firsts for other in barred[one] if other in present})


@cache
def _barred_with(language: str) -> dict[str, set[str]]:
    """Each pair stands under its first word."""
    barred: dict[str, set[str]] = {}
    for line in data_lines(f"pairs-{language}.txt"):
        sides = (_with_folded(side.split(), language) for side in line.split("+"))
        for pair in product(*sides):
            barred.setdefault(min(pair), set()).add(max(pair))
    return barred


@per_list
def inflected_in(words: WordList) -> frozenset[str]:
    """The plurals, verb forms and comparatives of English, or all but a dictionary's headwords."""
    marked = _marked(f"inflected-{words.language or ENGLISH}.txt.gz")
    heads = headwords_in(words)
    return marked.union(words.levels(fit_level(words)).keys() - heads) if heads else marked


def fit_to_print(words: WordList) -> WordList:
    """The same list, in which a search that leaves out blocked words leaves out unsuitable ones."""
    return prepared(words, with_blocked, unsuitable_in(words))


@per_list
def unchosen_in(words: WordList) -> frozenset[str]:
    """The words that no answer of ours has: unsuitable ones, and death, disaster and disease."""
    language = words.language or ENGLISH
    return unsuitable_in(words) | _with_folded(in_both_spellings(f"grim-{language}.txt"), language)


def fit_to_choose(words: WordList) -> WordList:
    """Like `fit_to_print`, for a maker's search: it leaves out all that is `unchosen_in` it."""
    return prepared(words, with_blocked, unchosen_in(words))


def vivid_in(words: WordList) -> frozenset[str]:
    """The words that make a good answer to a box, if the list's language has them marked."""
    vivid = in_both_spellings(f"vivid-{words.language or ENGLISH}.txt")
    return vivid | prepared(words, _plainer_answers) if words.audience.children else vivid


def _plainer_answers(words: WordList) -> frozenset[str]:
    """Children know too few vivid words for a year. The commonest words and adverbs are dull."""
    base = childrens_in(words) - inflected_in(words) - words.levels(_COMMONEST).keys()
    return frozenset(word for word in base if len(word) > 4 and not word.endswith("ly"))


def concrete_in(words: WordList) -> frozenset[str]:
    """Short words for things that a child can picture, if the list's language has them marked."""
    return in_both_spellings(f"concrete-{words.language or ENGLISH}.txt")


def pleasant_in(words: WordList) -> frozenset[str] | None:
    """The only words that may stand beside a setter's own, or None if there are no labels."""
    if words.language is None and not prepared(words, is_english):
        return None
    return _pleasant(words.language or ENGLISH) or None


@cache
def _pleasant(language: str) -> frozenset[str]:
    """A file has a word only if every word that folds to the same letters is acceptable too."""
    name = f"pleasant-{language}.txt.gz"
    if language == ENGLISH:
        return in_both_spellings(name)
    return _with_folded(data_words(name), language)


def has_pleasant_labels(words: WordList) -> bool:
    """Whether the words that a maker puts beside a setter's own are known to be pleasant."""
    return pleasant_in(words) is not None


def clumsy_in(words: WordList) -> frozenset[str]:
    """The words that spoil a square. Of a user's own list, just those not for its audience."""
    clumsy = _marked("clumsy-en.txt") if words.is_builtin else frozenset()
    return clumsy | beyond_audience_in(words)


@cache
def _marked(name: str) -> frozenset[str]:
    return frozenset(data_words(name))
