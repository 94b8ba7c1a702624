"""The best of all layouts on which an answer can be played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf

from letterloom._base.random import Random
from letterloom.box._making.politeness import polite
from letterloom.box._model.box import Box
from letterloom.box._model.shape import Shape
from letterloom.box._play.grade import Rating, awkward_share, score_of
from letterloom.box._solving.familiar import Vocabulary
from letterloom.box._solving.layouts import Layouts, shuffled
from letterloom.words import WordList
from letterloom.words._judgement import familiar_level
from letterloom.words._letters import letters_of
from letterloom.words._list import prepared

_MAY_BE_AWKWARD = 3  # of the rarest letters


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
        share = awkward_share(shape)

        def score(layout: int) -> float:
            awkward = [own[layout] <= share * rich[layout] for own in uses]
            return _likely_score(rich[layout], sum(awkward), shape.name)

        chosen = [layout for layout in chosen if _is_within(aim.scores, score(layout))]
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
