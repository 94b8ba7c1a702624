"""Two-word answers, chosen before their box as an editor chooses them."""

from collections.abc import Container, Iterator, Sequence

from letterloom._base.random import Random
from letterloom.box._solving.familiar import Vocabulary, has_double
from letterloom.words import WordList, normalize
from letterloom.words._judgement import inflected_in, vivid_in
from letterloom.words._letters import letters_of
from letterloom.words._list import index_of, prepared

Pair = tuple[str, str]

_ENOUGH_WORDS = 1500  # for a year of different answers; from fewer, hardly any two make a box
_SHORTEST = 4
_MOST_SPARE_LETTERS = 5  # typed beyond one for each spot; more make an answer drag


class Answers:
    """The best words that a list has enough of: vivid ones, or else base forms, or else any."""

    def __init__(self, words: WordList, level: int) -> None:
        usable = [w for w in prepared(words, Vocabulary, level).words if not has_double(w)]
        vivid = [*filter(vivid_in(words).__contains__, usable)]
        if len(vivid) < _ENOUGH_WORDS:
            inflected = inflected_in(words)
            base = [word for word in usable if len(word) >= _SHORTEST and word not in inflected]
            vivid = base if len(base) >= _ENOUGH_WORDS else usable
        self.words = [normalize(word, language=words.language) for word in vivid]
        self._alphabet = index_of(words).alphabet
        self._starting: dict[str, list[tuple[str, int]]] = {}
        self._ending: dict[str, list[tuple[str, int]]] = {}
        for word in self.words:
            entry = word, self._bits(letters_of(word))
            self._starting.setdefault(word[0], []).append(entry)
            self._ending.setdefault(letters_of(word[-1]), []).append(entry)

    def _bits(self, letters: str) -> int:
        """A bit for each letter. All that the list lacks share one, and make no box."""
        return sum({1 << self._alphabet.find(letter) + 1 for letter in letters})

    def pairs(
        self, spots: int, openings: Sequence[str], avoid: Container[str], random: Random
    ) -> Iterator[Pair | None]:
        """Endless tries at a chain of an opening and a partner that has just so many letters."""
        while True:
            word, is_first = random.choice(openings), random.below(2)
            spelled = letters_of(word)
            others = self._starting.get(spelled[-1]) if is_first else self._ending.get(spelled[0])
            letters, room = self._bits(spelled), spots + _MOST_SPARE_LETTERS - len(word)
            partners = [
                other
                for other, own in others or ()
                if (letters | own).bit_count() == spots > own.bit_count()
                if len(other) <= room and other not in avoid
            ]
            if word in avoid or letters.bit_count() >= spots or not partners:
                yield None
            else:
                partner = random.choice(partners)
                yield (word, partner) if is_first else (partner, word)
