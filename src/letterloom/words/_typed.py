"""How typed letters become a list's own. browser/assets/shared/text.js follows the same rule."""

import re
from collections.abc import Iterable

from letterloom._base.documents import Document
from letterloom.words._letters import ENGLISH, LIGATURES, OWN_LETTERS, PLAYED_UNACCENTED, normalize
from letterloom.words._list import WordList, index_of

_USUALLY_FOLDED = (ENGLISH, *PLAYED_UNACCENTED)


def is_folded(words: WordList) -> bool:
    """A list with no accents to lose takes them from what is typed. Any other keeps them all."""
    return _are_folded(index_of(words).alphabet, words.language)


def folds_for(letters: Iterable[str], language: str | None, words: WordList | None) -> bool:
    """The rule for a puzzle with these letters: its list's, or else the custom of its language."""
    if words is not None and (words.language or ENGLISH) == (language or ENGLISH):
        return is_folded(words) and _are_folded(letters, language)
    return (language or ENGLISH) in _USUALLY_FOLDED and _are_folded(letters, language)


def ignores_accents(words: WordList | None, language: str | None = None) -> bool:
    """Whether a word that is typed for a new puzzle from this list should lose its accents."""
    return folds_for((), language if words is None else language or words.language, words)


def _are_folded(letters: Iterable[str], language: str | None) -> bool:
    return all(normalize(c, fold_accents=True, language=language) == c for c in set(letters))


def with_sharp_s(word: str) -> str:
    """SS is how ß is written in capitals. No word starts with it."""
    return re.sub(r"(.)ss", r"\1ß", word)


def folding_rule(words: WordList) -> Document:
    """For the pages of a site with this list, which a link may bring a puzzle in any language."""
    return {
        "language": words.language or ENGLISH,
        "is_folded": is_folded(words),
        "usually_folded": list(_USUALLY_FOLDED),
        "own_letters": OWN_LETTERS,
        "ligatures": LIGATURES,
    }
