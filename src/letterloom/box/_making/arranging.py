"""The second step in making a box: the best layouts for an answer's letters."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, compress
from math import inf
from operator import add, le

from letterloom._base.deadline import OutOfEffortError
from letterloom._base.errors import Remedy, another, without
from letterloom._base.random import Random
from letterloom.box._making.answers import CLASSIC, BoxWish, Draft
from letterloom.box._making.colouring import Budget, OutOfStepsError, place
from letterloom.box._model.box import Box
from letterloom.box._model.shape import Shape, polygon
from letterloom.box._play.rating import Rating, awkward_share, score_of
from letterloom.box._solving.familiar import EFFORT
from letterloom.box._solving.layouts import LONGEST_CHAIN, Layouts, layouts_fit, shuffled
from letterloom.box._solving.position import NEVER, ParsedFilters, Position
from letterloom.words._marks import familiar_level, offensive_in

_MOST_SPOTS = 26  # only shapes of very uneven sides have layouts that fit beyond this
_SAMPLE = 6  # layouts, where not all can be compared
_PLACING_STEPS = 300
_SHORT = 3  # words: such solutions are always counted
_GROWTH = 50  # of the work of a count, at the least, with each further word
_MAY_BE_AWKWARD = 3  # of the rarest letters
_SHUFFLES = 20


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

    def remedies(self) -> list[Remedy]:
        return [without("unique")] * self.unique + [another("difficulty")] * bool(self.difficulty)


def arrangements(draft: Draft, wish: BoxWish, aim: BoxTarget, random: Random) -> Iterator[Box]:
    """The layouts whose score looks right, by their shortcuts: fewest first, or most if easy.

    Where they cannot all be compared, a sample is ranked by its numbers of familiar words.
    """
    shape, most_first = wish.shape, aim.difficulty == "easy" and not aim.unique
    most_spots = _MOST_SPOTS if wish.include else CLASSIC.spots
    if draft.stand_ins or shape.spots > most_spots or not layouts_fit(shape):
        first = quick_layout(draft, wish)
        others = (quick_layout(draft, wish, random) for _ in range(_SAMPLE) if first)
        boxes = [box for box in (first, *others) if box]
        boxes.sort(key=lambda box: familiar_word_count(box, wish), reverse=most_first)
        yield from (shuffle_away_rude_sides(box, wish, random) for box in boxes)
        return
    layouts = Layouts(
        draft.letters,
        shape,
        draft.answer,
        words=with_familiar_words(with_no_sides(draft), draft.answer, wish).words,
        max_level=familiar_level(wish.words),
        allow_blocked=True,
        min_length=wish.min_length,
        effort=5 * EFFORT,
    )
    if chosen := _likely(layouts, draft.letters, wish, aim):
        shortcuts = _solutions_on_each(layouts, len(draft.answer))
        for n in sorted(random.shuffled(chosen), key=shortcuts.__getitem__, reverse=most_first):
            yield shuffle_away_rude_sides(layouts[n], wish, random)


def quick_layout(draft: Draft, wish: BoxWish, random: Random | None = None) -> Box | None:
    """A box that the answer solves, if one comes easily."""
    with suppress(OutOfStepsError):
        if layout := place([draft.path], wish.shape, False, Budget(_PLACING_STEPS), random):
            return wish.box("".join(layout).translate(draft.stand_ins))
    return None


def with_familiar_words(box: Box, answer: tuple[str, ...], wish: BoxWish) -> Position:
    """The box with the words that a player may think of: familiar ones, and the setter's own."""
    own = tuple(word for word in answer if word in wish.include or word in wish.theme)
    level = familiar_level(wish.words)
    filters = ParsedFilters(words=wish.words, allow=own, max_level=level, allow_blocked=True)
    return Position(box, filters)


def familiar_word_count(box: Box, wish: BoxWish) -> int:
    """About how many familiar words it plays. Few words make few shortcuts."""
    filters = ParsedFilters(words=wish.words, max_level=familiar_level(wish.words))
    return Position(box, filters).search(NEVER).move_count


def with_no_sides(draft: Draft) -> Box:
    """It plays every word that any layout of the letters does."""
    return Box(letters=draft.letters, shape=polygon((1,) * len(draft.letters)), min_length=2)


def _solutions_on_each(layouts: Layouts, most_words: int) -> list[int]:
    """Where the longest are too many to count on every layout, the shorter ones decide."""
    totals = [0] * len(layouts)
    with suppress(OutOfEffortError):
        for length in range(1, min(most_words, LONGEST_CHAIN) + 1):
            before = layouts.work
            totals = list(map(add, totals, layouts.solutions(length)))
            if length >= _SHORT and (layouts.work - before) * _GROWTH > EFFORT:
                break
    return totals


def _likely(layouts: Layouts, letters: str, wish: BoxWish, aim: BoxTarget) -> list[int]:
    """The layouts that look as if they will meet the aim."""
    rich, (least, most) = layouts.words(), aim.familiar_words
    chosen = [layout for layout, own in enumerate(rich) if least <= own <= most]
    if not chosen or aim.scores == BoxTarget.scores:
        return chosen
    rarest = sorted(letters, key=next(wish.partners()).rarity)[-_MAY_BE_AWKWARD:]
    share, counts = awkward_share(wish.shape), [rich[layout] for layout in chosen]
    few = [share * count for count in counts]
    awkward = (map(le, map(layouts.words(letter).__getitem__, chosen), few) for letter in rarest)
    kinds = list(zip(counts, map(sum, zip(*awkward, strict=True)), strict=True))
    shape = wish.shape.name
    right = {one for one in {*kinds} if _is_within(aim.scores, _likely_score(*one, shape))}
    return list(compress(chosen, map(right.__contains__, kinds)))


def _is_within(bounds: tuple[float, float], value: float) -> bool:
    return bounds[0] <= value <= bounds[1]


@lru_cache(1 << 14)
def _likely_score(words: int, awkward: int, shape: str) -> float:
    """Short solutions weigh little and cost much to count, so the number of words stands in."""
    return score_of(words, words, awkward, Shape.parse(shape))


def shuffle_away_rude_sides(box: Box, wish: BoxWish, random: Random) -> Box:
    """The same game, shuffled until nothing rude reads along a side, either way."""
    for _ in range(_SHUFFLES):
        box = shuffled(box, random)
        if offensive_in(wish.words).isdisjoint(_readings(box)):
            break
    return box


def _readings(box: Box) -> list[str]:
    return [
        line[start:end]
        for side in box.sides
        for line in (side, side[::-1])
        for start, end in combinations(range(len(line) + 1), 2)
    ]
