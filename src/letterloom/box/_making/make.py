"""A box from given words."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from letterloom._base import limits
from letterloom._base.documents import Document
from letterloom._base.errors import InputError, use
from letterloom._base.random import Random
from letterloom._base.record import Record
from letterloom.box._making.colouring import Budget, Colouring, Layout, place
from letterloom.box._making.drafting import draft
from letterloom.box._making.obstacles import NoBoxError, explain
from letterloom.box._model.box import MIN_LENGTH, Box, check_min_length
from letterloom.box._model.puzzle import Puzzle
from letterloom.box._model.rules import follow
from letterloom.box._model.shape import Shape
from letterloom.box._play.grade import rate
from letterloom.box._solving.familiar import (
    EFFORT,
    Vocabulary,
    count_up_to,
    familiar_level,
    familiar_search,
    good_answer,
)
from letterloom.box._solving.filters import Filters
from letterloom.box._solving.position import Position
from letterloom.box._solving.solve import TIME_LIMIT
from letterloom.words import UNKNOWN, WordList
from letterloom.words.internal import (
    capitals,
    fit_to_print,
    letters_of,
    or_builtin,
    parse_words,
    prepared,
)

_DRAFTS = 80
_TOTAL_EFFORT = 5 * EFFORT
_EFFORT_PER_MOVE = 200  # the Python around a search, in the kernel's units


class Design(Record):
    """A puzzle made from given words, and what had to be added to them.

    The puzzle's solution uses every given word, and is empty if none was found that can.
    `shortcuts` counts the other familiar solutions that are no longer, unless they are too many.
    """

    puzzle: Puzzle
    added_letters: str
    added_words: tuple[str, ...]
    shortcuts: int | None

    def to_dict(self) -> Document:
        """The puzzle's file, with what was added."""
        return self.puzzle.to_dict() | {
            "solution": list(self.puzzle.solution),
            "added_letters": list(self.added_letters),
            "added_words": list(self.added_words),
            "shortcuts": self.shortcuts,
        }

    def _repr_svg_(self) -> str:
        return self.puzzle.box._repr_svg_(self.puzzle.solution)


class _Candidate(Record):
    box: Box
    solution: tuple[str, ...] = ()
    rarest: int = 0
    shortcuts: int | None = None

    def rank(self) -> tuple[bool, int, bool, int, float]:
        shortcuts = float("inf") if self.shortcuts is None else self.shortcuts
        has_a_word_twice = len(set(self.solution)) < len(self.solution)
        return not self.solution, self.rarest, has_a_word_twice, len(self.solution), shortcuts


def fits(
    given: Iterable[str],
    *,
    shape: Shape | str = "4x3",
    repeats: bool = False,
    time_limit: float | None = TIME_LIMIT,
) -> bool:
    """Whether some box of the shape lets all these words be traced. The answer is exact."""
    budget = Budget(seconds=time_limit)
    return place(_spellings(_parse(given)), Shape.parse(shape), repeats, budget) is not None


def count_layouts(
    given: Iterable[str], *, shape: Shape | str = "4x3", time_limit: float | None = TIME_LIMIT
) -> int:
    """The ways to share the words' letters among the sides, in no order of sides or within them.

    On the lower faces of a cube, where order matters, every placing counts.
    """
    budget = Budget(seconds=time_limit)
    return Colouring(_spellings(_parse(given)), Shape.parse(shape), budget).count()


def make(
    given: Iterable[str],
    *,
    shape: Shape | str = "4x3",
    repeats: bool = False,
    min_length: int = MIN_LENGTH,
    seed: int | str = 0,
    title: str = "",
    words: WordList | None = None,
    time_limit: float | None = TIME_LIMIT,
) -> Design:
    """A box on which the given words, listed or not, can be played. Raises NoBoxError if none.

    The time limit is for deciding that. The choice among layouts depends on the seed alone.
    """
    check_min_length(min_length)
    shape, words = Shape.parse(shape), or_builtin(words)
    own = _parse(given, words.language)
    if short := next((word for word in own if len(word) < min_length), ""):
        remedies = [f"drop {capitals(short)}", *[use(min_length=len(short))] * (len(short) > 1)]
        raise NoBoxError(f"{capitals(short)} has fewer than {min_length} letters", remedies)
    layout = place(_spellings(own), shape, repeats, Budget(seconds=time_limit))
    if layout is None:
        raise explain(_spellings(own), shape, repeats)
    maker = _Maker(own, layout, shape, repeats, min_length, fit_to_print(words))
    best = min(maker.candidates(Random("make", seed)), key=_Candidate.rank)
    extra = tuple(word for word in own if word not in words)
    par = rate(Puzzle(box=best.box, extra_words=extra), words=words).par
    par = max(par or 0, len(best.solution) + 1) if best.solution else par
    added = best.box.letters
    for letter in dict.fromkeys(letters_of("".join(own))):
        added = added.replace(letter, "", 1)
    return Design(
        puzzle=Puzzle(
            box=best.box, solution=best.solution, par=par, title=title, extra_words=extra
        ),
        added_letters="".join(sorted(added)),
        added_words=tuple(word for word in best.solution if word not in own),
        shortcuts=best.shortcuts,
    )


