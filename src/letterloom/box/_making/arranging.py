"""Choosing a two-word answer as an editor would, and the best layout for its letters."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, compress
from math import inf
from operator import le

from letterloom._base.random import Random
from letterloom.box._model.box import Box
from letterloom.box._model.shape import Shape
from letterloom.box._play.rating import Rating, awkward_share, score_of
from letterloom.box._solving.familiar import Vocabulary, has_double
from letterloom.box._solving.layouts import Layouts, shuffled
from letterloom.words import WordList, normalize
from letterloom.words._letters import letters_of
from letterloom.words._list import index_of, prepared
from letterloom.words._marks import (
    familiar_level,
    inflected_in,
    offensive_in,
    unchosen_in,
    vivid_in,
)

Pair = tuple[str, str]

_ENOUGH_WORDS = 1500  # for a year of different answers; from fewer, hardly any two make a box
_SHORTEST = 4
_MOST_SPARE_LETTERS = 5  # typed beyond one for each spot; more make an answer drag
_MAY_BE_AWKWARD = 3  # of the rarest letters
_SHUFFLES = 20


class Answers:
    """The best words that a list has enough of: vivid ones, or else base forms, or else any."""

    def __init__(self, words: WordList, level: int) -> None:
        familiar, unchosen = prepared(words, Vocabulary, level).words, unchosen_in(words)
        usable = [word for word in familiar if not has_double(word) and word not in unchosen]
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


@dataclass(frozen=True, kw_only=True)
class BoxTarget:
    """How hard a box should be: the least and most of some measures of its Rating."""

    difficulty: str | None = None
    scores: tuple[float, float] = (-inf, inf)
    familiar_words: tuple[float, float] = (0, inf)
    short_solutions: tuple[float, float] = (0, inf)
    unique: bool = False

    def is_met_by(self, rating: Rating) -> bool:
        return (
            self.difficulty in (None, rating.difficulty)
            and _is_within(self.scores, rating.score)
            and _is_within(self.familiar_words, rating.familiar_words)
            and _is_within(self.short_solutions, rating.short_solutions)
        )


def arrangements(
    answer: Sequence[str],
    shape: Shape,
    min_length: int,
    words: WordList,
    aim: BoxTarget,
    random: Random,
) -> Iterator[Box]:
    """The layouts whose score looks right, by their shortcuts: fewest first, or most if easy."""
    letters = "".join(sorted(set(letters_of("".join(answer)))))
    layouts = Layouts(
        letters, shape, answer, words=words, max_level=familiar_level(words), min_length=min_length
    )
    if not layouts:
        return
    rich, (least, most) = layouts.words(), aim.familiar_words
    chosen = [layout for layout, own in enumerate(rich) if least <= own <= most]
    if chosen and aim.scores != BoxTarget.scores:
        bag = prepared(words, Vocabulary, familiar_level(words)).letter_bag
        uses = [
            layouts.words(letter) for letter in sorted(letters, key=bag.count)[:_MAY_BE_AWKWARD]
        ]
        share, counts = awkward_share(shape), [rich[layout] for layout in chosen]
        few = [share * count for count in counts]
        awkward = (map(le, map(own.__getitem__, chosen), few) for own in uses)
        kinds = list(zip(counts, map(sum, zip(*awkward, strict=True)), strict=True))
        right = {one for one in {*kinds} if _is_within(aim.scores, _likely_score(*one, shape.name))}
        chosen = list(compress(chosen, map(right.__contains__, kinds)))
    if chosen:
        shortcuts, is_kind = layouts.solutions(2), aim.difficulty == "easy" and not aim.unique
        for layout in sorted(random.shuffled(chosen), key=shortcuts.__getitem__, reverse=is_kind):
            yield polite(shuffled(layouts[layout], random), words, random)


def _is_within(bounds: tuple[float, float], value: float) -> bool:
    return bounds[0] <= value <= bounds[1]


@lru_cache(1 << 14)
def _likely_score(words: int, awkward: int, shape: str) -> float:
    """Short solutions weigh little and cost much to count, so the number of words stands in."""
    return score_of(words, words, awkward, Shape.parse(shape))


def polite(box: Box, words: WordList, random: Random) -> Box:
    """The same game, shuffled if need be until nothing rude reads along a side, either way."""
    rude = offensive_in(words)
    for _ in range(_SHUFFLES):
        if rude.isdisjoint(_readings(box)):
            break
        box = shuffled(box, random)
    return box


def _readings(box: Box) -> list[str]:
    return [
        line[start:end]
        for side in box.sides
        for line in (side, side[::-1])
        for start, end in combinations(range(len(line) + 1), 2)
    ]
