"""A site's word list, in the forms that its pages load."""

import gzip
from collections import Counter, defaultdict
from collections.abc import Callable, Set
from functools import partial

from letterloom._base.documents import Document, compact, header
from letterloom.box import Shape
from letterloom.box._making.partners import POLICY as BOX_POLICY
from letterloom.box._play.hints import DETOUR
from letterloom.daily._games.box.drawing import drawing
from letterloom.daily._site.folders import LEXICON, STOCK
from letterloom.daily._site.remembering import remembered
from letterloom.daily._site.word_parts import as_character, packed_parts
from letterloom.square._making.supply import POLICY
from letterloom.words import UNKNOWN, WordList
from letterloom.words._class_lists import list_rule
from letterloom.words._data import blocked_words
from letterloom.words._list import identity_of, prepared
from letterloom.words._marks import (
    barred_pairs,
    childrens_in,
    clumsy_in,
    concrete_in,
    familiar_level,
    fit_level,
    inflected_in,
    offensive_in,
    pleasant_in,
    unchosen_in,
    unsuitable_in,
    vivid_in,
)
from letterloom.words._typed import folding_rule

_CUBE = Shape.parse("cube-edges")


def lexicon_file(words: WordList, banned: frozenset[str], only: Set[str] | None = None) -> bytes:
    """The full list, or `only` some of it, as the solver searches it: see solver/lexicon.js."""
    if only is None:
        published, parts = prepared(words, _published_levels, banned), prepared(words, packed_parts)
    else:
        published, parts = _published_levels(words, banned, only), packed_parts(sorted(only))
    levels = ["".join(as_character(published[word]) for word in part) for part, _ in parts]
    contents = {"words": [text for _, text in parts], "levels": levels, "is_whole": True}
    return _list_file("lexicon", words, banned, contents | {"hint_detour": DETOUR})


def stock_file(words: WordList, banned: frozenset[str]) -> bytes:
    """The words that puzzles are made from, gathered by level and marks: see maker/stock.js."""
    published, fit = prepared(words, _published_levels, banned), fit_level(words)
    withheld = {word for word, level in published.items() if level > UNKNOWN}
    levels = {word: published[word] - UNKNOWN * (word in withheld) for word in words.levels(fit)}
    levels = {word: n for word, n in levels.items() if n <= fit}
    marked = {
        "unchosen": unchosen_in(words),
        "inflected": inflected_in(words),
        "vivid": vivid_in(words),
        "concrete": concrete_in(words),
        "clumsy": clumsy_in(words),
        "children": childrens_in(words),
        "pleasant": pleasant_in(words) or (),
    }
    never_shown = {"withheld": withheld, "unchosen": withheld, "blocked": blocked_words()}
    kinds = defaultdict(list)
    for word, level in levels.items():
        marks = never_shown if word in withheld else marked
        kinds[level, *(mark for mark, those in marks.items() if word in those)].append(word)
    cube = {"sides": _CUBE.sides, "drawing": drawing(_CUBE)}
    gathered = [[" ".join(those), *kind] for kind, those in kinds.items()]
    rules = {"folding": folding_rule(words), "list_rule": list_rule(), "box_policy": BOX_POLICY}
    rules["square_policy"] = POLICY | {"barred_pairs": barred_pairs(words)}
    return _list_file("stock", words, banned, {"words": gathered, "cube": cube, **rules})


LIST_FILES: dict[str, Callable[[WordList, frozenset[str]], bytes]] = {
    LEXICON: lexicon_file,
    STOCK: stock_file,
}


def list_file(words: WordList, name: str, banned: frozenset[str] = frozenset()) -> bytes:
    make = partial(LIST_FILES[name], words, banned)
    return remembered(name, make, prepared(words, identity_of), sorted(banned))


def _published_levels(
    words: WordList, banned: frozenset[str], only: Set[str] | None = None
) -> dict[str, int]:
    """Raised past all levels for a word that is never shown.

    A banned word passes for the commonest kind of word that the pages accept and do not offer.
    """
    withheld, fit = unsuitable_in(words), fit_level(words)
    listed = words.levels() if only is None else {word: words.level(word) for word in only}
    levels = {word: n + UNKNOWN * (word in withheld) for word, n in listed.items()}
    if offered := [word for word in banned if levels.get(word, 2 * UNKNOWN) <= fit]:
        others = Counter(level for level in levels.values() if level > fit)
        levels |= dict.fromkeys(offered, max(others, key=others.__getitem__, default=2 * UNKNOWN))
    return levels


def _list_file(kind: str, words: WordList, banned: frozenset[str], contents: Document) -> bytes:
    # If only offensive words are never shown, a ban would stand out by not being among them.
    is_all_fit = fit_level(words) == UNKNOWN and not words.audience
    unsuitable = offensive_in(words).union(word for word in banned if is_all_fit and word in words)
    document = header(kind, 1) | {
        "language": words.language,
        "familiar": familiar_level(words),
        "fit": fit_level(words),
        "blocked": sorted(blocked_words()),
        "unsuitable": sorted(unsuitable - blocked_words()),
    }
    return gzip.compress(compact(document | contents), 6, mtime=0)
