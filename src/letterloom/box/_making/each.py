"""A box for each word of a class's list: the word, a partner, and the nearest shape that fits."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from letterloom._base.deadline import check_deadlines
from letterloom._base.errors import NotFoundError, another, higher, use, without
from letterloom._base.random import Random
from letterloom.box._making.arranging import BoxTarget, Pair, arrangements, polite
from letterloom.box._making.drafting import lay_out
from letterloom.box._making.generate import aim_of, finished
from letterloom.box._model.box import MIN_LENGTH, Box, check_min_length
from letterloom.box._model.chains import flaw_in
from letterloom.box._model.shape import Shape
from letterloom.box._puzzle import Puzzle
from letterloom.box._solving.familiar import Vocabulary
from letterloom.box._solving.layouts import layouts_fit
from letterloom.words import WordList, capitals, normalize
from letterloom.words._in_order import Skipped, class_list, for_each, unkind_in
from letterloom.words._letters import letters_of
from letterloom.words._list import or_builtin, prepared
from letterloom.words._marks import familiar_level, inflected_in, unchosen_in, vivid_in

_OTHER_SHAPES = ("3x2", "4x2", "3x3", "4x3", "5x3", "4x4", "6x3", "5x4", "6x4")
_LAST_RESORTS = ("5x2", "3+3+3+2", "3+2+2", "4+3+3+3", "4+3+4+3")
_ALL_LAYOUTS_UP_TO = 12  # spots
_PARTNERS_TRIED, _LAYOUTS_TRIED = 40, 3  # on each shape, and for each partner
_LONGEST_PARTNER = 9  # letters, on the classic box; a longer one is not worth keeping the shape for
_STEM = 5  # partners that begin with the same so many letters count as one


def generate_each(
    given: Iterable[str],
    *,
    shape: Shape | str = "4x3",
    seed: int | str = 0,
    difficulty: str | None = None,
    unique: bool = False,
    min_length: int = MIN_LENGTH,
    max_level: int | None = None,
    words: WordList | None = None,
    skipped: Skipped | None = None,
) -> Iterator[Puzzle]:
    """A puzzle for each given word, listed or not, in order. Its solution is that and a partner.

    Where a word needs it, the shape changes, a double letter gets two spots, or `min_length` drops.
    No partner comes twice. A word that cannot be used raises an error that names it, unless there
    is a `skipped` to call with that error.
    """
    check_min_length(min_length)
    aim, words = aim_of(difficulty, unique), or_builtin(words)
    entries = class_list(given, words.language)
    level = familiar_level(words) if max_level is None else max_level
    maker = _Partnering(entries, Shape.parse(shape), min_length, aim, words, level)
    return for_each(entries, lambda word: maker.puzzle(word, Random("each", seed, word)), skipped)


class _Partnering:
    def __init__(
        self,
        entries: list[str],
        shape: Shape,
        min_length: int,
        aim: BoxTarget,
        words: WordList,
        level: int,
    ) -> None:
        self._min_length, self._aim, self._words, self._level = min_length, aim, words, level
        self._vocabulary = prepared(words, Vocabulary, level)
        self._unkind = unkind_in(words)
        self._taken = {letters_of(entry)[:_STEM] for entry in entries}
        others = [other for other in map(Shape.parse, _OTHER_SHAPES) if other != shape]
        smaller = [other for other in reversed(others) if other.spots <= shape.spots]
        self._shapes = [shape, *smaller, *(other for other in others if other.spots > shape.spots)]
        self._shapes += map(Shape.parse, _LAST_RESORTS)

    def puzzle(self, word: str, random: Random) -> Puzzle:
        if len(word) < 2:
            raise NotFoundError(f"{capitals(word)} is only one letter")
        pairs = self._pairs(word, random)
        for shape in self._shapes:
            fitting = (pair for pair in pairs if _fills(pair, word, shape))
            for pair in islice(fitting, _PARTNERS_TRIED):
                check_deadlines()
                for box in islice(self._boxes(pair, shape, random), _LAYOUTS_TRIED):
                    if puzzle := finished(box, pair, (word,), self._aim, self._words, self._level):
                        self._taken.update(letters_of(one)[:_STEM] for one in pair)
                        return puzzle
        raise self._why_not(word, bool(pairs))

    def _pairs(self, word: str, random: Random) -> list[Pair]:
        """The word with each partner that may follow it or come before it, best first."""
        words, letters = self._words, letters_of(word)
        after, before = (self._vocabulary.with_end(end, letters[-1 - end]) for end in (0, -1))
        unchosen, inflected, vivid = unchosen_in(words), inflected_in(words), vivid_in(words)
        options = [
            (normalize(partner, language=words.language), follows)
            for follows, entries in ((True, after), (False, before))
            for partner, _ in entries
            if len(partner) >= self._min_length and partner[:_STEM] not in self._taken
            if letters not in partner and partner not in unchosen
            if not partner.startswith(self._unkind)
        ]
        ranked = sorted(
            random.shuffled(options), key=lambda one: (one[0] in inflected, one[0] not in vivid)
        )
        return [(word, partner) if follows else (partner, word) for partner, follows in ranked]

    def _boxes(self, pair: Pair, shape: Shape, random: Random) -> Iterator[Box]:
        spellings, shortest = [*map(letters_of, pair)], min(self._min_length, *map(len, pair))
        repeats = len(set("".join(spellings))) < shape.spots
        if not repeats and shape.spots <= _ALL_LAYOUTS_UP_TO and layouts_fit(shape):
            yield from arrangements(pair, shape, shortest, self._words, self._aim, random)
            return
        for _ in range(_LAYOUTS_TRIED):
            if not (layout := lay_out(spellings, shape, repeats, random)):
                return
            box = Box(letters="".join(layout), shape=shape, min_length=shortest)
            if not flaw_in(box, pair):
                yield polite(box, self._words, random)

    def _why_not(self, word: str, has_partners: bool) -> NotFoundError:
        shown, aim = capitals(word), self._aim
        wider = without("children") if self._words.audience.children else higher("max_level")
        remedies = [wider, *[use(fold_accents=True)] * (not word.isascii())]
        if has_partners:
            remedies += [without("unique")] * aim.unique
            remedies += [another("difficulty")] * bool(aim.difficulty)
            return NotFoundError(f"{shown} fills no box with any of its partners", *remedies)
        ends = f"ends in {shown[0]} or starts with {shown[-1]}"
        return NotFoundError(
            f"{shown} has no partner, as no familiar word is left that {ends}", *remedies
        )


def _fills(pair: Pair, word: str, shape: Shape) -> bool:
    """Whether it takes both words, and no more, to visit every spot of the shape."""
    longest = max(len(word), _LONGEST_PARTNER, 3 * shape.spots // 4)
    is_full = _spots(*pair) == shape.spots > max(map(_spots, pair))
    return is_full and max(map(len, pair)) <= longest


def _spots(*words: str) -> int:
    """One for each letter, and another if it is doubled."""
    spellings = [letters_of(word) for word in words]
    doubled = {a for spelling in spellings for a, b in pairwise(spelling) if a == b}
    return len(set("".join(spellings))) + len(doubled)
