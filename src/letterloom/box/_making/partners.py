"""Choosing the words that complete an answer. The browser's twin is maker/box/partners.js."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import filterfalse
from math import inf, isqrt
from pathlib import Path

from letterloom._base.documents import Document
from letterloom.words import WordList
from letterloom.words._letters import letters_of
from letterloom.words._list import prepared
from letterloom.words._marks import concrete_in, inflected_in, pleasant_in, unchosen_in, vivid_in

# docs/boxes-search.md explains each entry.
POLICY: Document = json.loads(Path(__file__).with_name("policy.json").read_bytes())
DOUBLE = re.compile(r"(.)\1")
GAP = ""

_MARKED = {
    "vivid": vivid_in,
    "inflected": inflected_in,
    "pleasant": pleasant_in,
    "concrete": concrete_in,
}


class Partners:
    """Words to choose from. A set of their letters is the bits of a number."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words = sorted(map(letters_of, words))
        uses = Counter("".join(self.words))
        most = max(uses.values(), default=0)
        self._rarity = {letter: isqrt(100 * most // count) for letter, count in uses.items()}
        self._bit = {letter: 1 << number for number, letter in enumerate(uses)}
        self._linking = cache(self._with_ends)
        self._adding = lru_cache(64)(self._with_gain)

    def rarity(self, letters: Iterable[str]) -> int:
        """Rare letters make a box hard, and are the hardest to find a word for."""
        return sum(self._rarity.get(letter, 0) for letter in letters)

    def fitting(self, chain: list[str], letters: int) -> list[str]:
        """The words for a chain's first gap, if it is to have just so many different letters."""
        gap, had = chain.index(GAP), set("".join(chain))
        first, last = "".join(chain[:gap])[-1:], "".join(chain[gap + 1 : gap + 2])[:1]
        room = letters - len(had)
        if chain.count(GAP) == 1:
            return self._adding(first, last, self._bits(had), room, room)
        return self._adding(first, last, self._bits(had), 0, room - (chain[-1] == GAP))

    def _bits(self, letters: Iterable[str]) -> int:
        return sum({self._bit.get(letter, 0) for letter in letters})

    def _with_ends(self, first: str, last: str) -> list[tuple[str, int]]:
        found = (word for word in self.words if word.startswith(first) and word.endswith(last))
        most = POLICY["most_letters_typed_twice"]
        return [(one, self._bits(one)) for one in found if len(one) - len(set(one)) <= most]

    def _with_gain(self, first: str, last: str, had: int, least: int, most: int) -> list[str]:
        linking, new = self._linking(first, last), ~had
        return [word for word, bits in linking if least <= (bits & new).bit_count() <= most]


def partners_in(words: WordList, level: int, use: str) -> Iterator[Partners]:
    """Each kind of partner, best first. The first nearly always does, so the others wait."""
    for number, kind in enumerate(POLICY["partners"][use]):
        partners = prepared(words, _of_kind, level, use, number)
        if kind.get("at_least", 0) <= len(partners.words) <= kind.get("at_most", inf):
            yield partners


def _of_kind(words: WordList, level: int, use: str, number: int) -> Partners:
    kind = POLICY["partners"][use][number]
    marked = (_MARKED[mark](words) for mark in kind["marks"])
    chosen = set(words.levels(level)).intersection(*(one for one in marked if one is not None))
    chosen -= unchosen_in(words).union(*(_MARKED[mark](words) or () for mark in kind["without"]))
    return Partners(filterfalse(DOUBLE.search, chosen))