class _Maker:
    def __init__(
        self,
        own: tuple[str, ...],
        layout: Layout,
        shape: Shape,
        repeats: bool,
        min_length: int,
        words: WordList,
    ) -> None:
        self._own, self._layout, self._shape = own, layout, shape
        self._repeats, self._min_length, self._words = repeats, min_length, words
        self._level = familiar_level(words)
        self._letters, self._finishers = set(letters_of("".join(own))), _with_own_letter(own)
        self._orders = list(_orders(own, own if repeats else self._finishers))
        self._effort = 0

    def candidates(self, random: Random) -> Iterator[_Candidate]:
        """A bounded sample of the boxes; only if none has a familiar solution, a rarer one."""
        vocabulary = prepared(self._words, Vocabulary, self._level)
        spellings = _spellings(self._own)
        tried: dict[object, _Candidate] = {}
        for _ in range(_DRAFTS):
            if self._effort >= _TOTAL_EFFORT:
                break
            letters = draft(spellings, self._layout, self._shape, self._repeats, vocabulary, random)
            box = Box(
                letters=letters or "",
                shape=self._shape,
                min_length=self._min_length,
                language=self._words.language,
            )
            key = frozenset(map(frozenset, box.sides))
            if key not in tried:
                tried[key] = self._judge(box, self._level)
                yield tried[key]
        self._effort = 0
        if self._level < UNKNOWN and not any(one.solution for one in tried.values()):
            for candidate in tried.values():
                if self._effort < _TOTAL_EFFORT:
                    yield self._judge(candidate.box, UNKNOWN)

    def _judge(self, box: Box, level: int) -> _Candidate:
        search = familiar_search(box, self._words, self._level)
        self._effort += _EFFORT_PER_MOVE * search.move_count
        candidate = self._solve(box, level)
        if not candidate.solution:
            return candidate
        count = count_up_to(search, len(candidate.solution))
        self._effort += search.work
        is_counted = search.words().keys() >= set(candidate.solution)
        return candidate.replace(shortcuts=None if count is None else count - is_counted)

    def _solve(self, box: Box, level: int) -> _Candidate:
        for order in self._orders:
            progress = follow(box, order)
            if not (progress.fault or progress.unused):
                return _Candidate(box=box, solution=order)
        too_many = len(box.letters) + len(self._own) > limits.SPOTS
        ends_too_soon = not (box.has_repeats or self._finishers) and self._letters >= {*box.letters}
        if too_many or ends_too_soon:
            return _Candidate(box=box)
        position = Position(
            box, Filters(words=self._words, include=self._own, max_level=level, allow_blocked=False)
        )
        answer = good_answer(position)
        self._effort += EFFORT // 200 * 2 ** len(self._own) if answer.proven else EFFORT
        if not answer.best:
            return _Candidate(box=box)
        added = [word for word in answer.best.words if word not in self._own]
        rarest = max([self._level, *map(self._words.level, added)])
        return _Candidate(box=box, solution=answer.best.words, rarest=rarest)


def _with_own_letter(words: Sequence[str]) -> list[str]:
    """The words that have a letter which no other has. Only they can end a solution of them all."""
    uses = Counter(letter for word in words for letter in set(letters_of(word)))
    return [word for word in words if 1 in map(uses.get, letters_of(word))]


def _orders(words: Sequence[str], finishers: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """For each finisher that can, a chain of all the words that ends with it: an Euler trail."""
    for last in reversed(finishers[-limits.SPOTS :]):
        ending_on: dict[str, list[str]] = {}
        for word in words:
            if word != last:
                ending_on.setdefault(letters_of(word[-1]), []).append(word)
        stack, chain = [last], []
        while stack:
            before = ending_on.get(stack[-1][0])
            if before:
                stack.append(before.pop())
            else:
                chain.append(stack.pop())
        links = pairwise(chain)
        if len(chain) == len(words) and all(letters_of(a[-1]) == b[0] for a, b in links):
            yield tuple(chain)


def _parse(given: Iterable[str], language: str | None = None) -> tuple[str, ...]:
    own = tuple(dict.fromkeys(parse_words(given, language)))
    if not own:
        raise InputError("there are no words to make a box from", "give at least one")
    return own


def _spellings(words: Iterable[str]) -> list[str]:
    return [letters_of(word) for word in words]
